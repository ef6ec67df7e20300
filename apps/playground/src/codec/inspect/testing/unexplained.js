import { PAGE_BYTES } from "../../contract.js";

/** The offsets in a page that belong to no part, or to two. */
export function unexplained(inspection, page = 0) {
  const { bytes, runs } = inspection.hexPage(page);
  const owners = (at) => runs.filter(({ start, end }) => start <= at && at < end).length;
  return [...bytes.keys()].map((at) => page * PAGE_BYTES + at).filter((at) => owners(at) !== 1);
}
