# ccache cannot tell when a precompiled header is the same, so a build uses one or the other.
if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_CXX_COMPILER_LAUNCHER AND NOT MIZMAZE_PRECOMPILE)
  find_program(CCACHE ccache)
  if(CCACHE)
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
  endif()
endif()

set(MIZMAZE_COMMON_HEADERS
    <algorithm> <array> <bit> <bitset> <cmath> <cstring> <functional> <limits> <map> <memory>
    <numbers> <numeric> <optional> <span> <stdexcept> <string> <string_view> <utility> <variant>
    <vector> <fmt/core.h>)
# scripts/tidy.py precompiles the same ones.
list(JOIN MIZMAZE_COMMON_HEADERS "\n#include " includes)
file(CONFIGURE OUTPUT common_headers.hpp CONTENT "#include ${includes}\n")

# Gives a target the project's warnings and code generation options.
function(mizmaze_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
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
  if(MIZMAZE_PRECOMPILE)
    target_precompile_headers(${target} PRIVATE ${MIZMAZE_COMMON_HEADERS})
  endif()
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
