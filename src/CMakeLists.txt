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
  list(FILTER sources EXCLUDE REGEX "/formats/substitutes/[^/]+$")
else()
  list(FILTER sources EXCLUDE REGEX "/src/publish/")
  list(FILTER sources EXCLUDE REGEX
       "/formats/(inflate|picture/(cairo_[a-z]+|deflate|gif|gif_file|lettering|png_reader))\\.cpp$")
  list(FILTER sources EXCLUDE REGEX "/src/paint/fabrication/")
  list(FILTER sources EXCLUDE REGEX
       "/print/(figure_pages|pdf|puzzle|stl|toolpath_svg|typesetter)\\.cpp$")
endif()
if(EMSCRIPTEN)
  # web/core has these, by way of JavaScript.
  list(FILTER sources EXCLUDE REGEX
       "/(substitutes/(deflate|inflate|png_reader)|base/(input|output)_file)\\.cpp$")
endif()

add_library(mizmaze STATIC ${sources})
add_library(mizmaze::mizmaze ALIAS mizmaze)
mizmaze_configure(mizmaze)
target_include_directories(mizmaze PUBLIC ${PROJECT_SOURCE_DIR}/include)
target_link_libraries(mizmaze PRIVATE mizmaze_internals)
set_source_files_properties(base/version.cpp PROPERTIES COMPILE_DEFINITIONS
                                                        MIZMAZE_VERSION="${PROJECT_VERSION}")

if(NOT EMSCRIPTEN)
  find_package(Threads REQUIRED)
  find_package(fmt REQUIRED)
  find_package(nlohmann_json REQUIRED)
  find_package(PkgConfig REQUIRED)
  # Only Highway's headers are used (see base/simd.hpp), and its debug checks call into its library.
  pkg_check_modules(Highway REQUIRED libhwy)
  target_include_directories(mizmaze_internals SYSTEM INTERFACE ${Highway_INCLUDE_DIRS})
  target_compile_definitions(mizmaze_internals INTERFACE HWY_IS_DEBUG_BUILD=0)
  target_link_libraries(mizmaze_internals INTERFACE fmt::fmt Threads::Threads)
  target_link_libraries(mizmaze PRIVATE nlohmann_json::nlohmann_json)
endif()

if(MIZMAZE_OPTIONAL_LIBRARIES)
  find_package(ZLIB REQUIRED)
  find_package(GIF 5 REQUIRED)
  pkg_check_modules(Cairo REQUIRED IMPORTED_TARGET GLOBAL pangocairo)
  pkg_check_modules(Spng REQUIRED IMPORTED_TARGET GLOBAL spng)
  pkg_check_modules(Geos REQUIRED IMPORTED_TARGET GLOBAL geos>=3.10)
  pkg_check_modules(Isal REQUIRED IMPORTED_TARGET GLOBAL libisal)
  pkg_check_modules(Nettle REQUIRED IMPORTED_TARGET GLOBAL nettle)
  target_link_libraries(mizmaze PRIVATE ZLIB::ZLIB PkgConfig::Cairo PkgConfig::Spng PkgConfig::Isal
                                        GIF::GIF PkgConfig::Geos PkgConfig::Nettle)
endif()
