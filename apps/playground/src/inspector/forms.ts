import type { Form } from "../codec/contract.js";

/** What each way of holding a field means, for someone who is new to PIL. */
export const FORM_MEANINGS: Record<Form, string> = {
  absent: "The record says nothing of this field, and it takes no bytes.",
  null: "The record says that this field has no value, and it takes no bytes.",
  direct: "The value has a known size, so it is stored right after the masks.",
  offset: "The value's size varies, so it is stored last, and an End Offset says where it ends.",
  id: "The value is in the field's dictionary, so only its number there is stored, as a DIRECT value.",
  literal: "The value is not in the field's dictionary, so its text is stored, as an OFFSET value.",
  inherited:
    "Every record of the PAC has the same value, which is stored once, in the common frame.",
};
