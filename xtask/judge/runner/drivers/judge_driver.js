// Calls `solution` with each line of stdin, a JSON list of arguments.
"use strict";

const fs = require("fs");
const path = require("path");
const util = require("util");
const vm = require("vm");

const filename = path.join(__dirname, "solution.js");
const PARAMETERS = ["require", "module", "exports"];

/** @type {(value: unknown) => string} */
function written(value) {
  if (Array.isArray(value)) return `[${Array.from(value, written).join(", ")}]`;
  if (typeof value === "string") return JSON.stringify(value);
  // Any other object says what it is, or a typed array of one number would read as that number.
  return typeof value === "object" ? util.inspect(value, { breakLength: Infinity }) : String(value);
}

/** @type {(isFunction: boolean) => string} */
const source = (isFunction) => fs.readFileSync(filename, "utf8") + (isFunction ? "\nreturn solution;" : "");

/** @type {(solution: Function, calls: string, parse: Function, print: Function) => void} */
function callEach(solution, calls, parse, print) {
  for (const line of calls.trim().split("\n")) print(`#returned#${written(solution(...parse(line)))}\n`);
}

if (require.main === module) {
  const calls = fs.readFileSync(0, "utf8");
  const solution = vm.compileFunction(source(true), PARAMETERS, { filename })(require, { exports: {} }, {});
  callEach(solution, calls, JSON.parse, (/** @type {string} */ text) => process.stdout.write(text));
}

module.exports = { PARAMETERS, callEach, filename, source };
