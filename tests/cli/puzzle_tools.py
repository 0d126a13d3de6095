"""The measures of a good puzzle, worked out from a saved maze alone."""

import math
import shlex
from collections import defaultdict, deque


def neighbors_in(saved):
    ways = defaultdict(list)
    for a, b in saved["passages"]:
        ways[a].append(b)
        ways[b].append(a)
    return ways


def steps_from(ways, source, barred=()):
    steps, queue = {source: 0}, deque([source])
    while queue:
        cell = queue.popleft()
        for beyond in ways[cell]:
            if beyond not in steps and beyond not in barred:
                steps[beyond] = steps[cell] + 1
                queue.append(beyond)
    return steps


class Puzzle:
    """A perfect maze."""

    def __init__(self, saved):
        self.saved, self.ways = saved, neighbors_in(saved)
        self.start, self.goal = saved["start"], saved["goal"]
        to_goal = steps_from(self.ways, self.goal)
        self.cells = len(to_goal)
        assert len(saved["passages"]) == self.cells - 1
        self.path = [self.start]
        while self.path[-1] != self.goal:
            self.path.append(min(self.ways[self.path[-1]], key=to_goal.get))
        on_path = set(self.path)
        self.branches = [
            (fork, steps_from(self.ways, first, on_path))
            for fork in self.path[:-1]
            for first in self.ways[fork]
            if first not in on_path
        ]
        self.branches = [(fork, cells) for fork, cells in self.branches if max(cells.values()) >= 2]
        self.forks = len(self.branches)
        before_goal = len(steps_from(self.ways, self.start, {self.goal})) + 1
        self.behind_goal = (self.cells - before_goal) / self.cells

    def is_good(self):
        return self.forks >= max(2, round(math.sqrt(self.cells) / 2)) and self.behind_goal <= 0.1

    def apart(self, a, b):
        """This and those below are for a rectangle of squares."""
        (ay, ax), (by, bx) = divmod(a, self.saved["width"]), divmod(b, self.saved["width"])
        return abs(ax - bx) + abs(ay - by)

    def winding(self):
        return len(self.path) / (self.apart(self.start, self.goal) + 1)

    def border_run(self):
        longest = run = 0
        width, height = self.saved["width"], self.saved["height"]
        for cell in self.path:
            is_on_border = cell % width in (0, width - 1) or cell // width in (0, height - 1)
            run = run + 1 if is_on_border else 0
            longest = max(longest, run)
        return longest

    def lures(self):
        return sum(
            min(self.apart(cell, end) for cell in cells) <= self.apart(fork, end) - 2
            for fork, cells in self.branches
            for end in (self.start, self.goal)
        )


def puzzle_of(mizmaze, command):
    return Puzzle(mizmaze.json(shlex.split(command)))
