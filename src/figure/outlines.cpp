#include "figure/outlines.hpp"

#include "base/output_limits.hpp"
#include "figure/views.hpp"

namespace mizmaze {

void Outlines::check(std::string_view purpose) const {
  const auto views = views_of(whole_.subject());
  limits::check_outlines(views->cell_count(), views->has_thin_walls(), purpose);
}

}  // namespace mizmaze
