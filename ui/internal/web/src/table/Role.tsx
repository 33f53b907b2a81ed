import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { say } from "../boot";
import type { RoleCard } from "../model";
import { Entry } from "../parts/Fields";
import { FirstGame } from "../parts/Guide";
import { Picture } from "../parts/Picture";
import { Sheet } from "../parts/Sheet";

interface PeekProps {
  me: RoleCard;
  class: string;
  children: ComponentChildren;
}

/** A button that shows the viewer's role while it is held. A keyboard or a screen reader switches it on and off. */
export function Peek({ me, class: look, children }: PeekProps) {
  const [shown, setShown] = useState(false);
  const hide = () => setShown(false);
  useEffect(() => {
    window.addEventListener("blur", hide);
    return () => window.removeEventListener("blur", hide);
  }, []);
  return (
    <div class="peek">
      <button
        type="button"
        class={look}
        aria-expanded={shown}
        onPointerDown={() => setShown(true)}
        onPointerUp={hide}
        onPointerLeave={hide}
        onPointerCancel={hide}
        onBlur={hide}
        onContextMenu={(event) => event.preventDefault()}
        onClick={(event) => event.detail === 0 && setShown(!shown)}
      >
        <Picture name="roles/secret" />
        {children}
      </button>
      <div aria-live="polite">
        {shown && (
          <div class="role-card">
            <p class="role-title" data-role={me.role}>
              <Picture name={me.picture} class="thumb" />
              <span>
                {me.title} <b>{me.name}</b>
              </span>
            </p>
            <p>{me.goal}</p>
            {me.seenAs && <p class="note">{me.seenAs}</p>}
          </div>
        )}
      </div>
    </div>
  );
}

/** The moment of the deal: who the viewer is, and who the Sheriff is. */
export function Deal({ me, onReady }: { me: RoleCard; onReady(): void }) {
  return (
    <Sheet title={say("deal")} onClose={onReady}>
      <div class="deal stack">
        <Peek me={me} class="card-back">
          {say("hold-to-see")}
        </Peek>
        <Entry option={me.character} />
        <Entry option={me.sheriff} />
      </div>
      <FirstGame />
      <div class="next">
        <button type="button" class="button main" id="ready" onClick={onReady}>
          {say("ready")}
        </button>
      </div>
    </Sheet>
  );
}
