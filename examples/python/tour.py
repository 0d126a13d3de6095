"""A tour of mizmaze in Python. It writes its pictures to the current folder."""

import mizmaze
import numpy as np

# A maze, as arrays and as a picture.
maze = mizmaze.maze(size=(31, 17), seed=82)
distance = maze.field("distance")
print(f"The solution has {len(maze.solution)} cells; the farthest is {distance.max()} steps away.")
maze.save("flood.png", color="flood", shade="depth")

# Any array of 0 and 1 is an outline.
y, x = np.ogrid[-20:21, -20:21]
ring = (np.hypot(x, y) < 20.5) & (np.hypot(x, y) > 8)
mizmaze.maze(mask=ring, size=41, seed=1, ends="longest", solve=True).save("ring.svg")

# A game level, with places for treasure.
cave = mizmaze.cave(size=(80, 50), seed="level 3")
rows, columns = np.divmod(cave.spots(3), cave.size[0])
print("Treasure lies at", list(zip(columns.tolist(), rows.tolist(), strict=True)))
cave.save("level.tmx", spots=3)

# A glider, from an array.
board = np.zeros((16, 16), dtype=bool)
board[:3, :3] = [[0, 1, 0], [0, 0, 1], [1, 1, 1]]
glider = mizmaze.life(board, steps=0).step(20)
print(glider)
glider.save("glider.gif")
