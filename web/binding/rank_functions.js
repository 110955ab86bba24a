// usage: node rank_functions.js FILE.wasm
//
// gzip only finds repeats that are within 32 KB of each other. This names each function of the module by its
// rank in an order that keeps similar ones together, for wasm-opt to sort them by.
import { appendFileSync, readFileSync } from "node:fs";

const CODE_SECTION = 10;
const PIECE_BYTES = 6;
/** A piece that more functions have is always near. */
const MOST_OWNERS = 200;
/** The pull of a function halves with each so many bytes that follow it. */
const HALF_LIFE = 10_000;

function bodiesOf(bytes) {
  let at = 8;
  const number = () => {
    let value = 0;
    for (let shift = 0, more = true; more; shift += 7) {
      value |= (bytes[at] & 127) << shift;
      more = bytes[at++] > 127;
    }
    return value;
  };
  const sized = () => {
    const size = number();
    return bytes.subarray(at, (at += size));
  };
  while (number() !== CODE_SECTION) sized();
  number();
  return Array.from({ length: number() }, sized);
}

function piecesOf(body) {
  const pieces = new Set();
  for (let at = 0; at + PIECE_BYTES <= body.length; ++at) pieces.add(body.readUIntLE(at, PIECE_BYTES));
  return pieces;
}

/** Next is always the function that shares the most with the last few. */
function orderOf(bodies) {
  const pieces = bodies.map(piecesOf);
  const owners = new Map();
  for (const [index, own] of pieces.entries())
    for (const piece of own) (owners.get(piece) ?? owners.set(piece, []).get(piece)).push(index);

  const pulls = new Float64Array(bodies.length);
  const left = new Set(bodies.keys());
  const order = [];
  while (left.size > 0) {
    const next = [...left].reduce((a, b) => (pulls[b] > pulls[a] ? b : a));
    order.push(next);
    left.delete(next);
    const fading = 0.5 ** (bodies[next].length / HALF_LIFE);
    for (const index of left) pulls[index] *= fading;
    for (const piece of pieces[next]) {
      const all = owners.get(piece);
      if (all.length > MOST_OWNERS) continue;
      for (const index of all) pulls[index] += 1 / all.length / Math.sqrt(pieces[index].size);
    }
  }
  return order;
}

const encoded = (number) => (number < 128 ? [number] : [128 | (number & 127), ...encoded(number >> 7)]);
const withSize = (bytes) => [...encoded(bytes.length), ...bytes];
const encodedText = (text) => withSize(Buffer.from(text));

/** The custom section that gives these names to the functions from index `first` on. */
function nameSection(names, first) {
  const entries = names.flatMap((name, at) => [...encoded(first + at), ...encodedText(name)]);
  const functionNames = [1, ...withSize([...encoded(names.length), ...entries])];
  return Buffer.from([0, ...withSize([...encodedText("name"), ...functionNames])]);
}

const file = process.argv[2];
const bytes = readFileSync(file);
const imports = WebAssembly.Module.imports(new WebAssembly.Module(bytes));
const first = imports.filter(({ kind }) => kind === "function").length;
const names = [];
for (const [rank, index] of orderOf(bodiesOf(bytes)).entries())
  names[index] = `f${String(rank).padStart(6, "0")}`;
appendFileSync(file, nameSection(names, first));
