import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { fileURLToPath } from "node:url";
import type { LiveTable } from "@pilpack/core/live";
import sirv from "sirv";
import { WebSocketServer } from "ws";

/** A client that falls this far behind is cut off. It comes back for a new snapshot. */
const MOST_UNSENT_BYTES = 1 << 20;

const SITE = fileURLToPath(new URL("../dist/site", import.meta.url));

/** A running server. */
export interface Server {
  readonly url: string;
  /** Sends every client what changed. */
  broadcast(): void;
  close(): Promise<void>;
}

/** Serves the page, and a table over WebSockets, on this machine only. */
export async function serve(
  table: Pick<LiveTable<unknown>, "snapshot" | "flush">,
  port: number,
): Promise<Server> {
  const server = createServer(sirv(SITE)).listen(port, "127.0.0.1");
  await once(server, "listening");
  const sockets = new WebSocketServer({ server, maxPayload: 1024 });
  sockets.on("connection", (socket) => {
    socket.on("error", () => socket.terminate());
    socket.send(table.snapshot());
  });
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`,
    broadcast() {
      const message = table.flush();
      for (const socket of sockets.clients) {
        if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
        else socket.send(message);
      }
    },
    async close() {
      server.close().closeAllConnections();
      for (const socket of sockets.clients) socket.terminate();
      await once(server, "close");
    },
  };
}
