// Makes a dungeon from a seed, and prints its map and what stands on it.
//
//   mcs Level.cs ../../engines/csharp/*.cs && mono Level.exe "level 3"

using System;
using System.Linq;
using static Mizmaze;

static class Level {
  static void Main(string[] arguments) {
    IntPtr recipe = IntPtr.Zero, figure = IntPtr.Zero;
    try {
      Check(mizmaze_recipe_new("dungeon", out recipe));
      Check(mizmaze_recipe_set(recipe, "size", "60x40"));
      Check(mizmaze_recipe_set(recipe, "locks", "2"));
      if (arguments.Length > 0) Check(mizmaze_recipe_set(recipe, "seed", arguments[0]));
      using (var callbacks = new Callbacks { OnNote = Console.Error.WriteLine }) {
        callbacks.Check(mizmaze_recipe_run(recipe, callbacks.Context, out figure));
      }
      Print(figure);
    } finally {
      mizmaze_figure_free(figure);
      mizmaze_recipe_free(recipe);
    }
  }

  static void Print(IntPtr figure) {
    Check(mizmaze_figure_blocks(figure, out Mizmaze.Buffer buffer));
    int width = (int)buffer.width;
    char[] signs = TakeBytes(ref buffer).Select(wall => wall == 1 ? '#' : '.').ToArray();
    for (int start = 0; start < signs.Length; start += width) Console.WriteLine(signs, start, width);
    Check(mizmaze_figure_objects(figure, null, out buffer));
    Console.WriteLine(TakeText(ref buffer));
  }
}
