export { zipDestination } from "./destination.js";
export { zipStorage } from "./storage.js";
