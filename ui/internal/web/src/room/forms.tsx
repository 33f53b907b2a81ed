import { useState } from "preact/hooks";
import { say } from "../boot";
import { recall, remember } from "../device/storage";

interface Props {
  name: string;
  label: string;
  /** The words on the button. */
  action: string;
  first?: string;
  /** Takes what was typed. If it answers true, the field is emptied. */
  onSubmit(text: string): unknown;
}

/** One field and its button. What was typed stays there if it is refused. */
export function TextForm({ name, label, action, first = "", onSubmit }: Props) {
  const [text, setText] = useState(first);
  const [busy, setBusy] = useState(false);
  const submit = async (event: Event) => {
    event.preventDefault();
    if (busy || !text.trim()) return;
    setBusy(true);
    if ((await onSubmit(text.trim())) === true) setText("");
    setBusy(false);
  };
  return (
    <form class="with-button" onSubmit={submit}>
      <label class="field">
        <span>{label}</span>
        <input
          type="text"
          name={name}
          value={text}
          placeholder={name === "message" ? label : undefined}
          required
          autocomplete="off"
          autocapitalize={name === "code" ? "characters" : "sentences"}
          enterkeyhint="send"
          onInput={(event) => setText(event.currentTarget.value)}
        />
      </label>
      <button type="submit" class="button main">
        {action}
      </button>
    </form>
  );
}

/** Asks for the viewer's name, which is remembered for the next table. */
export function NameForm({ action, onSubmit }: Pick<Props, "action" | "onSubmit">) {
  const submit = (name: string) => {
    remember("name", name);
    return onSubmit(name);
  };
  return <TextForm name="name" label={say("your-name")} action={action} first={recall("name")} onSubmit={submit} />;
}
