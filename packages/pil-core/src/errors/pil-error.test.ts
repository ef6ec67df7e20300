import { refusalOf } from "@pilpack/testing";
import { expect, test } from "vitest";
import { RULES } from "./codes.js";
import { PilError } from "./pil-error.js";
import { single } from "../testing/examples.js";

test("errors are recognised across two copies of the package", async () => {
  const copy = await import("./pil-error.js?copy");
  expect(copy.PilError).not.toBe(PilError);
  expect(new copy.PilError("invalid", "value", "a")).toBeInstanceOf(PilError);
  for (const other of [new Error("a"), null, "a"]) expect(other instanceof PilError).toBe(false);
});

test("a message is short and on one line, whatever the value", () => {
  const error = refusalOf(() => single("U8").encode({ x: "\n".repeat(1e6) }));
  expect(error.message).toMatch(/^.{1,250}$/);
  expect(error.kind).toBe(RULES[error.code].kind);
});
