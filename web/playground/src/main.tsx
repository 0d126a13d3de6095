import { render } from "preact";
import { watchAddress } from "./state/address";
import { pictureLane } from "./state/lanes";
import { catalog, report } from "./state/studio";
import { App } from "./ui/App";
import "./styles/base.css";
import "./styles/layout.css";
import "./styles/stage.css";
import "./styles/controls.css";

render(<App />, document.getElementById("app") ?? document.body);

pictureLane.run("catalog", []).then(
  (loaded) => {
    catalog.value = loaded;
    watchAddress();
  },
  (error) => report("stage", error),
);
