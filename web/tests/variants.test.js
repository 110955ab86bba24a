import assert from "node:assert/strict";

import { cli, cliJson, EASY, eventually, linkTo, PHONE, playerTests } from "./support.js";

const test = playerTests();

// Classic rules leave these givens several solutions, and the cages leave 1234/3412/2143/4321.
const GIVENS = "1....4..2....3..";
const RULES = "cage:5:r1c2r1c3+cage:3:r2c3r2c4+cage:7:r3c3r3c4+thermometer:r4c4r4c3";
const LINE = `${GIVENS} rules=${RULES}`;
const LINK = `#${new URLSearchParams({ v: 2, box: "2x2", rules: RULES, givens: GIVENS.replaceAll(".", "0") })}`;

const rulesOf = (player) => player.page.locator("#rules").textContent();

async function startVariant(player, names, box) {
  await player.open(linkTo(EASY));
  await player.click("New");
  await player.page.getByText("Rules: Classic").click();
  await player.click(...names);
  await player.page.getByRole("combobox", { name: "Grid" }).selectOption(box);
  await player.click("Start");
}

async function finishByHints(player) {
  const finished = player.page.getByRole("heading", { name: "Solved!" });
  while (!(await finished.isVisible())) {
    if (await player.button("Hint").isVisible()) await player.press("h");
    await player.button("Where?").waitFor();
    await player.press("h", "h", "h");
  }
}

for (const [names, box, title] of [
  [["Killer"], "2x3", "Easy killer 6×6"],
  [["X", "Jigsaw"], "1x5", "Easy X jigsaw 5×5"],
]) {
  test(`New makes an ${title}, which hints finish`, async (player) => {
    await startVariant(player, names, box);
    await player.page.getByRole("heading", { name: title }).waitFor();
    await player.click("Share");
    const line = await player.page.getByLabel("Text", { exact: true }).inputValue();
    await player.click("Close");
    await finishByHints(player);
    assert.equal(await player.line(), cliJson("solve", line)[0].solution);
  });
}

test("a pasted SudokuPad link plays at once, and says its rules", async (player) => {
  await player.open(linkTo(EASY));
  await player.paste(cli("convert", "--to", "sudokupad", LINE));
  await player.button("Hint").waitFor();
  await eventually(() => player.line(), GIVENS);
  assert.match(await rulesOf(player), /cage.*thermometer|thermometer.*cage/);
  assert.equal(await player.page.getByRole("grid").getAttribute("aria-describedby"), "rules");
  assert.equal(await player.cell(1, 3).getAttribute("aria-description"), "the cage of 5 at r1c2");
});

// An empty 4x4 with one line that is only drawn.
const DRAWN =
  "https://f-puzzles.com/?load=N4IgzglgXgpiBcAWANCA5gJwgEwQbT2AF9ljSTiBdZQiu86285qms9uy6kAGwgDs48QrwEww+PCABKARgDCskKmkAmeapBcilIkA";

test("a pasted link that cannot be played says why, until the next one", async (player) => {
  const notices = () => player.page.locator(".notices").innerText();
  await player.open(linkTo(EASY));
  await player.paste("https://sudokupad.app/abc123");
  await eventually(notices, /cannot be played.*only a key/);
  assert.equal(await player.line(), EASY);
  await player.click("New");
  await player.paste(DRAWN);
  await eventually(
    notices,
    /^This link cannot be played: more than one solution; its drawings.*not read.\s*$/,
  );
  await eventually(() => player.line(), ".".repeat(16));
  await player.paste(cli("convert", "--to", "sudokupad", LINE));
  await player.button("Hint").waitFor();
  assert.equal(await notices(), "");
});

test("choosing a variant moves nothing under the pointer", async (player) => {
  await player.open(linkTo(EASY));
  await player.click("New");
  await player.page.getByText("Rules: Classic").click();
  await player.button("Killer").hover();
  const before = await player.button("Killer").boundingBox();
  await player.click("Killer");
  assert.deepEqual(await player.button("Killer").boundingBox(), before);
});

test("clashes, candidates, combinations and Solve know the rules", async (player) => {
  await player.open(LINK);
  await player.turnOn("Automatic candidates");
  await player.holds(3, 3, "empty, candidates 3 4");
  await player.write(4, 4, "4");
  await player.holds(4, 4, "4, clashes");
  await player.cell(1, 2).click();
  await eventually(() => player.page.getByLabel("Combinations").innerText(), /^5 in 2 cells: 23\s*$/);
  await player.click("Solve");
  await player.shows(`Step 1 of ${cliJson("explain", LINE)[0].steps.length}`);
});

