// A plugin's fields of records. The SDK's cluemill_records_table has the contracts.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "cluemill/model/offers.hpp"

namespace cluemill {

/// Names, each with a value.
using NamedTexts = std::vector<std::pair<std::string, std::string>>;

class RecordsOffer : public Offer {
 public:
  virtual const std::vector<std::string>& names() const = 0;
  virtual std::string read(const NamedTexts& fields) = 0;
  /// The values are JSON.
  virtual NamedTexts write(std::string_view puzzle, std::string_view solution) = 0;
};

}  // namespace cluemill
