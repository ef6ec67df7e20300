import { TESTS, withMocksApart } from "@pilpack/testing/config";

const projects = withMocksApart({ test: { ...TESTS, name: "node" } }, ["src/node/windows.test.ts"]);

export default { test: { projects } };
