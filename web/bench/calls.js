// Times the package in Chromium for `./dev bench interfaces`. Each line of input is [job, kind, puzzles],
// where `kind` holds options of `generate`. It is answered with the seconds a puzzle: [with a call for each, with
// one call for all].
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { openPackage } from "../tests/support.js";

/** In the page. */
async function timeJob([job, kind, puzzles]) {
  const nonet = (globalThis.engine ??= await (await import("/index.js")).load());
  const hard = { ...kind, level: "hard", seed: 1 };
  const text = puzzles.join("\n");
  const [one, many] =
    job === "generate"
      ? [
          (_, start) => nonet.generate({ ...hard, start }),
          () => nonet.generate({ ...hard, count: puzzles.length }),
        ]
      : [(puzzle) => nonet[job](puzzle), nonet[`${job}Many`]?.bind(nonet, text)];

  // The first run lets the browser compile what is hot.
  function bestTime(work) {
    const times = [];
    for (let spent = 0; times.length < 2 || spent < 200; spent += times.at(-1)) {
      const start = performance.now();
      work();
      times.push(performance.now() - start);
    }
    return Math.min(...times) / 1000 / puzzles.length;
  }
  const each = bestTime(() => puzzles.forEach(one));
  return [each, many ? bestTime(many) : each];
}

const { page, close } = await openPackage(fileURLToPath(new URL("../engine/dist", import.meta.url)));
try {
  for await (const line of createInterface(process.stdin))
    console.log(JSON.stringify(await page.evaluate(timeJob, JSON.parse(line))));
} finally {
  await close();
}
