import { useRef } from "preact/hooks";
import { say } from "../boot";
import { useStored } from "../device/storage";
import type { Option } from "../model";
import { Picture } from "../parts/Picture";

/** Explains each thing of the expansion, the first time that this device meets it. */
export function Tips({ tips }: { tips: Option[] }) {
  const [known, setKnown] = useStored("explained");
  // A tip waits to be read, though the game has moved on.
  const met = useRef(new Map<string, Option>());
  for (const tip of tips) met.current.set(tip.id, tip);
  const next = [...met.current.values()].find(({ id }) => !known.split(" ").includes(id));
  return (
    <div aria-live="polite" class="tip">
      {next && (
        <div>
          <Picture name={next.picture} class="thumb" />
          <p>
            <b>{next.name}</b>
            <br />
            {next.about}
          </p>
          <button type="button" class="button small" onClick={() => setKnown(`${known} ${next.id}`)}>
            {say("got-it")}
          </button>
        </div>
      )}
    </div>
  );
}
