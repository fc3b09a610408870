// Keeps users' text from becoming a terminal command, a spreadsheet formula or broken JSON.
#pragma once

#include <string>
#include <string_view>

namespace cluemill {

/// With control characters, direction overrides and bytes that are not UTF-8 spelt out, as in "\x1b".
/// Line feeds stay only where `keep_line_feeds` is set.
std::string harmless(std::string_view text, bool keep_line_feeds = false);

/// The start of a text, harmless and in quotes, for a message: 'abc…'.
std::string excerpt(std::string_view text, std::size_t most_bytes = 40);

/// Appends a JSON string, quotes included.
void append_json(std::string& out, std::string_view text);

/// Appends a CSV field. One that a spreadsheet would run as a formula gets an apostrophe in front.
void append_csv(std::string& out, std::string_view text);
/// Takes that apostrophe off again.
std::string_view without_formula_guard(std::string_view field);

}  // namespace cluemill
