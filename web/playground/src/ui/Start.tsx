// The first screen. It needs none of the core, and so is there at once.
import { useSignal } from "@preact/signals";
import coreLicenses from "../../../mizmaze/dist/THIRD-PARTY-LICENSES.txt?url";
import { JOB_NAMES, JOBS, jobNamed } from "../catalog/jobs";
import { TAB_NAMES, TABS } from "../catalog/tabs";
import { forgetAll, lastPlace } from "../state/memory";
import { openPlace } from "../state/navigation";
import { Button } from "./Button";
import "../styles/start.css";

function Resume() {
  const place = lastPlace.value;
  const tab = TAB_NAMES.find((name) => name === place);
  const title = tab ? TABS[tab] : jobNamed(place)?.title;
  if (!place || !title) return null;
  return (
    <button type="button" class="resume" onClick={() => openPlace(place)}>
      <span>Go on where you left off</span> <b>{title}</b>
    </button>
  );
}

function Forget() {
  const isAsking = useSignal(false);
  const ask = (asks: boolean) => () => {
    isAsking.value = asks;
  };
  if (!lastPlace.value) return null;
  if (!isAsking.value) return <Button label="Forget my work" onClick={ask(true)} />;
  return (
    <span class="asking">
      This cannot be undone.
      <Button label="Forget it all" look="primary" onClick={forgetAll} />
      <Button label="Keep it" onClick={ask(false)} />
    </span>
  );
}

export function Start() {
  return (
    <div class="start">
      <div class="greeting">
        <div>
          <h2>What would you like to make?</h2>
          <p>Mazes, dungeons and living patterns, to print, play or share.</p>
        </div>
        <Resume />
      </div>
      <div class="jobs">
        {JOB_NAMES.map((name) => (
          <button key={name} type="button" onClick={() => openPlace(name)}>
            <img src={`jobs/${name}.webp`} alt="" width="640" height="320" />
            <b>{JOBS[name].title}</b> <span>{JOBS[name].summary}</span>
          </button>
        ))}
      </div>
      <footer>
        <p>
          Nothing leaves this browser. It keeps your work, and works offline. Licenses of{" "}
          <a href="licenses.txt">the page</a> and <a href={coreLicenses}>the core</a>.
        </p>
        <Forget />
      </footer>
    </div>
  );
}
