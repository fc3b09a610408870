// Chains that branch: Nishio, multiple, dynamic and nested chains.
#include <algorithm>
#include <array>

#include "finders.hpp"
#include "tracer.hpp"

namespace sudoku::techniques {
namespace {

/// Traces are kept for the cases that need them again, up to this many nodes in all.
constexpr std::size_t most_kept_nodes = 1 << 20;
/// The nested chain offered is the shortest of the first few, since each takes long to find.
constexpr int nested_chains_compared = 4;

using Opening = std::function<Message(const Words&)>;

/// Returns whether the trace ends in a contradiction.
bool offer_contradiction(const Trace& trace, int base, Found& best) {
  if (trace.contradicted() < 0) return false;
  const int length =
      trace.length(trace.contradicted()) + trace.length(static_cast<int>(trace.nodes().size()) - 1);
  if (!improves(best, chain_rating(base, length), length)) return true;
  const Proof proof = trace.refutation();
  best = conclude(trace.nodes().front().literal.opposite(), base, length);
  proof.mark(*best);
  best->reason = [proof](const Words& words) { return proof.sentence(words); };
  return true;
}

/// Looks for what follows in every one of several cases, of which one must be true.
class CaseSearch {
 public:
  CaseSearch(const Board& board, const Rules& rules, int base, Work& work)
      : board_(board),
        rules_(rules),
        base_(base),
        work_(work),
        tracer_(board, work),
        kept_at_(Literal::codes(board), -1),
        tallies_(Literal::codes(board)) {}

  Found run() {
    for (int cell = 0; cell < board_.cell_count() && !work_.exhausted(); ++cell) {
      if (rules_.dynamic)
        for (const int digit : Members{board_.open(cell)}) split_candidate({cell, digit});
      split_cell(cell);
    }
    for (int unit = 0; unit < board_.unit_count(); ++unit)
      for (int digit = 0; digit < board_.size() && !work_.exhausted(); ++digit) split_unit(unit, digit);
    return std::move(best_);
  }

 private:
  /// How many of the cases so far lead to a literal, and a lower bound on the length of their proofs.
  struct Tally {
    std::size_t cases = 0;
    int length = 0;
  };

  void split_candidate(Mark mark) {
    const std::vector<Literal> cases{Literal::of(mark, true), Literal::of(mark, false)};
    keep(cases);
    for (const Literal each : cases) offer_contradiction(trace_of(each), base_, best_);
    if (count(board_.open(mark.cell)) > 2)
      compare(cases, {}, [mark](const Words& words) {
        return tr("Either {0} is {1} or it is not.", words.cell(mark.cell), words.digit(mark.digit));
      });
  }

  void split_cell(int cell) {
    const Digits digits = board_.open(cell);
    compare(all_holding(board_.marks({cell}, digits)), {}, [cell, digits](const Words& words) {
      return tr("{0} is {1}.", words.cell(cell), words.digits(digits, Join::any));
    });
  }

  void split_unit(int unit, int digit) {
    const std::vector<int> cells = board_.cells_at(unit, board_.places(unit, digit));
    compare(all_holding(board_.marks(cells, bit(digit))), {unit}, [=](const Words& words) {
      return tr("In {0}, {1} goes in {2}.", words.unit(unit), words.digit(digit),
                words.cells(cells, Join::any));
    });
  }

  static std::vector<Literal> all_holding(const std::vector<Mark>& marks) {
    std::vector<Literal> literals;
    literals.reserve(marks.size());
    for (const Mark mark : marks) literals.push_back(Literal::of(mark, true));
    return literals;
  }

  /// Makes trace_of() ready for these cases.
  void keep(const std::vector<Literal>& cases) {
    if (kept_nodes_ > most_kept_nodes) {
      std::fill(kept_at_.begin(), kept_at_.end(), -1);
      kept_.clear();
      kept_nodes_ = 0;
    }
    for (const Literal each : cases) {
      if (kept_at_[each.code] >= 0) continue;
      kept_at_[each.code] = static_cast<int>(kept_.size());
      kept_.push_back(tracer_.follow(each, rules_));
      kept_nodes_ += kept_.back().nodes().size();
    }
  }

  const Trace& trace_of(Literal supposition) const { return kept_[kept_at_[supposition.code]]; }

