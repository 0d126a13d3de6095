include(${PROJECT_SOURCE_DIR}/cmake/Parts.cmake)

# Its objects come from the parts below.
add_library(mizmaze STATIC)
add_library(mizmaze::mizmaze ALIAS mizmaze)
mizmaze_configure(mizmaze)
# With the C library's name, -lmizmaze would never find this one.
set_target_properties(mizmaze PROPERTIES OUTPUT_NAME mizmaze++ LINKER_LANGUAGE CXX)
target_compile_features(mizmaze INTERFACE cxx_std_20)
target_include_directories(mizmaze PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)

# What the library's own sources, and the tests that look inside it, compile against.
add_library(mizmaze_internals INTERFACE)
target_include_directories(mizmaze_internals INTERFACE ${PROJECT_SOURCE_DIR}/include
                                                       ${CMAKE_CURRENT_SOURCE_DIR})
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        MIZMAZE_VERSION="${PROJECT_VERSION}")

set(libraries ${PROJECT_SOURCE_DIR}/cmake/libraries)
if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  target_link_libraries(mizmaze_internals INTERFACE Threads::Threads)
  target_link_libraries(mizmaze PRIVATE Threads::Threads)
endif()
include(${libraries}/Basics.cmake)
if(MIZMAZE_OPTIONAL_LIBRARIES)
  include(${libraries}/Decoders.cmake)
  include(${libraries}/Encodings.cmake)
  include(${libraries}/Drawing.cmake)
  include(${libraries}/Text.cmake)
endif()
mizmaze_require_libraries()

include(Features.cmake)
if(EMSCRIPTEN)
  include(${PROJECT_SOURCE_DIR}/web/core/OnDemand.cmake)
endif()

if(MIZMAZE_SANITIZE)
  # UBSan would take minutes to compile its thousand cases. AddressSanitizer still checks them.
  set_source_files_properties(automaton/folded_kernels.cpp PROPERTIES COMPILE_OPTIONS
                                                                      -fno-sanitize=undefined)
endif()

# Each layer, and those that it may include. scripts/check_includes.py holds the sources to this.
mizmaze_layer(base)
mizmaze_layer(grid base)
mizmaze_layer(analysis grid)
mizmaze_layer(automaton analysis)
mizmaze_layer(draw automaton)
mizmaze_layer(figure draw)
mizmaze_layer(formats figure)
mizmaze_layer(recipe formats)

# Every other folder holds a subject.
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*.cpp)
set(subjects)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  if(NOT TARGET mizmaze_${folder} AND NOT folder MATCHES "^(publish|catalog)$")
    mizmaze_layer(${folder} recipe)
    list(APPEND subjects ${folder})
  endif()
endforeach()

mizmaze_layer(publish ${subjects})
mizmaze_layer(catalog publish)
mizmaze_optimize_lightly(mizmaze_catalog)
mizmaze_optimize_lightly(mizmaze_recipe)

# Its short loops must be unrolled, which GCC does only at this level.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  set_source_files_properties(automaton/larger_kernel.cpp PROPERTIES COMPILE_OPTIONS
                              $<$<CONFIG:Release>:-O3>)
endif()
