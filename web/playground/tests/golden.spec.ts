import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { shellWords } from "./native";
import { expect, test } from "./playground";

const GOLDEN = JSON.parse(
  readFileSync(new URL("../../../tests/golden.json", import.meta.url), "utf8"),
);

function recipeOf(line: string) {
  const [command, ...words] = shellWords(line).flatMap((word) => word.split("="));
  if (command === "world") words.unshift("--kind");
  const pairs = words.flatMap((word, at) => (at % 2 === 0 ? [[word.slice(2), words[at + 1]]] : []));
  return { command, options: Object.fromEntries(pairs) };
}

test("the page's own worker gives the golden cells", async ({ app, page }) => {
  await app.open("maze?size=3");
  const lines = Object.keys(GOLDEN);
  const hashes = await page.evaluate(
    async ({ url, recipes }) => {
      const worker = new Worker(url, { type: "module" });
      const hashes = [];
      for (const recipe of recipes) {
        const npy = await new Promise<Uint8Array>((resolve, reject) => {
          worker.onmessage = ({ data }) => {
            if (data.type === "done") resolve(data.result);
            if (data.type === "failed") reject(new Error(data.message));
          };
          worker.postMessage({ job: "encode", inputs: [recipe, "npy"] });
        });
        const cells = npy.slice(10 + npy[8] + 256 * npy[9]);
        const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", cells));
        hashes.push(Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join(""));
      }
      return hashes;
    },
    { url: page.workers()[0].url(), recipes: lines.map(recipeOf) },
  );
  expect(Object.fromEntries(lines.map((line, at) => [line, hashes[at]]))).toEqual(GOLDEN);
});

test("the whole site is under 1 MB compressed", () => {
  const files = readdirSync(new URL("../dist", import.meta.url), {
    recursive: true,
    withFileTypes: true,
  })
    .filter((entry) => entry.isFile())
    .map((entry) => `${entry.parentPath}/${entry.name}`);
  expect(files.filter((file) => file.endsWith(".wasm"))).toHaveLength(1);
  const bytes = files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0);
  console.log(`${bytes.toLocaleString("en-US")} bytes with gzip`);
  expect(bytes).toBeLessThan(1_000_000);
});
