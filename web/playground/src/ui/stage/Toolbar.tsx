import { randomSeed, textOf } from "../../recipe/recipe";
import { clear, hasPen, isRunning, randomize, step, toggleRunning } from "../../state/automaton";
import { frameCount, isPlaying, play, position, seek, still } from "../../state/film";
import { mode } from "../../state/mode";
import { SPEEDS, speed } from "../../state/pace";
import { change, shown, wanted } from "../../state/studio";
import { course, footsteps, restart } from "../../state/walk";
import { fit, isFitted, zoom } from "../../view/camera";
import type { Made } from "../../work/make";
import { Button } from "../Button";
import type { IconName } from "../Icon";
import { focusStage, ZOOM_STEP } from "./input";

const FILM_TITLES: Record<string, string> = {
  maze: "Carve",
  cave: "Watch it form",
  elementary: "Watch it grow",
  snowflake: "Watch it grow",
};

function commas(number: number): string {
  return number.toLocaleString("en-US");
}

/** The button that had the focus goes away, and the stage is where the keys now act. */
function enter(next: typeof mode.value): () => void {
  return async () => {
    // A maze that was stopped halfway is carved to its end, and only then has a way through.
    const { command, options } = wanted.value;
    if (next !== "look" && command === "maze" && options.steps) await change({ steps: undefined });
    mode.value = next;
    focusStage();
  };
}

function FlagButton({ name, label, icon }: { name: string; label: string; icon: IconName }) {
  const isOn = wanted.value.options[name] === "true";
  const toggle = () => change({ [name]: isOn ? undefined : "true" });
  const look = mode.value === "film" ? "shy" : undefined;
  return <Button label={label} icon={icon} look={look} pressed={isOn} onClick={toggle} />;
}

function Speed() {
  const next = () => {
    speed.value = SPEEDS[(SPEEDS.indexOf(speed.value) + 1) % SPEEDS.length];
  };
  return (
    <button type="button" class="button speed" title="Speed" onClick={next}>
      <span class="unseen">Speed </span>
      {speed.value < 1 ? "¼" : speed.value}×
    </button>
  );
}

function FilmTools({ made }: { made: Made }) {
  return (
    <>
      {isPlaying.value ? (
        <Button label="Pause" icon="pause" look="primary" onClick={() => seek(position.value)} />
      ) : (
        <Button label="Play" icon="play" look="primary" onClick={play} />
      )}
      <Button
        label="Step back"
        icon="previous"
        look="bare"
        onClick={() => seek(position.value - 1)}
      />
      <Button label="Step" icon="next" look="bare" onClick={() => seek(position.value + 1)} />
      <Speed />
      {made.kind === "maze" && <FlagButton name="numbers" label="Numbers" icon="numbers" />}
      <Button label="Done" icon="close" look="shy" onClick={enter("look")} />
      <span class="reel">
        <input
          type="range"
          aria-label="Frame"
          aria-valuetext={still.value?.caption}
          max={Math.max(0, frameCount.value - 1)}
          value={position.value}
          onInput={({ currentTarget }) => seek(currentTarget.valueAsNumber)}
        />
        <span class="readout">{still.value?.caption}</span>
      </span>
    </>
  );
}

function WalkTools({ made }: { made: Made }) {
  const steps = footsteps.value.length - 1;
  const slants = (made.resolved.grid ?? "square") === "square" ? "" : ", Q E Z C for slants";
  const stairs = made.size.depth > 1 ? ", Page Up and Down for stairs" : "";
  const startOver = () => {
    restart();
    focusStage();
  };
  return (
    <>
      <Button label="Done" icon="close" look="primary" onClick={enter("look")} />
      <Button label="Start over" icon="restart" look="shy" onClick={startOver} />
      <FlagButton name="solve" label="Solution" icon="solution" />
      {course.value && (
        <span class="readout">
          {steps > 0
            ? `${commas(steps)} ${steps === 1 ? "step" : "steps"}`
            : "Drag the dot, or tap ahead"}
          <span class="for-keys">{` · arrow keys${slants}${stairs}`}</span>
        </span>
      )}
    </>
  );
}

function LifeTools({ made }: { made: Made }) {
  const togglePen = () => {
    hasPen.value = !hasPen.value;
    if (hasPen.value) focusStage();
  };
  return (
    <>
      <Button
        label={isRunning.value ? "Stop" : "Run"}
        icon={isRunning.value ? "pause" : "play"}
        look="primary"
        onClick={toggleRunning}
      />
      <Button label="Step" icon="next" look="bare" onClick={() => step()} />
      <Speed />
      <Button label="Randomize" icon="dice" look="shy" onClick={randomize} />
      <Button label="Clear" icon="clear" look="shy" onClick={clear} />
      <Button label="Draw" icon="pen" look="shy" pressed={hasPen.value} onClick={togglePen} />
      <span class="readout">
        generation {commas(Number(made.resolved.steps))} · {commas(made.board?.population ?? 0)}{" "}
        alive
      </span>
    </>
  );
}

function PictureTools({ made: { recipe, resolved, kind, size } }: { made: Made }) {
  const isWorld = recipe.command === "world";
  const film = FILM_TITLES[recipe.command];
  const hasEnds = !isWorld && (kind === "maze" || (kind === "cave" && size.depth === 1));
  return (
    <>
      {film && <Button label={film} icon="play" look="primary" onClick={enter("film")} />}
      {hasEnds && kind === "maze" && <Button label="Walk" icon="walk" onClick={enter("walk")} />}
      {hasEnds && <FlagButton name="solve" label="Solution" icon="solution" />}
      {"seed" in resolved && recipe.command !== "render" && (
        <Button
          label="Another"
          icon="dice"
          look="shy"
          onClick={() => change({ seed: randomSeed() })}
        />
      )}
      {isWorld && (
        <span class="readout">Drag to roam · {textOf(resolved.at).replace(",", ", ")}</span>
      )}
    </>
  );
}

function Tools({ made }: { made: Made }) {
  if (mode.value === "film") return <FilmTools made={made} />;
  if (mode.value === "walk") return <WalkTools made={made} />;
  return made.board ? <LifeTools made={made} /> : <PictureTools made={made} />;
}

export function Toolbar() {
  return (
    <section class="toolbar" aria-label="Tools">
      <div class="tools">{shown.value && <Tools made={shown.value} />}</div>
      <div class="zoom" data-fitted={isFitted.value}>
        <Button label="Zoom out" icon="minus" look="bare" onClick={() => zoom(1 / ZOOM_STEP)} />
        <Button label="Zoom in" icon="plus" look="bare" onClick={() => zoom(ZOOM_STEP)} />
        <Button label="Fit" icon="fit" look="bare" onClick={fit} />
      </div>
    </section>
  );
}
