// Puts proofs into words, and rates them by length.
#include "proof.hpp"

#include <algorithm>

namespace sudoku::techniques {
namespace {

constexpr std::size_t longest_told_in_full = 12;

Message tell_one(const Words& words, const Inference& inference) {
  Message fact = words.fact(inference.literal.mark(), inference.literal.holds());
  switch (inference.cause) {
    case Cause::last_candidate:
      return tr("{0} (its last candidate)", fact);
    case Cause::last_place:
      return tr("{0} (the last place in {1})", fact, words.unit(inference.unit));
    case Cause::refuted:
      return tr("{0} [{1}]", fact, inference.refutation->clause(words));
    default:
      return fact;
  }
}

}  // namespace

Message Proof::clause(const Words& words) const {
  return tr("if {0}", tell_one(words, inferences.front())) + consequences(words);
}

Message Proof::sentence(const Words& words) const {
  return tr("If {0}{1}.", tell_one(words, inferences.front()), consequences(words));
}

Message Proof::consequences(const Words& words) const {
  Message text;
  bool first = true;
  for (std::size_t index = 1; index < inferences.size(); ++index) {
    const Inference& inference = inferences[index];
    const bool last = index + 1 == inferences.size();
    const bool contradicted = absurd && inference.literal == inferences.back().literal.opposite();
    if (inference.cause == Cause::clash && inferences.size() > longest_told_in_full && !last && !contradicted)
      continue;
    const Message told = tell_one(words, inference);
    if (first)
      text += tr(", then {0}", told);
    else
      text += last ? tr(", and {0}", told) : tr(", {0}", told);
    first = false;
  }
  if (!absurd) return text;
  const Literal clash = inferences.back().literal;
  if (clash == inferences.front().literal.opposite())
    text += tr(", against the supposition");
  else
    text +=
        tr(": {0} would both be {1} and not be {1}", words.cell(clash.cell()), words.digit(clash.digit()));
  return text;
}

void Proof::mark(Step& step) const {
  for (const Inference& inference : inferences) {
    const Mark mark = inference.literal.mark();
    const auto among = [&](const std::vector<Mark>& marks) {
      return std::find(marks.begin(), marks.end(), mark) != marks.end();
    };
    const bool matters = inference.cause != Cause::clash || inferences.size() <= longest_told_in_full;
    if (matters && !among(step.pattern) && !among(step.place) && !among(step.remove))
      step.pattern.push_back(mark);
  }
}

int chain_rating(int base, int length) {
  // The bounds run 4, 6, 8, 12, 16, 24, … and leave out the two ends.
  int rating = base;
  for (int bound = 4; length - 2 > bound; ++rating) bound += exactly_one(bound) ? bound / 2 : bound / 3;
  return rating;
}

Step conclude(Literal literal, int base, int length) {
  Step step{.rating = chain_rating(base, length), .length = length};
  (literal.holds() ? step.place : step.remove).push_back(literal.mark());
  return step;
}

}  // namespace sudoku::techniques
