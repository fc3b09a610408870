// One loop. A junction at each point lets no line end or branch there, and the loop itself keeps track of
// the paths so far, so that none closes too soon.
#include <algorithm>
#include <array>

#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

constexpr Values no_line = only(0);
constexpr Values line = only(1);
constexpr Values undecided = no_line | line;

/// By the sets of four lines, two bits each: what is left of them where none or two are drawn.
constexpr std::array<std::uint8_t, 256> consistent = [] {
  std::array<std::uint8_t, 256> all{};
  for (const unsigned drawn : {0b0000, 0b0011, 0b0101, 0b0110, 0b1001, 0b1010, 0b1100}) {
    unsigned settled = 0;
    for (int way = 0; way < 4; ++way) settled |= only(drawn >> way & 1) << 2 * way;
    for (unsigned sets = 0; sets < all.size(); ++sets) all[sets] |= (settled & ~sets) == 0 ? settled : 0;
  }
  return all;
}();

class Junction final : public Constraint {
 public:
  Junction(Rule&& declared, Grid::Spot spot) : Constraint(std::move(declared)), spot_(spot) {
    for (std::size_t way = 0; way < ways_.size(); ++way)
      ways_[way] = rule.variables[way % rule.variables.size()];
    real_ = (1U << 2 * rule.variables.size()) - 1;
  }

  bool propagate(Store& store, Strength /*strength*/) const override {
    const Values sets = store[ways_[0]] | store[ways_[1]] << 2 | store[ways_[2]] << 4 | store[ways_[3]] << 6;
    const Values padded = (sets & real_) | (0b01010101 & ~real_);
    const Values left = consistent[padded];
    if (left == padded || left == 0) return left != 0;
    for (std::size_t way = 0; way < rule.variables.size(); ++way)
      store.keep(ways_[way], left >> 2 * way & undecided);
    return true;
  }

  bool holds(Answer answer) const override {
    int drawn = 0;
    for (const int variable : rule.variables) drawn += answer[variable];
    return drawn == 0 || drawn == 2;
  }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& /*found*/,
                 const Speech& speech) const override {
    static constexpr std::array by_lines{tr_later("a line would come to a dead end at {}"),
                                         tr_later("the line has one way to go on from {}"),
                                         tr_later("the line passes through {} already")};
    return tr(by_lines[lines(store)], speech.place(spot_));
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    return tr(lines(store) > 1 ? tr_later("the line branches at {}") : tr_later("the line ends at {}"),
              speech.place(spot_));
  }

  bool idempotent(Strength /*strength*/) const override { return true; }

 private:
  std::ptrdiff_t lines(const Store& store) const {
    return std::ranges::count(rule.variables, line, [&](int variable) { return store[variable]; });
  }

  Grid::Spot spot_;
  std::array<int, 4> ways_{};  // its variables, repeated where it has fewer
  Values real_;                // the bits of those that are no repeats
};

/// The points that the lines join.
struct Graph {
  struct Way {
    int point;
    int variable;
  };

  std::vector<std::array<int, 2>> ends;  // by variable, as far as the last; -1 for one that is no line
  std::vector<std::array<Way, 4>> ways;  // by point; those that it lacks lead to -1
  std::vector<Grid::Spot> spots;
};

class Loop final : public Constraint {
 public:
  Loop(Rule&& declared, Graph graph, Network& network)
      : Constraint(std::move(declared)),
        graph_(std::move(graph)),
        network_(network),
        memory_(network.reserve_memory(first_point + static_cast<int>(graph_.ways.size()))) {}

