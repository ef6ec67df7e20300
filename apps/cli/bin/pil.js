#!/usr/bin/env node
// eslint-disable-next-line @typescript-eslint/no-require-imports -- the loader of ES modules takes longer
require("../dist/bundle/start.cjs");
