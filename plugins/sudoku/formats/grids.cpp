#include "grids.hpp"

#include <algorithm>
#include <iterator>
#include <utility>

namespace sudoku::formats {
namespace {

constexpr std::size_t most_grids_held = 200;
constexpr std::size_t most_hollow_between = 3;

bool all_hollow(std::span<const Row> rows) {
  return std::all_of(rows.begin(), rows.end(), [](const Row& row) { return row.hollow; });
}

/// Where the grids begin, if the first does at `first` and `between` hollow rows part them; none if that
/// leaves over a row with something in it.
std::vector<std::size_t> starts_of(std::span<const Row> rows, std::size_t size, std::size_t first,
                                   std::size_t between) {
  std::vector<std::size_t> starts;
  for (std::size_t start = first, end = 0; !all_hollow(rows.subspan(end)); start = end + between) {
    if (start + size > rows.size() || !all_hollow(rows.subspan(end, start - end)) ||
        all_hollow(rows.subspan(start, size)))
      return {};
    starts.push_back(start);
    end = start + size;
  }
  return starts;
}

bool completes(std::string_view solution, std::string_view puzzle) {
  return !has(solution, '.') && has(puzzle, '.') &&
         std::equal(puzzle.begin(), puzzle.end(), solution.begin(), solution.end(),
                    [](char given, char answer) { return given == '.' || given == answer; });
}

}  // namespace

bool Grids::takes(const Row& row) const {
  std::string text;
  for (const std::string& cell : row.cells) text += cell;
  const auto any = [&](auto test) { return std::any_of(text.begin(), text.end(), test); };
  const bool prose = any([](char typed) { return typed >= 'A' && typed <= 'Z'; }) &&
                     any([](char typed) { return typed >= 'a' && typed <= 'z' && typed != 'x'; }) &&
                     !has(text, '.');
  const std::size_t cells = row.cells.size();
  const std::size_t strangers = spelling_.strangers(text);
  const auto is_real = [](const Row& held) { return held.doubt == 0 && !held.hollow; };
  const bool within = block_.size() % size_ != 0 && std::any_of(block_.begin(), block_.end(), is_real);
  // One odd cell among good ones makes a row at fault, not a title.
  const auto is_good = [&](const std::string& cell) { return cell.size() == 1 && is_digit(cell[0]); };
  const auto is_odd = [&](const std::string& cell) { return spelling_.strangers(cell) > 0; };
  if (cells == size_ && std::count_if(row.cells.begin(), row.cells.end(), is_odd) == 1 &&
      std::count_if(row.cells.begin(), row.cells.end(), is_good) > 1)
    return true;
  if (prose || cells == 0) return false;
  if (strangers == 0 && cells > 3 && std::count(text.begin(), text.end(), '.') > 2) return true;
  if (within && ((strangers == 0 && cells * 2 > size_) || (cells == size_ && strangers * 2 < text.size())))
    return true;
  return cells * 3 > size_ * 2 && strangers * 4 <= size_ && strangers * 2 <= text.size();
}

void Grids::add(Row row, const sdk::Found& found) {
  if (block_.empty() && !part_.empty()) {
    if (inner_gap_ == 0) inner_gap_ = gap_;
    if (gap_ > inner_gap_) give_up_part(found);
  }
  gap_ = 0;
  after_rule_ = false;
  block_.push_back(std::move(row));
  if (block_.size() == most_grids_held * size_) end_block(found);
}

void Grids::rule(const sdk::Found& found) {
  if (std::exchange(after_rule_, true)) end(found);
}

void Grids::gap(const sdk::Found& found) {
  end_block(found);
  ++gap_;
}

void Grids::end(const sdk::Found& found) {
  end_block(found);
  give_up_part(found);
}

void Grids::settle_doubts() {
  std::string blanks;
  for (const std::vector<Row>* rows : {&part_, &block_})
    for (const Row& row : *rows)
      for (const std::string& cell : row.cells)
        if (row.doubt == 0 && cell.size() == 1 && spelling_.is_blank(cell[0]) && !has(blanks, cell[0]))
          blanks += cell;
  if (blanks.empty() && block_.size() == size_) return;
  std::erase_if(block_, [&](const Row& row) { return row.doubt != 0 && !has(blanks, row.doubt); });
}

void Grids::end_block(const sdk::Found& found) {
  if (block_.empty()) return;
  settle_doubts();
  if (block_.size() > size_ && block_.size() % size_ != 0 && is_header(block_[0]))
    block_.erase(block_.begin());
  // The last band of one grid may touch the first of the next.
  if (bands_ + 1 == size_ / band_ && part_.size() + band_ == size_ && block_.size() == 2 * band_)
    add_to_part(band_, found);
  if (block_.size() >= size_ ||
      (part_.size() + block_.size() > size_ && !(is_band(block_.size()) && bands_ > 0)))
    give_up_part(found);
  if (block_.size() > size_ && cut_from_sheet(found)) return block_.clear();
  add_to_part(block_.size(), found);
}

bool Grids::is_band(std::size_t rows) const {
  return rows > 1 && rows + 1 >= band_ && rows <= band_ + 1 && rows + 1 < size_;
}

void Grids::add_to_part(std::size_t rows, const sdk::Found& found) {
  bands_ = is_band(rows) && (part_.empty() || bands_ > 0) ? bands_ + 1 : 0;
  std::move(block_.begin(), block_.begin() + rows, std::back_inserter(part_));
  block_.erase(block_.begin(), block_.begin() + rows);
  if (part_.size() % size_ == 0) {
    for (std::size_t first = 0; first < part_.size(); first += size_)
      hand_on({part_.data() + first, size_}, found);
    part_.clear();
  }
  if (part_.empty() || part_.size() > size_ || bands_ == size_ / band_) give_up_part(found);
}

/// In a spreadsheet, hollow rows may stand above, below and between the grids too.
bool Grids::cut_from_sheet(const sdk::Found& found) {
  const auto is_hollow = [](const Row& row) { return row.hollow; };
  if (std::none_of(block_.begin(), block_.end(), is_hollow)) return false;
  const std::size_t above = std::find_if_not(block_.begin(), block_.end(), is_hollow) - block_.begin();
  std::vector<std::vector<std::size_t>> readings;
  for (std::size_t first = above < size_ ? 0 : above - size_; first <= above; ++first) {
    for (std::size_t between = 0; between <= most_hollow_between; ++between) {
      std::vector<std::size_t> starts = starts_of(block_, size_, first, between);
      if (!starts.empty() && std::count(readings.begin(), readings.end(), starts) == 0)
        readings.push_back(std::move(starts));
    }
  }
  if (readings.empty()) return above == block_.size();
  const bool exact = readings[0].front() == 0 && readings[0].back() + size_ == block_.size();
  if (readings.size() > 1 && !exact)
    found.bad(block_[0].line, tr("it is ambiguous which of the empty rows belong to the grid; write '.' in a "
                                 "cell of each that does"));
  else
    for (const std::size_t start : readings[0]) hand_on({block_.data() + start, size_}, found);
  return true;
}

void Grids::give_up_part(const sdk::Found& found) {
  inner_gap_ = 0;
  bands_ = 0;
  const std::vector<Row> rows = std::exchange(part_, {});
  if (all_hollow(rows)) return;
  found.bad(rows[0].line, rows.size() == 1
                              ? spelling_.miscount(rows[0].cells.size())
                              : tr("{0} rows, but a {1}×{1} Sudoku has {1}", rows.size(), size_));
}

void Grids::hand_on(std::span<const Row> rows, const sdk::Found& found) {
  std::uint64_t line = rows[0].line;
  const std::string before = std::exchange(latest_, {});
  try {
    latest_ = spelling_.puzzle(cells_of_grid(rows, line));
    // Programs print a puzzle's solution under it.
    if (!completes(latest_, before)) found.puzzle(line, latest_);
  } catch (const sdk::Invalid& error) {
    found.bad(line, error.message());
  }
}

}  // namespace sudoku::formats
