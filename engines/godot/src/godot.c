#include "godot.h"

#include <string.h>

Godot godot;

/* A method is asked for by its name and a hash of its signature, which extension_api.json lists. */
static GDExtensionPtrBuiltInMethod byte_array_method(const char* text, GDExtensionInt hash) {
  StringName name = godot_name(text);
  const GDExtensionPtrBuiltInMethod method =
      godot.variant_get_ptr_builtin_method(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, &name, hash);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING_NAME, &name);
  return method;
}

static bool load_function(GDExtensionInterfaceGetProcAddress find, const char* name, void* place) {
  const GDExtensionInterfaceFunctionPtr function = find(name);
  memcpy(place, &function, sizeof function);
  return function != NULL;
}

bool godot_load(GDExtensionInterfaceGetProcAddress find) {
#define LOAD(name) load_function(find, #name, &godot.name)
  const bool has_all =
      LOAD(mem_alloc) && LOAD(mem_free) && LOAD(variant_get_type) && LOAD(variant_destroy) &&
      LOAD(classdb_construct_object) && LOAD(classdb_register_extension_class2) &&
      LOAD(classdb_register_extension_class_method) && LOAD(classdb_unregister_extension_class) &&
      LOAD(object_set_instance) && LOAD(string_new_with_utf8_chars) &&
      LOAD(string_name_new_with_utf8_chars) && LOAD(packed_byte_array_operator_index) &&
      LOAD(dictionary_operator_index) && LOAD(get_variant_from_type_constructor) &&
      LOAD(get_variant_to_type_constructor) && LOAD(variant_get_ptr_constructor) &&
      LOAD(variant_get_ptr_destructor) && LOAD(variant_get_ptr_builtin_method);
#undef LOAD
  if (!has_all) return false;
  godot.byte_array_size = byte_array_method("size", 3173160232);
  godot.byte_array_resize = byte_array_method("resize", 848867239);
  return godot.byte_array_size != NULL && godot.byte_array_resize != NULL;
}

StringName godot_name(const char* text) {
  StringName name;
  godot.string_name_new_with_utf8_chars(&name, text);
  return name;
}

void godot_construct(GDExtensionVariantType type, void* value) {
  godot.variant_get_ptr_constructor(type, 0)(value, NULL);
}

void godot_destroy(GDExtensionVariantType type, void* value) {
  godot.variant_get_ptr_destructor(type)(value);
}

void godot_put(Dictionary* dictionary, const char* key, GDExtensionVariantType type, void* value) {
  String string;
  Variant variant;
  godot.string_new_with_utf8_chars(&string, key);
  godot.get_variant_from_type_constructor(GDEXTENSION_VARIANT_TYPE_STRING)(&variant, &string);
  /* A new entry is nil, and so has nothing to free. */
  godot.get_variant_from_type_constructor(type)(
      godot.dictionary_operator_index(dictionary, &variant), value);
  godot.variant_destroy(&variant);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING, &string);
}

void godot_put_text(Dictionary* dictionary, const char* key, const char* text) {
  String string;
  godot.string_new_with_utf8_chars(&string, text);
  godot_put(dictionary, key, GDEXTENSION_VARIANT_TYPE_STRING, &string);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_STRING, &string);
}

static bool resize(ByteArray* bytes, size_t size) {
  const GDExtensionInt wanted = (GDExtensionInt)size;
  GDExtensionInt error = 0;
  godot.byte_array_resize(bytes, (GDExtensionConstTypePtr[]){&wanted}, &error, 1);
  return error == 0;
}

bool godot_put_bytes(Dictionary* dictionary, const char* key, const void* data, size_t size) {
  ByteArray bytes;
  godot_construct(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, &bytes);
  const bool has_room = resize(&bytes, size);
  if (has_room && size > 0) memcpy(godot.packed_byte_array_operator_index(&bytes, 0), data, size);
  godot_put(dictionary, key, GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, &bytes);
  godot_destroy(GDEXTENSION_VARIANT_TYPE_PACKED_BYTE_ARRAY, &bytes);
  return has_room;
}

const char* godot_terminate(ByteArray* bytes, size_t* size_before) {
  GDExtensionInt size = 0;
  godot.byte_array_size(bytes, NULL, &size, 0);
  *size_before = (size_t)size;
  if (!resize(bytes, *size_before + 1)) return NULL;
  uint8_t* data = godot.packed_byte_array_operator_index(bytes, 0);
  data[size] = 0;
  return (const char*)data;
}