  bool propagate(Store& store, Strength strength) const override {
    const int base = network_.variable_count() + memory_;
    const Values lines_before = store[base + line_count];
    const Values last_before = store[base + last_end];
    const int start = store.mark();
    if (store[base + seen_up_to] == 0) {
      for (const int variable : rule.variables)
        if (store[variable] == line && !join(store, base, variable)) return false;
    } else {
      for (int at = static_cast<int>(store[base + seen_up_to]); at < start; ++at) {
        const int word = store.trail()[at].word;
        if (word < std::ssize(graph_.ends) && store[word] == line && graph_.ends[word][0] >= 0 &&
            !join(store, base, word))
          return false;
      }
    }
    const int end = store.mark();
    store.remember(base + seen_up_to, end + 1);

    const Values lines = store[base + line_count];
    if (lines == 0)
      return std::ranges::any_of(rule.variables, [&](int variable) { return store[variable] != no_line; });
    if (store[base + closed_length] != 0) {
      if (store[base + closed_length] != lines) return false;
      for (const int variable : rule.variables)
        if (store[variable] == undecided) store.keep(variable, no_line);
      return true;
    }
    // A path that was the only one may be so no more.
    if (lines_before > 0 && lines > lines_before) keep_open(store, base, static_cast<int>(last_before));
    for (int at = start; at < end; ++at)
      if (const int point = store.trail()[at].word - base - first_point; point >= 0)
        keep_open(store, base, point);
    return strength < Strength::utmost || by_parity(store);
  }

  bool holds(Answer answer) const override {
    const auto is_line = [&](int variable) { return variable >= 0 && answer[variable] == 1; };
    const auto first = std::ranges::find_if(rule.variables, is_line);
    if (first == rule.variables.end()) return false;
    const auto lines = std::ranges::count_if(rule.variables, is_line);
    Graph::Way at{graph_.ends[*first][0], *first};
    for (int walked = 1; walked <= lines; ++walked) {
      const auto onward = std::ranges::find_if(graph_.ways[at.point], [&](Graph::Way way) {
        return way.variable != at.variable && is_line(way.variable);
      });
      if (onward == graph_.ways[at.point].end()) return false;
      if (at = *onward; at.variable == *first) return walked == lines;
    }
    return false;
  }

  Message reason(const Store& store, Strength /*strength*/, std::vector<Narrowing>& found,
                 const Speech& /*speech*/) const override {
    if (store[network_.variable_count() + memory_ + closed_length] != 0) return tr("the loop is closed");
    found.resize(1);
    return tr("a loop must not close before it takes in every line");
  }

  Message flaw(const Store& store, const Speech& speech) const override {
    const auto is_line = [&](int variable) { return variable >= 0 && store[variable] == line; };
    for (std::size_t point = 0; point < graph_.ways.size(); ++point)
      if (std::ranges::count_if(graph_.ways[point], is_line, &Graph::Way::variable) > 2)
        return tr("the line branches at {}", speech.place(graph_.spots[point]));
    return std::ranges::any_of(rule.variables, is_line) ? tr("a loop closes too soon")
                                                        : tr("there is no loop");
  }

  bool is_local() const override { return false; }
  Values watched() const override { return no_line; }
  bool argues_from(Values values) const override { return values == line; }

 private:
  // Its memory. A point has 0 while no line touches it, and `passed` once two do. The end of a path has the
  // other end plus 1, with the path's length in the upper half.
  enum Word : std::uint8_t { seen_up_to, line_count, closed_length, last_end, first_point };
  static constexpr Values passed = ~Values{0};

  bool join(Store& store, int base, int variable) const {
    const int points = base + first_point;
    std::array<int, 2> far = graph_.ends[variable];
    Values length = 1;
    for (int& end : far) {
      const Values path = store[points + end];
      if (path == passed) return false;
      if (path == 0) continue;
      store.remember(points + end, passed);
      length += path >> 16;
      end = static_cast<int>(path & 0xffff) - 1;
    }
    store.remember(base + line_count, store[base + line_count] + 1);
    if (far[0] == graph_.ends[variable][1]) {
      store.remember(base + closed_length, (length + 1) / 2);  // Both ends have told of the same path.
      return true;
    }
    store.remember(points + far[0], length << 16 | (far[1] + 1));
    store.remember(points + far[1], length << 16 | (far[0] + 1));
    store.remember(base + last_end, far[0]);
    return true;
  }

