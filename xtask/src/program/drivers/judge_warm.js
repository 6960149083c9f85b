// Serves warm runs, each in a new context. A program gets little more than stdin and stdout.
// One that reaches for more fails here, and so is run fresh from then on.
"use strict";

const fs = require("fs");
const path = require("path");
const readline = require("readline");
const util = require("util");
const vm = require("vm");

const { PARAMETERS, callEach, filename, source } = require("./judge_driver.js");
const { isStdin } = require("./judge_stdin.js");

const [kind, folder] = process.argv.slice(2);
const isFunction = kind === "function";
const script = new vm.Script(`(function (${PARAMETERS}) {${source(isFunction)}\n})`, { filename });
const EXIT = Symbol("exit");

/** @type {(members: Record<string | symbol, unknown>) => any} */
const only = (members) =>
  new Proxy(members, {
    get(_, name) {
      if (name in members) return members[name];
      throw new Error(`a warm run has no ${String(name)}`);
    },
    set: () => false,
  });

/** @type {(args: string[], out: number, err: number) => number} */
function play(args, out, err) {
  let status = 0;
  let unread = fs.readFileSync(path.join(folder, "in"));
  /** @type {(file: unknown, options?: any) => any} */
  const readFileSync = (file, options) => {
    if (!isStdin(file)) throw new Error("a warm run has no files");
    const [bytes, encoding] = [unread, options?.encoding ?? options];
    unread = Buffer.alloc(0);
    return encoding ? bytes.toString(encoding) : bytes;
  };
  /** @type {(text: string) => boolean} */
  const write = (text) => fs.writeSync(out, text) >= 0;
  /** @type {(file: number) => (...values: unknown[]) => void} */
  const logTo = (file) => (...values) => void fs.writeSync(file, `${util.format(...values)}\n`);
  const exit = (code = 0) => {
    status = code;
    throw EXIT;
  };
  const context = vm.createContext({
    console: only({ log: logTo(out), error: logTo(err) }),
    process: only({ argv: ["node", filename, ...args], platform: process.platform, stdout: only({ write }), exit }),
  });
  const ownModule = { exports: {} };
  const ownRequire = Object.assign(() => only({ readFileSync }), { main: isFunction ? null : ownModule });
  try {
    const calls = isFunction ? readFileSync(0, "utf8") : "";
    const solution = script.runInContext(context)(ownRequire, ownModule, ownModule.exports);
    if (isFunction) callEach(solution, calls, vm.runInContext("JSON.parse", context), write);
  } catch (thrown) {
    if (thrown === EXIT) return status;
    logTo(err)(thrown);
    return 1;
  }
  return 0;
}

/** @type {(status: number) => void} */
const reply = (status) => void fs.writeSync(1, `#reply#${status} 0\n`);

reply(0);
readline.createInterface({ input: process.stdin }).on("line", (request) => {
  const [out, err] = ["out", "err"].map((name) => fs.openSync(path.join(folder, name), "a"));
  const status = play(request ? request.split("\t") : [], out, err);
  [out, err].forEach((file) => fs.closeSync(file));
  reply(status);
});
