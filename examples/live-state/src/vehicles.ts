import { define } from "@pilpack/core";

/** The Definition of the clients that have not upgraded. */
export const firstVehicles = define(
  {
    pil: 0,
    definition: "fleet/vehicles",
    version: 1,
    fields: [
      { name: "id", type: "U16" },
      { name: "line", type: "STRING" },
      { name: "status", type: "STRING", values: ["parked", "moving"] },
      { name: "driver", type: "STRING" },
    ],
  },
  { required: ["id"] },
);

/** The server's own Definition. It widens `id`, renames `line`, and adds a status and `battery`. */
export const vehicles = define(
  {
    pil: 0,
    definition: "fleet/vehicles",
    version: 2,
    fields: [
      { name: "id", type: "U32" },
      { name: "route", type: "STRING", formerly: ["line"] },
      { name: "status", type: "STRING", values: ["parked", "moving", "charging"] },
      { name: "battery", type: "U8" },
      { name: "driver", type: "STRING" },
    ],
  },
  { required: ["id"], closed: ["status"] },
);

/** A vehicle, or a patch to one. Both always have an `id`. */
export type Vehicle = ReturnType<typeof vehicles.decode>;
