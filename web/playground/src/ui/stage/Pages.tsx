// The pages of what is printed, drawn from the very PDF that is saved.
import { useSignal } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { NamedBytes } from "../../recipe/file";
import { asErrand } from "../../state/messages";
import { openPdf, type PdfPage } from "../../view/pdf";
import { Mount } from "../Mount";
import "../../styles/pages.css";

const MOST_PIXELS_ACROSS = 2400;

interface Leaf {
  page: PdfPage;
  caption: string;
}

interface LeafProps extends Leaf {
  isLarge: boolean;
  onPick: () => void;
}

/** It is drawn only while it is near the view, since a book has hundreds. */
function Page({ page, caption, isLarge, onPick }: LeafProps) {
  const sheet = useRef<HTMLButtonElement>(null);
  const canvas = useSignal<HTMLCanvasElement>();
  useLayoutEffect(() => {
    const element = sheet.current;
    if (!element) return;
    let isWanted = false;
    const draw = async () => {
      const pixels = Math.min(
        MOST_PIXELS_ACROSS,
        Math.max(2, devicePixelRatio) * element.clientWidth,
      );
      const drawn = await page.draw(pixels).catch((error) => {
        // A file that has been replaced stops its pages midway.
        if (isWanted) throw error;
      });
      if (isWanted && drawn) canvas.value = drawn;
    };
    const observer = new IntersectionObserver(
      (entries) => {
        isWanted = entries[entries.length - 1].isIntersecting;
        if (isWanted) asErrand("stage", draw);
        else canvas.value = undefined;
      },
      { root: element.closest(".pages"), rootMargin: "120px" },
    );
    observer.observe(element);
    if (isLarge) element.scrollIntoView({ block: "nearest" });
    return () => {
      isWanted = false;
      observer.disconnect();
    };
  }, [page, isLarge, canvas]);
  return (
    <button
      ref={sheet}
      type="button"
      class={caption === "Cover" ? "page cover" : "page"}
      aria-pressed={isLarge}
      style={{ "--aspect": page.width / page.height }}
      onClick={onPick}
    >
      <Mount class="paper" element={canvas.value} />
      {caption}
    </button>
  );
}

async function leavesOf({ content }: NamedBytes, isCover: boolean) {
  const { pages, close } = await openPdf(content);
  const captionOf = (at: number) => (isCover ? "Cover" : `Page ${at + 1} of ${pages.length}`);
  return { close, leaves: pages.map((page, at) => ({ page, caption: captionOf(at) })) };
}

export function Pages({ files }: { files: NamedBytes[] }) {
  const leaves = useSignal<Leaf[]>([]);
  const enlarged = useSignal<string>();
  const closeShown = useRef(() => {});
  useEffect(() => () => closeShown.current(), []);
  useLayoutEffect(() => {
    let isCurrent = true;
    asErrand("stage", async () => {
      const pdfs = files.filter(({ name }) => name.endsWith(".pdf"));
      const isCover = ({ name }: NamedBytes) => pdfs.length > 1 && name !== "book.pdf";
      const ordered = pdfs.toSorted((one, other) => Number(isCover(other)) - Number(isCover(one)));
      const opened = await Promise.all(ordered.map((file) => leavesOf(file, isCover(file))));
      const close = () => Promise.all(opened.map((file) => file.close()));
      if (!isCurrent) return close();
      const closeEarlier = closeShown.current;
      closeShown.current = close;
      leaves.value = opened.flatMap((file) => file.leaves);
      // Its pages must first have let go of it.
      await new Promise(requestAnimationFrame);
      return closeEarlier();
    });
    return () => {
      isCurrent = false;
    };
  }, [files, leaves]);

  const toggle = (caption: string) => () => {
    enlarged.value = enlarged.value === caption ? undefined : caption;
  };
  return (
    <section class="pages" aria-label="Pages" data-count={Math.min(3, leaves.value.length)}>
      {leaves.value.map((leaf, at) => (
        // A page keeps its old picture until the new one is drawn.
        <Page
          key={at}
          {...leaf}
          isLarge={enlarged.value === leaf.caption}
          onPick={toggle(leaf.caption)}
        />
      ))}
    </section>
  );
}
