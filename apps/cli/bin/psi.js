#!/usr/bin/env node
import("../dist/psi/main.js");
