#include <array>
#include <memory>
#include <string>

#include "base/limits.hpp"
#include "draw/palette.hpp"
#include "elementary/elementary_operation.hpp"
#include "elementary/elementary_worksheet.hpp"
#include "elementary/totalistic.hpp"
#include "figure/layout.hpp"
#include "figure/painter.hpp"
#include "formats/data/describe.hpp"
#include "formats/data/saved_form.hpp"
#include "grid/elementary_sheet.hpp"
#include "grid/names.hpp"
#include "recipe/subject_entry.hpp"

namespace mizmaze {
namespace {

Elementary read_saved_elementary(const FlatJson& json) {
  const Wrap wrap =
      json.has("wrap")
          ? wrap_named(kRowWrapNames.at(read_name<std::size_t>(json, "wrap", kRowWrapNames)))
          : Wrap::None;
  if (json.has("colors")) {
    const std::vector<BigInt> code = json.big_numbers("rule");
    if (code.size() != 1) throw bad_input("\"rule\" must be one whole number");
    const TotalisticRule rule{
        static_cast<unsigned>(json.number("colors", 2, TotalisticRule::kMostColors)), code.front()};
    outcomes_of(rule);
    return {.cells = read_rows(json, rule.colors), .wrap = wrap, .totalistic = rule};
  }
  Elementary history{read_rows(json, 2), static_cast<std::uint8_t>(json.number("rule", 0, 255)),
                     wrap};
  const auto panel = json.numbers("panel", 1, limits::kSide);
  if (panel.size() == 2) history.panel = limits::checked_size(panel[0], panel[1], "the panel");
  return history;
}

void add_rule_numbers(Scene& scene, Size panel, double cell, Color ink) {
  const ElementarySheet sheet{panel};
  const double room = sheet.caption_height();
  for (std::uint32_t rule = 0; rule < 256; ++rule) {
    const CellPosition corner = sheet.corner_of(rule);
    const Point center{corner.x + panel.width / 2.0, corner.y - 0.38 * room};
    scene.items.emplace_back(Label{center * cell, 0.6 * room * cell, std::to_string(rule), ink});
  }
}

/// All rules side by side, each under its number.
class SheetPainter final : public Painter {
 public:
  SheetPainter(const Figure& figure, Size panel) : Painter(figure), panel_(panel) {}

  Scene scene(const Context& context) const override {
    Scene sheet = Painter::scene(context);
    add_rule_numbers(sheet, panel_, lay_out_cells(rows().size(), whole().style()).cell,
                     state_colors()[1]);
    return sheet;
  }

  std::optional<Raster> raster(const Context& /*context*/) const override { return std::nullopt; }

 private:
  Size panel_;
};

class HistoryPainter final : public Painter {
 public:
  HistoryPainter(const Figure& figure, const Elementary& history)
      : Painter(figure), history_(history) {}

  std::vector<Page> worksheet(Paper paper, const Context& /*context*/) const override {
    if (history_.totalistic)
      throw bad_input("--worksheet draws a table of eight cases, so it takes no --colors");
    return elementary_worksheet(history_, whole().style().physical, paper);
  }

  /// Higher colors are darker, as in Wolfram's pictures.
  std::vector<Color> state_colors() const override {
    if (history_.cells.states() == 2) return Painter::state_colors();
    const Style& style = whole().style();
    std::vector<Color> colors =
        Palette(style.palette.empty() ? "#fbf9f4,#f2b950,#e2623f,#8a3572,#1b2140" : style.palette)
            .spread(rows().states(), false);
    colors.front() = style.background.value_or(colors.front());
    colors.back() = style.ink.value_or(colors.back());
    return colors;
  }

 private:
  const Elementary& history_;
};

class ElementaryViews final : public Views {
 public:
  explicit ElementaryViews(const Elementary& history) : history_(history) {}

  Dimensions dimensions() const override { return {history_.cells.size()}; }
  StateRows rows() const override { return StateRows(history_.cells); }

  void save(const Figure& figure, JsonWriter& json, const Context& context) const override {
    write_heading(json, figure, "elementary", history_.cells.size(), history_.wrap);
    json.key("rule").number(code());
    if (history_.totalistic) json.key("colors").number(history_.totalistic->colors);
    if (const std::optional<Size> panel = history_.panel)
      json.key("panel").numbers(std::array{panel->width, panel->height});
    json.key("population").number(history_.cells.population());
    write_rows(json, rows(), context);
  }

  void describe(Report& report, const Context& /*context*/) const override {
    add_surface(report, "elementary", history_.cells.size(), history_.wrap);
    report.add_count("rule", code());
    report.add_count("colors", history_.cells.states());
    report.add_count("population", history_.cells.population());
  }

  std::unique_ptr<const Painter> painter(const Figure& figure) const override {
    if (history_.panel) return std::make_unique<SheetPainter>(figure, *history_.panel);
    return std::make_unique<HistoryPainter>(figure, history_);
  }

 private:
  BigInt code() const { return history_.totalistic ? history_.totalistic->code : history_.rule; }

  const Elementary& history_;
};

}  // namespace

template <>
SubjectEntry<Elementary> entry_of() {
  return {.name = "elementary",
          .views = make_views<ElementaryViews>,
          .read_saved = read_saved_elementary,
          .operations = {&elementary_operation()}};
}

}  // namespace mizmaze
