import { useRef } from "preact/hooks";
import { say } from "../boot";
import type { Line, Table } from "../model";
import { classes } from "../parts/classes";
import { Picture } from "../parts/Picture";
import { Scroller } from "../parts/Sheet";

/** Returns the game's log. A snapshot has only its latest lines, so the earlier ones are kept here. */
export function useLog(latest: Line[], botsTalk: boolean): Line[] {
  const kept = useRef<Line[]>([]);
  const first = latest[0]?.number ?? 0;
  kept.current = [...kept.current.filter((line) => line.number < first), ...latest];
  return kept.current.filter((line) => botsTalk || !line.botTalk);
}

function LogLine({ line }: { line: Line }) {
  return (
    <p class="line" data-weight={line.weight}>
      {line.dice?.map(({ picture, name, thrown }, i) => (
        <Picture key={i} name={picture} alt={name} class={classes("small-die", { kept: !thrown })} />
      ))}
      {line.words}
    </p>
  );
}

/** All that has happened. */
export function Log({ lines }: { lines: Line[] }) {
  return (
    <Scroller label={say("log")} class="log" follow>
      {lines.map((line) => (
        <LogLine key={line.number} line={line} />
      ))}
    </Scroller>
  );
}

/** What happened to the viewer while the others played. */
export function Since({ table: { since } }: { table: Table }) {
  return since.title ? (
    <p class="missed">
      <b>{since.title}</b> {since.lines.join(" ")}
    </p>
  ) : null;
}

const LATEST = 4;

/** The last few lines, which a screen reader reads as they come; or what the viewer missed, as their turn begins. */
export function Latest({ lines, table }: { lines: Line[]; table: Table }) {
  return (
    <div class="latest" role="log" aria-label={say("latest")}>
      {table.since.due ? (
        <Since table={table} />
      ) : (
        lines.slice(-LATEST).map((line) => <LogLine key={line.number} line={line} />)
      )}
    </div>
  );
}
