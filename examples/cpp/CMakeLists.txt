# Against an installed mizmaze:   cmake -B build [-DCMAKE_PREFIX_PATH=PREFIX]
# Or building it from git:        cmake -B build -DMIZMAZE_URL=file:///path/to/mizmaze

cmake_minimum_required(VERSION 3.25)
project(puzzle LANGUAGES CXX)

set(MIZMAZE_URL "" CACHE STRING "A git repository of mizmaze, in place of an installed one")
set(MIZMAZE_COMMIT origin/HEAD CACHE STRING "The commit or tag to take from it")

if(MIZMAZE_URL)
  include(FetchContent)
  FetchContent_Declare(mizmaze GIT_REPOSITORY ${MIZMAZE_URL} GIT_TAG ${MIZMAZE_COMMIT})
  FetchContent_MakeAvailable(mizmaze)
else()
  find_package(mizmaze 0.1 REQUIRED)
endif()

add_executable(puzzle puzzle.cpp)
target_link_libraries(puzzle PRIVATE mizmaze::mizmaze)
