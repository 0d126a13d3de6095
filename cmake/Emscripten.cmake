# What the WebAssembly build does differently. Every object must agree on these flags.

set(MIZMAZE_OPTIONAL_LIBRARIES OFF)
set(MIZMAZE_HAS_FILES OFF)
# web/core has these, by way of JavaScript.
set(MIZMAZE_FEATURES_OF_HOST compression checksums)
set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
# Every browser with SIMD has the other two extensions.
add_compile_options(-msimd128 -mbulk-memory -mnontrapping-fptoint -fwasm-exceptions)
# These keep the module small. With the whole program in view, unused views of subjects go too.
add_compile_options(-flto -fvirtual-function-elimination -fno-c++-static-destructors
                    -fassume-nothrow-exception-dtor)
add_compile_definitions(HWY_COMPILE_ONLY_STATIC "FMT_STATIC_THOUSANDS_SEPARATOR=','"
                        FMT_USE_INT128=0 FMT_USE_LONG_DOUBLE=0)

# The system's headers of some libraries, in a folder of their own: with all of /usr/include, its C
# library would hide Emscripten's. web/core has the few functions that they do not define inline.
set(borrowed ${PROJECT_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(header fast_float/fast_float.h fmt/core.h hwy/highway.h nlohmann/json.hpp
               rapidxml/rapidxml.hpp utf8cpp/utf8.h)
  cmake_path(GET header PARENT_PATH folder)
  find_path(MIZMAZE_${folder}_ROOT ${header} PATHS /usr/include /usr/local/include
            /opt/homebrew/include NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${MIZMAZE_${folder}_ROOT}/${folder} ${borrowed}/${folder} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${borrowed})
