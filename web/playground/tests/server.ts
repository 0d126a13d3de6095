import { fileURLToPath } from "node:url";
import { preview } from "vite";

/** Serves the build on a free port of the loopback interface, from a subfolder as a host might. */
export default async function serve() {
  const root = fileURLToPath(new URL("..", import.meta.url));
  const server = await preview({ root, base: "/play/", preview: { port: 0 } });
  process.env.PLAYGROUND_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
