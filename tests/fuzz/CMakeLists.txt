find_package(ZLIB REQUIRED)

add_library(mizmaze_fuzz_targets OBJECT targets.cpp subject_checks.cpp)
mizmaze_configure(mizmaze_fuzz_targets)
target_compile_options(mizmaze_fuzz_targets PRIVATE -O1)
target_include_directories(mizmaze_fuzz_targets PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(mizmaze_fuzz_targets PUBLIC mizmaze mizmaze_internals ZLIB::ZLIB)

# Only Clang links this, but every configuration lists it, so that clang-tidy sees it.
add_executable(mizmaze_fuzz EXCLUDE_FROM_ALL libfuzzer_entry.cpp)
mizmaze_configure(mizmaze_fuzz)
target_link_libraries(mizmaze_fuzz PRIVATE mizmaze_fuzz_targets)
target_link_options(mizmaze_fuzz PRIVATE -fsanitize=fuzzer)
set_target_properties(mizmaze_fuzz PROPERTIES DISABLE_PRECOMPILE_HEADERS ON
                                              RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Only the parsers report their coverage. In the kernels it would slow the sanitized tests, and
# draw the fuzzer toward large inputs.
if(MIZMAZE_SANITIZE AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
  set(parsers
      automaton/rule* base/text formats/* formats/data/*json* formats/data/netpbm_reader
      formats/data/npy_array formats/maze/* formats/pattern/* formats/picture/gif_file
      formats/picture/png formats/picture/svg formats/tiled/tm? paint/color_names paint/palette
      recipe/*)
  list(TRANSFORM parsers REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/src/\\1.cpp")
  file(GLOB parsers ${parsers})
  # The instrumentation of -fsanitize=fuzzer-no-link, which under that name would not share the
  # precompiled header with the other sources.
  set(coverage -fsanitize-coverage=inline-8bit-counters,pc-table,indirect-calls,trace-cmp)
  set_property(SOURCE ${parsers} TARGET_DIRECTORY mizmaze APPEND PROPERTY COMPILE_OPTIONS ${coverage})
endif()
