#include "rulebook.hpp"

#include <algorithm>
#include <memory>
#include <set>
#include <utility>

#include "cluemill/support/message.hpp"

namespace cluemill {
namespace {

constexpr std::string_view symbols_slot = "{symbols}";

std::string filled(std::string text, std::string_view slot, std::string_view value) {
  for (std::size_t at = 0; (at = text.find(slot, at)) != std::string::npos; at += value.size())
    text.replace(at, slot.size(), value);
  return text;
}

/// Those of the boards that the layouts bring. Boards that differ have as many as they are wide.
std::string symbols_of(Workspace& workspace, Language language,
                       const std::vector<std::string_view>& layouts) {
  std::set<std::string> all;
  for (const std::string_view layout : layouts) {
    workspace.resize(layout);
    all.insert(workspace.board.symbols());
  }
  if (all.size() > 1) return tr("{} to the size of the grid", all.begin()->front()).in(language);
  return symbols_in_words(workspace.board.symbols(), tr("{first} to {last}").in(language));
}

}  // namespace

bool has_symbols_slot(std::string_view rules) { return rules.find(symbols_slot) != std::string_view::npos; }

std::string with_symbols(std::string rules, std::string_view symbols) {
  return filled(std::move(rules), symbols_slot, symbols);
}

std::string symbols_in_words(std::string_view symbols, std::string_view run) {
  std::string words;
  while (!symbols.empty()) {
    std::size_t length = 1;
    while (length < symbols.size() && symbols[length] == symbols[length - 1] + 1) ++length;
    if (length < 3) length = 1;
    const std::string_view first = symbols.substr(0, 1);
    words += words.empty() ? "" : ", ";
    words += length == 1 ? std::string(first)
                         : filled(filled(std::string(run), "{first}", first), "{last}",
                                  symbols.substr(length - 1, 1));
    symbols.remove_prefix(length);
  }
  return words;
}

std::string rules_in_words(Workspace& workspace, Language language,
                           const std::vector<std::string_view>& layouts) {
  if (const std::string& open = workspace.type.open_rules.in(language); !open.empty())
    return with_symbols(open, symbols_of(workspace, language, layouts));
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
