import type { ComponentChildren } from "preact";

const CAMERA = { accept: "image/*", capture: "environment" } as const;

interface Props {
  id?: string;
  class: string;
  /** Opens a phone's camera in place of its files. */
  usesCamera?: boolean;
  onPick: (file: File) => void;
  children: ComponentChildren;
}

export function FilePicker({ id, class: look, usesCamera, onPick, children }: Props) {
  const pick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    if (file) onPick(file);
    // Otherwise the same file, once mended, could not be picked again.
    input.value = "";
  };
  return (
    <label class={look}>
      {children}
      <input id={id} class="unseen" type="file" {...(usesCamera && CAMERA)} onChange={pick} />
    </label>
  );
}
