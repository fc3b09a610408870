// The `rulebook` extension.
#include <cluemill/sdk/abi/rulebook.h>

#include "adapters.hpp"
#include "model/rulebook.hpp"

namespace cluemill::host {
namespace {

class RulebookAdapter : public RulebookOffer {
 public:
  RulebookAdapter(InstancePtr instance, const cluemill_rulebook_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.sentences != nullptr, "sentences");
    instance_->require(table.usual_layout != nullptr, "usual_layout");
  }

  std::vector<std::string> sentences(std::string_view layout) override {
    std::vector<std::string> all;
    const Sink sink(*instance_, [&](std::string_view sentence) { all.emplace_back(sentence); });
    instance_->call(table_.sentences, text(layout), sink.get());
    return all;
  }

  std::optional<std::string> usual_layout() override {
    std::optional<std::string> layout = call_for_text(*instance_, table_.usual_layout);
    if (layout) check_layout(*instance_, *layout);
    return layout;
  }

 private:
  InstancePtr instance_;
  const cluemill_rulebook_table& table_;
};

}  // namespace

std::shared_ptr<RulebookOffer> adapt_rulebook(const InstancePtr& instance) {
  return adapt_table<RulebookAdapter, cluemill_rulebook_table>(instance, CLUEMILL_RULEBOOK);
}

}  // namespace cluemill::host
