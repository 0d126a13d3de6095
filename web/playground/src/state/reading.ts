// A file of the user's, as it is. Nothing is uploaded.
import { type FileValue, fileValue, sizeOfPng } from "../recipe/file";
import { checkPixels, MOST_FILE_BYTES } from "../recipe/limits";
import { Problem } from "../recipe/problem";
import { newCanvas } from "../view/render";

/** The core reads none of these, but a browser whose camera makes them does. */
const FOREIGN_PICTURES = /^image\/(avif|hei[cf]|jxl|tiff)$/;

async function asJpeg(file: File): Promise<File> {
  const image = await createImageBitmap(file).catch(() => {
    throw new Problem(`${file.name} is damaged, or no picture that this browser reads`);
  });
  checkPixels(image.width, image.height);
  const context = newCanvas(image.width, image.height);
  context.fillStyle = "white";
  context.fillRect(0, 0, image.width, image.height);
  context.drawImage(image, 0, 0);
  const blob = await new Promise<Blob | null>((done) =>
    context.canvas.toBlob(done, "image/jpeg", 0.95),
  );
  return new File(blob ? [blob] : [], `${file.name}.jpg`);
}

export async function readFile(given: File): Promise<FileValue> {
  if (given.size > MOST_FILE_BYTES) {
    const limit = `${MOST_FILE_BYTES >> 20} MiB`;
    throw new Problem(
      `${given.name} is over the ${limit} that a browser takes; use the command line`,
    );
  }
  const file = FOREIGN_PICTURES.test(given.type) ? await asJpeg(given) : given;
  const content = new Uint8Array(await file.arrayBuffer());
  const size = sizeOfPng(content);
  if (size) checkPixels(size.width, size.height);
  return fileValue(file.name, content);
}
