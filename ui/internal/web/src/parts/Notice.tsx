import { useLayoutEffect, useRef } from "preact/hooks";

/** A line of news over everything, which a screen reader reads out. */
export function Notice({ words }: { words: string }) {
  const box = useRef<HTMLParagraphElement>(null);
  // Only a popover can lie over an open dialog, and the one shown last is on top.
  useLayoutEffect(() => {
    const shown = box.current;
    shown?.showPopover?.();
    return () => shown?.hidePopover?.();
  }, [words]);
  return (
    <p ref={box} class="notice" popover="manual" role="status">
      {words}
    </p>
  );
}
