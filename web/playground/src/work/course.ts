import type { Table } from "mizmaze";
import { Problem } from "../recipe/problem";
import { type Recipe, textOf } from "../recipe/recipe";
import { run, withFigure } from "./core";

/** What it takes to walk a maze. */
export interface Course {
  /** A row for each cell, filled up with -1. */
  neighbors: Table<Int32Array>;
  /** Pairs of x and y, in the picture. */
  centers: Float32Array;
  start: number;
  goals: number[];
  /** The cells in a row, and the rows and the cells on one floor. */
  columns: number;
  rows: number;
  floorCells: number;
  wrap: string;
}

export function course(recipe: Recipe): Course {
  return withFigure(run(recipe), (figure) => {
    const { start, goals } = figure.ends();
    if (start === undefined || goals.length === 0) {
      throw new Problem("this maze has no start and goal to walk between; set its ends");
    }
    const neighbors = figure.neighbors();
    const { width, height, depth } = figure.size;
    // A maze from a file names its surface only in its saved form.
    const wrap =
      recipe.command === "render" ? JSON.parse(figure.encodeText("json")).wrap : undefined;
    return {
      neighbors,
      centers: figure.centers(),
      start,
      goals,
      columns: width,
      rows: height,
      floorCells: neighbors.height / depth,
      wrap: wrap ?? textOf(recipe.options.wrap ?? "none"),
    };
  });
}
