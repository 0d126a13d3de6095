import { deflateRawSync } from "node:zlib";
import { encodePng, load } from "mizmaze";
import { expect, test } from "./playground";

test("links of the first release give the cells that its recipes give", async ({ app }) => {
  const core = await load();
  for (const link of [
    "elementary?rule=45&size=9x14",
    "maze?size=15x13&grid=hex&shape=heart&seed=1",
    "maze?size=6x5&wrap=torus&seed=1",
    "life?pattern=glider&size=6x5&steps=14&rule=B3/S23:P0,0",
  ]) {
    const [command, query] = link.split("?");
    const stored = { version: 1, command, ...Object.fromEntries(new URLSearchParams(query)) };
    await app.openAsItIs(link);
    expect(await app.text(), link).toBe(core.redo(JSON.stringify(stored)).encodeText("txt"));
  }
});

test("their masks are the dark parts of a picture, stretched", async ({ app }) => {
  // A white square on black, which today would be the figure.
  const data = new Uint8ClampedArray(8 * 4 * 4).map((_, at) => {
    const [x, y] = [(at >> 2) % 8, at >> 5];
    return at % 4 === 3 || (x >= 2 && x < 6 && y >= 1 && y < 3) ? 255 : 0;
  });
  const packed = deflateRawSync(encodePng({ width: 8, height: 4, data })).toString("base64url");
  await app.openAsItIs(`maze?mask:frame.png=${packed}&size=4&seed=1`);
  expect(await app.json()).toMatchObject({ width: 4, height: 4, absent: [5, 6, 9, 10] });
});
