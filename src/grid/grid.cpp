#include "mizmaze/grid.hpp"

#include "base/limits.hpp"

namespace mizmaze {

Grid::Grid(Size size, Wrap wrap) : size_(limits::checked_size(size)), wrap_(wrap) {}

}  // namespace mizmaze
