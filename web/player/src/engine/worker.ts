import { type Engine, load, NonetError } from "nonet";

export interface Job {
  wasm: WebAssembly.Module;
  method: keyof Engine;
  args: unknown[];
}

export type Reply = { result: unknown } | { error: string };

let engine: Engine | undefined;

async function work({ wasm, method, args }: Job): Promise<Reply> {
  try {
    engine ??= await load(wasm);
    return { result: (engine[method] as (...args: unknown[]) => unknown)(...args) };
  } catch (error) {
    // After a trap, such as running out of memory, the engine's state is unknown.
    if (!(error instanceof NonetError)) engine = undefined;
    return { error: (error as Error).message };
  }
}

onmessage = ({ data }: MessageEvent<Job>) => void work(data).then((reply) => postMessage(reply));
