/* Gives Godot the class MizmazeCore. Each of its methods takes PackedByteArrays, and returns a
 * Dictionary with the result's "bytes" and "shape", and with an "error" if it failed. */

#include "godot.h"
#include "maker.h"

#ifdef _WIN32
#define EXPORTED __declspec(dllexport)
#else
#define EXPORTED __attribute__((visibility("default")))
#endif

static const GDExtensionVariantType bytes_type = GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY;

static StringName class_name;
static StringName parent_name;

static void* create_instance(void* unused) {
  (void)unused;
  Maker* maker = godot.mem_alloc(sizeof *maker);
  if (maker == NULL) return NULL;
  *maker = (Maker){0};
  GDExtensionObjectPtr object = godot.classdb_construct_object(&parent_name);
  godot.object_set_instance(object, &class_name, maker);
  return object;
}

static void free_instance(void* unused, GDExtensionClassInstancePtr maker) {
  (void)unused;
  maker_clear(maker);
  godot.mem_free(maker);
}

static int count_arguments(const Method* method) {
  int count = 0;
  while (count < MOST_ARGUMENTS && method->arguments[count] != NULL) ++count;
  return count;
}

/* Returns the message of a failure, or null. */
static const char* run_method(const Method* method, Maker* maker, ByteArray* arguments,
                              Dictionary* answer) {
  static const char no_memory[] = "out of memory";
  Call call = {.maker = maker};
  for (int i = 0; i < count_arguments(method); ++i) {
    call.arguments[i].data = godot_terminate(&arguments[i], &call.arguments[i].size);
    if (call.arguments[i].data == NULL) return no_memory;
  }
  if (method->run(&call) != MIZMAZE_OK) return mizmaze_error();
  int32_t shape[] = {(int32_t)call.result.width, (int32_t)call.result.height};
  godot_put(answer, "shape", GDEXTENSION_VARIANT_TYPE_VECTOR2I, shape);
  const bool fits = godot_put_bytes(answer, "bytes", call.result.data, call.result.size);
  mizmaze_buffer_free(&call.result);
  return fits ? NULL : no_memory;
}

static bool check_arguments(const Method* method, const GDExtensionConstVariantPtr* given,
                            GDExtensionInt count, GDExtensionCallError* error) {
  const int expected = count_arguments(method);
  if (count != expected) {
    error->error = count < expected ? GDEXTENSION_CALL_ERROR_TOO_FEW_ARGUMENTS
                                    : GDEXTENSION_CALL_ERROR_TOO_MANY_ARGUMENTS;
    error->expected = expected;
    return false;
  }
  for (int i = 0; i < count; ++i) {
    if (godot.variant_get_type(given[i]) == bytes_type) continue;
    *error =
        (GDExtensionCallError){GDEXTENSION_CALL_ERROR_INVALID_ARGUMENT, i, (int32_t)bytes_type};
    return false;
  }
  return true;
}

static void call_method(void* method, GDExtensionClassInstancePtr maker,
                        const GDExtensionConstVariantPtr* given, GDExtensionInt count,
                        GDExtensionVariantPtr result, GDExtensionCallError* error) {
  if (!check_arguments(method, given, count, error)) return;
  ByteArray arguments[MOST_ARGUMENTS];
  for (int i = 0; i < count; ++i)
    godot.get_variant_to_type_constructor(bytes_type)(&arguments[i],
                                                      (GDExtensionVariantPtr)given[i]);
  Dictionary answer;
  godot_construct(GDEXTENSION_VARIANT_TYPE_DICTIONARY, &answer);
  const char* failure = run_method(method, maker, arguments, &answer);
  if (failure != NULL) godot_put_text(&answer, "error", failure);
  godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_DICTIONARY)(result, &answer);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_DICTIONARY, &answer);
  for (int i = 0; i < count; ++i) godot_destroy(bytes_type, &arguments[i]);
}

/* Godot hands a method with a variable number of arguments only Variants, so it needs no second way
 * to be called. */
static void register_method(GDExtensionClassLibraryPtr library, const Method* method) {
  StringName name = godot_name(method->name);
  StringName no_name = godot_name("");
  String no_hint;
  godot_construct(GDEXTENSION_VARIANT_TYPE_STRING, &no_hint);
  GDExtensionPropertyInfo result = {.type = GDEXTENSION_VARIANT_TYPE_DICTIONARY,
                                    .name = &no_name,
                                    .class_name = &no_name,
                                    .hint_string = &no_hint};
  const GDExtensionClassMethodInfo info = {
      .name = &name,
      .method_userdata = (void*)method,
      .call_func = call_method,
      .method_flags = GDEXTENSION_METHOD_FLAG_NORMAL | GDEXTENSION_METHOD_FLAG_VARARG,
      .has_return_value = true,
      .return_value_info = &result};
  godot.classdb_register_extension_class_method(library, &class_name, &info);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING, &no_hint);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, &no_name);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, &name);
}

static void initialize(void* library, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  class_name = godot_name("MizmazeCore");
  parent_name = godot_name("RefCounted");
  const GDExtensionClassCreationInfo2 info = {.is_exposed = true,
                                              .create_instance_func = create_instance,
                                              .free_instance_func = free_instance};
  godot.classdb_register_extension_class2(library, &class_name, &parent_name, &info);
  for (const Method* method = maker_methods; method->name != NULL; ++method)
    register_method(library, method);
}

static void deinitialize(void* library, GDExtensionInitializationLevel level) {
  if (level != GDEXTENSION_INITIALIZATION_SCENE) return;
  godot.classdb_unregister_extension_class(library, &class_name);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, &class_name);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, &parent_name);
}

/* mizmaze.gdextension names this. */
EXPORTED GDExtensionBool mizmaze_godot_start(GDExtensionInterfaceGetProcAddress find,
                                             GDExtensionClassLibraryPtr library,
                                             GDExtensionInitialization* steps) {
  *steps = (GDExtensionInitialization){GDEXTENSION_INITIALIZATION_SCENE, library, initialize,
                                       deinitialize};
  return godot_load(find);
}
