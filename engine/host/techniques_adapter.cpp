// The `techniques` extension.
#include <cluemill/sdk/abi/techniques.h>

#include <algorithm>

#include "adapters.hpp"

namespace cluemill::host {
namespace {

static_assert(int{State::open} == CLUEMILL_OPEN && int{State::chosen} == CLUEMILL_CHOSEN &&
              int{State::removed} == CLUEMILL_REMOVED);

class TechniquesAdapter : public TechniquesOffer {
 public:
  TechniquesAdapter(InstancePtr instance, const cluemill_techniques_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.find != nullptr, "find");
    techniques_ = techniques_of(*instance_, table.techniques, table.technique_count);
  }

  const std::vector<Technique>& techniques() const override { return techniques_; }

  std::optional<Step> find(int technique, const Position& position) override {
    struct Receiver {
      TechniquesAdapter& adapter;
      const State& state;
      const std::string& name;
      std::optional<Step> step{};
    } receiver{*this, position.state, techniques_[technique].name};
    const cluemill_step_sink sink{
        &receiver, [](void* host, const cluemill_step* step) {
          Receiver& to = *static_cast<Receiver*>(host);
          to.adapter.instance_->hold([&] { to.step = to.adapter.copy(to.name, step, to.state); });
        }};
    const auto statuses = position.state.statuses();
    const cluemill_position at{text(position.puzzle), statuses.data(), statuses.size(),
                               position.unique ? 1 : 0, position.worded ? 1 : 0};
    if (!instance_->call(table_.find, technique, &at, &sink)) return std::nullopt;
    return std::move(receiver.step);
  }

  std::optional<int> climb(std::string_view puzzle, std::span<const int> ladder) override {
    std::int32_t rung = 0;
    if (table_.climb == nullptr ||
        !instance_->call(table_.climb, text(puzzle), cluemill_indexes{ladder.data(), ladder.size()}, &rung))
      return std::nullopt;
    if (rung < 0 || rung > std::ssize(ladder))
      instance_->fault(tr_later("plugin {} gave rung {}, which is out of range"), rung);
    return rung;
  }

 private:
  std::vector<int> copy(const std::string& name, cluemill_indexes indexes, int bound) const {
    instance_->require_part(indexes.data != nullptr || indexes.size == 0, tr_later("a step's list"));
    std::vector<int> copied(indexes.data, indexes.data + indexes.size);
    for (const int index : copied)
      if (index < 0 || index >= bound)
        instance_->fault(tr_later("plugin {} gave index {} in a step by {}, which is out of range"), index,
                         name);
    return copied;
  }

  Step copy(const std::string& name, const cluemill_step* given, const State& state) const {
    instance_->require_part(given != nullptr, tr_later("a step"));
    const int options = state.model().option_count();
    Step step{name,
              std::string(view(given->text)),
              copy(name, given->place, options),
              copy(name, given->remove, options),
              copy(name, given->because, options),
              copy(name, given->items, state.model().item_count())};
    // A step that changes nothing would be found for ever.
    const auto open = [&](int option) { return state.is_open(option); };
    if ((step.place.empty() && step.remove.empty()) || !std::ranges::all_of(step.place, open) ||
        !std::ranges::all_of(step.remove, open))
      instance_->fault(
          tr_later("plugin {} gave a step by {} that is empty, or changes an option that is not open"), name);
    return step;
  }

  InstancePtr instance_;
  const cluemill_techniques_table& table_;
  std::vector<Technique> techniques_;
};

}  // namespace

std::vector<Technique> techniques_of(const Instance& instance, const cluemill_technique* all,
                                     std::size_t count) {
  instance.require(all != nullptr || count == 0, "techniques");
  std::vector<Technique> techniques;
  for (const cluemill_technique& offered : std::span(all, count)) {
    instance.require_part(offered.name != nullptr, tr_later("a technique's name"));
    const Words title{offered.english != nullptr ? offered.english : offered.name,
                      offered.chinese != nullptr ? offered.chinese : "", instance.domain()};
    techniques.push_back({offered.name, title, std::clamp(offered.tier, 1, 5)});
  }
  return techniques;
}

std::shared_ptr<TechniquesOffer> adapt_techniques(const InstancePtr& instance) {
  return adapt_table<TechniquesAdapter, cluemill_techniques_table>(instance, CLUEMILL_TECHNIQUES);
}

}  // namespace cluemill::host
