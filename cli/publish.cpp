#include "publish.hpp"

#include "base/errors.hpp"
#include "base/platform/process.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "console.hpp"
#include "outputs.hpp"
#include "publish/book/book.hpp"
#include "publish/dataset/dataset.hpp"
#include "recipe/values.hpp"

namespace mizmaze::cli {
namespace {

constexpr Option kBookFile{
    .name = kOutput.name, .placeholder = "FILE", .help = "The PDF to write."};
constexpr Option kFolder{
    .name = kOutput.name,
    .placeholder = "DIR",
    .help = "The dataset's folder. It must be new or empty, or hold this same dataset.",
};
constexpr Option kShard{
    .name = "shard",
    .placeholder = "K/N",
    .help =
        "Be job K of N, counting from 0 or from 1, and make every Nth shard. The jobs may run at "
        "once in one folder, and the last to end writes the manifest.",
};
constexpr Option kVerify{
    .name = "verify",
    .type = OptionType::Flag,
    .help = "Write nothing, but check every file of the folder against its checksum.",
};

std::string folder_of(const CommandLine& line) {
  if (line.outputs.size() + line.operands.size() != 1)
    throw bad_input("dataset takes one folder, as in -o data; see mizmaze dataset --help");
  return line.outputs.empty() ? line.operands.front() : line.outputs.front();
}

void remark_on_shards(const ShardCounts& shards, const Context& context) {
  if (shards.kept > 0)
    remark(context, "kept {} of {} shards from an earlier run", with_commas(shards.kept),
           with_commas(shards.total));
  if (shards.missing > 0)
    remark(context, "{} of {} shards are left to other jobs", with_commas(shards.missing),
           with_commas(shards.total));
}

void publish_dataset(const CommandLine& line, Recipe& recipe, const Context& context) {
  std::optional<DatasetJob> job;
  bool verifies = false;
  std::vector<std::pair<std::string, std::string>> options;
  for (const auto& [name, value] : line.options) {
    if (name == kShard.name) {
      job = DatasetJob::parse(value);
    } else if (name == kVerify.name) {
      verifies = canonical_value(kVerify, value) == "true";
    } else {
      recipe.set(name, value);
      options.emplace_back(name, value);
    }
  }
  const std::string folder = folder_of(line);
  if (!verifies) {
    on_interruption(nullptr);
    remark_on_shards(write_dataset(recipe, folder, job.value_or(DatasetJob{}), context), context);
    return;
  }
  if (job) throw bad_input("--verify checks the whole folder; leave out --shard");
  const Dataset dataset = verify_dataset(folder, context, options);
  remark(context, "{} is complete and undamaged: {} mazes", printable(folder),
         with_commas(dataset.count()));
}

void publish_book(const CommandLine& line, Recipe& recipe, const Context& context) {
  if (line.outputs.size() != 1 || line.operands.size() > 1)
    throw bad_input("book writes one file, as in -o book.pdf; see mizmaze book --help");
  const std::string& path = line.outputs.front();
  const bool is_stream = path == "-" ? !standard_output_is_terminal() : names_a_device(path);
  if (!is_stream) check_is_pdf_name(path);
  if (!line.operands.empty()) recipe = read_book_recipe(InputFile::read(line.operands.front()));
  for (const auto& [name, value] : line.options) recipe.set(name, value);
  commit_book(recipe, *open_interruptible(path), context);
}

}  // namespace

std::optional<OptionGroup> publishing_options(const Command& command) {
  if (&command == &book_command())
    return OptionGroup{"Output", {&kBookFile, &kForce, &kThreads, &kQuiet}};
  if (&command == &dataset_command())
    return OptionGroup{"Output", {&kFolder, &kShard, &kVerify, &kThreads, &kQuiet}};
  return std::nullopt;
}

void publish(const CommandLine& line, Recipe recipe, const Context& context) {
  const auto refuse_if = [&](bool is_given, const Option& option) {
    if (is_given) {
      throw bad_input("{0} has no option --{1}; see mizmaze {0} --help", recipe.command(),
                      option.name);
    }
  };
  refuse_if(line.format.has_value(), kFormat);
  refuse_if(line.live, kLive);
  refuse_if(line.json, kJson);
  if (recipe.command() == book_command().name) {
    publish_book(line, recipe, context);
  } else {
    publish_dataset(line, recipe, context);
  }
}

}  // namespace mizmaze::cli
