// What the page to play is given. tests/browser plays it.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>
#include <set>
#include <string>
#include <utility>

#include "cluemill/draw/figure.hpp"
#include "cluemill/generate/generate.hpp"
#include "cluemill/host/catalogue.hpp"
#include "helpers/program.hpp"
#include "support/translations.hpp"

namespace cluemill {
namespace {

using helpers::contains;

std::string page_of(Workspace& workspace) {
  Figure figure;
  generate(workspace.type, {.levels = {"easy"}, .seed = 1, .threads = 1},
           [&](const Generated& made) { figure = {made.puzzle, made.solution, made.level}; });
  return draw_figures(workspace, {&figure, 1}, PictureFormat::html);
}

/// Up to where a browser ends the element.
nlohmann::json data_of(const std::string& page, const std::string& id = "data") {
  const std::string tag = "<script id=\"" + id + R"(" type="application/json">)";
  const std::size_t start = page.find(tag) + tag.size();
  return nlohmann::json::parse(page.substr(start, page.find('<', start) - start));
}

TEST(PlayPage, IsPlayedAsThePluginDeclares) {
  for (const auto& [name, play] : {std::pair{"sudoku-4x4", "digits"},
                                   {"calcudoku", "digits"},
                                   {"star-battle", "shading"},
                                   {"slitherlink", "edges"},
                                   {"masyu", "paths"},
                                   {"hashi", "bridges"},
                                   {"shikaku", "rectangles"},
                                   {"kakuro", "digits"},
                                   {"pyramid", "pieces"}}) {
    const PuzzleType type = Catalogue().load(name);
    Workspace workspace(type);
    EXPECT_EQ(data_of(page_of(workspace)).at("scenes").at(0).at("input"), play) << name;
  }
}

TEST(PlayPage, PiecesThatHaveNoShapeAreWrittenCellByCell) {
  const PuzzleType type = Catalogue().load("pyramid");
  Workspace workspace(type);
  workspace.offers.scene = nullptr;
  EXPECT_EQ(data_of(page_of(workspace)).at("scenes").at(0).at("input"), "digits");
}

TEST(PlayPage, AUsersTextStaysTextInTheData) {
  PuzzleType type = Catalogue().load("sudoku-4x4");
  const std::string title = "</script><!-- \"\\ {{data}} 数独";
  type.levels.front().title = {title, ""};
  Workspace workspace(type);
  EXPECT_EQ(data_of(page_of(workspace)).at("puzzles").at(0).at("level"), title);
}

TEST(PlayPage, HoldsEveryWordOfThePlayerInItsOwnLanguageAndNoOther) {
  const PuzzleType type = Catalogue().load("sudoku-4x4");
  Workspace english(type);
  EXPECT_FALSE(contains(page_of(english), "提示"));

  Workspace chinese(type, 0, Language::chinese);
  const std::string page = page_of(chinese);
  EXPECT_TRUE(contains(page, R"(<html lang="zh">)"));
  EXPECT_TRUE(contains(page, "<noscript>此页面需要启用 JavaScript。<"));
  std::set<std::string> marked;
  for (std::size_t at = page.find("tr('"); at != std::string::npos; at = page.find("tr('", at + 1))
    marked.insert(page.substr(at, page.find('\'', at + 4) - at));
  const nlohmann::json words = data_of(page, "words");
  EXPECT_EQ(words.size(), marked.size());
  EXPECT_EQ(words.at("Hint"), "提示");
}

TEST(PlayPage, AThirdLanguageNeedsOnlyACatalogue) {
  add_translations("", "eo", "msgid \"Hint\"\nmsgstr \"Konsilo </script>\"\n", "eo.po");
  const PuzzleType type = Catalogue().load("sudoku-4x4");
  Workspace workspace(type, 0, language_named("eo").value());
  const std::string page = page_of(workspace);
  EXPECT_TRUE(contains(page, R"(<html lang="eo">)"));
  EXPECT_EQ(data_of(page, "words").dump(), R"({"Hint":"Konsilo </script>"})");
}

}  // namespace
}  // namespace cluemill
