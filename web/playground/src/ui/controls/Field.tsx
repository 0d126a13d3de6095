import type { Option } from "mizmaze";
import type { FunctionComponent } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { textOf, type Value } from "../../recipe/recipe";
import { change, complaint, wanted } from "../../state/studio";
import type { Made } from "../../work/make";
import { Choice, FileChoice, Flag, Numeric, Seed, SizeInput } from "./inputs";
import { Color, ElementaryRule, LifeRule, Palette, Words } from "./special";
import { type InputProps, TextBox } from "./TextBox";

const LABELS: Record<string, string> = {
  text: "Words",
  from: "File",
  at: "Position",
  solve: "Solve",
};

function titleOf(name: string): string {
  return name[0].toUpperCase() + name.slice(1).replaceAll("-", " ");
}

function inputFor(
  { name, type, placeholder, choices }: Option,
  made: Made,
): FunctionComponent<InputProps> {
  if (name === "rule") return made.kind === "life" ? LifeRule : ElementaryRule;
  if (name === "text") return Words;
  if (name.endsWith("palette")) return Palette;
  if (placeholder === "COLOR") return Color;
  if (name === "preset" || (type === "file" && choices.length > 0)) return Choice;
  const byType = {
    flag: Flag,
    integer: Numeric,
    number: Numeric,
    length: Numeric,
    size: SizeInput,
    choice: Choice,
    seed: Seed,
    text: TextBox,
    file: FileChoice,
  };
  return byType[type];
}

/** A label, the input that suits the option, its help, and what is wrong with its value. */
export function Field({ option, made }: { option: Option; made: Made }) {
  const { name } = option;
  const id = `option-${name}`;
  const fault = complaint.value?.place === name ? complaint.value : undefined;
  const Input = inputFor(option, made);
  const alert = useRef<HTMLParagraphElement>(null);
  useEffect(() => {
    if (fault) alert.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);

  const set = (text: string) => {
    const value: Value = option.repeatable ? text.trim().split(/\s+/) : text;
    change({ [name]: text.trim() === "" ? undefined : value });
  };
  return (
    <div class="field">
      <label for={id} title={option.help}>
        {LABELS[name] ?? titleOf(name)}
      </label>
      <div class="input">
        <Input
          option={option}
          made={made}
          text={textOf(wanted.value.options[name])}
          refused={fault?.refused && textOf(fault.refused[name])}
          usual={textOf(made.resolved[name]) || (option.default ?? "")}
          set={set}
          attributes={{ id, "aria-describedby": `${id}-fault ${id}-help`, "aria-invalid": !!fault }}
        />
      </div>
      <p id={`${id}-help`} class="help">
        {option.help}
      </p>
      {fault && (
        <p id={`${id}-fault`} class="fault" role="alert" ref={alert}>
          {fault.message}
        </p>
      )}
    </div>
  );
}
