import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { cpus, totalmem, type } from "node:os";
import { findChromium } from "../../../scripts/chromium.js";

const PEERS = ["avsc", "avsc6", "protobufjs", "msgpackr", "cbor-x"];

/** The hardware, the runtimes and the peers' versions, in two sentences. */
export function describeMachine(): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  const hardware = `${cpus().length} cores of ${cpus()[0]!.model.trim()} with ${memory} GiB`;
  const runtimes = [type(), `Node ${process.versions.node}`, ...browser()];
  return `${hardware}; ${runtimes.join(", ")}. Peers: JSON, ${PEERS.map(release).join(", ")}.`;
}

function browser(): string[] {
  const path = findChromium();
  if (!path) return [];
  const banner = execFileSync(path, ["--version"], { encoding: "utf8", stdio: "pipe" });
  return [/^\D+[\d.]+/.exec(banner)![0]];
}

function release(dependency: string): string {
  const manifest = new URL(`../../node_modules/${dependency}/package.json`, import.meta.url);
  const { name, version } = JSON.parse(readFileSync(manifest, "utf8")) as Record<string, string>;
  return `${name!} ${version!}`;
}
