// A parser with one planted fault, which the query of this module's URL chooses.
import { attempt, same } from "../../dist/invariants.js";

const FAULTS = {
  throws: () => attempt(() => null.length),
  disagrees: () => same("both agree", [1], [2]),
  hangs() {
    for (;;);
  },
  stalls: () => new Promise(() => undefined),
  hoards() {
    for (const all = []; ;) all.push(new Array(1e6).fill(0));
  },
};

const fault = FAULTS[new URL(import.meta.url).search.slice(1)];
const probe = (input) => (input.includes(0xfb) ? fault() : "accepted");

export const target = { seeds: [{ name: "zeros", bytes: new Uint8Array(40), probe }] };
