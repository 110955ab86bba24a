// nonet.js, which Emscripten writes beside nonet.wasm.

export interface Runtime {
  /** The memory. It is another array after each time that it grows. */
  HEAPU8: Uint8Array;
  _nonet_call(request: number, size: number): number;
  _malloc(size: number): number;
  _free(address: number): void;
}

export default function start(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<Runtime>;
