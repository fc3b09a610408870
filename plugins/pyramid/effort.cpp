#include "effort.hpp"

#include <algorithm>
#include <limits>
#include <utility>

namespace pyramid {
namespace {

constexpr std::size_t first_capacity = 256;
constexpr std::size_t most_positions = 380'000;  // in 16 MB
constexpr std::size_t costly_positions = 1000;
constexpr std::size_t most_costly = 10'000;
constexpr std::size_t positions_a_spending = 256;
constexpr std::uint64_t work_a_spending = 2048;
constexpr int root = 1;
constexpr double no_ceiling = std::numeric_limits<double>::infinity();

/// With so few pieces left, to search again is quicker than to look it up.
bool is_worth_remembering(Position position) {
  for (int few = 0; few < 4; ++few) position.pieces &= position.pieces - 1;
  return position.pieces != 0;
}

}  // namespace

std::optional<double> Effort::measure(cluemill::sdk::Call& call, Position position, double ceiling) {
  for (const Bits empty = position.empty; const std::vector<int>& images : symmetries_)
    position.empty = std::min(position.empty, mapped(empty, images));
  const std::tuple request(position.empty, position.pieces, ceiling);
  if (const auto known = costly_.find(request); known != costly_.end()) {
    // The work is counted again, so that no result depends on what came before.
    call.spend(known->second.positions / positions_a_spending * work_a_spending);
    return known->second.effort;
  }
  call_ = &call;
  ceiling_ = ceiling;
  memo_.assign(first_capacity, {});
  remembered_ = 0;
  const double effort = explore(position, root).effort;
  if (remembered_ >= most_positions) return std::nullopt;
  if (remembered_ >= costly_positions && costly_.size() < most_costly)
    costly_[request] = {effort, remembered_};
  return effort;
}

template <class Children>
Effort::Outlook Effort::weigh(Position position, Bits tied, double ceiling, Children children) {
  Outlook outlook;
  const int ties = std::popcount(tied);
  for (; tied != 0 && outlook.effort / ties <= ceiling; tied &= tied - 1) {
    double dead_sum = 0;
    double live_sum = 0;
    int live = 0;
    children(std::countr_zero(tied), [&](Outlook child) {
      (child.live ? live_sum : dead_sum) += 1 + child.effort;
      live += child.live ? 1 : 0;
    });
    outlook = {outlook.effort + (dead_sum / (live + 1) + (live > 0 ? live_sum / live : 0)), live > 0};
  }
  outlook.effort /= ties;
  if (is_worth_remembering(position)) remember(position, outlook);
  return outlook;
}

Effort::Outlook Effort::explore(Position position, int depth) {
  if (position.empty == 0) return {0, true};
  if (remembered_ >= most_positions) return {};
  if (const Entry& known = entry_of(position); known.position == position) return known.outlook;
  const Bits tied = moves_.narrow(depth, position);
  if (tied == 0) return {};

  const double ceiling = depth == root ? std::max(ceiling_, 0.0) : no_ceiling;
  const std::span<const Move> moves = moves_.at(depth);
  if (moves.size() <= FewMoves::most) return weigh_few(position, few_.assign(moves), tied, ceiling);
  return weigh(position, tied, ceiling, [&](int hole, auto take) {
    for (const Move move : moves)
      if ((move.holes & bit(hole)) != 0) take(explore(position.after(move), depth + 1));
  });
}

Effort::Outlook Effort::explore(Position position, const FewMoves::Set& allowed) {
  if (position.empty == 0) return {0, true};
  if (!few_.reaches(allowed, position.empty) || remembered_ >= most_positions) return {};
  const bool worth = is_worth_remembering(position);
  if (worth) __builtin_prefetch(&memo_[slot_of(position)]);
  const Bits tied = few_.tightest(allowed, position.empty);
  if (worth)
    if (const Entry& known = entry_of(position); known.position == position) return known.outlook;
  return weigh_few(position, allowed, tied, no_ceiling);
}

Effort::Outlook Effort::weigh_few(Position position, const FewMoves::Set& allowed, Bits tied,
                                  double ceiling) {
  return weigh(position, tied, ceiling, [&](int hole, auto take) {
    few_.for_each_on(allowed, hole,
                     [&](Move move) { take(explore(position.after(move), few_.after(allowed, move))); });
  });
}

std::size_t Effort::slot_of(Position position) const {
  const Bits key = (position.empty + position.pieces * 0xd6e8feb86659fd93) * 0x9e3779b97f4a7c15;
  return key >> (64 - std::countr_zero(memo_.size()));
}

Effort::Entry& Effort::entry_of(Position position) {
  std::size_t slot = slot_of(position);
  while (memo_[slot].position.empty != 0 && memo_[slot].position != position)
    slot = (slot + 1) & (memo_.size() - 1);
  return memo_[slot];
}

void Effort::remember(Position position, Outlook outlook) {
  if (++remembered_ % positions_a_spending == 0) call_->spend(work_a_spending);
  if (remembered_ > memo_.size() / 4 * 3) {
    const std::vector<Entry> old = std::exchange(memo_, std::vector<Entry>(memo_.size() * 2));
    for (const Entry& entry : old)
      if (entry.position.empty != 0) entry_of(entry.position) = entry;
  }
  entry_of(position) = {position, outlook};
}

}  // namespace pyramid
