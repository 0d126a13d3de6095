import { useSignal } from "@preact/signals";
import { openFile, openMask, openPicture, receive } from "../state/files";
import { useWindowEvent } from "./listen";

const ZONES = [
  { title: "Open it", use: "A maze, a level or a pattern", take: openFile },
  {
    title: "Solve it",
    use: "A picture of a maze",
    take: (file: File) => openPicture("solve", file),
  },
  {
    title: "Draw it as a maze",
    use: "A photograph",
    take: (file: File) => openPicture("photo", file),
  },
  { title: "Use it as a mask", use: "A maze fills its shape", take: openMask },
];

function zoneOf({ target }: DragEvent): number {
  const zone = target instanceof Element ? target.closest<HTMLElement>("[data-zone]") : undefined;
  return Number(zone?.dataset.zone ?? -1);
}

/** The whole page takes a file. The part that it lands on says what it is for. */
export function DropZone() {
  const near = useSignal<number>();
  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    near.value = zoneOf(event);
  });
  useWindowEvent("dragleave", ({ relatedTarget }) => {
    if (!relatedTarget) near.value = undefined;
  });
  useWindowEvent("drop", (event) => {
    const file = event.dataTransfer?.files[0];
    near.value = undefined;
    if (!file) return;
    event.preventDefault();
    (ZONES[zoneOf(event)]?.take ?? receive)(file);
  });

  if (near.value === undefined) return null;
  return (
    <div class="drop-zone">
      {ZONES.map(({ title, use }, at) => (
        <div key={title} data-zone={at} data-near={at === near.value}>
          <h2>{title}</h2>
          <p>{use}</p>
        </div>
      ))}
    </div>
  );
}
