import assert from "node:assert/strict";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";
import { test as plainTest } from "node:test";
import { gzipSync } from "node:zlib";

import { cli, cliJson, EASY, eventually, linkTo, playerTests, servePlayer } from "./support.js";

const test = playerTests();

// A save and a link in the first format. Every release must open them as they are.
const VERSION_1 = JSON.parse(readFileSync(new URL("version-1.json", import.meta.url), "utf8"));

// The storage of 0.1.0, with a 6x6 that it spoilt by a centre mark 7.
const RELEASED = JSON.parse(readFileSync(new URL("released-storage.json", import.meta.url), "utf8"));

async function openWithStorage(player, items) {
  await player.page.goto(`${player.address}icon.svg`);
  await player.page.evaluate((all) => Object.assign(localStorage, all) && null, items);
  await player.open();
}

const storageOf = (player) => player.page.evaluate(() => ({ ...localStorage }));

test("a game survives a reload and a closed tab, with its history", async (player) => {
  await player.open(linkTo(EASY));
  await player.write(1, 3, "4");
  await player.page.reload();
  await player.holds(1, 3, "4");
  const next = await player.newTab();
  await player.page.close({ runBeforeUnload: false });
  await next.open(linkTo(EASY));
  await next.holds(1, 3, "4");
  await next.click("Undo");
  await next.holds(1, 3, "empty");
});

test("two tabs share a game, or each keep their own", async (player) => {
  await player.open(linkTo(EASY));
  const second = await (await player.newTab()).open();
  await player.write(1, 3, "4");
  await second.holds(1, 3, "4");
  await second.write(1, 4, "6");
  await player.holds(1, 4, "6");
  await second.click("New", "Start");
  await second.page.getByRole("heading", { name: "Easy 9×9" }).waitFor();
  await player.page.reload();
  await player.holds(1, 3, "4");
  await second.click("Your games");
  await second.page.getByRole("button", { name: /^Shared puzzle/ }).click();
  await second.holds(1, 4, "6");
});

test("a version 1 save opens", async (player) => {
  await openWithStorage(player, VERSION_1.storage);
  await player.shows("Kept since 0.1.0");
  await player.holds(1, 2, "2");
  await player.holds(1, 3, "empty, centre 3, corner 3, green");
  await player.shows(/^1:0\d:\d\d$/);
  assert.equal(await player.page.locator("html").getAttribute("data-theme"), "dark");
  await player.click("Redo");
  await player.holds(4, 1, "4");
  await player.click("Undo", "Undo");
  await player.holds(1, 2, "empty");
});

async function openGame(player, title) {
  await player.click("Your games");
  await player.page.getByRole("button", { name: new RegExp(`^${title}`) }).click();
}

async function titlesOfGames(player) {
  await player.click("Your games");
  const titles = await player.page.locator(".games b").allTextContents();
  await player.click("Close");
  return titles.sort();
}

test("the games of 0.1.0 open whole, and the one that it spoilt less its impossible mark", async (player) => {
  await openWithStorage(player, RELEASED);
  await player.shows("Small");
  await player.holds(1, 1, "2");
  await player.holds(1, 2, "empty");
  await openGame(player, "Monday");
  await player.holds(1, 4, "empty, corner 2 6");
  await player.holds(1, 6, "empty, centre 4 8");
  await player.holds(1, 7, "empty, yellow");
  await player.click("Redo");
  await player.holds(1, 8, "1");
  await player.press(..."uuuuuuu");
  await eventually(() => player.line(), EASY);
  assert.equal(await player.page.locator(".notices p").count(), 0);
});

test("a game that 0.1.0 set aside as damaged comes back, with its time", async (player) => {
  const spoilt = Object.values(RELEASED).find((text) => text.includes("Small"));
  await openWithStorage(player, { "nonet.damaged.7.1798905436253": spoilt, "nonet.clock.7": "3600" });
  await player.holds(1, 1, "2");
  await player.shows(/^1:0\d:\d\d$/);
  assert.deepEqual(Object.keys(await storageOf(player)).sort(), ["nonet.clock.7", "nonet.game.7"]);
});

test("a key that the grid lacks is ignored in every mode", async (player) => {
  await player.open(linkTo("..63...15...1...3..5...2...41...16..", "2x3"));
  await player.click("Colour");
  await player.write(1, 2, "Alt+Digit7", "Shift+Digit8", "7");
  await player.page.reload();
  await player.holds(1, 2, "empty, violet");
});

