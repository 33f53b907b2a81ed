import { useState } from "preact/hooks";
import { boot, say } from "../boot";
import { Entry } from "./Fields";

/** The guide, folded away for those who know the game. */
export function FirstGame() {
  const [open, setOpen] = useState(false);
  return (
    <details onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{say("first-game")}</summary>
      <div class="stack">{open && <Guide />}</div>
    </details>
  );
}

/** How to play, for somebody who never has. */
export function Guide() {
  return (
    <>
      {boot.guide.map(({ title, text, entries }) => (
        <div key={title} class="stack">
          <h3>{title}</h3>
          {text && <p>{text}</p>}
          {entries.map((entry) => (
            <Entry key={entry.name} option={entry} />
          ))}
        </div>
      ))}
    </>
  );
}
