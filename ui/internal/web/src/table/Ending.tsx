import type { ComponentChildren } from "preact";
import { say } from "../boot";
import type { Result, Seat } from "../model";
import { classes } from "../parts/classes";
import { Picture } from "../parts/Picture";
import { Sheet } from "../parts/Sheet";

interface Props {
  result: Result;
  seats: Seat[];
  /** The role that the viewer pinned on a seat, or "". */
  guessAt(seat: number): string;
  onClose(): void;
  /** What comes next: the night's score, and another game. */
  children: ComponentChildren;
}

/** How the game ended, with every role. */
export function Ending({ result, seats, guessAt, onClose, children }: Props) {
  return (
    <Sheet title={result.headline} onClose={onClose}>
      <div class={classes("entry result", { won: result.won })}>
        <Picture name={result.picture} class="thumb" />
        <p>{result.reason}</p>
      </div>
      <ul class="roles">
        {seats.map(({ seat, name, portrait, role, roleWords, rolePicture, winner, you }) => (
          <li key={seat} class={classes("", { winner, you })}>
            <Picture name={portrait} class="portrait" />
            <span>
              <bdi>{name}</bdi>
              <span>
                <Picture name={rolePicture} /> {roleWords}
              </span>
              {guessAt(seat) && <i>{guessAt(seat) === role ? say("guessed-right") : say("guessed-wrong")}</i>}
            </span>
            {winner && <Picture name="tokens/trophy" alt={say("winner")} />}
          </li>
        ))}
      </ul>
      <ul class="story">
        {result.story.map((line) => (
          <li key={line}>{line}</li>
        ))}
      </ul>
      {children}
    </Sheet>
  );
}
