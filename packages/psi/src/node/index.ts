export { type Census, census } from "./census.js";
export { destinationAt } from "./destination.js";
export { folderStorage } from "./folder.js";
export { createPack, openPath } from "./open.js";
