import { missingEnds } from "../../catalog/consequences";
import { jobNamed } from "../../catalog/jobs";
import { filmTitle, type Made } from "../../catalog/made";
import { isForMachine, isOn, textOf } from "../../recipe/recipe";
import { isPlaying, isWalking } from "../../state/activity";
import { download } from "../../state/downloads";
import { made } from "../../state/editor";
import { isWatching, showFrame } from "../../state/film";
import { job } from "../../state/navigation";
import { change } from "../../state/options";
import { goHome } from "../../state/roaming";
import { isFitted, zoom } from "../../view/camera";
import { Button } from "../Button";
import { lazy } from "../lazy";
import { focusStage, ZOOM_STEP } from "../stage/input";
import { AnotherButton, FlagButton } from "./buttons";

const FilmTools = lazy(async () => (await import("./FilmTools")).FilmTools);
const WalkTools = lazy(async () => (await import("./WalkTools")).WalkTools);
const LifeTools = lazy(async () => (await import("./LifeTools")).LifeTools);
const PageTools = lazy(async () => (await import("./PageTools")).PageTools);

/** A maze that was stopped halfway is carved to its end, and only then has a way through. */
function unstopped({ recipe: { command, options } }: Made) {
  return command === "maze" && options.steps ? { steps: undefined } : {};
}

async function watch(subject: Made): Promise<void> {
  const changes = unstopped(subject);
  if (Object.keys(changes).length > 0 && !(await change(changes))) return;
  showFrame(0);
  isPlaying.value = !matchMedia("(prefers-reduced-motion: reduce)").matches;
  // The button that had the focus goes away.
  focusStage();
}

async function walk(subject: Made): Promise<void> {
  const changes = { ...missingEnds(subject.recipe), ...unstopped(subject) };
  if (Object.keys(changes).length > 0 && !(await change(changes))) return;
  isWalking.value = true;
  focusStage();
}

function PictureTools({ made: subject }: { made: Made }) {
  const { recipe, resolved, kind, size, layout, picture } = subject;
  const { command, options } = recipe;
  const result = jobNamed(job.value)?.result;
  const film = result ? undefined : filmTitle(subject);
  const isLevel = kind === "maze" || kind === "dungeon" || (kind === "cave" && size.depth === 1);
  const hasEnds =
    isLevel && command !== "world" && command !== "solve" && options["draw-with"] !== "line";
  // Only the usual picture has its cells where the core says that they are.
  const isPlain = !(picture?.source instanceof Blob && picture.source.type === "image/png");
  const isWalkable =
    hasEnds && kind === "maze" && isPlain && !layout?.isSolid && !isForMachine(options);
  return (
    <>
      {result && (
        <Button
          label={result.label}
          icon="download"
          look="primary"
          onClick={() => download(result)}
        />
      )}
      {film && <Button label={film} icon="play" look="primary" onClick={() => watch(subject)} />}
      {isWalkable && !result && <Button label="Walk" icon="walk" onClick={() => walk(subject)} />}
      {hasEnds && <FlagButton name="solve" label="Solution" icon="solution" />}
      {hasEnds && kind !== "dungeon" && isOn(options.solve) && !options["side-on"] && (
        <FlagButton name="compare-solvers" label="Compare solvers" icon="compare" look="shy" />
      )}
      <AnotherButton made={subject} />
      {command === "world" && (
        <span class="readout">Drag to roam · {textOf(resolved.at).replace(",", ", ")}</span>
      )}
    </>
  );
}

function Tools({ made: subject }: { made: Made }) {
  if (subject.printed) return <PageTools made={subject} />;
  if (isWatching.value) return <FilmTools made={subject} />;
  if (isWalking.value) return <WalkTools made={subject} />;
  return subject.board ? (
    <LifeTools made={subject} board={subject.board} />
  ) : (
    <PictureTools made={subject} />
  );
}

function Zoom() {
  return (
    <div class="zoom" data-fitted={isFitted.value && !made.value?.recipe.options.view}>
      <Button label="Zoom out" icon="minus" look="bare" onClick={() => zoom(1 / ZOOM_STEP)} />
      <Button label="Zoom in" icon="plus" look="bare" onClick={() => zoom(ZOOM_STEP)} />
      <Button label="Fit" icon="fit" look="bare" onClick={goHome} />
    </div>
  );
}

export function Toolbar() {
  return (
    <section class="toolbar" aria-label="Tools">
      <div class="tools">{made.value && <Tools made={made.value} />}</div>
      {made.value?.picture && <Zoom />}
    </section>
  );
}
