// Pages of one size, with their margins, headings and numbers. They are planned first and painted later, so
// a page may refer to one that comes after it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "draw/layout/page.hpp"
#include "draw/layout/typesetter.hpp"

namespace cluemill::draw {

struct Heading {
  Paragraph title{};
  Paragraph text{};

  double height() const { return title.lines.empty() ? 0 : title.height() + text.height() + 18; }
};

/// Paints into the box that it is given.
using Painter = std::function<void(Page&, const Box&)>;

/// Something that is not split between pages.
struct Block {
  double height = 0;
  Painter paint;
  double space_before = 0;  ///< Dropped at the top of a page.
  bool keep_with_next = false;
};

class Paginator {
 public:
  /// `bound` pages have mirrored margins, and their numbers at the outer edge.
  Paginator(const Paper& paper, const Typesetter& typesetter, double gutter, bool bound);

  const Typesetter& typesetter() const { return *typesetter_; }
  double width() const { return document_.paper.width - inner_ - outer_; }
  /// What a page has left under a heading.
  double height(const Heading& heading) const;
  Heading heading(std::string_view title, double size, std::string_view text = "") const;

  /// The index of the page that will be added next.
  int next_page() const { return static_cast<int>(document_.pages.size()); }
  void add(const Heading& heading, Painter paint, bool numbered = true);
  /// On as many pages as they need.
  void flow(const Heading& heading, const std::vector<Block>& blocks);
  /// Adds a blank page unless the next is a right-hand one.
  void turn_to_right();
  /// To the next page.
  void bookmark(std::string_view title, bool nested = false);

  Document take(std::string_view title, std::string_view author = "");

 private:
  double footer_height() const { return typesetter_->font(9).size * 2.7; }

  Document document_;
  const Typesetter* typesetter_;
  bool bound_;
  double outer_;
  double inner_;
};

/// A block for each line.
std::vector<Block> blocks_of(const Paragraph& paragraph, double space_before);

/// The least inner margin that print-on-demand services ask of a book this long, in points.
double least_gutter(int pages);

/// Lays the pages out with each gutter in turn, until it is wide enough for their number.
Document with_gutter(const std::function<Document(double gutter)>& lay_out);

}  // namespace cluemill::draw
