// Words that readers accept in any language. The catalogues are asked only about text that is not ASCII, so
// English input never waits for them to be parsed.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cluemill/support/message.hpp"

namespace cluemill {

/// What the catalogues give for `list`, in all languages but English. Each translation has as many words as
/// its language needs, parted by '|'.
std::vector<std::string> foreign_words(const Message& list);

/// Those of puzzle_headings() that `text` may hold.
const std::vector<std::string>& puzzle_headings_for(std::string_view text);

}  // namespace cluemill
