import { batch, computed, effect, signal } from "@preact/signals";
import { Canceled } from "../recipe/problem";
import { reveal } from "../view/camera";
import type { Point } from "../view/geometry";
import { centerOf, exitToward, type Heading, pitchOf, routeToward } from "../view/steering";
import type { Course } from "../work/course";
import { isWalking } from "./activity";
import { made } from "./editor";
import { stageLane } from "./lanes";
import { report } from "./messages";

export const course = signal<Course>();
/** From the start to the walker. Walking back winds it up. */
export const trail = signal<number[]>([]);
/** Every cell that was stepped on, in order. */
export const footsteps = signal<number[]>([]);
export const walker = computed(() => trail.value[trail.value.length - 1]);
export const pitch = computed(() => (course.value ? pitchOf(course.value) : 1));
export const hasArrived = computed(() => course.value?.goals.includes(walker.value) ?? false);

export function restart(): void {
  const start = course.value ? [course.value.start] : [];
  batch(() => {
    trail.value = start;
    footsteps.value = start;
  });
}

function stepTo(cell: number): void {
  if (hasArrived.value) return;
  const earlier = trail.value.indexOf(cell);
  batch(() => {
    trail.value = earlier < 0 ? [...trail.value, cell] : trail.value.slice(0, earlier + 1);
    footsteps.value = [...footsteps.value, cell];
  });
}

export function head(heading: Heading): void {
  if (!course.value) return;
  const exit = exitToward(course.value, footsteps.value, heading);
  if (exit === undefined) return;
  stepTo(exit);
  reveal(centerOf(course.value, exit), 2 * pitch.value);
}

export function approach(point: Point): void {
  if (course.value) routeToward(course.value, walker.value, point).forEach(stepTo);
}

function isSameMaze(one: Course | undefined, other: Course): boolean {
  const cells = other.neighbors.data;
  return (
    one?.start === other.start &&
    one.neighbors.data.length === cells.length &&
    one.neighbors.data.every((cell, at) => cell === cells[at])
  );
}

effect(() => {
  if (!isWalking.value) {
    course.value = undefined;
    return;
  }
  const { recipe, picture } = made.value ?? {};
  if (!recipe || !picture) {
    isWalking.value = false;
    return;
  }
  const arrive = (next: Course) =>
    batch(() => {
      // New colors, or the solution, leave the walk as it is.
      const keepsTrail = isSameMaze(course.value, next);
      course.value = next;
      if (!keepsTrail) restart();
    });
  stageLane.run("course", [recipe]).then(arrive, (error) => {
    if (error instanceof Canceled) return;
    report("stage", error);
    isWalking.value = false;
  });
  return () => stageLane.cancel();
});
