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

const NOTICE = "// Made from the option table by `web/run types`.";

const IMPORTS = `import type { Figure } from "./figure.js";
import type { FileInput, Seed, SizeInput, TextInput } from "./types.js";`;

const union = (names) => names.map((name) => JSON.stringify(name)).join(" | ");

const typeName = (command) => `${command.name[0].toUpperCase()}${command.name.slice(1)}Options`;

function member(option) {
  const plain = option.has_no_top ? "number | bigint | string" : TYPES[option.type];
  const one = option.type === "choice" ? union(option.choices) : plain;
  const takesList = option.type === "choice" && (option.repeatable || option.takes_mix);
  const type = takesList ? `${one} | readonly (${one})[]` : one;
  const defaultNote = option.default === undefined ? "" : ` Default: ${option.default}.`;
  const name = option.name.includes("-") ? `"${option.name}"` : option.name;
  return `  /** ${option.help}${defaultNote} */\n  ${name}?: ${type} | undefined;\n`;
}

function declaration(command) {
  const members = command.groups.flatMap((group) => group.options).map(member);
  return `/** ${command.summary}. */\nexport type ${typeName(command)} = {\n${members.join("")}};`;
}

function optionTypes(mizmaze) {
  const commands = mizmaze.commands();
  const byName = commands.map((command) => `  ${command.name}: ${typeName(command)};\n`);
  const parts = [
    NOTICE,
    IMPORTS,
    ...commands.map(declaration),
    `export interface Options {\n${byName.join("")}}`,
  ];
  return `${parts.join("\n\n")}\n`;
}

function nameTypes(mizmaze) {
  const namesOf = (rows) => union(rows.map((row) => row.name));
  const making = (what) => mizmaze.commands().filter((command) => command.makes === what);
  return `${NOTICE}

export type CommandName = ${namesOf(making("figure"))};

export type PublicationName = ${namesOf(making("files"))};

export type Kind = ${union(mizmaze.kinds())};

export type FormatName = ${namesOf(mizmaze.formats())};
`;
}

/** The text of each generated file in src/, by its name. */
export function generatedTypes(mizmaze) {
  return { "options.ts": optionTypes(mizmaze), "names.ts": nameTypes(mizmaze) };
}
