import { projectOn } from "@pilpack/testing/config";

const imports = { "#gunzip": "src/gzip/gunzip", "#gzip": "src/gzip/gzip" };
const projects = ["node", "web"].map((name) => projectOn(name, import.meta.dirname, imports));

export default { test: { projects } };
