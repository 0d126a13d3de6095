import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { test as base, expect, type Page } from "@playwright/test";
import { savedByFirefox } from "./firefox";
import type { Saved } from "./opened";

export { expect };

/** Longer than the page waits before it previews a draft. */
const MILLISECONDS_BETWEEN_KEYS = 380;
const MILLISECONDS_AT_REST = 200;

/** The page, as a user meets it. */
export class Playground {
  readonly page: Page;

  constructor(page: Page) {
    this.page = page;
  }

  get stage() {
    return this.page.getByRole("application");
  }

  get picture() {
    return this.page.locator(".picture");
  }

  get command() {
    return this.page.locator("code");
  }

  get readout() {
    return this.page.locator(".readout");
  }

  get alert() {
    return this.page.getByRole("alert");
  }

  async open(link = "") {
    await this.openAsItIs(link && `${link}&v=2`);
  }

  async openAsItIs(link: string) {
    await this.page.goto(`${process.env.PLAYGROUND_URL}${link && "#"}${link}`);
    await this.settled();
  }

  async reload() {
    await this.page.reload();
    await this.settled();
  }

  /** One piece of work may start the next a frame later, so the calm must last. */
  async settled() {
    await this.page.evaluate(async () => {
      for (let calm = 0; calm < 3; ) {
        await new Promise(requestAnimationFrame);
        calm = document.querySelector('main[aria-busy="false"]') ? calm + 1 : 0;
      }
    });
  }

  async click(name: string) {
    await this.button(name).click();
    await this.settled();
  }

  async tab(name: string) {
    await this.page.getByRole("tab", { name }).click();
    await this.settled();
  }

  async startJob(title: string) {
    await this.open();
    await this.page.getByRole("button", { name: title }).click();
    await this.settled();
  }

  /** Each pause lasts until the page has done all that it does about the key. */
  async typeSlowly(name: string, text: string) {
    await this.option(name).selectText();
    for (const key of text) {
      await this.page.keyboard.type(key);
      await this.page.waitForTimeout(MILLISECONDS_BETWEEN_KEYS);
      await this.settled();
    }
  }

  async stroke(from: [number, number], to: [number, number]) {
    await this.page.mouse.move(...from);
    await this.page.mouse.down();
    await this.page.mouse.move(...to, { steps: 2 });
    await this.page.mouse.up();
  }

  async middle(): Promise<[number, number]> {
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.stage.boundingBox()) ?? {};
    return [x + width / 2, y + height / 2];
  }

  button(name: string) {
    return this.page.getByRole("button", { name, exact: true });
  }

  option(name: string) {
    return this.page.locator(`#option-${name}`);
  }

  faultBeside(name: string) {
    return this.page.locator(".field", { has: this.option(name) }).getByRole("alert");
  }

  async unfold(title: string) {
    await this.page.locator("summary", { hasText: new RegExp(`^${title}`) }).click();
  }

  async type(name: string, text: string) {
    await this.option(name).fill(text);
    await this.option(name).press("Enter");
    await this.settled();
  }

  async choose(name: string, choice: string) {
    await this.option(name).selectOption(choice);
    await this.settled();
  }

  async box() {
    const box = await this.picture.boundingBox();
    if (!box) throw new Error("there is no picture");
    return box;
  }

  /** The place on the screen that lies at these shares of the picture's width and height. */
  async spot(across: number, down: number): Promise<[number, number]> {
    const { x, y, width, height } = await this.box();
    return [x + across * width, y + down * height];
  }

  /** A hash of the picture that the stage holds. */
  async fingerprint() {
    const pixels = await this.picture.evaluate((picture) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 256, height: 256 });
      canvas.getContext("2d")?.drawImage(picture.firstChild as HTMLImageElement, 0, 0, 256, 256);
      return canvas.toDataURL();
    });
    return createHash("sha256").update(pixels).digest("hex");
  }

  async saved(click: () => Promise<void>): Promise<Saved> {
    if (test.info().project.name === "firefox") return savedByFirefox(click);
    const [download] = await Promise.all([this.page.waitForEvent("download"), click()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  async download(title: string) {
    await this.settled();
    await this.button("Download").click();
    return this.saved(() => this.page.locator(".menu b").getByText(title, { exact: true }).click());
  }

  async text() {
    return (await this.download("Text")).bytes.toString();
  }

  async json() {
    return JSON.parse((await this.download("JSON")).bytes.toString());
  }

  async pick(
    name: string,
    content: string | Buffer,
    input = this.page.getByLabel("Open", { exact: true }),
  ) {
    await input.setInputFiles({
      name,
      mimeType: "application/octet-stream",
      buffer: Buffer.from(content),
    });
    await this.settled();
  }

  async drop(name: string, content: string | Buffer, zone: string) {
    const dataTransfer = await this.page.evaluateHandle(
      ({ name, bytes }) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(bytes)], name));
        return transfer;
      },
      { name, bytes: [...Buffer.from(content)] },
    );
    await this.stage.dispatchEvent("dragover", { dataTransfer });
    await this.page.getByText(zone, { exact: true }).dispatchEvent("drop", { dataTransfer });
    await this.settled();
  }

  async paste(content: string | Buffer) {
    await this.page.evaluate(
      (pasted) => {
        const clipboardData = new DataTransfer();
        if (typeof pasted === "string") clipboardData.setData("text/plain", pasted);
        else
          clipboardData.items.add(
            new File([Uint8Array.from(pasted)], "image.png", { type: "image/png" }),
          );
        document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
      },
      typeof content === "string" ? content : [...content],
    );
    await this.settled();
  }

  /** The RGBA of a picture, which the browser decodes. */
  async decode(picture: Buffer) {
    const { width, height, base64 } = await this.page.evaluate(async (encoded) => {
      const bytes = Uint8Array.from(atob(encoded), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context?.drawImage(image, 0, 0);
      const { data = [] } = context?.getImageData(0, 0, image.width, image.height) ?? {};
      const base64 = btoa(Array.from(data, (byte) => String.fromCharCode(byte)).join(""));
      return { width: image.width, height: image.height, base64 };
    }, picture.toString("base64"));
    const data = Buffer.from(base64, "base64");
    const at = (x: number, y: number) => {
      const first = 4 * (Math.floor(y) * width + Math.floor(x));
      return [...data.subarray(first, first + 3)];
    };
    return { width, height, data, at };
  }

  /** Each entry is where the fingers are at one moment. */
  async touch(...moments: [number, number][][]) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [at, fingers] of moments.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", {
        type: at ? "touchMove" : "touchStart",
        touchPoints,
      });
    }
    // Fingers that lift in motion start a fling, and the browser spends the next tap on stopping it.
    await this.page.waitForTimeout(MILLISECONDS_AT_REST);
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  }
}

/** Presets out of view get no thumbnails, which would cost more than most tests do. */
function hidePresets() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("nav.presets { display: none }");
  document.adoptedStyleSheets = [sheet];
}

/** Every test also fails on an uncaught error, a breach of the policy, or a request to elsewhere. */
export const test = base.extend<{ app: Playground; withPresets: boolean }>({
  withPresets: [false, { option: true }],
  app: async ({ page, context, withPresets }, use) => {
    if (!withPresets) await page.addInitScript(hidePresets);
    const home = process.env.PLAYGROUND_URL ?? "";
    const faults: string[] = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(home) && !/^(blob|data):/.test(url)) faults.push(`request for ${url}`);
    });
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});

/** Marks a test that is also run in Firefox. */
export const MAIN = { tag: "@main" };
