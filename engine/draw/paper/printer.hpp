// The module that holds the libraries which only print needs, as the engine sees it. It is built with the
// engine, so this boundary is C++.
#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "draw/layout/page.hpp"
#include "prose.hpp"

namespace cluemill::draw {

/// One thread's fonts. Every function may throw Error.
class Printer {
 public:
  Printer() = default;
  Printer(const Printer&) = delete;
  Printer& operator=(const Printer&) = delete;
  virtual ~Printer() = default;

  // Fonts are chosen before any text is measured.
  virtual bool has_family(const std::string& name) = 0;
  /// Makes the fonts of a file members of `family`. False where it holds none.
  virtual bool add_fonts(const std::string& path, const std::string& family) = 0;
  /// As Design::families.
  virtual void prefer(Face face, const std::string& families) = 0;

  /// CommonMark. Its pictures are named, and nothing is read.
  virtual Prose markdown(std::string_view text) = 0;
  /// A PNG or JPEG, upright, with `ground` where it is clear.
  virtual Bitmap picture(std::string_view bytes, Colour ground) = 0;

  virtual double width(std::string_view text, Font font) = 0;
  virtual std::string pdf(const Document& document) = 0;
  /// The first page.
  virtual std::string png(const Document& document, double pixels_per_point) = 0;
};

/// The module has no catalogues, so the engine words its failures. Each function throws Error.
struct PrintFailures {
  void (*no_glyph)(char32_t character, std::string_view text);
  void (*cannot_draw)(std::string_view cause);
  void (*no_picture)();
  void (*if_cancelled)();  ///< Or else it returns.
  void (*picture_too_large)(int most_pixels);
};

/// The module's one exported function. Its number rises with any change to this file or to those that it
/// includes.
using MakePrinter = Printer*(PrintFailures failures);
inline constexpr const char* printer_entry = "cluemill_make_printer_3";

/// Loads the module the first time. Throws Error where there is no module.
std::unique_ptr<Printer> make_printer();

inline Ruler ruler_of(Printer& printer) {
  return [&printer](std::string_view text, Font font) { return printer.width(text, font); };
}

}  // namespace cluemill::draw
