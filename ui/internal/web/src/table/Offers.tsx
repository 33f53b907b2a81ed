import { useEffect } from "preact/hooks";
import { say } from "../boot";
import { useStored } from "../device/storage";
import type { Table } from "../model";
import { Choice, option } from "../parts/Fields";

/** Chooses when Molly Stark and Elena Fuente are asked about their ability. */
export function OfferChoice() {
  const [when, setWhen] = useStored("offers");
  const options = [
    option("", say("ask-always")),
    option("life", say("ask-for-life")),
    option("never", say("ask-never")),
  ];
  return <Choice label={say("ask-me")} options={options} value={when} onChange={setWhen} />;
}

/** Declines an ability that the viewer does not want to be asked about, and reports whether it is doing so. */
export function useDeclining({ offer }: Table, step: number, send: (move: string) => Promise<boolean>): boolean {
  const [when] = useStored("offers");
  const decline = offer && (when === "never" || (when === "life" && !offer.lifeAtStake)) ? offer.decline : "";
  useEffect(() => {
    if (decline) send(decline);
  }, [decline, step]);
  return decline !== "";
}
