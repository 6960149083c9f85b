// The replay page in a real browser: `node --test` with puppeteer-core on NODE_PATH.
// XTASK names the built tool, and BROWSER_PATH a Chromium or a Firefox.
"use strict";

const assert = require("node:assert/strict");
const { execFileSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");
const { after, before, test } = require("node:test");
const { fileURLToPath, pathToFileURL } = require("node:url");
const puppeteer = require("puppeteer-core");

const isFirefox = /firefox/.test(process.env.BROWSER_PATH);
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), "replay"));
const [DESKTOP, PHONE, SMALL_PHONE, ON_ITS_SIDE] = [[1280, 800], [375, 553], [360, 640], [844, 340]];
let browser;
let pages = 0;

before(async () => {
  const quiet = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  const args = isFirefox ? [] : [...quiet, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])];
  browser = await puppeteer.launch({ browser: isFirefox ? "firefox" : "chrome", executablePath: process.env.BROWSER_PATH, args });
});
after(async () => {
  await browser?.close();
  fs.rmSync(scratch, { recursive: true });
});

function write(name, text) {
  fs.writeFileSync(path.join(scratch, name), text);
  return path.join(scratch, name);
}

/** Opens the page for `show ARGS`, and notes each text that is drawn on a board. */
async function open(t, args, [width, height] = DESKTOP, language = "en") {
  const file = path.join(scratch, `${++pages}.html`);
  execFileSync(process.env.XTASK, ["show", ...args, "--html", file], { env: { ...process.env, GRID_JUDGE_LANG: language } });
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error));
  t.after(async () => {
    await page.close();
    assert.deepEqual(errors, []);
  });
  await page.setViewport({ width, height });
  await page.goto(pathToFileURL(file).href);
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = [];
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y, most) {
      window.drawn.push({ text, x, y, width: this.measureText(text).width, size: Number(/([\d.]+)px/.exec(this.font)[1]) });
      fillText.call(this, text, x, y, most);
    };
  });
  return page;
}

const text = (page, selector) => page.$eval(selector, (element) => element.textContent);
const step = (page) => page.$eval("#step", (input) => Number(input.value));
const picture = (page) => page.$eval(".board", (canvas) => canvas.toDataURL());
const box = (page, selector) => page.$eval(selector, (element) => element.getBoundingClientRect().toJSON());
const redrawn = (page) =>
  page.evaluate(() => {
    window.drawn = [];
    document.querySelector(".pane").click();
    return window.drawn;
  });

/** Every letter twice, scattered over the largest board. */
function largeSichuan() {
  const rows = Array.from({ length: 100 }, () => Array(100).fill("."));
  for (let tile = 0; tile < 52; tile++) rows[(tile * 37) % 100][(tile * tile * 7 + tile) % 100] = String.fromCharCode(65 + (tile % 26));
  return write("large.in", `100 100\n${rows.map((row) => row.join("")).join("\n")}`);
}

test("keys and buttons step, and names that look like markup stay text", async (t) => {
  const name = '<!--<script><img src=x onerror=alert(1)>"뱀".in';
  const page = await open(t, ["puyo", write(name, `${"......\n".repeat(11)}RRRR..\n`)]);
  assert.equal(await text(page, "#input-name"), name);
  const start = await picture(page);
  await page.keyboard.press("ArrowRight");
  assert.equal(await text(page, "#spoken"), "Step 1: chain 1 pops a red group of 4. ");
  assert.notEqual(await picture(page), start);
  await page.keyboard.press("End");
  assert.equal(await text(page, ".answer"), "answer: 1");
  await page.click("#first");
  assert.equal(await picture(page), start);

  await page.focus("#forward");
  await page.keyboard.press("Enter");
  assert.deepEqual([await step(page), await text(page, "#play")], [1, "Play"]);
});

test("Space plays, even after a click on a button", async (t) => {
  const page = await open(t, ["snake", "longest-game"]);
  await page.click("#forward");
  await page.keyboard.press(" ");
  assert.equal(await text(page, "#play"), "Pause");
});

test("a reloaded page does not keep the step of another replay", async (t) => {
  const page = await open(t, ["snake", "sample-1"]);
  await page.keyboard.press("End");
  execFileSync(process.env.XTASK, ["show", "snake", "sample-2", "--html", fileURLToPath(page.url())]);
  await page.reload();
  assert.deepEqual([await text(page, "#input-name"), await step(page)], ["sample-2.in", 0]);
});

