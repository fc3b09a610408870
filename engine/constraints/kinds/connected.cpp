// The cells or links with some values hang together. It is obvious that one which is cut off cannot join
// them, and that a group of cells with one way out takes it; at full strength, any that they cannot do
// without must join.
#include <algorithm>

#include "cell_bits.hpp"
#include "cell_graph.hpp"
#include "constraints/speech.hpp"

namespace cluemill::constraints {
namespace {

class Connected final : public Constraint {
 public:
  Connected(Rule&& declared, const Network& network)
      : Constraint(std::move(declared)),
        graph_(network, rule.variables, true),
        bits_(CellBits::of(network.grid(), rule.variables)) {}

  bool propagate(Store& store, Strength strength) const override {
    if (bits_) return bits_->connect(store, rule.values, strength);
    int root = 0;
    while (root < graph_.size() && !is_in(store, root)) ++root;
    if (root == graph_.size()) return true;

    // Depth first, with Tarjan's low points. The root is in, so a cell is needed if it cuts off another.
    struct Visit {
      int order = 0;  // from 1
      int low = 0;
      int parent = -1;
      std::size_t next = 0;
      bool leads_in = false;
    };
    thread_local std::vector<Visit> kept;
    kept.assign(graph_.size(), {});
    Visit* const visits = kept.data();
    int count = 0;
    const auto enter = [&](int cell, int parent) {
      ++count;
      visits[cell] = {count, count, parent, 0, is_in(store, cell)};
      return cell;
    };
    for (int cell = enter(root, -1); cell >= 0;) {
      Visit& here = visits[cell];
      if (here.next < graph_.beside(cell).size()) {
        const int other = graph_.beside(cell)[here.next++];
        if (visits[other].order > 0)
          here.low = std::min(here.low, visits[other].order);
        else if (is_end(other) || (store[rule.variables[other]] & rule.values) != 0)
          cell = enter(other, cell);
        continue;
      }
      if (cell = here.parent; cell < 0) break;
      visits[cell].low = std::min(visits[cell].low, here.low);
      visits[cell].leads_in |= here.leads_in;
      if (strength > Strength::obvious && here.leads_in && here.low >= visits[cell].order && !is_end(cell))
        store.keep(rule.variables[cell], rule.values);
    }
    for (int cell = 0; cell < graph_.size(); ++cell) {
      if (visits[cell].order > 0) continue;
      if (is_in(store, cell)) return false;
      store.keep(rule.variables[cell], ~rule.values);
    }
    if (strength == Strength::obvious && !is_end(graph_.size() - 1))
      each_way_out(store, [&](int /*group*/, int exit) { store.keep(rule.variables[exit], rule.values); });
    return true;
  }

  bool holds(Answer answer) const override {
    std::vector<bool> left(graph_.size());
    for (int cell = 0; cell < graph_.size(); ++cell)
      left[cell] = is_end(cell) || (rule.values & only(answer[rule.variables[cell]])) != 0;
    const auto take = [&](int cell) {
      const bool was_left = left[cell];
      left[cell] = false;
      return was_left;
    };
    std::vector<int> found;
    for (int cell = 0; cell < graph_.size() && found.empty(); ++cell)
      if (take(cell)) graph_.flood(cell, found, take);
    return std::find(left.begin(), left.end(), true) == left.end();
  }

  Message reason(const Store& store, Strength strength, std::vector<Narrowing>& found,
                 const Speech& speech) const override {
    const Values keep = found[0].keep;
    Message why;
    if (keep == rule.values && strength == Strength::obvious)
      each_way_out(store, [&](int group, int exit) {
        found = {{rule.variables[exit], keep, no_cause}};
        why = tr("{} at {} has one way out", speech.name(rule), speech.sites({rule.variables[group]}));
      });
    if (!why.empty()) return why;
    std::erase_if(found, [&](const Narrowing& each) { return each.keep != keep; });
    return keep == rule.values ? tr("{} has no other way to hang together", speech.name(rule))
                               : tr("{} cannot reach any further", speech.name(rule));
  }

  Message flaw(const Store& /*store*/, const Speech& speech) const override {
    return tr("{} is cut in two", speech.name(rule));
  }

  bool idempotent(Strength strength) const override { return strength > Strength::obvious; }
  /// The ends of links are in from the start.
  Values watched() const override { return is_end(graph_.size() - 1) ? rule.values : ~Values{0}; }
  bool is_local() const override { return false; }

 private:
  bool is_end(int node) const { return node >= std::ssize(rule.variables); }
  bool is_in(const Store& store, int cell) const {
    return is_end(cell) || (store[rule.variables[cell]] & ~rule.values) == 0;
  }

  /// Calls `take(a cell of the group, exit)` for each group that has just one, unless there is no other
  /// group.
  template <class Take>
  void each_way_out(const Store& store, Take take) const {
    enum State : std::uint8_t { out, open, in };
    thread_local std::vector<State> kept_states;
    thread_local std::vector<int> kept_cells;
    kept_states.resize(graph_.size());
    kept_cells.resize(graph_.size());
    State* const states = kept_states.data();
    int* const cells = kept_cells.data();
    int all = 0;
    for (int cell = 0; cell < graph_.size(); ++cell) {
      const Values values = store[rule.variables[cell]];
      states[cell] = (values & rule.values) == 0 ? out : (values & ~rule.values) == 0 ? in : open;
      all += states[cell] == in ? 1 : 0;
    }
    for (int first = 0; first < graph_.size(); ++first) {
      if (states[first] != in) continue;
      int size = 1;
      int lowest_exit = graph_.size();
      int highest_exit = -1;
      int beside_exit = first;
      states[cells[0] = first] = out;
      for (int next = 0; next < size; ++next) {
        for (const int other : graph_.beside(cells[next])) {
          if (states[other] == in) states[cells[size++] = other] = out;
          if (states[other] != open) continue;
          lowest_exit = std::min(lowest_exit, other);
          highest_exit = std::max(highest_exit, other);
          beside_exit = cells[next];
        }
      }
      if (lowest_exit == highest_exit && size < all) take(beside_exit, lowest_exit);
    }
  }

  CellGraph graph_;
  std::optional<CellBits> bits_;
};

}  // namespace

void add_connected(Network& network, Rule&& rule) {
  network.adopt(std::make_unique<Connected>(std::move(rule), network));
}

}  // namespace cluemill::constraints
