// The data behind the examples. Each Definition is JSON text, as its bytes decide its digest.

/** Payments, which show every state and share a merchant and a currency. */
export const PAYMENTS = {
  definition: `{
  "pil": 0,
  "definition": "payment/transactions",
  "version": 0,
  "fields": [
    { "name": "id", "type": "U32" },
    { "name": "merchant", "type": "STRING" },
    { "name": "cents", "type": "I32" },
    { "name": "state", "type": "STRING",
      "values": ["pending", "authorized", "canceled"] },
    { "name": "note", "type": "STRING" },
    { "name": "at", "type": "TIMESTAMP_MS" },
    { "name": "tags", "type": "ARRAY<STRING>" }
  ]
}
`,
  records: [
    { cents: 1250, state: "authorized", note: "Flat white ×2" },
    { cents: 480, state: "pending", note: null },
    { cents: 3600, state: "authorized", tags: ["gift", "card"] },
    { cents: -480, state: "disputed", note: "Charged twice" },
    { cents: 920, state: "canceled" },
    { cents: 1575, state: "authorized", note: "Table 4" },
    { cents: 640, state: "pending", note: null },
    { cents: 2210, state: "authorized", tags: ["tip"] },
    { cents: 350, state: "authorized" },
  ].map((rest, index) => ({
    id: 7001 + index,
    merchant: "Harbour Café",
    at: Date.UTC(2026, 10, 3, 8, 15) + index * 437_000,
    ...rest,
  })),
};

/** Two fields, which make a frame of six bytes. */
export const NOTES = {
  definition: `{
  "pil": 0,
  "definition": "payment/notes",
  "version": 0,
  "fields": [
    { "name": "state", "type": "STRING", "values": ["pending", "authorized"] },
    { "name": "note", "type": "STRING" }
  ]
}
`,
  records: [{ state: "authorized", note: "OK" }],
};

/** Readings from buoys, with adaptive integers, an array and dynamic fields. */
export const BUOYS = {
  definition: `{
  "pil": 1,
  "definition": "harbour/buoys",
  "version": 0,
  "adaptive_integers": "16",
  "fields": [
    { "name": "buoy", "type": "U16" },
    { "name": "sequence", "type": "U64" },
    { "name": "tide_mm", "type": "I32" },
    { "name": "lit", "type": "BOOL" },
    { "name": "waves", "type": "ARRAY<F32>" },
    { "name": "@fields", "type": "CBOR" }
  ]
}
`,
  records: [
    { buoy: 4, sequence: 88_123, tide_mm: 1900, lit: true, waves: [0.5, 0.75] },
    { buoy: 311, sequence: 7, tide_mm: -42, lit: false, "@fields": { battery: "low" } },
    { buoy: 9, sequence: 5_000_000_000, tide_mm: null, waves: [] },
  ],
};
