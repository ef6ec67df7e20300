import { define } from "@pilpack/core";

/** The Definition that the server and its clients share. */
export const vehicles = define(
  {
    pil: 0,
    definition: "fleet/vehicles",
    version: 0,
    fields: [
      { name: "id", type: "U32" },
      { name: "route", type: "STRING" },
      { name: "status", type: "STRING", values: ["parked", "moving", "charging"] },
      { name: "battery", type: "U8" },
      { name: "driver", type: "STRING" },
    ],
  },
  { required: ["id"], closed: ["status"] },
);

/** A vehicle, or a patch to one. Both always have an `id`. */
export type Vehicle = ReturnType<typeof vehicles.decode>;
