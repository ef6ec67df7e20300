#!/usr/bin/env node
import "../dist/pil/main.js";
