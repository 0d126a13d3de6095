find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_subdirectory(fuzz)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(FILTER sources EXCLUDE REGEX "/fuzz/[^/]*$")
list(APPEND sources fuzz/corpus_test.cpp)
add_executable(mizmaze_tests ${sources})
mizmaze_configure(mizmaze_tests)
if(MIZMAZE_PRECOMPILE)
  target_precompile_headers(mizmaze_tests PRIVATE <gtest/gtest.h>)
endif()
# Tests take longer to optimize than to run.
target_compile_options(mizmaze_tests PRIVATE -O1)
target_include_directories(mizmaze_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(mizmaze_tests PRIVATE MIZMAZE_TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
target_link_libraries(mizmaze_tests PRIVATE mizmaze mizmaze_internals mizmaze_fuzz_targets
                                            GTest::gmock_main rapidcheck)
set_target_properties(mizmaze_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(GoogleTest)
gtest_discover_tests(mizmaze_tests DISCOVERY_MODE PRE_TEST PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
