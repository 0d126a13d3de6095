// The option table, arranged for the picture in view.
import { computed } from "@preact/signals";
import type { Option } from "mizmaze";
import { isRelevant } from "../../catalog/relevance";
import { COMMON_OPTIONS } from "../../catalog/tabs";
import { catalog, shown } from "../../state/studio";

export interface Section {
  title: string;
  options: Option[];
}

export const sections = computed<{ common: Option[]; folded: Section[] }>(() => {
  const made = shown.value;
  const table = catalog.value?.commands.find(({ name }) => name === made?.recipe.command);
  if (!made || !table) return { common: [], folded: [] };
  const names = COMMON_OPTIONS[made.recipe.command] ?? [];
  const forScreens = table.groups.filter(({ title }) => title !== "Paper and machines");
  const groups = forScreens.map(({ title, options }) => ({
    title,
    options: options.filter((option) => isRelevant(option, made)),
  }));
  const all = groups.flatMap(({ options }) => options);
  return {
    common: names.flatMap((name) => all.filter((option) => option.name === name)),
    folded: groups
      .map(({ title, options }) => ({
        title,
        options: options.filter(({ name }) => !names.includes(name)),
      }))
      .filter(({ options }) => options.length > 0),
  };
});

export const optionsWithControls = computed(() => {
  const { common, folded } = sections.value;
  return new Set([...common, ...folded.flatMap(({ options }) => options)].map(({ name }) => name));
});
