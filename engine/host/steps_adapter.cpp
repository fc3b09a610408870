// The steps extension as a StepsOffer.
#include <cluemill/sdk/abi/steps.h>

#include <cmath>

#include "adapters.hpp"
#include "cluemill/search/steps.hpp"

namespace cluemill::host {
namespace {

class StepsAdapter final : public StepsOffer {
 public:
  StepsAdapter(InstancePtr instance, const cluemill_steps_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.begin != nullptr, "steps.begin");
    instance_->require(table.get != nullptr, "steps.get");
    instance_->require(table.do_step != nullptr, "steps.do_step");
    instance_->require(table.undo_step != nullptr, "steps.undo_step");
    instance_->require(table.solution != nullptr, "steps.solution");
  }

  bool costed() const override { return table_.bound != nullptr; }

  int begin(std::string_view puzzle) override {
    constexpr int deepest = 1'000'000;
    std::int32_t depth = -1;
    insist(instance_->call(table_.begin, text(puzzle), &depth));
    if (depth < 0 || depth > deepest)
      instance_->fault(tr_later("plugin {} gave a depth of steps that is not from 0 to 1000000"));
    return depth;
  }

  std::optional<int> get(int after) override {
    std::int32_t step = -1;
    if (!instance_->call(table_.get, after, &step)) return std::nullopt;
    if (step <= after)
      instance_->fault(tr_later("plugin {} gave a step that is not above the one tried before"));
    return step;
  }

  void do_step(int step) override { insist(instance_->call(table_.do_step, step)); }
  void undo_step(int step) override { insist(instance_->call(table_.undo_step, step)); }

  std::optional<std::string> solution() override {
    auto found = call_for_text(*instance_, table_.solution);
    if (found) instance_->check_solution(*found);
    return found;
  }

  double bound() override {
    double cost = NAN;
    insist(instance_->call(table_.bound, &cost));
    if (std::isnan(cost) || cost == -unbounded)
      instance_->fault(tr_later("plugin {} gave a bound that is not a number"));
    return cost;
  }

 private:
  void insist(bool done) const {
    if (!done) instance_->fault(tr_later("plugin {} declined a call on its steps that it must answer"));
  }

  InstancePtr instance_;
  const cluemill_steps_table& table_;
};

}  // namespace

std::shared_ptr<StepsOffer> adapt_steps(const InstancePtr& instance) {
  const auto* table = instance->table<cluemill_steps_table>(CLUEMILL_STEPS);
  return table == nullptr ? nullptr : std::make_shared<StepsAdapter>(instance, *table);
}

}  // namespace cluemill::host
