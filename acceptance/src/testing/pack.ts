import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { packTarball } from "../../../scripts/pack-tarball.js";
import { PACKAGES } from "../../../scripts/packages.js";

/** Packs every package once, into the scratch folder that also holds the tests' projects. */
export default function setup({ provide }) {
  const scratch = mkdtempSync(join(tmpdir(), "pilpack-acceptance-"));
  const tarballs = PACKAGES.map(({ folder, manifest }, at) => {
    const tarball = join(scratch, `${at}.tgz`);
    packTarball(folder, tarball);
    return [manifest.name, tarball];
  });
  provide("scratch", scratch);
  provide("tarballs", Object.fromEntries(tarballs));
  return () => rmSync(scratch, { recursive: true });
}
