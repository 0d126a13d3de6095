include(${CMAKE_CURRENT_LIST_DIR}/Unity.cmake)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  find_program(CCACHE ccache)
  if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
    if(MIZMAZE_UNITY)
      # A group's source is in the build folder, whose name would keep two builds from sharing it.
      list(PREPEND CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_BINARY_DIR})
    endif()
  endif()
endif()

# What scripts/tidy.py precompiles.
set(common_headers
    <algorithm> <array> <bit> <bitset> <cmath> <cstring> <functional> <limits> <map> <memory>
    <numbers> <numeric> <optional> <span> <stdexcept> <string> <string_view> <utility> <variant>
    <vector> <fmt/core.h>)
list(JOIN common_headers "\n#include " includes)
file(CONFIGURE OUTPUT common_headers.hpp CONTENT "#include ${includes}\n")

# Gives a target the project's warnings and code generation options.
function(mizmaze_configure target)
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion
                                           -Wno-sign-conversion -Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC takes scoped enumerators for shadows, and version 12 sees overlaps in "text" + string.
    target_compile_options(${target} PRIVATE -Wshadow=local -Wno-restrict)
  else()
    target_compile_options(${target} PRIVATE -Wshadow)
  endif()
  if(EMSCRIPTEN)
    # Counts are 64 bits wide, and src/base/limits.hpp keeps them within a 32-bit size_t.
    target_compile_options(${target} PRIVATE -Wno-shorten-64-to-32)
  endif()
  # Fused multiply-add rounds differently, and a seed must give the same cells on every CPU.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # The Python module and the C library link the same objects as the command.
  set_target_properties(${target} PROPERTIES CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  if(NOT EMSCRIPTEN)
    set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
  endif()
  mizmaze_unite(${target})
  if(MIZMAZE_WERROR)
    target_compile_options(${target} PRIVATE -Werror)
  endif()
  if(MIZMAZE_SANITIZE)
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    target_compile_options(${target} PRIVATE ${sanitizers} -fno-omit-frame-pointer)
    target_compile_definitions(${target} PRIVATE _GLIBCXX_ASSERTIONS)
    target_link_options(${target} PUBLIC ${sanitizers})
  endif()
endfunction()
