import { viewOf, windowStartsWith, type Layout } from "@pilpack/core/scan";
import { digestBytes } from "./digest.js";
import { SMALLEST_PAC } from "./envelope.js";
import { DIGEST_START } from "./header.js";

/** The header of a PAC with no extension or common frame, under one Definition. */
class Template {
  readonly bytes = new Uint8Array(SMALLEST_PAC);
  readonly #view = viewOf(this.bytes);

  constructor(layout: Layout) {
    this.bytes.set(digestBytes(layout), DIGEST_START);
  }

  /** Puts in the numbers of one PAC. */
  fill(length: number, count: number, membersStart = SMALLEST_PAC, flags = 0): this {
    const view = this.#view;
    view.setUint32(0, length, true);
    view.setUint32(4, flags, true);
    view.setUint32(8, length, true);
    view.setUint32(16, membersStart, true);
    view.setUint32(24, count, true);
    return this;
  }

  /** Whether the input window starts with these bytes. */
  opensWindow(): boolean {
    return windowStartsWith(this.#view, SMALLEST_PAC);
  }
}

const templates = new WeakMap<Layout, Template>();

/** The template that a Definition's PACs share. */
export function templateOf(layout: Layout): Template {
  let template = templates.get(layout);
  if (!template) templates.set(layout, (template = new Template(layout)));
  return template;
}