test("a double click on the bin deletes nothing, and an untouched game stays listed", async (player) => {
  await openWithStorage(player, RELEASED);
  await player.click("New", "Start");
  await player.page.getByRole("heading", { name: "Easy 9×9" }).waitFor();
  await openGame(player, "Monday");
  await player.click("Your games");
  await player.button("Delete Small").dblclick();
  await player.click("Close");
  assert.deepEqual(await titlesOfGames(player), ["Easy 9×9", "Monday", "Small"]);
  await player.click("Your games", "Delete Small", "Delete for good", "Close");
  assert.deepEqual(await titlesOfGames(player), ["Easy 9×9", "Monday"]);
});

test("the first move asks for storage that lasts", async (player) => {
  await player.page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked;
  });
  await player.open(linkTo(EASY));
  await player.write(1, 3, "4", "Delete");
  assert.equal(await player.page.evaluate(() => window.asked), 1);
});

test("all games go into one file, and come back without overwriting any", async (player) => {
  await openWithStorage(player, RELEASED);
  await player.click("Your games");
  const [download] = await Promise.all([player.page.waitForEvent("download"), player.click("Export all")]);
  const file = readFileSync(await download.path());
  await player.click("Delete Monday", "Delete for good", "Close");
  await player.write(1, 2, "4");
  await player.click("Your games");
  await player.openFile("games.json", Buffer.from(EASY));
  await player.shows("This is no file of exported games.");
  await player.openFile("games.json", file);
  await player.shows("Added: 2 games.");
  await player.shows(/Easy 9×9 · 1% · 0:05/);
  await player.openFile("games.json", file);
  await player.shows("Already here: 2 games.");
  await player.click("Close");
  await player.holds(1, 2, "4");
  assert.deepEqual(await titlesOfGames(player), ["Monday", "Small", "Small"]);
});

test("a link with progress gives the same board, which restarts to the bare clues", async (player) => {
  await player.open(linkTo(EASY));
  const bare = await player.board();
  await player.write(1, 3, "1", "ArrowRight", "Shift+Digit2", "Alt+Digit6");
  await player.click("Colour", "Green");
  const board = await player.board();
  const link = await player.shareProgress();
  await player.page.evaluate(() => localStorage.clear());
  const friend = await (await player.newTab()).open(new URL(link).hash);
  assert.deepEqual(await friend.board(), board);
  await friend.click("Restart");
  await eventually(() => friend.board(), bare);
});

test("a version 1 link opens", async (player) => {
  await player.open(VERSION_1.link);
  await player.shows("Kept since 0.1.0");
  await eventually(() => player.line(), "12.4.4..2..3.3.1");
  await player.holds(2, 3, "empty, centre 1");
});

test("damaged and newer saves are kept, with a message", async (player) => {
  const good = VERSION_1.storage["nonet.game.1"];
  const damaged = [
    good.slice(0, 90),
    good.replace('"2x2"', '"3x3"'),
    good.replace('"squares":[[1', '"squares":[[0'),
    "null",
  ];
  const newer = good.replace('"version":1', '"version":3');
  const items = Object.fromEntries(damaged.map((text, id) => [`nonet.game.${id}`, text]));
  await openWithStorage(player, { ...items, "nonet.game.9": newer, "nonet.options": "[" });
  await player.shows("A saved game was damaged");
  await player.shows("saved by a newer nonet");
  const storage = await storageOf(player);
  assert.equal(storage["nonet.game.9"], newer);
  const setAside = Object.keys(storage)
    .filter((key) => key.startsWith("nonet.damaged."))
    .sort();
  assert.deepEqual(
    setAside.map((key) => storage[key]),
    damaged,
  );
  await player.click("Your games");
  assert.equal(await player.button("Download the damaged save").count(), damaged.length);
});

test("play goes on when nothing can be saved", async (player) => {
  await player.page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await player.open(linkTo(EASY));
  await player.write(1, 3, "4", "ArrowRight", "6");
  await player.shows("not being saved");
  await eventually(() => player.line(), `5346${EASY.slice(4)}`);
});

