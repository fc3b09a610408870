// How pages look: their fonts, ink, lines, margins and headings.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill::draw {

enum class HeadingStyle : std::uint8_t { ruled, centred, banded };

/// In points; 0 for what suits the paper.
struct Margins {
  double top = 0;
  double bottom = 0;
  double inner = 0;
  double outer = 0;
};

struct Design {
  /// By Face: families to try before the usual ones, with commas between them.
  std::array<std::string, 3> families{};
  HeadingStyle headings = HeadingStyle::ruled;
  bool black_only = false;
  double thin_line = 0;  ///< In points; 0 for a weight that follows the size of the cells.
  double thick_line = 0;
  Margins margins{};
};

/// The first is the default.
std::vector<std::string> style_names();
/// `style` is one of style_names().
Design design_of(std::string_view style);

}  // namespace cluemill::draw
