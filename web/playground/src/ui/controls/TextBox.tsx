import { useSignal } from "@preact/signals";
import type { Option } from "mizmaze";
import { useEffect, useRef } from "preact/hooks";
import type { Made } from "../../work/make";

/** Long enough that half a word is seldom tried. */
const TYPING_MILLISECONDS = 180;

export interface InputProps {
  option: Option;
  made: Made;
  /** What the user chose, or empty. */
  text: string;
  /** What they chose last, if it did not work. */
  refused?: string;
  /** What applies without a choice. */
  usual: string;
  /** Empty text takes the choice back. */
  set: (text: string) => void;
  attributes: { id: string; "aria-describedby": string; "aria-invalid": boolean };
}

export function TextBox({ option, text, refused, usual, set, attributes }: InputProps) {
  /** What is being typed, which the recipe must not overwrite. */
  const draft = useSignal<string>();
  const timer = useRef<ReturnType<typeof setTimeout>>(undefined);
  useEffect(() => () => clearTimeout(timer.current), []);

  const flush = () => {
    if (timer.current === undefined) return;
    clearTimeout(timer.current);
    timer.current = undefined;
    set(draft.value ?? "");
  };
  const type = (typed: string) => {
    draft.value = typed;
    clearTimeout(timer.current);
    timer.current = setTimeout(flush, TYPING_MILLISECONDS);
  };
  const finish = () => {
    flush();
    draft.value = undefined;
  };
  const names = option.placeholder.includes("|")
    ? option.placeholder.split("|").filter((name) => /^[a-z]+$/.test(name))
    : [];
  return (
    <>
      <input
        {...attributes}
        type="text"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        list={names.length > 0 ? `${attributes.id}-names` : undefined}
        placeholder={usual || "auto"}
        value={draft.value ?? refused ?? text}
        onInput={({ currentTarget }) => type(currentTarget.value)}
        onKeyDown={({ key }) => key === "Enter" && finish()}
        onBlur={finish}
      />
      {names.length > 0 && (
        <datalist id={`${attributes.id}-names`}>
          {names.map((name) => (
            <option key={name} value={name} />
          ))}
        </datalist>
      )}
    </>
  );
}
