import { projectOn } from "@pilpack/testing/config";

const imports = { "#gunzip": "src/gzip/gunzip", "#gzip": "src/gzip/gzip" };
const projects = [
  projectOn("node", import.meta.dirname, imports),
  projectOn("web", import.meta.dirname, imports, { exclude: ["src/node/**"] }),
];

export default { test: { projects } };
