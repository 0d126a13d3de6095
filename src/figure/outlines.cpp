#include "figure/outlines.hpp"

#include "base/errors.hpp"
#include "base/output_limits.hpp"
#include "figure/views.hpp"

namespace mizmaze {

void check_wall_can_be_printed(double wall) {
  if (wall >= kThinnestPrintedWall) return;
  throw bad_input("walls of {:.2g} mm are too thin to print; use --wall {}mm or more", wall,
                  kThinnestPrintedWall);
}

void Outlines::check(std::string_view purpose) const {
  const auto views = views_of(whole_.subject());
  limits::check_outlines(views->cell_count(), views->has_thin_walls(), purpose);
}

}  // namespace mizmaze
