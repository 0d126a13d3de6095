import { readdirSync, readFileSync } from "node:fs";
import { shellWords } from "./native";
import { expect, MAIN, test } from "./playground";

const GOLDEN = JSON.parse(
  readFileSync(new URL("../../../tests/golden.json", import.meta.url), "utf8"),
);

function workerUrl(): string {
  const assets = readdirSync(new URL("../dist/assets", import.meta.url));
  return `assets/${assets.find((name) => name.startsWith("worker-"))}`;
}

function recipeOf(line: string) {
  const [command, ...words] = shellWords(line).flatMap((word) => word.split("="));
  if (command === "world") words.unshift("--kind");
  const pairs = words.flatMap((word, at) => (at % 2 === 0 ? [[word.slice(2), words[at + 1]]] : []));
  return { command, options: Object.fromEntries(pairs) };
}

test("the page's own worker gives the golden cells", MAIN, async ({ app, page }) => {
  await app.open();
  const lines = Object.keys(GOLDEN);
  const hashes = await page.evaluate(
    async ({ url, recipes }) => {
      const worker = new Worker(url, { type: "module" });
      const hashes = [];
      for (const recipe of recipes) {
        const npy = await new Promise<Uint8Array>((resolve, reject) => {
          worker.onmessage = ({ data }) => {
            if (data.type === "done") resolve(data.result.content);
            if (data.type === "failed") reject(new Error(data.message));
          };
          worker.postMessage({ job: "save", inputs: [{ recipe }, "npy"] });
        });
        const cells = npy.slice(10 + npy[8] + 256 * npy[9]);
        const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", cells));
        hashes.push(Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""));
      }
      return hashes;
    },
    { url: workerUrl(), recipes: lines.map(recipeOf) },
  );
  expect(Object.fromEntries(lines.map((line, at) => [line, hashes[at]]))).toEqual(GOLDEN);
});
