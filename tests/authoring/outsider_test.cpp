// What an outside plugin or an embedding program can add, and what an author is given to start from.
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/rate/rater.hpp"
#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace {

using helpers::contains;
using helpers::Outcome;
using helpers::read_file;
using helpers::Scratch;
using helpers::source_path;

const char* const puzzle = "123.21433.1.4...:o...............\n";

std::string folder() { return helpers::build_path("tests/authoring"); }

Outcome with_plugins(const std::string& arguments, const std::string& input = "") {
  return helpers::run("--plugin-path '" + folder() + "' " + arguments, input);
}

TEST(OutsidePlugin, AddsAMetric) {
  const Outcome rated = with_plugins("rate latin --metric holes --format jsonl", puzzle);
  EXPECT_TRUE(contains(rated.out, R"("metrics":{"holes":6})")) << rated.out << rated.err;
}

TEST(OutsidePlugin, AddsAKindOfClueToSudoku) {
  const Outcome made = with_plugins("generate zipper --level hard --count 3 --seed 1 --format url");
  const Outcome lines = with_plugins("convert zipper --format line", made.out);
  EXPECT_TRUE(contains(lines.out, ":thermo=") && contains(lines.out, ":zipper=")) << made.err << lines.err;
  EXPECT_EQ(lines.err, "");
  const std::string steps = with_plugins("explain zipper --format jsonl", made.out).out;
  for (const char* words :
       {"the zipper from r", R"("technique":"hidden-single")", R"("technique":"pointing")"})
    EXPECT_TRUE(contains(steps, words)) << words;
  EXPECT_TRUE(contains(with_plugins("convert zipper --format html", made.out).out, "Zipper: on a thin line"));
  EXPECT_TRUE(contains(helpers::run("solve sudoku-variant", made.out).err, R"(lacks: "zipperline")"));
}

TEST(OutsidePlugin, AddsATechnique) {
  const Outcome hinted = with_plugins("hint latin --format jsonl", puzzle);
  EXPECT_TRUE(contains(hinted.out, R"("technique":"last-in-row","text":"The row lacks one digit.")"))
      << hinted.out << hinted.err;
  EXPECT_TRUE(contains(with_plugins("hint latin --lang zh", puzzle).out, "这一行只差一格。"));
}

TEST(OutsidePlugin, AddsAFitness) {
  const std::string evolve = "solve latin --solver ga --seed 1 --format line --set ga.fitness=";
  EXPECT_EQ(with_plugins(evolve + "broken-cells", puzzle).out, "1234214334124321\n");
  EXPECT_TRUE(contains(with_plugins(evolve + "unheard-of", puzzle).err, "broken-cells"));
}

TEST(OutsidePlugin, WithOnlyRulesIsStillDrawnAndExplained) {
  EXPECT_TRUE(contains(with_plugins("explain plain", "123.21433.1.4...\n").out, "r1c4"));
  EXPECT_TRUE(contains(with_plugins("generate plain --seed 1 --format svg").out, "<text"));
}

TEST(Boundary, LoadsAPluginInPlainC) {
  EXPECT_EQ(with_plugins("count plain --empty --format line").out, "576\n");
  EXPECT_EQ(with_plugins("plugin check plain").code, 0);
}

TEST(Embedder, AddsAMetric) {
  const cluemill::PuzzleType type = cluemill::Catalogue({folder()}).load("plain");
  std::vector<cluemill::Metric> metrics = cluemill::standard_metrics();
  metrics.push_back({"ones", [](cluemill::Workspace&, const cluemill::Measure& request) {
                       return static_cast<double>(std::ranges::count(request.puzzle, '1'));
                     }});
  cluemill::Workspace workspace(type);
  cluemill::Rater rater(workspace, metrics);
  EXPECT_EQ(rater.measure(rater.metric("ones"), "123.21433.1.4..."), 3);
}

