// What a plugin brings beside its rules: its words, how it is played, and its cages.
#include <gtest/gtest.h>
#include <cluemill/sdk/plugin.hpp>

#include <filesystem>

#include "cluemill/api.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace {

namespace api = cluemill::api;
namespace sdk = cluemill::sdk;
using helpers::contains;

const std::string dotted =
    "1" + std::string(35, '.') + ":6x6:1" + std::string(35, '.') + ':' + std::string(36, '.');

std::string tutorial() { return helpers::build_path("tests/authoring/tutorial"); }

TEST(OutsideCatalogue, WordsLabels) {
  const api::Type dots = api::Library({tutorial()}).load("dots");
  const api::Call chinese{.language = cluemill::Language::chinese};
  EXPECT_TRUE(contains(api::to_json(dots.explain(dotted, {}, chinese)), "r1c1右边的圆点"));
}

TEST(OutsideCatalogue, WordsErrors) {
  const helpers::Scratch scratch;
  for (const std::string file : {"mosaic.so", "mosaic.toml"})
    std::filesystem::copy_file(helpers::build_path("tests/authoring/" + file), scratch.path(file));
  std::filesystem::create_directories(scratch.path("locales/zh"));
  scratch.write("locales/zh/mosaic.po", "msgid \"{} has too few neighbours\"\nmsgstr \"{}的邻格太少\"\n");
  const helpers::Outcome refused = helpers::shell(
      "LANG=zh_CN.UTF-8 cluemill solve mosaic --format jsonl --plugin-path '" + scratch.path() + "'",
      "....:2x2:5...");
  EXPECT_TRUE(contains(refused.out, "r1c1 has too few neighbours")) << refused.out;
  EXPECT_TRUE(contains(refused.err, "r1c1的邻格太少")) << refused.err;
}

TEST(OutsideCatalogue, MayBeAbsentButNotBroken) {
  const helpers::Scratch scratch;
  for (const char* file : {"/dots.so", "/dots.toml"})
    std::filesystem::copy_file(tutorial() + file, scratch.path() + file);
  const std::string explain = "explain dots --lang zh --plugin-path '" + scratch.path() + "'";
  EXPECT_TRUE(contains(helpers::run(explain, dotted).out, "dot right of r1c1"));

  std::filesystem::create_directories(scratch.path("locales/zh"));
  scratch.write("locales/zh/dots.po", "msgid \"a\"\nmsgstr unquoted\n");
  const helpers::Outcome refused = helpers::run(explain, dotted);
  EXPECT_EQ(refused.code, 2);
  EXPECT_TRUE(contains(refused.err, "dots.po:2")) << refused.err;
}

/// One move, which fills both cells.
template <sdk::Play play>
struct Domino : sdk::Played<play> {
  sdk::Board board() const { return sdk::Board::grid(1, 2, "AB"); }
  void rules(sdk::Model& model) const {
    const std::vector<sdk::Use> cells{model.once("cell", 0), model.once("cell", 1)};
    model.option(cells, std::vector<sdk::Mark>{{0, 0}, {1, 0}});
  }
};

/// The solution, or else why there is none.
template <sdk::Play play>
std::string solve_domino() {
  api::register_plugin("domino", sdk::detail::plugin_table<Domino<play>>);
  try {
    return api::Library().load_text("domino", "plugin = 'domino'").solve("..").solution;
  } catch (const cluemill::Error& error) {
    return std::string(name_of(error.code())) + ": " + error.what();
  }
}

TEST(RegisteredPlugin, IsHeldToThePlayThatItDeclares) {
  EXPECT_EQ(solve_domino<sdk::Play::pieces>(), "AA");
  EXPECT_PRED2(contains, solve_domino<sdk::Play::digits>(), "not played with pieces");
  EXPECT_PRED2(contains, solve_domino<sdk::Play::shading>(), "takes one symbol, but it has 2");
  EXPECT_PRED2(contains, solve_domino<sdk::Play::rectangles>(), "only its edges to mark");
}

}  // namespace
