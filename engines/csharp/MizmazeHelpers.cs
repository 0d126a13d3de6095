// What a C# program needs round the declarations: errors, buffers and callbacks.

using System;
using System.Runtime.ExceptionServices;
using System.Runtime.InteropServices;

public static partial class Mizmaze {
  public sealed class Failure : Exception {
    public readonly Status Status;

    public Failure(Status status, string message) : base(message) { Status = status; }
  }

  /// <summary>Call it on the thread that got the status.</summary>
  public static void Check(Status status) {
    if (status != Status.Ok) throw new Failure(status, Marshal.PtrToStringUTF8(mizmaze_error()));
  }

  /// <summary>Like the other Take methods, it frees the buffer and leaves it empty.</summary>
  public static byte[] TakeBytes(ref Buffer buffer) {
    try {
      return BytesAt(buffer.data, buffer.size);
    } finally {
      mizmaze_buffer_free(ref buffer);
    }
  }

  public static int[] TakeIntegers(ref Buffer buffer) {
    byte[] bytes = TakeBytes(ref buffer);
    var integers = new int[bytes.Length / sizeof(int)];
    System.Buffer.BlockCopy(bytes, 0, integers, 0, bytes.Length);
    return integers;
  }

  public static string TakeText(ref Buffer buffer) {
    return System.Text.Encoding.UTF8.GetString(TakeBytes(ref buffer));
  }

  static byte[] BytesAt(IntPtr data, UIntPtr size) {
    var bytes = new byte[checked((int)size.ToUInt64())];
    if (bytes.Length > 0) Marshal.Copy(data, bytes, 0, bytes.Length);
    return bytes;
  }

  /// <summary>
  /// Lambdas for the library to call. Those that return false stop the work. IL2CPP can hand C only
  /// static methods, so those find the instance through the pointer "user".
  /// </summary>
  public sealed class Callbacks : IDisposable {
    /// <summary>Gets the task, how much of it is done, and how much there is.</summary>
    public Func<string, ulong, ulong, bool> OnProgress;
    public Action<string> OnNote;
    /// <summary>Gets a file's name and its content.</summary>
    public Func<string, byte[], bool> OnFile;
    public Func<Frame, bool> OnFrame;
    /// <summary>0 means one for each core.</summary>
    public uint Threads;

    GCHandle handle;
    ExceptionDispatchInfo thrown;

    public Callbacks() { handle = GCHandle.Alloc(this); }

    public void Dispose() {
      if (handle.IsAllocated) handle.Free();
    }

    /// <summary>Valid until this is disposed.</summary>
    public Context Context => new Context {
      threads = Threads,
      poll = Marshal.GetFunctionPointerForDelegate(poll),
      note = Marshal.GetFunctionPointerForDelegate(note),
      user = GCHandle.ToIntPtr(handle),
    };

    /// <summary>Like Mizmaze.Check, but first throws what a lambda has thrown.</summary>
    public void Check(Status status) {
      ExceptionDispatchInfo first = thrown;
      thrown = null;
      first?.Throw();
      Mizmaze.Check(status);
    }

    public void PublishFiles(IntPtr recipe) {
      Context context = Context;
      IntPtr callback = Marshal.GetFunctionPointerForDelegate(takeFile);
      Check(mizmaze_recipe_publish_files(recipe, callback, context.user, context));
    }

    public void Play(IntPtr figure) {
      Context context = Context;
      IntPtr callback = Marshal.GetFunctionPointerForDelegate(takeFrame);
      Check(mizmaze_figure_play(figure, callback, context.user, context));
    }

    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate int PollFunction(IntPtr user, IntPtr task, ulong done, ulong total);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate void NoteFunction(IntPtr user, IntPtr text);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate int FileFunction(IntPtr user, IntPtr name, IntPtr bytes, UIntPtr size);
    [UnmanagedFunctionPointer(CallingConvention.Cdecl)]
    delegate int FrameFunction(IntPtr user, IntPtr frame);

    // A pointer to a function does not keep its delegate alive, but these fields do.
    static readonly PollFunction poll = Poll;
    static readonly NoteFunction note = Note;
    static readonly FileFunction takeFile = TakeFile;
    static readonly FrameFunction takeFrame = TakeFrame;

#if UNITY_5_3_OR_NEWER
    [AOT.MonoPInvokeCallback(typeof(PollFunction))]
#endif
    static int Poll(IntPtr user, IntPtr task, ulong done, ulong total) {
      return Guard(user, it => it.OnProgress?.Invoke(Marshal.PtrToStringUTF8(task), done, total));
    }

#if UNITY_5_3_OR_NEWER
    [AOT.MonoPInvokeCallback(typeof(NoteFunction))]
#endif
    static void Note(IntPtr user, IntPtr text) {
      Guard(user, it => {
        it.OnNote?.Invoke(Marshal.PtrToStringUTF8(text));
        return true;
      });
    }

#if UNITY_5_3_OR_NEWER
    [AOT.MonoPInvokeCallback(typeof(FileFunction))]
#endif
    static int TakeFile(IntPtr user, IntPtr name, IntPtr bytes, UIntPtr size) {
      return Guard(user, it => it.OnFile?.Invoke(Marshal.PtrToStringUTF8(name), BytesAt(bytes, size)));
    }

#if UNITY_5_3_OR_NEWER
    [AOT.MonoPInvokeCallback(typeof(FrameFunction))]
#endif
    static int TakeFrame(IntPtr user, IntPtr frame) {
      return Guard(user, it => it.OnFrame?.Invoke(Marshal.PtrToStructure<Frame>(frame)));
    }

    /// <summary>Returns 1 to go on. An exception must not unwind through the library.</summary>
    static int Guard(IntPtr user, Func<Callbacks, bool?> call) {
      var callbacks = (Callbacks)GCHandle.FromIntPtr(user).Target;
      try {
        return callbacks.thrown == null && call(callbacks) != false ? 1 : 0;
      } catch (Exception exception) {
        callbacks.thrown = ExceptionDispatchInfo.Capture(exception);
        return 0;
      }
    }
  }
}
