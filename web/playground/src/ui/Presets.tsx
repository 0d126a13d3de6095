import { useComputed } from "@preact/signals";
import { PRESETS } from "../catalog/presets";
import { writeLink } from "../recipe/link";
import { replace, tab, wanted } from "../state/studio";
import { thumbnails } from "../state/thumbnails";
import { Mount } from "./Mount";

export function Presets() {
  const current = useComputed(() => {
    const link = writeLink(wanted.value);
    return PRESETS[tab.value].find(({ recipe }) => writeLink(recipe) === link);
  });
  return (
    <nav class="presets" aria-label="Presets">
      {PRESETS[tab.value].map((preset) => (
        <button
          key={`${tab.value} ${preset.title}`}
          type="button"
          aria-current={preset === current.value}
          onClick={() => replace(preset.recipe)}
        >
          <Mount class="thumbnail" element={thumbnails.value.get(preset)} />
          {preset.title}
        </button>
      ))}
    </nav>
  );
}
