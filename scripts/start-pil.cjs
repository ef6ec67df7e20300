#!/usr/bin/env node
// Starts `pil` from the bytecode that the build has kept, as compiling takes a fifth of a short run.
// V8 ignores the bytecode of another release of itself, and compiles.
/* eslint-disable @typescript-eslint/no-require-imports -- the loader of ES modules takes longer */
const { readFileSync } = require("node:fs");
const { Module } = require("node:module");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "pil.cjs");
const cachedData = readFileSync(join(__dirname, "pil.bytecode"));
const script = new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
module.exports = script;

// The parts that are loaded later require it by its name.
const pil = (require.cache[filename] = Object.assign(new Module(filename), { loaded: true }));
script.runInThisContext()(pil.exports, require, pil, filename, __dirname);
