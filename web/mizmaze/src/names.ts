// Made from the option table by `web/run types`.

export type CommandName = "maze" | "cave" | "life" | "elementary" | "snowflake" | "world" | "render" | "solve" | "tileset";

export type PublicationName = "book" | "dataset";

export type Kind = "maze" | "cave" | "life" | "elementary" | "snowflake";

export type FormatName = "txt" | "ansi" | "png" | "gif" | "svg" | "pdf" | "stl" | "pbm" | "pgm" | "npy" | "rle" | "cells" | "csv" | "tmx" | "tmj" | "map" | "scen" | "json" | "blocks" | "box" | "underscores" | "mouse" | "maz" | "num" | "tokens" | "vox";
