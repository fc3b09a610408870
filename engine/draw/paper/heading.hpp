// What stands at the top of a page.
#pragma once

#include <string>
#include <vector>

#include "draw/layout/typesetter.hpp"

namespace cluemill::draw {

struct Heading {
  Paragraph title{};
  Paragraph text{};
  HeadingStyle style = HeadingStyle::ruled;
  /// Labels of lines to write on, above the title and in the text's font.
  std::vector<std::string> blanks{};

  /// With the space below it.
  double height() const;
  void paint(Page& page, Box box, const Ruler& ruler) const;
};

Heading heading_of(const Typesetter& typesetter, std::string_view title, double size, std::string_view text,
                   double width);

}  // namespace cluemill::draw
