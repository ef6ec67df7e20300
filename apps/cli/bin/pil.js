#!/usr/bin/env node
import "../dist/bundle/pil.js";
