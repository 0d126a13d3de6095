#include <array>

#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"
#include "formats/cave_text.hpp"
#include "formats/pattern/rle.hpp"
#include "grid/names.hpp"
#include "recipe/common_options.hpp"
#include "recipe/operation.hpp"
#include "recipe/style_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 1> kPresetNames{"classic"};
constexpr std::array<std::string_view, 2> kEdgeNames{"sealed", "solid"};
constexpr std::array<std::string_view, 3> kConnectNames{"none", "largest", "retry"};
constexpr std::int64_t kMostRepeats = 1'000'000;

constexpr Option kSize{
    .name = "size",
    .type = OptionType::Size,
    .placeholder = "WxH",
    .fallback = "60x30",
    .help = "Width and height in cells; one number gives a square.",
    .applies = "without --from, whose map has its own size",
};
constexpr Option kPreset{
    .name = "preset",
    .type = OptionType::Choice,
    .choices = kPresetNames,
    .help = "Other defaults. classic is --fill 45 --pass 5,-1,5 --connect largest --min-open 45.",
};
constexpr Option kFill{
    .name = "fill",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .fallback = "40",
    .max = 100,
    .help = "The share of cells that start as wall.",
    .applies = "to a random start, and not with --from",
};
constexpr Option kFrom{
    .name = "from",
    .type = OptionType::File,
    .placeholder = "FILE",
    .help = "Start from a text of # and . in place of the random fill.",
};
constexpr Option kStrip{
    .name = "strip",
    .type = OptionType::Integer,
    .placeholder = "ROWS",
    .fallback = "0",
    .max = limits::kSide,
    .help = "Clear rows across the middle first, so that no wall runs from top to bottom.",
};
constexpr Option kPass{
    .name = "pass",
    .type = OptionType::Text,
    .placeholder = "R1,R2,COUNT",
    .fallback = "5,2,4 5,-1,3",
    .repeatable = true,
    .help =
        "COUNT times over, a cell becomes wall if at least R1 cells within one step are wall, "
        "or at most R2 within two steps, which puts pillars into open spaces. R2 = -1 adds none.",
};
constexpr Option kEdge{
    .name = "edge",
    .type = OptionType::Choice,
    .fallback = "sealed",
    .choices = kEdgeNames,
    .help =
        "sealed keeps the outer ring as wall; solid has no ring, and counts all beyond it as wall.",
    .applies = "to sides that do not wrap, and a torus has none",
};
constexpr Option kWrap{
    .name = "wrap",
    .type = OptionType::Choice,
    .fallback = "none",
    .choices = kUntwistedWrapNames,
    .help = "Join left to right (ring), or top to bottom as well (torus), so that the map tiles.",
};
constexpr Option kConnect{
    .name = "connect",
    .type = OptionType::Choice,
    .fallback = "largest",
    .choices = kConnectNames,
    .help =
        "Leave the floor as it falls, wall up all but its largest region, or start over until "
        "it is one region.",
};
constexpr Option kMinOpen{
    .name = "min-open",
    .type = OptionType::Number,
    .placeholder = "PERCENT",
    .fallback = "0",
    .max = 100,
    .help = "Start over while less than this share of all cells is floor.",
    .applies = "when the floor is connected, and not with --connect none",
};
constexpr Option kTries{
    .name = "tries",
    .type = OptionType::Integer,
    .placeholder = "N",
    .min = 1,
    .max = kMostRepeats,
    .help = "The most maps to try. Left out, it falls with the size, so that failure comes soon.",
    .applies = "to a random start whose floor is connected",
};
constexpr Option kInvert{
    .name = "invert",
    .type = OptionType::Flag,
    .help = "Swap wall and floor, last of all, which gives islands.",
};

CavePass parse_pass(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, ',');
  const auto part = [&](std::size_t i, std::string_view name, std::int64_t least,
                        std::int64_t most) {
    const auto value = parts.size() == 3 ? parse_integer(trim(parts[i])) : std::nullopt;
    if (!value) {
      throw bad_input("--pass {} is not three whole numbers R1,R2,COUNT, such as 5,2,4",
                      in_quotes(text));
    }
    if (*value < least || *value > most) {
      throw bad_input("--pass {}: {} must be from {} to {}", in_quotes(text), name, least,
                      with_commas(most));
    }
    return static_cast<int>(*value);
  };
  return {part(0, "R1", 0, 10), part(1, "R2", -kMostRepeats, 21),
          static_cast<std::uint32_t>(part(2, "COUNT", 0, kMostRepeats))};
}

