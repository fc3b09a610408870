// An author's text, as Markdown describes it.
#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "draw/layout/page.hpp"

namespace cluemill::draw {

/// Words in one font. A line feed breaks the line.
struct Span {
  std::string words;
  bool bold = false;
  bool italic = false;
  bool code = false;
};

struct Passage {
  enum Kind : std::uint8_t { paragraph, heading, code, picture, rule };

  Kind kind = paragraph;
  std::vector<Span> spans{};  ///< Of a picture: its caption.
  int level = 0;              ///< Of a heading, from 1.
  int lists = 0;              ///< How many it stands in.
  int quotes = 0;
  int marker_digits = 0;  ///< Of the highest number in its list.
  std::string marker{};   ///< Where it begins an item of a list: "•" or "3.".
  bool tight = false;     ///< It follows the passage before with no space.
  int line = 0;
  bool raw = false;      ///< It has HTML or a table, which are left as they are typed.
  std::string source{};  ///< Of a picture: what the author named.
  std::shared_ptr<const Bitmap> bitmap{};
};

using Prose = std::vector<Passage>;

}  // namespace cluemill::draw
