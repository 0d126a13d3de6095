// Made from the option table by `web/run types`.

export type CommandName = "maze" | "cave" | "world" | "life" | "elementary" | "snowflake" | "render" | "solve" | "tileset";

export type PublicationName = "book" | "dataset";
export type Kind = "maze" | "cave" | "life" | "elementary" | "snowflake";

export type FormatName = "txt" | "ansi" | "png" | "gif" | "svg" | "pdf" | "stl" | "pbm" | "pgm" | "npy" | "vox" | "rle" | "cells" | "csv" | "tmx" | "tmj" | "blocks" | "box" | "underscores" | "mouse" | "maz" | "num" | "map" | "scen" | "tokens" | "json";