TEST(Embedder, AddsAGeneticOperator) {
  const cluemill::PuzzleType type =
      cluemill::Catalogue({folder()})
          .load("latin", {"ga.mutation=afresh", "ga.local_search=false", "ga.population=8"});
  cluemill::Operators operators = cluemill::standard_operators();
  operators.mutations.push_back(
      {"afresh", [](const cluemill::GeneMap& map, std::span<int> genes, cluemill::Random& random) {
         cluemill::randomise(map, genes, random);
       }});
  cluemill::Workspace workspace(type);
  const cluemill::Evolved evolved = cluemill::Evolver(workspace, operators).solve("1...............", 1);
  EXPECT_EQ(evolved.status, cluemill::Evolved::solved);
  EXPECT_GT(evolved.generations, 1U);
  EXPECT_ANY_THROW(cluemill::Evolver(workspace).solve("1...............", 1));
}

TEST(PluginNew, NeverWritesOverAnything) {
  const Scratch place;
  const std::string kept = place.write("CMakeLists.txt", "mine");
  const Outcome refused = helpers::run("plugin new demo --dir " + place.path());
  EXPECT_EQ(refused.code, 2);
  EXPECT_TRUE(contains(refused.err, "not an empty folder")) << refused.err;
  EXPECT_EQ(read_file(kept), "mine");
}

TEST(PluginNew, RefusesANameThatCannotBeAFileAndATarget) {
  const Scratch place;
  for (const std::string name : {"''", "a/b", "'a b'", "1st", "a.b"})
    EXPECT_EQ(helpers::run("plugin new " + name + " --dir " + place.path("project")).code, 2) << name;
  EXPECT_FALSE(std::filesystem::exists(place.path("project")));
}

TEST(Installation, CompletesCommandsTypesAndFlagsInBash) {
  const auto complete = [](const std::string& words) {
    return helpers::shell("bash",
                          "source <(cluemill completions bash); COMP_WORDS=(cluemill " + words +
                              "); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _cluemill; echo \"${COMPREPLY[*]}\"")
        .out;
  };
  EXPECT_EQ(complete("gen"), "generate\n");
  EXPECT_EQ(complete("--threads 2 plugin ''"), "check new\n");
  EXPECT_TRUE(contains(complete("plugin check sudo"), "sudoku"));
  EXPECT_EQ(complete("generate sudoku --lev"), "--level\n");
  EXPECT_EQ(complete("count sudoku --solver ''"), "auto dlx backtrack\n");
  EXPECT_EQ(complete("solve sudoku ''"), "\n");
}

TEST(Installation, TheManualPageHasEachCommandWithItsFlags) {
  const std::string page = helpers::run("manual").out;
  for (const char* part :
       {".SS \\&generate TYPE", ".SS \\&plugin new NAME", "\\-\\-level", "\\-\\-plugin\\-path"})
    EXPECT_TRUE(contains(page, part)) << part;
}

TEST(Tutorial, ItsPluginConforms) {
  const Outcome checked = helpers::run("--plugin-path " + helpers::build_path("tests/authoring/tutorial") +
                                       " plugin check dots --count 1");
  EXPECT_EQ(checked.code, 0) << checked.out << checked.err;
}

TEST(Tutorial, ItsExplanationsNameADotByItsPlace) {
  const std::string dotted =
      "1" + std::string(35, '.') + ":6x6:1" + std::string(35, '.') + ':' + std::string(36, '.');
  const Outcome explained = helpers::run("--plugin-path " + folder() + "/tutorial explain dots", dotted);
  EXPECT_TRUE(contains(explained.out, "dot right of r1c1")) << explained.out << explained.err;
}

TEST(Tutorial, ShowsOnlyCodeThatIsBuilt) {
  std::string sources;
  for (const char* file :
       {"examples/tutorial/dots.cpp", "examples/tutorial/dots.toml", "examples/embed/embed.cpp",
        "tests/authoring/outsider_test.cpp", "sdk/template/example_test.cpp", "sdk/template/example.toml"})
    sources += read_file(source_path(file));
  int lines = 0;
  bool in_code = false;
  for (const std::string& line : helpers::split(read_file(source_path("docs/plugins.md")) +
                                                read_file(source_path("docs/embedding.md")))) {
    if (line.starts_with("```")) {
      in_code = line == "```cpp" || line == "```toml";
    } else if (in_code) {
      EXPECT_TRUE(contains(sources, line + '\n')) << line;
      ++lines;
    }
  }
  EXPECT_GT(lines, 50);
}

}  // namespace
