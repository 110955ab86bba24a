import { connect } from "./call.js";
import { Engine } from "./engine.js";

export { GenerateTimeout, NonetError } from "./call.js";
export type { Engine };
export type * from "./types.js";

/** Fetches and compiles nonet.wasm. The result can be posted to a worker, and given to `load` there. */
export async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(new URL("nonet.wasm", import.meta.url));
  if (!response.ok) throw new Error(`${response.url} gave status ${String(response.status)}`);
  // Streaming would need every host to know the media type of .wasm.
  return WebAssembly.compile(await response.arrayBuffer());
}

/** Starts an engine. Its methods are synchronous. */
export async function load(wasm?: WebAssembly.Module): Promise<Engine> {
  return new Engine(await connect(wasm ?? (await compile())));
}
