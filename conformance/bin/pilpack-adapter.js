#!/usr/bin/env node
import "../dist/adapters/main.js";
