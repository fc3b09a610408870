// The marked edges cut the board into rectangles, each round one seed and with its area.
//
// Each seed is a constraint that keeps what all of its rectangles agree on: a line on their border, and none
// inside. At full strength the cover joins in: a cell that only one seed can reach belongs to that.
#include <algorithm>
#include <array>
#include <numeric>
#include <optional>
#include <utility>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

/// Of cells; `bottom` and `right` lie beyond it.
struct Rectangle {
  int top, left, bottom, right;

  Rectangle common(const Rectangle& other) const {
    return {std::max(top, other.top), std::max(left, other.left), std::min(bottom, other.bottom),
            std::min(right, other.right)};
  }
  bool holds(int row, int column) const {
    return row >= top && row < bottom && column >= left && column < right;
  }
  int area() const { return (bottom - top) * (right - left); }

  /// Calls `take(y, x, inside)` for each edge in it and round it, by its spot.
  template <class Take>
  void each_edge(Take take) const {
    for (int y = 2 * top; y <= 2 * bottom; ++y)
      for (int x = 2 * left + 1 - y % 2; x <= 2 * right; x += 2)
        take(y, x, y > 2 * top && y < 2 * bottom && x > 2 * left && x < 2 * right);
  }

  Message name(const Grid& grid) const {
    return Message(grid.name(grid.cell(top, left)) + "–" + grid.name(grid.cell(bottom - 1, right - 1)));
  }
};

class Seed final : public Constraint {
 public:
  /// Finds its own variables. `position` is by spot, and holds -1 before and after.
  Seed(Rule&& declared, const Grid& grid, std::vector<Rectangle> places, std::vector<int>& position)
      : Constraint(std::move(declared)), grid_(grid), places_(std::move(places)) {
    const int stride = 2 * grid.columns + 1;
    std::vector<int> spots;
    spots.reserve(8 * static_cast<std::size_t>(rule.target[0]));
    rule.variables.reserve(spots.capacity());
    for (const Rectangle& place : places_)
      place.each_edge([&](int y, int x, bool /*inside*/) {
        if (position[y * stride + x] >= 0 || y == 0 || x == 0 || y == 2 * grid.rows || x == 2 * grid.columns)
          return;
        position[spots.emplace_back(y * stride + x)] = static_cast<int>(rule.variables.size());
        rule.variables.push_back(grid.site_at(y, x));
      });
    words_ = (rule.variables.size() + 63) / 64;
    edges_.resize(places_.size() * words_);
    for (std::size_t place = 0; place < places_.size(); ++place)
      places_[place].each_edge([&](int y, int x, bool inside) {
        if (const int at = position[y * stride + x]; at >= 0)
          edges_[place * words_ + at / 64][inside ? 0 : 1] |= std::uint64_t{1} << at % 64;
      });
    for (const int spot : spots) position[spot] = -1;
  }

  bool propagate(Store& store, Strength /*strength*/) const override {
    thread_local std::vector<Edges> agreed;
    agreed.assign(words_, {~std::uint64_t{0}, ~std::uint64_t{0}});
    bool alive = false;
    const Edges* known = each_place([&](int variable) { return store[variable]; },
                                    [&](std::size_t place) {
                                      alive = true;
                                      for (std::size_t word = 0; word < words_; ++word)
                                        for (int value = 0; value < 2; ++value)
                                          agreed[word][value] &= edges_[place * words_ + word][value];
                                    });
    for (std::size_t word = 0; word < words_ && alive; ++word)
      for (int value = 0; value < 2; ++value)
        for (std::uint64_t rest = agreed[word][value] & ~known[word][value]; rest != 0; rest &= rest - 1)
          store.keep(rule.variables[word * 64 + std::countr_zero(rest)], only(value));
    return alive;
  }

  bool holds(Answer answer) const override {
    bool any = false;
    each_place([&](int variable) { return only(answer[variable]); },
               [&](std::size_t /*place*/) { any = true; });
    return any;
  }

  bool idempotent(Strength /*strength*/) const override { return true; }
  bool is_local() const override { return false; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    if (core(store).area() == rule.target[0]) return tr("{} has one place left", speech.name(rule));
    if (std::ranges::count(found, only(0), &Narrowing::keep) == 0)
      return tr("{} cannot reach any further", speech.name(rule));
    std::erase_if(found, [](const Narrowing& each) { return each.keep != only(0); });
    return tr("wherever {} lies, it covers {}", speech.name(rule), core(store).name(grid_));
  }

  Message outcome(const Store& store, const std::vector<Narrowing>& found,
                  const Speech& /*speech*/) const override {
    if (core(store).area() == rule.target[0]) return tr("draw the rectangle {}", core(store).name(grid_));
    return found[0].keep == only(0) ? tr("no line parts these cells") : Message();
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    return tr("{} has no rectangle left", speech.name(rule));
  }

  template <class Take>
  void each_rectangle(const Store& store, Take take) const {
    each_place([&](int variable) { return store[variable]; },
               [&](std::size_t place) { take(places_[place]); });
  }

