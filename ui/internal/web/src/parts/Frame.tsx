import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../boot";
import { useStored } from "../device/storage";
import { Guide } from "./Guide";
import { Glyph } from "./Picture";
import { Settings } from "./Settings";
import { Sheet } from "./Sheet";

interface Props {
  /** The table's code, if the page is at one. */
  code?: string;
  /** More for the settings. */
  settings?: ComponentChildren;
  children: ComponentChildren;
}

/** The bar on top of every screen, with Help and Settings. */
export function Frame({ code, settings, children }: Props) {
  const [open, setOpen] = useState<"help" | "settings">();
  const close = () => setOpen(undefined);
  useTheme();
  return (
    <>
      <header class="top">
        <h1>{say("title")}</h1>
        <span class="top-code">{code}</span>
        <button type="button" class="round" id="help" aria-label={say("help")} onClick={() => setOpen("help")}>
          <Glyph name="help" />
        </button>
        <button
          type="button"
          class="round"
          id="settings"
          aria-label={say("settings")}
          onClick={() => setOpen("settings")}
        >
          <Glyph name="settings" />
        </button>
      </header>
      {children}
      {open === "help" && (
        <Sheet title={say("help")} onClose={close}>
          <Guide />
        </Sheet>
      )}
      {open === "settings" && (
        <Sheet title={say("settings")} onClose={close}>
          <Settings />
          {settings}
        </Sheet>
      )}
    </>
  );
}

function useTheme(): void {
  const [theme] = useStored("theme");
  useEffect(() => {
    const dark = matchMedia("(prefers-color-scheme: dark)");
    const apply = () => {
      document.documentElement.dataset.theme = theme || (dark.matches ? "dark" : "light");
    };
    apply();
    dark.addEventListener("change", apply);
    return () => dark.removeEventListener("change", apply);
  }, [theme]);
}
