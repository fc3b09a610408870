#include "cluemill/model/model.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "undeclared.hpp"

namespace cluemill {

int Model::add_kind(Words label) {
  if (std::ssize(kinds_) >= limits::items)
    throw Error(ErrorCode::over_limit, tr("more than {} kinds, the limit", limits::items));
  kinds_.push_back(std::move(label));
  return static_cast<int>(kinds_.size()) - 1;
}

int Model::add_kind(Words label, Message wording) {
  const int kind = add_kind(std::move(label));
  wordings_.resize(kind);
  wordings_.push_back(std::move(wording));
  return kind;
}

Message Model::label(int kind) const {
  return kind < std::ssize(wordings_) && !wordings_[kind].empty() ? wordings_[kind] : Message(kinds_[kind]);
}

int Model::add_item(const Item& item) {
  if (item_count() >= limits::items)
    throw Error(ErrorCode::over_limit, tr("more than {} items, the limit", limits::items));
  if (item.kind < -1 || item.kind >= std::ssize(kinds_))
    throw Error(ErrorCode::bad_plugin,
                tr("item {} has kind {}, which is out of range", item_count(), item.kind));
  if (!item.secondary && (item.least < 0 || item.most < std::max(item.least, 1)))
    throw Error(ErrorCode::bad_plugin,
                tr("item {} is to be used from {} to {} times", item_count(), item.least, item.most));
  Item& added = items_.emplace_back(item);
  if (item.secondary) {
    added.least = 0;
    added.most = 1;
  }
  has_multiplicities_ |= !item.secondary && (item.least != 1 || item.most != 1);
  has_cages_ |= item.cage;
  last_user_.push_back(-1);
  return item_count() - 1;
}

int Model::add_option(std::span<const Use> uses, std::span<const Mark> marks) {
  const int option = option_count();
  if (option >= limits::options)
    throw Error(ErrorCode::over_limit, tr("more than {} options, the limit", limits::options));
  if (std::max(uses_.size() + uses.size(), marks_.size() + marks.size()) > limits::uses)
    throw Error(ErrorCode::over_limit,
                tr("the options use items more than {} times in all, the limit", limits::uses));
  bool primary = false;
  for (const Use use : uses) {
    if (use.item < 0 || use.item >= item_count())
      throw Error(ErrorCode::bad_plugin,
                  tr("option {} uses item {}, which is out of range", option, use.item));
    if (std::exchange(last_user_[use.item], option) == option)
      throw Error(ErrorCode::bad_plugin, tr("option {} uses item {} twice", option, use.item));
    if (use.colour < 0 || (use.colour != 0 && !items_[use.item].secondary))
      throw Error(ErrorCode::bad_plugin,
                  tr("option {} gives item {} a colour that it cannot take", option, use.item));
    primary |= !items_[use.item].secondary;
    has_colours_ |= use.colour != 0;
  }
  if (!primary) throw Error(ErrorCode::bad_plugin, tr("option {} uses no primary item", option));
  for (const Mark mark : marks)
    if (mark.cell < 0 || mark.cell >= limits::cells || mark.symbol < 0)
      throw Error(ErrorCode::bad_plugin, tr("option {} has a mark that is out of range", option));
  uses_.insert(uses_.end(), uses.begin(), uses.end());
  use_starts_.push_back(static_cast<int>(uses_.size()));
  marks_.insert(marks_.end(), marks.begin(), marks.end());
  mark_starts_.push_back(static_cast<int>(marks_.size()));
  return option;
}

void Model::forbid(int option) {
  if (option < 0 || option >= option_count())
    throw Error(ErrorCode::bad_plugin, tr("option {} is forbidden, but is out of range", option));
  forbidden_.push_back(option);
}

void Model::finish() {
  finish_as_declared();
  has_cages_ = false;
  for (int item = 0; item < item_count(); ++item) {
    items_[item].cage = undeclared::is_cage(*this, item);
    has_cages_ |= items_[item].cage;
  }
}

void Model::finish_as_declared() {
  int cells = 0;
  for (const Mark mark : marks_) cells = std::max(cells, mark.cell + 1);
  user_starts_.assign(items_.size() + 1, 0);
  writer_starts_.assign(cells + 1, 0);
  for (const Use use : uses_) ++user_starts_[use.item];
  for (const Mark mark : marks_) ++writer_starts_[mark.cell];
  std::partial_sum(user_starts_.begin(), user_starts_.end(), user_starts_.begin());
  std::partial_sum(writer_starts_.begin(), writer_starts_.end(), writer_starts_.begin());

  // Filling from the back turns each end into a start, and leaves the options rising.
  users_.resize(uses_.size());
  user_colours_.resize(uses_.size());
  writers_.resize(marks_.size());
  for (int option = option_count() - 1; option >= 0; --option) {
    for (const Use use : uses(option)) {
      const int at = --user_starts_[use.item];
      users_[at] = option;
      user_colours_[at] = use.colour;
    }
    for (const Mark mark : marks(option)) writers_[--writer_starts_[mark.cell]] = option;
  }
}

bool is_solution(const Problem& problem, std::span<const int> options) {
  const Model& model = *problem.model;
  std::vector<bool> chosen(model.option_count());
  std::vector<int> used(model.item_count());
  std::vector<int> colours(model.item_count());
  for (const int option : options) {
    if (chosen[option]) return false;
    chosen[option] = true;
    for (const auto [item, colour] : model.uses(option)) {
      if (colour == 0 || colours[item] != colour) ++used[item];
      colours[item] = colour;
    }
  }
  for (int item = 0; item < model.item_count(); ++item)
    if (used[item] < model.item(item).least || used[item] > model.item(item).most) return false;
  const auto is_chosen = [&](int option) { return static_cast<bool>(chosen[option]); };
  return std::ranges::all_of(problem.forced, is_chosen) && std::ranges::none_of(problem.forbidden, is_chosen);
}

}  // namespace cluemill
