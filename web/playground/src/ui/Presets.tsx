import { useComputed } from "@preact/signals";
import { useEffect, useRef } from "preact/hooks";
import { PRESETS, type Preset } from "../catalog/presets";
import { writeLink } from "../recipe/link";
import { replace, tab, wanted } from "../state/studio";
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
    <button
      ref={button}
      type="button"
      aria-current={isCurrent}
      onClick={() => replace(preset.recipe)}
    >
      <Mount class="thumbnail" element={thumbnails.value.get(preset)} />
      {preset.title}
    </button>
  );
}

export function Presets() {
  const current = useComputed(() => {
    const link = writeLink(wanted.value);
    return PRESETS[tab.value].find(({ recipe }) => writeLink(recipe) === link);
  });
  return (
    <nav class="presets" aria-label="Presets">
      {PRESETS[tab.value].map((preset) => (
        <PresetButton
          key={`${tab.value} ${preset.title}`}
          preset={preset}
          isCurrent={preset === current.value}
        />
      ))}
    </nav>
  );
}
