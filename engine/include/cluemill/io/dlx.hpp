// Cover problems in the text format of Knuth's DLX programs, with colours and multiplicities.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/model.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

struct DlxFile {
  Problem problem;
  std::vector<std::string> items;
  std::vector<std::string> colours;  ///< Number 0 is no colour.
  std::vector<std::string> warnings;
  std::vector<Message> notices{};  ///< The warnings, for any language.

  /// An option as the file spells it, with single spaces.
  std::string option_text(int option) const;
};

/// Throws Error, with `name` and the line, on the first fault.
DlxFile parse_dlx(std::string_view text, std::string_view name);

}  // namespace cluemill
