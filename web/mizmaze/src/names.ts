// Made from the option table by `web/run types`.

export type CommandName = "maze" | "cave" | "life" | "elementary" | "snowflake" | "census" | "dungeon" | "world" | "render" | "solve" | "tileset";

export type PublicationName = "book" | "dataset";

export type Kind = "maze" | "cave" | "life" | "elementary" | "snowflake" | "census" | "dungeon";

export type FormatName = "txt" | "ansi" | "png" | "gif" | "y4m" | "svg" | "pdf" | "stl" | "pbm" | "pgm" | "npy" | "rle" | "mc" | "cells" | "csv" | "tmx" | "tscn" | "dd2vtt" | "glb" | "tmj" | "map" | "scen" | "pointmaze" | "json" | "blocks" | "box" | "underscores" | "mouse" | "maz" | "num" | "tokens" | "vox";
