import { useState } from "preact/hooks";
import { say } from "../boot";
import type { Party, Person } from "../model";
import { classes } from "../parts/classes";
import { option, Switch } from "../parts/Fields";
import { NameForm } from "./forms";
import type { Session } from "./session";

interface Props {
  session: Session;
  room: Party;
}

// As many as room.css has, which are the window's.
const COLOURS = 7;

/** Everybody at the table with their score, and what the viewer can do about them. */
export function People({ session, room }: Props) {
  return (
    <>
      <h3>{say("people")}</h3>
      <ul class="people">
        {room.people.map((person) => (
          <li key={person.id} class={classes("", { you: person.you, absent: person.absent })}>
            <i class="initial" data-colour={person.id % COLOURS} data-letter={person.initial} aria-hidden="true" />
            <span>
              <bdi>{person.name}</bdi> <span class="note">{person.notes}</span>
            </span>
            {person.score}
            {person.removable && <Twice label={say("remove")} onSure={() => session.remove(person.id)} />}
            {room.owner && person.newcomer && <HandOver session={session} room={room} to={person} />}
          </li>
        ))}
      </ul>
      {room.bots && <p class="note">{room.bots}</p>}
      {!room.member && <JoinForm session={session} />}
      {room.member && !room.playing && (
        <Switch option={option("watch", say("only-watch"))} on={room.watches} onChange={session.watch} />
      )}
    </>
  );
}

/** Takes a name, and joins the table. */
export function JoinForm({ session }: { session: Session }) {
  return <NameForm action={say("join")} onSubmit={(name) => session.join(name)} />;
}

/** Gives the viewer's place up. */
export function Leave({ session }: { session: Session }) {
  return <Twice label={say("leave")} onSure={() => session.leave()} />;
}

/** Moves a player's seat to the device on which they have joined again. */
function HandOver({ session, room, to }: Props & { to: Person }) {
  const [from, setFrom] = useState(0);
  const seated = room.people.filter((person) => person.seated);
  return (
    <div class="with-button hand-over">
      <label class="field">
        {say("hand-over")}
        <select value={from} onChange={(event) => setFrom(Number(event.currentTarget.value))}>
          <option value={0}>{say("hand-over-nobody")}</option>
          {seated.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </label>
      <button type="button" class="button small" disabled={!from} onClick={() => session.hand(from, to.id)}>
        {say("give")}
      </button>
    </div>
  );
}

/** A button for something that cannot be undone, which asks before it acts. */
function Twice({ label, onSure }: { label: string; onSure(): void }) {
  const [asked, setAsked] = useState(false);
  return (
    <button
      type="button"
      class="button small twice"
      onBlur={() => setAsked(false)}
      onClick={() => (asked ? onSure() : setAsked(true))}
    >
      {asked ? say("sure") : label}
    </button>
  );
}
