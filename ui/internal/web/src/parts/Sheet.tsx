import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { say } from "../boot";
import { classes } from "./classes";
import { Glyph } from "./Picture";

interface Props {
  title: string;
  onClose(): void;
  children: ComponentChildren;
}

/** A dialog over the page. The browser keeps the focus in it, and closes it on Escape. */
export function Sheet({ title, onClose, children }: Props) {
  const dialog = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const [shown, opener] = [dialog.current, document.activeElement];
    shown?.showModal();
    // On the Close button, a key meant for the table would shut a box that has just opened by itself.
    shown?.querySelector("h2")?.focus();
    shown?.addEventListener("click", (event) => event.target === shown && shown.close());
    return () => queueMicrotask(() => opener instanceof HTMLElement && opener.focus());
  }, []);
  return (
    <dialog ref={dialog} class="sheet" aria-labelledby={heading} onClose={onClose}>
      <div class="sheet-head">
        <h2 id={heading} tabIndex={-1}>
          {title}
        </h2>
        <button type="button" class="round" aria-label={say("close")} onClick={onClose}>
          <Glyph name="close" />
        </button>
      </div>
      <Scroller class="sheet-body">{children}</Scroller>
    </dialog>
  );
}

interface ScrollerProps {
  label?: string;
  class: string;
  /** Keeps the newest line in sight, unless the reader has scrolled back. */
  follow?: boolean;
  children: ComponentChildren;
}

/** A part of the page that scrolls, by keyboard too. */
export function Scroller({ label, class: look, follow = false, children }: ScrollerProps) {
  return (
    <section
      class={classes(`scroller ${look}`, { follow })}
      aria-label={label}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard scrolls only what can take the focus
      tabIndex={0}
    >
      {follow ? <div>{children}</div> : children}
    </section>
  );
}
