#include "recogniser.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

#include "cluemill/io/heading.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"
#include "labels.hpp"
#include "model/marks.hpp"
#include "model/rulebook.hpp"
#include "own_regions.hpp"
#include "support/any_byte.hpp"
#include "support/cancellation.hpp"

namespace cluemill::io {
namespace {

constexpr auto nowhere = std::string_view::npos;
constexpr std::size_t most_drawing_lines = 1000;
constexpr std::size_t most_doubtful_lines = 50;
constexpr std::uint64_t lines_between_checks = 1024;

/// Keeps what a reader makes of one field.
struct Collected final : Findings {
  void puzzle(std::uint64_t /*line*/, std::string_view one_line_form) override {
    if (count++ == 0) text = one_line_form;
  }
  void puzzle_under(std::uint64_t line, std::string_view whole, std::string_view others) override {
    if (count == 0) parameters = others;
    puzzle(line, whole);
  }
  void bad(std::uint64_t line, std::string_view cause) override { bad(line, Message(cause)); }
  void bad(std::uint64_t /*line*/, const Message& cause) override {
    if (++count; error.empty()) error = cause;
  }

  int count = 0;
  std::string text;
  std::optional<std::string> parameters;
  Message error;
};

/// What follows "name:" at the start of a line, in any letter case.
std::optional<std::string_view> after_label(std::string_view line, std::string_view name) {
  if (line.size() <= name.size() || line[name.size()] != ':' ||
      lower_case(line.substr(0, name.size())) != name)
    return std::nullopt;
  return trim(line.substr(name.size() + 1));
}

/// Text that was copied from a terminal may still have its colours.
std::string without_colours(std::string_view line) {
  std::string plain;
  for (std::size_t at = 0; at < line.size(); ++at) {
    const std::size_t end =
        line.substr(at).starts_with("\x1b[") ? line.find_first_not_of("0123456789;", at + 2) : nowhere;
    if (end != nowhere && line[end] == 'm')
      at = end;
    else
      plain += line[at];
  }
  return plain;
}

/// The puzzle after "puzzle: ", or after the "position: " that ends a hint.
std::optional<std::string_view> labelled_puzzle(std::string_view line) {
  if (!line.starts_with("puzzle: ") && !line.starts_with("position: ")) return std::nullopt;
  return trim(line.substr(line.find(' ')));
}

bool is_rounded(std::string_view field) {
  return field.size() < 30 && lower_case(field).find("e+") != nowhere;
}

}  // namespace

InputPuzzle unreadable(std::uint64_t line, Message cause) {
  return {.error = cause.english(), .line = line, .cause = std::move(cause)};
}

Recogniser::Recogniser(const PuzzleType& type, OtherParameters others, int depth)
    : workspace_(type),
      board_(workspace_.board),
      rows_(board_),
      json_(board_,
            workspace_.offers.records ? workspace_.offers.records->names() : std::vector<std::string>(),
            [this](const RawRecord& record) { read_record(record); }),
      relatives_(*this, workspace_, depth),
      others_(others) {
  if (board_.empty() || board_.blank().size() != board_.cells().size()) return;
  const auto [lowest, highest] = std::ranges::minmax(board_.symbols());
  if (highest - lowest + 1 != std::ssize(board_.symbols())) return;
  lowest_ = lowest == '1' ? '0' : lowest;  // Where digits count from 1, a zero is an empty cell.
  highest_ = highest;
}

std::vector<InputPuzzle> Recogniser::read_all(std::string_view bytes) {
  const std::string text = to_utf8(bytes);
  std::uint64_t number = 0;
  for (std::size_t start = 0; start < text.size();) {
    const std::string_view line = std::string_view(text).substr(start, text.find('\n', start) - start);
    start += line.size() + 1;
    if (++number % lines_between_checks == 0) CancelScope::check();
    if (InputPuzzle plain{.line = number}; read_plain(line, plain.puzzle))
      found_.push_back(std::move(plain));
    else
      read_line(number, line);
  }
  read_end();
  std::vector<InputPuzzle> all(std::make_move_iterator(found_.begin()),
                               std::make_move_iterator(found_.end()));
  found_.clear();
  return all;
}

bool Recogniser::is_plain(std::string_view line) const {
  if (line.size() != board_.blank().size() || line.empty()) return false;
  if (highest_ == 0) return board_.fits(line);
  return !any_byte(
      line, [low = lowest_, high = highest_](auto cell) { return (cell != '.') & outside(cell, low, high); });
}

bool Recogniser::copy_plain(std::string_view text, std::string& puzzle) const {
  if (workspace_.offers.layout || !is_plain(text)) return false;
  puzzle.resize(text.size());
  text.copy(puzzle.data(), text.size());
  if (lowest_ == '0' && board_.symbol_of('0') < 0 && any_byte(text, [](auto cell) { return cell == '0'; }))
    for (char& cell : puzzle) cell = cell == '0' ? '.' : cell;
  return true;
}

bool Recogniser::read_plain(std::string_view line, std::string& puzzle) {
  if (!idle_ || !copy_plain(line, puzzle)) return false;
  any_found_ = true;
  after_grid_ = false;
  return true;
}

void Recogniser::read_line(std::uint64_t number, std::string_view line) {
  std::string folded;
  if (line.find('\x1b') != nowhere) line = folded = without_colours(line);
  if (!is_ascii(line)) line = folded = fold_to_ascii(line);
  if (!hold_drawing(number, line)) route(number, line);
  idle_ = owner_ == Owner::nobody && !json_.open() && !labelled_ && !saved_game_ && drawing_.empty() &&
          table_row_.empty() && doubtful_.empty();
}

bool Recogniser::hold_drawing(std::uint64_t number, std::string_view line) {
  if (!drawing_.empty() && labelled_puzzle(line)) {
    const std::string heading = std::exchange(drawing_, {}).front().text;
    close_all();
    labelled_ = heading_record(workspace_.type, heading);
    labelled_->line = number;
    labelled_->puzzle = *labelled_puzzle(line);
    return true;
  }
  const bool heading = line.starts_with("# ");
  if (!drawing_.empty() && (heading || is_plain(line) || JsonScanner::begins_object(line) ||
                            drawing_.size() > most_drawing_lines || held_bytes_ > limits::line_bytes))
    release(drawing_);
  if (drawing_.empty() && !heading) return false;
  held_bytes_ = (drawing_.empty() ? 0 : held_bytes_) + line.size();
  drawing_.push_back({number, std::string(line)});
  return true;
}

void Recogniser::release(std::vector<HeldLine>& lines) {
  for (const HeldLine& line : std::exchange(lines, {})) route(line.number, line.text);
}

void Recogniser::route(std::uint64_t number, std::string_view line) {
  const Owner asked = owner_;
  if (continue_open(number, line) || read_structured(number, line)) return;
  if (!marks_in(line).empty()) {
    close_open();
    return add(read_position(number, line));
  }
  if (const std::optional<std::string> sized = with_own_size(line)) {
    close_open();
    return puzzle(number, *sized);
  }
  if (asked != Owner::plugin && offer(Owner::plugin, number, line) != LineUse::foreign) return;
  offer(Owner::rows, number, line);
}

/// Gives the line to whoever is in the middle of something; false if it is no part of that.
bool Recogniser::continue_open(std::uint64_t number, std::string_view line) {
  if (saved_game_ && saved_game_->take(line)) return true;
  close_saved_game();
  if (json_.open() && json_.cut_short_before(line)) json_.read_end();
  if (json_.open()) {
    json_.read_line(number, line);
    return true;
  }
  while (!table_row_.empty() && table_.is_whole_row(line)) give_up_table_row();
  if (!table_row_.empty()) {
    read_table_row(number, line);
    return true;
  }
  if (owner_ == Owner::nobody) return false;
  // A colon belongs to a layout, a link or an ID.
  const bool no_row = owner_ == Owner::rows && !rows_.is_row(line) &&
                      (trim(line).starts_with('#') || line.substr(0, line.find(" #")).find(':') != nowhere);
  if (no_row || JsonScanner::begins_object(line) || SavedGame::begins(line) || labelled_puzzle(line) ||
      !marks_in(line).empty() || table_.read_header(line)) {
    close_open();
    return false;
  }
  return offer(owner_, number, line) != LineUse::foreign;
}

/// A board may begin with a gap, which is also a '#'.
bool Recogniser::is_comment(std::string_view text) const {
  if (!text.starts_with('#')) return false;
  const bool one_line_form = board_.blank().find('#') != nowhere && text.find('/') < text.find(' ');
  return text.size() < 2 || (!one_line_form && !rows_.is_row(text));
}

bool Recogniser::read_structured(std::uint64_t number, std::string_view line) {
  const std::string_view text = trim(line);
  auto solution = after_label(text, "solution");
  if (!solution) solution = after_label(text, "answer");
  if (labelled_ && solution) labelled_->solution = *solution;
  close_labelled();
  if (solution || is_comment(text)) return true;

  if (const auto puzzle = labelled_puzzle(text)) {
    labelled_ = {.line = number, .puzzle = std::string(*puzzle)};
  } else if (SavedGame::begins(text)) {
    saved_game_.emplace(number, text);
  } else if (const std::string_view json = JsonScanner::start_in(text); !json.empty()) {
    json_.read_line(number, json);
  } else if (table_.takes(line)) {
    read_table_row(number, line);
  } else if (table_.read_header(line)) {
    doubtful_.clear();
  } else {
    return false;
  }
  return true;
}

void Recogniser::read_table_row(std::uint64_t number, std::string_view line) {
  std::string joined;
  for (const HeldLine& held : table_row_) joined.append(held.text) += '\n';
  RawRecord record{.line = table_row_.empty() ? number : table_row_[0].number};
  const RecordTable::Row row = table_.read_row(joined.empty() ? line : joined.append(line), record);
  if (row == RecordTable::Row::unfinished) {
    table_row_.push_back({number, std::string(line)});
    if (table_row_.size() > limits::lines_in_field || joined.size() > limits::line_bytes) give_up_table_row();
    return;
  }
  table_row_.clear();
  if (row == RecordTable::Row::record) read_record(record);
}

void Recogniser::give_up_table_row() {
  bad(table_row_[0].number, tr("a quote is opened and never closed"));
  table_row_.erase(table_row_.begin());
  release(table_row_);
}

LineUse Recogniser::offer(Owner owner, std::uint64_t number, std::string_view line) {
  FormatsOffer* const plugin = workspace_.offers.formats.get();
  if (owner == Owner::plugin && plugin == nullptr) return LineUse::foreign;
  const LineUse use =
      owner == Owner::plugin ? plugin->read_line(number, line, *this) : rows_.read_line(number, line, *this);
  owner_ = use == LineUse::open ? owner : Owner::nobody;
  open_lines_ = use == LineUse::open ? std::min(open_lines_ + 1, 3) : 0;
  if (open_lines_ == 3) {
    doubtful_.clear();
    after_grid_ = true;
  }
  if (use == LineUse::words && !is_label(line, !any_found_)) {
    if (doubtful_.size() == most_doubtful_lines) report_doubtful();
    doubtful_.push_back({number, excerpt(trim(line))});
  }
  return use;
}

void Recogniser::close_open() {
  if (owner_ == Owner::plugin) workspace_.offers.formats->read_end(*this);
  rows_.read_end(*this);
  owner_ = Owner::nobody;
  open_lines_ = 0;
}

void Recogniser::close_all() {
  release(drawing_);
  while (!table_row_.empty()) give_up_table_row();
  json_.read_end();
  close_open();
  close_labelled();
  close_saved_game();
}

void Recogniser::refuse_line(std::uint64_t number, const Message& cause) {
  close_all();
  bad(number, cause);
}

void Recogniser::read_end() {
  close_all();
  if (workspace_.offers.formats) workspace_.offers.formats->read_end(*this);
  if (!after_grid_) report_doubtful();
  doubtful_.clear();
  table_ = {};
  idle_ = true;
  any_found_ = after_grid_ = false;
}

InputPuzzle Recogniser::puzzle_of(const RawRecord& record) {
  try {
    if (!record.fields.empty()) return checked(record.line, workspace_.offers.records->read(record.fields));
    InputPuzzle input = read_field(record.line, record.puzzle);
    if (record.layout_field.empty() || !input.error.empty() || !layout_of(input.puzzle).empty() ||
        are_own_regions(relatives_.workspace_of(input), record.layout))
      return input;
    return unreadable(record.line, tr("this record has {}, which {} lacks", excerpt(record.layout_field),
                                      workspace_.type.name));
  } catch (const BadPuzzle& error) {
    return unreadable(record.line, error.message());
  }
}

void Recogniser::read_record(const RawRecord& record) {
  if (!record.error.empty()) return bad(record.line, record.error);
  any_found_ |= !record.type.empty();  // It is ours, and needs no example.
  InputPuzzle input = relatives_.read(record);
  input.notes = record.notes();
  add(std::move(input));
}

void Recogniser::close_labelled() {
  if (labelled_) read_record(*std::exchange(labelled_, std::nullopt));
}

void Recogniser::close_saved_game() {
  if (saved_game_) read_record(std::exchange(saved_game_, std::nullopt)->record());
}

/// A field may hold a puzzle in any form that a file may.
InputPuzzle Recogniser::read_field(std::uint64_t line, std::string_view text) {
  if (InputPuzzle plain{.line = line}; copy_plain(text, plain.puzzle)) return plain;
  if (trim(text).empty()) return unreadable(line, tr("the puzzle is missing"));
  const std::string folded = fold_to_ascii(text);
  if (!marks_in(folded).empty()) return read_position(line, folded);
  if (const std::optional<std::string> sized = with_own_size(folded)) return checked(line, *sized);
  if (board_.empty() || (text.size() == board_.blank().size() && board_.fits(text)))
    return checked(line, text);
  if (is_rounded(text))
    return unreadable(
        line, tr("{} is what a spreadsheet has left of a puzzle; write empty cells as '.'", excerpt(text)));

  FormatsOffer* const plugin = workspace_.offers.formats.get();
  Collected found;
  for (std::size_t start = 0; start < folded.size();) {
    const std::string_view row = std::string_view(folded).substr(start, folded.find('\n', start) - start);
    start += row.size() + 1;
    if (plugin == nullptr || plugin->read_line(line, row, found) == LineUse::foreign)
      rows_.read_line(line, row, found);
  }
  if (plugin != nullptr) plugin->read_end(found);
  rows_.read_end(found);
  if (found.error.empty() && found.count != 1)
    found.error = found.count == 0 ? tr("{} is not a puzzle", excerpt(text))
                                   : tr("{} is more than one puzzle", excerpt(text));
  if (!found.error.empty()) return unreadable(line, found.error);
  return found.parameters ? relatives_.read_under(line, found.text, *found.parameters)
                          : checked(line, found.text);
}

/// What follows a '~' after a puzzle, and begins as marks do.
std::string_view Recogniser::marks_in(std::string_view text) const {
  constexpr std::size_t fewest_cells = 9;  // without a layout
  const std::size_t sign = text.substr(0, text.find(" #")).rfind(marks_sign);
  if (sign == nowhere || sign == 0 || !workspace_.offers.rules || board_.empty() ||
      board_.symbol_of(marks_sign) >= 0 || board_.blank().find(marks_sign) != nowhere)
    return {};
  std::string_view marks = trim(text.substr(sign + 1));
  marks = marks.substr(0, marks.find_first_of(" \t\r\n\",;"));
  const std::string_view before = text.substr(0, sign);
  const std::string_view joined = before.substr(before.find_last_of(' ') + 1);
  const bool long_enough = marks.size() >= std::min(fewest_cells, board_.cells().size()) ||
                           joined.size() >= board_.blank().size() || joined.find(':') != nowhere;
  return long_enough && marks.find_first_of(".xX(") == 0 ? marks : std::string_view();
}

InputPuzzle Recogniser::read_position(std::uint64_t line, std::string_view text) {
  const std::string_view marks = marks_in(text);
  const std::size_t start = marks.data() - text.data();
  const std::string rest = std::string(trim(text.substr(0, text.rfind(marks_sign, start))))
                               .append(text.substr(start + marks.size()));
  if (!marks_in(rest).empty()) return unreadable(line, tr("{} is more than one puzzle", excerpt(text)));
  // A comma in a list of marks ends them early, and that is the fault to tell.
  const bool unclosed = marks.rfind('(') + 1 > marks.rfind(')') + 1;
  InputPuzzle input = read_field(line, unclosed ? std::string_view(rest).substr(0, rest.find(',')) : rest);
  if (input.error.empty()) try {
      Workspace& workspace = relatives_.workspace_of(input);
      workspace.admit(input.puzzle);
      input.marks = write_marks(read_marks(workspace.board, marks));
      return input;
    } catch (const BadPuzzle& error) {
      input = unreadable(line, error.message());
    }
  // A plugin may have the sign in its layouts.
  if (workspace_.offers.layout) try {
      workspace_.problem(trim(text));
      return checked(line, trim(text));
    } catch (const BadPuzzle&) {  // NOLINT(bugprone-empty-catch): the first fault is the one to tell
    }
  return input;
}

/// A one-line form that its layout must measure, and not the type's own board; nothing for any other text.
std::optional<std::string> Recogniser::with_own_size(std::string_view text) {
  if (!workspace_.offers.grid) return std::nullopt;
  text = trim(text.substr(0, text.find(" #")));
  const std::string_view cells = cells_of(text);
  if (layout_of(text).empty() || text.find_first_of(" \t,;") != nowhere) return std::nullopt;
  std::string line(text);
  try {
    workspace_.resize(layout_of(text));
    const auto is_blank = [&](char cell) {
      return (cell == '0' || cell == '_') && workspace_.board.symbol_of(cell) < 0;
    };
    std::replace_if(line.begin(), line.begin() + std::ssize(cells), is_blank, '.');
    if (workspace_.board.fits(line)) return line;
  } catch (const BadPuzzle&) {  // NOLINT(bugprone-empty-catch): it is said if the text is taken
  }
  const bool only_cells =
      cells.find('.') != nowhere && cells.find_first_not_of(board_.symbols() + '.') == nowhere;
  return only_cells ? std::optional(line) : std::nullopt;
}

InputPuzzle Recogniser::checked(std::uint64_t line, std::string_view puzzle) {
  std::vector<Message> remarks = std::exchange(workspace_.remarks, {});
  std::string completed;
  if (workspace_.offers.rulebook && layout_of(puzzle).empty())
    if (const auto usual = workspace_.offers.rulebook->usual_layout())
      puzzle = completed.assign(cells_of(puzzle)).append(1, ':').append(*usual);
  try {
    workspace_.admit(puzzle);
  } catch (const BadPuzzle& error) {
    return unreadable(line, error.message());
  }
  if (workspace_.offers.layout && layout_of(puzzle).empty())
    return unreadable(line,
                      tr("a puzzle of {} needs ':' and its layout after the cells, as `generate` writes it",
                         workspace_.type.name));
  if (any_byte(puzzle, [](auto byte) { return outside(byte, ' ', '~'); }))
    return unreadable(line, tr("{} holds a character that no puzzle has", excerpt(puzzle)));
  if (puzzle.empty()) return unreadable(line, tr("the puzzle is missing"));
  if (!board_.empty() && layout_of(puzzle).empty()) puzzle = cells_of(puzzle);  // without a bare ':'
  return {.puzzle = std::string(puzzle), .line = line, .remarks = std::move(remarks)};
}

void Recogniser::puzzle(std::uint64_t line, std::string_view one_line_form) {
  add(checked(line, one_line_form));
}

void Recogniser::puzzle_under(std::uint64_t line, std::string_view text, std::string_view parameters) {
  add(relatives_.read_under(line, text, parameters));
}

void Recogniser::bad(std::uint64_t line, std::string_view cause) { bad(line, Message(cause)); }

void Recogniser::bad(std::uint64_t line, const Message& cause) {
  add(unreadable(line, cause.empty() ? tr("this is not a puzzle") : cause));
}

void Recogniser::add(InputPuzzle input) {
  if (others_ == OtherParameters::refuse) relatives_.naturalise(input);
  std::string& solution = input.notes.solution;
  Workspace& workspace = relatives_.workspace_of(input);
  if (workspace.offers.grid) workspace.resize(layout_of(input.puzzle));
  const Board& board = workspace.board;
  if (!board.empty() && (solution.size() != board.blank().size() || !board.fits(solution))) solution.clear();
  report_doubtful();
  after_grid_ = open_lines_ == 3;
  hand_on(std::move(input));
}

/// A file that begins with a fault may be in a form of its own, so that fault shows a form that works.
void Recogniser::hand_on(InputPuzzle input) {
  if (!std::exchange(any_found_, true) && !input.error.empty()) {
    if (const std::string example = SettingsReader(workspace_.type.settings).text("example");
        !example.empty())
      input = unreadable(input.line,
                         tr("{}. An example of a form that is read: {}", input.cause, harmless(example)));
  }
  found_.push_back(std::move(input));
}

void Recogniser::report_doubtful() {
  for (const HeldLine& line : std::exchange(doubtful_, {}))
    hand_on(unreadable(line.number, tr("{} is not a puzzle; begin a comment with '#'", line.text)));
}

}  // namespace cluemill::io
