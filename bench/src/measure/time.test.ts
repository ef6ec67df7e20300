import { afterEach, expect, test, vi } from "vitest";
import { timeInTurns } from "./time.js";

const PACE = { sample: 0, warmUps: 1, rounds: 3 };

afterEach(() => vi.restoreAllMocks());

test("times nobody if one contender is wrong", async () => {
  const wrong = { name: "wrong", run: () => 1, check: (result) => expect(result).toBe(2) };
  await expect(timeInTurns([wrong], PACE)).rejects.toThrow("wrong failed its check");
});

test("stops timing only a peer that is far behind another peer", async () => {
  let now = 0;
  vi.spyOn(performance, "now").mockImplementation(() => now);
  const taking = (name, time, isPeer) => ({ name, isPeer, run: () => (now += time), check() {} });
  const contenders = [taking("ours", 9), taking("near", 3, true), taking("far", 4, true)];
  expect(await timeInTurns([...contenders, taking("best", 2, true)], PACE)).toEqual({
    ours: [9e6, 9e6, 9e6],
    near: [3e6, 3e6, 3e6],
    far: [4e6],
    best: [2e6, 2e6, 2e6],
  });
});
