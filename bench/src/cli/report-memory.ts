// Preloaded into a command, to print its peak memory on stderr as it exits.
import { peakMemory } from "../runtimes/node.js";

process.on("exit", () => console.error(peakMemory()));
