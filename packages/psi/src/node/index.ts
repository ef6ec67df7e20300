export { type Census, census } from "./census.js";
export { createTextFile, destinationAt } from "./destination.js";
export { folderStorage } from "./folder.js";
export { createPack, openPath } from "./open.js";
