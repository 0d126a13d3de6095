// Without GEOS. No area can be made, so the members that change one are never reached.

#include "paint/fabrication/area.hpp"
#include "formats/substitutes/left_out.hpp"

namespace mizmaze {
namespace {

[[noreturn]] void refuse() {
  throw left_out("an outline to plot, cut or mesh", "GEOS", "save json, and render that natively");
}

}  // namespace

Area Area::along(const Polylines& /*lines*/, double /*width*/, bool /*is_round*/) {
  refuse();
}
Area Area::inside(const Polylines& /*rings*/) {
  refuse();
}
Area Area::covered_by(const Polylines& /*rings*/) {
  refuse();
}
Area Area::grown(double /*by*/) const {
  refuse();
}
Area Area::convex_hull() const {
  refuse();
}
Area Area::without_holes() const {
  refuse();
}
Area Area::simplified(double /*tolerance*/) const {
  refuse();
}
Area Area::operator-(const Area& /*other*/) const {
  refuse();
}
Area Area::operator&(const Area& /*other*/) const {
  refuse();
}
std::vector<Piece> Area::pieces() const {
  refuse();
}
Polylines Area::rings() const {
  refuse();
}
std::vector<Triangle> Area::triangles() const {
  refuse();
}

}  // namespace mizmaze