test("the input can be copied, and the address and a typed number hold the step", async (t) => {
  const page = await open(t, ["snake", "longest-game"]);
  assert.match(await text(page, "#input"), /^100\n[^]*\n9900 D\n$/);
  await page.click("#copy");
  await page.waitForFunction(() => document.getElementById("copy").textContent === "Copied");

  await page.$eval("#step", (input) => (input.focus(), input.select()));
  await page.keyboard.type("7717\n");
  assert.equal(await page.evaluate(() => location.hash), "#step=7717");
  await page.keyboard.press("ArrowRight");
  assert.equal(await step(page), 7718);
  await page.keyboard.press("ArrowLeft");
  await page.reload();
  assert.equal(await step(page), 7717);
  assert.match(await text(page, ".caption"), /next turn: right after second 7722/);
});

test("a change of speed skips no steps", async (t) => {
  const page = await open(t, ["snake", "sample-2"]);
  const steps = await page.evaluate(async () => {
    let now = 0;
    performance.now = () => now;
    const speed = document.getElementById("speed");
    const choose = (value) => Object.assign(speed, { value }).dispatchEvent(new Event("change"));
    const stepAt = async (time) => {
      now = time;
      for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
      return document.getElementById("step").value;
    };
    choose("0.5");
    document.getElementById("play").click();
    const waiting = await stepAt(1800);
    choose("8");
    return [waiting, await stepAt(1801), await stepAt(2050)];
  });
  assert.deepEqual(steps, ["0", "0", "2"]);
});

