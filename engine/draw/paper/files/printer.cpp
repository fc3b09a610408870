// Loads the print module on demand, so that other commands never pay for Cairo and Pango.
#include "draw/paper/printer.hpp"

#include <fmt/format.h>

#include <cstdint>

#include "cluemill/host/home.hpp"
#include "cluemill/host/symbol.hpp"
#include "cluemill/support/error.hpp"
#include "support/cancellation.hpp"

namespace cluemill::draw {
namespace {

[[noreturn]] void no_glyph(char32_t character, std::string_view text) {
  throw Error(ErrorCode::unsupported,
              tr("no installed font has the character {} in '{}'; leave it out, or install a font that has "
                 "it (for Chinese, fonts-wqy-microhei)",
                 fmt::format("U+{:04X}", static_cast<std::uint32_t>(character)), text));
}

[[noreturn]] void cannot_draw(std::string_view cause) {
  throw Error(ErrorCode::write_failed, tr("cannot draw: {}", cause));
}

[[noreturn]] void no_picture() {
  throw Error(ErrorCode::bad_input, tr("this is no whole PNG or JPEG picture; save it as one"));
}

[[noreturn]] void picture_too_large(int most_pixels) {
  throw Error(ErrorCode::over_limit,
              tr("the picture has more than {} pixels, the limit; reduce it", most_pixels));
}

}  // namespace

std::unique_ptr<Printer> make_printer() {
  AnyFunction entry = nullptr;
  try {
    entry = load_symbol(builtin_plugin_folder() + "/modules/print.so", printer_entry);
  } catch (const Error& error) {
    throw Error(
        ErrorCode::unsupported,
        tr("pdf and png need the print module; build with -DCLUEMILL_PRINT=ON, or use svg or html ({})",
           error.message()));
  }
  return std::unique_ptr<Printer>(reinterpret_cast<MakePrinter*>(entry)(
      {no_glyph, cannot_draw, no_picture, CancelScope::check, picture_too_large}));
}

}  // namespace cluemill::draw
