// Serves warm runs, each in a new context. A program gets stdin, stdout and little more.
// One that so much as looks at anything else is run again, and from then on, in a fresh process.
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
/** What Node.js adds to the language's own globals. */
const builtIn = vm.runInNewContext("Object.getOwnPropertyNames(globalThis)");
const NODES_OWN = Object.getOwnPropertyNames(globalThis).filter((name) => !builtIn.includes(name));
NODES_OWN.push("__dirname", "__filename");
/** Thrown to end a run. It is no object, so it leads to nothing of ours. */
const STOP = Symbol("stop");

let needsFresh = false;

/** @returns {never} */
function giveUp() {
  needsFresh = true;
  throw STOP;
}

/**
 * A stand-in that can be read for `members` and, given `call`, be called. Whatever else is done
 * to it gives up, even if the program catches that.
 * @type {(members: Record<string | symbol, unknown>, call?: (...args: any[]) => unknown) => any}
 */
function only(members, call) {
  const traps = Object.fromEntries(Object.getOwnPropertyNames(Reflect).map((trap) => [trap, giveUp]));
  return new Proxy(call ? () => {} : {}, {
    ...traps,
    get: (_, name) => (Object.hasOwn(members, name) ? members[name] : giveUp()),
    apply(_target, _this, args) {
      try {
        return call(...args);
      } catch (thrown) {
        if (thrown === STOP) throw thrown;
        return giveUp();
      }
    },
  });
}

/** @type {(call: (...args: any[]) => unknown) => any} */
const callable = (call) => only({}, call);

/** @type {(args: string[], out: number, err: number) => number} */
function play(args, out, err) {
  /** @type {?number} */
  let status = null;
  let unread = fs.readFileSync(path.join(folder, "in"), "utf8");
  /** @type {(encoding: unknown) => void} */
  const needUtf8 = (encoding) => void (/^utf-?8$/i.test(String(encoding)) || giveUp());
  /** @type {(file: unknown, options?: any) => any} */
  const readFileSync = (file, options) => {
    if (!isStdin(file)) giveUp();
    const text = unread;
    unread = "";
    if (options !== undefined) return needUtf8(options?.encoding ?? options), text;
    const toString = callable((encoding = "utf8") => (needUtf8(encoding), text));
    return only({ toString, [Symbol.toPrimitive]: callable(() => text) });
  };
  /** @type {(file: number, text: string) => boolean} */
  const print = (file, text) => status !== null || fs.writeSync(file, text) >= 0;
  /** @type {(text: unknown, ...more: unknown[]) => boolean} */
  const write = (text, ...more) => (typeof text === "string" && more.length === 0 ? print(out, text) : giveUp());
  /** @type {(file: number) => any} Objects of another context are not shown quite as our own are. */
  const logTo = (file) =>
    callable((...values) => {
      if (file === out && values.some((value) => Object(value) === value)) giveUp();
      print(file, `${util.format(...values)}\n`);
    });
  const exit = callable((code = 0) => {
    if (!Number.isInteger(code)) giveUp();
    status ??= code;
    throw STOP;
  });

  const context = vm.createContext(Object.create(null));
  const ownParse = vm.runInContext("JSON.parse", context);
  const argv = ownParse(JSON.stringify([process.argv[0], filename, ...args]));
  for (const name of NODES_OWN) Object.defineProperty(context, name, { get: giveUp, set: giveUp, configurable: true });
  const provided = {
    console: only({ log: logTo(out), error: logTo(err) }),
    process: only({ argv, platform: process.platform, stdout: only({ write: callable(write) }), exit }),
  };
  for (const [name, value] of Object.entries(provided)) Object.defineProperty(context, name, { get: () => value, set: giveUp });
  const ownFs = only({ readFileSync: callable(readFileSync) });
  const ownExports = ownParse("{}");
  const ownModule = only({ exports: ownExports });
  const ownRequire = only({ main: isFunction ? null : ownModule }, (name) => (/^(node:)?fs$/.test(name) ? ownFs : giveUp()));
  try {
    const calls = isFunction ? readFileSync(0, "utf8") : "";
    const solution = script.runInContext(context).call(ownExports, ownRequire, ownModule, ownExports);
    if (isFunction) callEach(solution, calls, ownParse, write);
  } catch (thrown) {
    if (thrown !== STOP) {
      print(err, `${util.format(thrown)}\n`);
      status ??= 1;
    }
  }
  return status ?? 0;
}

/** @type {(text: string) => void} */
const reply = (text) => void fs.writeSync(1, `#reply#${text}\n`);

reply("0");
readline.createInterface({ input: process.stdin }).on("line", (request) => {
  const [out, err] = ["out", "err"].map((name) => fs.openSync(path.join(folder, name), "a"));
  const status = play(request.split("\t").slice(2), out, err);
  [out, err].forEach((file) => fs.closeSync(file));
  reply(needsFresh ? "fresh" : String(status));
});
