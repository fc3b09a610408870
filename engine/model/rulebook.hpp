// The rules in words. The SDK's cluemill_rulebook_table has the contracts.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

class RulebookOffer : public Offer {
 public:
  virtual std::vector<std::string> sentences(std::string_view layout) = 0;
  virtual std::optional<std::string> usual_layout() = 0;
};

bool has_symbols_slot(std::string_view rules);
std::string with_symbols(std::string rules, std::string_view symbols);
/// "0 to 9, A to F", where `run` is "{first} to {last}".
std::string symbols_in_words(std::string_view symbols, std::string_view run);

/// The type file's rules, or else the plugin's for these layouts. An empty one stands for what the type
/// makes.
std::string rules_in_words(Workspace& workspace, Language language,
                           const std::vector<std::string_view>& layouts = {""});

}  // namespace cluemill