test("saves, links and prints carry the rules", async (player) => {
  await player.open(LINK);
  const stated = await rulesOf(player);
  await player.write(1, 2, "2");
  await player.page.reload();
  await player.holds(1, 2, "2");
  assert.equal(await rulesOf(player), stated);
  const link = await player.shareProgress();
  await player.page.emulateMedia({ media: "print" });
  assert.ok((await player.page.locator(".printout").innerText()).includes(stated));
  await player.page.evaluate(() => localStorage.clear());
  const friend = await (await player.newTab()).open(new URL(link).hash);
  await friend.holds(1, 2, "2");
  assert.equal(await rulesOf(friend), stated);
});

test("a link with a rule that nonet does not know names it", async (player) => {
  await player.open(LINK.replace("thermometer", "barometer"));
  await player.shows(/cannot be played.*barometer/);
});

test(
  "a killer's board, combinations and keypad fit a small phone",
  async (player) => {
    await player.open(LINK);
    const { y, height } = await player.button("Tidy").boundingBox();
    assert.ok(y + height <= 553);
  },
  { ...PHONE, viewport: { width: 375, height: 553 } },
);

async function startSetting(player) {
  await player.open(linkTo(EASY));
  await player.click("Enter");
  await player.page.getByRole("combobox", { name: "Grid" }).selectOption("2x2");
}

async function draw(player, clue, ...places) {
  await player.page.getByRole("combobox", { name: "Clue" }).selectOption(clue);
  await player.cell(...places[0]).hover();
  await player.page.mouse.down();
  for (const place of places.slice(1)) await player.cell(...place).hover();
  await player.page.mouse.up();
}

async function enteredLine(player) {
  return cli(
    "convert",
    "--to",
    "line",
    await player.page.getByLabel("Link", { exact: true }).inputValue(),
  ).trim();
}

test("a variant is set by mouse and keys, analysed, and played", async (player) => {
  await startSetting(player);
  await player.write(1, 1, ...GIVENS);
  await player.page.getByRole("switch", { name: "True candidates" }).check();
  await player.shows(`${cliJson("count", GIVENS)[0].count} solutions, with`);
  await player.holds(1, 2, "empty, candidates 2");
  await player.click("Variant rules");
  await draw(player, "Cage", [1, 2], [1, 3]);
  await player.press("5", "Enter");
  await player.write(2, 3, "Shift+ArrowRight", "3", "Enter");
  await player.write(3, 3, "Shift+ArrowRight", "7", "Enter");
  await draw(player, "Thermometer", [4, 4], [4, 3]);
  await player.click("Add");
  await player.shows("One solution");
  await player.shows(/Spare, each by itself: .*the cage of 7 at r3c3/);
  assert.equal(cli("solve", await enteredLine(player)), "1234341221434321\n");
  await player.click("Play it");
  await player.button("Hint").waitFor();
  assert.match(await rulesOf(player), /thermometer/);
});

test("regions, dots and outside clues are drawn, refused with a reason, removed and undone", async (player) => {
  await startSetting(player);
  await player.click("Variant rules");
  const cluesOn = (row, column) => player.cell(row, column).getAttribute("aria-description");
  await draw(player, "Jigsaw region", [1, 1], [1, 2], [1, 3]);
  await player.click("Add");
  await player.shows(/regions of 4 cells/);
  await draw(player, "Jigsaw region", [1, 1], [1, 2], [1, 3], [2, 3]);
  await player.click("Add");
  await draw(player, "White dot", [2, 3], [3, 3]);
  await player.click("Add");
  await draw(player, "Little killer", [1, 2], [2, 3]);
  await player.press("6", "Enter");
  await eventually(() => cluesOn(2, 3), /region 1, the white dot.*the little killer of 6 at r1c2/);
  await player.cell(3, 4).click();
  await player.click("Remove the little killer of 6 at r1c2");
  await eventually(() => cluesOn(3, 4), null);
  await player.press("u");
  await eventually(() => cluesOn(3, 4), /little killer/);
  await player.page.reload();
  await player.click("Enter");
  await eventually(() => cluesOn(3, 4), /little killer/);
});
