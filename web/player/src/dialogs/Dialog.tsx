import { X } from "lucide";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

import { opens } from "../screen";
import { Button } from "../ui/controls";

export function Dialog({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  const element = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const shown = element.current;
    shown?.showModal();
    // Closing gives the focus back; removing alone would not.
    return () => shown?.close();
  }, []);
  return (
    <dialog
      ref={element}
      aria-labelledby="dialog-title"
      onCancel={opens(null)}
      onClick={(event) => event.target === element.current && opens(null)()}
    >
      <div>
        <header>
          <h2 id="dialog-title">{title}</h2>
          <Button label="Close" icon={X} look="bare" onClick={opens(null)} />
        </header>
        {children}
      </div>
    </dialog>
  );
}
