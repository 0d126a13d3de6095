# Against an installed mizmaze:   cmake -B build [-DCMAKE_PREFIX_PATH=PREFIX]

cmake_minimum_required(VERSION 3.25)
project(level LANGUAGES C)

find_package(mizmaze 0.1 REQUIRED COMPONENTS c)

add_executable(level level.c)
target_link_libraries(level PRIVATE mizmaze::c)
