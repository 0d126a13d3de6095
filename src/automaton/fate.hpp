#pragma once

#include <string>

#include "mizmaze/pattern.hpp"

namespace mizmaze {

/// A spaceship's speed, such as "c/4 diagonal" or "(2,1)c/6".
std::string speed_of(const Fate& fate);

}  // namespace mizmaze
