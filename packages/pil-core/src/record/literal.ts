/** Text that is written out in full even where the field's dictionary holds it. */
export class Literal {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }

  /** Identifies a Literal from any copy of this package. */
  get [Symbol.toStringTag](): "Literal" {
    return "Literal";
  }
}

/** Marks text to be written as an OFFSET string, never as a dictionary ID. */
export function literal(text: string): Literal {
  return new Literal(text);
}
