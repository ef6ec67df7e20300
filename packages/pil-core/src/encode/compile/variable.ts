import { CALL_COST } from "#native-text";
import { each } from "../../compile/build.js";
import type { Field } from "../../definition/layout.js";

/** After joining strings that were not ASCII, this many frames are written without trying to. */
const JOIN_PAUSE = 128;

/** Writes some fields' variable values from `at`, and their End Offsets from `table`, counting from `base`. */
export function variableSource(fields: readonly Field[], longest: number): string {
  return each(runsOf(fields), (run) => runSource(run, longest));
}

function isText({ type, closed }: Field): boolean {
  return type === "STRING" && !closed;
}

/** Cuts fields into runs of text and the others between them. Those that seldom have a value cut no run. */
function runsOf(fields: readonly Field[]): Field[][] {
  const joins = (field: Field): boolean => isText(field) || field.isDynamic || !!field.branch;
  const runs: Field[][] = [];
  for (const [i, field] of fields.entries()) {
    if (i > 0 && joins(field) && joins(fields[i - 1]!)) runs.at(-1)!.push(field);
    else runs.push([field]);
  }
  return runs;
}

/** Writing may move the sink to a larger buffer, so its view is fetched again each time. */
function runSource(run: readonly Field[], longest: number): string {
  const eachValue = (fields: readonly Field[], write: (i: number) => string): string =>
    each(
      fields,
      ({ index: i }) => `if (v${i} !== undefined && v${i} !== null) {
${write(i)}
sink.view.setUint16(table, at - base, true);
table += 2;
}`,
    );
  const oneByOne = eachValue(run, (i) => `at = writeOffset${i}(sink, at, v${i});`);
  const texts = run.filter(isText);
  if (texts.length < 3) return oneByOne;

  // With enough text, one native call for all of it beats a call or a loop for each string.
  const gains = run.map((field) => {
    const i = field.index;
    const other = `(v${i} === undefined || v${i} === null ? 0 : -1e9)`;
    return isText(field) ? `(typeof v${i} === "string" ? v${i}.length - 10 : ${other})` : other;
  });
  const pause = `pauses[${run[0]!.index}]`;
  return `{
let joined = false;
const gain = ${gains.join(" + ")};
if (gain > ${CALL_COST + 16} && gain < ${longest} && --${pause} < 0) {
joined = writeIfAscii(sink, at, ${texts.map(({ index }) => `(v${index} ?? "")`).join(" + ")});
${pause} = joined ? 0 : ${JOIN_PAUSE};
}
if (joined) {
${eachValue(texts, (i) => `at += v${i}.length;`)}
} else {
${oneByOne}
}
}`;
}
