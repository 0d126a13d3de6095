# What the library's own sources, and the tests that look inside it, compile against.
add_library(mizmaze_internals INTERFACE)
target_include_directories(mizmaze_internals INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
# Kernels keep vectors in arrays and structs, which the sizeless vectors of SVE and RISC-V forbid.
# SSSE3 would cost compile time for CPUs that the portable target serves well enough.
target_compile_definitions(
  mizmaze_internals
  INTERFACE "HWY_DISABLED_TARGETS=(HWY_SSSE3|HWY_SVE|HWY_SVE2|HWY_SVE_256|HWY_SVE2_128|HWY_RVV)")

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
if(MIZMAZE_OPTIONAL_LIBRARIES)
  list(FILTER sources EXCLUDE REGEX "/substitutes/[^/]+$")
else()
  list(FILTER sources EXCLUDE REGEX "/publish/(sha256|book/[a-z_]+)\\.cpp$")
  list(APPEND sources ${CMAKE_CURRENT_SOURCE_DIR}/publish/book/book_recipe.cpp
       ${CMAKE_CURRENT_SOURCE_DIR}/publish/book/options.cpp
       ${CMAKE_CURRENT_SOURCE_DIR}/publish/book/recipe_file.cpp)
  list(FILTER sources EXCLUDE REGEX
       "/formats/(inflate|picture/(cairo_[a-z]+|deflate|gif|gif_file|gif_reader|lettering|png_reader))\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/formats/(zstd|xml/parser)\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/src/paint/fabrication/")
  list(FILTER sources EXCLUDE REGEX
       "/print/(figure_pages|pdf|puzzle|stl|toolpath_svg|typesetter)\\.cpp$")
endif()
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/src/(publish/(paths|dataset/(folder|part_file))|recipe/overwriting)")
  # web/core has these, by way of JavaScript.
  list(FILTER sources EXCLUDE REGEX
       "/(substitutes/(deflate|inflate|png_reader|sha256)|base/(input|output)_file)\\.cpp$")
endif()

add_library(mizmaze STATIC ${sources})
add_library(mizmaze::mizmaze ALIAS mizmaze)
mizmaze_configure(mizmaze)
# With the C library's name, -lmizmaze would never find this one.
set_target_properties(mizmaze PROPERTIES OUTPUT_NAME mizmaze++)
target_compile_features(mizmaze INTERFACE cxx_std_20)
target_include_directories(mizmaze PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_link_libraries(mizmaze PRIVATE $<BUILD_INTERFACE:mizmaze_internals>)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        MIZMAZE_VERSION="${PROJECT_VERSION}")

if(EMSCRIPTEN)
  return()
endif()

# BUILD_INTERFACE marks what is only headers, which those who link the installed library can lack.
find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json REQUIRED)
# Of these only the headers are used. For Highway, base/simd.hpp says why.
foreach(header fast_float/fast_float.h hwy/highway.h utf8cpp/utf8.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(MIZMAZE_${folder}_ROOT ${header} REQUIRED)
  target_include_directories(mizmaze_internals SYSTEM INTERFACE ${MIZMAZE_${folder}_ROOT})
endforeach()
# Highway's debug checks call into its library.
target_compile_definitions(mizmaze_internals INTERFACE HWY_IS_DEBUG_BUILD=0)
target_link_libraries(mizmaze_internals INTERFACE Threads::Threads)
target_link_libraries(mizmaze PRIVATE Threads::Threads
                                      $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)

if(MIZMAZE_OPTIONAL_LIBRARIES)
  find_package(ZLIB REQUIRED)
  find_package(GIF 5 REQUIRED)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(MizmazeLibraries REQUIRED IMPORTED_TARGET GLOBAL ${MIZMAZE_PKG_CONFIG_MODULES})
  target_link_libraries(mizmaze_internals INTERFACE fmt::fmt)
  target_link_libraries(mizmaze PRIVATE fmt::fmt ZLIB::ZLIB PkgConfig::MizmazeLibraries GIF::GIF)
else()
  # This build needs nothing but the C and C++ runtimes.
  target_link_libraries(mizmaze_internals INTERFACE fmt::fmt-header-only)
  find_path(MIZMAZE_RAPIDXML_INCLUDE_DIR rapidxml/rapidxml.hpp REQUIRED)
  target_include_directories(mizmaze SYSTEM PRIVATE ${MIZMAZE_RAPIDXML_INCLUDE_DIR})
endif()
