// The page's names for options. The core speaks of flags, which nobody here has seen.

const LABELS = new Map([
  ["text", "Words"],
  ["words", "Translation"],
  ["from", "File"],
  ["at", "Position"],
]);

export function labelOf(name: string): string {
  return LABELS.get(name) ?? name.charAt(0).toUpperCase() + name.slice(1).replaceAll("-", " ");
}

/** Names each option in a message as its control is labeled. What the user typed stays as it is. */
export function plainWords(message: string, label = labelOf): string {
  const plain = message
    .replace(/(?<![\w'"-])--(no-)?([a-z][a-z-]*[a-z])/g, (_, off, name) =>
      off ? `“${label(name)}” off` : `“${label(name)}”`,
    )
    .replace(/give one to addFont.*/, "spell it another way, or use the command line")
    .replace(/ \(see mizmaze \w+\)| that mizmaze (rules lists|stats gives)/g, "");
  return plain.replace(/^[a-z]+(?=[ ,])/, (word) => word[0].toUpperCase() + word.slice(1));
}
