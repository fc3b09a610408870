// The `layout` extension.
#include <cluemill/sdk/abi/layout.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "adapters.hpp"

namespace cluemill::host {
namespace {

class LayoutAdapter : public LayoutOffer {
 public:
  LayoutAdapter(InstancePtr instance, const cluemill_layout_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require_part(table.propose != nullptr || table.draft != nullptr,
                            tr_later("both propose and draft"));
  }

  bool erasable() const override { return (table_.flags & CLUEMILL_LAYOUT_ERASABLE) != 0; }
  bool drafts() const override { return table_.draft != nullptr; }
  bool perturbs() const override { return table_.perturb != nullptr; }

  std::optional<std::string> propose(std::string_view solution) override {
    if (table_.propose == nullptr) return std::nullopt;
    return checked(call_for_text(*instance_, table_.propose, text(solution)));
  }

  std::optional<Draft> draft() override {
    return drafts() ? call_for_draft(*instance_, table_.draft) : std::nullopt;
  }

  std::optional<std::string> perturb(std::string_view solution, std::string_view layout,
                                     std::string_view rival) override {
    if (!perturbs()) return std::nullopt;
    return checked(call_for_text(*instance_, table_.perturb, text(solution), text(layout), text(rival)));
  }

  std::vector<std::pair<std::string, std::string>> fields(std::string_view layout) override {
    std::vector<std::string> parts;
    const Sink sink(*instance_, [&](std::string_view part) { parts.emplace_back(part); });
    if (table_.fields == nullptr || !instance_->call(table_.fields, text(layout), sink.get())) return {};
    return checked_fields(*instance_, parts);
  }

 private:
  std::optional<std::string> checked(std::optional<std::string> layout) const {
    if (layout) check_layout(*instance_, *layout);
    return layout;
  }

  InstancePtr instance_;
  const cluemill_layout_table& table_;
};

}  // namespace

void check_layout(const Instance& instance, std::string_view layout) {
  const auto allowed = [](char each) {
    return each > ' ' && each <= '~' && each != ',' && each != ';' && each != '"' && each != '#';
  };
  if (layout.empty() || !std::ranges::all_of(layout, allowed))
    instance.fault(
        tr_later("plugin {} gave a layout that is empty or has a space, comma, semicolon, quote or '#': {}"),
        layout);
}

NamedTexts checked_fields(const Instance& instance, const std::vector<std::string>& parts) {
  NamedTexts fields;
  for (std::size_t i = 0; i < parts.size(); i += 2) {
    if (i + 1 == parts.size() || !nlohmann::json::accept(parts[i + 1]) ||
        parts[i + 1].find('\n') != std::string::npos)
      instance.fault(tr_later("plugin {} gave a field that is not JSON on one line: {}"), parts[i]);
    fields.emplace_back(parts[i], parts[i + 1]);
  }
  return fields;
}

std::shared_ptr<LayoutOffer> adapt_layout(const InstancePtr& instance) {
  return adapt_table<LayoutAdapter, cluemill_layout_table>(instance, CLUEMILL_LAYOUT);
}

}  // namespace cluemill::host
