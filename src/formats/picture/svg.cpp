#include "formats/picture/svg.hpp"

#include <cmath>
#include <cstdlib>

#include "formats/printer.hpp"
#include "formats/xml_text.hpp"

namespace mizmaze {
namespace {

constexpr std::string_view kRecipeElement = R"(<metadata id="mizmaze-recipe">)";

/// Coordinates are rounded to hundredths of a pixel first, so that relative moves do not drift.
struct Hundredths {
  std::int64_t x = 0;
  std::int64_t y = 0;

  Hundredths() = default;
  explicit Hundredths(Point point)
      : x(std::llround(100 * point.x)), y(std::llround(100 * point.y)) {}
};

std::string decimal(std::int64_t hundredths) {
  const std::int64_t magnitude = std::abs(hundredths);
  std::string text = (hundredths < 0 ? "-" : "") + std::to_string(magnitude / 100);
  if (magnitude % 100 == 0) return text;
  text += {'.', static_cast<char>('0' + magnitude / 10 % 10)};
  if (magnitude % 10 != 0) text += static_cast<char>('0' + magnitude % 10);
  return text;
}

std::string decimal(double value) {
  return decimal(std::int64_t{std::llround(100 * value)});
}

/// Path data in relative commands, which are far shorter than absolute ones.
class PathData {
 public:
  explicit PathData(const Path& path) {
    auto point = path.points().begin();
    for (const Path::Verb verb : path.verbs()) {
      switch (verb) {
        case Path::Verb::Move:
          move(Hundredths(*point++));
          break;
        case Path::Verb::Line:
          line(Hundredths(*point++));
          break;
        case Path::Verb::Curve:
          text_ += 'c';
          for (int i = 0; i < 3; ++i) add_offset(Hundredths(*point++));
          pen_ = Hundredths(point[-1]);
          break;
        case Path::Verb::Close:
          text_ += 'z';
          pen_ = start_;
          break;
      }
    }
  }

  const std::string& text() const { return text_; }

 private:
  void move(Hundredths to) {
    text_ += 'm';
    add_offset(to);
    pen_ = start_ = to;
  }

  void line(Hundredths to) {
    if (to.y == pen_.y) {
      text_ += 'h';
      add_number(to.x - pen_.x);
    } else if (to.x == pen_.x) {
      text_ += 'v';
      add_number(to.y - pen_.y);
    } else {
      text_ += 'l';
      add_offset(to);
    }
    pen_ = to;
  }

  void add_offset(Hundredths to) {
    add_number(to.x - pen_.x);
    add_number(to.y - pen_.y);
  }

  void add_number(std::int64_t hundredths) {
    const bool follows_number = text_.back() >= '0' && text_.back() <= '9';
    if (follows_number && hundredths >= 0) text_ += ' ';
    text_ += decimal(hundredths);
  }

  std::string text_;
  Hundredths pen_;
  Hundredths start_;
};

/// The attributes that give `property`, such as "fill", a color.
std::string paint(std::string_view property, Color color) {
  std::string text =
      fmt::format(R"({}="#{:02x}{:02x}{:02x}")", property, color.red, color.green, color.blue);
  if (color.alpha != 255) {
    text += fmt::format(R"( {}-opacity="{:.3f}")", property, color.alpha / 255.0);
  }
  return text;
}

void write_item(const Fill& fill, Sink& sink) {
  print(sink, "<path {} d=\"{}\"/>\n", paint("fill", fill.color), PathData(fill.path).text());
}

void write_item(const Label& label, Sink& sink) {
  // Viewers disagree about dominant-baseline, so the baseline is placed by hand.
  const double baseline = label.center.y + kHalfCapHeight * label.font_size;
  print(sink, "<text x=\"{}\" y=\"{}\" font-size=\"{}\" {}>{}</text>\n", decimal(label.center.x),
        decimal(baseline), decimal(label.font_size), paint("fill", label.color),
        escape_xml(label.text));
}

}  // namespace

void write_svg(const Scene& scene, std::string_view recipe, Sink& sink) {
  print(sink,
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" "
        "viewBox=\"0 0 {0} {1}\" font-family=\"sans-serif\" text-anchor=\"middle\">\n",
        scene.size.width, scene.size.height);
  if (!recipe.empty()) print(sink, "{}{}</metadata>\n", kRecipeElement, escape_xml(recipe));
  if (scene.background.alpha != 0) {
    print(sink, "<rect width=\"{}\" height=\"{}\" {}/>\n", scene.size.width, scene.size.height,
          paint("fill", scene.background));
  }
  for (const auto& item : scene.items) {
    std::visit([&](const auto& shape) { write_item(shape, sink); }, item);
  }
  sink.write("</svg>\n");
}

std::optional<std::string> read_svg_recipe(std::string_view text) {
  // An editor that saves the file again may add attributes, but keeps the id.
  const std::size_t element = text.find("\"mizmaze-recipe\"");
  const std::size_t begin = text.find('>', element);
  const std::size_t end = text.find('<', begin);
  if (end == std::string_view::npos) return std::nullopt;
  return unescape_xml(text.substr(begin + 1, end - begin - 1));
}

}  // namespace mizmaze
