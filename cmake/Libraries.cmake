# The libraries of a native build. Those that every part uses go to mizmaze_internals.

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
target_link_libraries(mizmaze_internals INTERFACE Threads::Threads nlohmann_json::nlohmann_json)
target_link_libraries(mizmaze PRIVATE Threads::Threads)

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
  target_include_directories(mizmaze_internals SYSTEM INTERFACE ${MIZMAZE_RAPIDXML_INCLUDE_DIR})
endif()
