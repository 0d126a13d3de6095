import type { Made } from "../../catalog/made";
import { commas } from "../../recipe/numbers";
import { isWalking } from "../../state/activity";
import {
  approach,
  course,
  footsteps,
  hasArrived,
  head,
  pitch,
  restart,
  trail,
  walker,
} from "../../state/walk";
import { camera } from "../../view/camera";
import { distance } from "../../view/geometry";
import type { Tool } from "../../view/gestures";
import { centerOf, type Heading } from "../../view/steering";
import { Button } from "../Button";
import { ARROWS, focusStage, useStageInput } from "../stage/input";
import { FlagButton } from "./buttons";

const FINGER_PIXELS = 36;

/** By place on the keyboard, so that they form a ring in any layout. */
const HEADINGS: Record<string, Heading> = {
  ...ARROWS,
  KeyQ: { x: -1, y: -1 },
  KeyW: ARROWS.ArrowUp,
  KeyE: { x: 1, y: -1 },
  KeyA: ARROWS.ArrowLeft,
  KeyS: ARROWS.ArrowDown,
  KeyD: ARROWS.ArrowRight,
  KeyZ: { x: -1, y: 1 },
  KeyX: ARROWS.ArrowDown,
  KeyC: { x: 1, y: 1 },
  PageUp: { x: 0, y: 0, floors: 1 },
  PageDown: { x: 0, y: 0, floors: -1 },
};

const leash: Tool = {
  takes(point) {
    if (!course.value) return false;
    const reach = Math.max(1.5 * pitch.value, FINGER_PIXELS / camera.value.scale);
    return distance(point, centerOf(course.value, walker.value)) <= reach;
  },
  drag: approach,
  tap: approach,
};

function leave(): void {
  isWalking.value = false;
  focusStage();
}

function Progress({ made: { layout, size } }: { made: Made }) {
  const steps = footsteps.value.length - 1;
  const astray = steps - (trail.value.length - 1);
  const slants = layout?.grid === "square" ? "" : ", Q E Z C for slants";
  const stairs = size.depth > 1 ? ", Page Up and Down for stairs" : "";
  if (hasArrived.value) {
    return (
      <span class="readout arrival" role="status">
        <b>You made it</b> in {commas(steps)} steps,{" "}
        {astray === 0 ? "with no wrong turn" : `${astray} of them astray`}.
      </span>
    );
  }
  return (
    <span class="readout">
      {steps > 0
        ? `${commas(steps)} ${steps === 1 ? "step" : "steps"}`
        : "Drag the dot, or tap ahead"}
      <span class="for-keys">{` · arrow keys${slants}${stairs}`}</span>
    </span>
  );
}

export function WalkTools({ made }: { made: Made }) {
  useStageInput(({ code }) => (code in HEADINGS ? () => head(HEADINGS[code]) : undefined), leash);
  return (
    <>
      <Button label="Done" icon="close" look="primary" onClick={leave} />
      <Button label="Start over" icon="restart" look="shy" onClick={restart} />
      <FlagButton name="solve" label="Solution" icon="solution" />
      {course.value ? <Progress made={made} /> : <progress aria-label="Preparing the walk" />}
    </>
  );
}
