#include "variant.hpp"

#include <cluemill/sdk/regions.hpp>

#include <algorithm>
#include <charconv>

namespace sudoku {
namespace {

Geometry geometry_from(const sdk::Parameters& parameters, Kind kind) {
  const int size =
      parameters.integer("size", 9, smallest_size, kind == Kind::plain ? max_size : largest_with_layout);
  // Without its regions, a jigsaw has no rule but those of its lines: each "box" is a row again.
  if (kind == Kind::jigsaw) return {1, size, parameters.flag("diagonals", false)};
  const int box_rows = parameters.integer("box_rows", squarest_box_rows(size), 1, size);
  if (size % box_rows != 0 || box_rows == 1 || box_rows == size)
    throw sdk::Invalid(
        tr("a grid of size {} cannot be cut into boxes of {} rows; try a size such as 4, 6, 8, 9, 12 or 16",
           size, box_rows));
  return {box_rows, size / box_rows, parameters.flag("diagonals", false)};
}

CageShapes cage_shapes_from(const sdk::Parameters& parameters, int size) {
  const int largest = parameters.integer("largest_cage", std::min(5, size - 1), 3, size);
  return {parameters.integer("smallest_cage", 1, 1, largest - 1), largest,
          parameters.flag("symmetric_cages", false)};
}

Candidates read_marks(const Variant& variant, std::string_view text) {
  const int size = variant.size();
  if (std::ssize(text) != variant.cell_count() * size)
    throw sdk::Invalid(tr("after ':' come {} characters, but pencil marks take {}", text.size(),
                          variant.cell_count() * size));
  Candidates marks(variant.cell_count());
  for (int at = 0; at < std::ssize(text); ++at) {
    if (text[at] == '.') continue;
    if (variant.digit(text[at]) != at % size)
      throw sdk::Invalid(
          tr("a pencil mark of {} is out of its place", variant.geometry().cell_name(at / size)));
    marks[at / size] |= Digits{1} << at % size;
  }
  return marks;
}

std::vector<Cage> read_cages(const Geometry& geometry, std::string_view text) {
  const int size = geometry.size();
  const auto regions = sdk::Regions::read(size, size, sdk::cells_of(text));
  const std::string_view sums = sdk::layout_of(text);
  const auto listed = sums.empty() ? 0 : std::ranges::count(sums, '+') + 1;
  if (listed != regions.count()) throw sdk::Invalid(tr("{} cages, but {} sums", regions.count(), listed));
  std::vector<Cage> cages;
  cages.reserve(regions.count());
  for (std::size_t start = 0; std::ssize(cages) < regions.count();) {
    const std::size_t end = std::min(sums.find('+', start), sums.size());
    Cage cage{regions.cells(static_cast<int>(cages.size()))};
    const auto parsed = std::from_chars(sums.data() + start, sums.data() + end, cage.sum);
    if (parsed.ec != std::errc() || parsed.ptr != sums.data() + end || cage.sum < 0)
      throw sdk::Invalid(
          tr("the sum of the cage at {} is not a positive number", geometry.cell_name(cage.cells[0])));
    if (cage.sum > 0 && std::ssize(cage.cells) > size)
      throw sdk::Invalid(
          tr("the cage at {} has more cells than there are digits", geometry.cell_name(cage.cells[0])));
    cages.push_back(std::move(cage));
    start = end + 1;
  }
  const bool partial = std::erase_if(cages, [](const Cage& cage) { return cage.sum == 0; }) > 0;
  std::int64_t total = 0;
  for (const Cage& cage : cages) total += cage.sum;
  if (const int whole = size * size * (size + 1) / 2; partial ? total > whole : total != whole)
    throw sdk::Invalid(tr("the sums of the cages add up to {}, but the grid's digits to {}", total, whole));
  return cages;
}

Geometry read_regions(const Geometry& boxes, std::string_view text) {
  const int size = boxes.size();
  const auto regions = sdk::Regions::read(size, size, text);
  for (int region = 0; region < regions.count(); ++region)
    if (std::ssize(regions.cells(region)) != size)
      throw sdk::Invalid(tr("the region at {} has {} connected cells, but needs {}",
                            boxes.cell_name(regions.cells(region)[0]), regions.cells(region).size(), size));
  return {boxes.box_rows(), boxes.box_columns(), boxes.has_diagonals(), regions.labels()};
}

}  // namespace

int squarest_box_rows(int size) {
  int squarest = 1;
  for (int rows = 2; rows * rows <= size; ++rows)
    if (size % rows == 0) squarest = rows;
  return squarest;
}

Variant::Variant(const sdk::Parameters& parameters, Kind kind)
    : kind_(kind),
      bare_{geometry_from(parameters, kind)},
      symbols_(parameters.text("symbols", sdk::digits(size()))),
      cage_shapes_(kind == Kind::killer ? cage_shapes_from(parameters, size()) : CageShapes{}),
      standard_(kind == Kind::plain && geometry().classic() && symbols_ == "123456789"),
      names_box_rows_(kind != Kind::jigsaw && parameters.find("box_rows")) {
  if (std::ssize(symbols_) != size())
    throw sdk::Invalid(tr("'symbols' has {} characters, but the size is {}", symbols_.size(), size()));
  digits_.fill(-1);
  for (int digit = 0; digit < size(); ++digit)
    digits_[static_cast<unsigned char>(symbols_[digit])] = static_cast<signed char>(digit);
}

const Layout& Variant::layout(std::string_view text) {
  if (text.empty()) return bare_;
  if (!latest_ || text != latest_text_) {
    if (latest_ && kind_ == Kind::killer)  // which spares a copy of the geometry
      latest_->cages = read_cages(geometry(), text);
    else
      latest_ = parse(text);
    latest_text_ = text;
  }
  return *latest_;
}

Layout Variant::parse(std::string_view text) const {
  if (kind_ == Kind::jigsaw) return {read_regions(geometry(), text)};
  if (kind_ == Kind::killer) return {geometry(), read_cages(geometry(), text)};
  return {geometry(), {}, read_marks(*this, text)};
}

void Variant::read(std::string_view puzzle, Candidates& candidates) {
  const Candidates& marks = layout_of(puzzle).marks;
  candidates.resize(cell_count());
  for (int cell = 0; cell < cell_count(); ++cell) {
    const int given = digit(puzzle[cell]);
    candidates[cell] = given >= 0 ? Digits{1} << given : geometry().all_digits();
    if (!marks.empty()) candidates[cell] &= marks[cell];
  }
}

}  // namespace sudoku
