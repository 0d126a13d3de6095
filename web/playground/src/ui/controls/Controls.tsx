import { useSignal } from "@preact/signals";
import type { Option } from "mizmaze";
import { useEffect, useRef } from "preact/hooks";
import { catalog, complaint, shown } from "../../state/studio";
import type { Made } from "../../work/make";
import { Button } from "../Button";
import { Field } from "./Field";
import { type Section, sections } from "./sections";

function Fields({ options, made }: { options: Option[]; made: Made }) {
  return options.map((option) => <Field key={option.name} option={option} made={made} />);
}

function Fold({ section: { title, options }, made }: { section: Section; made: Made }) {
  const details = useRef<HTMLDetailsElement>(null);
  const hasComplaint = options.some(({ name }) => name === complaint.value?.place);
  useEffect(() => {
    if (hasComplaint && details.current) details.current.open = true;
  }, [hasComplaint]);
  const chosen = options.filter(({ name }) => name in made.recipe.options).map(({ name }) => name);
  return (
    <details ref={details}>
      <summary>
        {title} <small>{chosen.join(", ")}</small>
      </summary>
      <Fields options={options} made={made} />
    </details>
  );
}

export function Controls() {
  const explains = useSignal(false);
  const made = shown.value;
  const table = catalog.value?.commands.find(({ name }) => name === made?.recipe.command);
  if (!made || !table) return <div class="controls" />;
  const toggleHelp = () => {
    explains.value = !explains.value;
  };
  return (
    <section
      key={table.name}
      class={explains.value ? "controls explained" : "controls"}
      aria-label="Options"
    >
      <div class="heading">
        <h2>Options</h2>
        <Button label="Explain" pressed={explains.value} onClick={toggleHelp} />
      </div>
      <p class="help">{table.description}</p>
      <div class="common">
        <Fields options={sections.value.common} made={made} />
      </div>
      {sections.value.folded.map((section) => (
        <Fold key={section.title} section={section} made={made} />
      ))}
    </section>
  );
}
