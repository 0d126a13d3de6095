find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module
             OPTIONAL_COMPONENTS Development.SABIModule)
if(NOT nanobind_ROOT)
  execute_process(
    COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
    OUTPUT_VARIABLE nanobind_ROOT
    OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()
find_package(nanobind CONFIG REQUIRED)
find_package(cereal REQUIRED)

# clang-tidy reads this list, and has no business with the sources of nanobind.
set(CMAKE_EXPORT_COMPILE_COMMANDS OFF)
# From Python 3.12 on, one build serves every later version.
file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
nanobind_add_module(mizmaze_python STABLE_ABI NB_SUPPRESS_WARNINGS NOMINSIZE ${sources})
set_target_properties(mizmaze_python PROPERTIES EXPORT_COMPILE_COMMANDS ON)
mizmaze_configure(mizmaze_python)
target_link_libraries(mizmaze_python PRIVATE mizmaze mizmaze_internals cereal::cereal)
set(package ${CMAKE_CURRENT_BINARY_DIR}/mizmaze)
set_target_properties(mizmaze_python PROPERTIES OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY
                                                                  ${package})

if(SKBUILD)
  install(TARGETS mizmaze_python LIBRARY DESTINATION mizmaze COMPONENT python)
  # Inside the package, the command finds a repaired wheel's libraries wherever pip puts scripts.
  install(TARGETS mizmaze_cli RUNTIME DESTINATION mizmaze/bin COMPONENT python)
  install(PROGRAMS mizmaze/__main__.py DESTINATION ${SKBUILD_SCRIPTS_DIR} RENAME mizmaze
          COMPONENT python)
else()
  # Links make build/python a folder that Python can import the package from.
  file(MAKE_DIRECTORY ${package})
  file(GLOB files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/mizmaze mizmaze/*.py*)
  foreach(file IN LISTS files)
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR}/mizmaze/${file} ${package}/${file} SYMBOLIC)
  endforeach()
endif()
