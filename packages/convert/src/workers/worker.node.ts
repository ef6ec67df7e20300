import workerpool from "workerpool";
import { packStretch } from "./pack.js";
import { unpackStretch, type UnpackTask } from "./unpack.js";

// The script that each worker thread runs. Once a thread has handed over any memory, V8 drops its
// optimised code, and makes slower code from then on. Copying PACs costs less than that; copying text does not.

async function unpack(task: UnpackTask): Promise<unknown> {
  // Before the first task, there is no code to drop.
  const nothing = new ArrayBuffer(0);
  structuredClone(nothing, { transfer: [nothing] });
  const result = await unpackStretch(task);
  // A part of a larger block has to be copied.
  const whole = result?.chunks.filter(({ length, buffer }) => length === buffer.byteLength) ?? [];
  return (
    result &&
    new workerpool.Transfer(
      result,
      whole.map(({ buffer }) => buffer),
    )
  );
}

workerpool.worker({ pack: packStretch, unpack });