test("a large board can be read at the start, then panned and zoomed", async (t) => {
  const page = await open(t, ["sichuan", largeSichuan()]);
  const letters = (await redrawn(page)).filter(({ text, size }) => /^[A-Z]$/.test(text) && size >= 9);
  assert.ok(letters.length >= 50, `${letters.length} letters`);

  const { x, y, width, height } = await box(page, ".board");
  const [middleX, middleY] = [x + width / 2, y + height / 2];
  await page.mouse.move(middleX, middleY);
  const moves = {
    wheel: () => page.mouse.wheel({ deltaY: -500 }),
    drag: async () => (await page.mouse.down(), await page.mouse.move(middleX + 90, middleY), page.mouse.up()),
    pan: () => page.keyboard.press("s"),
    zoom: () => page.keyboard.press("i"),
    capsLock: () => page.keyboard.press("Z"),
    korean: () => page.evaluate(() => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ㅋ", code: "KeyZ", bubbles: true }))),
  };
  for (const [name, move] of Object.entries(moves)) {
    const old = await picture(page);
    await move();
    await page.waitForFunction((old) => document.querySelector(".board").toDataURL() !== old, { timeout: 10000 }, old).catch(() => assert.fail(name));
  }
  assert.ok((await box(page, ".map")).bottom <= y, "the map lies over the board");
});

test("two fingers zoom", async (t) => {
  const page = await open(t, ["sichuan", largeSichuan()], PHONE);
  assert.equal(await text(page, "#view"), "Close-up");
  const [still, moving] = [await page.touchscreen.touchStart(150, 200), await page.touchscreen.touchStart(190, 200)];
  await moving.move(300, 200);
  await page.waitForFunction(() => document.getElementById("view").textContent === "Whole");
  await Promise.all([still.end(), moving.end()]);
});

test("column labels never touch", async (t) => {
  const page = await open(t, ["snake", "longest-game"]);
  await page.keyboard.press("End");
  const labels = (await redrawn(page)).filter(({ text }) => /^\d+$/.test(text));
  const top = labels.filter(({ y }) => y === labels[0].y);
  assert.ok(top.some(({ text }) => text === "100"));
  top.slice(1).forEach((label, index) => assert.ok(label.x - top[index].x > (label.width + top[index].width) / 2 + 3));
});

test("small cells show what has fallen", async (t) => {
  const page = await open(t, ["puyo", "sample-1"], PHONE);
  const inked = () =>
    page.$eval(".board", (canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.filter((red, at) => at % 4 === 0 && red < 70 && data[at + 3] === 255).length;
    });
  for (let press = 0; press < 2; press++) await page.keyboard.press("ArrowRight");
  const before = await inked();
  await page.keyboard.press("ArrowRight");
  assert.match(await text(page, ".caption"), /fell/);
  assert.ok((await inked()) > before + 100, "the same puyos, but with rings");
});

for (const size of [DESKTOP, PHONE, SMALL_PHONE, ON_ITS_SIDE]) {
  test(`the board, the buttons and a long answer fit ${size.join("x")}`, async (t) => {
    const page = await open(t, ["sichuan", "alphabet-backwards"], size);
    await page.keyboard.press("End");
    assert.equal((await text(page, ".answer")).length, "answer: ".length + 26);
    for (const selector of [".board", "#play", "#last", "#closer", ".answer"]) {
      const { left, top, right, bottom } = await box(page, selector);
      assert.ok(left >= 0 && top >= 0 && right <= size[0] && bottom <= size[1], selector);
    }
    assert.ok((await box(page, ".board")).height >= 200);
    assert.ok(await page.$eval(".story", (story) => story.scrollHeight <= story.clientHeight + 1 && story.scrollWidth <= story.clientWidth));
  });
}

test("a program opens beside the reference where it departs, with a legend of pictures", async (t) => {
  const source = write("mine.rs", 'fn main() { eprintln!("#step\\n..B\\nABA\\n#step\\n..B\\n.B.") }');
  const page = await open(t, ["sichuan", "one-pass-is-not-enough", "--program", source]);
  assert.equal(await step(page), 1);
  assert.match(await text(page, "#summary"), /never shows the board of your step 1/);
  assert.doesNotMatch(await text(page, "#legend"), /[[(!|]/);
  assert.ok((await page.$$("#legend canvas")).length >= 3);

  const marked = await picture(page);
  await page.keyboard.press("t");
  await page.keyboard.press("End");
  assert.notEqual(await picture(page), marked, "other cells differ now");
  assert.equal(await page.evaluate(() => location.hash), "#step=1&reference=3");
});

/** The tests' own puyo, with `print` after each fall. */
function puyo(print, ...[right = "", wrong = ""]) {
  const source = fs.readFileSync(path.join(__dirname, "../commands/programs/puyo.py"), "utf8");
  return write("mine.py", `import sys\n${source.replace("print(chains)", `    ${print}\nprint(chains)`).replace(right, wrong)}`);
}
const KOREAN_PRINT = 'print(f"#step {chains}연쇄 결과", *map("".join, field), sep="\\n", file=sys.stderr)';
const LEAVES_ONE = ["in group:", "in group[chains == 1:]:"];

test("after the first difference the sides say that they are not paired, and one key steps both", async (t) => {
  const page = await open(t, ["puyo", "eighteen-chains", "--program", puyo(KOREAN_PRINT, ...LEAVES_ONE)]);
  const isPaired = () => page.$eval(".pane:last-child .unpaired", (tag) => tag.hidden);
  const address = () => page.evaluate(() => location.hash);
  assert.equal(await text(page, ".caption"), "2연쇄 결과");
  assert.match(await text(page, ".pane:last-child .caption"), /fell/);
  assert.ok(await isPaired());
  await page.keyboard.press("ArrowLeft");
  assert.equal(await address(), "#step=0&reference=3");
  await page.keyboard.press(".");
  assert.equal(await address(), "#step=1&reference=4");
  assert.ok(!(await isPaired()));
});

test("a Korean page has no English word", async (t) => {
  const page = await open(t, ["puyo", "eighteen-chains", "--program", puyo(KOREAN_PRINT, ...LEAVES_ONE)], DESKTOP, "ko");
  assert.equal(await page.evaluate(() => document.documentElement.lang), "ko");
  for (const selector of ["#summary .bad", "#legend", "#play", "#view", "#copy", ".pane:last-child .caption"]) {
    assert.match(await text(page, selector), /^[^a-z]*[가-힣][^a-z]*$/, selector);
  }
});

test("good news is not in the colour of bad", async (t) => {
  const colour = async (args, tone) => (await open(t, ["puyo", "eighteen-chains", "--program", puyo(...args)])).$eval(`#summary .${tone}`, (line) => getComputedStyle(line).color);
  assert.notEqual(await colour([KOREAN_PRINT], "good"), await colour([KOREAN_PRINT, ...LEAVES_ONE], "bad"));
});

test("a watched program shows its source with the step's line marked", async (t) => {
  const page = await open(t, ["puyo", "--program", puyo("pass"), "--watch", "seen"]);
  await page.keyboard.press("ArrowRight");
  assert.equal((await text(page, "#source [aria-current]")).trim(), "seen[r][c] = True");
  assert.match(await text(page, ".caption"), /^seen, line 12: seen\[r\]\[c\] = True {2}\(r=8, c=1/);
});

test("variables that are no board are a table beside the source", async (t) => {
  const page = await open(t, ["puyo", "--program", puyo("pass"), "--watch", "chains"], PHONE);
  await page.keyboard.press("End");
  assert.match(await text(page, "table [aria-current]"), /3$/);
  assert.equal((await text(page, "#source [aria-current]")).trim(), "chains += 1");
});

test("a symbol has one colour on both sides, and each value its own", async (t) => {
  const print = 'print("#step\\n" + " ".join(map(str, range(-1, 30))) + " R", file=sys.stderr)';
  const page = await open(t, ["puyo", "--program", puyo(print)]);
  const { tracks } = JSON.parse(await text(page, "#replay"));
  const [own, reference] = tracks.map(({ sprites }) => new Map(sprites.filter(({ shape }) => shape !== "empty").map(({ glyph, colour }) => [glyph, String(colour)])));
  assert.equal(own.get("R"), reference.get("R"));
  assert.deepEqual([own.size, new Set(own.values()).size], [31, 31]);
});

test("a wide table follows the action, and another board never takes its place", async (t) => {
  const source = "a, b = ([[0] * 600 for _ in range(3)] for _ in 'ab')\nb[0][0] = 8\nfor c in range(600):\n    a[1][c] = b[2][c] = 7\na[2][599] = 9\n";
  const page = await open(t, ["puyo", "--program", write("mine.py", source), "--watch", "a,b"], PHONE);
  await page.keyboard.press("End");
  const drawn = (await redrawn(page)).filter(({ size }) => size > 11).map((each) => each.text);
  assert.ok(drawn.includes("9") && drawn.includes("7") && !drawn.includes("8"), String(drawn));
});

test("a lone flat array gets the page's width", async (t) => {
  const page = await open(t, [scratch, write("1.in", ""), "--program", write("mine.py", "dp = [0] * 600\nfor j in range(600):\n    dp[j] = j\n")]);
  assert.ok((await box(page, ".board")).width > DESKTOP[0] - 50);
});

test("a crash's message and its line are in view on a small phone", async (t) => {
  const source = write("mine.py", "a = [[0] * 6 for _ in range(12)]\nfor r in range(13):\n    a[r][0] = r\n");
  const page = await open(t, ["puyo", "--program", source], [360, 640]);
  assert.equal(await text(page, "#line"), "3  a[r][0] = r");
  assert.ok((await box(page, "#line")).bottom <= 640);
  assert.match(await text(page, "#summary .bad"), /IndexError[^]*r=12/);
  assert.ok((await box(page, "#summary .bad")).bottom <= (await box(page, "#summary")).bottom + 1);
});

test("on a small phone my board can be read beside a crash or an edit", async (t) => {
  const edited = "                    field[y][x] = '.'";
  const fixed = write("fixed.py", fs.readFileSync(puyo("pass"), "utf8"));
  for (const [wrong, ...flags] of [["field[y][x + 9] = '.'"], [`field[y][x] = '.' if y < 11 else field[y][x].lower() + ""  # ${"long ".repeat(20)}`, "--fixed", fixed]]) {
    const page = await open(t, ["puyo", "--program", puyo("pass", edited.trim(), wrong), ...flags], SMALL_PHONE);
    const { x, width } = await box(page, ".board");
    assert.ok(x + width <= 360 && (await page.evaluate(() => document.documentElement.scrollWidth)) <= 360);
    const cells = (await redrawn(page)).filter(({ text }) => /^[01RGY]$/.test(text));
    assert.ok(cells.length > 0 && cells.every(({ size }) => size >= 10), JSON.stringify(cells[0]));
    if (flags.length === 0) continue;
    assert.equal(await text(page, "#summary ins"), `+ ${edited}`);
    const colours = await page.$$eval("#summary :is(del, ins)", (lines) => lines.map((line) => getComputedStyle(line).backgroundColor));
    assert.equal(new Set(colours).size, 2);
  }
});

test("a crash after a flood of text is in view on a phone, and End scrolls a focused box", async (t) => {
  const page = await open(t, ["puyo", "--program", write("mine.py", "print(*map('looking at {}'.format, range(300)),\n      sep='\\n')\nprint([][0])")], PHONE);
  assert.match(await text(page, "#summary .bad"), /mine\.py:3[^]*IndexError/);
  for (const selector of ["#summary", ".note", ".answer"]) {
    assert.ok(await page.$eval(selector, (part) => part.scrollWidth <= part.clientWidth), selector);
  }
  assert.ok((await box(page, "#summary")).bottom <= PHONE[1]);
  await page.keyboard.press("Home");
  await page.$eval(".note", (note) => (note.focus(), (note.scrollTop = 0)));
  await page.keyboard.press("End");
  await page.waitForFunction(() => document.querySelector(".note").scrollTop > 100);
  assert.equal(await step(page), 0);
});

test("the page follows a dark theme", { skip: isFirefox && "Firefox cannot be told to prefer one" }, async (t) => {
  const page = await open(t, ["puyo"]);
  await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
  assert.equal(await page.evaluate(() => getComputedStyle(document.body).backgroundColor), "rgb(18, 21, 27)");
});
