#include "design.hpp"

namespace cluemill::draw {

std::vector<std::string> style_names() { return {"modern", "classic", "bold"}; }

Design design_of(std::string_view style) {
  const std::string serif = "Caladea,DejaVu Serif";
  if (style == "classic") return {.families = {serif, serif, serif}, .headings = HeadingStyle::centred};
  if (style == "bold")
    return {.families = {"", "Lato Black", ""},
            .headings = HeadingStyle::banded,
            .thin_line = 1,
            .thick_line = 3.5};
  return {};
}

}  // namespace cluemill::draw