 private:
  /// By value, a bit for each of 64 variables that has it.
  using Edges = std::array<std::uint64_t, 2>;

  /// Those that are still possible. Returns the edges that are settled.
  template <class Sets, class Take>
  const Edges* each_place(Sets sets_of, Take take) const {
    thread_local std::vector<Edges> known;
    known.resize(std::max(known.size(), words_));
    for (std::size_t word = 0; word < words_; ++word) {
      Edges open{};  // by the value that they lack
      for (std::size_t at = std::min(rule.variables.size(), 64 * word + 64); at-- > 64 * word;) {
        const Values values = sets_of(rule.variables[at]);
        open = {open[0] << 1 | values >> 1, open[1] << 1 | (values & 1)};
      }
      known[word] = {~open[0], ~open[1]};
    }
    const Edges* edges = edges_.data();
    for (std::size_t place = 0; place < places_.size(); ++place) {
      std::uint64_t clashes = 0;
      for (std::size_t word = 0; word < words_; ++word, ++edges)
        clashes |= ((*edges)[0] & known[word][1]) | ((*edges)[1] & known[word][0]);
      if (clashes == 0) take(place);
    }
    return known.data();
  }

  Rectangle core(const Store& store) const {
    Rectangle all{0, 0, grid_.rows, grid_.columns};
    each_rectangle(store, [&](const Rectangle& place) { all = all.common(place); });
    return all;
  }

  Grid grid_;
  std::vector<Rectangle> places_;
  std::size_t words_;
  std::vector<Edges> edges_;  // `words_` for each place
};

class Cover final : public Constraint {
 public:
  /// Where the areas add up to that of the board, rectangles that keep apart cover it.
  Cover(Rule&& declared, const Grid& grid, std::vector<const Seed*> seeds, bool adds_up)
      : Constraint(std::move(declared)), grid_(grid), seeds_(std::move(seeds)), adds_up_(adds_up) {}

  bool propagate(Store& store, Strength /*strength*/) const override {
    if (!adds_up_) return false;
    return each_claim(store, [&](int /*cell*/, const Seed& /*seed*/, const Rectangle& core) {
             each_inner_edge(core, [&](int edge) { store.keep(edge, only(0)); });
           }) < 0;
  }

  bool holds(Answer /*answer*/) const override { return adds_up_; }
  Strength weakest() const override { return adds_up_ ? Strength::full : Strength::obvious; }
  bool is_local() const override { return false; }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    const Claim claim = largest_claim(store);
    found.clear();
    each_inner_edge(claim.core, [&](int edge) {
      if (store[edge] != only(0)) found.push_back({edge, only(0), no_cause});
    });
    return tr("only {} can reach {}", speech.name(claim.seed->rule), grid_.name(claim.cell));
  }

  Message outcome(const Store& store, const std::vector<Narrowing>& /*found*/,
                  const Speech& /*speech*/) const override {
    return tr("it covers {}", largest_claim(store).core.name(grid_));
  }

  Message flaw(const Store& store, const Speech& /*speech*/) const override {
    if (!adds_up_) return tr("the areas do not add up to the {} cells of the board", grid_.cell_count());
    const int bare = each_claim(store, [](int, const Seed&, const Rectangle&) {});
    return bare < 0 ? tr("two rectangles overlap") : tr("no rectangle can reach {}", grid_.name(bare));
  }

 private:
  struct Claim {
    int cell = 0;
    const Seed* seed = nullptr;
    Rectangle core{};
  };

  template <class Take>
  void each_inner_edge(const Rectangle& core, Take take) const {
    core.each_edge([&](int y, int x, bool inside) {
      if (inside) take(grid_.site_at(y, x));
    });
  }

  /// Calls `take(cell, seed, core)` where only that seed reaches a cell, with what all its rectangles there
  /// cover; but not where it covers that anyway, which the seed itself finds. Returns a cell that none
  /// reaches, or -1.
  template <class Take>
  int each_claim(const Store& store, Take take) const {
    __extension__ using Row = unsigned __int128;
    thread_local std::vector<Rectangle> places;
    thread_local std::vector<std::size_t> ends;
    places.clear();
    ends.clear();
    thread_local std::vector<Row> kept_rows;
    kept_rows.assign(3 * static_cast<std::size_t>(grid_.rows), 0);
    Row* const once = kept_rows.data();
    Row* const twice = once + grid_.rows;
    Row* const own = twice + grid_.rows;
    const auto columns_of = [](const Rectangle& place) {
      return (Row{1} << place.right) - (Row{1} << place.left);
    };
    for (const Seed* seed : seeds_) {
      int top = grid_.rows;
      int bottom = 0;
      seed->each_rectangle(store, [&](const Rectangle& place) {
        places.push_back(place);
        const Row columns = columns_of(place);
        for (int row = place.top; row < place.bottom; ++row) own[row] |= columns;
        top = std::min(top, place.top);
        bottom = std::max(bottom, place.bottom);
      });
      ends.push_back(places.size());
      for (int row = top; row < bottom; ++row) {
        twice[row] |= once[row] & own[row];
        once[row] |= std::exchange(own[row], {});
      }
    }
    const Row whole = columns_of({0, 0, 1, grid_.columns});
    for (int row = 0; row < grid_.rows; ++row)
      for (int column = 0; once[row] != whole; ++column)
        if ((once[row] >> column & 1) == 0) return grid_.cell(row, column);
    for (std::size_t seed = 0, first = 0; seed < seeds_.size(); first = ends[seed++]) {
      const std::span<const Rectangle> all = std::span(places).subspan(first, ends[seed] - first);
      if (all.size() < 2) continue;
      Rectangle sure = all[0];
      Rectangle box = all[0];
      for (const Rectangle& place : all) {
        sure = sure.common(place);
        box = {std::min(box.top, place.top), std::min(box.left, place.left),
               std::max(box.bottom, place.bottom), std::max(box.right, place.right)};
      }
      const Row in_box = columns_of(box);
      const Row in_sure = columns_of(sure);
      for (int row = box.top; row < box.bottom; ++row) {
        Row rest = (in_box & ~twice[row] & ~(sure.holds(row, sure.left) ? in_sure : 0)) >> box.left;
        for (int column = box.left; rest != 0; ++column, rest >>= 1) {
          if ((rest & 1) == 0) continue;
          std::optional<Rectangle> core;
          for (const Rectangle& place : all)
            if (place.holds(row, column)) core = place.common(core.value_or(place));
          if (core) take(grid_.cell(row, column), *seeds_[seed], *core);
        }
      }
    }
    return -1;
  }

  Claim largest_claim(const Store& store) const {
    Claim best;
    each_claim(store, [&](int cell, const Seed& seed, const Rectangle& core) {
      bool gains = false;
      each_inner_edge(core, [&](int edge) { gains |= store[edge] != only(0); });
      if (gains && core.area() > best.core.area()) best = {cell, &seed, core};
    });
    return best;
  }

  Grid grid_;
  std::vector<const Seed*> seeds_;
  bool adds_up_;
};

