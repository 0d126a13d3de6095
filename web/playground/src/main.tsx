import { render } from "preact";
import { watchAddress } from "./state/address";
import { pictureLane } from "./state/lanes";
import { catalog, isMaking, report } from "./state/studio";
import { App } from "./ui/App";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/toolbar.css";
import "./styles/controls.css";
import "./styles/inputs.css";

async function start(root: HTMLElement): Promise<void> {
  try {
    catalog.value = await pictureLane.run("catalog", []);
    watchAddress();
  } catch (error) {
    isMaking.value = false;
    report("stage", error);
  }
  root.replaceChildren();
  render(<App />, root);
}

start(document.getElementById("app") ?? document.body);
