// Feeds stdin to solution(m, n, board) in the file named by the first argument.
"use strict";

const fs = require("fs");
const vm = require("vm");

const filename = process.argv[2];
const [rows, cols, ...board] = fs.readFileSync(0, "utf8").trim().split(/\s+/);
const source = `${fs.readFileSync(filename, "utf8")}\nreturn solution;`;
const load = vm.compileFunction(source, ["require", "module", "exports"], { filename });
const solution = load(require, { exports: {} }, {});
const answer = solution(Number(rows), Number(cols), board);
console.log("RETURN_MARK".concat(answer));
