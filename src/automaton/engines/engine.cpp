#include "automaton/engines/engine.hpp"

#include "automaton/engines/auto_engine.hpp"
#include "automaton/engines/box_engine.hpp"
#include "automaton/engines/hashlife.hpp"
#include "automaton/engines/plane.hpp"
#include "automaton/rule_definition.hpp"
#include "base/big_numbers.hpp"
#include "base/errors.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

namespace mizmaze {

bool has_choice_of_engines(const Pattern& pattern) {
  const Rule& rule = pattern.rule;
  // Only with two states can the cells that differ from a live background be told by one bit.
  const bool has_background = !rule.has_b0() || (rule.states == 2 && !rule.larger_than_life);
  return pattern.corner && is_three_by_three(rule) && has_background;
}

std::unique_ptr<Engine> make_engine(Pattern& start, const EngineOptions& options) {
  if (!has_choice_of_engines(start)) return make_box_engine(start);
  const std::uint64_t memory = options.memory_bytes.value_or(limits::kPlaneBytes);
  switch (options.kind) {
    case EngineKind::Tiles:
      return std::make_unique<Plane>(start, memory);
    case EngineKind::HashLife:
      return std::make_unique<HashLife>(start, memory);
    case EngineKind::Auto:
      break;
  }
  return make_auto_engine(start, memory);
}

Error too_long_without_hashlife() {
  return bad_input(
      "--steps: past {}, only HashLife runs, which takes a 3x3 rule on the unbounded plane",
      with_commas(limits::kPlainSteps));
}

std::uint64_t checked_plain_steps(const BigInt& steps) {
  if (const std::optional<std::uint64_t> plain = steps.to_uint64()) return *plain;
  throw too_long_without_hashlife();
}

Error out_of_room(const BigInt& generation, std::uint64_t memory_bytes) {
  return bad_input(
      "after generation {} the pattern outgrows its {} MiB; allow more with --memory, or use fewer "
      "--steps",
      with_commas(generation), with_commas(memory_bytes >> 20));
}

Context as_part_of(const Context& context, double first_share, double last_share) {
  Context part{.threads = context.threads};
  if (!context.poll) return part;
  part.poll = [=, &context](const Progress& own) {
    constexpr std::uint64_t kWhole = 1'000'000;
    const double done =
        own.total == 0 ? 0 : static_cast<double>(own.done) / static_cast<double>(own.total);
    const double share = first_share + done * (last_share - first_share);
    return context.poll({own.task, static_cast<std::uint64_t>(share * kWhole), kWhole});
  };
  return part;
}

}  // namespace mizmaze