  /// Rules out the line that would close the path that ends here, if there are others.
  void keep_open(Store& store, int base, int point) const {
    const Values path = store[base + first_point + point];
    if (path == passed || path >> 16 == store[base + line_count]) return;
    for (const auto [other, variable] : graph_.ways[point])
      if (other + 1 == static_cast<int>(path & 0xffff) && store[variable] == undecided)
        store.keep(variable, no_line);
  }

  /// The loop crosses any border an even number of times. So an undecided line that is the only one between
  /// two parts of the board is decided by the loose ends in either.
  bool by_parity(Store& store) const {
    struct Visit {
      int order = 0;  // from 1
      int low = 0;
      Graph::Way parent{};
      int next = 0;
      bool odd = false;
    };
    thread_local std::vector<Visit> visits;
    visits.assign(graph_.ways.size(), {});
    int count = 0;
    for (int root = 0; root < std::ssize(visits); ++root) {
      if (visits[root].order > 0) continue;
      ++count;
      visits[root] = {count, count, {-1, -1}};
      for (int point = root; point >= 0;) {
        Visit& here = visits[point];
        if (here.next < 4) {
          const auto [other, variable] = graph_.ways[point][here.next++];
          if (variable < 0 || variable == here.parent.variable) continue;
          here.odd ^= store[variable] == line;
          if (store[variable] != undecided) continue;
          if (visits[other].order > 0) {
            here.low = std::min(here.low, visits[other].order);
            continue;
          }
          ++count;
          visits[other] = {count, count, {point, variable}};
          point = other;
          continue;
        }
        if (point = here.parent.point; point < 0) break;
        visits[point].low = std::min(visits[point].low, here.low);
        visits[point].odd ^= here.odd;
        if (here.low == here.order) store.keep(here.parent.variable, here.odd ? line : no_line);
      }
      if (visits[root].odd) return false;
    }
    return true;
  }

  Graph graph_;
  const Network& network_;
  int memory_;
};

Graph graph_of(const Network& network, const std::vector<int>& lines) {
  const Grid& grid = network.grid();
  Graph graph;
  std::vector<int> point_at(grid.vertex_count(), -1);
  graph.ends.resize(std::ranges::max(lines) + 1, {-1, -1});
  for (const int variable : lines) {
    demand(grid.is_line(variable) && (network.domains()[variable] & ~undecided) == 0,
           tr_later("a loop is for edges or links that are marked or not"));
    std::array<int, 2>& ends = graph.ends[variable];
    for (int end = 0; end < 2; ++end) {
      const Grid::Spot spot = grid.ends(variable)[end];
      int& point = point_at[spot.y / 2 * (grid.columns + 1) + spot.x / 2];
      if (point < 0) {
        point = static_cast<int>(graph.ways.size());
        graph.ways.emplace_back().fill({-1, -1});
        graph.spots.push_back(spot);
      }
      ends[end] = point;
    }
    for (int end = 0; end < 2; ++end)
      *std::ranges::find(graph.ways[ends[end]], -1, &Graph::Way::point) = {ends[1 - end], variable};
  }
  return graph;
}

}  // namespace

void add_loop(Network& network, Rule&& rule) {
  demand(!rule.variables.empty(), tr_later("a loop is for edges or links that are marked or not"));
  Graph graph = graph_of(network, rule.variables);
  for (std::size_t point = 0; point < graph.ways.size(); ++point) {
    Rule junction{.kind = Kind::junction, .pattern = rule.pattern};
    junction.variables.reserve(4);
    for (const Graph::Way way : graph.ways[point])
      if (way.variable >= 0) junction.variables.push_back(way.variable);
    network.adopt(std::make_unique<Junction>(std::move(junction), graph.spots[point]));
  }
  network.adopt(std::make_unique<Loop>(std::move(rule), std::move(graph), network));
}

}  // namespace cluemill::constraints
