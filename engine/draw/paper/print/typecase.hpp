// Fonts, and lines of text shaped in them.
#pragma once

#include <fontconfig/fontconfig.h>
#include <pango/pangocairo.h>

#include <array>
#include <map>
#include <string>
#include <tuple>

#include "draw/paper/printer.hpp"
#include "owned.hpp"

namespace cluemill::draw {

/// Shapes each line once. Lines are set at one size and scaled, so their widths do not depend on hinting.
class Typecase {
 public:
  static constexpr double set_size = 100;

  struct Line {
    Owned<PangoLayout> layout;
    double width = 0;
  };

  explicit Typecase(PrintFailures failures);

  // As in Printer.
  bool has_family(const std::string& name) const;
  bool add_fonts(const std::string& path, const std::string& family);
  void prefer(Face face, const std::string& families);

  /// The font's size is not used. The reference holds until the next call.
  const Line& line(std::string_view text, Font font);

 private:
  Line shape(std::string_view text, Font font) const;
  Owned<PangoLayout> lay_out(std::string_view text, Font font) const;
  void refuse(const std::string& text, Font font) const;

  PrintFailures failures_;
  Owned<FcConfig, FcConfigDestroy> own_fonts_;  // the installed ones and those of files; null without files
  Owned<PangoFontMap> fonts_;
  Owned<PangoContext> context_;
  std::array<std::string, 4> preferred_{"", "", "", "DejaVu Sans Mono,"};  // by Face
  std::map<std::tuple<std::string, Face, bool, bool>, Line> lines_;
};

}  // namespace cluemill::draw
