import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { follow } from "./client.js";
import { Fleet } from "./server.js";
import { firstVehicles, type Vehicle, vehicles } from "./vehicles.js";

const fleet = new Fleet();
fleet.update({ id: 1, route: "Harbour", status: "parked", battery: 96, driver: null });
fleet.update({ id: 2, route: "Airport", status: "moving", battery: 41, driver: "Noor" });

const changes: Vehicle[] = [
  { id: 1, status: "moving", driver: "Kenji" },
  { id: 2, status: "charging", battery: 12, driver: null },
  { id: 3, route: "Old Town", status: "parked", battery: 100, driver: null },
];

const server = createServer(fleet.serve).listen(0, "127.0.0.1");
await once(server, "listening");
const { port } = server.address() as AddressInfo;

const url = `http://127.0.0.1:${port}/`;

const oldClient = follow(firstVehicles, url);
// It must subscribe before the changes, which it then applies to this same map.
const oldState = (await oldClient.next()).value!;

for await (const state of follow(vehicles, url)) {
  console.table([...state.values()]);
  const change = changes.shift();
  if (change) fleet.update(change);
  else fleet.close();
}
while (!(await oldClient.next()).done);
console.log("A client of version 1 ends with:");
console.table([...oldState.values()]);
server.close();
