/** Looks through text, a piece at a time, for a line of `<<<<<<<` with one of `>>>>>>>` after it. */
export class ConflictMarkers {
  /** The start of the last line, which the next piece may go on with. */
  #open = "";
  #line = 1;
  #first: number | undefined;
  #isClosed = false;

  read(piece: string): void {
    if (this.#isClosed) return;
    const text = this.#open + piece;
    let start = 0;
    for (let end; ; start = end + 1, this.#line++) {
      this.see(text.slice(start, start + 9), this.#line);
      if ((end = text.indexOf("\n", start)) < 0) break;
    }
    this.#open = text.slice(start, start + 9);
  }

  /** Takes one line, or its start. */
  see(line: string, number: number): void {
    if (/^\uFEFF?<{7}\s/.test(line)) this.#first ??= number;
    else if (this.#first && /^>{7}\s/.test(line)) this.#isClosed = true;
  }

  /** The line at which a conflict begins, once its end has been seen. */
  get firstLine(): number | undefined {
    return this.#isClosed ? this.#first : undefined;
  }
}
