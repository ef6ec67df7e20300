import { pilBundle } from "../../scripts/bundle-pil.js";

export default pilBundle("dist/pil/main.js", "dist/bundle");
