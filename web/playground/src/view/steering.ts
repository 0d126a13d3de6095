// Which way a key or a finger leads, on any grid.
import type { Course } from "../work/course";
import { distance, type Point } from "./geometry";

/** `floors` is 1 for upstairs and -1 for downstairs. */
export interface Heading extends Point {
  floors?: number;
}

/** A little more than the 60° between a hexagon's sides. */
const LEAST_ALIGNMENT = 0.45;
const NEGLIGIBLE = 0.02;
/** A row of triangles zigzags by 30°. */
const STRAIGHT = 0.8;
const LONGEST_ROUTE = 40;

export function centerOf({ centers }: Course, cell: number): Point {
  return { x: centers[2 * cell], y: centers[2 * cell + 1] };
}

function exitsOf({ neighbors: { width, data } }: Course, cell: number): number[] {
  return Array.from(data.subarray(cell * width, (cell + 1) * width)).filter((exit) => exit >= 0);
}

/** The usual distance between neighbors in the picture. */
export function pitchOf(course: Course): number {
  const lengths: number[] = [];
  for (let cell = course.start; cell < course.neighbors.height && lengths.length < 200; cell++) {
    for (const exit of exitsOf(course, cell)) {
      lengths.push(distance(centerOf(course, cell), centerOf(course, exit)));
    }
  }
  return lengths.sort((a, b) => a - b)[lengths.length >> 1] || 16;
}

/** Across a seam, the way leads out of the picture and not back through it. */
function headingOf(course: Course, from: number, to: number): Heading {
  const { columns, rows, floorCells, wrap } = course;
  const floors = Math.floor(to / floorCells) - Math.floor(from / floorCells);
  if (floors !== 0) return { x: 0, y: 0, floors };
  const [here, there] = [centerOf(course, from), centerOf(course, to)];
  const direct = { x: there.x - here.x, y: there.y - here.y };
  if (wrap === "none") return direct;

  const rowOf = (cell: number) => Math.floor((cell % floorCells) / columns);
  const across = (to % columns) - (from % columns);
  const crossesSide = Math.abs(across) > Math.max(2, columns / 2);
  const isTwisted = crossesSide && (wrap === "moebius" || wrap === "klein");
  const down = (isTwisted ? rows - 1 - rowOf(to) : rowOf(to)) - rowOf(from);
  const crossesTop = Math.abs(down) > Math.max(2, rows / 2);
  if (!crossesSide && !crossesTop) return direct;
  return {
    x: crossesSide ? -Math.sign(across) : direct.x / pitchOf(course),
    y: Math.sign(down) * (crossesTop ? -1 : 1),
  };
}

function alignment(one: Heading, other: Heading): number {
  if (one.floors || other.floors) return one.floors === other.floors ? 1 : -1;
  const lengths = Math.hypot(one.x, one.y) * Math.hypot(other.x, other.y);
  return (one.x * other.x + one.y * other.y) / lengths;
}

/** Of two exits that suit the heading equally, it is the one that was visited longer ago. */
export function exitToward(course: Course, footsteps: number[], heading: Heading) {
  const here = footsteps[footsteps.length - 1];
  const exits = exitsOf(course, here)
    .map((cell) => ({ cell, fit: alignment(heading, headingOf(course, here, cell)) }))
    .filter(({ fit }) => fit > LEAST_ALIGNMENT);
  const best = Math.max(...exits.map(({ fit }) => fit));
  return exits
    .filter(({ fit }) => fit > best - NEGLIGIBLE)
    .map(({ cell }) => cell)
    .sort((a, b) => footsteps.lastIndexOf(a) - footsteps.lastIndexOf(b))
    .at(0);
}

/**
 * The steps along one straight corridor to the cell that is nearest the point. They never turn a
 * corner, since finding the way is for the walker.
 */
export function routeToward(course: Course, from: number, point: Point): number[] {
  const gap = (route: number[]) => distance(centerOf(course, route.at(-1) ?? from), point);
  let nearest: number[] = [];
  for (const exit of exitsOf(course, from)) {
    const heading = headingOf(course, from, exit);
    const isAhead = (cell: number, next: number) =>
      alignment(heading, headingOf(course, cell, next)) > STRAIGHT;
    let route = [exit];
    while (route.length <= LONGEST_ROUTE) {
      if (gap(route) < gap(nearest)) nearest = route;
      const cell = route[route.length - 1];
      const next = exitsOf(course, cell).find((other) => isAhead(cell, other));
      if (next === undefined) break;
      route = [...route, next];
    }
  }
  return gap(nearest) <= pitchOf(course) ? nearest : [];
}
