#include "publish/book/book.hpp"

#include "base/errors.hpp"
#include "console.hpp"
#include "formats/formats.hpp"
#include "publishers.hpp"
#include "signals.hpp"

namespace mizmaze::cli {
namespace {

constexpr Option kBookFile{
    .name = kOutput.name, .placeholder = "FILE", .help = "The PDF to write."};

void run_book(const CommandLine& line, const InputFile* stored, const Context& context) {
  if (line.outputs.size() != 1 || line.operands.size() > 1)
    throw bad_input("book writes one file, as in -o book.pdf; see mizmaze book --help");
  const std::string& path = line.outputs.front();
  const bool is_stream =
      (path == "-" && !standard_output_is_terminal()) || path.starts_with("/dev/");
  if (!is_stream && find_format_of(path) != &format_named("pdf"))
    throw bad_input("a book is a PDF; use -o FILE.pdf");
  BookRecipe recipe;
  if (stored != nullptr) recipe = BookRecipe::read(*stored);
  if (!line.operands.empty()) recipe = BookRecipe::read(InputFile::read(line.operands.front()));
  for (const auto& [name, value] : line.options) recipe.set(name, value);
  const auto file = open_interruptible(path);
  recipe.write(*file, context);
  file->commit();
}

}  // namespace

const Publisher& book_publisher() {
  static const Publisher publisher{
      .command = &book_command(),
      .run_options = {"Output", {&kBookFile, &kForce, &kThreads, &kQuiet}},
      .run = run_book,
  };
  return publisher;
}

}  // namespace mizmaze::cli
