import { computed } from "@preact/signals";
import { errands } from "../../state/files";
import { cancel, complaint, isMaking, notice, progress } from "../../state/studio";
import { footsteps, hasArrived, restart, trail } from "../../state/walk";
import { Button } from "../Button";
import { optionsWithControls } from "../controls/sections";
import { focusStage } from "./input";

const TITLES: Record<string, string> = {
  link: "This link does not work",
  file: "This file does not open",
  download: "There is no download",
};

const isWorking = computed(() => isMaking.value || errands.value > 0);

function Complaint() {
  const { place = "", message } = complaint.value ?? {};
  if (!message || optionsWithControls.value.has(place)) return null;
  const dismiss = () => {
    complaint.value = undefined;
  };
  return (
    <div class="card complaint">
      <p role="alert">
        {TITLES[place] && <b>{TITLES[place]}: </b>}
        {message}
      </p>
      <Button label="Dismiss" icon="close" look="bare" onClick={dismiss} />
    </div>
  );
}

/** It fades in late, so quick work shows none. */
function Working() {
  if (!isWorking.value) return null;
  const { task = "working", done = 0, total = 0 } = progress.value ?? {};
  return (
    <div class="card working">
      <span>{task}</span>
      {total > 0 ? (
        <progress aria-label={task} value={done} max={total} />
      ) : (
        <progress aria-label={task} />
      )}
      <Button label="Cancel" onClick={cancel} />
    </div>
  );
}

function Arrival() {
  if (!hasArrived.value) return null;
  const steps = footsteps.value.length - 1;
  const astray = steps - (trail.value.length - 1);
  const again = () => {
    restart();
    focusStage();
  };
  return (
    <div class="card arrival">
      <p>
        <b>You made it</b> in {steps} steps,{" "}
        {astray === 0 ? "with no wrong turn" : `${astray} of them astray`}.
      </p>
      <Button label="Walk again" icon="restart" onClick={again} />
    </div>
  );
}

export function Messages() {
  return (
    <div class="messages">
      <Complaint />
      <div aria-live="polite">
        <Arrival />
        {notice.value && (
          <p key={notice.value} class="card notice">
            {notice.value}
          </p>
        )}
      </div>
      <Working />
    </div>
  );
}
