import type { SoundPac } from "@pilpack/compression";
import type { Definition } from "@pilpack/core";
import type { Field, FrameCursor, Members, WalkCode } from "@pilpack/core/scan";
import { ABSENT, DIRECT, NULL, OFFSET } from "@pilpack/core/stage";
import { ConvertError } from "../errors.js";
import { checkChosen } from "../formats/text/fields.js";
import { quoted } from "../wording.js";
import { type Condition, parseCondition } from "./condition.js";
import { HAS, HIT, type Probe, probeOf, SUITS } from "./probes.js";
import { sourcesOf } from "./sources.js";

/** Picks the records that meet some conditions out of PACs of any version, each read as it was written. */
export class Filter {
  /** What it was made from, for a worker to make its own. */
  readonly given: readonly [conditions: readonly string[], now: number];
  /** For each condition, whether a version or a record has shown that it makes sense. */
  readonly suits: boolean[];
  readonly #conditions: Condition[];
  /** For each, the names that its field has had. */
  readonly #names: Set<string>[];
  /** For each, whether any version has CBOR that could suit it, and else what a version's field wants. */
  readonly #doubts: { mayFit?: boolean; wanted?: string | undefined }[];
  readonly #bound = new WeakMap<Definition, { probes: Probe[][]; code: WalkCode }>();
  #latest: Definition | undefined;

  constructor(conditions: readonly string[], now: number) {
    this.given = [conditions, now];
    this.#conditions = conditions.map((text) => parseCondition(text, now));
    this.#names = this.#conditions.map(({ name }) => new Set([name]));
    this.#doubts = conditions.map(() => ({}));
    this.suits = conditions.map(() => false);
  }

  /** Tells it of versions before any is read, so that a field is found under its former names too. */
  learn(versions: readonly Definition[]): void {
    for (const { name, annotations } of versions.flatMap(({ fields }) => fields)) {
      const former = [annotations.formerly].flat().filter((each) => typeof each === "string");
      this.#conditions.forEach((condition, at) => {
        if (condition.name === name) for (const each of former) this.#names[at]!.add(each);
      });
    }
    for (const version of versions) this.#bind(version);
  }

  /** Refuses a condition that no version could meet. Once all records are read, it is also one that none came near. */
  check(hasReadAll: boolean): void {
    this.#conditions.forEach(({ name, text }, at) => {
      const { mayFit, wanted } = this.#doubts[at]!;
      if (this.suits[at] || !this.#latest || (mayFit && !hasReadAll)) return;
      if (!mayFit && !wanted) checkChosen(this.#latest, [name]);
      const detail = wanted
        ? `${quoted(name)} cannot be compared with ${quoted(text ?? "null")} in that way; it takes ${wanted}`
        : `no field is called ${quoted(name)}, and no record has that key${text === null ? "" : ` with a value like ${quoted(text)}`}`;
      throw new ConvertError("option", detail);
    });
  }

  /** The same PAC with only its matches. */
  matchesIn(pac: SoundPac): SoundPac {
    const { probes, code } = this.#bind(pac.writtenWith);
    return pac.only((members) => this.#select(members, probes, code));
  }

  /** The numbers of its matches, for a PAC that is read as it was written. */
  numbersIn(pac: SoundPac): number[] {
    const { probes, code } = this.#bind(pac.writtenWith);
    const members = pac.members();
    const spans = this.#select(members, probes, code);
    const numbers: number[] = [];
    if (spans.length === 0) return numbers;
    members.walk(({ scanner }, row) => {
      if (scanner.frameStart === spans[2 * numbers.length]) numbers.push(row);
    });
    return numbers;
  }

  #bind(definition: Definition): { probes: Probe[][]; code: WalkCode } {
    const known = this.#bound.get(definition);
    if (known) return known;
    const probes = this.#conditions.map((condition, at) => {
      const isOwn = (name: string): boolean =>
        definition.fields.some((field) => field.name === name);
      const name = [...this.#names[at]!].find(isOwn) ?? condition.name;
      const all = sourcesOf(definition, name).map((source) => probeOf(source, condition));
      const doubt = this.#doubts[at]!;
      this.suits[at] ||= all.some(({ suits }) => suits);
      doubt.mayFit ||= all.some(({ refusal }) => !refusal);
      doubt.wanted ??= all.find(({ refusal }) => refusal)?.refusal;
      return all;
    });
    const bound = { probes, code: filterCode(probes) };
    this.#latest = definition;
    this.#bound.set(definition, bound);
    return bound;
  }

  #select(members: Members, probes: Probe[][], code: WalkCode): number[] {
    const { common } = members;
    const bitsIn = (frame: FrameCursor, at: number): number => {
      let bits = 0;
      for (const { index, ofValue } of probes[at]!) {
        const field = members.fields[index]!;
        if (frame.scanner.state(index) === ABSENT) continue;
        bits |= ofValue(frame === common ? members.inherited(field) : frame.read(field));
      }
      this.suits[at] ||= (bits & SUITS) > 0;
      return bits;
    };
    const inherited = probes.map((_, at) => (common ? bitsIn(common, at) : 0));
    const passes = this.#conditions.map(passesOf);
    const spans: number[] = [];
    const context = {
      spans,
      inherited,
      passes,
      tests: probes.flat().map(({ ofBytes }) => ofBytes),
    };
    members.walk(
      (frame) => {
        // Each is tried, as each has to show that it makes sense.
        const failed = passes.filter(
          (each, at) => each[(inherited[at]! | bitsIn(frame, at)) & 3] === 0,
        );
        if (failed.length === 0) spans.push(frame.scanner.frameStart, frame.scanner.frameEnd);
      },
      code,
      context,
    );
    return spans;
  }
}

