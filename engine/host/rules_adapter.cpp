// The `model` extension.
#include <cluemill/sdk/abi/model.h>
#include <cluemill/sdk/abi/play.h>

#include "adapters.hpp"
#include "cluemill/support/error.hpp"
#include "words.hpp"

namespace cluemill::host {
namespace {

/// The host's side of cluemill_builder.
class Builder {
 public:
  explicit Builder(Instance& instance) : instance_(instance), play_(instance.workspace().offers.play) {}

  cluemill_builder table() { return {this, kind, item, option, forbid}; }
  Model finish() {
    if (play_)
      model_.finish_as_declared();
    else
      model_.finish();
    return std::move(model_);
  }

  static void worded_kind(void* host, const cluemill_message* label) {
    enter(host, [&](Builder& self) {
      Message wording = message_of(self.instance_, label);
      Words english{wording.english(), ""};
      self.model_.add_kind(std::move(english), std::move(wording));
    });
  }

 private:
  template <class Body>
  static bool enter(void* host, Body body) {
    Builder& self = *static_cast<Builder*>(host);
    return self.instance_.hold([&] {
      try {
        body(self);
      } catch (const GaveUp&) {
        throw;
      } catch (const Error& error) {
        self.instance_.fault(tr_later("plugin {} made a bad model: {}"), error.message());
      }
    });
  }

  static void kind(void* host, cluemill_text english, cluemill_text chinese) {
    enter(host, [&](Builder& self) {
      self.model_.add_kind({std::string(view(english)), std::string(view(chinese)), self.instance_.domain()});
    });
  }

  static void item(void* host, const cluemill_item* item) {
    enter(host, [&](Builder& self) {
      if (item == nullptr) throw Error(ErrorCode::bad_plugin, tr("a null item"));
      self.model_.add_item({item->least, item->most, (item->flags & CLUEMILL_ITEM_SECONDARY) != 0,
                            (item->flags & CLUEMILL_ITEM_UNSEEN) != 0, item->kind, item->first, item->second,
                            (item->flags & CLUEMILL_ITEM_CAGE) != 0});
    });
  }

  static std::int32_t option(void* host, const cluemill_use* uses, std::size_t use_count,
                             const cluemill_mark* marks, std::size_t mark_count) {
    const auto add = [&](Builder& self) {
      if ((uses == nullptr && use_count > 0) || (marks == nullptr && mark_count > 0))
        throw Error(ErrorCode::bad_plugin, tr("a null list"));
      self.add_option({uses, use_count}, {marks, mark_count});
    };
    return enter(host, add) ? 1 : 0;
  }

  static void forbid(void* host, std::int32_t option) {
    enter(host, [&](Builder& self) { self.model_.forbid(option); });
  }

  void add_option(std::span<const cluemill_use> uses, std::span<const cluemill_mark> marks) {
    const Board& board = instance_.workspace().board;
    instance_.workspace().budget.spend(1);
    uses_.clear();
    marks_.clear();
    for (const auto [item, colour] : uses) uses_.push_back({item, colour});
    for (const auto [cell, symbol] : marks) {
      if (cell >= board.cell_count() || symbol >= std::ssize(board.symbols()))
        throw Error(ErrorCode::bad_plugin, tr("option {} marks cell {} with symbol {}, which is out of range",
                                              model_.option_count(), cell, symbol));
      marks_.push_back({cell, symbol});
    }
    const int option = model_.add_option(uses_, marks_);
    if (play_ && !marks.empty()) check_marking(option);
  }

  /// Holds an option that marks cells to what the plugin declares.
  void check_marking(int option) const {
    if (marks_.size() > 1 && play_ != Play::pieces)
      throw Error(ErrorCode::bad_plugin,
                  tr("option {} marks several cells, but the plugin is not played with pieces", option));
    if (!model_.has_cages()) return;
    for (const Use use : uses_)
      if (model_.item(use.item).cage)
        throw Error(ErrorCode::bad_plugin,
                    tr("option {} marks a cell, so it cannot be a combination of the cage that is item {}",
                       option, use.item));
  }

  Instance& instance_;
  std::optional<Play> play_;
  Model model_;
  std::vector<Use> uses_;
  std::vector<Mark> marks_;
};

class RulesAdapter : public RulesOffer {
 public:
  RulesAdapter(InstancePtr instance, const cluemill_model_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.build != nullptr, "build");
    if (instance_->workspace().board.empty())
      instance_->fault(tr_later("plugin {} states rules, but has no board"));
  }

  Model build(std::string_view layout) override {
    Builder builder(*instance_);
    const cluemill_builder table = builder.table();
    if (!instance_->call(table_.build, text(layout), &table))
      instance_->fault(tr_later("plugin {} declined to state its rules"));
    return builder.finish();
  }

 private:
  InstancePtr instance_;
  const cluemill_model_table& table_;
};

}  // namespace

void add_kind(const cluemill_builder* builder, const cluemill_message* label) {
  Builder::worded_kind(builder->host, label);
}

std::shared_ptr<RulesOffer> adapt_rules(const InstancePtr& instance) {
  return adapt_table<RulesAdapter, cluemill_model_table>(instance, CLUEMILL_MODEL);
}

}  // namespace cluemill::host
