// Draws the pages of a PDF. The legacy build of the library is the one for browsers of some age.
import { getDocument, type PDFPageProxy, PDFWorker } from "pdfjs-dist/legacy/build/pdf.mjs";
import PdfWorker from "pdfjs-dist/legacy/build/pdf.worker.mjs?worker";
import { newCanvas } from "./render";

export interface PdfPage {
  /** In points. */
  width: number;
  height: number;
  draw(pixelsAcross: number): Promise<HTMLCanvasElement>;
}

const worker = PDFWorker.create({ port: new PdfWorker() });

function pageOf(page: PDFPageProxy): PdfPage {
  const { width, height } = page.getViewport({ scale: 1 });
  const draw = async (pixelsAcross: number) => {
    const viewport = page.getViewport({ scale: pixelsAcross / width });
    const { canvas } = newCanvas(Math.round(viewport.width), Math.round(viewport.height));
    await page.render({ canvas, viewport }).promise;
    return canvas;
  };
  return { width, height, draw };
}

export async function openPdf(content: Uint8Array) {
  // The library takes the bytes away. Letters are drawn as shapes, since the policy allows no fonts.
  const task = getDocument({ data: content.slice(), worker, disableFontFace: true });
  const file = await task.promise;
  const numbers = Array.from({ length: file.numPages }, (_, at) => at + 1);
  const pages = await Promise.all(
    numbers.map(async (number) => pageOf(await file.getPage(number))),
  );
  return { pages, close: () => task.destroy() };
}
