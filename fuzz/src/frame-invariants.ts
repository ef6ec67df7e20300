import { Buffer } from "node:buffer";
import { PilError } from "@pilpack/core";
import { explain } from "@pilpack/core/explain";
import type { Codecs } from "./codecs.js";
import { attempt, hold, outcomeOf, holdOffsetInside, same } from "./invariants.js";

/** Reads one frame by every route, and holds them all to one verdict and one value. */
export function probeFrame(frame: Uint8Array, codecs: Codecs): string {
  const { compiled, plain, compiledExact, plainExact } = codecs;
  const record = attempt(() => compiled.decode(frame));
  same(
    "both code paths decode alike",
    record,
    attempt(() => plain.decode(frame)),
  );
  holdOffsetInside(record, frame);

  const exact = attempt(() => compiledExact.decode(frame));
  same("exact decoding has the same verdict", outcomeOf(record), outcomeOf(exact));
  const viewed = attempt(() => plainExact.view(frame).record());
  // A view sees trailing bytes before it looks at values, so of two faults it may name the other.
  if (record instanceof PilError) {
    hold(viewed instanceof PilError, "a view refuses what decode refuses", record);
    return record.code;
  }
  same("a view holds the same record", exact, viewed);
  same("a frame is as long as frameLength says", compiled.frameLength(frame), frame.length);
  same("decodeAll reads one frame as decode does", compiled.decodeAll(frame), [record]);
  same("explain finds no fault in a valid frame", explain(plain, frame).fault, undefined);

  const [narrow, other] = [codecs.compiledNarrow, codecs.plainNarrow].map(({ decode }) =>
    attempt(() => decode(frame)),
  );
  same("both code paths give the same numbers and dates", narrow, other);

  const encoded = compiled.encode(record);
  const target = new Uint8Array(1 + encoded.length);
  compiled.encodeInto(record, target, 1);
  same("encodeInto fills a target of just the right size", target.subarray(1), encoded);
  same("both code paths encode alike", encoded, plain.encode(record));
  same("an accepted record encodes to the same value", compiled.decode(encoded), record);
  const again = compiledExact.encode(exact);
  same("both code paths encode exactly alike", again, plainExact.encode(exact));
  const hasNan = Object.values(exact).flat().includes(NaN);
  hold(hasNan || Buffer.compare(again, frame) === 0, "an exact record encodes to its bytes", again);
  return outcomeOf(record);
}
