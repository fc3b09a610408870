// Cycles and forcing chains: each inference rests on the one before and on nothing else.
#include <algorithm>

#include "finders.hpp"
#include "tracer.hpp"

namespace sudoku::techniques {
namespace {

/// A kind of chain and its rating before length.
struct Kind {
  Rules rules;
  int base;
};

constexpr Rules one_digit{.within_cells = false};
constexpr Rules two_candidate_cells{.last_places = false};
constexpr Rules any_link{};

/// `kind`'s rules, reaching no further than a chain that could beat `best`.
Rules within_reach(const Kind& kind, const Found& best) {
  Rules rules = kind.rules;
  if (!best) return rules;
  rules.reach = 0;
  while (improves(best, chain_rating(kind.base, rules.reach + 2), rules.reach + 2)) ++rules.reach;
  return rules;
}

bool clash(const Board& board, Mark one, Mark other, const Rules& rules) {
  if (one.cell == other.cell) return rules.within_cells && one.digit != other.digit;
  return one.digit == other.digit && board.geometry().sees(one.cell, other.cell);
}

/// A candidate whose failing makes the start of a cycle hold, and the inference that says so.
struct Closer {
  Mark mark;
  Inference inference;
};

std::vector<Closer> closers_of(const Board& board, Mark start, const Rules& rules) {
  const Literal literal = Literal::of(start, true);
  std::vector<Closer> closers;
  if (rules.within_cells && exactly_two(board.open(start.cell)))
    closers.push_back(
        {{start.cell, lowest(board.open(start.cell) & ~bit(start.digit))}, {literal, Cause::last_candidate}});
  for (const int unit : board.geometry().units_of(start.cell)) {
    if (!rules.last_places || !exactly_two(board.places(unit, start.digit))) continue;
    for (const int cell : board.cells_at(unit, board.places(unit, start.digit)))
      if (cell != start.cell) closers.push_back({{cell, start.digit}, {literal, Cause::last_place, unit}});
  }
  return closers;
}

/// The literals of a cycle are all true or all false. A candidate outside that clashes either way is false.
std::vector<Mark> victims_of(const Board& board, const std::vector<Literal>& ring) {
  std::vector<Mark> victims;
  const auto in_ring = [&](int cell) {
    return std::any_of(ring.begin(), ring.end(), [&](Literal literal) { return literal.cell() == cell; });
  };
  for (const Literal holding : ring) {
    for (const Literal failing : ring) {
      if (!holding.holds() || failing.holds() || holding.digit() != failing.digit()) continue;
      for (const Mark mark : board.seeing_all({holding.cell(), failing.cell()}, holding.digit()))
        if (!in_ring(mark.cell)) victims.push_back(mark);
    }
  }
  std::sort(victims.begin(), victims.end());
  victims.erase(std::unique(victims.begin(), victims.end()), victims.end());
  return victims;
}

/// The cycle that runs from the supposition to `node`, and through `closer` back.
Found close_cycle(const Board& board, const Trace& trace, int node, const Closer& closer, int base) {
  std::vector<Literal> ring{Literal::of(closer.mark, false), trace.nodes()[0].literal};
  for (int each = node; each != 0; each = trace.parents(each).front()) {
    if (trace.nodes()[each].literal.mark() == closer.mark) return {};
    ring.push_back(trace.nodes()[each].literal);
  }
  const auto length = static_cast<int>(ring.size());
  Step step{.remove = victims_of(board, ring), .rating = chain_rating(base, length), .length = length};
  if (step.remove.empty()) return {};

  Proof proof = trace.proof(node);
  proof.inferences.push_back({ring.front(), Cause::clash});
  proof.inferences.push_back(closer.inference);
  for (const Literal literal : ring) step.pattern.push_back(literal.mark());
  step.reason = [proof](const Words& words) {
    return tr(
        "{0} The chain closes, and its statements are all true or all false. A candidate that clashes with "
        "it both ways is false.",
        proof.sentence(words));
  };
  return step;
}

void offer_cycles(const Board& board, Tracer& tracer, Mark start, const Kind& kind, Found& best) {
  const std::vector<Closer> closers = closers_of(board, start, kind.rules);
  if (closers.empty()) return;
  const Trace& trace = tracer.follow(Literal::of(start, true), within_reach(kind, best));
  for (int node = 1; node < static_cast<int>(trace.nodes().size()); ++node) {
    const Trace::Node& last = trace.nodes()[node];
    const int length = last.depth + 2;
    if (!last.literal.holds() || !improves(best, chain_rating(kind.base, length), length)) continue;
    for (const Closer& closer : closers)
      if (clash(board, last.literal.mark(), closer.mark, kind.rules))
        keep_simpler(best, close_cycle(board, trace, node, closer, kind.base));
  }
}

void offer_chain(Tracer& tracer, Literal supposition, const Kind& kind, Found& best) {
  const Trace& trace = tracer.follow(supposition, within_reach(kind, best));
  if (trace.contradicted() < 0) return;
  const Proof proof = trace.refutation();
  Step step = conclude(supposition.opposite(), kind.base, proof.length);
  proof.mark(step);
  step.reason = [proof](const Words& words) { return proof.sentence(words); };
  keep_simpler(best, std::move(step));
}

}  // namespace

Found cycle(const Board& board, Work& work) {
  Tracer tracer(board, work);
  Found best;
  for (const Kind& kind : {Kind{one_digit, 65}, Kind{two_candidate_cells, 65}, Kind{any_link, 70}})
    for (int cell = 0; cell < board.cell_count() && !work.exhausted(); ++cell)
      for (const int digit : Members{board.open(cell)})
        offer_cycles(board, tracer, {cell, digit}, kind, best);
  return best;
}

Found forcing_chain(const Board& board, Work& work) {
  Tracer tracer(board, work);
  Found best;
  for (const Kind& kind : {Kind{one_digit, 66}, Kind{any_link, 70}})
    for (int cell = 0; cell < board.cell_count() && !work.exhausted(); ++cell)
      for (const int digit : Members{board.open(cell)})
        for (const bool holds : {true, false})
          offer_chain(tracer, Literal::of({cell, digit}, holds), kind, best);
  return best;
}

}  // namespace sudoku::techniques
