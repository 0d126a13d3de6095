#include "recipe/level_set.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <memory>
#include <set>
#include <string_view>
#include <utility>
#include <vector>

#include "base/errors.hpp"
#include "base/output_file.hpp"
#include "base/platform/file.hpp"
#include "base/platform/paths.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "figure/figure.hpp"
#include "formats/formats.hpp"
#include "formats/unserved_options.hpp"
#include "recipe/common_options.hpp"
#include "recipe/overwriting.hpp"
#include "recipe/recipe.hpp"

namespace mizmaze {
namespace {

/// With a place for the number.
std::string numbered_path(const std::string& path) {
  if (path == "-" || names_a_device(path))
    throw bad_input("--count writes a file for each level; give a name such as level.tmx");
  return names_frames(path) ? path : with_suffix(path, "-%d" + extension_of(path));
}

/// What the set's sheet of tiles is named after.
std::string name_of_set(const std::string& numbered) {
  const std::string bare = without_number(numbered);
  const bool has_name = file_name_of(bare) != extension_of(numbered);
  return with_suffix(has_name ? bare : join_paths(folder_of(numbered), "levels"), "") + ".set";
}

std::string seed_of_set(const Recipe& recipe, const Context& context) {
  for (const Settings* settings : {&given_settings(recipe), &inherited_settings(recipe)}) {
    if (const auto seed = settings->find(kSeed.name); seed != settings->end())
      return seed->second.texts.front();
  }
  const Seed drawn = random_seed();
  remark_on_result(context, compose("seed {}", drawn));
  return std::to_string(drawn);
}

/// Holds a set's files under their temporary names, until all are whole.
class SetWriter {
 public:
  SetWriter(std::span<const SetOutput> outputs, std::uint32_t count, const FileOpener& open,
            const Context& context)
      : open_(open), context_(context), each_{context.threads, context.poll, {}, context.force} {
    std::set<std::string> places;
    for (const SetOutput& output : outputs) {
      outputs_.push_back({output.format, numbered_path(output.path)});
      formats_.push_back(output.format->name);
      for (std::uint32_t number = 1; number <= count; ++number) {
        const std::string& path =
            each_.outputs.emplace_back(with_number(outputs_.back().path, number));
        if (!places.insert(resolved_path(path)).second)
          throw bad_input("--count: two levels would be written to {}", printable(path));
      }
    }
    // What is said of one level is mostly true of all.
    each_.on_remark = [this](const Remark& said) {
      if (remarks_.insert(said.message.text()).second) remark(context_, said.message);
    };
  }
  SetWriter(const SetWriter&) = delete;
  SetWriter& operator=(const SetWriter&) = delete;
  ~SetWriter() = default;

  void add(const Recipe& recipe, std::uint32_t number) {
    const Figure figure = stream_or_run(recipe, {}, each_, formats_).value();
    if (figure.recipe().find(R"("seed":)") == std::string::npos)
      throw bad_input("--count would make the same level each time, since nothing here is random");
    for (const SetOutput& output : outputs_) {
      OutputFile& file = *files_.emplace_back(open_(with_number(output.path, number)));
      file.share(companions_of(output.path));
      check_may_be_replaced(file, inputs_of(figure), each_);
      output.format->write(figure, file, each_);
      file.finish();
      check_loses_nothing(file, inputs_of(figure), each_);
    }
    remark_on_unserved(figure, formats_, each_);
    // The first level has settled the sheet. Looking through all paths again would be quadratic.
    each_.outputs.clear();
  }

  void commit(std::uint32_t count) {
    for (const std::unique_ptr<OutputFile>& file : files_) file->commit();
    for (const SetOutput& output : outputs_) {
      if (const std::string next = with_number(output.path, count + 1); file_exists(next))
        remark(context_, "{} is left from before, and is no part of this set", printable(next));
    }
  }

 private:
  std::shared_ptr<OutputFile::Companions> companions_of(const std::string& numbered) {
    const std::string name = name_of_set(numbered);
    std::shared_ptr<OutputFile::Companions>& shared = companions_[resolved_path(name)];
    if (!shared) shared = std::make_shared<OutputFile::Companions>(OutputFile::Companions{name});
    return shared;
  }

  const FileOpener& open_;
  const Context& context_;
  Context each_;
  std::vector<SetOutput> outputs_;
  std::vector<std::string_view> formats_;
  std::set<std::string> remarks_;
  std::map<std::string, std::shared_ptr<OutputFile::Companions>> companions_;
  std::vector<std::unique_ptr<OutputFile>> files_;
};

}  // namespace

void save_levels(const Recipe& recipe, std::uint32_t count, std::span<const SetOutput> outputs,
                 const FileOpener& open, const Context& context) {
  if (!makes_level_sets(command_named(recipe.command())))
    throw bad_input("--count makes sets of levels, and {} makes no level", recipe.command());
  if (count < kLevelCount.min || count > kLevelCount.max)
    throw bad_input("--count must be from 1 to {}", with_commas(kLevelCount.max));
  if (outputs.empty())
    throw bad_input("--count writes a file for each level; add one such as -o level.tmx");
  SetWriter writer(outputs, count, open, context);
  const std::string seed = seed_of_set(recipe, context);
  for (std::uint32_t number = 1; number <= count; ++number) {
    report(context, "making levels", number - 1, count);
    Recipe level = recipe;
    level.set(kSeed.name, fmt::format("{}/{}", seed, number));
    try {
      writer.add(level, number);
    } catch (const Error& error) {
      if (error.fault() != Fault::NoAnswer) throw;
      throw no_answer("level {}: {}", number, error);
    }
  }
  writer.commit(count);
}

void save_set(const Recipe& recipe, std::uint32_t count, const std::string& path,
              const Context& context) {
  const SetOutput output{&format_of(path), path};
  const auto open = [](const std::string& name) { return std::make_unique<OutputFile>(name); };
  save_levels(recipe, count, {&output, 1}, open, context);
}

}  // namespace mizmaze
