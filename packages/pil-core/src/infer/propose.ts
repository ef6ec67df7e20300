import type { Description, FieldDescription } from "../definition/document.js";
import { DYNAMIC } from "../definition/types.js";
import { FORMERLY, FORMERLY_TYPED, listedIn } from "../evolve/widening.js";
import { COLUMN_TYPE } from "../forms/meanings.js";
import { annotationsOf } from "../forms/spelling.js";
import { type FieldForm, formOf, isSameForm } from "../forms/table.js";
import { fieldNameFor, JSON_KEY, needsJsonKey } from "../json/keys.js";
import { nameOf, pathOf } from "../nesting/names.js";
import { treeOf } from "../nesting/tree.js";
import { withoutUndefined } from "../record/objects.js";
import { choose, type Evidence } from "./choose.js";
import { columnTypeOf, sharedColumnType } from "./column-type.js";
import { unitedEntries } from "./dictionary.js";
import type { Findings, Keys, PlannedField } from "./keys.js";
import type { Choice, InferredDocument, InferredField, Proposal } from "./proposal.js";
import { doubtAbout, reasonFor } from "./reason.js";
import { alwaysEvolves, fieldsOf, hasDynamic } from "./stored.js";

/** Writes the Definition that some keys call for: a new one, or the next version of the newest. */
export class Proposer {
  readonly #choices: Choice[] = [];
  readonly #findings: Findings;
  readonly #keys: Keys;
  readonly #float32: boolean;
  readonly #old: Description | undefined;
  readonly #oldFields: ReadonlyMap<string, FieldDescription>;
  readonly #isNested: boolean;
  /** The keys of the root's records that are in use. */
  readonly #taken: Set<string>;
  /** What is left of the room for the dictionaries of stored fields. */
  readonly #room = { characters: 2 ** 20 };

  constructor(findings: Findings, keys: Keys, float32: boolean) {
    this.#findings = findings;
    this.#keys = keys;
    this.#float32 = float32;
    this.#old = findings.newest?.definition;
    this.#oldFields = this.#old ? fieldsOf(this.#old) : new Map();
    const wasNested = this.#old !== undefined && treeOf(this.#old) !== undefined;
    const hasBranch = [...keys.fields.values()].some(({ key }) => key === undefined);
    this.#isNested = hasBranch || (wasNested && !findings.isFlat);
    const oldKeys = this.#old?.fields.map((field) => this.#recordKeyOf(field)) ?? [];
    this.#taken = new Set([...keys.placed, ...keys.dynamic, ...oldKeys]);
  }

