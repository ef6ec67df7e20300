import { projectOn } from "@pilpack/testing/config";

const imports = { "#crc32": "src/crc32/crc32", "#sha256": "src/sha256/sha256" };
const projects = [
  projectOn("node", import.meta.dirname, imports),
  projectOn("web", import.meta.dirname, imports, { include: ["src/checksum.test.ts"] }),
];

export default { test: { projects } };
