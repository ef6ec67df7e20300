import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { define } from "@pilpack/core";
import { digestOf, pack } from "@pilpack/pac";
import { expect, onTestFinished, test } from "vitest";
import { follow } from "./client.js";
import { Fleet } from "./server.js";
import { firstVehicles, vehicles } from "./vehicles.js";

const BUS = { id: 1, route: "Harbour", status: "parked", battery: 96, driver: "Noor" };

async function listen(listener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  onTestFinished(() => server.close().closeAllConnections());
  await once(server, "listening");
  return `http://127.0.0.1:${server.address().port}/`;
}

async function finalState(states) {
  let last;
  for await (const state of states) last = [...state.values()];
  return last;
}

test("a follower gets the snapshot, then changed, cleared and new values", async () => {
  const fleet = new Fleet();
  fleet.update(BUS);
  const states = follow(vehicles, await listen(fleet.serve));
  expect((await states.next()).value).toEqual(new Map([[1, BUS]]));

  fleet.update({ id: 1, battery: 95, driver: null });
  expect(() => fleet.update({ id: 1, battery: 300 })).toThrow("battery");
  fleet.update({ id: 2, route: "Airport" });
  fleet.close();
  expect(await finalState(states)).toEqual([
    { ...BUS, battery: 95, driver: null },
    { id: 2, route: "Airport" },
  ]);
});

test("a client of the first version is served in its own shape, for as long as that fits", async () => {
  const fleet = new Fleet();
  fleet.update(BUS);
  const url = await listen(fleet.serve);
  const states = follow(firstVehicles, url);
  await states.next();
  fleet.update({ id: 1, route: "Zoo", status: "charging", battery: 3 });
  expect((await states.next()).value.get(1)).toEqual({
    id: 1,
    line: "Zoo",
    status: "charging",
    driver: "Noor",
  });

  fleet.update({ id: 70_000 });
  await expect(states.next()).rejects.toThrow();
  await expect(follow(firstVehicles, url).next()).rejects.toThrow("406");
  expect((await follow(vehicles, url).next()).value.size).toBe(2);
});

test("a patch carries only the ID and what changed", async () => {
  const fleet = new Fleet();
  fleet.update(BUS);
  const response = await fetch((await listen(fleet.serve)) + digestOf(vehicles));
  fleet.update({ ...BUS, battery: 95 });
  fleet.close();
  const patch = Buffer.from(await response.arrayBuffer()).subarray(pack(vehicles, [BUS]).length);
  expect(patch.toString("hex")).toBe("8200" + "01000000" + "5f");
});

test.each([3, 1000])("the stream may arrive in pieces of %i bytes", async (size) => {
  const bytes = Buffer.concat([pack(vehicles, [BUS]), vehicles.encode({ id: 1, route: "Zoo" })]);
  const url = await listen(async (_, response) => {
    for (let at = 0; at < bytes.length; at += size) {
      response.write(bytes.subarray(at, at + size));
      await setTimeout(1);
    }
    response.end();
  });
  expect(await finalState(follow(vehicles, url))).toEqual([{ ...BUS, route: "Zoo" }]);
});

test("a snapshot that is cut short, or has another Definition, is refused", async () => {
  const serving = async (bytes) =>
    follow(vehicles, await listen((_, response) => response.end(bytes))).next();
  const other = define({
    pil: 0,
    definition: "x",
    version: 0,
    fields: [{ name: "id", type: "U8" }],
  });
  await expect(serving(pack(vehicles, [BUS]).subarray(0, -1))).rejects.toThrow("ended inside");
  await expect(serving(pack(other, []))).rejects.toMatchObject({ code: "pac-digest" });
});

test("the demonstration runs to its end", () => {
  const main = join(import.meta.dirname, "../dist/main.js");
  expect(execFileSync(process.execPath, [main], { encoding: "utf8" })).toContain("Old Town");
});
