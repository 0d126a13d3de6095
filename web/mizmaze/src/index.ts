export type * from "./catalog.js";
export { type Fault, MizmazeError } from "./error.js";
export { Figure, type Frame } from "./figure.js";
export { type LoadOptions, load, Mizmaze } from "./library.js";
export type * from "./options.js";
export { encodePng } from "./png.js";
export { Simulation } from "./simulation.js";
export type * from "./types.js";
