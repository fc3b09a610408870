// A plugin's constraints, as the engine sees them. The SDK's cluemill_constraints_table has the contracts.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/offers.hpp"
#include "network.hpp"

namespace cluemill::constraints {

struct ClueValue {
  int number;
  std::span<const int> value;  ///< Empty for one that is left out.
};

class Source : public Offer {
 public:
  virtual const std::vector<Technique>& patterns() const = 0;
  virtual std::string default_metric() const = 0;
  /// A new network, which the caller may change.
  virtual std::unique_ptr<Network> build(std::string_view layout) = 0;
  virtual std::string with_clues(std::string_view layout, std::span<const ClueValue> clues) = 0;
  virtual bool varies() const = 0;
  /// Only where it varies(). The new solution may break a rule.
  virtual std::optional<Draft> vary(const Draft& draft, int site) = 0;

  /// The latest is kept, so asking again is free.
  const std::shared_ptr<const Network>& network(std::string_view layout) {
    if (!latest_ || layout != layout_) {
      latest_ = build(layout);
      layout_ = layout;
    }
    return latest_;
  }
  /// Takes what build() gave for a layout as the latest. It must not be changed any more.
  void remember(std::string_view layout, std::shared_ptr<const Network> built) {
    latest_ = std::move(built);
    layout_ = layout;
  }

 private:
  std::shared_ptr<const Network> latest_;
  std::string layout_;
};

}  // namespace cluemill::constraints
