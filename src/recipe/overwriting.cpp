#include "recipe/overwriting.hpp"

#include <algorithm>
#include <array>

#include "base/errors.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "base/without_notes.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "figure/views.hpp"
#include "formats/data/flat_json.hpp"
#include "formats/formats.hpp"
#include "formats/seal.hpp"
#include "formats/tiled/writing/sheet_beside.hpp"
#include "formats/unserved_options.hpp"
#include "mizmaze/recipe.hpp"
#include "recipe/given_file.hpp"
#include "recipe/numbered_frames.hpp"
#include "recipe/operation.hpp"
#include "recipe/recipe_json.hpp"

namespace mizmaze {
namespace {

Error would_lose(const std::string& path, std::string_view what) {
  return bad_input("{} {}; write to another file, or use --force to replace it", printable(path),
                   what);
}

Error would_lose_input(const std::string& path) {
  return would_lose(path, "is also an input, which writing over it would lose");
}

/// False too where a file cannot be read, or has no answer to the question.
template <typename Question>
bool is_surely(const Question& question) {
  try {
    return question();
  } catch (const Error& error) {
    if (error.fault() != Fault::BadInput && error.fault() != Fault::NoAnswer) throw;
    return false;
  }
}

bool is_edited_picture(const std::string& path, const Context& context) {
  constexpr std::array<std::string_view, 4> kSealed{"png", "gif", "svg", "pdf"};
  const Format* format = find_format_of(path);
  if (format == nullptr || std::ranges::count(kSealed, format->name) == 0) return false;
  return is_surely([&] {
    const InputFile old = InputFile::read(path);
    if (has_whole_seal(old.content)) return false;
    GivenFile given(old, {}, context);
    // A map for a dungeon's players has a seal, but no recipe to compare it with.
    return given.input().recipe() ? given.is_edited() : has_seal(old.content);
  });
}

/// A book keeps its puzzles in NAME.recipe.json, and a dataset its options in recipe.json.
bool is_recipe_of_publication(const std::string& path) {
  return path.ends_with("recipe.json") && file_exists(path) &&
         is_surely([&] { return !Recipe::read(InputFile::read(path)).makes_figure(); });
}

/// The looks of a picture that mizmaze made are not work, since the user is asking for others.
bool holds_all_of(GivenFile& fresh, GivenFile& old) {
  const InputFormat& format = old.input().format();
  // A map's writer has carried the user's layers over, or has refused.
  if (format.is_named("tmx")) return fresh.input().format().is_named("tmx");
  if (&fresh.input().format() != &format) return false;
  if (!format.keeps_notes && !old.is_unedited()) return false;
  if (format.is_named("json") &&
      !FlatJson(old.input().text().text()).has_only_keys_of(FlatJson(fresh.input().text().text())))
    return false;
  Subject before = old.subject();
  Subject after = fresh.subject();
  const PatternNotes* notes = notes_of(before);
  return before == after && (notes == nullptr || *notes == *notes_of(after));
}

/// A small file may come from hours of running an automaton.
bool is_quick_to_redo(const StoredRecipe& recipe) {
  constexpr double kMostSteps = 1000;
  const std::string_view command = recipe.command->name;
  if (command == "snowflake" || command == "census") return false;
  if (command != "life") return true;
  if (recipe.settings.contains("until-stable")) return false;
  const auto steps = recipe.settings.find("steps");
  if (steps == recipe.settings.end()) return true;
  const std::optional<double> count = parse_number(steps->second.texts.at(0));
  return count && *count <= kMostSteps;
}

/// Saved JSON and patterns have no seal, so they are compared with what their recipe makes.
bool is_edited_data(const std::string& path, const Context& context) {
  constexpr std::array<std::string_view, 4> kWithRecipe{"json", "rle", "cells", "mc"};
  constexpr std::uint64_t kMostComparedBytes = 1 << 20;
  const Format* format = find_format_of(path);
  if (format == nullptr || std::ranges::count(kWithRecipe, format->name) == 0) return false;
  if (!is_regular_file(path) || size_of_file(path) > kMostComparedBytes) return false;
  return is_surely([&] {
    const InputFile old_file = InputFile::read(path);
    GivenFile old(old_file, {}, context);
    if (!old.input().format().is_named(format->name)) return false;
    const StoredRecipe stored = read_recipe_json(find_recipe_json(old.input()), old_file.name);
    const bool is_recipe_alone = format->name == "json" && !stored.is_nested;
    if (is_recipe_alone || stored.is_of_frame || !is_quick_to_redo(stored)) return false;
    const Figure made = Recipe::read(old_file).run(context);
    const InputFile new_file{old_file.name, encode(made, format->name, context)};
    if (new_file.content == old_file.content) return false;
    GivenFile fresh(new_file, {}, context);
    // An edit may have left it unreadable.
    return !is_surely([&] {
      // Plaintext need not tell its generation or its position.
      if (format->name == "cells") return old.squares(Squares::Ink) == fresh.squares(Squares::Ink);
      return holds_all_of(fresh, old);
    });
  });
}

}  // namespace

bool is_same_file(const std::string& one, const std::string& other) {
  return are_one_file(one, other) || resolved_path(one) == resolved_path(other);
}

void check_may_be_replaced(const OutputFile& file, std::span<const InputPath> inputs,
                           const Context& context) {
  const std::string path = file.path();
  if (context.force || path.empty()) return;
  for (const InputPath& input : inputs) {
    if (!input.can_be_kept && is_same_file(input.path, path)) throw would_lose_input(path);
  }
  check_spares_sheets(path);
  if (is_recipe_of_publication(file.final_path()))
    throw would_lose(path, "is the recipe of a book or a dataset");
  const Context quiet = without_notes(context);
  // An input's edits are in what replaces it, or `check_loses_nothing` refuses.
  const bool is_input = std::ranges::any_of(
      inputs, [&](const InputPath& input) { return is_same_file(input.path, path); });
  if (is_edited_picture(path, quiet) || (!is_input && is_edited_data(path, quiet)))
    throw would_lose(path, "has been edited since mizmaze wrote it");
}

void check_loses_nothing(const OutputFile& file, std::span<const InputPath> inputs,
                         const Context& context) {
  const std::string path = file.path();
  const auto is_replaced = [&](const InputPath& input) { return is_same_file(input.path, path); };
  if (context.force || path.empty() || std::ranges::none_of(inputs, is_replaced)) return;
  if (!file_exists(path)) return;
  const Context quiet = without_notes(context);
  const bool is_harmless = is_surely([&] {
    const InputFile old_file = InputFile::read(path);
    const InputFile new_file = InputFile::read(file.temporary_path());
    if (old_file.content == new_file.content) return true;
    GivenFile old(old_file, {}, quiet);
    GivenFile fresh(new_file, {}, quiet);
    return holds_all_of(fresh, old);
  });
  if (!is_harmless) throw would_lose_input(path);
}

void save_sparing(const Figure& figure, const std::string& path, std::span<const InputPath> inputs,
                  const Context& context) {
  const Format& format = format_of(path);
  if (names_frames(path)) {
    const auto open = [](const std::string& name) { return std::make_unique<OutputFile>(name); };
    return save_frames(figure, format, path, inputs, open, context);
  }
  OutputFile file(path);
  check_may_be_replaced(file, inputs, context);
  format.write(figure, file, context);
  file.finish();
  check_loses_nothing(file, inputs, context);
  file.commit();
  remark_on_unserved(figure, {&format.name, 1}, context);
}

void save(const Figure& figure, const std::string& path, const Context& context) {
  save_sparing(figure, path, inputs_of(figure), context);
}

}  // namespace mizmaze
