import { expect, test } from "vitest";
import { all, drain, outcomeOf, refusalOf, rejectionOf } from "./outcomes.js";

const refusal = Object.assign(new Error("No."), { name: "PilError", kind: "data", code: "no" });
const throwing = (error) => () => {
  throw error;
};

test("only our own errors count as refusals", async () => {
  expect(refusalOf(throwing(refusal))).toBe(refusal);
  expect(await rejectionOf(Promise.reject(refusal))).toBe(refusal);
  expect(outcomeOf(throwing(refusal))).toEqual({ refusal: ["data", "no", "No."] });
  expect(() => refusalOf(throwing(new TypeError()))).toThrow(TypeError);
  expect(() => outcomeOf(throwing(new TypeError()))).toThrow(TypeError);
  await expect(rejectionOf(Promise.reject(new TypeError()))).rejects.toThrow(TypeError);
});

test("success is no refusal", async () => {
  expect(() => refusalOf(() => 1)).toThrow("Expected a refusal");
  await expect(rejectionOf(Promise.resolve())).rejects.toThrow("Expected a refusal");
});

test("a stream's error is kept by drain and thrown by all", async () => {
  function* failing() {
    yield 1;
    throw refusal;
  }
  expect(await drain(failing())).toEqual({ items: [1], error: refusal });
  await expect(all(failing())).rejects.toBe(refusal);
});
