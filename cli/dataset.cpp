#include "publish/dataset/dataset.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"
#include "base/work.hpp"
#include "publishers.hpp"
#include "recipe/values.hpp"
#include "signals.hpp"

namespace mizmaze::cli {
namespace {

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

void run_dataset(const CommandLine& line, const InputFile* stored, const Context& context) {
  std::optional<DatasetJob> job;
  bool verifies = false;
  std::vector<std::pair<std::string, std::string>> options;
  DatasetRecipe recipe = stored != nullptr ? DatasetRecipe::read(*stored) : DatasetRecipe();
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
    on_fatal_signal(nullptr);
    remark_on_shards(write_dataset(recipe, folder, job.value_or(DatasetJob{}), context), context);
    return;
  }
  if (job) throw bad_input("--verify checks the whole folder; leave out --shard");
  const Dataset dataset = verify_dataset(folder, context, options);
  remark(context, "{} is complete and undamaged: {} mazes", printable(folder),
         with_commas(dataset.count()));
}

}  // namespace

const Publisher& dataset_publisher() {
  static const Publisher publisher{
      .command = &dataset_command(),
      .run_options = {"Output", {&kFolder, &kShard, &kVerify, &kThreads, &kQuiet}},
      .run = run_dataset,
  };
  return publisher;
}

}  // namespace mizmaze::cli
