// Turns figures into the bytes of a picture, a sheet or a page to play.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "cluemill/draw/figure.hpp"
#include "draw/layout/picture.hpp"
#include "draw/paper/printer.hpp"

namespace cluemill::draw {

/// A sheet, and what api::Page says besides.
struct Presentation {
  Sheet sheet{};
  bool black_only = false;
  bool bare = false;
  bool transparent = false;
  int dpi = 0;
  bool class_set = false;
};

/// It keeps its fonts from one file to the next. One thread at a time; every function throws Error.
class Press {
 public:
  Press(PictureFormat format, Presentation presentation);

  /// One file with all the figures.
  std::string draw(Workspace& workspace, std::span<const Figure> figures);

  /// The pages of their PDF, each as an SVG file.
  std::vector<std::string> svg_pages(Workspace& workspace, std::span<const Figure> figures) const;

  struct Apart {
    std::string figure;
    std::string answer{};  ///< Empty where there is none to show.
  };
  /// A picture of one figure, which has this number, and another of its answer.
  Apart draw_apart(Workspace& workspace, const Figure& figure, int number);

  /// A PNG is bounded in pixels, so how many figures it holds depends on them.
  void check_png_size(Workspace& workspace, std::span<const Figure> figures) const;

 private:
  Sheet titled_sheet(const Workspace& workspace) const;
  Typesetter typesetter(const Workspace& workspace, Ruler ruler) const;
  Ruler ruler();
  /// 0 where the picture would be too large.
  double pixels_per_point(const Paper& size) const;
  std::string picture(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet, int number);

  PictureFormat format_;
  Presentation presentation_;
  std::unique_ptr<Printer> printer_;
};

}  // namespace cluemill::draw
