import { isCount, isName, isNameList } from "./manifest.js";

/** The keys that every manifest must have. */
export const REQUIRED_KEYS = [
  "schemaVersion",
  "identityName",
  "sectionInventory",
  "injectionOrder",
];

const SHAPES = new Map<string, [(value: unknown) => boolean, string]>([
  ["identityName", [isName, "text"]],
  ["sectionInventory", [isNameList, "a list of names"]],
  ["injectionOrder", [isNameList, "a list of names"]],
  ["messagesFile", [isName, "text"]],
  ["messageCount", [isCount, "a count"]],
  ["mediaReference", [isName, "text"]],
]);

/** Says what is wrong with a value of a key that the format defines, if anything is. */
export function shapeFault(key: string, value: unknown): string | undefined {
  const [fits, shape] = SHAPES.get(key) ?? [];
  return fits && !fits(value) ? `${key} is not ${shape ?? ""}.` : undefined;
}

/** Whether a value is a `schemaVersion` in the form that the format asks for. */
export function isVersion(value: unknown): boolean {
  return typeof value === "string" && /^1\.\d+$/.test(value);
}
