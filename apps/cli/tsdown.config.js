import { defineConfig } from "tsdown";

// Node takes a tenth of a second to load the workspace's many small modules one by one, which is
// longer than most runs of `pil` take. So they are bundled; other people's packages are not.
export default defineConfig({
  entry: { pil: "dist/pil/main.js" },
  outDir: "dist/bundle",
  fixedExtension: false,
  logLevel: "warn",
  deps: { alwaysBundle: [/^@pilpack\//], onlyBundle: [/^@pilpack\//] },
});
