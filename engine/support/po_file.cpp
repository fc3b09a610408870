#include "po_file.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

/// Moves the C escape whose backslash came before `rest` into `text`; false where there is none.
bool take_escape(std::string_view& rest, std::string& text) {
  constexpr std::string_view letters = "ntrabfv\\\"";
  constexpr std::string_view meanings = "\n\t\r\a\b\f\v\\\"";
  if (rest.empty()) return false;
  if (const std::size_t which = letters.find(rest[0]); which != std::string_view::npos) {
    text += meanings[which];
    rest.remove_prefix(1);
    return true;
  }
  const bool hexadecimal = rest[0] == 'x';
  const std::string_view digits = hexadecimal ? rest.substr(1, 2) : rest.substr(0, 3);
  const char* const first = digits.data();
  unsigned char byte = 0;
  const auto [end, fault] = std::from_chars(first, first + digits.size(), byte, hexadecimal ? 16 : 8);
  text += static_cast<char>(byte);
  rest.remove_prefix(end - rest.data());
  return fault == std::errc();
}

/// Appends what stands in quotes; false unless `rest` is whole strings, with perhaps a comment after them.
bool append_strings(std::string_view rest, std::string& text) {
  if (!rest.starts_with('"')) return false;
  for (; rest.starts_with('"'); rest = trim(rest)) {
    rest.remove_prefix(1);
    for (bool open = true; open;) {
      const auto stop = std::ranges::find_if(rest, [](char byte) { return byte == '"' || byte == '\\'; });
      if (stop == rest.end()) return false;
      open = *stop == '\\';
      text.append(rest.begin(), stop);
      rest = {stop + 1, rest.end()};
      if (open && !take_escape(rest, text)) return false;
    }
  }
  return rest.empty() || rest.starts_with('#');
}

class PoParser {
 public:
  /// False where the line is not what may come next.
  bool read_line(std::string_view line) {
    if (line.empty()) return true;
    if (line.starts_with('#')) {
      // The flag of an obsolete entry must not fall on the next one.
      if (line.starts_with("#~")) next_is_fuzzy_ = false;
      next_is_fuzzy_ |= line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos;
      return true;
    }
    const std::size_t quote = std::min(line.find('"'), line.size());
    if (quote > 0) part_ = begin_part(trim(line.substr(0, quote)));
    return part_ != nullptr && append_strings(line.substr(quote), *part_);
  }

  bool between_entries() const { return stage_ == Stage::translation; }

  PoEntries finish() {
    next_entry();
    return std::move(entries_);
  }

 private:
  enum class Stage { context, english, translation };

  struct Entry {
    bool fuzzy = false;
    std::string context{};
    std::string english{};
    std::string translation{};
    std::string plurals{};
  };

  /// Where the keyword's text goes; null where the keyword is unknown or out of its order.
  std::string* begin_part(std::string_view keyword) {
    const auto then = [&](bool in_order, Stage stage, std::string& part) {
      stage_ = stage;
      return in_order ? &part : nullptr;
    };
    const bool first = between_entries() && (keyword == "msgctxt" || keyword == "msgid");
    if (first) next_entry();
    if (keyword == "msgctxt") return then(first, Stage::context, entry_.context);
    if (keyword == "msgid") return then(stage_ != Stage::english, Stage::english, entry_.english);
    if (keyword == "msgstr") return then(stage_ == Stage::english, Stage::translation, entry_.translation);
    if (keyword == "msgid_plural") return then(stage_ == Stage::english, Stage::english, entry_.plurals);
    return then(keyword.starts_with("msgstr[") && stage_ != Stage::context, Stage::translation,
                entry_.plurals);
  }

  void next_entry() {
    Entry done = std::exchange(entry_, Entry{.fuzzy = std::exchange(next_is_fuzzy_, false)});
    if (done.fuzzy || done.english.empty() || done.translation.empty()) return;
    entries_[done.context.empty() ? std::move(done.english) : done.context + '\4' + done.english] =
        std::move(done.translation);
  }

  PoEntries entries_;
  Entry entry_;
  Stage stage_ = Stage::translation;  // of the latest keyword
  std::string* part_ = nullptr;       // which a string on a line of its own continues
  bool next_is_fuzzy_ = false;
};

}  // namespace

PoEntries parse_po(std::string_view bytes, const std::string& file) {
  std::string decoded;
  try {
    decoded = to_utf8(bytes);
  } catch (const Error& error) {
    throw Error(error.code(), at_place(file, error.message()));
  }
  PoParser parser;
  int number = 0;
  for (std::string_view text = decoded; !text.empty();) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    ++number;
    if (!parser.read_line(trim(line)))
      throw Error(ErrorCode::bad_input,
                  tr("{}:{}: expected msgctxt, msgid or msgstr, and a text in double quotes", file, number));
  }
  if (!parser.between_entries())
    throw Error(ErrorCode::bad_input, tr("{}:{}: the last entry has no msgstr", file, number));
  return parser.finish();
}

}  // namespace cluemill