/** Whether a record passes, by its bits `HAS` and `HIT`. As in SQL, null meets no test but its own. */
function passesOf({ operator, text }: Condition): Uint8Array {
  return Uint8Array.from({ length: 4 }, (_, bits) => {
    if (text === null) return +((bits & HAS) > 0 === (operator === "!="));
    return +(operator === "!=" ? bits === HAS : (bits & HIT) > 0);
  });
}

/** A walk that notes where each match lies. It gives up a frame with a value that has to be decoded. */
function filterCode(probes: readonly Probe[][]): WalkCode {
  const all = probes.flatMap((some, at) => some.map(({ index }) => ({ index, at })));
  const test = (field: Field, state: number, length: string): string =>
    all
      .flatMap(({ index, at }, n) =>
        index === field.index
          ? `if ((bits${at} |= test${n}(${state}, view, at, ${length})) < 0) break;`
          : [],
      )
      .join("\n");
  const isTested = (field: Field): boolean => all.some(({ index }) => index === field.index);
  const each = (line: (at: number) => string, joint = "\n"): string =>
    probes.map((_, at) => line(at)).join(joint);
  return {
    key: `filter ${JSON.stringify(all)} of ${probes.length}`,
    // Text is compared as bytes, and is validated if it is printed.
    checked: (field) => isTested(field) && (field.type !== "STRING" || field.values !== undefined),
    beforeFrames: `const { spans } = context;
${all.map((_, n) => `const test${n} = context.tests[${n}];`).join("\n")}
${each((at) => `const passes${at} = context.passes[${at}], inherited${at} = context.inherited[${at}];`)}`,
    afterMasks: each((at) => `let bits${at} = inherited${at};`),
    direct: (field, width) => test(field, DIRECT, width),
    offset: (field) => test(field, OFFSET, "end - at"),
    empty: (field, isNull) => isTested(field) && `if (${isNull}) { ${test(field, NULL, "0")} }`,
    afterFrame: `if (${each((at) => `passes${at}[bits${at} & 3]`, " & ")}) spans.push(done, at);`,
  };
}