/// Those with a seed's area that hold it and no other. `seeds_before` is by vertex, for all above and left of
/// it.
std::vector<Rectangle> places_of(const Grid& grid, int cell, int area, const std::vector<int>& seeds_before) {
  const auto before = [&](int row, int column) { return seeds_before[row * (grid.columns + 1) + column]; };
  std::vector<Rectangle> places;
  places.reserve(16);
  const int row = grid.row_of(cell);
  const int column = grid.column_of(cell);
  for (int height = 1; height <= std::min(area, grid.rows); ++height) {
    const int width = area / height;
    if (width * height != area) continue;
    for (int top = std::max(row - height + 1, 0); top <= std::min(row, grid.rows - height); ++top)
      for (int left = std::max(column - width + 1, 0); left <= std::min(column, grid.columns - width); ++left)
        if (before(top + height, left + width) - before(top, left + width) - before(top + height, left) +
                before(top, left) ==
            1)
          places.push_back({top, left, top + height, left + width});
  }
  return places;
}

}  // namespace

void add_rectangles(Network& network, Rule&& rule) {
  const Grid& grid = network.grid();
  const auto is_inner = [&](int edge) {
    const auto [y, x] = grid.spot(edge);
    return grid.is_line(edge) && y > 0 && x > 0 && y < 2 * grid.rows && x < 2 * grid.columns;
  };
  demand((grid.sites & sdk::on_edges) != 0 && std::ssize(rule.numbers) == grid.cell_count() &&
             std::ssize(rule.variables) == 2 * grid.cell_count() - grid.rows - grid.columns &&
             std::ranges::all_of(rule.variables, is_inner) && network.are_marks(rule.variables) &&
             std::ranges::min(rule.numbers) >= 0,
         tr_later("rectangles take all the inner edges, and a number for each cell"));
  const bool adds_up =
      std::accumulate(rule.numbers.begin(), rule.numbers.end(), std::int64_t{0}) == grid.cell_count();
  std::vector<int> seeds_before(grid.vertex_count());
  for (int row = 0, cell = 0; row < grid.rows; ++row)
    for (int column = 0, in_row = 0; column < grid.columns; ++column, ++cell) {
      in_row += rule.numbers[cell] > 0 ? 1 : 0;
      seeds_before[cell + row + grid.columns + 2] = seeds_before[cell + row + 1] + in_row;
    }
  std::vector<int> position(static_cast<std::size_t>(2 * grid.rows + 1) * (2 * grid.columns + 1), -1);
  std::vector<const Seed*> seeds;
  for (int cell = 0; cell < grid.cell_count() && adds_up; ++cell) {
    const int area = rule.numbers[cell];
    if (area == 0) continue;
    auto seed = std::make_unique<Seed>(
        Rule{.kind = rule.kind, .target = {area}, .pattern = rule.pattern, .label = rule.label, .at = cell},
        grid, places_of(grid, cell, area, seeds_before), position);
    seeds.push_back(seed.get());
    network.adopt(std::move(seed));
  }
  network.adopt(std::make_unique<Cover>(std::move(rule), grid, std::move(seeds), adds_up));
}

}  // namespace cluemill::constraints
