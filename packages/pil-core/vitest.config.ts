import { projectOn, TYPE_TESTS } from "@pilpack/testing/config";

const IMPORTS = {
  "#int64": "src/bytes/int64",
  "#native-text": "src/text/native",
  "#unfilled": "src/bytes/unfilled",
};
const project = (platform, test) => projectOn(platform, import.meta.dirname, IMPORTS, test);

export default {
  test: {
    projects: [
      project("node", TYPE_TESTS),
      project("web"),
      project("node", { name: "no-eval", execArgv: ["--disallow-code-generation-from-strings"] }),
    ],
  },
};
