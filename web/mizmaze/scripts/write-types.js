import { writeFileSync } from "node:fs";
import { load } from "../dist/index.js";
import { optionTypes } from "./option-types.js";

writeFileSync("src/options.ts", optionTypes(await load()));
