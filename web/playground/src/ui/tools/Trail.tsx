import { course, hasArrived, pitch, trail, walker } from "../../state/walk";
import { settled } from "../../view/camera";
import { distance, type Point, type Size } from "../../view/geometry";
import { centerOf } from "../../view/steering";

/** Longer than the way under a bridge. Stairs and seams are jumps, and get no line. */
const LONGEST_STEP = 2.6;
/** On the stage, so that the walker can be found in a large maze. */
const LEAST_MARK_PIXELS = 6;

function pathThrough(points: Point[], longest: number): string {
  const verb = (at: number) =>
    at > 0 && distance(points[at - 1], points[at]) <= longest ? "L" : "M";
  return points.map(({ x, y }, at) => `${verb(at)}${x} ${y}`).join("");
}

export function Trail({ picture, style }: { picture: Size; style: Record<string, string> }) {
  const maze = course.value;
  if (!maze) return null;
  const path = pathThrough(
    trail.value.map((cell) => centerOf(maze, cell)),
    LONGEST_STEP * pitch.value,
  );
  const here = centerOf(maze, walker.value);
  const radius = Math.max(0.22 * pitch.value, LEAST_MARK_PIXELS / settled.value.scale);
  return (
    <svg
      class={hasArrived.value ? "trail arrived" : "trail"}
      style={style}
      viewBox={`0 0 ${picture.width} ${picture.height}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      <path class="casing" d={path} stroke-width={0.22 * pitch.value} />
      <path class="thread" d={path} stroke-width={0.13 * pitch.value} />
      {maze.goals.map((goal) => {
        const { x, y } = centerOf(maze, goal);
        return (
          <circle key={goal} class="goal" cx={x} cy={y} r={radius} stroke-width={0.35 * radius} />
        );
      })}
      <g class="walker" style={{ transform: `translate(${here.x}px, ${here.y}px)` }}>
        <circle class="halo" r={1.7 * radius} />
        <circle r={radius} stroke-width={0.35 * radius} />
      </g>
    </svg>
  );
}
