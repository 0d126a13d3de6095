#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include <vector>
#include "base/input_path.hpp"
#include "base/option.hpp"
#include "mizmaze/output.hpp"
#include "mizmaze/recipe.hpp"
#include "recipe/settings.hpp"

// What the bindings need of a recipe, beyond its public face.

namespace mizmaze {

/// Everything that a recipe can make.
std::span<const Command* const> commands();
/// Throws if there is no such command.
const Command& command_named(std::string_view name);
/// False for a book and a dataset.
bool makes_figure(const Command& command);

const Settings& given_settings(const Recipe& recipe);
/// Those that were read with the recipe, which the given ones override.
const Settings& inherited_settings(const Recipe& recipe);
/// Adds to those, and replaces none.
void inherit(Recipe& recipe, Settings settings);
/// Whether an option is given or inherited.
bool has_setting(const Recipe& recipe, std::string_view option);
/// The file that a book's or a dataset's recipe was read from; null if there is none.
const InputFile* source_of(const Recipe& recipe);

/// Takes the arguments of a command line that are not options.
void set_operands(Recipe& recipe, std::span<const std::string> operands);

/// `Recipe::set_subject` for a figure's subject, which so keeps the map or the world that it is
/// from.
void set_made_subject(Recipe& recipe, std::string_view option,
                      std::shared_ptr<const Subject> subject, std::shared_ptr<const Style> style);

/// Whether a flag is on, be it given or read with the recipe.
bool has_flag(const Recipe& recipe, std::string_view flag);

/// The files that were given, and the one that the recipe was read from.
std::vector<InputPath> inputs_of(const Recipe& recipe);

/// A stored recipe that is run for its cells, and so can do without tiles that did not travel.
Recipe recipe_for_cells(const InputFile& json);

/// The figure that the recipe would give, around a subject that an earlier run of it has made.
Figure restore(const Recipe& recipe, Subject made, const Context& context);

struct Destination {
  const Format* format;
  Sink* sink;
};

/// Writes to the destinations and returns nothing, if that can be done without holding the whole
/// figure: for Eller's plain maze in txt, pbm, pgm or npy. Otherwise it writes nothing, and runs.
/// First it checks the limits of `formats`, which are all that the figure will be written in.
std::optional<Figure> stream_or_run(const Recipe& recipe, std::span<const Destination> destinations,
                                    const Context& context,
                                    std::span<const std::string_view> formats = {});

}  // namespace mizmaze
