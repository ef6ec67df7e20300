import { getSystemErrorMap } from "node:util";
import { PsiError, type PsiErrorCode } from "../errors.js";

const CODES: Record<string, PsiErrorCode> = {
  ENOENT: "not-found",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "read-only",
};

/** The code of a system error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** Rethrows a system error as ours and without its path, which a seal may hide. */
export function failed(error: unknown): never {
  const { errno, code = "" } = error as NodeJS.ErrnoException;
  if (errno === undefined) throw error;
  const reason = getSystemErrorMap().get(errno)?.[1] ?? "unknown error";
  throw new PsiError(CODES[code] ?? "io", `The system refused: ${reason} (${code}).`);
}

/** For a `catch`: undefined if nothing is at the path. Any other failure is thrown. */
export function absent(error: unknown): undefined {
  return ["ENOENT", "ENOTDIR", "ENAMETOOLONG"].includes(systemCode(error) ?? "")
    ? undefined
    : failed(error);
}
