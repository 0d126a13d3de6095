// Tries each callback and each struct of the C# declarations, and prints what happens.

using System;
using static Mizmaze;

#if UNITY_5_3_OR_NEWER
namespace AOT {
/// <summary>Stands in for Unity's.</summary>
sealed class MonoPInvokeCallbackAttribute : Attribute {
  public MonoPInvokeCallbackAttribute(Type type) {}
}
}
#endif

static class CallbackTrials {
  static IntPtr Recipe(string command, params string[] options) {
    Check(mizmaze_recipe_new(command, out IntPtr recipe));
    for (int i = 0; i < options.Length; i += 2)
      Check(mizmaze_recipe_set(recipe, options[i], options[i + 1]));
    return recipe;
  }

  static IntPtr Run(IntPtr recipe, Callbacks callbacks) {
    callbacks.Check(mizmaze_recipe_run(recipe, callbacks.Context, out IntPtr figure));
    return figure;
  }

  static void Try(string name, Callbacks callbacks, Func<Callbacks, object> trial) {
    GC.Collect();
    try {
      using (callbacks) Console.WriteLine($"{name}: {trial(callbacks)}");
    } catch (Failure failure) {
      Console.WriteLine($"{name}: {failure.Status} {failure.Message}");
    } catch (InvalidOperationException exception) {
      Console.WriteLine($"{name}: thrown {exception.Message}");
    }
  }

  static void Main() {
    Console.OutputEncoding = new System.Text.UTF8Encoding(false);
    IntPtr large = Recipe("cave", "size", "1000", "seed", "1");
    Try("bad", new Callbacks(), it => Recipe("größe"));
    Try("stop", new Callbacks { OnProgress = (task, done, total) => false }, it => Run(large, it));
    Try("throw",
        new Callbacks { OnProgress = (task, done, total) => { throw new InvalidOperationException("mine"); } },
        it => Run(large, it));

    string heard = "";
    Try("note", new Callbacks { OnNote = text => heard += text }, it => {
      Run(Recipe("maze"), it);
      return heard;
    });

    string files = "";
    Try("files", new Callbacks(), it => {
      it.OnFile = (name, bytes) => {
        files += $"{name}={(char)bytes[0]} ";
        return true;
      };
      it.PublishFiles(Recipe("book", "count", "1", "seed", "1"));
      return files.Trim();
    });

    string frames = "";
    Try("frames", new Callbacks(), it => {
      it.OnFrame = frame => {
        frames += $"{frame.number}/{frame.count}@{frame.frames_per_second} ";
        return frame.number < 2;
      };
      it.Play(Run(Recipe("life", "pattern", "glider", "steps", "4", "fps", "5"), it));
      return frames.Trim();
    });

    Try("solution", new Callbacks(), it => {
      IntPtr maze = Run(Recipe("maze", "size", "6x4", "seed", "größe"), it);
      Check(mizmaze_figure_info(maze, out Info info));
      Check(mizmaze_figure_path(maze, "solution", null, out Mizmaze.Buffer cells));
      return $"{info.kind} {info.width}x{info.height} {string.Join(",", TakeIntegers(ref cells))}";
    });

    Try("life", new Callbacks(), it => {
      Check(mizmaze_simulation_new(Run(Recipe("life", "pattern", "glider", "steps", "0"), it), out IntPtr life));
      it.Check(mizmaze_simulation_step(life, 8, it.Context));
      Check(mizmaze_simulation_info(life, out LifeInfo info));
      return $"{info.generation} {info.population} {info.width}x{info.height} {info.states}";
    });
  }
}
