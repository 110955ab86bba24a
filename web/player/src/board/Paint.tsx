import type { JSX } from "preact";

import { CELL } from "./layout";

// Each colour has a texture too, for eyes that cannot tell colours apart. The paths cross a whole cell.
const TEXTURES = [
  "M0 34 34 0M0 67 67 0M0 100 100 0M33 100 100 33M66 100 100 66",
  "M0 66 34 100M0 33 67 100M0 0 100 100M33 0 100 67M66 0 100 34",
  "",
  "M0 20h100M0 40h100M0 60h100M0 80h100",
  "M20 0v100M40 0v100M60 0v100M80 0v100",
  "M14 14h72v72H14z",
  "M50 10a40 40 0 0 0 0 80 40 40 0 0 0 0-80",
  "M50 4 96 50 50 96 4 50z",
  "M0 25h100M0 75h100M25 0v100M75 0v100",
];

/** A cell's colour, in the cell's own coordinates. */
export function Paint({ colour }: { colour: number }): JSX.Element {
  return (
    <g class={`paint paint-${colour}`}>
      <rect width={CELL} height={CELL} />
      <path d={TEXTURES[colour - 1]} />
    </g>
  );
}
