import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import subsetFont from "subset-font";
import { defineConfig, type Plugin, transformWithOxc } from "vite";

const here = (path: string): URL => new URL(path, import.meta.url);

/** Writes sw.js, with the list of the files that it must keep. */
function serviceWorker(): Plugin {
  return {
    name: "service-worker",
    async generateBundle(_, bundle) {
      const unhashed = readdirSync(here("public"));
      const hashed = Object.keys(bundle).filter((name) => name.startsWith("assets/"));
      const hash = createHash("sha256")
        .update(hashed.join())
        .update(readFileSync(here("index.html")));
      for (const name of unhashed) hash.update(readFileSync(here(`public/${name}`)));
      const precache = { version: hash.digest("hex"), files: ["./", "index.html", ...unhashed, ...hashed] };
      const { code } = await transformWithOxc(readFileSync(here("offline/sw.ts"), "utf8"), "sw.ts");
      // Not every browser runs a service worker that is a module.
      const source = `const PRECACHE = ${JSON.stringify(precache)};\n${code.replace("export {};", "")}`;
      this.emitFile({ type: "asset", fileName: "sw.js", source });
    },
  };
}

const FONT_TEXT = `${String.fromCharCode(...Array(256).keys())}‘’“”–—−…•`;
const FONT_PARTS = {
  targetFormat: "woff2",
  variationAxes: { wght: { min: 400, max: 750 } },
  keepFeatures: ["kern", "calt", "tnum"],
} as const;

/** Halves the font, by keeping only what the player shows. Vite lists the licences of scripts alone. */
function font(): Plugin {
  return {
    name: "font",
    async generateBundle(_, bundle) {
      for (const file of Object.values(bundle)) {
        if (file.type !== "asset" || !file.fileName.endsWith(".woff2")) continue;
        file.source = await subsetFont(Buffer.from(file.source), FONT_TEXT, FONT_PARTS);
      }
      const source = readFileSync(new URL(import.meta.resolve("@fontsource-variable/inter/LICENSE")));
      this.emitFile({ type: "asset", fileName: "licenses/inter.txt", source });
    },
  };
}

export default defineConfig({
  base: "./",
  plugins: [serviceWorker(), font()],
  build: { assetsInlineLimit: 0, modulePreload: false, license: { fileName: "licenses/scripts.md" } },
});
