#include "outputs.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "base/platform/process.hpp"
#include "base/text.hpp"
#include "console.hpp"
#include "figure/figure.hpp"
#include "formats/formats.hpp"
#include "recipe/numbered_frames.hpp"
#include "recipe/overwriting.hpp"

namespace mizmaze::cli {

std::unique_ptr<OutputFile> open_interruptible(const std::string& path) {
  // Opening a named pipe waits for its reader, and Ctrl-C must work meanwhile.
  if (is_named_pipe(path)) return std::make_unique<OutputFile>(path);
  std::unique_ptr<OutputFile> file;
  remove_if_interrupted([&] {
    file = std::make_unique<OutputFile>(path);
    return file->temporary_path();
  });
  return file;
}

Outputs::Outputs(const CommandLine& line) {
  const Format* named = line.format ? &format_named(*line.format) : nullptr;
  bool named_is_taken = false;
  for (const std::string& path : line.outputs) {
    if (const Format* format = find_format_of(path)) {
      add(path, format);
    } else if (named != nullptr) {
      add(path, named);
      named_is_taken = true;
    } else {
      add(path, names_a_device(path) ? &format_named("txt") : &format_of(path));
    }
  }
  if (named != nullptr ? !named_is_taken : line.outputs.empty() && !line.live) add("-", named);
  if (line.live) check_terminal_is_free();
}

void Outputs::check_terminal_is_free() const {
  if (!standard_output_is_terminal()) {
    throw bad_input("--live needs a terminal, and standard output is not one; use -o FILE.gif");
  }
  if (includes_terminal_)
    throw bad_input("--live takes the terminal, so other outputs need -o FILE");
}

void Outputs::add(const std::string& path, const Format* format) {
  if (format != nullptr && names_frames(path)) return series_.push_back({format, path});
  if ((path == "-" || path == "/dev/stdout") && standard_output_is_terminal()) {
    if (format != nullptr && format->is_binary) {
      throw bad_input("--format {0} would garble the terminal; use -o FILE.{0}, or a pipe",
                      format->name);
    }
    includes_terminal_ = true;
  }
  outputs_.push_back({format, open_interruptible(path)});
}

void Outputs::write(const Figure& figure, Context context) {
  for (const Output& output : outputs_) context.outputs.push_back(output.file->path());
  for (const Output& output : outputs_) {
    if (output.format != nullptr) {
      output.format->write(figure, *output.file, context);
    } else if (const auto terminal = color_terminal()) {
      show(figure, *terminal, *output.file, context);
    } else {
      format_named("txt").write(figure, *output.file, context);
    }
    output.file->finish();
  }
  for (const auto& [format, path] : series_)
    save_frames(figure, *format, path, inputs_of(figure), open_interruptible, context);
}

std::vector<Destination> Outputs::destinations() const {
  std::vector<Destination> destinations;
  // Two devices may be the same one, where their buffers would mingle.
  const auto is_direct = [](const Output& output) { return output.file->temporary_path().empty(); };
  if (includes_terminal_ || !series_.empty() || std::ranges::count_if(outputs_, is_direct) > 1)
    return destinations;
  for (const auto& [format, file] : outputs_) {
    destinations.push_back({format != nullptr ? format : &format_named("txt"), file.get()});
  }
  return destinations;
}

std::vector<std::string_view> Outputs::format_names() const {
  const std::string_view usual = color_terminal() ? "ansi" : "txt";
  std::vector<std::string_view> names;
  names.reserve(outputs_.size());
  for (const Output& output : outputs_)
    names.push_back(output.format != nullptr ? output.format->name : usual);
  for (const Series& series : series_)
    names.insert(names.end(), {series.format->name, kLiveOutput});
  return names;
}

void Outputs::check_destroy_nothing(std::span<const InputPath> inputs,
                                    const Context& context) const {
  for (auto output = outputs_.begin(); output != outputs_.end(); ++output) {
    check_may_be_replaced(*output->file, inputs, context);
    const std::string path = output->file->final_path();
    for (auto other = outputs_.begin(); other != output && !path.empty(); ++other) {
      if (other->format != output->format && is_same_file(other->file->final_path(), path)) {
        throw bad_input("-o {} and -o {} are the same file; leave one out",
                        printable(other->file->path()), printable(output->file->path()));
      }
    }
  }
}

void Outputs::commit(std::span<const InputPath> inputs, const Context& context) {
  for (const Output& output : outputs_) output.file->finish();
  for (const Output& output : outputs_) check_loses_nothing(*output.file, inputs, context);
  for (const Output& output : outputs_) output.file->commit();
}

}  // namespace mizmaze::cli
