interface Props {
  /** A name under resources/art, such as "dice/arrow". With none, nothing is drawn. */
  name: string;
  /** What the picture says. Without it, it is decoration. */
  alt?: string;
  class?: string;
}

/** One of the window's pictures. */
export function Picture({ name, alt = "", class: look = "icon" }: Props) {
  return name ? <img class={look} src={`page/art/${name}.svg`} alt={alt} draggable={false} /> : null;
}

const outlines = {
  check: "M4 13l5 6L20 6",
  close: "M5 5l14 14M19 5L5 19",
  help: "M8 8.500a4 4 0 1 1 6 3.500q-2 1.200-2 3.500M12 20v.1",
  log: "M5 6h14M5 12h14M5 18h9",
  players: "M9 11a3.500 3.500 0 1 0-.1 0M2 21a7 6 0 0 1 14 0M16 4a3.500 3.500 0 0 1 0 7M19 15q3 2 3 6",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  talk: "M4 4h16v12h-9l-5 4v-4H4z",
};

export type SymbolName = keyof typeof outlines;

/** A small line drawing in the colour of the text beside it. */
export function Glyph({ name }: { name: SymbolName }) {
  return (
    <svg class="glyph" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
