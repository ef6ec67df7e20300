import { projectOn, withMocksApart } from "@pilpack/testing/config";

const imports = { "#gunzip": "src/gzip/gunzip", "#gzip": "src/gzip/gzip" };
const projects = [
  ...withMocksApart(projectOn("node", import.meta.dirname, imports), ["src/node/windows.test.ts"]),
  projectOn("web", import.meta.dirname, imports, { exclude: ["src/node/**"] }),
];

export default { test: { projects } };
