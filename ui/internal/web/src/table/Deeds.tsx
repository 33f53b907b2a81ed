import { say } from "../boot";
import type { Seat, Table } from "../model";

const RING = 96;
const FACE = 20;

/** Where a seat sits: the viewer at the bottom, and the rest clockwise. */
function spot(seat: Seat | undefined, seats: number, radius = RING) {
  const angle = (2 * Math.PI * (seat?.place ?? 0)) / seats;
  return { x: -radius * Math.sin(angle), y: radius * Math.cos(angle) };
}

interface ArrowProps {
  from: { x: number; y: number };
  to: { x: number; y: number };
  kind: "shots" | "heals";
  count: number;
}

/** A curve that bends to its own side, so that two between the same players never overlap. */
function Arrow({ from, to, kind, count }: ArrowProps) {
  if (count === 0) return null;
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const turn = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  const [start, end, bend] = [FACE + 3, length - FACE - 11, kind === "shots" ? 7 : 16];
  return (
    <g class={kind} transform={`translate(${from.x} ${from.y}) rotate(${turn})`}>
      <path
        class="shaft"
        d={`M${start} ${bend}Q${length / 2} ${bend + 5} ${end} ${bend}`}
        stroke-width={Math.min(1 + count, 6)}
      />
      <path d={`M${end - 1} ${bend - 6}l11 5l-10 7z`} />
    </g>
  );
}

const LONGEST_LABEL = 12;

function shortened(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_LABEL ? `${letters.slice(0, LONGEST_LABEL - 1).join("")}…` : name;
}

/** A picture of who has shot and healed whom. The players' list says the same in words. */
export function Deeds({ table: { seats, deeds } }: { table: Table }) {
  const at = (seat: number) => spot(seats[seat], seats.length);
  return (
    <figure class="deeds">
      <svg viewBox="-165 -135 330 272" role="img" aria-label={say("deeds")}>
        {deeds
          .filter(({ from, to }) => from !== to)
          .map(({ from, to, shots, heals }) => (
            <g key={`${from} ${to}`}>
              <Arrow from={at(from)} to={at(to)} kind="shots" count={shots} />
              <Arrow from={at(from)} to={at(to)} kind="heals" count={heals} />
            </g>
          ))}
        {seats.map((seat) => {
          const { x, y } = at(seat.seat);
          return (
            <g key={seat.seat} transform={`translate(${x} ${y})`} class={seat.out ? "out" : ""}>
              <image href={`page/art/${seat.portrait}.svg`} x={-FACE} y={-FACE} width={2 * FACE} height={2 * FACE} />
              <text x={Math.sign(Math.round(x)) * 16} y={y < -1 ? -FACE - 5 : FACE + 13}>
                {shortened(seat.name)}
              </text>
            </g>
          );
        })}
      </svg>
      <figcaption class="note">{say("deeds-key")}</figcaption>
    </figure>
  );
}
