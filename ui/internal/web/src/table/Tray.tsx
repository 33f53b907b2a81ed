import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { say } from "../boot";
import type { Button, Die, Table } from "../model";
import { classes } from "../parts/classes";
import { Picture } from "../parts/Picture";

/** The dice that the viewer has marked. They last for one step. */
export interface Marks {
  dice: number[];
  toggle(die: number): void;
}

/** Keeps the marks: any dice to throw again, or the one die that the Ghost haunts with. */
export function useMarks(table: Table, step: number): Marks {
  const [marks, setMarks] = useState({ step: -1, dice: [0] });
  const pickOne = table.seats.some((seat) => seat.moves.length > 1);
  const dice = marks.step === step ? marks.dice : pickOne ? [0] : [];
  const toggled = (die: number) => (dice.includes(die) ? dice.filter((other) => other !== die) : [...dice, die].sort());
  return { dice, toggle: (die) => setMarks({ step, dice: pickOne ? [die] : toggled(die) }) };
}

interface Props {
  table: Table;
  step: number;
  marks: Marks;
  onMove(move: string): void;
  /** Shows a line about a die that cannot be marked. */
  onExplain(words: string): void;
  /** More answers, after those of the game. */
  children: ComponentChildren;
}

/** The dice, the question, and its answers. */
export function Tray({ table, step, marks, onMove, onExplain, children }: Props) {
  const tap = (i: number) => {
    const die = table.dice[i];
    if (die?.markable) marks.toggle(i);
    else if (die?.about) onExplain(die.about);
  };
  useDigitKeys(tap);
  const prompt = useFocusWhenLost(table.asking, step);

  const reroll = table.rerollLabels[marks.dice.length];
  const buttons: Button[] = [...table.buttons];
  if (reroll)
    buttons.push({ label: reroll, move: marks.dice.length ? `reroll ${marks.dice.join(" ")}` : "", main: true });
  const stateOf = (die: Die, i: number) => {
    if (!die.markable) return die.state;
    if (reroll) return marks.dice.includes(i) ? "rerolled" : "kept";
    return marks.dice.includes(i) ? "inUse" : "lying";
  };

  return (
    <div class={classes("tray", { asking: table.asking })}>
      <ul class="dice" aria-label={say("dice")}>
        {table.dice.map((die, i) => (
          <DieButton key={i} die={die} throws={table.throws} state={stateOf(die, i)} onTap={() => tap(i)} />
        ))}
      </ul>
      <p
        class="prompt"
        ref={prompt}
        tabIndex={-1}
        onKeyDown={tabToLitSeat}
        aria-live={table.asking ? "assertive" : "off"}
      >
        {table.prompt}
      </p>
      <div class="answers">
        {buttons.map(({ label, move, main }, i) => (
          <button
            key={i}
            type="button"
            class={classes("button", { main })}
            data-move={move}
            disabled={!move}
            onClick={() => onMove(move)}
          >
            {label}
          </button>
        ))}
        {children}
      </div>
    </div>
  );
}

interface DieProps {
  die: Die;
  throws: number;
  state: string;
  onTap(): void;
}

function DieButton({ die, throws, state, onTap }: DieProps) {
  const marked = state === "rerolled" || state === "inUse";
  return (
    <li data-state={state}>
      <button
        type="button"
        class="die"
        data-kind={die.kind}
        title={die.about}
        aria-label={die.name}
        aria-pressed={die.markable ? marked : undefined}
        onClick={onTap}
      >
        {/* A new key makes a new element, and so plays its tumble again. */}
        <span key={die.thrown ? throws : 0} class={classes("die-face", { thrown: die.thrown })}>
          <Picture name={die.picture} class="" />
        </span>
        <Picture
          name={state === "rerolled" ? "tokens/reroll" : state === "locked" ? "tokens/lock" : ""}
          class="die-mark"
        />
      </button>
      <span class="die-word" aria-hidden="true">
        {die.markable && state === "rerolled" ? say("reroll") : die.words}
      </span>
    </li>
  );
}

/** The seats come before the question on the page, but those that are lit are its answers. */
function tabToLitSeat(event: KeyboardEvent): void {
  const lit = document.querySelector<HTMLElement>(".seat.target");
  if (lit && event.key === "Tab" && !event.shiftKey) {
    event.preventDefault();
    lit.focus();
  }
}

/** Lets the keys from 1 up tap the dice. */
function useDigitKeys(tap: (die: number) => void): void {
  // A plain effect waits for the next paint, and until then a key would act on the marks as they were.
  useLayoutEffect(() => {
    const press = (event: KeyboardEvent) => {
      const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
      const elsewhere = event.target instanceof Element && event.target.closest("input, select, dialog");
      if (digit && !elsewhere && !(event.repeat || event.ctrlKey || event.metaKey || event.altKey))
        tap(Number(digit) - 1);
    };
    document.addEventListener("keydown", press);
    return () => document.removeEventListener("keydown", press);
  });
}

/** Gives the focus to the question when the button that had it has gone, so that Tab finds the answers. */
function useFocusWhenLost(asking: boolean, step: number) {
  const prompt = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    const focused = document.activeElement;
    if (asking && (focused === document.body || focused?.matches(":disabled, .seat:not(.target)"))) {
      prompt.current?.focus({ preventScroll: true });
    }
  }, [asking, step]);
  return prompt;
}
