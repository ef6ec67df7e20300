/** The field that holds a record's other keys. */
export const DYNAMIC = "@fields";
