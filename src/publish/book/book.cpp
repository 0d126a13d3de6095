#include "publish/book/book.hpp"

#include <fmt/core.h>

#include "base/work.hpp"
#include "formats/print/pdf.hpp"
#include "publish/book/pages.hpp"
#include "publish/book/print_rules.hpp"
#include "publish/book/puzzles.hpp"

namespace mizmaze {
namespace {

void remark_on_thin_book(const BookOptions& options, std::uint32_t pages, const Context& context) {
  if (options.worksheet || pages >= options.trim.pages.least) return;
  BookOptions thicker = options;
  while (BookLayout(thicker).pages() < options.trim.pages.least) ++thicker.count;
  remark(
      context,
      fmt::format(
          "this book has {} pages, and KDP binds no fewer than {}; for that use --count {} or more",
          pages, options.trim.pages.least, thicker.count));
}

}  // namespace

BookContents write_book(const BookOptions& options, Sink& sink, const Context& context) {
  const BookLayout layout(options);
  BookContents contents{layout.pages(), choose_puzzles(options, layout, context)};
  const auto page_at = [&](std::size_t index) {
    report(context, "setting pages", index, contents.pages);
    const auto number = static_cast<std::uint32_t>(index + 1);
    Page page = paint_book_page(options, layout, contents.puzzles, number);
    check_print_rules(page, number, contents.pages);
    return page;
  };
  write_pdf(contents.pages, page_at, {.font = options.font}, sink);
  remark_on_thin_book(options, contents.pages, context);
  return contents;
}

}  // namespace mizmaze
