import type { Made } from "../../catalog/made";
import { isPlaying } from "../../state/activity";
import { frame, frameCount, showFrame, still } from "../../state/film";
import { SPEEDS, seek, speed, togglePlaying } from "../../state/projector";
import { Button } from "../Button";
import { focusStage, useStageInput } from "../stage/input";
import { FlagButton } from "./buttons";

const stepBack = () => seek((frame.value ?? 0) - 1);
const stepOn = () => seek((frame.value ?? 0) + 1);

function nextSpeed(): void {
  speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
}

function leave(): void {
  showFrame(undefined);
  focusStage();
}

export function FilmTools({ made }: { made: Made }) {
  useStageInput(({ key }) => ({ " ": togglePlaying, ".": stepOn, ",": stepBack })[key]);
  return (
    <>
      <Button
        label={isPlaying.value ? "Pause" : "Play"}
        icon={isPlaying.value ? "pause" : "play"}
        look="primary"
        onClick={togglePlaying}
      />
      <Button label="Step back" icon="previous" look="bare" onClick={stepBack} />
      <Button label="Step" icon="next" look="bare" onClick={stepOn} />
      <button type="button" class="button speed" title="Speed" onClick={nextSpeed}>
        <span class="unseen">Speed </span>
        {speed.value < 1 ? "¼" : speed.value}×
      </button>
      {made.kind === "maze" && (
        <FlagButton name="numbers" label="Numbers" icon="numbers" look="shy" />
      )}
      <Button label="Done" icon="close" look="shy" onClick={leave} />
      <span class="reel">
        <input
          type="range"
          aria-label="Frame"
          aria-valuetext={still.value?.caption}
          max={Math.max(0, frameCount.value - 1)}
          value={frame.value}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="readout">{still.value?.caption}</span>
      </span>
    </>
  );
}
