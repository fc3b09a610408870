#include <gtest/gtest.h>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/model/workspace.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

using helpers::contains;

std::string refusal(const std::string& type, const std::vector<std::string>& overrides = {}) {
  try {
    Catalogue().load(type, overrides);
  } catch (const Error& error) {
    return error.what();
  }
  return "(accepted)";
}

TEST(Catalogue, EveryShippedTypeLoadsByNameAndByAlias) {
  const Catalogue catalogue;
  EXPECT_GE(catalogue.names().size(), 12U);
  for (const std::string& name : catalogue.names())
    for (const std::string& alias : catalogue.load(name).aliases) EXPECT_EQ(catalogue.load(alias).name, name);
}

TEST(Catalogue, TheUsualChineseNamesAreKnown) {
  const Catalogue catalogue;
  EXPECT_EQ(catalogue.load("金字塔").name, "pyramid");
  EXPECT_EQ(catalogue.load("九宫数独").name, "sudoku");
  EXPECT_EQ(catalogue.load("四宫格").name, "sudoku-4x4");
  EXPECT_EQ(catalogue.load("六宫格").name, "sudoku-6x6");
}

TEST(Catalogue, AnUnknownTypeListsTheKnownOnes) {
  const std::string message = refusal("soduku");
  EXPECT_TRUE(contains(message, "did you mean 'sudoku'") && contains(message, "pyramid")) << message;
}

TEST(Catalogue, AFolderOnThePathComesBeforeTheBuiltInOne) {
  const helpers::Scratch folder;
  folder.write("sudoku.toml", "plugin = 'sudoku'\nsize = 6\n");
  const PuzzleType type = Catalogue({folder.path()}).load("sudoku");
  EXPECT_EQ(Workspace(type).board.cell_count(), 36);
}

TEST(TypeFile, AnotherSizeBringsTheLevelsThatGoWithIt) {
  const PuzzleType resized = Catalogue().load("sudoku", {"size=12", "levels.hard.score=13.4"});
  EXPECT_EQ(Workspace(resized).board.cell_count(), 144);
  EXPECT_EQ(resized.levels[0].score, Catalogue().load("sudoku-12x12").levels[0].score);
  EXPECT_EQ(resized.levels[2].score, 13.4);
}

TEST(TypeFile, AFaultIsNamedWithItsLine) {
  const helpers::Scratch folder;
  const std::vector<std::pair<std::string, std::string>> faults{
      {"sise = 6", "did you mean 'size'"},
      {"size = true", "'size'"},
      {"size = 1000", "'size'"},
      {"format = 2", "newer"},
      {"techniques = ['x-wnig']", "did you mean 'x-wing'"},
      {"score.metric = 'wav'", "did you mean 'wave'"},
      {"generate.givens = [9, 2]", "low not above high"},
      {"generate.symmetry = 'round'", "rotate180"},
      {"[=]", ""}};
  for (const auto& [line, cause] : faults) {
    const std::string message = refusal(folder.write("own.toml", "plugin = 'sudoku'\n" + line + '\n'));
    EXPECT_TRUE(contains(message, "own.toml:2") && contains(message, cause)) << line << ": " << message;
  }
}

TEST(TypeFile, APluginCannotBeNamedByAPath) {
  EXPECT_TRUE(contains(refusal("sudoku", {"plugin=../cluemill/sudoku"}), "with 'plugin_path'"));
}

TEST(TypeFile, ALevelWithoutATitleGetsOneInEachLanguage) {
  const PuzzleType type = Catalogue().load("sudoku", {"levels.medium.name=2", "levels.hard.name=odd"});
  std::vector<std::string> titles;
  titles.reserve(type.levels.size());
  for (const Level& level : type.levels) titles.push_back(level.title.english + '/' + level.title.chinese);
  EXPECT_EQ(titles, (std::vector<std::string>{"Easy/简单级", "Level 2/第2级", "odd/odd", "Expert/专家级"}));
}

TEST(TypeText, ATypeLoadsFromTextWithParametersAndBorrowedLevels) {
  const std::string text =
      "\xef\xbb\xbfplugin = 'sudoku'\r\nsize = 9\r\n[[when]]\r\nif.size = 6\r\nlike = 'sudoku-6x6'\r\n";
  const PuzzleType type = Catalogue().load_text("queens", text, {"size=6"});
  EXPECT_EQ(type.name, "queens");
  EXPECT_EQ(Workspace(type).board.cell_count(), 36);
  EXPECT_EQ(type.levels.at(0).score, Catalogue().load("sudoku-6x6").levels[0].score);
}

TEST(TypeText, AFaultHasACodeAPlaceAndChinese) {
  struct Fault {
    std::string text;
    std::vector<std::string> parameters;
    ErrorCode code;
    std::string chinese;
  };
  const std::string plugin = "plugin = 'sudoku'\n";
  for (const Fault& fault : std::initializer_list<Fault>{
           {"", {}, ErrorCode::bad_settings, "mine: 没有任何键"},
           {"[=]", {}, ErrorCode::bad_settings, "mine:1:2: TOML 语法有误"},
           {"plugn = 'sudoku'", {}, ErrorCode::bad_settings, "mine:1: 未知的键“plugn”"},
           {"plugin = 'absent'", {}, ErrorCode::bad_plugin, "mine 需要插件 absent.so"},
           {plugin + "generate.givens = [9, 2]",
            {},
            ErrorCode::bad_settings,
            "mine:2: “generate.givens”必须"},
           {plugin,
            {"generate.givens=[9, 2]"},
            ErrorCode::bad_settings,
            "'parameters': “generate.givens”必须"},
           {plugin, {"size"}, ErrorCode::bad_request, "'parameters' 的写法"},
           {plugin + std::string(limits::settings_bytes, ' '),
            {},
            ErrorCode::over_limit,
            "mine: 文本超过"}}) {
    try {
      Catalogue().load_text("mine", fault.text, fault.parameters);
      ADD_FAILURE() << "accepted, in place of " << fault.chinese;
    } catch (const Error& error) {
      EXPECT_EQ(error.code(), fault.code) << error.what();
      EXPECT_TRUE(error.message().in(Language::chinese).starts_with(fault.chinese))
          << error.message().in(Language::chinese);
    }
  }
}

}  // namespace
}  // namespace cluemill
