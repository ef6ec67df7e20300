import { fileURLToPath } from "node:url";
import { preview } from "vite";

/** Serves the built site on a free loopback port, under a sub-path as a project page would be. */
export async function serveSite() {
  const server = await preview({
    configFile: false,
    root: fileURLToPath(new URL("../..", import.meta.url)),
    base: "/any/sub-path/",
    appType: "mpa",
    logLevel: "silent",
    preview: { host: "127.0.0.1", port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}
