import { useEffect, useRef, useState } from "preact/hooks";
import type { Option, Seat } from "../model";
import { classes } from "../parts/classes";
import { Picture } from "../parts/Picture";

interface Props {
  seat: Seat;
  /** Where in the ring the card lies, as table.css names it. */
  spot: string;
  /** The role that the viewer has pinned on this seat. */
  guess: Option | undefined;
  /** What the player has just said. */
  says: string;
  onTap(): void;
}

/** One player's card in the ring. */
export function SeatCard({ seat, spot, guess, says, onTap }: Props) {
  const change = useChange(seat.life);
  const { you, out, turn, winner, away, dimmed } = seat;
  return (
    <li class="place" data-spot={spot}>
      <button
        type="button"
        class={classes("seat", {
          you,
          out,
          turn,
          winner,
          away,
          dimmed,
          target: seat.moves.length > 0,
          hurt: change < 0,
        })}
        data-seat={seat.seat}
        onClick={onTap}
      >
        <span class="spoken">
          {seat.spoken} {seat.standing} {!seat.role && guess?.about}
        </span>
        <span class="seat-parts" aria-hidden="true">
          <bdi class="seat-name">{seat.name}</bdi>
          <span class="seat-face">
            <Picture name={seat.portrait} class="portrait" />
            <Picture name={seat.stamp} class="stamp" />
            <Picture name={seat.badge} class="badge" />
          </span>
          <Counters seat={seat} />
          <span class="seat-ability">
            <b>{seat.character}</b> {seat.ability}
          </span>
          <span class="seat-role" data-role={seat.role}>
            <Picture name={seat.role || !guess ? seat.rolePicture : guess.picture} />
            <span>{seat.role || !guess ? seat.roleWords : guess.about}</span>
          </span>
          {seat.tag && <span class={classes("tag", { hits: seat.hit, heals: seat.heals })}>{seat.tag}</span>}
        </span>
      </button>
      {change !== 0 && (
        <span key={seat.life} class={classes("change", { gain: change > 0 })} aria-hidden="true">
          {change > 0 ? `+${change}` : `−${-change}`}
        </span>
      )}
      {says && (
        <span key={says} class="bubble" aria-hidden="true">
          {says}
        </span>
      )}
    </li>
  );
}

function Counters({ seat }: { seat: Seat }) {
  return (
    <span class="counters">
      <span class={classes("life", { low: seat.life <= 2 })}>
        <Picture name="tokens/heart" />
        <b>{seat.life}</b>
        <small>/{seat.maxLife}</small>
      </span>
      <span class="bullets">
        {Array.from({ length: seat.maxLife }, (_, i) => (
          <i key={i} class={i < seat.life ? "" : "spent"} />
        ))}
      </span>
      <span class="held">
        {seat.arrows > 0 && (
          <>
            <Picture name="tokens/arrow" />
            <b>{seat.arrows}</b>
          </>
        )}
        {seat.carries.map((picture, i) => (
          <Picture key={i} name={picture} class="icon carried" />
        ))}
      </span>
    </span>
  );
}

const CHANGE_SHOWN = 1600;

/** Returns by how much a number has just changed, and 0 again a moment later. */
function useChange(value: number): number {
  const before = useRef(value);
  const [change, setChange] = useState(0);
  useEffect(() => {
    setChange(value - before.current);
    before.current = value;
    const timer = setTimeout(() => setChange(0), CHANGE_SHOWN);
    return () => clearTimeout(timer);
  }, [value]);
  return change;
}
