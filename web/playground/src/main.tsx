import { render } from "preact";
import { watchAddress } from "./state/address";
import { prepareForOffline } from "./state/offline";
import { App } from "./ui/App";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/header.css";
import "./styles/stage.css";
import "./styles/messages.css";
import "./styles/toolbar.css";
import "./styles/controls.css";
import "./styles/inputs.css";

async function start(root: HTMLElement): Promise<void> {
  await watchAddress();
  root.replaceChildren();
  render(<App />, root);
  prepareForOffline();
}

start(document.getElementById("app") ?? document.body);
