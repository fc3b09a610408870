// Fills the player's template with a title, rules, words and data.
#include <map>
#include <string_view>
#include <vector>

#include "cluemill/support/error.hpp"
#include "draw/layout/lettering.hpp"
#include "draw/layout/view.hpp"
#include "parts.hpp"
#include "play.hpp"
#include "support/translations.hpp"

namespace cluemill::draw {
namespace {

constexpr std::string_view page_template =
#include "play_page.inc"
    ;

/// The translations of the messages that the player's script marks, by their English.
std::string player_words(Language language) {
  constexpr std::string_view mark = "tr('";
  Json words = Json::object();
  for (std::size_t at = page_template.find(mark); at != page_template.npos;
       at = page_template.find(mark, at)) {
    at += mark.size();
    const std::string_view english = page_template.substr(at, page_template.find('\'', at) - at);
    if (const std::string_view text = translated(english, language); text != english)
      words[std::string(english)] = text;
  }
  return json_text(words);
}

/// JSON that cannot end the <script> element around it.
std::string for_script(std::string_view data) {
  std::string safe;
  for (const char byte : data) safe += byte == '<' ? std::string_view("\\u003c") : std::string_view(&byte, 1);
  return safe;
}

/// In one pass, so that a value is never taken for a {{name}}.
std::string filled(std::string_view text, const std::map<std::string_view, std::string>& values) {
  std::string out;
  for (std::size_t open = text.find("{{"); open != text.npos; open = text.find("{{")) {
    const std::size_t close = text.find("}}", open);
    const auto value = values.find(text.substr(open + 2, close - open - 2));
    const bool known = value != values.end();
    out.append(text.substr(0, open)).append(known ? value->second : "{{");
    text.remove_prefix((known ? close : open) + 2);
  }
  return out.append(text);
}

}  // namespace

std::string play_page(Workspace& workspace, std::span<const Figure> figures, const Sheet& sheet) {
  std::vector<const Figure*> puzzles;
  for (const Figure& figure : figures)
    if (!figure.step || puzzles.empty() || puzzles.back()->puzzle != figure.puzzle)
      puzzles.push_back(&figure);

  const Language language = workspace.language;
  std::string data;
  try {
    data = play_data(workspace, puzzles, sheet.answers == Answers::none ? Stored::nothing : Stored::steps);
  } catch (const GaveUp& error) {
    throw Error(ErrorCode::gave_up, tr("working out the hints: {}; {} makes a page without them",
                                       error.message(), Message::field("no_answers")));
  }
  return filled(page_template, {{"language", escape_markup(language_tag(language))},
                                {"title", escape_markup(sheet.title)},
                                {"rules", escape_markup(rules_for(workspace, figures, language))},
                                {"noscript", escape_markup(tr("This page needs JavaScript.").in(language))},
                                {"words", for_script(player_words(language))},
                                {"data", for_script(data)}});
}

}  // namespace cluemill::draw
