// nonet.js, which Emscripten writes beside nonet.wasm.

export interface Runtime {
  _nonet_call(request: number): number;
  _free(address: number): void;
  stringToNewUTF8(text: string): number;
  UTF8ToString(address: number): string;
}

export default function start(hooks: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): object;
}): Promise<Runtime>;
