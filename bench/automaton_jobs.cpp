#include <stdexcept>
#include <string>

#include "base/output_file.hpp"
#include "base/text.hpp"
#include "formats/pattern/rle.hpp"
#include "job.hpp"
#include "mizmaze/mizmaze.hpp"
#include "snowflake/growth.hpp"
#include "textbook_snowflake.hpp"

namespace mizmaze::bench {
namespace {

void save_rle(const Pattern& pattern, const std::string& path) {
  OutputFile file(path);
  write_rle(pattern, "", file);
  file.commit();
}

Pattern torus_soup(Size size, Words options) {
  if (options.size() != 2) throw std::invalid_argument("life takes a rule and a number of steps");
  return make_soup(
      {.size = size, .seed = kSeed, .rule = Rule::parse(options[0]), .wrap = Wrap::Torus});
}

/// The options of this job and the next are a rule and a number of generations.
double time_life_alone(Size size, Words options) {
  const Pattern soup = torus_soup(size, options);
  const std::uint64_t steps = parse_unsigned(options[1]).value();
  return best_seconds([&] { advance(soup, steps, one_thread()); });
}

double time_life(Size size, Words options) {
  const Pattern soup = torus_soup(size, options);
  save_rle(soup, "start.rle");
  save_rle(advance(soup, parse_unsigned(options[1]).value()), "end.rle");
  return time_life_alone(size, options);
}

/// Leaves the start and the end in files, for a peer to run and to compare.
double time_on_plane(const Cells& cells, Words options) {
  if (options.size() != 1) throw std::invalid_argument("this job takes a number of steps");
  const std::uint64_t steps = parse_unsigned(options[0]).value();
  const Pattern start{.cells = cells, .corner = Position{}};
  save_rle(start, "start.rle");
  save_rle(advance(start, steps), "end.rle");
  return best_seconds([&] { advance(start, steps, one_thread()); });
}

double time_plane_soup(Size size, Words options) {
  return time_on_plane(make_soup({.size = size, .seed = kSeed}).cells, options);
}

/// The options are a number of steps, and the cells as RLE.
double time_pattern(Size /*size*/, Words options) {
  if (options.size() != 2) throw std::invalid_argument("pattern takes a number of steps, and RLE");
  const InputFile rle{.content = std::string(options[1])};
  return time_on_plane(read_rle(TextInput(rle), {}, {}).cells, options.first(1));
}

/// For this job and the next, the side is the radius.
SnowflakeOptions dendrite(Size size) {
  return {.model = SnowflakeModel::Gravner,
          .radius = size.width,
          .air = snowflake_presets(SnowflakeModel::Gravner).front().air};
}

double time_snowflake(Size size, Words /*options*/) {
  return best_seconds([&] { make_snowflake(dendrite(size), one_thread()); });
}

/// The whole run would take long, so this times the first steps and scales them up.
double time_textbook_snowflake(Size size, Words /*options*/) {
  SnowflakeOptions options = dendrite(size);
  const double all_steps = make_snowflake(options).crystals().front().steps;
  constexpr std::uint32_t kSteps = 300;
  options.steps = kSteps;
  const int radius = static_cast<int>(size.width) + vapor_margin(size.width);
  std::uint64_t ice = 0;
  const double seconds =
      best_seconds([&] { ice = textbook_snowflake(radius, options.air.value_or(Air{}), kSteps); });
  if (ice != make_snowflake(options).cells().population()) {
    throw std::logic_error("the textbook's snowflake differs from ours");
  }
  return seconds * all_steps / kSteps;
}

}  // namespace

std::vector<Job> automaton_jobs() {
  return {{"life", time_life},
          {"life-alone", time_life_alone},
          {"plane-soup", time_plane_soup},
          {"pattern", time_pattern},
          {"snowflake", time_snowflake},
          {"textbook-snowflake", time_textbook_snowflake}};
}

}  // namespace mizmaze::bench
