// mizmaze's C API for C#. mizmaze.h describes each function. A Context may be null.

using System;
using System.Runtime.InteropServices;

public static partial class Mizmaze {
#if (UNITY_IOS || UNITY_TVOS || UNITY_WEBGL) && !UNITY_EDITOR
  // There the library is linked into the game itself.
  const string Library = "__Internal";
#else
  const string Library = "mizmaze";
#endif

  public enum Status { Ok = 0, NoAnswer = 1, BadInput = 2, System = 3, Canceled = 4 }
  public enum Kind { Maze = 0, Cave = 1, Life = 2, Elementary = 3, Snowflake = 4, Census = 5, Dungeon = 6 }

  public struct Buffer {
    public IntPtr data;
    public UIntPtr size;
    public uint width;
    public uint height;
    public IntPtr owner;
  }

  [StructLayout(LayoutKind.Sequential)]
  public sealed class Context {
    public uint threads;
    public IntPtr poll;
    public IntPtr note;
    public IntPtr user;
    public IntPtr reserved1;
    public IntPtr reserved2;
  }

  public struct Info {
    public Kind kind;
    public uint width;
    public uint height;
    public uint depth;
    public ulong reserved1;
    public ulong reserved2;
  }

  public struct Frame {
    public IntPtr figure;
    public IntPtr caption;
    public uint number;
    public uint count;
    public double frames_per_second;
  }

  public struct LifeInfo {
    public ulong generation;
    public ulong population;
    public long x;
    public long y;
    public uint width;
    public uint height;
    public uint states;
    public uint is_bounded;
    public ulong reserved1;
    public ulong reserved2;
  }

  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern IntPtr mizmaze_error();
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern IntPtr mizmaze_error_details();
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern IntPtr mizmaze_version();
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern void mizmaze_buffer_free(ref Buffer buffer);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_catalog(out Buffer json);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_new([MarshalAs(UnmanagedType.LPUTF8Str)] string command, out IntPtr recipe);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_read([MarshalAs(UnmanagedType.LPUTF8Str)] string file_name, byte[] bytes, UIntPtr size, out IntPtr recipe);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_read_path([MarshalAs(UnmanagedType.LPUTF8Str)] string path, out IntPtr recipe);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern void mizmaze_recipe_free(IntPtr recipe);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_command(IntPtr recipe, out Buffer name);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_set(IntPtr recipe, [MarshalAs(UnmanagedType.LPUTF8Str)] string option, [MarshalAs(UnmanagedType.LPUTF8Str)] string value);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_set_file(IntPtr recipe, [MarshalAs(UnmanagedType.LPUTF8Str)] string option, [MarshalAs(UnmanagedType.LPUTF8Str)] string file_name, byte[] bytes, UIntPtr size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_set_figure(IntPtr recipe, [MarshalAs(UnmanagedType.LPUTF8Str)] string option, IntPtr figure);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_run(IntPtr recipe, [In] Context context, out IntPtr figure);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_save_set(IntPtr recipe, uint count, [MarshalAs(UnmanagedType.LPUTF8Str)] string path, uint force, [In] Context context);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_publish(IntPtr recipe, [MarshalAs(UnmanagedType.LPUTF8Str)] string path, uint force, [In] Context context);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_publish_files(IntPtr recipe, IntPtr on_file, IntPtr user, [In] Context context);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_recipe_chunk(IntPtr recipe, long x, long y, uint width, uint height, [Out] byte[] cells, UIntPtr size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_copy(IntPtr figure, out IntPtr copy);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern void mizmaze_figure_free(IntPtr figure);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_info(IntPtr figure, out Info info);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_recipe(IntPtr figure, out Buffer json);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_stats(IntPtr figure, [In] Context context, out Buffer json);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_cells(IntPtr figure, out Buffer cells);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_blocks(IntPtr figure, out Buffer blocks);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_tiles(IntPtr figure, out Buffer tiles);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_sheet(IntPtr figure, out Buffer png);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_objects(IntPtr figure, [In] Context context, out Buffer json);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_ends(IntPtr figure, [In] Context context, out Buffer cells);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_field(IntPtr figure, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] Context context, out Buffer values);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_path(IntPtr figure, [MarshalAs(UnmanagedType.LPUTF8Str)] string name, [In] Context context, out Buffer cells);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_neighbors(IntPtr figure, out Buffer cells);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_centers(IntPtr figure, [In] Context context, out Buffer points);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_encode(IntPtr figure, [MarshalAs(UnmanagedType.LPUTF8Str)] string format, [In] Context context, out Buffer bytes);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_pixels(IntPtr figure, [In] Context context, out Buffer pixels);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_figure_play(IntPtr figure, IntPtr on_frame, IntPtr user, [In] Context context);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_finder_new(IntPtr figure, uint diagonals, [In] Context context, out IntPtr finder);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern void mizmaze_finder_free(IntPtr finder);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_finder_path(IntPtr finder, int start_x, int start_y, int goal_x, int goal_y, out Buffer squares);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_finder_lengths(IntPtr finder, int[] queries, uint count, [In] Context context, out Buffer lengths);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_new(IntPtr figure, out IntPtr simulation);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern void mizmaze_simulation_free(IntPtr simulation);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_step(IntPtr simulation, ulong generations, [In] Context context);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_info(IntPtr simulation, out LifeInfo info);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_cells(IntPtr simulation, long x, long y, uint width, uint height, [Out] byte[] cells, UIntPtr size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_set_cells(IntPtr simulation, long x, long y, uint width, uint height, byte[] cells, UIntPtr size);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_clear(IntPtr simulation);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_rule(IntPtr simulation, out Buffer rule);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_set_rule(IntPtr simulation, [MarshalAs(UnmanagedType.LPUTF8Str)] string rule);
  [DllImport(Library, CallingConvention = CallingConvention.Cdecl)]
  public static extern Status mizmaze_simulation_figure(IntPtr simulation, out IntPtr figure);
}
