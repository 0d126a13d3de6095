#pragma once

#include <memory>

#include "analysis/octile_paths.hpp"
#include "mizmaze/path_finder.hpp"

namespace mizmaze {

/// Throws unless the subject is a flat map without seams.
OctileMap squares_for_paths(const Subject& subject);

std::shared_ptr<const PreparedMap> prepare_for_paths(OctileMap squares, Moves moves,
                                                     const Context& context);

}  // namespace mizmaze
