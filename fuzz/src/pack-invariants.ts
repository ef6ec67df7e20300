import { PsiError } from "@pilpack/psi";
import { attemptAsync, hold } from "./invariants.js";

/** The text of every sealed file in these targets. */
export const SECRET = "The lantern is under the third stair.";

/** What `call` gives, or the `PsiError` that it throws. */
export function attemptOnPack<T>(call: Promise<T>): Promise<T | PsiError> {
  return attemptAsync(call, PsiError);
}

/** Everything that an async iterable yields. */
export async function all<T>(items: AsyncIterable<T>): Promise<T[]> {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** Holds that none of these results shows the secret. */
export function keepsSecret(...results: unknown[]): void {
  const text = JSON.stringify(results.map((each) => (each instanceof Error ? each.message : each)));
  hold(!text.includes(SECRET), "no call returns sealed text", ...results);
}

/** The manifest of a small pack, with further keys. */
export function manifestWith(keys: object): string {
  const listed = { sectionInventory: ["self.md"], injectionOrder: ["self.md"] };
  return JSON.stringify({ schemaVersion: "1.1", identityName: "Wren", ...listed, ...keys });
}
