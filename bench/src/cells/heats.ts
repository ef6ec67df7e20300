import { ACCESS_HEATS } from "./access.js";
import { CODEC_HEATS } from "./codec.js";
import type { Heat } from "./heat.js";
import { OTHER_HEATS } from "./other-calls.js";
import { STREAM_HEATS } from "./streams.js";
import { TEXT_HEATS } from "./text-calls.js";

/** Every heat. */
export const HEATS: Heat[] = [
  ...CODEC_HEATS,
  ...ACCESS_HEATS,
  ...STREAM_HEATS,
  ...OTHER_HEATS,
  ...TEXT_HEATS,
];
