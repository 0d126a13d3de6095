import type { Made } from "../../catalog/made";
import { briefly, commas } from "../../recipe/numbers";
import { hasPen, isRunning } from "../../state/activity";
import {
  clear,
  randomize,
  setSpeed,
  speed,
  speedRange,
  step,
  toggleRunning,
} from "../../state/automaton";
import { dab, lattice, moveNib, pen, penState, setPenState, states } from "../../state/pen";
import { goToOrigin } from "../../state/roaming";
import { camera, stage, zoom } from "../../view/camera";
import type { Board } from "../../work/drawn";
import { Button } from "../Button";
import { ARROWS, focusStage, useStageInput } from "../stage/input";

/** On the plane, the pen zooms in to this many pixels a cell if cells are too small to hit. */
const PEN_SCALE = { least: 8, usual: 16 };
const CLOSEST_POWER = 6;

function speedInWords(power: number): string {
  if (power < 0) return `1/${2 ** -power}`;
  return power < 14 ? commas(2 ** power) : `2^${power}`;
}

function Speed() {
  return (
    <label class="dial">
      Speed
      <input
        type="range"
        {...speedRange.value}
        value={speed.value}
        aria-valuetext={`${speedInWords(speed.value)} generations at a time`}
        onInput={({ currentTarget }) => setSpeed(currentTarget.valueAsNumber)}
      />
      <span aria-hidden="true">{speedInWords(speed.value)}×</span>
    </label>
  );
}

/** A wheel would take minutes to cross thirty powers of ten. */
function DeepZoom({ board: { box } }: { board: Board }) {
  const power = Math.log2(camera.value.scale);
  const longest = Math.max(1024, Number(box.width), Number(box.height));
  const farthest = Math.floor(Math.min(power, Math.log2(stage.value.height / longest) - 2));
  return (
    <label class="dial">
      Zoom
      <input
        type="range"
        min={farthest}
        max={CLOSEST_POWER}
        step="any"
        value={power}
        onInput={({ currentTarget }) => zoom(2 ** (currentTarget.valueAsNumber - power))}
      />
    </label>
  );
}

function PenState() {
  return (
    <select
      class="pen-state"
      aria-label="State to draw"
      value={penState.value}
      onChange={({ currentTarget }) => setPenState(Number(currentTarget.value))}
    >
      {Array.from({ length: states.value - 1 }, (_, at) => at + 1).map((state) => (
        <option key={state} value={state}>
          State {state}
        </option>
      ))}
    </select>
  );
}

function keyAction({ key }: KeyboardEvent): (() => void) | undefined {
  if (hasPen.value && key in ARROWS) return () => moveNib(ARROWS[key]);
  if (hasPen.value && key === "Enter") return dab;
  return { " ": toggleRunning, ".": step }[key];
}

export function LifeTools({ made, board }: { made: Made; board: Board }) {
  const canDraw = lattice.value !== undefined;
  useStageInput(keyAction, hasPen.value && canDraw ? pen : undefined);
  const togglePen = () => {
    hasPen.value = !hasPen.value;
    if (!hasPen.value) return;
    const { scale } = camera.value;
    if (made.porthole && scale < PEN_SCALE.least) zoom(PEN_SCALE.usual / scale);
    focusStage();
  };
  const clearAll = () => {
    clear();
    if (made.porthole) goToOrigin();
  };
  return (
    <>
      <Button
        label={isRunning.value ? "Stop" : "Run"}
        icon={isRunning.value ? "pause" : "play"}
        look="primary"
        onClick={toggleRunning}
      />
      <Button label="Step" icon="next" look="bare" onClick={step} />
      <Button label="Randomize" icon="dice" look="shy" onClick={randomize} />
      {canDraw && <Button label="Clear" icon="clear" look="shy" onClick={clearAll} />}
      {canDraw && (
        <Button label="Draw" icon="pen" look="shy" pressed={hasPen.value} onClick={togglePen} />
      )}
      {hasPen.value && states.value > 2 && <PenState />}
      {made.porthole && (
        <Button label="To the origin" icon="origin" look="bare" onClick={goToOrigin} />
      )}
      <span class="dials">
        <Speed />
        {made.porthole && <DeepZoom board={board} />}
        <span class="readout">
          generation {briefly(board.generation)} · {briefly(board.population)} alive
        </span>
      </span>
    </>
  );
}
