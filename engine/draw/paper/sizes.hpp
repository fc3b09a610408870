// Lengths as people write them.
#pragma once

#include <optional>
#include <string_view>

namespace cluemill::draw {

/// "0.6in", "15 mm", "1.5cm" or "40pt", in points.
std::optional<double> length_named(std::string_view text);

}  // namespace cluemill::draw
