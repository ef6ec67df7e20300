export { exportModelfile, type Modelfile, type ModelfileOptions } from "./modelfile.js";
export { exportWorkspace, type WorkspaceOptions, type WorkspaceReport } from "./workspace.js";
