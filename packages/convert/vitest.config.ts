import { projectOn, withMocksApart } from "@pilpack/testing/config";

const imports = {
  "#disk": "src/file/disk",
  "#gzip-stream": "src/file/gzip",
  "#pool": "src/workers/pool",
  "#utf8": "src/file/utf8",
};
const projects = [
  ...withMocksApart(projectOn("node", import.meta.dirname, imports), [
    "src/file/{identity,windows}.test.ts",
    "src/fit/guess.test.ts",
    "src/workers/workers.test.ts",
  ]),
  projectOn("web", import.meta.dirname, imports, { include: ["src/file/open.test.ts"] }),
];

export default { test: { projects } };
