import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { scratch } from "@pilpack/testing";
import { vi } from "vitest";
import { createPil } from "../program.js";

export const BIN = fileURLToPath(new URL("../../../bin/pil.js", import.meta.url));

/** A Definition's JSON text. Each field is a whole object, or `"name TYPE"`. */
export function definitionOf(...fields) {
  return documentText("test", 0, fields);
}

/** Likewise, one version of a Definition named `orders`. */
export function versionOf(version, ...fields) {
  return documentText("orders", version, fields);
}

function documentText(definition, version, fields) {
  const expand = (field) => {
    if (typeof field !== "string") return field;
    const [, name, type] = /(.*) (.*)/.exec(field);
    return { name, type };
  };
  return JSON.stringify({ pil: 0, definition, version, fields: fields.map(expand) }, null, 1);
}

/** A folder with some files in it, which lasts for one test. */
export function sandbox(files = {}) {
  const folder = scratch();
  const path = (name) => join(folder, name);
  const write = (name, content) => writeFileSync(path(name), content);
  for (const [name, content] of Object.entries(files)) write(name, content);

  return {
    folder,
    path,
    write,
    bytes: (name) => readFileSync(path(name)),
    text: (name) => readFileSync(path(name), "utf8"),

    /** Runs the built command as a process, with the words of `line` as its arguments. */
    spawn(line, input = "") {
      const args = Array.isArray(line) ? line : line.split(" ");
      const env = { ...process.env, FORCE_COLOR: undefined };
      const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
        cwd: folder,
        input,
        env,
      });
      return { status, bytes: stdout, stdout: stdout.toString(), stderr: stderr.toString() };
    },

    /** Runs the command in this process, which is much quicker, and gives its notes. `@x` is a file. */
    async run(line) {
      const args = line.split(" ").map((word) => word.replace(/^@(.+)/, (_, name) => path(name)));
      let notes = "";
      const stderr = vi
        .spyOn(process.stderr, "write")
        .mockImplementation((text) => !!(notes += text));
      try {
        await createPil().parseAsync(args, { from: "user" });
        return notes;
      } finally {
        stderr.mockRestore();
      }
    },
  };
}

/** The records of JSON Lines. */
export function parseLines(text) {
  return text
    .split("\n")
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}
