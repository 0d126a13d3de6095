import { signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { Problem } from "../recipe/problem";
import { asErrand } from "../state/messages";

/** A component whose code is fetched when it is first shown, which keeps the first load small. */
export function lazy<Props extends object>(load: () => Promise<FunctionComponent<Props>>) {
  const loaded = signal<FunctionComponent<Props>>();
  let isAsked = false;
  const fetchIt = async () => {
    loaded.value = await load().catch(() => {
      throw new Problem("a part of the page could not be loaded; check the connection and reload");
    });
  };
  return function Lazy(props: Props) {
    if (!isAsked) queueMicrotask(() => asErrand("stage", fetchIt));
    isAsked = true;
    const Loaded = loaded.value;
    return Loaded ? <Loaded {...props} /> : null;
  };
}
