import { FolderOpen } from "lucide";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";

import { Button } from "./controls";

const FILE_LIMIT = 20_000_000;

/** Throws if the file is too large. */
export async function textOf(file: File): Promise<string> {
  if (file.size > FILE_LIMIT)
    throw new Error(`${file.name} is over 20 MB; the nonet program reads files of any size`);
  const bytes = new Uint8Array(await file.arrayBuffer());
  // Notepad and Excel save "Unicode text" this way.
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}

export function OpenFile({ onOpen }: { onOpen: (file: File) => void }): JSX.Element {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button label="Open file" icon={FolderOpen} onClick={() => input.current?.click()} />
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file) onOpen(file);
          currentTarget.value = "";
        }}
      />
    </>
  );
}

export function download(name: string, text: string): void {
  const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  URL.revokeObjectURL(href);
}
