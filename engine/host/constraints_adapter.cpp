// The `model/2` extension.
#include <cluemill/sdk/abi/constraints.h>

#include <unordered_map>

#include "adapters.hpp"
#include "constraints/kinds/table.hpp"
#include "constraints/lowering.hpp"
#include "constraints/source.hpp"
#include "model/grid_offer.hpp"

namespace cluemill::host {
namespace {

using constraints::demand;
using constraints::Network;

constexpr std::size_t most_patterns = constraints::search_pattern;
/// Past this, the tables are forgotten before the next layout.
constexpr std::size_t most_table_words = 1 << 22;

static_assert(static_cast<int>(constraints::Kind::rectangles) == CLUEMILL_RECTANGLES);

struct Tables {
  std::unordered_map<std::uint64_t, std::shared_ptr<const constraints::Table>> by_key;
  std::size_t words = 0;
};

std::span<const int> numbers(cluemill_indexes indexes) {
  demand(indexes.data != nullptr || indexes.size == 0, tr_later("a null list"));
  return {indexes.data, indexes.size};
}

std::vector<int> copied(cluemill_indexes indexes) {
  const std::span<const int> all = numbers(indexes);
  return {all.begin(), all.end()};
}

/// The host's side of cluemill_rule_builder.
class Builder {
 public:
  Builder(Instance& instance, Network& network, Tables& tables, int patterns)
      : instance_(instance), network_(network), tables_(tables), patterns_(patterns) {}

  cluemill_rule_builder table() {
    return {this,
            enter<&Builder::allow>,
            enter<&Builder::variable>,
            enter<&Builder::has_table>,
            enter<&Builder::add_table>,
            constraint,
            enter<&Builder::nouns>,
            enter<&Builder::stretch>};
  }

 private:
  template <auto Body, class... Arguments>
  static std::int32_t enter(void* host, Arguments... arguments) {
    Builder& self = *static_cast<Builder*>(host);
    std::int32_t result = -1;
    self.instance_.hold([&] {
      try {
        result = (self.*Body)(arguments...);
      } catch (const Error& error) {
        if (error.code() != ErrorCode::bad_plugin && error.code() != ErrorCode::over_limit) throw;
        self.instance_.fault(tr_later("plugin {} made a bad model: {}"), error.message());
      }
    });
    return result;
  }

  int allow(std::int32_t site, std::uint32_t values) {
    network_.allow(site, values);
    return 0;
  }

  int stretch(std::int32_t link, std::int32_t cell) {
    network_.stretch(link, cell);
    return 0;
  }

  int variable(std::uint32_t values) { return network_.add_variable(values); }
  int has_table(std::uint64_t key) { return tables_.by_key.contains(key) ? 1 : 0; }

  /// Only a constraint tells whether the rows end in a clue, so they wait for the first that has the key.
  int add_table(std::uint64_t key, std::int32_t width, cluemill_indexes rows) {
    instance_.workspace().budget.spend(rows.size / 16);
    tables_.by_key.erase(key);
    waiting_[key] = {width, copied(rows)};
    return 0;
  }

  std::shared_ptr<const constraints::Table> table_for(const cluemill_constraint& given) {
    if (const auto known = tables_.by_key.find(given.table); known != tables_.by_key.end())
      return known->second;
    const auto rows = waiting_.extract(given.table);
    if (!rows) return nullptr;
    auto made = std::make_shared<const constraints::Table>(rows.mapped().first, rows.mapped().second,
                                                           given.clue >= 0);
    tables_.words += made->rows.size() + 32;
    return tables_.by_key[given.table] = std::move(made);
  }

  /// An own constraint's data is released even if an earlier call has failed.
  static std::int32_t constraint(void* host, const cluemill_constraint* given) {
    std::shared_ptr<void> data;
    if (given != nullptr && given->kind == CLUEMILL_OWN && given->own.release != nullptr)
      data = {given->own.data, given->own.release};
    return enter<&Builder::add>(host, given, &data);
  }

