find_package(PNG REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mizmaze_bench ${sources})
mizmaze_configure(mizmaze_bench)
target_link_libraries(mizmaze_bench PRIVATE mizmaze mizmaze_internals PNG::PNG)
set_target_properties(mizmaze_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
