import start, { type Runtime } from "./nonet.js";
import type { Generated } from "./types.js";

/** Input or a request that cannot be served. The message is fit to show to a user. */
export class NonetError extends Error {
  override name = "NonetError";
}

/** Time ran out before `generate` had made every puzzle. The message says what to relax. */
export class GenerateTimeout extends NonetError {
  override name = "GenerateTimeout";

  /** @param finished The puzzles that were made. */
  constructor(
    message: string,
    readonly finished: Generated[],
  ) {
    super(message);
  }
}

/** Calls a method of the C++ binding. */
export type Call = (method: string, fields?: object) => unknown;

function toJson(value: unknown): string {
  return JSON.stringify(value, (_, item: unknown) => {
    if (typeof item === "bigint") return item.toString();
    return typeof item === "string" ? item.toWellFormed() : item;
  });
}

export async function connect(wasm: WebAssembly.Module): Promise<Call> {
  const runtime = await new Promise<Runtime>((resolve, reject) => {
    start({
      instantiateWasm(imports, done) {
        WebAssembly.instantiate(wasm, imports).then(done, reject);
        return {};
      },
    }).then(resolve, reject);
  });
  return (method, fields) => {
    const request = runtime.stringToNewUTF8(toJson({ ...fields, method }));
    const reply = runtime._nonet_call(request);
    const text = runtime.UTF8ToString(reply);
    runtime._free(request);
    runtime._free(reply);
    const { result, error } = JSON.parse(text) as { result?: unknown; error?: string };
    if (error !== undefined) throw new NonetError(error);
    return result;
  };
}
