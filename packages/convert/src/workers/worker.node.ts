import workerpool from "workerpool";
import { bytesIn } from "../file/reel.js";
import { packStretch, type PackTask } from "./pack.js";
import { unpackStretch, type UnpackTask } from "./unpack.js";

// The script that each worker thread runs.

/** An answer whose memory is handed over, and not copied. A part of a larger block has to be copied. */
function giving(result: object, memory: readonly Uint8Array[]): unknown {
  const whole = memory.filter(({ length, buffer }) => length === buffer.byteLength);
  return new workerpool.Transfer(
    result,
    whole.map(({ buffer }) => buffer),
  );
}

workerpool.worker({
  async pack(task: PackTask) {
    const result = await packStretch(task);
    return giving(result, [...bytesIn(result.stretch), ...(result.made?.chunks ?? [])]);
  },
  async unpack(task: UnpackTask) {
    const result = await unpackStretch(task);
    return result && giving(result, result.chunks);
  },
});
