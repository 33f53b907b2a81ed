import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { boot, say } from "../boot";
import { remember } from "../device/storage";
import { messageOf, post } from "../net/api";
import { Picture } from "../parts/Picture";
import { LanguagePicker } from "../parts/Settings";
import { NameForm, TextForm } from "./forms";
import { tokenName } from "./session";

/** A card for the screens that come before a table. */
export function Welcome({ children }: { children: ComponentChildren }) {
  return (
    <main class="room">
      <div class="card welcome">
        {children}
        <LanguagePicker />
      </div>
    </main>
  );
}

/** Goes to a table. The address is relative, so that it works under a proxy's sub-path. */
function goTo(code: string): void {
  location.assign(`./${encodeURIComponent(code)}${location.search}`);
}

const USUAL_PLAYERS = 5;

/** Takes a table's code, or makes a new table. */
export function Front({ problem = "" }: { problem?: string }) {
  const [refusal, setRefusal] = useState(problem);
  const host = async (name: string) => {
    try {
      const made = await post<{ code: string; token: string }>("api/tables", "", { name, players: USUAL_PLAYERS });
      remember(tokenName(made.code), made.token);
      goTo(made.code);
    } catch (error) {
      setRefusal(messageOf(error));
    }
  };
  return (
    <Welcome>
      <Picture name="scenes/saloon" class="banner" />
      <h2>{say("game")}</h2>
      <p>{say("about-game")}</p>
      <p class="problem" role="alert">
        {refusal}
      </p>
      <h3>{say("have-code")}</h3>
      {/* A whole link may be pasted here too. */}
      <TextForm name="code" label={say("code")} action={say("go")} onSubmit={(typed) => goTo(lastPart(typed))} />
      {!boot.oneTable && (
        <>
          <h3>{say("no-code")}</h3>
          <NameForm action={say("host")} onSubmit={host} />
        </>
      )}
    </Welcome>
  );
}

function lastPart(typed: string): string {
  const path = typed.replace(/\s|[?#].*/g, "");
  return (path.split("/").filter(Boolean).pop() ?? "").toUpperCase();
}
