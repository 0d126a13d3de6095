#pragma once

#include <array>
#include <string_view>

namespace mizmaze {

inline constexpr std::array<std::string_view, 9> kClassicNames{
    "glider",     "lwss",        "blinker", "pulsar", "pentadecathlon",
    "gosper-gun", "r-pentomino", "diehard", "acorn"};

/// As RLE, in the same order.
inline constexpr std::array<std::string_view, kClassicNames.size()> kClassicCells{
    "bo$2bo$3o!",
    "bo2bo$o$o3bo$4o!",
    "3o!",
    "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$"
    "2b3o3b3o!",
    "2bo4bo$2ob4ob2o$2bo4bo!",
    "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$"
    "12b2o!",
    "b2o$2o$bo!",
    "6bo$2o$bo3b3o!",
    "bo$3bo$2o2b3o!",
};

}  // namespace mizmaze
