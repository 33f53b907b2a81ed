import { useEffect, useState } from "preact/hooks";
import { say } from "../boot";
import { useStored } from "../device/storage";
import { Frame } from "../parts/Frame";
import { Notice } from "../parts/Notice";
import { Picture } from "../parts/Picture";
import { Game } from "../table/Game";
import { OfferChoice } from "../table/Offers";
import { Front, Welcome } from "./Front";
import { Lobby } from "./Lobby";
import { JoinForm, Leave } from "./People";
import { useSession } from "./session";

/** The front page, or the table whose code ends the address. */
export function App() {
  const code = location.pathname.split("/").pop()?.toUpperCase();
  return code ? (
    <AtTable code={code} />
  ) : (
    <Frame>
      <Front />
    </Frame>
  );
}

// The game needs these pictures anyway, so a guest loads nothing for the welcome alone.
const POSTER = ["dice/one", "dice/beer", "roles/sheriff", "dice/gatling", "dice/arrow"];

function AtTable({ code }: { code: string }) {
  const { session, snapshot, connection, notice } = useSession(code);
  const [watched, setWatched] = useStored("watching");
  const lost = useLasting(connection === "lost");

  const screen = () => {
    if (connection === "gone") return <Front problem={say("no-table")} />;
    if (!snapshot) return <Welcome>{say("connecting")}</Welcome>;
    const { room, table } = snapshot.page;
    if (!room.member && watched !== code) {
      return (
        <Welcome>
          <div class="poster">
            {POSTER.map((name) => (
              <Picture key={name} name={name} class="" />
            ))}
          </div>
          <h2>{room.title}</h2>
          <p>{say("about-game")}</p>
          <p>{room.status}</p>
          <JoinForm session={session} />
          <button type="button" class="button" id="watch" onClick={() => setWatched(code)}>
            {say("watch")}
          </button>
        </Welcome>
      );
    }
    if (!table) return <Lobby session={session} room={room} />;
    return <Game key={room.game} session={session} room={room} table={table} step={snapshot.step} />;
  };

  const settings = snapshot?.page.room.member && (
    <>
      {snapshot.page.room.setup.modules.includes("characters") && <OfferChoice />}
      <Leave session={session} />
    </>
  );
  return (
    <Frame code={code} settings={settings}>
      {screen()}
      <Notice words={lost ? say("reconnecting") : notice} />
    </Frame>
  );
}

const FLICKER = 300;

/** Is true once the condition has held for a moment, so that a quick return says nothing. */
function useLasting(condition: boolean): boolean {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    const timer = setTimeout(() => setLasted(condition), condition ? FLICKER : 0);
    return () => clearTimeout(timer);
  }, [condition]);
  return condition && lasted;
}
