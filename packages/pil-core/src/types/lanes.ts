import type { Sink } from "../bytes/sink.js";
import type { Source } from "../bytes/source.js";
import type { ValueType } from "./value-type.js";

// An engine inlines a call that has only ever seen one function. So the plain path calls each
// everyday type from a line of its own: that type's `lane`.

/** `type.read`. */
// prettier-ignore
export function readIn(type: ValueType, source: Source, start: number, end: number, field?: number): unknown {
  const { read } = type;
  switch (type.lane) {
    case 1: return read(source, start, end);  case 2: return read(source, start, end);
    case 3: return read(source, start, end);  case 4: return read(source, start, end);
    case 5: return read(source, start, end);  case 6: return read(source, start, end);
    case 7: return read(source, start, end);  case 8: return read(source, start, end);
    default: return read(source, start, end, field);
  }
}

/** `type.write`. */
// prettier-ignore
export function writeIn(type: ValueType, sink: Sink, at: number, value: never): number {
  const { fits, put } = type;
  const { view } = sink;
  const end = at + type.width;
  switch (end > sink.room ? 0 : type.lane) {
    case 1: if (!fits(value)) break; put(view, at, value); return end;
    case 2: if (!fits(value)) break; put(view, at, value); return end;
    case 3: if (!fits(value)) break; put(view, at, value); return end;
    case 4: if (!fits(value)) break; put(view, at, value); return end;
    case 5: if (!fits(value)) break; put(view, at, value); return end;
    case 6: if (!fits(value)) break; put(view, at, value); return end;
    case 7: if (!fits(value)) break; put(view, at, value); return end;
    case 8: if (!fits(value)) break; put(view, at, value); return end;
  }
  return type.write(sink, at, value);
}
