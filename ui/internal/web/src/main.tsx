import { render } from "preact";
import { boot } from "./boot";
import { recall } from "./device/storage";
import { openIn } from "./parts/Settings";
import { App } from "./room/App";

const chosen = recall("language");
const offered = boot.languages.some(({ id }) => id === chosen);
if (offered && chosen !== boot.language && !new URLSearchParams(location.search).has("lang")) {
  openIn(chosen);
} else {
  render(<App />, document.getElementById("page") ?? document.body);
}
