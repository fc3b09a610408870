// Figures of one type in rows and columns, all at one size, on as many pages as they need.
#pragma once

#include <span>
#include <vector>

#include "draw/layout/drawing.hpp"
#include "paginator.hpp"

namespace cluemill::draw {

struct Gallery {
  Workspace* workspace = nullptr;
  std::span<const Figure> figures;
  bool answers = false;
  int first_number = 1;
  int per_page = 0;  ///< 0 for as many as suit the paper.
  bool cards = false;
  /// For answers at the back: the page of each puzzle. Such answers are small.
  std::vector<int> puzzle_pages{};
  /// Each pupil's figures, which end where a level comes again, have a page to themselves, or a row of
  /// answers.
  bool class_set = false;
};

struct GalleryRows {
  std::vector<Block> blocks;
  std::vector<std::size_t> ends;  ///< By row: how many figures it and those before it hold.
};

/// For pages with `height` to fill. Throws Error where the figures would be too small to print.
GalleryRows gallery_rows(const Gallery& gallery, const Paginator& paginator, double height);

/// On pages of their own. Gives the page of each figure.
std::vector<int> add_gallery(Paginator& paginator, const Heading& heading, const Gallery& gallery);

/// The room that the largest of the figures needs.
Extent extent_of(Workspace& workspace, std::span<const Figure> figures, bool answers);

/// Says that figures do not fit the paper, and what to do.
[[noreturn]] void refuse_paper(const Workspace& workspace, const Typesetter& typesetter);

}  // namespace cluemill::draw