test(
  "links and text carry the puzzle, and on request the progress",
  async (player) => {
    await player.open(linkTo(EASY));
    await player.write(1, 3, "4", "l");
    await player.write(2, 3, "Alt+Digit7");
    await player.click("Share", "Copy text");
    await player.button("Copied").waitFor();
    assert.equal(await player.page.evaluate(() => navigator.clipboard.readText()), EASY);
    await player.click("Grid");
    assert.equal(
      await player.page.getByLabel("Text", { exact: true }).inputValue(),
      cli("convert", "--to", "grid", EASY).trimEnd(),
    );
    await player.page.getByRole("switch").check();
    const link = await player.page.getByLabel("Link", { exact: true }).inputValue();
    const [{ entries, eliminated }] = cliJson("convert", link);
    assert.deepEqual([entries, eliminated], [[{ cell: "r1c3", digit: 4 }], [{ cell: "r2c3", digit: 7 }]]);
    await player.page.evaluate(() => localStorage.clear());
    const friend = await (await player.newTab()).open(new URL(link).hash);
    await friend.holds(1, 3, "4");
    await friend.holds(2, 3, "empty, centre 2");
  },
  { permissions: ["clipboard-read", "clipboard-write"] },
);

test("a link that cannot be played says why", async (player) => {
  await player.open(linkTo(EASY).slice(0, -5));
  await player.shows("This link cannot be played");
  await player.open(linkTo(EASY).replace("v=1", "v=3"));
  await player.shows("made by a newer nonet");
  await player.open(linkTo(".".repeat(81)));
  await player.shows("more than one solution");
});

test("titles stay text", async (player) => {
  const title = '<img src=x onerror="document.title=1"><b>&amp;';
  await player.open(`${linkTo(EASY)}&title=${encodeURIComponent(title)}`);
  assert.equal(await player.page.locator("main h1").textContent(), title);
  await player.paste(`1..4.4..2..3.3.1 # ${title}`);
  await player.shows("One solution");
  await player.click("Play it");
  await player.shows("4×4");
  await player.click("Your games");
  assert.deepEqual(await player.page.locator(".games b").allTextContents(), [title, title]);
  assert.equal(await player.page.locator("img[src=x]").count(), 0);
});

test("a printed page has the puzzle and nothing else", async (player) => {
  await player.open(linkTo(EASY));
  await player.write(1, 3, "4");
  await player.click("Share");
  await player.page.emulateMedia({ media: "print" });
  assert.equal(await player.page.locator("button:visible").count(), 0);
  assert.equal(
    (await player.page.locator(".digit:visible").allTextContents()).join(""),
    EASY.replaceAll(".", ""),
  );
});

test("a print with progress has the automatic candidates", async (player) => {
  await player.open(linkTo(EASY));
  await player.turnOn("Automatic candidates");
  const shown = await player.page.locator(".board .note").allTextContents();
  assert.ok(shown.length > 100);
  await player.shareProgress();
  await player.page.emulateMedia({ media: "print" });
  assert.deepEqual(await player.page.locator(".note:visible").allTextContents(), shown);
});

for (const [from, to] of [
  ["/index.html", "/"],
  ["/", "/index.html"],
]) {
  test(
    `it starts online and offline from a host that redirects ${from} to ${to}`,
    async (player, t) => {
      const origin = player.address;
      const host = createServer(async ({ url }, response) => {
        if (url === from) return response.writeHead(308, { Location: to }).end();
        const file = await fetch(origin + url.slice(1));
        response.writeHead(file.status, { "Content-Type": file.headers.get("Content-Type") ?? "" });
        response.end(await file.bytes());
      });
      const stop = () => host.close().closeAllConnections();
      t.after(stop);
      await once(host.listen(0, "127.0.0.1"), "listening");
      player.address = `http://127.0.0.1:${host.address().port}${from}`;
      await player.open(linkTo(EASY));
      await eventually(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null), true);
      assert.equal(await (await (await player.newTab()).open()).line(), EASY);
      stop();
      assert.equal(await (await (await player.newTab()).open()).line(), EASY);
    },
    { serviceWorkers: "allow" },
  );
}

test(
  "after one visit it works with no server",
  async (player, t) => {
    const server = await servePlayer();
    t.after(server.stop);
    player.address = server.address;
    await player.open(linkTo(EASY));
    await eventually(() => player.page.evaluate(() => navigator.serviceWorker.controller !== null), true);
    const session = await player.page.context().newCDPSession(player.page);
    assert.deepEqual((await session.send("Page.getAppManifest")).errors, []);
    await server.stop();
    const offline = await (await player.newTab()).open();
    await offline.click("New", "Start");
    await offline.page.getByRole("heading", { name: "Easy 9×9" }).waitFor();
  },
  { serviceWorkers: "allow" },
);

plainTest("all of it is under 750 KB compressed", () => {
  const folder = join(dirname(process.env.NONET), "../share/nonet/player");
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  );
  const sizes = files.map((file) => gzipSync(readFileSync(join(file.parentPath, file.name))).length);
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total < 750_000, `${total} bytes`);
});
