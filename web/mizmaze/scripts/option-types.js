const TYPES = {
  flag: "boolean",
  integer: "number",
  number: "number",
  size: "SizeInput",
  seed: "Seed",
  length: "number | string",
  text: "TextInput",
  file: "FileInput | Figure",
};

const HEAD = `// Made from the option table by \`web/run types\`.

import type { Figure } from "./figure.js";
import type { FileInput, Seed, SizeInput, TextInput } from "./types.js";`;

const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");

const typeName = (command) => `${command.name[0].toUpperCase()}${command.name.slice(1)}Options`;

function member(option) {
  const type = option.type === "choice" ? union(option.choices) : TYPES[option.type];
  const fallback = option.default === undefined ? "" : ` Default: ${option.default}.`;
  const name = option.name.includes("-") ? `"${option.name}"` : option.name;
  return `  /** ${option.help}${fallback} */\n  ${name}?: ${type} | undefined;\n`;
}

function declaration(command) {
  const members = command.groups.flatMap((group) => group.options).map(member);
  return `/** ${command.summary}. */\nexport type ${typeName(command)} = {\n${members.join("")}};`;
}

/** The text of src/options.ts. */
export function optionTypes(mizmaze) {
  const commands = mizmaze.commands();
  const byName = commands.map((command) => `  ${command.name}: ${typeName(command)};\n`);
  const parts = [
    HEAD,
    ...commands.map(declaration),
    `export interface Options {\n${byName.join("")}}`,
    "export type CommandName = keyof Options;",
    `export type FormatName = ${union(mizmaze.formats().map((format) => format.name))};`,
  ];
  return `${parts.join("\n\n")}\n`;
}
