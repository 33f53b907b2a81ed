import { useRef } from "preact/hooks";
import { say } from "../boot";
import { useStored } from "../device/storage";
import type { Option } from "../model";
import { Glyph, Picture } from "../parts/Picture";

/** Explains each thing of the expansion, the first time that this device meets it. */
export function Tips({ tips, asking }: { tips: Option[]; asking: boolean }) {
  const [known, setKnown] = useStored("explained");
  // A tip waits to be read, though the game has moved on.
  const met = useRef(new Map<string, Option>());
  for (const tip of tips) met.current.set(tip.id, tip);
  const unread = ({ id }: Option) => !known.split(" ").includes(id);
  // But the newest one is about the question at hand, so it goes ahead of those.
  const next = (asking && tips.filter(unread).at(-1)) || [...met.current.values()].find(unread);
  return (
    <div aria-live="polite" class="tip">
      {next && (
        <div>
          <Picture name={next.picture} class="thumb" />
          <p>
            <b>{next.name}.</b> {next.about}
          </p>
          <button
            type="button"
            class="button small"
            aria-label={say("got-it")}
            title={say("got-it")}
            onClick={() => setKnown(`${known} ${next.id}`)}
          >
            <Glyph name="check" />
          </button>
        </div>
      )}
    </div>
  );
}
