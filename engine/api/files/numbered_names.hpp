// The names of a series of files, from one with "%d" or "%03d" in it.
#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <optional>
#include <string>

namespace cluemill::api {

struct NumberedNames {
  /// Nothing where the file's own name has no place for a number.
  static std::optional<NumberedNames> of(const std::string& pattern) {
    constexpr int most_digits = 9;
    for (int digits = 0; digits <= most_digits; ++digits) {
      const std::string slot = digits == 0 ? "%d" : fmt::format("%0{}d", digits);
      if (const std::size_t at = pattern.rfind(slot);
          at != std::string::npos && pattern.find('/', at) == std::string::npos)
        return NumberedNames{pattern.substr(0, at), pattern.substr(at + slot.size()), std::max(digits, 1)};
    }
    return std::nullopt;
  }

  std::string name(int number, bool answer) const {
    std::filesystem::path path = fmt::format("{}{:0{}}{}", before, number, digits, after);
    if (answer) path.replace_filename(path.stem().string() + "-answer" + path.extension().string());
    return path;
  }

  std::string before;
  std::string after;
  int digits;
};

}  // namespace cluemill::api
