import { runProgram } from "../terminal/program.js";
import { createPil } from "./program.js";

void runProgram(createPil());
