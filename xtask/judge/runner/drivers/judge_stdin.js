// Lets a program read stdin under every name that judges allow, on any system.
"use strict";

const fs = require("fs");

/** @type {(file: unknown) => boolean} */
const isStdin = (file) => file === 0 || /^\.?\/?dev\/stdin$/.test(String(file));
const { readFileSync } = fs;
Object.assign(fs, {
  /** @type {(file: any, options?: any) => any} */
  readFileSync: (file, options) => readFileSync(isStdin(file) ? 0 : file, options),
});

module.exports = { isStdin };
