import type { ComponentChildren } from "preact";

interface Props {
  id?: string;
  class: string;
  onPick: (file: File) => void;
  children: ComponentChildren;
}

export function FilePicker({ id, class: look, onPick, children }: Props) {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  };
  return (
    <label class={look}>
      {children}
      <input id={id} class="unseen" type="file" onChange={pick} />
    </label>
  );
}
