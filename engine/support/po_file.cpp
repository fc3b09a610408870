#include "po_file.hpp"

#include <algorithm>
#include <optional>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

/// What stands between the quotes; nothing where `quoted` is not one whole string.
std::optional<std::string> po_string(std::string_view quoted) {
  if (!quoted.starts_with('"')) return std::nullopt;
  std::string text;
  for (std::size_t at = 1; at < quoted.size(); ++at) {
    if (quoted[at] == '"') return at + 1 == quoted.size() ? std::optional(text) : std::nullopt;
    const bool escaped = quoted[at] == '\\' && at + 1 < quoted.size();
    const char next = quoted[at += escaped ? 1 : 0];
    text += escaped && next == 'n' ? '\n' : escaped && next == 't' ? '\t' : next;
  }
  return std::nullopt;
}

struct PoEntry {
  std::string context;
  std::string english;
  std::string translation;
  std::string plural;
  bool fuzzy = false;
  bool answered = false;  // it has had its msgstr, so all but more of that begins the next entry

  std::string* part(std::string_view keyword) {
    answered |= keyword.starts_with("msgstr");
    if (keyword == "msgctxt") return &context;
    if (keyword == "msgid") return &english;
    if (keyword == "msgstr") return &translation;
    return keyword == "msgid_plural" || keyword.starts_with("msgstr[") ? &plural : nullptr;
  }

  void move_into(PoEntries& entries) {
    if (!fuzzy && !english.empty() && !translation.empty())
      entries[context.empty() ? english : context + '\4' + english] = std::move(translation);
    *this = {};
  }
};

}  // namespace

PoEntries parse_po(std::string_view text, const std::string& file) {
  PoEntries entries;
  PoEntry entry;
  std::string* part = nullptr;
  for (int number = 1; !text.empty(); ++number) {
    const std::size_t end = std::min(text.find('\n'), text.size() - 1);
    const std::string_view line = trim(text.substr(0, end + 1));
    text.remove_prefix(end + 1);
    if (entry.answered && !line.starts_with('"') && !line.starts_with("msgstr[")) entry.move_into(entries);
    if (line.empty() || line.starts_with('#')) {
      // The flag of an obsolete entry must not fall on the next one.
      if (line.starts_with("#~")) entry.fuzzy = false;
      entry.fuzzy |= line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos;
      continue;
    }
    const std::size_t quote = std::min(line.find('"'), line.size());
    if (quote > 0) part = entry.part(trim(line.substr(0, quote)));
    const std::optional<std::string> more = po_string(line.substr(quote));
    if (part == nullptr || !more)
      throw Error(ErrorCode::bad_input,
                  tr("{}:{}: expected msgctxt, msgid or msgstr, and a text in double quotes", file, number));
    *part += *more;
  }
  entry.move_into(entries);
  return entries;
}

}  // namespace cluemill
