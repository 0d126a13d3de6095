import { writeFileSync } from "node:fs";
import { load } from "../dist/index.js";
import { generatedTypes } from "./option-types.js";

for (const [name, text] of Object.entries(generatedTypes(await load()))) {
  writeFileSync(`src/${name}`, text);
}
