/** The sea is this many units wide and high. */
export const SEA = { width: 1000, height: 600 };

/** Both ends hold this Definition. */
export const BOATS = {
  pil: 0,
  definition: "harbour/boats",
  version: 1,
  nested: true,
  fields: [
    { name: "id", type: "U32" },
    { name: "kind", type: "STRING", values: ["ferry", "trawler", "yacht"] },
    { name: "at.x", type: "F32" },
    { name: "at.y", type: "F32" },
  ],
} as const;

/** Every boat has every field, so the types have no gaps. */
export const CONTRACT = { required: ["id", "kind", "at.x", "at.y"], closed: ["kind"] } as const;
