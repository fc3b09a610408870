#include "rulebook.hpp"

#include <algorithm>
#include <memory>
#include <utility>

#include "cluemill/support/message.hpp"

namespace cluemill {

std::string rules_in_words(Workspace& workspace, Language language,
                           const std::vector<std::string_view>& layouts) {
  const std::string& written = workspace.type.rules.in(language);
  if (!written.empty() || !workspace.offers.rulebook) return written;
  const auto restore = [spoken = std::exchange(workspace.language, language)](Workspace* lent) {
    lent->language = spoken;
  };
  const std::unique_ptr<Workspace, decltype(restore)> speaking(&workspace, restore);
  std::vector<std::string> told;
  std::vector<Message> sentences;
  for (const std::string_view layout : layouts)
    for (std::string& sentence : workspace.offers.rulebook->sentences(layout))
      if (std::ranges::count(told, sentence) == 0)
        sentences.emplace_back(told.emplace_back(std::move(sentence)));
  return joined(sentences, tr_as("between sentences", " ")).in(language);
}

}  // namespace cluemill
