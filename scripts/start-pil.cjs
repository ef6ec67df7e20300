#!/usr/bin/env node
// Starts `pil` from the bytecode that the build has kept, as compiling takes a fifth of a short run.
/* eslint-disable @typescript-eslint/no-require-imports -- the loader of ES modules takes longer */
const { existsSync, readFileSync, statSync } = require("node:fs");
const { Module } = require("node:module");
const { join } = require("node:path");
const { Script } = require("node:vm");

const filename = join(__dirname, "pil.cjs");
// V8 accepts the bytecode of another Node that has the same V8, and crashes. So only this very one may have it.
const node = [process.version, process.arch, statSync(process.execPath).size].join("-");
const bytecode = join(__dirname, `pil-${node}.bytecode`);
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(Module.wrap(readFileSync(filename, "utf8")), { filename, cachedData });
module.exports = { script, bytecode };

// The parts that are loaded later require it by its name.
const pil = (require.cache[filename] = Object.assign(new Module(filename), { loaded: true }));
script.runInThisContext()(pil.exports, require, pil, filename, __dirname);
