import { MizmazeError } from "./error.js";
import { Host } from "./host.js";
import { Memory } from "./memory.js";
import start, { type Instance } from "./mizmaze.mjs";

export async function instantiate(source?: string | object): Promise<Instance> {
  try {
    const module = await compile(source ?? new URL("./mizmaze.wasm", import.meta.url));
    const instance = await new Promise<Instance>((resolve, reject) => {
      const instantiateWasm = (imports: WebAssembly.Imports, receive: (made: unknown) => void) => {
        WebAssembly.instantiate(module, imports).then(receive).catch(reject);
        return {};
      };
      start({ instantiateWasm }).then(resolve, reject);
    });
    instance.host = new Host(new Memory(instance));
    return instance;
  } catch (error) {
    const reason = error instanceof Error ? error.message : error;
    throw new MizmazeError("system", `cannot load mizmaze.wasm: ${reason}`);
  }
}

async function compile(source: string | object): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) {
    return WebAssembly.compile(source as BufferSource);
  }
  if (String(source).startsWith("file:")) {
    // A name in a variable keeps bundlers from looking for Node's module.
    const name = "node:fs/promises";
    const { readFile } = await import(/* @vite-ignore */ /* webpackIgnore: true */ name);
    return WebAssembly.compile(await readFile(new URL(source)));
  }
  const response = await fetch(source);
  if (!response.ok) throw new Error(`${source} answers with status ${response.status}`);
  return response.headers.get("content-type") === "application/wasm"
    ? WebAssembly.compileStreaming(response)
    : WebAssembly.compile(await response.arrayBuffer());
}
