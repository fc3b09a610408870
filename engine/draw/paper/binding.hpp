// What Amazon KDP asks of a paperback. Lengths are in points.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "cluemill/draw/figure.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill::draw {

inline constexpr double inch = 72;
inline constexpr double least_margin = 0.25 * inch;
inline constexpr double least_picture_dpi = 300;

/// The paper and ink of the interior.
enum class Stock : std::uint8_t { white, cream, colour };
/// In the enumeration's order.
std::vector<std::string> stock_names();

double least_gutter(int pages);
double spine_width(int pages, Stock stock);

/// Why it would not be bound.
std::vector<Message> binding_faults(const Paper& trim, int pages, Stock stock);

}  // namespace cluemill::draw