void apply_preset(Arguments& arguments) {
  if (!arguments.has(kPreset)) return;
  arguments.omit(kPreset);
  arguments.preset(kFill, "45");
  arguments.preset(kPass, "5,-1,5");
  arguments.preset(kConnect, "largest");
  arguments.preset(kMinOpen, "45");
}

BitPlane read_start(Arguments& arguments) {
  const InputFile& file = arguments.file(kFrom);
  const Pattern start = has_rle_header(file.content) ? read_rle(file, {}, arguments.context())
                                                     : Pattern{Cells(read_cave_text(file))};
  record_cells(arguments, kFrom, start);
  return start.cells.planes().front();
}

Plan plan(Arguments& arguments) {
  apply_preset(arguments);
  CaveOptions options;
  if (arguments.has(kFrom)) {
    options.from = read_start(arguments);
  } else {
    options.size = arguments.size(kSize);
    options.seed = arguments.seed(kSeed);
    options.fill = arguments.number(kFill);
  }
  options.strip = arguments.integer<std::uint32_t>(kStrip);
  options.passes.clear();
  for (const std::string& pass : arguments.texts(kPass)) options.passes.push_back(parse_pass(pass));
  options.wrap = arguments.choice<Wrap>(kWrap);
  if (options.wrap != Wrap::Torus) options.edge = arguments.choice<CaveEdge>(kEdge);
  options.connect = arguments.choice<Connect>(kConnect);
  if (options.connect != Connect::None) {
    options.min_open = arguments.number(kMinOpen);
    if (!options.from) options.tries = arguments.optional_integer<std::uint32_t>(kTries);
  }
  options.invert = arguments.flag(kInvert);
  return {[options = std::move(options)](const Context& context) {
            return make_cave(options, context);
          },
          read_cell_style(arguments)};
}

void take_operands(std::span<const std::string> operands, Recipe& recipe) {
  if (operands.size() < 6 || operands.size() % 3 != 0) {
    throw bad_input(
        "cave takes WIDTH HEIGHT FILL and then R1 R2 COUNT for each pass, but got {} argument{}\n"
        "for example: mizmaze cave 60 30 40 5 2 4 5 -1 3",
        operands.size(), operands.size() == 1 ? "" : "s");
  }
  recipe.set(kSize.name, fmt::format("{}x{}", operands[0], operands[1]));
  recipe.set(kFill.name, operands[2]);
  for (std::size_t i = 3; i < operands.size(); i += 3) {
    recipe.set(kPass.name, fmt::format("{},{},{}", operands[i], operands[i + 1], operands[i + 2]));
  }
}

}  // namespace

const Operation& cave_operation() {
  static const Operation operation{
      .command =
          {
              .name = "cave",
              .summary = "Make a cave",
              .operands = "[WIDTH HEIGHT FILL R1 R2 COUNT [R1 R2 COUNT]...]",
              .description =
                  "Fills a map at random and smooths it into caves, by RogueBasin's cellular "
                  "automata method. The numbers are the classic program's arguments.",
              .groups =
                  {
                      {"Start", {&kSize, &kSeed, &kPreset, &kFill, &kFrom, &kStrip}},
                      {"Rule", {&kPass, &kEdge, &kWrap}},
                      {"Floor", {&kConnect, &kMinOpen, &kTries, &kInvert}},
                      cell_style_options(),
                  },
              .examples =
                  {
                      {"--size 80x50 --seed \"level 3\" -o level.png", "A connected cave"},
                      {"60 30 40 5 2 4 5 -1 3", "The defaults, as the classic arguments"},
                      {"--preset classic --strip 3", "The 4-5 rule alone"},
                      {"--size 128 --wrap torus --invert -o islands.svg", "Land that tiles"},
                  },
          },
      .plan = plan,
      .take_operands = take_operands,
  };
  return operation;
}

}  // namespace mizmaze
