import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { jobNamed } from "../catalog/jobs";
import { PRESETS, type Preset } from "../catalog/presets";
import { type Recipe, without } from "../recipe/recipe";
import { made } from "../state/editor";
import { isSame } from "../state/history";
import { openPreset, place } from "../state/navigation";
import { askForThumbnail, thumbnails } from "../state/thumbnails";
import { Mount } from "./Mount";

function PresetButton({ preset, isCurrent }: { preset: Preset; isCurrent: boolean }) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) => {
      if (entries.some((entry) => entry.isIntersecting)) askForThumbnail(preset);
    });
    if (button.current) observer.observe(button.current);
    return () => observer.disconnect();
  }, [preset]);
  return (
    <button ref={button} type="button" aria-current={isCurrent} onClick={() => openPreset(preset)}>
      <Mount class="thumbnail" element={thumbnails.value.get(preset)} />
      {preset.title}
    </button>
  );
}

/** What the page adds to a preset does not make it another. */
function isOfPreset(recipe: Recipe, preset: Recipe): boolean {
  const added = ["seed", "trim", ...(jobNamed(place.value)?.kept ?? [])];
  const unlike = [
    ...added.filter((name) => !(name in preset.options)),
    ...(preset.command === "world" ? ["at", "size"] : []),
  ];
  return isSame({ recipe: without(recipe, ...unlike) }, { recipe: without(preset, ...unlike) });
}

export function Presets() {
  const presets = PRESETS[place.value];
  const current = useComputed(() => {
    const recipe = made.value?.recipe;
    return recipe && PRESETS[place.value].find((preset) => isOfPreset(recipe, preset.recipe));
  });
  if (presets.length < 2) return null;
  return (
    <nav class="presets" aria-label="Presets">
      {presets.map((preset) => (
        <PresetButton
          key={`${place.value} ${preset.title}`}
          preset={preset}
          isCurrent={preset === current.value}
        />
      ))}
    </nav>
  );
}
