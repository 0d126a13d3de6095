import { Fragment } from "preact";
import { isFile } from "../recipe/recipe";
import { commandWords, localName } from "../recipe/shell";
import { save } from "../state/files";
import { catalog, shown } from "../state/studio";
import { Button, CopyButton } from "./Button";

export function CommandLine() {
  const recipe = shown.value?.recipe;
  const table = catalog.value?.commands.find(({ name }) => name === recipe?.command);
  if (!recipe || !table) return null;
  const words = commandWords(recipe, table);
  return (
    <section class="command" aria-label="Command line">
      <div class="heading">
        <h2>The same on the command line</h2>
        <CopyButton label="Copy command" icon="copy" look="bare" text={() => words.join(" ")} />
      </div>
      <code>
        {words.map((word, at) => (
          <Fragment key={word}>
            {at > 0 && " "}
            <span>{word}</span>
          </Fragment>
        ))}
      </code>
      {Object.values(recipe.options)
        .filter(isFile)
        .map((file) => (
          <Button
            key={file.name}
            label={`Save ${localName(file)}`}
            icon="download"
            onClick={() => save(localName(file), file.content)}
          />
        ))}
    </section>
  );
}
