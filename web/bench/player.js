// Times the player for `./dev bench player`. Prints one JSON row a line.
import { cli, launch, Player, servePlayer } from "../tests/support.js";

const report = (work, milliseconds, target = "") =>
  console.log(JSON.stringify([work, milliseconds / 1000, target]));

function reportSpread(work, times, target) {
  times.sort((a, b) => a - b);
  report(`${work}, median of ${times.length}`, times[times.length >> 1], target);
  report(`${work}, slowest`, times.at(-1), target);
}

/** In the page: from pressing a button to the first frame in which `selector` matches or no longer does. */
async function timeClick([label, selector, present]) {
  const start = performance.now();
  [...document.querySelectorAll("button")].find((button) => button.textContent === label).click();
  do await new Promise(requestAnimationFrame);
  while ((document.querySelector(selector) !== null) !== present);
  return performance.now() - start;
}

async function timeOpening(browser, address) {
  const times = [];
  while (times.length < 5) {
    const page = await browser.newPage();
    await page.goto(address, { waitUntil: "commit" });
    const shown = await page.waitForFunction(
      () => document.querySelector("[role=grid]") && performance.now(),
    );
    times.push(await shown.jsonValue());
    await page.close();
  }
  reportSpread("First visit, until playable", times, "500 ms");
}

async function timeNewGames(player, box, level, target, variant = "Classic") {
  const times = [];
  while (times.length < 7) {
    await player.click("New");
    await player.page.getByText("Rules:").click();
    await player.click("Classic", variant);
    await player.page.getByRole("combobox", { name: "Grid" }).selectOption(box);
    await player.page.getByRole("button", { name: level }).click();
    times.push(await player.page.evaluate(timeClick, ["Start", "dialog", false]));
  }
  reportSpread(`New game, ${box} ${level} ${variant}`, times, target);
}

async function timeHints(player, level, variant) {
  const order = ["--level", level, "--seed", 1, ...(variant ? ["--variant", variant] : [])];
  await player.paste(cli("generate", ...order));
  await player.click("Play it");
  await player.button("Hint").waitFor();
  const times = [];
  while (!(await player.page.locator(".finish").count())) {
    if (!(await player.page.locator(".hint").count()))
      times.push(await player.page.evaluate(timeClick, ["Hint", ".hint", true]));
    await player.press("h", "h", "h");
  }
  reportSpread(`Hint, through a whole ${level} ${variant ?? "game"}`, times, "100 ms");
}

async function timeKeys(player) {
  await player.press("l");
  const times = await player.page.evaluate(async () => {
    const spans = [];
    for (const key of Array(10).fill(["ArrowRight", "1"]).flat()) {
      const start = performance.now();
      dispatchEvent(new KeyboardEvent("keydown", { key }));
      await new Promise(requestAnimationFrame);
      spans.push(performance.now() - start);
    }
    return spans;
  });
  reportSpread("A key, on a 16x16 full of candidates", times);
}

const [browser, server] = await Promise.all([launch(), servePlayer()]);
try {
  await timeOpening(browser, server.address);
  const player = await new Player(await browser.newPage(), server.address).open();
  for (const level of ["Easy", "Hard", "Extreme"]) await timeNewGames(player, "3x3", level, "100 ms");
  for (const level of ["Easy", "Hard", "Extreme"]) await timeNewGames(player, "4x4", level, "2 s");
  await timeKeys(player);
  for (const variant of ["Killer", "Jigsaw", "Thermo"])
    await timeNewGames(player, "3x3", "Hard", "", variant);
  await timeHints(player, "extreme");
  await timeHints(player, "hard", "killer");
} finally {
  await Promise.all([browser.close(), server.stop()]);
}
