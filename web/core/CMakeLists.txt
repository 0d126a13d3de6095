# The C API as a WebAssembly module, with the loader that the npm package imports.

# Most of the library is optimized for size, and these files for speed.
set(kernels
    analysis/floor_band analysis/twigs automaton/larger_kernel automaton/life_kernels
    automaton/plane_tile automaton/tile cave/cave_kernels grid/random_fill
    maze/kruskal/merge maze/kruskal/ranked_edges maze/kruskal/tile maze/kruskal/tile_cells
    maze/kruskal/tile_components snowflake/vapor)
list(TRANSFORM kernels REPLACE .+ ${PROJECT_SOURCE_DIR}/src/\\0.cpp)
set_source_files_properties(${kernels} TARGET_DIRECTORY mizmaze PROPERTIES COMPILE_OPTIONS -O2)

file(GLOB sources CONFIGURE_DEPENDS *.cpp ${PROJECT_SOURCE_DIR}/capi/*.cpp)
add_executable(mizmaze_wasm ${sources})
mizmaze_configure(mizmaze_wasm)
target_link_libraries(mizmaze_wasm PRIVATE mizmaze mizmaze_internals)

set(header ${PROJECT_SOURCE_DIR}/include/mizmaze/mizmaze.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${header})
file(READ ${header} declarations)
string(REGEX MATCHALL "mizmaze_[a-z_]+\\(" functions "${declarations}")
list(TRANSFORM functions REPLACE "(.+)\\(" "_\\1")
list(JOIN functions , exports)

set(imports ${CMAKE_CURRENT_SOURCE_DIR}/imports.js)
set_target_properties(mizmaze_wasm PROPERTIES OUTPUT_NAME mizmaze SUFFIX .mjs LINK_DEPENDS ${imports}
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(
  mizmaze_wasm
  PRIVATE
  -Oz
  -flto
  # The step below needs the functions' names, and removes them.
  --profiling-funcs
  -fwasm-exceptions
  --no-entry
  --js-library=${imports}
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

# In the order of their names, like functions lie together, where gzip finds what they share.
execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT OUTPUT_VARIABLE binaryen
                OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(extensions bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
               reference-types sign-ext simd)
list(TRANSFORM extensions PREPEND --enable-)
set(module ${PROJECT_BINARY_DIR}/mizmaze.wasm)
add_custom_command(
  TARGET mizmaze_wasm POST_BUILD
  COMMAND ${binaryen}/bin/wasm-opt ${extensions} --low-memory-unused --zero-filled-memory
          --traps-never-happen -Oz --converge --reorder-functions-by-name --strip-debug
          ${module} -o ${module})
