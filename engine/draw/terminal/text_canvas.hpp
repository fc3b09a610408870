// Characters at places, on their way to a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "draw/layout/view.hpp"

namespace cluemill::draw {

/// The parameters of the escape sequences that we use.
namespace tint {
inline constexpr std::string_view given = "1";
inline constexpr std::string_view faint = "2";
inline constexpr std::string_view answer = "36";
inline constexpr std::string_view placed = "1;30;42";
inline constexpr std::string_view removed = "1;31";
inline constexpr std::string_view reason = "1;34";
inline constexpr std::string_view focus = "33";
}  // namespace tint

class TextCanvas {
 public:
  /// Writes over what is there, and returns the column after the text.
  int put(int row, int column, std::string_view text, std::string_view tint = "");
  void paste(int row, int column, const TextCanvas& other);

  int height() const { return static_cast<int>(rows_.size()); }
  int width() const;
  std::string text(bool colour) const;

 private:
  struct Place {
    std::string glyph = " ";  // empty under the right half of a wide one
    std::string tint;
  };

  Place& at(int row, int column);

  std::vector<std::vector<Place>> rows_;
};

/// A view whose cells are whole squares, in box characters. Empty where they are not.
TextCanvas draw_grid(const View& view);
/// The first of a view's shapes that draw_grid() cannot show, or null. The view must have cells.
const Shape* lost_in_grid(const View& view);

}  // namespace cluemill::draw
