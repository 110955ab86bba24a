// The entry point for Node, whose fetch cannot read files.
import { readFile } from "node:fs/promises";

import { type Engine, load as loadCompiled } from "./index.js";

export * from "./index.js";

export async function compile(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(new URL("nonet.wasm", import.meta.url)));
}

export async function load(wasm?: WebAssembly.Module): Promise<Engine> {
  return loadCompiled(wasm ?? (await compile()));
}
