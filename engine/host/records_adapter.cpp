// The `records` extension.
#include <cluemill/sdk/abi/records.h>

#include <algorithm>

#include "adapters.hpp"
#include "model/records_offer.hpp"

namespace cluemill::host {
namespace {

class RecordsAdapter : public RecordsOffer {
 public:
  RecordsAdapter(InstancePtr instance, const cluemill_records_table& table)
      : instance_(std::move(instance)), table_(table) {
    instance_->require(table.names != nullptr, "names");
    instance_->require(table.read != nullptr, "read");
    instance_->require(table.write != nullptr, "write");
    const Sink sink(*instance_, [&](std::string_view name) { names_.emplace_back(name); });
    instance_->call(table.names, sink.get());
  }

  const std::vector<std::string>& names() const override { return names_; }

  std::string read(const NamedTexts& fields) override {
    const NamedTexts* lent = &fields;
    const auto get = [](void* host, cluemill_text key, cluemill_text* value) -> std::int32_t {
      const NamedTexts& all = **static_cast<const NamedTexts**>(host);
      const auto found = std::ranges::find(all, view(key), &NamedTexts::value_type::first);
      if (found != all.end()) *value = text(found->second);
      return found != all.end() ? 1 : 0;
    };
    const cluemill_parameters table{static_cast<void*>(&lent), get,
                                    [](void*, cluemill_text, const cluemill_sink*) {}};
    return call_for_text(*instance_, table_.read, &table).value_or("");
  }

  NamedTexts write(std::string_view puzzle, std::string_view solution) override {
    std::vector<std::string> parts;
    const Sink sink(*instance_, [&](std::string_view part) { parts.emplace_back(part); });
    instance_->call(table_.write, text(puzzle), text(solution), sink.get());
    return checked_fields(*instance_, parts);
  }

 private:
  InstancePtr instance_;
  const cluemill_records_table& table_;
  std::vector<std::string> names_;
};

}  // namespace

std::shared_ptr<RecordsOffer> adapt_records(const InstancePtr& instance) {
  return adapt_table<RecordsAdapter, cluemill_records_table>(instance, CLUEMILL_RECORDS);
}

}  // namespace cluemill::host
