// Making frames from values that lie in memory, for packages that convert without building records.

export { WIDEST } from "./compile/build.js";
export { ABSENT, DIRECT, NULL, OFFSET } from "./frame/states.js";
export { slotOf, SPARE, STAGE_BYTES } from "./run/assemble.js";
export { FrameStage } from "./run/frame-stage.js";
