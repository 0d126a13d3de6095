import type { Table } from "mizmaze";
import { Problem } from "../recipe/problem";
import { type Recipe, textOf, without } from "../recipe/recipe";
import { run, using } from "./core";
import { layoutOf } from "./describe";
import { pictureOf } from "./picture";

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

function widthOf(recipe: Recipe): number {
  return using(run(recipe), (figure) => pictureOf(figure, recipe).width);
}

export function course(shown: Recipe): Course {
  // The core places cells in pixels, and a picture with lengths such as 10mm has another scale.
  const hasUnit = (name: string) => /[a-z]/i.test(textOf(shown.options[name]));
  const lengths = ["cell", "wall", "width"].filter(hasUnit);
  const recipe = without(shown, ...lengths);
  const scale = lengths.length > 0 ? widthOf(shown) / widthOf(recipe) : 1;
  return using(run(recipe), (figure) => {
    const { start, goals } = figure.ends();
    if (start === undefined || goals.length === 0) {
      throw new Problem("this maze has no start and goal to walk between; set its --ends");
    }
    const neighbors = figure.neighbors();
    const { width, height, depth } = figure.size;
    return {
      neighbors,
      centers: figure.centers().map((length) => scale * length),
      start,
      goals,
      columns: width,
      rows: height,
      floorCells: neighbors.height / depth,
      wrap: layoutOf(figure, recipe).wrap,
    };
  });
}
