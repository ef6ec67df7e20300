import { once } from "node:events";
import { cp, mkdtemp, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { text } from "node:stream/consumers";
import spawn from "cross-spawn";
import { inject } from "vitest";
import { ROOT } from "../../../scripts/packages.js";

/** The environment without the checkout in it. pnpm's NODE_PATH would hide a missing dependency. */
function outsideEnvironment(bins) {
  const inherited = Object.entries(process.env).filter(
    ([name]) => !/^(PATH|NODE_PATH|NODE_ENV|npm_(package|lifecycle|config_local)_.*)$/i.test(name),
  );
  const path = process.env.PATH.split(delimiter).filter((folder) => !folder.startsWith(ROOT));
  return { ...Object.fromEntries(inherited), PATH: [bins, ...path].join(delimiter) };
}

/** A user's folder, outside the checkout. */
export class Project {
  /** A new project that has installed these packages, and nothing else. */
  static async with(...packages) {
    const project = new Project(await mkdtemp(join(inject("scratch"), "project-")));
    await project.write("package.json", JSON.stringify({ private: true, type: "module" }));
    await project.install(...packages);
    return project;
  }

  constructor(folder) {
    this.folder = folder;
  }

  /** `@pilpack/NAME` comes from its tarball; anything else goes to npm as it is. */
  install(...packages) {
    const sources = packages.map((name) => inject("tarballs")[name] ?? name);
    const flags = ["--prefer-offline", "--no-audit", "--no-fund", "--allow-git=root"];
    return this.run("npm", ["install", ...flags, ...sources]);
  }

  write(name, content) {
    return writeFile(join(this.folder, name), content);
  }

  /** Copies the example pack into a folder of the project, as `iris.psi`. */
  addExamplePack(folder = ".") {
    const target = join(this.folder, folder, "iris.psi");
    return cp(join(ROOT, "examples/iris.psi"), target, { recursive: true });
  }

  /** Runs a program with the project's commands on PATH. It gives stdout, or throws all output. */
  async run(program, args, folder = ".") {
    const env = outsideEnvironment(join(this.folder, "node_modules/.bin"));
    // Node's own `spawn` cannot start the .cmd files that npm makes of commands on Windows.
    const child = spawn(program, args, { cwd: join(this.folder, folder), env });
    child.stdin.end();
    const [stdout, stderr, [status]] = await Promise.all([
      text(child.stdout),
      text(child.stderr),
      once(child, "close"),
    ]);
    if (status !== 0) throw new Error(`${program} ${args.join(" ")} failed:\n${stderr}\n${stdout}`);
    return stdout;
  }

  /** Type-checks these files strictly, and writes their JavaScript beside them. */
  async compile(files, options) {
    const compilerOptions = { strict: true, target: "es2023", module: "nodenext", ...options };
    await this.write("tsconfig.json", JSON.stringify({ compilerOptions, files }));
    await this.run(process.execPath, [join(ROOT, "node_modules/typescript/bin/tsc")]);
  }
}
