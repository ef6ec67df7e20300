import { pilBundles } from "../../scripts/bundle-pil.js";

export default pilBundles(
  "dist/pil/main.js",
  "../../packages/convert/dist/workers/worker.node.js",
  "dist/bundle",
);
