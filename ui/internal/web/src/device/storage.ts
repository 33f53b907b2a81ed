import { useEffect, useState } from "preact/hooks";

// Two servers may share one host under different paths.
const prefix = `saloon:${new URL(".", location.href).pathname}`;

// What a browser will not store lasts as long as the page.
const unstored = new Map<string, string>();
const changes = new EventTarget();
window.addEventListener("storage", () => changes.dispatchEvent(new Event("change")));

/** Returns what this device keeps under name, or "". */
export function recall(name: string): string {
  try {
    return unstored.get(name) ?? localStorage.getItem(prefix + name) ?? "";
  } catch {
    return "";
  }
}

/** Keeps value on this device. An empty one is forgotten. */
export function remember(name: string, value: string): void {
  try {
    if (value) localStorage.setItem(prefix + name, value);
    else localStorage.removeItem(prefix + name);
  } catch {
    unstored.set(name, value);
  }
  changes.dispatchEvent(new Event("change"));
}

/** State that outlasts the page, and that every tab shares. */
export function useStored(name: string): [string, (value: string) => void] {
  const [, setSeen] = useState("");
  useEffect(() => {
    const look = () => setSeen(name + recall(name));
    changes.addEventListener("change", look);
    look();
    return () => changes.removeEventListener("change", look);
  }, [name]);
  return [recall(name), (value) => remember(name, value)];
}
