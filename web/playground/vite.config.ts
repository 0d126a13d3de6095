import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, relative, sep } from "node:path";
import { defineConfig, type Plugin } from "vite";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self'",
  "connect-src 'self'",
  "manifest-src 'self'",
  "style-src 'self'",
  "img-src 'self' blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Only in the build, since the development server injects styles that the policy forbids. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [
    {
      tag: "meta",
      attrs: { "http-equiv": "Content-Security-Policy", content: POLICY },
      injectTo: "head-prepend",
    },
  ],
};

const SERVICE_WORKER = "service-worker.js";

/** Tells the service worker of every file, with a hash by which it sees that one has changed. */
const listOfBuiltFiles: Plugin = {
  name: "list-of-built-files",
  writeBundle({ dir = "dist" }) {
    const files = readdirSync(dir, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && entry.name !== SERVICE_WORKER)
      .map((entry) => join(entry.parentPath, entry.name))
      .sort()
      .map((path) => ({
        url: relative(dir, path).replaceAll(sep, "/"),
        revision: createHash("sha256").update(readFileSync(path)).digest("hex").slice(0, 16),
      }));
    const script = join(dir, SERVICE_WORKER);
    writeFileSync(
      script,
      readFileSync(script, "utf8").replace("BUILT_FILES", JSON.stringify(files)),
    );
  },
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, listOfBuiltFiles],
  worker: { format: "es" },
  build: {
    modulePreload: false,
    license: { fileName: "licenses.txt" },
    // The PDF library is that large, and is loaded only for pages.
    chunkSizeWarningLimit: 2000,
    rolldownOptions: {
      input: { index: "index.html", offline: "src/service-worker.ts" },
      output: {
        entryFileNames: ({ name }) =>
          name === "offline" ? SERVICE_WORKER : "assets/[name]-[hash].js",
      },
    },
  },
  server: { host: "127.0.0.1" },
  preview: { host: "127.0.0.1" },
});
