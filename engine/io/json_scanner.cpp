#include "json_scanner.hpp"

#include <cluemill/sdk/abi/records.h>

#include <algorithm>
#include <charconv>
#include <initializer_list>
#include <utility>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"
#include "support/input_words.hpp"
#include "support/unicode.hpp"

namespace cluemill::io {
namespace {

constexpr auto nowhere = std::string_view::npos;
/// With so many, an object is a bank of puzzles, which must stream.
constexpr std::size_t most_guesses = 1000;
/// So many cells are no row, whatever size a puzzle brings.
constexpr std::size_t longer_than_any_row = 36;

bool among(std::string_view name, std::initializer_list<std::string_view> names) {
  return std::ranges::find(names, name) != names.end();
}

bool has(std::string_view characters, char character) { return characters.find(character) != nowhere; }

bool names_puzzle(std::string_view key) {
  const std::vector<std::string>& headings = puzzle_headings_for(key);
  return std::ranges::find(headings, key) != headings.end() ||
         among(key, {"board", "grid", "givens", "mission"});
}

/// Keys under which something may look like a puzzle and is none.
bool names_other(std::string_view key) {
  return among(key, {"parameters", "steps", "state", "notes", "candidates"}) ||
         RawRecord::names_layout(key) || key.starts_with("solved") || key.starts_with("solution") ||
         key.starts_with("answer");
}

/// Appends the character of a \uXXXX escape, whose digits begin `rest`.
void append_escaped(std::string_view& rest, std::string& text) {
  unsigned code = '?';
  const std::string_view digits = rest.substr(0, 4);
  rest.remove_prefix(std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr -
                     digits.data());
  append_utf8(text, code);
}

/// Moves the quoted text at the start of `rest` into `text`; false where the line ends first.
bool take_string(std::string_view& rest, std::string& text) {
  const char quote = rest[0];
  rest.remove_prefix(1);
  text.clear();
  for (std::size_t close = rest.find(quote); close != nowhere;) {
    const std::size_t size = std::min(close, rest.substr(0, close).find('\\'));
    text += rest.substr(0, size);
    const char* quote_at = rest.data() + close;
    rest.remove_prefix(size + 1);
    if (size == close) return true;
    const char escaped = rest[0];
    rest.remove_prefix(1);
    if (escaped == 'u')
      append_escaped(rest, text);
    else if (escaped != 'r')
      text += escaped == 'n' ? '\n' : escaped == 't' ? '\t' : escaped;
    close = quote_at >= rest.data() ? quote_at - rest.data() : rest.find(quote);
  }
  return false;
}

}  // namespace

JsonScanner::JsonScanner(const Board& board, std::vector<std::string> clue_names,
                         std::function<void(const RawRecord&)> take)
    : board_(board),
      clue_names_(std::move(clue_names)),
      take_(std::move(take)),
      keeps_json_(names_clues(CLUEMILL_WHOLE_RECORD)) {}

bool JsonScanner::begins_object(std::string_view line) {
  if (!line.starts_with('{')) return false;
  const std::string_view rest = trim(line.substr(1));
  return rest.empty() || has("\"'}", rest[0]) || has(rest, ':');
}

std::string_view JsonScanner::start_in(std::string_view line) {
  line = trim(line);
  if (begins_object(line) || line.starts_with("[[")) return line;
  if (line.empty() || !has("[]{},;", line.back())) return {};
  if (const std::size_t assigned = line.find("= ["); assigned != nowhere) line.remove_prefix(assigned + 2);
  if (!line.starts_with('[')) return {};
  // "[Puzzle]" is a section's name.
  const std::string_view inside = trim(line.substr(1));
  const bool value = inside.empty() || has("[]{\"'-0123456789", inside[0]) || inside.starts_with("null") ||
                     inside.starts_with("None");
  return value ? line : std::string_view();
}

bool JsonScanner::cut_short_before(std::string_view line) const {
  // After a stray bracket, the file goes on with what can be no key and no element.
  if (const std::string_view text = trim(line);
      stack_.size() == 1 && stack_[0].key.empty() && !text.empty()) {
    const bool word = (text[0] | 32) >= 'a' && (text[0] | 32) <= 'z';
    if (stack_[0].object ? !has("\"'}/#", text[0]) && !(word && has(text, ':'))
                         : word && !text.starts_with("null") && !text.starts_with("None"))
      return true;
  }
  // A grid holds no grid.
  if (trim(line).starts_with("[[") && std::ranges::none_of(stack_, &Container::object) &&
      (stack_.size() > 1 || !stack_[0].cells.empty()) && (last_ != '[' || !stack_[0].cells.empty()))
    return true;
  // A record stands on its own, or in the outermost list.
  const std::size_t depth = stack_[0].object ? 0 : 1;
  if (depth == stack_.size() || trim(line).empty()) return false;
  const Container& record = stack_[depth];
  if (!record.object || record.record.line != line_) return false;
  if (trim(line).starts_with('{')) return last_ != '[' || stack_.size() > depth + 2 || record.has_puzzle;
  return !has("{[,:", last_) && !has("}],", trim(line)[0]);
}

void JsonScanner::read_line(std::uint64_t number, std::string_view line) {
  line = trim(line);
  if (line.empty()) return;
  line_ = number;
  last_ = line.back();
  lost_ = false;
  while (!line.empty() && !lost_ && !line.starts_with("//") && line[0] != '#') {
    const char next = line[0];
    std::size_t size = 1;
    if (next == '{' || next == '[') {
      begin(next == '{');
    } else if (next == '}' || next == ']') {
      end(next == '}');
    } else if (next == '"' || next == '\'') {
      if (!take_string(line, text_))
        return abandon(tr("a text in the JSON that begins here is never closed"));
      scalar(text_, true);
      size = 0;
    } else if (!has(" \t,:;", next)) {
      size = std::min(line.find_first_of(" \t,:;[]{}"), line.size());
      scalar(line.substr(0, size), false);
    }
    line.remove_prefix(size);
  }
}

void JsonScanner::begin(bool object) {
  if (std::ssize(stack_) >= limits::nesting)
    return abandon(tr("the JSON is nested deeper than the limit of {}", limits::nesting));
  const bool ignored =
      open() && (stack_.back().ignored || (stack_.back().object && (names_other(stack_.back().key) ||
                                                                    names_clues(stack_.back().key))));
  // Something stray between two records is told where it stands.
  if (object && stack_.size() == 1 && !stack_[0].cells.empty())
    grid(line_, std::exchange(stack_[0].cells, {}));
  if (!object || (keeps_json_ && ignored && stack_.back().object)) note_field("");
  if (!open()) json_.clear();
  note_token(object ? "{" : "[");
  stack_.push_back(
      {.object = object, .ignored = ignored, .record = {.line = line_}, .start = json_.size() - 1});
}

void JsonScanner::end(bool object) {
  if (!open()) return;
  if (stack_.back().object != object)
    return abandon(tr("the brackets of the JSON that begins here do not match"));
  Container closed = std::move(stack_.back());
  stack_.pop_back();
  note_token(object ? "}" : "]");
  if (keeps_json_ && closed.has_clues && !closed.ignored) {
    closed.record.fields.emplace_back(CLUEMILL_WHOLE_RECORD,
                                      json_.substr(std::min(closed.start, json_.size())));
    json_.resize(std::min(closed.start, json_.size()));
  }
  if (closed.has_puzzle) closed.record.fields.clear();
  if (!closed.ignored) {
    // A record with no puzzle is a fault where records are expected: on its own, or in the outermost list.
    const bool expected = !closed.has_inner && (!open() || (stack_.size() == 1 && !stack_[0].object));
    if (!object)
      end_list(closed);
    else if (closed.has_puzzle || closed.has_clues)
      take(closed.record);
    else if (!closed.guesses.empty())
      for (RawRecord& guessed : closed.guesses) guess(std::move(guessed));
    else if (expected)
      take({.line = closed.record.line, .error = tr("this record has no \"puzzle\"")});
  }
  if (open()) stack_.back().keyed = false;
}

void JsonScanner::end_list(Container& list) {
  if (list.cells.empty()) return;
  // Plain values are the rows of a grid if they are as long as rows, all its cells if there are that many,
  // or else one row.
  const auto columns = static_cast<std::size_t>(board_.columns());
  const bool flat = list.values > 2 * columns &&
                    list.values >= std::min(longer_than_any_row, board_.cells().size() * 3 / 4);
  const bool texts =
      list.longest * 2 > columns && list.longest > 2 && !flat && list.rows == 0 &&
      (!open() || stack_.back().object || list.cells.find('.') != nowhere || list.longest == columns);
  if (texts) std::ranges::replace(list.cells, ',', '\n');
  if (list.rows > 0 || flat || texts || !open()) return grid(list.record.line, list.cells);
  Container& outer = stack_.back();
  if (outer.object && names_puzzle(outer.key)) return grid(list.record.line, list.cells);
  if (outer.object) return;
  outer.cells.append(outer.rows++ > 0 ? "\n" : "").append(list.cells);
  if (outer.cells.size() > limits::line_bytes)
    abandon(tr("a grid is longer than the limit of {} bytes", limits::line_bytes));
}

void JsonScanner::scalar(std::string_view text, bool quoted) {
  if (!open()) return;
  Container& inner = stack_.back();
  const bool null = !quoted && (text == "null" || text == "None");
  const bool whole = quoted && (board_.empty() || text.size() * 2 > board_.cells().size() + 2 ||
                                (text.size() >= longer_than_any_row && text.find_first_of(" ,|") == nowhere));
  if (inner.ignored || keeps_json_) {
    const bool is_key = inner.object && !inner.keyed;
    std::string token(quoted || is_key ? "" : null ? "null" : lower_case(text));
    if (quoted || is_key) append_json(token, text);
    note_token(is_key ? token + ':' : token);
  }
  if (inner.ignored) {
    if (Container& outer = *std::ranges::find(stack_.rbegin(), stack_.rend(), false, &Container::ignored);
        RawRecord::names_layout(outer.key))
      outer.record.add_layout(outer.key, text);
  }
  // A null field is absent, and an empty element of a row is an empty cell.
  const bool in_row = !inner.object && stack_.size() > 1 && !stack_.end()[-2].object;
  if (!inner.object || (inner.keyed && !null))
    note_field(null || (in_row && trim(text).empty())
                   ? "."
                   : text.substr(0, text.size() - (!quoted && text.ends_with(".0") ? 2 : 0)));
  if (inner.object && !inner.keyed) {
    inner.key = lower_case(text);
    inner.keyed = true;
  } else if (inner.object) {
    inner.keyed = false;
    if (inner.ignored || null) return;
    if (const auto note = RawRecord::note_named(inner.key))
      inner.record.*note = text;
    else if (names_clues(inner.key))
      return;
    else if (quoted && (inner.key == "puzzle" || (whole && names_puzzle(inner.key)) ||
                        (inner.key == "position" && text.size() >= board_.blank().size())))
      grid(line_, text);
    else if (RawRecord::names_layout(inner.key) && whole)
      inner.record.add_layout(inner.key, text);
    else if (quoted && clue_names_.empty() && !names_other(inner.key) && looks_like_cells(text))
      guess({.line = line_, .puzzle = std::string(text)});
  } else if (inner.ignored) {
    return;
  } else if (whole) {
    grid(line_, text);
  } else if (inner.cells.size() <= limits::line_bytes) {
    inner.cells.append(inner.values++ > 0 ? "," : "").append(null || trim(text).empty() ? "." : text);
    if (quoted) inner.longest = std::max(inner.longest, text.size());
  }
}

bool JsonScanner::names_clues(std::string_view key) const { return std::ranges::count(clue_names_, key) > 0; }

/// Adds a value, or with an empty one the start of a list, to the field of the innermost object that is open.
void JsonScanner::note_field(std::string_view value) {
  if (clue_names_.empty()) return;
  const auto owner = std::ranges::find(stack_.rbegin(), stack_.rend(), true, &Container::object);
  if (owner == stack_.rend() || owner->ignored) return;
  NamedTexts& fields = owner->record.fields;
  const auto depth = owner - stack_.rbegin();
  if (depth == 0) {
    if (fields.size() >= limits::columns) return;
    fields.emplace_back(owner->key, value);
    owner->has_clues |= names_clues(owner->key);
  } else if (!fields.empty() && fields.back().first == owner->key &&
             fields.back().second.size() <= limits::line_bytes) {
    fields.back().second.append(stack_.back().elements++ == 0 ? "" : depth == 1 ? "\n" : " ").append(value);
  }
}

void JsonScanner::grid(std::uint64_t line, std::string_view text) {
  if (!open() || !stack_.back().object ||
      (!names_puzzle(stack_.back().key) && stack_.back().key != "position"))
    return guess({.line = line, .puzzle = std::string(text)});
  Container& record = stack_.back();
  if (!record.has_puzzle || record.key == "puzzle") record.record.puzzle = text;
  record.has_puzzle = true;
}

/// Writes the "parameters" of a record out again as strict JSON, and all of it if that is wanted.
void JsonScanner::note_token(std::string_view token) {
  const auto add_to = [&](std::string& json, std::size_t most_bytes) {
    if (json.size() > most_bytes || token.empty()) return;
    if (!json.empty() && !has("{[:,", json.back()) && !has("}]", token[0])) json += ',';
    json += token;
  };
  if (keeps_json_) add_to(json_, limits::line_bytes);
  const auto owner = std::ranges::find(stack_.rbegin(), stack_.rend(), false, &Container::ignored);
  if (owner != stack_.rend() && owner->keyed && owner->key == "parameters" &&
      (owner != stack_.rbegin() || among(token, {"{", "[", "]", "}"})))
    add_to(owner->record.parameters, limits::settings_bytes);
}

bool JsonScanner::looks_like_cells(std::string_view text) const {
  const auto is_cell = [&](char each) { return board_.symbol_of(each) >= 0 || has("._-0*/#", each); };
  return !board_.empty() && text.size() == board_.blank().size() &&
         std::ranges::count_if(text, is_cell) * 10 >= std::ssize(text) * 9;
}

void JsonScanner::guess(RawRecord record) {
  const auto owner = std::ranges::find(stack_.rbegin(), stack_.rend(), true, &Container::object);
  const auto names_several = [](std::string_view key) {
    return key.ends_with('s') && names_puzzle(key.substr(0, key.size() - 1));
  };
  if (owner == stack_.rend() || names_several(owner->key)) return take(record);
  if (owner->has_puzzle) return;
  owner->guesses.push_back(std::move(record));
  if (owner->guesses.size() == most_guesses) take_guesses();
}

void JsonScanner::take_guesses() {
  for (Container& outer : stack_) {
    if (outer.has_puzzle) continue;
    outer.has_inner |= !outer.guesses.empty();
    for (const RawRecord& guessed : std::exchange(outer.guesses, {})) take_(guessed);
  }
}

void JsonScanner::take(const RawRecord& record) {
  take_guesses();
  for (Container& outer : stack_) outer.has_inner = true;
  take_(record);
}

void JsonScanner::abandon(Message cause) {
  if (!open()) return;
  const std::uint64_t line = stack_[0].object ? stack_[0].record.line : stack_.back().record.line;
  take_guesses();
  stack_.clear();
  lost_ = true;
  take_({.line = line, .error = std::move(cause)});
}

}  // namespace cluemill::io
