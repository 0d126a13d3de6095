import { useLayoutEffect, useRef } from "preact/hooks";

interface Props {
  element: HTMLElement | undefined;
  class: string;
  style?: Record<string, string>;
}

/** Holds an image or a canvas that was made elsewhere. */
export function Mount({ element, ...props }: Props) {
  const holder = useRef<HTMLSpanElement>(null);
  useLayoutEffect(() => holder.current?.replaceChildren(element ?? ""), [element]);
  return <span ref={holder} {...props} />;
}
