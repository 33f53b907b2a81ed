import type { Page } from "../model";
import { headersFor, tablePath } from "./api";

/** The part of a snapshot that the page reads. */
export interface Snapshot {
  step: number;
  page: Page;
}

/** What a stream tells whoever opened it. */
export interface Listener {
  snapshot(snapshot: Snapshot): void;
  /** The connection is down. The stream is already trying again. */
  lost(): void;
  /** The server does not know the table, or the token. The stream has ended. */
  refused(what: "table" | "token"): void;
}

// The server says something every five seconds, so a longer silence is a dead connection.
const LONGEST_SILENCE = 6500;
const FIRST_PAUSE = 200;
const LONGEST_PAUSE = 1000;

// A browser keeps six connections to a server, and the stream has one.
const SPARE_CONNECTIONS = 5;
const PROBE_WAIT = 1000;

/**
 * The spare connections die with the stream, and the browser would try them one by one. A request on
 * each makes the next one open a new connection, and giving up on it closes the dead one.
 */
function dropDeadConnections(): void {
  for (let i = 0; i < SPARE_CONNECTIONS; i++) {
    fetch("healthz", { cache: "no-store", signal: AbortSignal.timeout(PROBE_WAIT) }).catch(() => {});
  }
}

/** A table's snapshots. It connects again by itself until it is closed. */
export class Stream {
  private attempt = new AbortController();
  private timer = 0;
  private pause = FIRST_PAUSE;

  constructor(
    private readonly code: string,
    private readonly token: string,
    private readonly language: string,
    private readonly listener: Listener,
  ) {
    document.addEventListener("visibilitychange", this.wake);
    window.addEventListener("online", this.wake);
    this.connect();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.wake);
    window.removeEventListener("online", this.wake);
    this.hangUp();
  }

  // A phone that has slept cannot tell whether its connection lives, and a new one costs little.
  private readonly wake = (): void => {
    if (!document.hidden) {
      this.listener.lost();
      dropDeadConnections();
      this.connect();
    }
  };

  private hangUp(): void {
    this.attempt.abort();
    clearTimeout(this.timer);
  }

  private connect(): void {
    this.hangUp();
    this.attempt = new AbortController();
    const { signal } = this.attempt;
    this.expectMore();
    this.read(signal)
      .catch(() => 0)
      .then((wait) => signal.aborted || this.retry(wait));
  }

  private retry(wait: number): void {
    this.hangUp();
    this.listener.lost();
    this.timer = setTimeout(() => this.connect(), Math.max(wait, this.pause));
    this.pause = Math.min(2 * this.pause, LONGEST_PAUSE);
  }

  private expectMore(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      dropDeadConnections();
      this.retry(0);
    }, LONGEST_SILENCE);
  }

  /** Reads one connection to its end, and returns how many milliseconds the server asked us to wait. */
  private async read(signal: AbortSignal): Promise<number> {
    const address = `${tablePath(this.code)}/events?page=${encodeURIComponent(this.language)}`;
    const response = await fetch(address, { headers: headersFor(this.token), cache: "no-store", signal });
    if (response.status === 404 || response.status === 401) {
      this.close();
      this.listener.refused(response.status === 404 ? "table" : "token");
    }
    if (!response.ok || !response.body) {
      return 1000 * (Number(response.headers.get("Retry-After")) || 0);
    }
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unfinished = "";
    for (let chunk = await reader.read(); !chunk.done && !signal.aborted; chunk = await reader.read()) {
      this.expectMore();
      const lines = (unfinished + decoder.decode(chunk.value, { stream: true })).split("\n");
      unfinished = lines.pop() ?? "";
      // Each snapshot is whole, so only the latest matters.
      const latest = lines.filter((line) => line.startsWith("data:")).pop();
      if (latest) {
        this.pause = FIRST_PAUSE;
        this.listener.snapshot(JSON.parse(latest.slice("data:".length)));
      }
    }
    return 0;
  }
}
