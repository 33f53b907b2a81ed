import type { ComponentChildren } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { say } from "../boot";
import { useScreenAwake, useTurnAlert } from "../device/alert";
import { useStored } from "../device/storage";
import type { Party, Seat, Table } from "../model";
import { Glyph, type SymbolName } from "../parts/Picture";
import { Sheet } from "../parts/Sheet";
import { NextGame } from "../room/Lobby";
import { People } from "../room/People";
import type { Session } from "../room/session";
import { Talk, useUnread } from "../room/Talk";
import { Ending } from "./Ending";
import { Latest, Log, Since, useLog } from "./Log";
import { OfferChoice, useDeclining } from "./Offers";
import { InPlay, Players, SeatSheet } from "./Players";
import { Ring } from "./Ring";
import { Deal, Peek } from "./Role";
import { Tips } from "./Tips";
import { Tray, useMarks } from "./Tray";

interface Props {
  session: Session;
  room: Party;
  table: Table;
  step: number;
}

/** A sheet over the table: one of these, or a seat's. */
type Open = "players" | "log" | "talk" | "offers" | "ending" | number;

/** One game, from its deal to its end. Give each game its own key. */
export function Game({ session, room, table, step }: Props) {
  const [open, setOpen] = useState<Open>();
  const close = () => setOpen(undefined);
  const [botTalk] = useStored("bot-talk");
  const log = useLog(table.log, botTalk !== "off");
  const marks = useMarks(table, step);
  const guesses = useGuesses(room);
  const unread = useUnread(room.messages, open === "talk");
  const move = useSingleTaps((made) => session.move(step, made));
  const declining = useDeclining(table, step, (made) => session.move(step, made));
  const [dealSeen, setDealSeen] = useState(false);
  useTurnAlert(table.asking && !declining, say("your-move"));
  useScreenAwake();

  const over = table.result !== null;
  useEffect(() => {
    // The last blow is seen on the table first.
    const timer = setTimeout(() => over && setOpen("ending"), 1200);
    return () => clearTimeout(timer);
  }, [over]);

  const tapSeat = (seat: Seat) => {
    const made = seat.moves[marks.dice[0] ?? 0];
    if (made) move(made);
    else if (!table.asking || !seat.dimmed) move(() => setOpen(seat.seat));
    else session.tell(say("tap-a-lit-seat"));
  };
  const chosen = typeof open === "number" ? table.seats[open] : undefined;
  const remark = table.remark && (botTalk !== "off" || !table.remark.bot) ? table.remark : null;

  return (
    <main class="game" data-step={step}>
      <Tips tips={table.tips} asking={table.asking} />
      <div class="felt">
        <Ring
          table={table}
          remark={remark}
          message={room.speech}
          guessAt={(seat) => table.guesses.find(({ id }) => id === guesses.at(seat))}
          onTap={tapSeat}
        />
        <Latest lines={log} table={table} />
        <Tray table={table} step={step} marks={marks} onMove={move} onExplain={session.tell}>
          {table.offer && <Extra onClick={() => setOpen("offers")}>{say("ask-less")}</Extra>}
          {room.away && !over && (
            <Extra id="back" onClick={() => session.back()}>
              {say("back")}
            </Extra>
          )}
          {over && <Extra onClick={() => setOpen("ending")}>{say("result")}</Extra>}
          {!over && !table.me && (
            <Extra onClick={() => setOpen("players")}>
              {room.member && !room.watches ? say("waiting-list") : say("join-next")}
            </Extra>
          )}
        </Tray>
      </div>
      <div class="side">
        <InPlay table={table} />
        <Since table={table} />
        <Log lines={log} />
        <Talk session={session} room={room} />
      </div>
      <div class="bar">
        {table.me && (
          <Peek me={table.me} class="tab">
            {say("hold-role")}
          </Peek>
        )}
        <Tab name="players" label={say("players")} onClick={() => setOpen("players")} />
        <Tab name="log" label={say("log")} onClick={() => setOpen("log")} />
        <Tab name="talk" label={say("talk")} unread={unread} onClick={() => setOpen("talk")} />
      </div>

      {open === "players" && (
        <Sheet title={say("players")} onClose={close}>
          {!table.me && <People session={session} room={room} />}
          <Players table={table} />
          {table.me && <People session={session} room={room} />}
        </Sheet>
      )}
      {open === "log" && (
        <Sheet title={say("log")} onClose={close}>
          <Since table={table} />
          <Log lines={log} />
        </Sheet>
      )}
      {open === "talk" && (
        <Sheet title={say("talk")} onClose={close}>
          <Talk session={session} room={room} />
        </Sheet>
      )}
      {open === "offers" && (
        <Sheet title={say("ask-less")} onClose={close}>
          <OfferChoice />
        </Sheet>
      )}
      {chosen && (
        <SeatSheet
          seat={chosen}
          table={table}
          guess={guesses.at(chosen.seat)}
          onGuess={(role) => guesses.pin(chosen.seat, role)}
          onClaim={(stance) => session.claim(stance, chosen.seat).then(close)}
          onClose={close}
        />
      )}
      {open === "ending" && table.result && (
        <Ending result={table.result} seats={table.seats} guessAt={guesses.at} onClose={close}>
          <People session={session} room={room} />
          <NextGame session={session} room={room} />
        </Ending>
      )}
      {table.me && !over && !dealSeen && !room.ready && (
        <Deal
          me={table.me}
          onReady={() => {
            setDealSeen(true);
            session.ready();
          }}
        />
      )}
    </main>
  );
}

function Extra({ id, onClick, children }: { id?: string; onClick(): void; children: ComponentChildren }) {
  return (
    <button type="button" class="button extra" id={id} onClick={onClick}>
      {children}
    </button>
  );
}

interface TabProps {
  name: SymbolName;
  label: string;
  unread?: number;
  onClick(): void;
}

function Tab({ name, label, unread = 0, onClick }: TabProps) {
  return (
    <button type="button" class="tab" id={`open-${name}`} onClick={onClick}>
      <Glyph name={name} />
      {label}
      {unread > 0 && <span class="unread">{unread}</span>}
    </button>
  );
}

const DOUBLE_TAP = 300;

/** Drops the second tap of a double tap, which on a quick network would answer the next question. */
function useSingleTaps(send: (move: string) => void): (tapped: string | (() => void)) => void {
  const last = useRef(-DOUBLE_TAP);
  return (tapped) => {
    if (performance.now() - last.current < DOUBLE_TAP) return;
    last.current = performance.now();
    if (typeof tapped === "string") send(tapped);
    else tapped();
  };
}

/** The roles that the viewer has pinned on seats in this game. They never leave the device. */
function useGuesses(room: Party) {
  const [stored, store] = useStored(`guesses:${room.code}`);
  const [game, ...kept] = stored.split(",");
  const roles = game === String(room.game) ? kept : [];
  return {
    at: (seat: number) => roles[seat] ?? "",
    pin(seat: number, role: string) {
      roles[seat] = role;
      store([room.game, ...roles].join(","));
    },
  };
}
