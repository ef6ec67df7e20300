import type { Mirror, RowChanges } from "@pilpack/core/live";
import { PilError } from "@pilpack/core/read";

const RETRY_MS = 500;

/** How the connection stands. An outdated page has another Definition than the server's. */
export type Status = "connecting" | "live" | "outdated";

/** What a follower is told. */
export interface Listener<Key> {
  onStatus(status: Status): void;
  onChanges(changes: RowChanges<Key>, bytes: number): void;
}

/** Keeps a mirror in step. Each connection starts with a snapshot, so connecting again asks for one. */
export function follow<Row, Key>(url: string, copy: Mirror<Row, Key>, to: Listener<Key>): void {
  const socket = new WebSocket(url);
  socket.binaryType = "arraybuffer";
  socket.onclose = () => {
    to.onStatus("connecting");
    setTimeout(() => follow(url, copy, to), RETRY_MS);
  };
  socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>) => {
    try {
      to.onChanges(copy.apply(data), data.byteLength);
      to.onStatus("live");
    } catch (error) {
      socket.close();
      if (!(error instanceof PilError)) throw error;
      if (error.code !== "live-definition") return;
      socket.onclose = null;
      to.onStatus("outdated");
    }
  };
}
