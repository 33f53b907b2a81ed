import { useEffect } from "preact/hooks";
import { recall } from "./storage";

let audio: AudioContext | undefined;

// A browser lets a page make sound only after a touch, and takes that back when it sleeps.
window.addEventListener("click", () => {
  audio ??= window.AudioContext && new AudioContext();
  audio?.resume().catch(() => {});
});

function chime(context: AudioContext): void {
  for (const [i, pitch] of [659, 988].entries()) {
    const start = context.currentTime + 0.12 * i;
    const tone = new OscillatorNode(context, { type: "triangle", frequency: pitch });
    const volume = context.createGain();
    volume.gain.setValueAtTime(0.25, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + 0.4);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 0.4);
  }
}

/** Buzzes, chimes and changes the tab's title when the game starts to wait for this player. */
export function useTurnAlert(waiting: boolean, title: string): void {
  useEffect(() => {
    if (!waiting) return;
    if (audio && recall("sound") !== "off") chime(audio);
    if (audio && recall("buzz") !== "off") navigator.vibrate?.([90, 60, 90]);
    const usual = document.title;
    document.title = title;
    return () => {
      document.title = usual;
    };
  }, [waiting, title]);
}

/** Keeps the screen on, where the browser allows it. Elsewhere the stream comes back on waking. */
export function useScreenAwake(): void {
  useEffect(() => {
    let lock: Promise<WakeLockSentinel | undefined> | undefined;
    const hold = () => {
      if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
    };
    hold();
    document.addEventListener("visibilitychange", hold);
    return () => {
      document.removeEventListener("visibilitychange", hold);
      lock?.then((held) => held?.release());
    };
  }, []);
}
