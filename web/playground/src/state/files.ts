// What becomes of a file that is picked, dropped or pasted.
import { JOBS, jobNamed } from "../catalog/jobs";
import { PRESETS } from "../catalog/presets";
import { Problem } from "../recipe/problem";
import { withChanges } from "../recipe/recipe";
import { announce, work } from "./editor";
import { fileLane } from "./lanes";
import { asErrand } from "./messages";
import { isAtStart, job, visit } from "./navigation";
import { change } from "./options";
import { readFile } from "./reading";

const currentCommand = () => (isAtStart.value ? undefined : work.value?.recipe.command);

export function setFile(option: string, file: File, onTaken?: () => void): Promise<void> {
  const setting = asErrand(option, async () => {
    if (await change({ [option]: await readFile(file) })) onTaken?.();
  });
  announce(setting);
  return setting;
}

export function openFile(given: File): Promise<void> {
  const isLife = currentCommand() === "life";
  if (isLife && /\.rule$/i.test(given.name)) return setFile("rule-file", given);
  const explores = isLife && job.value === "explore";
  return asErrand("file", async () => {
    const recipe = await fileLane.run("open", [await readFile(given)]);
    const name = explores && recipe.command === "life" ? "explore" : undefined;
    await visit(() => ({ recipe, job: name }), "file");
  });
}

export function openMask(file: File): Promise<void> {
  if (currentCommand() === "maze") return setFile("mask", file);
  return asErrand("file", async () => {
    const options = { mask: await readFile(file), color: "flood", shade: "depth" };
    await visit(() => ({ recipe: { command: "maze", options } }), "file");
  });
}

/** Starts a job that takes a picture, or gives it a new one. */
export function openPicture(name: "solve" | "photo", file: File): Promise<void> {
  const { option } = JOBS[name].sample;
  if (!isAtStart.value && job.value === name) return setFile(option, file);
  return asErrand("file", async () => {
    const recipe = withChanges(PRESETS[name][0].recipe, { [option]: await readFile(file) });
    await visit(() => ({ recipe, job: name }), "file");
  });
}

/** A picture goes to the job that waits for one, and anything else is opened. */
export function receive(file: File): Promise<void> {
  const sample = isAtStart.value ? undefined : jobNamed(job.value)?.sample;
  return sample && file.type.startsWith("image/") ? setFile(sample.option, file) : openFile(file);
}

export function textAsFile(text: string, name = "pasted.txt"): File {
  return new File([text], name, { type: "text/plain" });
}

/** For a button, since a phone has no keys to paste with. */
export function pasteInto(option: string): Promise<void> {
  return asErrand(option, async () => {
    const [item] = await Promise.resolve()
      .then(() => navigator.clipboard.read())
      .catch(() => {
        throw new Problem("the browser does not let this page paste; choose the file instead");
      });
    const type = ["image/png", "text/plain"].find((known) => item?.types.includes(known));
    if (!type) throw new Problem("there is no picture or text to paste; copy one first");
    const name = type === "image/png" ? "pasted.png" : "pasted.txt";
    await setFile(option, new File([await item.getType(type)], name, { type }));
  });
}
