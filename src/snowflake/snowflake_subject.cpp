#include <algorithm>
#include <memory>
#include <string>
#include <utility>
#include <vector>

#include "formats/data/describe.hpp"
#include "formats/data/saved_form.hpp"
#include "grid/names.hpp"
#include "grid/snowflake.hpp"
#include "recipe/subject_entry.hpp"
#include "snowflake/paint/snowflake_painter.hpp"
#include "snowflake/snowflake_operation.hpp"

namespace mizmaze {
namespace {

void write_crystals(JsonWriter& json, const Snowflake& flake) {
  json.key("model").text(name_of(flake.model(), kSnowModelNames));
  json.key("radius").number(flake.radius());
  json.key("seed").text(std::to_string(flake.seed()));
  json.key("steps").open('[');
  for (const Crystal& crystal : flake.crystals()) json.number(crystal.steps);
  json.close(']');
  json.key("frozen_at").open('[');
  for (const Crystal& crystal : flake.crystals()) json.numbers(crystal.frozen_at);
  json.close(']');
  json.key("thickness").open('[');
  for (const Crystal& crystal : flake.crystals()) json.numbers(crystal.thickness);
  json.close(']');
}

Snowflake read_saved_snowflake(const FlatJson& json) {
  const auto radius = static_cast<std::uint32_t>(json.number("radius", 1, kMostSnowRadius));
  const std::uint32_t area = (2 * radius + 1) * (2 * radius + 1);
  const auto steps = json.numbers("steps", 0, kMostSnowSteps);
  const auto frozen_at = json.numbers("frozen_at", 0, kMostSnowSteps + 1, area);
  const auto thickness = json.numbers("thickness", 0, 65535, area);
  if (steps.empty() || frozen_at.size() != steps.size() * area ||
      !std::ranges::equal(frozen_at, thickness,
                          [](std::int64_t a, std::int64_t b) { return (a == 0) == (b == 0); })) {
    throw bad_input(R"("steps", "frozen_at" and "thickness" must tell of the same ice)");
  }
  std::vector<Crystal> crystals;
  for (std::size_t i = 0; i < steps.size(); ++i) {
    const auto times = frozen_at.subspan(i * area, area);
    const auto heights = thickness.subspan(i * area, area);
    crystals.push_back({static_cast<std::uint32_t>(steps[i]),
                        {times.begin(), times.end()},
                        {heights.begin(), heights.end()}});
  }
  return {read_name<SnowflakeModel>(json, "model", kSnowModelNames), radius,
          seed_from_text(json.text("seed")), std::move(crystals)};
}

class SnowflakeViews final : public Views {
 public:
  explicit SnowflakeViews(const Snowflake& flake) : flake_(flake) {}

  Dimensions dimensions() const override { return {flake_.cells().size()}; }
  StateRows rows() const override { return StateRows(flake_.cells()); }
  /// Its rows are skewed, so that each cell has six neighbors.
  bool has_square_cells() const override { return false; }

  void save(const Figure& figure, JsonWriter& json, const Context& context) const override {
    write_heading(json, figure, "snowflake", flake_.cells().size(), Wrap::None);
    json.key("population").number(flake_.cells().population());
    write_crystals(json, flake_);
    write_rows(json, rows(), context);
  }

  void describe(Report& report, const Context& /*context*/) const override {
    add_surface(report, "snowflake", flake_.cells().size(), Wrap::None);
    report.add_word("model", name_of(flake_.model(), kSnowModelNames));
    report.add_count("radius", flake_.radius());
    report.add_count("flakes", flake_.crystals().size());
    report.add_count("steps",
                     std::ranges::max_element(flake_.crystals(), {}, &Crystal::steps)->steps);
    report.add_count("population", flake_.cells().population());
  }

  std::unique_ptr<const Painter> painter(const Figure& figure) const override {
    return painter_of_snowflake({figure, flake_});
  }

  std::unique_ptr<const Outlines> outlines(const Figure& figure) const override {
    return outlines_of_snowflake({figure, flake_});
  }

 private:
  const Snowflake& flake_;
};

}  // namespace

template <>
SubjectEntry<Snowflake> entry_of() {
  return {.name = "snowflake",
          .views = make_views<SnowflakeViews>,
          .read_saved = read_saved_snowflake,
          .operations = {&snowflake_operation()}};
}

}  // namespace mizmaze
