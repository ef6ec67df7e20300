import { join } from "node:path";

/** Tests sit beside their subjects. Many start processes, which a busy machine makes slow. */
export const TESTS = {
  include: ["src/**/*.test.ts"],
  testTimeout: 120_000,
  tags: [{ name: "sweep", description: "Tries so many cases that it is left to test:slow" }],
  // Files share their modules, which then load and warm up once. So no spy may outlast its test.
  isolate: false,
  restoreMocks: true,
  unstubEnvs: true,
};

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

/** A project as two, since each of the `files` that call `vi.mock` needs modules of its own. */
export function withMocksApart(project, files) {
  const apart = { name: "mocked", include: files, isolate: true, restoreMocks: false };
  return [
    { ...project, test: { ...project.test, exclude: files } },
    { ...project, test: { ...project.test, ...apart } },
  ];
}
