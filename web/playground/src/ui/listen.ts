import { useLayoutEffect, useRef } from "preact/hooks";

/** Listens on the whole window for as long as the component is shown. */
export function useWindowEvent<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => void,
): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const listen = (event: WindowEventMap[Name]) => latest.current(event);
    addEventListener(name, listen);
    return () => removeEventListener(name, listen);
  }, [name]);
}

export function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches('[type="text"], textarea');
}
