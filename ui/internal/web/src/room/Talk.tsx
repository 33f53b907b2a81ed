import { useRef } from "preact/hooks";
import { boot, say } from "../boot";
import type { Message, Party } from "../model";
import { Scroller } from "../parts/Sheet";
import { TextForm } from "./forms";
import type { Session } from "./session";

/** What people have said, and the means to answer. */
export function Talk({ session, room }: { session: Session; room: Party }) {
  return (
    <div class="talk">
      <Scroller label={say("talk")} class="messages" follow>
        <div role="log">
          {room.messages.length === 0 && <p class="note">{say("no-talk")}</p>}
          {room.messages.map(({ number, words, notice }) => (
            <p key={number} class={notice ? "note" : ""}>
              {words}
            </p>
          ))}
        </div>
      </Scroller>
      {room.member && (
        <>
          <div class="taunts">
            {boot.taunts.map(({ id, name }) => (
              <button key={id} type="button" class="button small" onClick={() => session.taunt(id)}>
                {name}
              </button>
            ))}
          </div>
          <TextForm name="message" label={say("message")} action={say("send")} onSubmit={(text) => session.say(text)} />
        </>
      )}
    </div>
  );
}

/** Counts what people have said since the viewer last had them open. */
export function useUnread(messages: Message[], open: boolean): number {
  const latest = messages.at(-1)?.number ?? -1;
  const read = useRef(latest);
  if (open) read.current = latest;
  return messages.filter(({ number, notice }) => !notice && number > read.current).length;
}