  /** `hasOtherKeys` says that there are more keys than the survey could count. */
  propose(name: string, hasOtherKeys: boolean): Proposal {
    const [{ records, sources }, old, choices] = [this.#findings, this.#old, this.#choices];
    const fields = Array.from(this.#keys.fields.values(), (planned) => this.#field(planned));
    const isFlattened = old !== undefined && treeOf(old) !== undefined && !this.#isNested;
    if (isFlattened)
      choices.push({ name: "nested", type: "false", reason: "objects are kept whole" });
    const rare = this.#keys.dynamic;
    const place = old?.fields.findIndex((field) => field.name === DYNAMIC) ?? -1;
    if (place >= 0) {
      fields.splice(place, 0, { name: DYNAMIC, type: "CBOR", ...old!.fields[place]!.annotations });
    } else if (
      rare.length > 0 ||
      hasOtherKeys ||
      fields.length === 0 ||
      sources.some(({ definition }) => hasDynamic(definition))
    ) {
      const some = rare.slice(0, 3).map((key) => JSON.stringify(key));
      const reason =
        rare.length > 0 ? `${rare.length} rare keys, such as ${some.join(", ")}` : "any other key";
      fields.push({ name: DYNAMIC, type: "CBOR" });
      choices.push({ name: DYNAMIC, type: "CBOR", reason: old ? `added: ${reason}` : reason });
    }

    const policy = old?.adaptiveIntegers ?? this.#policy(fields);
    const former = this.#formerNames(name);
    const highest = sources
      .filter(({ fate }) => fate === this.#findings.newest?.fate)
      .reduce((most, { definition: { version } }) => (version > most ? version : most), 0n);
    const document: InferredDocument = {
      pil: policy === "none" ? 0 : 1,
      definition: name,
      version: old ? (choices.length > 0 ? highest + 1n : old.version) : 0,
      ...(policy !== "none" && { adaptive_integers: policy }),
      ...old?.annotations,
      ...((this.#isNested || isFlattened) && { nested: this.#isNested }),
      ...(former.length > 0 && { [FORMERLY]: former }),
      fields,
    };
    return { document, choices, records };
  }

  /** The other names of the Definitions whose records are kept, if any is new to the newest. */
  #formerNames(name: string): string[] {
    const old = this.#old;
    if (!old) return [];
    const known = listedIn(old, FORMERLY);
    const kept = this.#findings.sources.filter(({ fate }) => fate === "kept");
    const names = new Set([...known, ...kept.map(({ definition }) => definition.name)]);
    names.delete(name);
    const added = [...names].filter((each) => !known.includes(each));
    if (added.length === 0 && name === old.name) return [];
    const reason = `it takes in ${[...new Set([old.name, ...added])].map((each) => JSON.stringify(each)).join(", ")}`;
    this.#choices.push({ name: "definition", type: name, reason });
    return [...names];
  }

  #policy(fields: readonly InferredField[]): Description["adaptiveIntegers"] {
    const { records, sources } = this.#findings;
    if (records === 0) return sources[0]?.definition.adaptiveIntegers ?? "none";
    if (!fields.some(({ type }) => /^[IU](?:32|64)$/.test(type))) return "none";
    const reason = "an integer takes only the bytes that it needs";
    this.#choices.push({ name: "adaptive_integers", type: "32", reason });
    return "32";
  }

  #field(evidence: PlannedField): InferredField {
    const { path, key, stored, whyCbor } = evidence;
    const form = this.#formOf(evidence);
    const old = this.#oldFields.get(path);
    const model = old ?? stored.find(({ field }) => field?.type === form.type)?.field;
    const recordKey = key === undefined ? undefined : this.#recordKeyFor(key, old);
    const name =
      recordKey === undefined ? path : this.#isNested ? nameOf("", recordKey) : recordKey;
    const { values, summary } = this.#dictionaryOf(form, evidence, old);
    const formerly = old && listedIn(old, FORMERLY);
    const stillFormerly = formerly?.filter(
      (former) =>
        this.#keys.renames.get(former) === path ||
        this.#old!.fields.some((each) => each.name === former),
    );
    const isForgetting = formerly?.length !== stillFormerly?.length;
    const columnType = sharedColumnType(stored, this.#findings);
    const field = withoutUndefined({
      name,
      type: form.type,
      ...model?.annotations,
      ...((recordKey !== key || key === undefined) && { [JSON_KEY]: key }),
      ...(!(model && isSameForm(formOf(model), form)) && annotationsOf(form)),
      [COLUMN_TYPE]: columnType,
      // Another file's history is no part of this Definition's.
      ...(!old && { [FORMERLY]: undefined, [FORMERLY_TYPED]: undefined }),
      ...(isForgetting && { [FORMERLY]: stillFormerly!.length > 0 ? stillFormerly : undefined }),
    }) as InferredField;
    const checked = this.#checkedTypes(field, evidence);

    const why = whyCbor ?? reasonFor(form, evidence);
    const chosen = summary ? (why === "text" ? summary : `${why}; ${summary}`) : why;
    const changes = old && [
      old.type !== form.type && `widened from ${old.type}`,
      formOf(old).means && !form.means && `no longer ${formOf(old).means!.kind}`,
      old.type === form.type && !isSameForm(formOf(old), form) && "written in another way",
      columnType !== columnTypeOf(old) && "its column's type has changed",
      recordKey !== undefined &&
        recordKey !== this.#recordKeyOf(old) &&
        `renamed from ${old.name}, which is now a key`,
      isForgetting && "a former name is a key again",
      old.type === form.type && checked && "it holds the values of other versions",
    ];
    const reason = changes?.find(Boolean) ?? (!old && (this.#old ? `added: ${chosen}` : chosen));
    const doubt = !whyCbor && doubtAbout(form, evidence);
    if (reason) this.#choices.push({ name, type: form.type, reason, ...(doubt && { doubt }) });
    return { ...field, ...(checked && { [FORMERLY_TYPED]: checked }), ...(values && { values }) };
  }

  #formOf(planned: PlannedField): FieldForm {
    const form = planned.whyCbor ? undefined : choose(planned, this.#float32);
    if (form && (form.isArray || !planned.isInList)) return form;
    return formOf({ type: planned.isInList ? "ARRAY<CBOR>" : "CBOR", annotations: {} });
  }

  /** The key of the root's records under which one of the old fields lies. */
  #recordKeyOf({ name }: FieldDescription): string {
    return treeOf(this.#old!) ? pathOf(name)!.keys[0]! : name;
  }

  /** The same for the field of a key in JSON. */
  #recordKeyFor(key: string, old: FieldDescription | undefined): string {
    const oldKey = old && this.#recordKeyOf(old);
    const isNowAKey = oldKey !== key && this.#keys.placed.has(oldKey!);
    const isLegal = this.#isNested || !needsJsonKey(oldKey ?? "");
    if (oldKey !== undefined && isLegal && !isNowAKey) return oldKey;
    const name = fieldNameFor(key, this.#taken);
    // The usual name could be among the dynamic fields of records that have not been read.
    const mayClash =
      name !== key &&
      this.#findings.sources.some(
        ({ definition }) => hasDynamic(definition) && !fieldsOf(definition).has(nameOf("", key)),
      );
    return mayClash ? `_${key}` : name;
  }

  /** The field's `formerly_typed`, if kept records have types that evolution would else refuse. */
  #checkedTypes(field: InferredField, { stored }: Evidence): string[] | undefined {
    const described = { ...field, values: undefined, annotations: field } as FieldDescription;
    const types = stored.flatMap(({ field: from, fate }) =>
      fate === "kept" && from && !alwaysEvolves(from, described) ? from.type : [],
    );
    return types.length > 0
      ? [...new Set([...listedIn(described, FORMERLY_TYPED), ...types])]
      : undefined;
  }

  /** A field that stays text keeps its dictionary, so that a new string makes no new version. */
  #dictionaryOf(
    { type }: FieldForm,
    { column, stored }: Evidence,
    old: FieldDescription | undefined,
  ): { values?: readonly string[] | undefined; summary?: string } {
    if (type !== "STRING") return {};
    if (old?.type === type) return { values: old.values };
    const own = column?.frequencies.choose(this.#findings.isSample);
    const others = stored.flatMap(({ dictionaries }) => dictionaries.flat());
    const values = unitedEntries(own?.values ?? [], others, this.#room);
    if (!own) return { values };
    return {
      values,
      summary: `a dictionary of ${values!.length} covers ${Math.floor(100 * own.share)}%`,
    };
  }
}
