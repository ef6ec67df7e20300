import type { ResolveHook } from "node:module";

const MARK = "?web";

/**
 * A module hook. Importing `@pilpack/compression?web` gives a second copy of that package, resolved
 * as a bundler would for a browser, so that both gzip back ends can meet the same input.
 */
export const resolve: ResolveHook = async (specifier, context, next) => {
  const isInside = context.parentURL?.endsWith(MARK) && /^[.#]/.test(specifier);
  if (!isInside && !specifier.endsWith(MARK)) return next(specifier, context);
  const conditions = context.conditions.filter((condition) => condition !== "node");
  const resolved = await next(specifier.replace(MARK, ""), { ...context, conditions });
  return { ...resolved, url: resolved.url + MARK };
};
