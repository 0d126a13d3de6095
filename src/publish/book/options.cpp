#include "publish/book/options.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "grid/names.hpp"
#include "grid/shapes.hpp"
#include "maze/algorithms.hpp"
#include "maze/maze_operations.hpp"
#include "maze/options/order_options.hpp"
#include "maze/options/outline_options.hpp"
#include "maze/options/worksheet_options.hpp"
#include "publish/book/puzzles.hpp"
#include "recipe/lengths.hpp"
#include "recipe/physical_options.hpp"

namespace mizmaze {
namespace {

constexpr std::array<std::string_view, 13> kTrimNames{
    "5x8",       "5.25x8",  "5.5x8.5", "6x9",        "7x10", "7.5x9.25", "8x10",
    "8.25x8.25", "8.5x8.5", "8.5x11",  "8.27x11.69", "a4",   "letter"};
constexpr std::array<std::string_view, 6> kAgeNames{"all", "4-6", "6-8", "8-12", "teen", "adult"};
constexpr std::array<std::string_view, 4> kAnswerCounts{"4", "6", "9", "0"};
constexpr auto kOutlineNames = [] {
  std::array<std::string_view, kShapeNames.size() + 1> names{};
  *std::ranges::copy(kShapeNames, names.begin()).out = "none";
  return names;
}();

constexpr Option mix_of(std::string_view name, std::span<const std::string_view> choices,
                        std::string_view help) {
  return {.name = name,
          .type = OptionType::Choice,
          .choices = choices,
          .repeatable = true,
          .help = help};
}

constexpr Option kPuzzleCount{
    .name = "count",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "50",
    .min = 1,
    .max = 100'000,
    .help = "The number of mazes.",
};
constexpr Option kVolume{
    .name = "volume",
    .type = OptionType::Integer,
    .placeholder = "N",
    .default_value = "1",
    .min = 1,
    .max = kMostVolumes,
    .help =
        "The book's number in its series, which follows the title. Two volumes never share a maze.",
};
constexpr Option kAge{
    .name = "age",
    .type = OptionType::Choice,
    .default_value = "all",
    .choices = kAgeNames,
    .help = "Whom the book is for: its range of difficulty, its narrowest corridors and its lines.",
};
constexpr Option kDifficulty{
    .name = "difficulty",
    .placeholder = "FIRST..LAST",
    .help =
        "A part of the age's range, as in easy..hard or medium; or in its place the scores of the "
        "first maze and the last, as stats measures them.",
};
constexpr Option kPuzzleSize{
    .name = "size",
    .type = OptionType::Size,
    .placeholder = "WxH",
    .help =
        "One size for all, in square cells. Left out, each maze is as large as its difficulty "
        "needs.",
};
constexpr Option kGrid = mix_of("grid", kRegularGridNames, "Mix only these grids.");
constexpr Option kShape = mix_of("shape", kOutlineNames, "Mix only these outlines.");
constexpr Option kAlgorithm = mix_of("algorithm", kAlgorithmNames, "Mix only these generators.");

constexpr Option kTrim{
    .name = "trim",
    .type = OptionType::Choice,
    .default_value = "8.5x11",
    .choices = kTrimNames,
    .help = "The page: one of KDP's sizes in inches, or office paper.",
};
constexpr Option kMargin{
    .name = "margin",
    .type = OptionType::Length,
    .placeholder = "LENGTH",
    .default_value = "0.5in",
    .help = "The outer margins. The inner one is wider, and grows with the number of pages.",
};
constexpr Option kWall{
    .name = "wall",
    .type = OptionType::Length,
    .placeholder = "LENGTH",
    .min = 1,
    .help = "The puzzles' lines, as in 1.5pt. Left out, they suit the age.",
};
constexpr Option kAnswers{
    .name = "answers",
    .type = OptionType::Choice,
    .placeholder = "N",
    .default_value = "6",
    .choices = kAnswerCounts,
    .help = "The answers on each page of the key; 0 leaves it out.",
};
constexpr Option kSingleSided{
    .name = "single-sided",
    .type = OptionType::Flag,
    .help = "Leave the back of each puzzle blank, for pens that bleed through.",
};
constexpr Option kClassSet{
    .name = "worksheet",
    .type = OptionType::Flag,
    .help = "Make loose sheets to hand out, with lines for a name and a date, and no title page.",
};

constexpr Option kTitle{.name = "title",
                        .placeholder = "TEXT",
                        .default_value = "Mazes",
                        .help = "In any script that an installed font has."};
constexpr Option kSubtitle{.name = "subtitle",
                           .placeholder = "TEXT",
                           .help = "A line under the title.",
                           .applies = "to a title page, and --worksheet has none"};
constexpr Option kAuthor{.name = "author",
                         .placeholder = "TEXT",
                         .help = "A line at the foot of the title page.",
                         .applies = kSubtitle.applies};

Trim read_trim(Arguments& arguments) {
  constexpr std::uint32_t kMostPages = 828;
  const std::string name = arguments.text(kTrim);
  if (!is_digit(name.front())) return {parse_paper(kTrim, name), {2, kMostPages}};
  Trim trim{parse_paper(kTrim, name + "in"), {24, kMostPages}};
  if (name.starts_with("8.5x")) trim.pages.most = 590;
  if (name == "8.25x8.25") trim.pages.most = 800;
  if (name == "8.27x11.69") trim.pages.most = 780;
  return trim;
}

template <typename Enum>
std::vector<Enum> read_mix(Arguments& arguments, const Option& option) {
  std::vector<Enum> chosen;
  if (!arguments.has(option)) return chosen;
  for (const std::string& name : arguments.texts(option))
    chosen.push_back(
        static_cast<Enum>(std::ranges::find(option.choices, name) - option.choices.begin()));
  return chosen;
}

BookWords read_book_words(Arguments& arguments, bool has_title_page) {
  if (arguments.has(kWords) && !arguments.has(kTitle))
    arguments.preset(kTitle, read_words(arguments).front());
  BookWords words{.title = arguments.text(kTitle)};
  if (has_title_page && arguments.has(kSubtitle)) words.subtitle = arguments.text(kSubtitle);
  if (has_title_page && arguments.has(kAuthor)) words.author = arguments.text(kAuthor);
  if (!arguments.has(kWords)) return words;
  const std::vector<std::string> own = read_words(arguments);
  return {words.title, words.subtitle, words.author, own[0], own[1],
          own[2],      own[3],         own[4],       own[5]};
}

void read_book_difficulty(Arguments& arguments, BookOptions& options) {
  const std::string text = arguments.text(kDifficulty);
  if (std::ranges::any_of(text, is_digit)) {
    options.difficulty = parse_scores(kDifficulty, text);
  } else {
    options.grades = parse_grades(text);
  }
}

const Option& seed_option() {
  return *maze_operation().command.find("seed");
}

}  // namespace

std::span<const Option* const> choosing_options() {
  return book_command().groups.front().options;
}

std::vector<std::string> value_in(const Settings& settings, const Option& option) {
  const auto found = settings.find(option.name);
  if (found != settings.end()) return found->second.texts;
  return {std::string(option.type == OptionType::Flag ? "false" : option.default_value)};
}

BookOptions read_book_options(Arguments& arguments) {
  BookOptions options{.count = arguments.integer<std::uint32_t>(kPuzzleCount),
                      .seed = arguments.seed(seed_option()),
                      .volume = arguments.integer<std::uint32_t>(kVolume),
                      .age = arguments.choice<Age>(kAge),
                      .grids = read_mix<GridKind>(arguments, kGrid),
                      .algorithms = read_mix<Algorithm>(arguments, kAlgorithm),
                      .trim = read_trim(arguments),
                      .margin = parse_length(arguments.text(kMargin)).value(),
                      .answers = arguments.integer<std::uint32_t>(kAnswers),
                      .single_sided = arguments.flag(kSingleSided),
                      .worksheet = arguments.has(kClassSet) && arguments.flag(kClassSet)};
  options.words = read_book_words(arguments, !options.worksheet);
  options.fits_shapes_to_box = asks_for_box_fit(arguments);
  for (const std::size_t shape : read_mix<std::size_t>(arguments, kShape))
    options.shapes.push_back(shape < kShapeNames.size() ? std::optional(static_cast<Shape>(shape))
                                                        : std::nullopt);
  if (arguments.has(kDifficulty)) read_book_difficulty(arguments, options);
  if (arguments.has(kPuzzleSize)) options.size = arguments.size(kPuzzleSize);
  if (arguments.has(kWall)) options.wall = parse_length(arguments.text(kWall));
  if (arguments.has(kFont)) options.font = arguments.text(kFont);
  return options;
}

const Operation& book_operation() {
  static const Operation operation{
      .command =
          {
              .name = "book",
              .summary = "Make a puzzle book, ready to print",
              .operands = "[RECIPE]",
              .description = "Writes a book's interior as a PDF: a title page, mazes of rising "
                             "difficulty, and their "
                             "answers. Its recipe and a list of its mazes go beside it. That file "
                             "makes the book "
                             "again, from the mazes that it lists, so you can edit, add, remove "
                             "and reorder them.",
              .groups = {{"Mazes",
                          {&kPuzzleCount, &seed_option(), &kVolume, &kAge, &kDifficulty,
                           &kPuzzleSize, &kGrid, &kShape, &kShapeFit, &kAlgorithm}},
                         {"Pages",
                          {&kTrim, &kMargin, &kWall, &kAnswers, &kSingleSided, &kClassSet}},
                         {"Words", {&kTitle, &kSubtitle, &kAuthor, &kWords, &kFont}}},
              .examples = {{"--count 30 --trim 8.5x11 --title \"Lost and Found\" -o book.pdf",
                            "From easy to hard"},
                           {"book.recipe.json --volume 2 -o sequel.pdf",
                            "The same, with all new mazes"},
                           {"--count 12 --age 4-6 --trim a4 --worksheet -o first.pdf",
                            "For a class of small children"}},
          },
      .publishing = {.to_path = save_book, .to_handler = hand_over_book},
  };
  return operation;
}

}  // namespace mizmaze