  void compare(const std::vector<Literal>& cases, const std::vector<int>& units, const Opening& opening) {
    if (cases.size() < 2) return;
    keep(cases);
    for (const Trace::Node& node : trace_of(cases.front()).nodes()) tallies_[node.literal.code] = {};
    for (std::size_t index = 0; index < cases.size(); ++index) {
      for (const Trace::Node& node : trace_of(cases[index]).nodes()) {
        Tally& tally = tallies_[node.literal.code];
        if (tally.cases == index) tally = {index + 1, tally.length + node.depth + 1};
      }
    }
    for (const Trace::Node& node : trace_of(cases.front()).nodes()) {
      const Tally tally = tallies_[node.literal.code];
      if (tally.cases == cases.size() && (!best_ || tally.length < best_->length))
        offer(node.literal, cases, units, opening);
    }
  }

  int node_of(Literal supposition, Literal literal) const {
    const std::vector<Trace::Node>& nodes = trace_of(supposition).nodes();
    const auto found = std::find_if(nodes.begin(), nodes.end(),
                                    [&](const Trace::Node& node) { return node.literal == literal; });
    return static_cast<int>(found - nodes.begin());
  }

  void offer(Literal outcome, const std::vector<Literal>& cases, const std::vector<int>& units,
             const Opening& opening) {
    int length = 0;
    for (const Literal each : cases) length += trace_of(each).length(node_of(each, outcome));
    work_.spend(length);
    if (best_ && length >= best_->length) return;

    best_ = conclude(outcome, base_, length);
    best_->units = units;
    std::vector<Proof> proofs;
    for (const Literal each : cases) {
      proofs.push_back(trace_of(each).proof(node_of(each, outcome)));
      proofs.back().mark(*best_);
    }
    best_->reason = [proofs, opening](const Words& words) {
      Message text = opening(words);
      for (const Proof& proof : proofs)
        if (proof.length > 1) text += next_sentence(proof.sentence(words));
      return tr("{0} Every case ends the same way.", text);
    };
  }

  const Board& board_;
  Rules rules_;
  int base_;
  Work& work_;
  Tracer tracer_;
  std::vector<Trace> kept_;
  std::vector<int> kept_at_;  ///< By literal.
  std::size_t kept_nodes_ = 0;
  std::vector<Tally> tallies_;  ///< By literal.
  Found best_;
};

/// The candidates, those with the most immediate consequences first: they are the likeliest to be refuted.
std::vector<Mark> by_consequences(const Board& board, Tracer& tracer, const Work& work) {
  std::vector<std::pair<int, Mark>> ranked;
  for (int cell = 0; cell < board.cell_count() && !work.exhausted(); ++cell) {
    for (const int digit : Members{board.open(cell)}) {
      const Trace& trace = tracer.follow(Literal::of({cell, digit}, true), {.dynamic = true});
      ranked.emplace_back(-static_cast<int>(trace.nodes().size()), Mark{cell, digit});
    }
  }
  std::sort(ranked.begin(), ranked.end());
  std::vector<Mark> marks;
  marks.reserve(ranked.size());
  for (const auto& [rank, mark] : ranked) marks.push_back(mark);
  return marks;
}

}  // namespace

Found nishio(const Board& board, Work& work) {
  Tracer tracer(board, work);
  Found best;
  for (int cell = 0; cell < board.cell_count() && !work.exhausted(); ++cell)
    for (const int digit : Members{board.open(cell)})
      for (const bool holds : {true, false})
        offer_contradiction(
            tracer.follow(Literal::of({cell, digit}, holds), {.within_cells = false, .dynamic = true}), 75,
            best);
  return best;
}

Found multiple_chain(const Board& board, Work& work) { return CaseSearch(board, {}, 80, work).run(); }
Found dynamic_chain(const Board& board, Work& work) {
  return CaseSearch(board, {.dynamic = true}, 85, work).run();
}

Found nested_chain(const Board& board, Work& work) {
  struct Level {
    int nesting;
    int inner_reach;
    int base;
  };
  // A reach of 3 covers locked candidates, pairs and X-wings.
  constexpr std::array levels{Level{1, 3, 90}, Level{1, unlimited, 95}, Level{2, 3, 100},
                              Level{2, unlimited, 105}, Level{3, unlimited, 110}};
  if (board.promise() == Promise::none) return {};
  Tracer tracer(board, work);
  const std::vector<Mark> marks = by_consequences(board, tracer, work);
  Found best;
  for (const Level& level : levels) {
    const Rules rules{.dynamic = true, .nesting = level.nesting, .inner_reach = level.inner_reach};
    int wanted = level.nesting == 1 ? nested_chains_compared : 1;
    for (const Mark mark : marks) {
      if (wanted == 0 || work.exhausted()) break;
      if (offer_contradiction(tracer.follow(Literal::of(mark, true), rules), level.base, best)) --wanted;
    }
    if (best) break;
  }
  return best;
}

}  // namespace sudoku::techniques
