import { constants, existsSync, readdirSync } from "node:fs";
import { constants as system } from "node:os";
import { resolve } from "node:path";

/** Linux lists here every file that the process has open, however it was opened. */
const OPEN_FILES = "/proc/self/fd";

/** For `beforeEach`: has `process.platform` name Windows, or skips where the double cannot work. */
export function onWindows({ skip, onTestFinished }) {
  skip(!existsSync(OPEN_FILES));
  const real = process.platform;
  setPlatform("win32");
  onTestFinished(() => setPlatform(real));
}

export function setPlatform(value) {
  Object.defineProperty(process, "platform", { value });
}

/**
 * A double of `node:fs/promises`, for `vi.mock`, that refuses what Windows refuses: to truncate
 * through a handle that appends, to rename over an open file, and to rename a folder that has one.
 */
export function windowsFiles(real) {
  const realPath = (path) => real.realpath(path).catch(() => resolve(path));
  return {
    ...real,
    async open(path, flags = "r", mode) {
      const file = await real.open(path, flags, mode);
      const appends = typeof flags === "string" ? flags.includes("a") : flags & constants.O_APPEND;
      if (appends) file.truncate = () => refuse("ftruncate");
      return file;
    },
    async rename(from, to) {
      const links = readdirSync(OPEN_FILES).map((fd) => `${OPEN_FILES}/${fd}`);
      const [source, target, ...held] = await Promise.all([from, to, ...links].map(realPath));
      const isHeld = held.some((path) => path === target || path.startsWith(`${source}/`));
      return isHeld ? refuse("rename") : real.rename(from, to);
    },
  };
}

function refuse(syscall) {
  const error = new Error(`EPERM: operation not permitted, ${syscall}`);
  const errno = -system.errno.EPERM;
  return Promise.reject(Object.assign(error, { code: "EPERM", errno, syscall }));
}
