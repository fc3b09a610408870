#include "cluemill/support/table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/settings.hpp"

namespace cluemill {
namespace {

constexpr auto nowhere = std::string_view::npos;

std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find('\n'));
  text.remove_prefix(std::min(line.size() + 1, text.size()));
  return line;
}

/// Moves a quoted text from the start of `row` to `field`; false where its quote never closes.
bool take_quoted(std::string_view& row, std::string& field) {
  while (row.starts_with('"')) {
    const std::size_t close = row.find('"', 1);
    field += row.substr(1, close - 1);
    row.remove_prefix(close == nowhere ? row.size() : close + 1);
    if (close == nowhere) return false;
    if (row.starts_with('"')) field += '"';
  }
  return true;
}

std::string heading_key(std::string_view heading) {
  std::string key = lower_case(fold_to_ascii(heading));
  std::erase_if(key, [](char c) { return c == ' ' || c == '_' || c == '-' || c == '\n' || c == '#'; });
  return key;
}

/// Without the spaces and apostrophes that group digits.
std::string compact(std::string_view field) {
  std::string number = fold_to_ascii(field);
  std::erase_if(number, [](char character) { return character == ' ' || character == '\''; });
  return number;
}

/// The decimal mark that a number's own spelling proves, or 0.
char decimal_mark(std::string_view number) {
  const std::size_t first = number.find_first_of(".,");
  const std::size_t last = number.find_last_of(".,");
  if (first == nowhere || number.find_first_not_of("0123456789.,+-eE") != nowhere) return 0;
  if (number[first] != number[last]) return number[last];
  if (first != last) return number[last] == '.' ? ',' : '.';
  const std::size_t digits_before = first - (number[0] == '-' || number[0] == '+');
  const bool may_group = number.size() - last == 4 && digits_before >= 1 && digits_before <= 3 &&
                         number[first - digits_before] != '0';
  return may_group ? '\0' : number[last];
}

/// The seconds in "1h2m3s" or "5min".
std::optional<double> read_duration(std::string_view text) {
  constexpr std::array<std::pair<std::string_view, double>, 4> units{{{" ms ", 0.001},
                                                                      {" s sec secs second seconds ", 1},
                                                                      {" m min mins minute minutes ", 60},
                                                                      {" h hr hrs hour hours ", 3600}}};
  double total = 0;
  for (double larger = 1e9; !text.empty();) {
    const std::size_t unit_at = text.find_first_not_of("0123456789.");
    const std::size_t end = std::min(text.find_first_of("0123456789", unit_at), text.size());
    if (unit_at == nowhere) return std::nullopt;
    const auto amount = parse_number(text.substr(0, unit_at));
    const std::string name = ' ' + lower_case(text.substr(unit_at, end - unit_at)) + ' ';
    const auto unit =
        std::ranges::find_if(units, [&](const auto& each) { return each.first.find(name) != nowhere; });
    if (!amount || unit == units.end() || unit->second >= larger) return std::nullopt;
    total += *amount * (larger = unit->second);
    text.remove_prefix(end);
  }
  return total;
}

std::optional<double> read_number(std::string number, char mark) {
  std::erase(number, mark == ',' ? '.' : ',');
  std::ranges::replace(number, ',', '.');
  if (!number.empty() && number.back() >= 'A') return read_duration(number);
  double total = 0;
  for (std::size_t start = 0, end = 0; end != nowhere; start = end + 1) {
    end = number.find(':', start);
    const auto part = parse_number(std::string_view(number).substr(start, end - start));
    if (!part) return std::nullopt;
    total = total * 60 + *part;
  }
  return total;
}

}  // namespace

bool split_row(std::string_view row, char separator, std::vector<std::string>& fields) {
  std::size_t count = 0;
  bool closed = true;
  for (bool more = true; more && count < limits::columns; ++count) {
    if (count == fields.size()) fields.emplace_back();
    std::string& field = fields[count];
    field.clear();
    while (row.starts_with(' ')) row.remove_prefix(1);
    if (row.starts_with("=\"")) row.remove_prefix(1);  // How spreadsheets are told to keep digits as text.
    closed = take_quoted(row, field);
    const std::size_t end = row.find(separator);
    field += trim(row.substr(0, end));
    if (const std::string_view bare = trim(without_formula_guard(field)); bare.size() != field.size())
      field = std::string(bare);
    more = end != nowhere;
    if (more) row.remove_prefix(end + 1);
  }
  fields.resize(count);
  return closed;
}

