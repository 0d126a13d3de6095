import type { Picture } from "../work/picture";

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
