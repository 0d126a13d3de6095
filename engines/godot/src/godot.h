/* The few functions and types of Godot's that the add-on needs. */

#ifndef MIZMAZE_GODOT_GODOT_H
#define MIZMAZE_GODOT_GODOT_H

#include <gdextension_interface.h>
#include <stdbool.h>
#include <stddef.h>

/* Room for values that only Godot looks into. Each is as large as in any build of the engine. */
typedef struct {
  uint64_t opaque;
} String, StringName, Dictionary;
typedef struct {
  uint64_t opaque[2];
} ByteArray;
typedef struct {
  uint64_t opaque[5];
} Variant;

typedef struct Godot {
  GDExtensionInterfaceMemAlloc mem_alloc;
  GDExtensionInterfaceMemFree mem_free;
  GDExtensionInterfaceVariantGetType variant_get_type;
  GDExtensionInterfaceVariantDestroy variant_destroy;
  GDExtensionInterfaceClassdbConstructObject classdb_construct_object;
  GDExtensionInterfaceClassdbRegisterExtensionClass2 classdb_register_extension_class2;
  GDExtensionInterfaceClassdbRegisterExtensionClassMethod classdb_register_extension_class_method;
  GDExtensionInterfaceClassdbUnregisterExtensionClass classdb_unregister_extension_class;
  GDExtensionInterfaceObjectSetInstance object_set_instance;
  GDExtensionInterfaceStringNewWithUtf8Chars string_new_with_utf8_chars;
  GDExtensionInterfaceStringNameNewWithUtf8Chars string_name_new_with_utf8_chars;
  GDExtensionInterfacePackedByteArrayOperatorIndex packed_byte_array_operator_index;
  GDExtensionInterfaceDictionaryOperatorIndex dictionary_operator_index;
  GDExtensionInterfaceGetVariantFromTypeConstructor get_variant_from_type_constructor;
  GDExtensionInterfaceGetVariantToTypeConstructor get_variant_to_type_constructor;
  GDExtensionInterfaceVariantGetPtrConstructor variant_get_ptr_constructor;
  GDExtensionInterfaceVariantGetPtrDestructor variant_get_ptr_destructor;
  GDExtensionInterfaceVariantGetPtrBuiltinMethod variant_get_ptr_builtin_method;
  GDExtensionPtrBuiltInMethod byte_array_size;
  GDExtensionPtrBuiltInMethod byte_array_resize;
} Godot;

extern Godot godot;

/* Fills `godot`. Returns false if the engine lacks a function. */
bool godot_load(GDExtensionInterfaceGetProcAddress find);

StringName godot_name(const char* text);
void godot_construct(GDExtensionVariantType type, void* value);
void godot_destroy(GDExtensionVariantType type, void* value);

/* Puts a copy of the value under a key that is not there yet. */
void godot_put(Dictionary* dictionary, const char* key, GDExtensionVariantType type, void* value);
void godot_put_text(Dictionary* dictionary, const char* key, const char* text);
/* Returns false if memory runs out. */
bool godot_put_bytes(Dictionary* dictionary, const char* key, const void* data, size_t size);

/* Adds a zero byte to the array and returns its data, or null if memory runs out. */
const char* godot_terminate(ByteArray* bytes, size_t* size_before);

#endif
