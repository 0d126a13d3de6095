import { tab } from "../state/studio";
import { CommandLine } from "./CommandLine";
import { Controls } from "./controls/Controls";
import { DropZone } from "./DropZone";
import { Header } from "./Header";
import { Presets } from "./Presets";
import { Stage } from "./stage/Stage";
import { Toolbar } from "./stage/Toolbar";

export function App() {
  return (
    <>
      <Header />
      <main>
        <div id="studio" class="studio" role="tabpanel" aria-labelledby={`tab-${tab.value}`}>
          <div class="theater">
            <Stage />
            <Toolbar />
          </div>
          <Presets />
          <div class="panel">
            <Controls />
            <CommandLine />
          </div>
        </div>
      </main>
      <DropZone />
    </>
  );
}
