import { say } from "../boot";
import type { Seat, Table } from "../model";
import { Choice, option } from "../parts/Fields";
import { Picture } from "../parts/Picture";
import { Sheet } from "../parts/Sheet";
import type { Stance } from "../room/session";
import { Deeds } from "./Deeds";

/** The roles that living players hold. */
export function InPlay({ table }: { table: Table }) {
  return (
    <ul class="in-play" aria-label={say("in-play")}>
      {table.inPlay.map(({ id, name, picture }) => (
        <li key={id}>
          <Picture name={picture} />
          {name}
        </li>
      ))}
    </ul>
  );
}

function About({ seat, table }: { seat: Seat; table: Table }) {
  return (
    <div class="entry about">
      <Picture name={seat.portrait} class="portrait" />
      <div>
        <b>{seat.fullName}</b>
        {seat.role && (
          <p class="known-role" data-role={seat.role}>
            <Picture name={seat.rolePicture} /> {seat.roleWords}
          </p>
        )}
        <p>{seat.ability}</p>
        <p class="note">{seat.standing}</p>
        {seat.manner && (
          <p class="note manner">
            <Picture name={seat.badge} /> {seat.manner}
          </p>
        )}
        <p class="note">
          {table.deeds
            .filter(({ from }) => from === seat.seat)
            .map(({ words }) => words)
            .join(" ")}
        </p>
      </div>
    </div>
  );
}

/** Every player's ability, and what each has done. */
export function Players({ table }: { table: Table }) {
  return (
    <>
      <h3>{say("in-play")}</h3>
      <InPlay table={table} />
      <h3>{say("deeds")}</h3>
      <Deeds table={table} />
      {table.seats.map((seat) => (
        <About key={seat.seat} seat={seat} table={table} />
      ))}
    </>
  );
}

interface Props {
  seat: Seat;
  table: Table;
  guess: string;
  onGuess(role: string): void;
  onClaim(stance: Stance): void;
  onClose(): void;
}

/** One player in full, with what the viewer can say and guess about them. */
export function SeatSheet({ seat, table, guess, onGuess, onClaim, onClose }: Props) {
  return (
    <Sheet title={seat.name} onClose={onClose}>
      <About seat={seat} table={table} />
      {seat.claimable && (
        <div class="answers">
          <button type="button" class="button" id="accuse" onClick={() => onClaim("accuses")}>
            <Picture name="roles/outlaw" />
            {say("accuse")}
          </button>
          <button type="button" class="button" id="vouch" onClick={() => onClaim("vouches")}>
            <Picture name="tokens/check" />
            {say("vouch")}
          </button>
        </div>
      )}
      {!seat.role && !seat.you && (
        <Choice
          label={say("my-guess")}
          options={[option("", say("no-guess")), ...table.guesses.map((role) => ({ ...role, about: "" }))]}
          value={guess}
          onChange={onGuess}
        />
      )}
    </Sheet>
  );
}