char separator_of(std::string_view row) {
  constexpr std::string_view separators = ",;\t|";
  std::array<std::size_t, separators.size()> counts{};
  bool quoted = false;
  for (const char character : row) {
    quoted ^= character == '"';
    if (const std::size_t which = separators.find(character); which != nowhere && !quoted) ++counts[which];
  }
  return separators[std::ranges::max_element(counts) - counts.begin()];
}

bool same_heading(std::string_view field, std::string_view name) {
  return heading_key(field) == heading_key(name);
}

Table::Table(std::string_view text, std::string file, const std::vector<std::string>& headings)
    : file_(std::move(file)) {
  std::vector<std::string> fields;
  std::size_t lines = 0;
  std::size_t kept_fields = 0;
  while (!text.empty()) {
    std::string_view row = take_line(text);
    const std::size_t line = ++lines;
    if (header_.empty()) separator_ = separator_of(row);
    for (; !split_row(row, separator_, fields); ++lines) {
      if (text.empty() || lines - line > limits::lines_in_field)
        throw Error(ErrorCode::bad_input, tr("{}:{}: a quote is opened and never closed", file_, line));
      const std::string_view more = take_line(text);
      row = {row.begin(), more.end()};
    }
    const auto filled =
        std::ranges::count_if(fields, [](const std::string& field) { return !field.empty(); });
    if (filled == 0 || (filled == 1 && row.starts_with('#'))) continue;
    if (header_.empty()) {
      header_ = fields;
      if (!find_column(headings)) header_.clear();
      continue;
    }
    if (fields.size() > header_.size() && !trim(fields[header_.size()]).empty())
      throw Error(ErrorCode::bad_input,
                  tr("{}:{}: {} fields, but the header has {}; put quotes around a field with '{}'", file_,
                     line, fields.size(), header_.size(), separator_));
    fields.resize(header_.size());
    kept_fields += fields.size();
    if (kept_fields > limits::table_fields)
      throw Error(ErrorCode::over_limit,
                  tr("{}: more than the limit of {} fields", file_, limits::table_fields));
    if (fields != header_) rows_.push_back({line, fields});
  }
  if (lines == 0) throw Error(ErrorCode::bad_input, tr("{}: the file is empty", file_));
  if (header_.empty())
    throw Error(ErrorCode::bad_input,
                tr("{}: no header row names a column '{}'; add one", file_, headings.front()));
}

std::optional<std::size_t> Table::find_column(const std::vector<std::string>& headings) const {
  for (const std::string& heading : headings)
    for (std::size_t at = 0; at < header_.size(); ++at)
      if (same_heading(header_[at], heading)) return at;
  return std::nullopt;
}

std::size_t Table::column(std::string_view heading) const {
  if (const auto found = find_column({std::string(heading)})) return *found;
  throw Error(ErrorCode::unknown_name,
              at_place(file_, unknown_name(tr_as("of a table", "column"), heading, header_)));
}

std::vector<std::optional<double>> Table::numbers(std::size_t column) const {
  char usual_mark = 0;
  for (auto row = rows_.begin(); row != rows_.end() && usual_mark == 0; ++row)
    usual_mark = decimal_mark(compact(row->fields[column]));

  std::vector<std::optional<double>> found;
  for (const Row& row : rows_) {
    const std::string number = compact(row.fields[column]);
    char mark = decimal_mark(number);
    if (mark == 0) mark = usual_mark;
    const bool unsettled = mark == 0 && number.find(',') != nowhere;
    found.push_back(read_number(number, unsettled ? ',' : mark));
    if (unsettled && found.back() && separator_ != ';')
      throw Error(ErrorCode::bad_input,
                  tr("{}:{}: {} may be a decimal or thousands; write it with a point, or no comma", file_,
                     row.line, excerpt(row.fields[column])));
  }
  return found;
}

}  // namespace cluemill
