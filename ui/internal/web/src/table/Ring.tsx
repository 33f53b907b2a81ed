import { useEffect, useState } from "preact/hooks";
import { say } from "../boot";
import type { Option, Seat, Speech, Table } from "../model";
import { classes } from "../parts/classes";
import { Picture } from "../parts/Picture";
import { SeatCard } from "./Seat";

// Where the seats lie, clockwise from the viewer's, by how many there are.
const SPOTS: Record<number, string> = {
  3: "bottom near-top-left near-top-right",
  4: "bottom left top right",
  5: "bottom left near-top-left near-top-right right",
  6: "bottom bottom-left top-left top top-right bottom-right",
  7: "bottom bottom-left left near-top-left near-top-right right bottom-right",
  8: "bottom bottom-left left top-left top top-right right bottom-right",
};

interface Props {
  table: Table;
  /** The latest remark about the game, and the latest message. */
  remark: Speech | null;
  message: Speech | null;
  guessAt(seat: number): Option | undefined;
  onTap(seat: Seat): void;
}

/** The seats, round the pile of arrows. */
export function Ring({ table: { seats, pile, rerolls }, remark, message, guessAt, onTap }: Props) {
  const spots = SPOTS[seats.length]?.split(" ") ?? [];
  const bubbles = [useFresh(message), useFresh(remark)];
  return (
    <>
      <ul class="ring" aria-label={say("players")}>
        {[...seats]
          .sort((a, b) => a.place - b.place)
          .map((seat) => (
            <SeatCard
              key={seat.seat}
              seat={seat}
              spot={spots[seat.place] ?? ""}
              guess={guessAt(seat.seat)}
              says={bubbles.find((said) => said?.seat === seat.seat)?.words ?? ""}
              onTap={() => onTap(seat)}
            />
          ))}
      </ul>
      <div class="middle">
        <div class="supply">
          <p class={classes("pile", { low: pile.low })}>
            {pile.words}
            <span>
              {pile.pictures.map((picture, i) => (
                <Picture key={i} name={picture} class="" />
              ))}
            </span>
          </p>
          <p>{rerolls}</p>
        </div>
      </div>
    </>
  );
}

const BUBBLE_SHOWN = 4500;

/** Returns the speech for a few seconds after it is made, unless that was before the page opened. */
function useFresh(speech: Speech | null): Speech | null {
  const id = speech?.number;
  const [stale, setStale] = useState(id);
  useEffect(() => {
    const timer = setTimeout(() => setStale(id), BUBBLE_SHOWN);
    return () => clearTimeout(timer);
  }, [id]);
  return id === stale ? null : speech;
}
