import type { Picture } from "../work/drawn";

export type Rendering = HTMLImageElement | HTMLCanvasElement;

export function newCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const context = canvas.getContext("2d");
  if (!context) throw new Error("the browser has no memory left for a picture");
  return context;
}

/** An element that is ready to be shown. SVG is only ever an image, in which nothing can run. */
export async function render({ width, height, source }: Picture): Promise<Rendering> {
  if (!(source instanceof Blob)) {
    const context = newCanvas(width, height);
    context.putImageData(new ImageData(source, width, height), 0, 0);
    return context.canvas;
  }
  const image = Object.assign(new Image(), { alt: "", draggable: false });
  image.src = URL.createObjectURL(source);
  try {
    await new Promise((resolve, reject) => {
      image.onload = resolve;
      image.onerror = () => reject(new Error("the browser could not draw this picture"));
    });
    return image;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

const halves = new WeakMap<HTMLCanvasElement, HTMLCanvasElement>();

/** Browsers shrink a canvas by skipping pixels, which turns fine walls into plaid. Halving does not. */
export function suitedTo(scale: number, rendering: Rendering): Rendering {
  if (scale > 0.6 || !(rendering instanceof HTMLCanvasElement) || rendering.width < 4)
    return rendering;
  let half = halves.get(rendering);
  if (!half) {
    const context = newCanvas(Math.ceil(rendering.width / 2), Math.ceil(rendering.height / 2));
    context.scale(0.5, 0.5);
    context.drawImage(rendering, 0, 0);
    half = context.canvas;
    halves.set(rendering, half);
  }
  return suitedTo(2 * scale, half);
}
