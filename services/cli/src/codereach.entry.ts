#!/usr/bin/env node
// Node compiles this file itself, so it holds nothing but the way to the rest.
void import("./command.js");
