import type { Codec } from "../codec.js";
import { codecOf } from "../definition.js";
import type { Description } from "../definition/document.js";
import type { Field } from "../definition/layout.js";
import { describe } from "../errors/mismatch.js";
import { formOf } from "../forms/table.js";
import { isOneLine, planOf, type Match, type Plan } from "./plan.js";
import { needsRewriting } from "./rewriting.js";
import { sameDictionary } from "./values.js";
import { FORMERLY_TYPED, listedIn, typeChange } from "./widening.js";

/** What a change does to a reader in one direction. */
export interface Effect {
  /** Whether data is read with no more said. If not, it is refused, lost or at risk. */
  readonly compatible: boolean;
  readonly summary: string;
}

/** One difference between two Definitions. */
export interface Change {
  /** The field's name, in the new Definition if it is there. Undefined for the Definition as a whole. */
  readonly field: string | undefined;
  readonly summary: string;
  readonly oldAsNew: Effect;
  readonly newAsOld: Effect;
}

const harmless = (summary: string): Effect => ({ compatible: true, summary });
const harmful = (summary: string): Effect => ({ compatible: false, summary });
const SAME = harmless("the same values");

/** Every change from one Definition to the next that bears on their records, with its effects. */
export function compare(older: Description, newer: Description): Change[] {
  const [before, after] = [codecOf(older), codecOf(newer)];
  const [forward, backward] = [planOf(before, after), planOf(after, before)];
  const changes = wholeChanges(before, after, forward);
  const add = (field: Field, summary: string, oldAsNew: Effect, newAsOld: Effect): unknown =>
    changes.push({ field: field.name, summary, oldAsNew, newAsOld });

  for (const match of forward.matches) {
    const { field, source, problem } = match;
    if (!source) {
      add(field, `added, as ${field.type}`, gaining(match), losing(backward, field));
      continue;
    }
    const summary = [
      source.name !== field.name && `renamed from ${describe(source.name)}`,
      source.type !== field.type && `${source.type} became ${field.type}`,
      source.type === field.type && !sameDictionary(source, field) && "the dictionary changed",
    ]
      .filter(Boolean)
      .join(", and ");
    if (summary || problem) {
      add(
        field,
        summary || "its name was reused",
        keeping(match),
        keeping(backward.matches[source.index]!),
      );
    }
  }
  for (const field of [...forward.moved, ...forward.removed]) {
    add(field, "removed", losing(forward, field), gaining(backward.matches[field.index]!));
  }
  return changes;
}

function wholeChanges(before: Codec, after: Codec, plan: Plan): Change[] {
  const [older, newer] = [before.description, after.description];
  const order = plan.matches.flatMap(({ source }) => (source ? [source.index] : []));
  const found: [applies: boolean, summary: string, effect: Effect][] = [
    [
      older.name !== newer.name,
      `${describe(older.name)} became ${describe(newer.name)}`,
      isOneLine(older, newer) ? SAME : harmful("refused"),
    ],
    [
      older.adaptiveIntegers !== newer.adaptiveIntegers,
      `adaptive integers went from "${older.adaptiveIntegers}" to "${newer.adaptiveIntegers}"`,
      SAME,
    ],
    [
      !before.layout.nests !== !after.layout.nests,
      after.layout.nests ? "it became nested" : "it is no longer nested",
      SAME,
    ],
    [order.some((index, i) => index < (order[i - 1] ?? 0)), "the fields were reordered", SAME],
  ];
  return found
    .filter(([applies]) => applies)
    .map(([, summary, effect]) => ({
      field: undefined,
      summary,
      oldAsNew: effect,
      newAsOld: effect,
    }));
}

/** For a reader that has a field which the writer lacks. */
function gaining({ holder }: Match): Effect {
  return harmless(
    holder ? `moves from ${holder.name} if it is there and fits` : "ABSENT, or a default",
  );
}

/** For a reader that lacks a field which the writer has. */
function losing({ homes }: Plan, field: Field): Effect {
  if (!homes.has(field)) return harmful("refused unless it is dropped");
  const home = homes.get(field);
  return home
    ? harmless(`moves to ${home}`)
    : harmful("a value that does not fit its leaves is refused");
}

/** For a field that both have. */
function keeping({ field, source, problem }: Match): Effect {
  if (problem) return harmful(`refused: ${problem}`);
  const change = source ? typeChange(source, field) : "same";
  if (change === "narrowed" || change === "unrelated") {
    const wasChecked = listedIn(field, FORMERLY_TYPED).includes(source!.type);
    return wasChecked
      ? harmless(`"${FORMERLY_TYPED}" says that its values fit`)
      : harmful("a value that does not fit is refused");
  }
  const isRewritten = source && needsRewriting(formOf(source), formOf(field));
  return isRewritten ? harmless("each value as it was written") : SAME;
}
