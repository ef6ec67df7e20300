// What values mean and how they are spelt, for packages that convert them.

export { DYNAMIC } from "../definition/types.js";
export { mapOf } from "../json/cbor.js";
export { fieldNameFor, keyOf } from "../json/keys.js";
export {
  COLUMN_TYPE,
  countAt,
  hasMeaning,
  meaningText,
  MEANS,
  quantityOf,
  type TextMeaning,
} from "./meanings.js";
export { MAX_DECIMALS } from "./spelling.js";
export { type FieldForm, FORMS, formOf, isNumber, type Meaning } from "./table.js";
export { textWriterOf } from "./written.js";
