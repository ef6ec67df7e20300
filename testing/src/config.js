import { join } from "node:path";

/** Tests sit beside their subjects. Many start processes, which a busy machine makes slow. */
export const TESTS = { include: ["src/**/*.test.ts"], testTimeout: 120_000 };

/** Adds the tests of types, which need the package to have a `tsconfig.types.json`. */
export const TYPE_TESTS = {
  typecheck: { enabled: true, include: ["src/**/*.test-d.ts"], tsconfig: "tsconfig.types.json" },
};

/** The vitest configuration of most packages. */
export default { test: TESTS };

/**
 * A vitest project that runs every test on one platform's own sources. `imports` gives the path of
 * each `#name` in the package's `folder`, up to its `.node.ts` or `.web.ts`.
 */
export function projectOn(platform, folder, imports, test = {}) {
  const alias = Object.entries(imports).map(([name, path]) => ({
    find: name,
    replacement: join(folder, `${path}.${platform}.ts`),
  }));
  return { resolve: { alias }, test: { ...TESTS, name: platform, ...test } };
}
