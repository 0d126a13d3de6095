cmake_minimum_required(VERSION 3.25)
if(SKBUILD)
  include(cmake/Packages.cmake)
  mizmaze_require_compiler()
endif()
project(
  mizmaze
  VERSION 0.1.0
  DESCRIPTION "Mazes, caves and cellular automata"
  LANGUAGES CXX)

option(MIZMAZE_TESTS "Build the tests" OFF)
option(MIZMAZE_BENCHMARKS "Build the benchmarks" OFF)
option(MIZMAZE_PYTHON "Build the Python module" OFF)
option(MIZMAZE_WERROR "Treat warnings as errors" OFF)
option(MIZMAZE_PRECOMPILE "Precompile common headers, which speeds up a first build" OFF)
option(MIZMAZE_SANITIZE "Build with AddressSanitizer and UBSan" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

include(cmake/Compiler.cmake)
if(SKBUILD)
  mizmaze_require_packages()
endif()

add_subdirectory(src)
add_subdirectory(cli)
if(MIZMAZE_PYTHON)
  add_subdirectory(python)
endif()
if(MIZMAZE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MIZMAZE_BENCHMARKS)
  add_subdirectory(bench)
endif()
