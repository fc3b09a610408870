// Pages of one size, with their margins, headings and numbers. They are planned first and painted later, so
// a page may refer to one that comes after it.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "heading.hpp"

namespace cluemill::draw {

/// Paints into the box that it is given.
using Painter = std::function<void(Page&, const Box&)>;

/// Something that is not split between pages.
struct Block {
  double height = 0;
  Painter paint;
  double space_before = 0;  ///< Dropped at the top of a page.
  bool keep_with_next = false;
  bool new_page = false;
};

class Paginator {
 public:
  /// `bound` pages have mirrored margins, and their numbers at the outer edge. Throws Error where the margins
  /// leave no room.
  Paginator(const Paper& paper, const Typesetter& typesetter, double gutter, bool bound);

  const Typesetter& typesetter() const { return *typesetter_; }
  double width() const { return document_.paper.width - margins_.inner - margins_.outer; }
  /// What a page has left under a heading.
  double height(const Heading& heading) const;
  Heading heading(std::string_view title, double size, std::string_view text = "") const {
    return heading_of(*typesetter_, title, size, text, width());
  }

  /// The index of the page that will be added next.
  int next_page() const { return static_cast<int>(document_.pages.size()); }
  void add(const Heading& heading, Painter paint, bool numbered = true);
  /// On as many pages as they need; those after the first may have a heading of their own. Gives the page of
  /// each block.
  std::vector<int> flow(const Heading& heading, const std::vector<Block>& blocks,
                        const Heading* later = nullptr);
  /// Adds a blank page unless the next is a right-hand one.
  void turn_to_right();
  /// To the next page, or to `nested_page` from under the latest that is not nested.
  void bookmark(std::string_view title, int nested_page = -1);

  Document take(std::string_view title, std::string_view author = "");

 private:
  double footer_height() const { return typesetter_->font(9).size * 2.7; }

  Document document_;
  const Typesetter* typesetter_;
  bool bound_;
  Margins margins_;
};

/// A block for each line.
std::vector<Block> blocks_of(const Paragraph& paragraph, double space_before);
/// Likewise, each kept with the block after it.
void append_kept(std::vector<Block>& blocks, const Paragraph& paragraph, double space_before);
/// One under the other.
double height_of(std::span<const Block> blocks);
void paint_blocks(Page& page, const Box& box, std::span<const Block> blocks);

/// Lays the pages out with each gutter in turn, until it is wide enough for their number.
Document with_gutter(const std::function<Document(double gutter)>& lay_out);

}  // namespace cluemill::draw
