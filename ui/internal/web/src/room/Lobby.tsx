import { useRef, useState } from "preact/hooks";
import { boot, say } from "../boot";
import { copy } from "../device/clipboard";
import type { Party, Setup } from "../model";
import { Choice, Entry, Switch } from "../parts/Fields";
import { FirstGame } from "../parts/Guide";
import { People } from "./People";
import type { Session } from "./session";
import { Talk } from "./Talk";

interface Props {
  session: Session;
  room: Party;
}

/** The table before its first deal. */
export function Lobby({ session, room }: Props) {
  return (
    <>
      <main class="room lobby">
        <div class="card">
          <h2>{room.title}</h2>
          <Invitation session={session} room={room} />
          <People session={session} room={room} />
        </div>
        <div class="card">
          <h2>{say("next-game")}</h2>
          <Rules session={session} room={room} />
        </div>
        <div class="card">
          <h2>{say("talk")}</h2>
          <Talk session={session} room={room} />
        </div>
      </main>
      <footer class="foot">
        <Start session={session} room={room} label={say("start")} />
      </footer>
    </>
  );
}

/** What follows a game: its owner may change the rules, and deals again. */
export function NextGame({ session, room }: Props) {
  return (
    <>
      <details>
        <summary>{say("next-game")}</summary>
        <div class="stack">
          <Invitation session={session} room={room} />
          <Rules session={session} room={room} />
        </div>
      </details>
      <div class="next">
        <Start session={session} room={room} label={say("play-again")} />
      </div>
    </>
  );
}

function Start({ session, room, label }: Props & { label: string }) {
  return room.owner ? (
    <button type="button" class="button main" id="start" onClick={() => session.start()}>
      {label}
    </button>
  ) : (
    <p>{room.waiting}</p>
  );
}

function Invitation({ session, room }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const copyLink = async () =>
    field.current && session.tell((await copy(field.current)) ? say("copied") : say("not-copied"));
  const link = new URL(room.code, location.href).href;
  return (
    <div class="invitation">
      <img class="qr" src={`page/qr.svg?link=${encodeURIComponent(link)}`} alt="" />
      <p>{say("scan")}</p>
      <button type="button" class="button small" id="copy" onClick={copyLink}>
        {say("copy")}
      </button>
      <input ref={field} type="text" name="link" readOnly aria-label={say("invite")} value={link} />
    </div>
  );
}

/** The set-up, which only the owner can change. */
function Rules({ session, room }: Props) {
  // A change shows at once, and a quick second one builds on it.
  const [wish, setWish] = useState<Setup>();
  const setup = wish ?? room.setup;
  const change = async (part: Partial<Setup>) => {
    const wished = { ...setup, ...part };
    setWish(wished);
    await session.setUp(wished);
    setWish((latest) => (latest === wished ? undefined : latest));
  };
  if (!room.owner) {
    const modules = boot.modules.filter(({ id }) => setup.modules.includes(id));
    return (
      <>
        <p>{boot.sizes.find(({ id }) => id === String(setup.players))?.about}</p>
        {modules.map((module) => (
          <Entry key={module.id} option={module} />
        ))}
        <FirstGame />
      </>
    );
  }
  const withModule = (id: string, on: boolean) => [
    ...setup.modules.filter((other) => other !== id),
    ...(on ? [id] : []),
  ];
  return (
    <>
      <Choice
        label={say("seats")}
        options={boot.sizes}
        value={String(setup.players)}
        onChange={(n) => change({ players: Number(n) })}
      />
      <Choice label={say("level")} options={boot.levels} value={setup.level} onChange={(level) => change({ level })} />
      <Choice
        label={say("patience")}
        options={boot.patience}
        value={String(setup.patience)}
        onChange={(n) => change({ patience: Number(n) })}
      />
      <h3>{say("modules")}</h3>
      {boot.modules.map((module) => (
        <Switch
          key={module.id}
          option={module}
          on={setup.modules.includes(module.id)}
          onChange={(on) => change({ modules: withModule(module.id, on) })}
        />
      ))}
    </>
  );
}
