import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { openFile, openMask } from "../state/files";

/** The whole page takes a file. The half that it lands on says what it is for. */
export function DropZone() {
  const target = useSignal<"file" | "mask">();
  useEffect(() => {
    const targetOf = ({ target: element }: DragEvent) =>
      element instanceof Element && element.closest(".as-mask") ? "mask" : "file";
    const hover = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      target.value = targetOf(event);
    };
    const leave = (event: DragEvent) => {
      if (!event.relatedTarget) target.value = undefined;
    };
    const drop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      target.value = undefined;
      if (!file) return;
      event.preventDefault();
      (targetOf(event) === "mask" ? openMask : openFile)(file);
    };
    const listening = new AbortController();
    addEventListener("dragover", hover, { signal: listening.signal });
    addEventListener("dragleave", leave, { signal: listening.signal });
    addEventListener("drop", drop, { signal: listening.signal });
    return () => listening.abort();
  }, [target]);

  if (!target.value) return null;
  return (
    <div class="drop-zone">
      <div data-near={target.value === "file"}>
        <h2>Open it</h2>
        <p>A maze, a cave or a pattern</p>
      </div>
      <div class="as-mask" data-near={target.value === "mask"}>
        <h2>Use it as a mask</h2>
        <p>A maze fills its dark parts</p>
      </div>
    </div>
  );
}