  int add(const cluemill_constraint* given, const std::shared_ptr<void>* data) {
    demand(given != nullptr && given->kind >= 0 && given->kind <= CLUEMILL_RECTANGLES &&
               given->pattern >= -1 && given->pattern < patterns_ && given->clue >= -1,
           tr_later("a constraint has an unknown kind or pattern"));
    constraints::Rule rule{.kind = static_cast<constraints::Kind>(given->kind),
                           .variables = copied(given->variables),
                           .values = given->values,
                           .numbers = copied(given->numbers),
                           .target = copied(given->target),
                           .clue = given->clue,
                           .erasable = given->erasable != 0 && (given->clue >= 0 || given->extra >= 0),
                           .pattern = given->pattern,
                           .label = network_.add_label(view(given->label)),
                           .at = given->at,
                           .shown = std::string(view(given->shown)),
                           .joiner = std::string(view(given->joiner)),
                           .reason = network_.add_label(view(given->reason)),
                           .flaw = network_.add_label(view(given->flaw)),
                           .extra = std::max(given->extra, -1)};
    if (given->kind == CLUEMILL_TABLE) rule.table = table_for(*given);
    const auto guarded = [&](auto function) -> decltype(rule.own) {
      if (given->kind != CLUEMILL_OWN || function == nullptr) return nullptr;
      return [function, own = given->own.data, kept = *data,
              name = instance_.domain()](std::span<constraints::Values> sets) {
        const std::int32_t verdict = function(own, sets.data(), sets.size());
        if (verdict < 0) throw Error(ErrorCode::bad_plugin, tr("a constraint of plugin {} has failed", name));
        return verdict > 0;
      };
    };
    rule.own = guarded(given->own.narrow);
    rule.glance = guarded(given->own.glance);
    network_.add(std::move(rule));
    return 0;
  }

  int nouns(const cluemill_nouns* given) {
    demand(given != nullptr, tr_later("a null list"));
    constraints::Nouns& all = network_.nouns;
    for (const auto& [noun, words] : {std::pair{&all.none, given->none},
                                      {&all.one, given->one},
                                      {&all.many, given->many},
                                      {&all.put, given->put},
                                      {&all.leave, given->leave}})
      if (words.size > 0) *noun = view(words);
    return 0;
  }

  Instance& instance_;
  Network& network_;
  Tables& tables_;
  int patterns_;
  std::unordered_map<std::uint64_t, std::pair<int, std::vector<int>>> waiting_;
};

class ConstraintsAdapter : public constraints::Source {
 public:
  ConstraintsAdapter(InstancePtr instance, const cluemill_constraints_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.state != nullptr, "state");
    if (table.pattern_count > most_patterns)
      instance_->fault(tr_later("plugin {} has more than {} patterns, the limit"), most_patterns);
    patterns_ = techniques_of(*instance_, table.patterns, table.pattern_count);
  }

  const std::vector<Technique>& patterns() const override { return patterns_; }

  std::string default_metric() const override {
    return table_.default_metric != nullptr ? table_.default_metric : "proof";
  }

  std::unique_ptr<Network> build(std::string_view layout) override {
    if (tables_.words > most_table_words) tables_ = {};
    auto network =
        std::make_unique<Network>(instance_->workspace().offers.grid->grid(layout), instance_->domain());
    Builder builder(*instance_, *network, tables_, static_cast<int>(patterns_.size()));
    const cluemill_rule_builder table = builder.table();
    if (!instance_->call(table_.state, text(layout), &table))
      instance_->fault(tr_later("plugin {} declined to state its rules"));
    network->finish();
    instance_->workspace().budget.spend(1 + network->size() / 4);
    return network;
  }

  std::string with_clues(std::string_view layout, std::span<const constraints::ClueValue> clues) override {
    instance_->require(table_.with_clues != nullptr, "with_clues");
    std::vector<cluemill_clue> all;
    all.reserve(clues.size());
    for (const auto& [number, value] : clues) all.push_back({number, {value.data(), value.size()}});
    std::optional<std::string> changed =
        call_for_text(*instance_, table_.with_clues, text(layout), all.data(), all.size());
    check_layout(*instance_, changed.value_or(""));
    return std::move(*changed);
  }

  bool varies() const override { return table_.vary != nullptr; }

  std::optional<Draft> vary(const Draft& draft, int site) override {
    return call_for_draft(*instance_, table_.vary, text(draft.layout), text(draft.solution), site);
  }

 private:
  InstancePtr instance_;
  const cluemill_constraints_table& table_;
  std::vector<Technique> patterns_;
  Tables tables_;
};

class LoweredRules : public RulesOffer {
 public:
  explicit LoweredRules(std::shared_ptr<constraints::Source> source) : source_(std::move(source)) {}

  Model build(std::string_view layout) override { return constraints::model_of(source_->network(layout)); }

 private:
  std::shared_ptr<constraints::Source> source_;
};

}  // namespace

void adapt_constraints(const InstancePtr& instance, Offers& offers) {
  offers.constraints =
      adapt_table<ConstraintsAdapter, cluemill_constraints_table>(instance, CLUEMILL_CONSTRAINTS);
  if (!offers.constraints) return;
  instance->require(offers.grid != nullptr, CLUEMILL_GRID);
  offers.rules = std::make_shared<LoweredRules>(offers.constraints);
  offers.play = offers.grid->current.digits > 0 ? Play::digits : Play::shading;
}

}  // namespace cluemill::host
