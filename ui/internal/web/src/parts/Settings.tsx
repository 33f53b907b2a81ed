import { boot, say } from "../boot";
import { remember, useStored } from "../device/storage";
import { Choice, option, Switch } from "./Fields";

/** Loads the page again in another language. */
export function openIn(language: string): void {
  const address = new URL(location.href);
  address.searchParams.set("lang", language);
  location.replace(address);
}

/** Chooses the page's language, and remembers it. */
export function LanguagePicker() {
  return (
    <label class="field">
      {say("language")}
      <select
        name="language"
        value={boot.language}
        onChange={({ currentTarget: { value } }) => {
          remember("language", value);
          openIn(value);
        }}
      >
        {boot.languages.map(({ id, name }) => (
          <option key={id} value={id} lang={id}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

function StoredSwitch({ name, label }: { name: string; label: string }) {
  const [value, set] = useStored(name);
  return <Switch option={option(name, label)} on={value !== "off"} onChange={(on) => set(on ? "" : "off")} />;
}

/** What this device remembers of its owner's tastes. */
export function Settings() {
  const [theme, setTheme] = useStored("theme");
  const themes = [
    option("", say("theme-system")),
    option("light", say("theme-light")),
    option("dark", say("theme-dark")),
  ];
  return (
    <>
      <LanguagePicker />
      <Choice label={say("theme")} options={themes} value={theme} onChange={setTheme} />
      <StoredSwitch name="sound" label={say("sound")} />
      {"vibrate" in navigator && <StoredSwitch name="buzz" label={say("buzz")} />}
      <StoredSwitch name="bot-talk" label={say("bot-talk")} />
    </>
  );
}
