import { useId } from "preact/hooks";
import type { Option } from "../model";
import { Picture } from "./Picture";

interface ChoiceProps {
  label: string;
  options: Option[];
  value: string;
  disabled?: boolean;
  onChange(value: string): void;
}

/** A row of options, of which one is chosen. */
export function Choice({ label, options, value, disabled, onChange }: ChoiceProps) {
  const name = useId();
  const about = options.find((option) => option.id === value)?.about;
  return (
    <fieldset class="choice" disabled={disabled}>
      <legend>{label}</legend>
      <div class="options">
        {options.map(({ id, name: words, picture }) => (
          <label key={id}>
            <input type="radio" name={name} value={id} checked={id === value} onChange={() => onChange(id)} />
            <span>
              <Picture name={picture} />
              {words}
            </span>
          </label>
        ))}
      </div>
      {about && <p class="note">{about}</p>}
    </fieldset>
  );
}

/** Returns an option that has only a name. */
export function option(id: string, name: string): Option {
  return { id, name, about: "", picture: "" };
}

interface SwitchProps {
  option: Option;
  on: boolean;
  disabled?: boolean;
  onChange(on: boolean): void;
}

/** Something that is on or off, with a line on what it does. */
export function Switch({ option: { id, name, about, picture }, on, disabled, onChange }: SwitchProps) {
  return (
    <label class="switch entry">
      <Picture name={picture} class="thumb" />
      <span>
        <b>{name}</b>
        {about && <span class="note">{about}</span>}
      </span>
      <input type="checkbox" name={id} checked={on} disabled={disabled} onChange={() => onChange(!on)} />
    </label>
  );
}

/** A picture with a name and a line about it. */
export function Entry({ option: { name, about, picture } }: { option: Option }) {
  return (
    <div class="entry">
      <Picture name={picture} class="thumb" />
      <p>
        {name && <b>{name}</b>}
        {about}
      </p>
    </div>
  );
}
