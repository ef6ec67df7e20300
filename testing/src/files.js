import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";

/** A new folder that lasts as long as the test, or the path of `name` in such a folder. */
export function scratch(name = "") {
  const folder = mkdtempSync(join(tmpdir(), "pilpack-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return join(folder, name);
}

const INTEROP = new URL("../../../shared/interop/", import.meta.url);

/** A JSON file of other people's test data, which stays outside the repository. */
export const interop = (name) => JSON.parse(readFileSync(new URL(name, INTEROP), "utf8"));

/** Whether that data is beside the checkout. CI requires it; elsewhere its tests are skipped. */
export const hasInterop = Boolean(process.env.PILPACK_REQUIRE_INTEROP) || existsSync(INTEROP);

/** The folder of test files that stay outside the repository, and whether it is there. */
export const SHARED = fileURLToPath(new URL("..", INTEROP));
export const hasShared = hasInterop;
