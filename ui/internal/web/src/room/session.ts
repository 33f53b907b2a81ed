import { useEffect, useMemo, useState } from "preact/hooks";
import { boot, say } from "../boot";
import { remember, useStored } from "../device/storage";
import type { Setup } from "../model";
import { messageOf, post, Refusal, tablePath } from "../net/api";
import { type Snapshot, Stream } from "../net/stream";

/** Names the place where this device keeps its token for a table. */
export function tokenName(code: string): string {
  return `token:${code.toUpperCase()}`;
}

/** What a player can say of another. */
export type Stance = "accuses" | "vouches";

const STALE_STEP = 409;

/** All that the viewer can ask of a table. Each request reports whether it was done, and tells why if not. */
export class Session {
  constructor(
    private readonly code: string,
    private readonly token: string,
    /** Shows a line of news for a few seconds. */
    readonly tell: (words: string) => void,
  ) {}

  join(name: string): Promise<boolean> {
    return this.attempt(async () => {
      const { token } = await this.post<{ token: string }>("join", { name, wait: true });
      remember(tokenName(this.code), token);
    });
  }

  move(step: number, move: string): Promise<boolean> {
    return this.attempt(() =>
      this.post("move", { step, move }).catch((error) => {
        // Another tap or another tab got there first, and the stream shows what came of it.
        if (!(error instanceof Refusal && error.status === STALE_STEP)) throw error;
      }),
    );
  }

  async leave(): Promise<void> {
    if (await this.ask("leave")) {
      remember(tokenName(this.code), "");
      location.assign(`./${location.search}`);
    }
  }

  start = () => this.ask("start");
  setUp = (setup: Setup) => this.ask("settings", setup);
  ready = () => this.ask("ready");
  back = () => this.ask("back");
  watch = (watch: boolean) => this.ask("watch", { watch });
  remove = (member: number) => this.ask("remove", { member });
  hand = (from: number, to: number) => this.ask("hand", { from, to });
  say = (text: string) => this.ask("say", { text });
  taunt = (taunt: string) => this.ask("say", { taunt });
  claim = (stance: Stance, about: number) => this.ask("claim", { stance, about });

  private ask(route: string, body?: object): Promise<boolean> {
    return this.attempt(() => this.post(route, body));
  }

  private post<Answer>(route: string, body?: object): Promise<Answer> {
    return post(`${tablePath(this.code)}/${route}`, this.token, body);
  }

  private async attempt(request: () => Promise<unknown>): Promise<boolean> {
    try {
      await request();
      return true;
    } catch (error) {
      this.tell(messageOf(error));
      return false;
    }
  }
}

type Connection = "up" | "lost" | "gone";

const NOTICE_SHOWN = 5000;

/** Follows a table, as its member if this device has a token for it, and else as an onlooker. */
export function useSession(code: string) {
  const [token, setToken] = useStored(tokenName(code));
  const [snapshot, setSnapshot] = useState<Snapshot>();
  const [connection, setConnection] = useState<Connection>("up");
  const [notice, setNotice] = useState({ words: "" });
  const session = useMemo(() => new Session(code, token, (words) => setNotice({ words })), [code, token]);

  useEffect(() => {
    const stream = new Stream(code, token, boot.language, {
      snapshot(latest) {
        setSnapshot(latest);
        setConnection("up");
      },
      lost: () => setConnection("lost"),
      refused(what) {
        if (what === "table") return setConnection("gone");
        setToken("");
        session.tell(say("no-longer-seated"));
      },
    });
    return () => stream.close();
  }, [code, token]);

  useEffect(() => {
    const timer = setTimeout(() => notice.words && setNotice({ words: "" }), NOTICE_SHOWN);
    return () => clearTimeout(timer);
  }, [notice]);

  return { session, snapshot, connection, notice: notice.words };
}
