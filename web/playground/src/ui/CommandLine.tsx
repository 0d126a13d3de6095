import { Fragment } from "preact";
import { asShown } from "../catalog/made";
import { filesOf } from "../recipe/recipe";
import { commandWords, localName } from "../recipe/shell";
import { save } from "../state/downloads";
import { made } from "../state/editor";
import { frame } from "../state/film";
import { job } from "../state/navigation";
import { Button, CopyButton } from "./Button";
import { table } from "./controls/sections";

export function CommandLine() {
  if (!made.value || !table.value || job.value) return null;
  const words = commandWords(asShown(made.value, frame.value), table.value);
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
      {filesOf(made.value.recipe).map((file) => (
        <Button
          key={file.name}
          label={`Save ${localName(file)}`}
          icon="download"
          onClick={() => save({ ...file, name: localName(file) })}
        />
      ))}
    </section>
  );
}
