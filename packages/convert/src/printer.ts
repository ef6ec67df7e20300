/** A format of text, bound to a Definition and a choice of fields. */
export interface Printer {
  opening: string;
  /** The text of some records, which are at least one. */
  records: (records: readonly object[], isFirst: boolean) => string;
  /** The text after the last record. */
  end: () => string;
}
