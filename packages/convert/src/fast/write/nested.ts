import {
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  copyText,
  FALS_WORD,
  MINUS,
  NULL_WORD,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
  TRUE_WORD,
} from "../bytes.js";
import * as cbor from "../cbor.js";
import { printQuotedIfNeeded, printJsonText } from "./texts.js";
import { printStaged, type PrintValue, printWhole, staged } from "./numbers.js";

/** Puts the closing quote after text that ends at `end`, unless that is -1. */
export function closeQuote(text: DataView, end: number): number {
  if (end < 0) return -1;
  text.setUint8(end, QUOTE);
  return end + 1;
}

/** Prints what `print` does in JSON's quotes. */
export function inQuotes(print: PrintValue): PrintValue {
  return (view, at, length, text, out, option) => {
    text.setUint8(out, QUOTE);
    return closeQuote(text, print(view, at, length, text, out + 1, option));
  };
}

/** Ends a list whose items each came after a comma, from `start` on. The first comma opens it. */
export function closeList(text: DataView, start: number, end: number, opening: number): number {
  if (end === start) end++;
  text.setUint8(start, opening);
  text.setUint8(end, opening === OPEN_BRACE ? CLOSE_BRACE : CLOSE_BRACKET);
  return end + 1;
}

/** Prints a valid ARRAY whose elements are `width` bytes each, or vary. */
export function arrayPrinter(print: PrintValue, width: number): PrintValue {
  return (view, at, _, text, start, option) => {
    const count = view.getUint16(at, true);
    const first = at + 2 + (width > 0 ? 0 : 2 * count);
    let out = start;
    for (let i = 0, from = first; i < count; i++) {
      const to = width > 0 ? from + width : first + view.getUint16(at + 2 + 2 * i, true);
      text.setUint8(out, COMMA);
      out = print(view, from, to - from, text, out + 1, option);
      if (out < 0) return -1;
      from = to;
    }
    return closeList(text, start, out, OPEN_BRACKET);
  };
}

/** Prints JSON, other than a string, as a cell of a table. */
export function asCell(print: PrintValue, delimiter: number): PrintValue {
  return (view, at, length, text, out, option) => {
    const end = print(view, at, length, text, out, option);
    if (end < 0 || text.getUint8(out) === QUOTE) return -1;
    // Its quotes will be doubled, so it is printed again from a copy that lies out of their way.
    const copy = 2 * end - out + 16;
    copyText(text, out, end - out, text, copy);
    return printQuotedIfNeeded(text, copy, end - out, text, out, delimiter);
  };
}

/** Prints a valid CBOR item that is made only of what JSON has too. Null alone would mean NULL. */
export function cborPrinter(): PrintValue {
  const items = new CborItems();
  return (view, at, _, text, out) => {
    items.at = at;
    items.keys.count = 0;
    return view.getUint8(at) === cbor.CBOR_NULL ? -1 : items.print(view, text, out);
  };
}

class CborItems {
  /** Where the next item starts. */
  at = 0;
  readonly keys = new cbor.OpenKeys();

  print(view: DataView, text: DataView, out: number): number {
    const head = view.getUint8(this.at);
    const major = head >> 5;
    if (major === 7) return this.#printSimple(view, text, out);
    const argument = this.#readArgument(view);
    if (argument < 0) return -1;
    if (major === cbor.TEXT) {
      text.setUint8(out, QUOTE);
      const start = this.at;
      this.at += argument;
      return closeQuote(text, printJsonText(view, start, argument, text, out + 1, 0));
    }
    if (major === cbor.ARRAY) return this.#printArray(view, text, out, argument);
    if (major === cbor.MAP) return this.#printMap(view, text, out, argument);
    if (major !== cbor.UNSIGNED && major !== cbor.NEGATIVE) return -1;
    // A double may have rounded the argument, whose low half is still in the bytes.
    const low = argument < 2 ** 32 ? argument : view.getInt32(this.at - 4);
    text.setUint8(out, MINUS);
    return printWhole(text, out + major, argument + major, (low + major) | 0);
  }

  /** Passes a head. An indefinite length gives -1. */
  #readArgument(view: DataView): number {
    const at = this.at + 1;
    const info = view.getUint8(at - 1) & 31;
    this.at = info < 24 ? at : at + (1 << (info - 24));
    if (info < 25) return info < 24 ? info : view.getUint8(at);
    if (info < 27) return info === 25 ? view.getUint16(at) : view.getUint32(at);
    return info === 27 ? view.getUint32(at) * 2 ** 32 + view.getUint32(at + 4) : -1;
  }

  #printSimple(view: DataView, text: DataView, out: number): number {
    const head = view.getUint8(this.at++);
    if (head >= cbor.FALSE && head <= cbor.CBOR_NULL) {
      const word = head === cbor.FALSE ? FALS_WORD : head === cbor.TRUE ? TRUE_WORD : NULL_WORD;
      text.setInt32(out, word, true);
      text.setUint8(out + 4, 0x65);
      return out + (head === cbor.FALSE ? 5 : 4);
    }
    const { at } = this;
    if (head === cbor.DOUBLE) staged.setFloat64(0, view.getFloat64(at), true);
    else if (head === cbor.SINGLE) staged.setFloat64(0, view.getFloat32(at), true);
    else if (head === cbor.HALF) staged.setFloat64(0, ordinaryHalf(view.getUint16(at)), true);
    else return -1;
    this.at += 2 << (head - cbor.HALF);
    return printStaged(text, out, 0);
  }

  #printArray(view: DataView, text: DataView, start: number, count: number): number {
    let out = start;
    for (let i = 0; i < count; i++) {
      text.setUint8(out, COMMA);
      if ((out = this.print(view, text, out + 1)) < 0) return -1;
    }
    return closeList(text, start, out, OPEN_BRACKET);
  }

  #printMap(view: DataView, text: DataView, start: number, count: number): number {
    const first = this.keys.count;
    let out = start;
    for (let i = 0; i < count; i++) {
      if (view.getUint8(this.at) >> 5 !== cbor.TEXT) return -1;
      text.setUint8(out, COMMA);
      const end = this.print(view, text, out + 1);
      if (end < 0 || !this.keys.add(text, out + 2, end - 1, first)) return -1;
      text.setUint8(end, COLON);
      if ((out = this.print(view, text, end + 1)) < 0) return -1;
    }
    this.keys.count = first;
    return closeList(text, start, out, OPEN_BRACE);
  }
}

/** The value of a 16-bit float, or NaN if its exponent is the least or the greatest. */
function ordinaryHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  if (exponent === 0 || exponent === 31) return NaN;
  return ((bits >> 15 ? -1 : 1) * (1024 + (bits & 1023)) * (1 << exponent)) / 2 ** 25;
}
