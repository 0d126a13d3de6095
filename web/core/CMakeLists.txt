# The C API as a WebAssembly module, with the loader that the npm package imports.

# Most of the library is optimized for size, and these files for speed.
set(kernels
    analysis/floor_band analysis/twigs automaton/larger_kernel automaton/life_kernels
    automaton/engines/plane_tile automaton/tile cave/cave_kernels
    dungeon/making/corridor_digger dungeon/making/excavate dungeon/making/quest grid/random_fill
    maze/kruskal/merge maze/kruskal/ranked_edges maze/kruskal/tile maze/kruskal/tile_cells
    maze/kruskal/tile_components snowflake/vapor)
list(TRANSFORM kernels REPLACE .+ ${PROJECT_SOURCE_DIR}/src/\\0.cpp)
set_source_files_properties(${kernels} TARGET_DIRECTORY mizmaze PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB sources CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/capi/*.cpp)
add_executable(mizmaze_wasm ${sources})
mizmaze_configure(mizmaze_wasm)
# These objects come before the library, so that a template which both parts use goes to the first.
get_target_property(first_parts mizmaze MIZMAZE_PARTS)
list(REMOVE_ITEM first_parts mizmaze_on_demand)
target_link_libraries(mizmaze_wasm PRIVATE ${first_parts} mizmaze mizmaze_internals)

set(header ${PROJECT_SOURCE_DIR}/include/mizmaze/mizmaze.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "mizmaze_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")
list(JOIN functions , exports)

set(split ${CMAKE_CURRENT_SOURCE_DIR}/split.mjs)
set_target_properties(mizmaze_wasm PROPERTIES OUTPUT_NAME mizmaze SUFFIX .mjs LINK_DEPENDS ${split}
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/whole)
target_link_options(
  mizmaze_wasm
  PRIVATE
  # At this level the module stays as the linker's map has it. The step below optimizes it.
  -O1
  -sERROR_ON_WASM_CHANGES_AFTER_LINK
  LINKER:-Map=${PROJECT_BINARY_DIR}/whole.map
  -flto
  -fwasm-exceptions
  --no-entry
  -sEXPORTED_FUNCTIONS=_malloc,_free,${exports}
  -sEXPORTED_RUNTIME_METHODS=addFunction,HEAPU8
  -sINCOMING_MODULE_JS_API=instantiateWasm
  # The package loads the file itself, so the loader needs nothing of Node, which bundlers dislike.
  -sENVIRONMENT=web,worker
  -sDYNAMIC_EXECUTION=0
  -sFILESYSTEM=0
  -sMALLOC=emmalloc
  -sWASM_BIGINT
  -sALLOW_TABLE_GROWTH
  # Up to 2 GiB, so that an address is never negative in JavaScript.
  -sALLOW_MEMORY_GROWTH
  -sSTACK_SIZE=1MB)

mizmaze_add_notice(Emscripten ${EMSCRIPTEN_ROOT_PATH}/LICENSE
                   ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
add_custom_command(TARGET mizmaze_wasm POST_BUILD COMMAND node ${split} ${binaryen} ${MIZMAZE_FONT_DIR}
                   WORKING_DIRECTORY ${PROJECT_BINARY_DIR} VERBATIM)
