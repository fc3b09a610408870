#include "cluemill/support/names.hpp"

#include <algorithm>
#include <cctype>

namespace cluemill {
namespace {

constexpr std::size_t longest_name = 120;

/// Edits between two names, where swapping neighbours is one edit and letter case is none.
std::size_t distance(std::string_view from, std::string_view to) {
  const auto same = [&](std::size_t i, std::size_t j) {
    return std::tolower(static_cast<unsigned char>(from[i - 1])) ==
           std::tolower(static_cast<unsigned char>(to[j - 1]));
  };
  std::vector<std::vector<std::size_t>> edits(from.size() + 1, std::vector<std::size_t>(to.size() + 1));
  for (std::size_t i = 0; i <= from.size(); ++i) {
    for (std::size_t j = 0; j <= to.size(); ++j) {
      if (i == 0 || j == 0) {
        edits[i][j] = i + j;
        continue;
      }
      edits[i][j] =
          std::min({edits[i - 1][j] + 1, edits[i][j - 1] + 1, edits[i - 1][j - 1] + (same(i, j) ? 0 : 1)});
      if (i > 1 && j > 1 && same(i, j - 1) && same(i - 1, j))
        edits[i][j] = std::min(edits[i][j], edits[i - 2][j - 2] + 1);
    }
  }
  return edits[from.size()][to.size()];
}

}  // namespace

std::string join(const std::vector<std::string>& parts, std::string_view separator) {
  std::string joined;
  for (std::size_t i = 0; i < parts.size(); ++i) joined.append(i == 0 ? "" : separator).append(parts[i]);
  return joined;
}

const std::string* nearest_name(std::string_view name, const std::vector<std::string>& known) {
  name = name.substr(0, longest_name);
  const std::string* nearest = nullptr;
  std::size_t least = 2 + name.size() / 4;
  for (const std::string& candidate : known) {
    const std::size_t edits = distance(name, std::string_view(candidate).substr(0, longest_name));
    if (edits >= least || edits >= name.size()) continue;
    least = edits;
    nearest = &candidate;
  }
  return nearest;
}

Message unknown_name(const Message& what, std::string_view name, const std::vector<std::string>& known) {
  const Message list = known.empty() ? tr_as("known names", "none") : Message(join(known));
  if (const std::string* nearest = nearest_name(name, known))
    return tr("unknown {} '{}'; did you mean '{}'? Known: {}", what, name.substr(0, longest_name), *nearest,
              list);
  return tr("unknown {} '{}'. Known: {}", what, name.substr(0, longest_name), list);
}

std::string unknown_name(std::string_view what, std::string_view name,
                         const std::vector<std::string>& known) {
  return unknown_name(Message(what), name, known).english();
}

}  // namespace cluemill
