#include "svg.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace cluemill::draw {
namespace {

std::string number(double value) { return fmt::format("{}", std::round(value * 100) / 100 + 0.0); }

std::string paint(Colour colour) { return colour == colour::none ? "none" : fmt::format("#{:06x}", colour); }

std::string attributes(const Pen& pen) {
  std::string text = fmt::format(R"( fill="{}")", paint(pen.fill));
  if (pen.stroke == colour::none) return text;
  text += fmt::format(R"( stroke="{}" stroke-width="{}")", paint(pen.stroke), number(pen.width));
  if (pen.dash > 0) return text + fmt::format(R"( stroke-dasharray="{}")", number(pen.dash));
  return text +
         (pen.round ? R"( stroke-linecap="round" stroke-linejoin="round")" : R"( stroke-linecap="square")");
}

std::string element(const Path& path) {
  std::string data;
  for (const std::vector<Point>& run : path.runs) {
    for (const Point& point : run)
      data += (&point == run.data() ? "M" : " ") + number(point.x) + " " + number(point.y);
    if (path.closed) data += 'z';
  }
  return fmt::format("<path d=\"{}\"{}/>\n", data, attributes(path.pen));
}

std::string element(const Disc& disc) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"{}/>\n", number(disc.centre.x),
                     number(disc.centre.y), number(disc.radius), attributes(disc.pen));
}

std::string element(const Text& text) {
  static constexpr std::array anchors{"", R"( text-anchor="middle")", R"( text-anchor="end")"};
  return fmt::format("<text x=\"{}\" y=\"{}\" font-size=\"{}\" fill=\"{}\"{}{}>{}</text>\n",
                     number(text.at.x), number(text.baseline()), number(text.font.size), paint(text.colour),
                     text.font.bold ? R"( font-weight="bold")" : "", anchors[static_cast<int>(text.align)],
                     escape_markup(text.words));
}

// Only books have these.
std::string element(const Link& /*link*/) { return ""; }
std::string element(const Image& /*image*/) { return ""; }

}  // namespace

std::string svg_elements(const Page& page) {
  std::string text;
  for (const Element& one : page) text += std::visit([](const auto& known) { return element(known); }, one);
  return text;
}

std::string svg_file(const Document& document, std::size_t page) {
  const std::string ground = document.transparent
                                 ? ""
                                 : fmt::format("<rect width=\"{}\" height=\"{}\" fill=\"#ffffff\"/>\n",
                                               number(document.paper.width), number(document.paper.height));
  return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {0} {1}" font-family="{2}" xml:space="preserve">
<title>{3}</title>
{5}{4}</svg>
)",
                     number(document.paper.width), number(document.paper.height), font_families,
                     escape_markup(document.title), svg_elements(document.pages[page]()), ground);
}

}  // namespace cluemill::draw
