// Sheets and books, judged by Poppler and qpdf.
#include <fmt/format.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <set>
#include <sstream>

#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace {

using helpers::contains;
using helpers::read_file;
using helpers::split;

/// In inches.
struct Margins {
  double left = 99;
  double right = 99;
  double top_or_bottom = 99;
};

std::string section(const std::string& type, const std::string& keys) {
  return fmt::format("[[sections]]\ntype = '{}'\n{}\n", type, keys);
}

class Printing : public testing::Test {
 protected:
  helpers::Outcome attempt(const std::string& command) const {
    return helpers::shell("cd '" + folder_.path() + "' && " + command);
  }

  /// The output of a command that must succeed.
  std::string output(const std::string& command) const {
    const helpers::Outcome outcome = attempt(command);
    EXPECT_EQ(outcome.code, 0) << command << '\n' << outcome.err;
    return outcome.out;
  }

  void print(const std::string& book_file, const std::string& flags = "") const {
    folder_.write("spec.toml", book_file);
    output("cluemill book spec.toml -o out.pdf " + flags);
  }

  std::vector<std::string> pages() const { return split(output("pdftotext -layout out.pdf -"), '\f'); }
  int page_count() const { return std::stoi(output("qpdf --show-npages out.pdf")); }
  std::string bytes(const std::string& name = "out.pdf") const { return read_file(folder_.path(name)); }

  /// From the edges of each rendered page to its ink.
  std::vector<Margins> margins(int first, int last) const {
    constexpr double dots = 48;
    std::istringstream images(
        output(fmt::format("pdftoppm -gray -r {} -f {} -l {} out.pdf", dots, first, last)));
    std::vector<Margins> all;
    std::string magic;
    for (int width = 0, height = 0, white = 0; images >> magic >> width >> height >> white;) {
      std::string pixels(static_cast<std::size_t>(width) * height, ' ');
      images.ignore().read(pixels.data(), std::ssize(pixels));
      Margins& page = all.emplace_back();
      for (int at = 0; at < std::ssize(pixels); ++at) {
        if (static_cast<unsigned char>(pixels[at]) == white) continue;
        const int x = at % width;
        const int y = at / width;
        page = {std::min(page.left, x / dots), std::min(page.right, (width - 1 - x) / dots),
                std::min({page.top_or_bottom, y / dots, (height - 1 - y) / dots})};
      }
    }
    EXPECT_EQ(std::ssize(all), last - first + 1);
    return all;
  }

  void expect_margins(int first, int last, double gutter) const {
    int number = first;
    double nearest = 99;
    for (const Margins& page : margins(first, last)) {
      const bool right_hand = number % 2 == 1;
      EXPECT_GE(right_hand ? page.left : page.right, gutter) << "page " << number;
      EXPECT_GE(right_hand ? page.right : page.left, 0.25) << "page " << number;
      EXPECT_GE(page.top_or_bottom, 0.25) << "page " << number;
      nearest = std::min(nearest, page.top_or_bottom);
      ++number;
    }
    EXPECT_LT(nearest, 1) << "the pages are empty";
  }

  double smallest_text() const {
    constexpr double zoom = 3;
    double smallest = 99;
    for (const std::string& line : split(output("pdftohtml -xml -stdout -i -zoom 3 out.pdf")))
      if (contains(line, "<fontspec"))
        smallest = std::min(smallest, std::stod(line.substr(line.find("size=") + 6)) / zoom);
    return smallest;
  }

  void expect_fit_to_print() const {
    output("qpdf --check out.pdf");
    const std::vector<std::string> fonts = split(output("pdffonts out.pdf"));
    ASSERT_GT(fonts.size(), 2U);
    for (std::size_t row = 2; row < fonts.size(); ++row)
      EXPECT_TRUE(contains(fonts[row], " yes yes ")) << fonts[row];
    EXPECT_GE(smallest_text(), 7);
    expect_margins(1, page_count(), 0.375);
  }

  helpers::Scratch folder_;
};

TEST_F(Printing, TheSudokuExampleIsFitToPrintAndHasNoPuzzleTwice) {
  print(read_file(helpers::source_path("examples/sudoku-book.toml")), "--save kept");
  expect_fit_to_print();
  EXPECT_TRUE(contains(output("pdfinfo out.pdf"), "432 x 648 pts"));
  const std::vector<std::string> puzzles =
      split(output("cluemill convert sudoku kept/*.jsonl --format line"));
  EXPECT_EQ(std::set(puzzles.begin(), puzzles.end()).size(), 200U);
}

TEST_F(Printing, TheChineseExampleIsFitToPrintAndCanBeSearched) {
  print(read_file(helpers::source_path("examples/pyramid-cards.toml")));
  expect_fit_to_print();
  const std::string text = output("pdftotext out.pdf -");
  for (const char* level : {"简单级", "一般级", "困难级", "专家级"})
    EXPECT_TRUE(contains(text, level)) << level;
}

TEST_F(Printing, TheGutterWidensWithTheBook) {
  for (const auto& [puzzles, gutter] : {std::pair{150, 0.5}, {300, 0.625}, {500, 0.75}, {700, 0.875}}) {
    print("paper = 'A6'\nper_page = 1\nanswers = false\nseed = 1\n" +
          section("sudoku-6x6", fmt::format("level = 'easy'\ncount = {}", puzzles)));
    EXPECT_GT(page_count(), puzzles);
    expect_margins(3, 8, gutter);
  }
}

TEST_F(Printing, ContentsBookmarksAndAnswersLeadToTheRightPages) {
  print("per_page = 1\nseed = 1\n" +
        section("sudoku-4x4", "title = 'Small (ones'\nlevel = 'easy'\ncount = 2") +
        section("pyramid", "level = 'easy'\ncount = 1"));
  const std::vector<std::string> all = pages();
  const auto number_after = [&](const std::string& page, const std::string& words) {
    const std::size_t at = page.find(words);
    return at == std::string::npos ? 1 : std::stoi(page.substr(at + words.size()));
  };
  for (const char* part : {"How to play", "Small (ones", "Wisdom Pyramid · Easy", "Answers"}) {
    EXPECT_TRUE(contains(all.at(number_after(all.at(2), part) - 1), part)) << part;
    EXPECT_TRUE(contains(output("qpdf --json --json-key=outlines out.pdf"), part)) << part;
  }
  const auto answers =
      std::ranges::find_if(all, [](const auto& page) { return contains(page, "Answers · Wisdom"); });
  ASSERT_NE(answers, all.end());
  EXPECT_EQ(number_after(*answers, "Easy"), 3);
  EXPECT_EQ(number_after(all.at(number_after(*answers, "page") - 1), "Wisdom Pyramid · Easy"), 3);
}

TEST_F(Printing, OneSeedGivesTheSameBytesAndSoDoesTheSavedBook) {
  const std::string book = "title = '数独 \"A\"'\nseed = 7\n" +
                           section("sudoku", "level = 'hard'\ncount = 3") +
                           section("sudoku", "level = 'hard'\ncount = 2\nset = ['title=Again']") +
                           section("pyramid", "level = 'medium'\ncount = 4\nper_page = 2");
  print(book, "--threads 1 --save kept");
  const std::string first = bytes();
  print(book, "--threads 3");
  EXPECT_TRUE(bytes() == first);
  output("cluemill book kept/book.toml -o again.pdf --seed 99");
  EXPECT_TRUE(bytes("again.pdf") == first);
  print(book, "--seed 8");
  EXPECT_FALSE(bytes() == first);
}

TEST_F(Printing, GeneratedSectionsAvoidThePuzzlesOfAFile) {
  output("cluemill generate sudoku --level easy --count 3 --seed 1 --format line -o mine.txt");
  print(
      "seed = 1\n" + section("sudoku", "level = 'easy'\ncount = 3") + section("sudoku", "file = 'mine.txt'"),
      "--save kept");
  EXPECT_EQ(output("cluemill convert sudoku kept/section-2.jsonl --format line"), bytes("mine.txt"));
  for (const std::string& puzzle : split(bytes("mine.txt")))
    EXPECT_FALSE(contains(bytes("kept/section-1.jsonl"), puzzle));
}

TEST_F(Printing, AFaultyBookFileIsRefusedWithPlaceAndCause) {
  const std::string good = section("sudoku", "level = 'easy'\ncount = 1");
  folder_.write("clash.txt", "\n11" + std::string(79, '.') + '\n');
  for (const auto& [book, message] : std::vector<std::pair<std::string, std::string>>{
           {"titel = 'x'\n" + good, "spec.toml:1: unknown key 'titel'; did you mean 'title'?"},
           {section("sudoku", "levle = 'easy'"), "did you mean 'level'?"},
           {"[[section]]\ntype = 'sudoku'", "did you mean 'sections'?"},
           {"format = 2\nnovelty = 1\n" + good, "this release reads format 1"},
           {"paper = 'A0'\n" + good, "spec.toml:1: unknown paper"},
           {"title = 'x'", "has no sections"},
           {section("sudoku", "level = 'hrad'\ncount = 1"), "spec.toml:3: unknown level 'hrad'"},
           {section("sudoku", "level = 'easy'"), "needs a level and a count"},
           {section("sudoku", "file = 'clash.txt'"), "clash.txt:2: "},
           {section("sudoku", "file = 'absent.txt'"), "absent.txt"},
           {"per_page = 100\n" + good, "this paper holds at most"},
           {"title = \"\\U0010FFFD\"\n" + good, "no installed font has the character U+10FFFD"}}) {
    folder_.write("spec.toml", book);
    folder_.write("out.pdf", "old");
    const helpers::Outcome outcome = attempt("cluemill book spec.toml --seed 1 -o out.pdf");
    EXPECT_EQ(outcome.code, 2) << book;
    EXPECT_TRUE(contains(outcome.err, message)) << outcome.err;
    EXPECT_EQ(bytes(), "old");
  }
}

TEST_F(Printing, ASheetHasLevelsAndItsAnswersAtTheBack) {
  const std::string twelve = "cluemill generate sudoku --level easy --count 12 --seed 1 -o out.pdf";
  output(twelve);
  expect_fit_to_print();
  ASSERT_EQ(page_count(), 4);
  EXPECT_TRUE(contains(pages()[1], "Easy"));
  EXPECT_TRUE(contains(pages()[3], "Answers"));
  output(twelve + " --no-answers --per-page 6 --paper Letter");
  EXPECT_EQ(page_count(), 2);
  EXPECT_FALSE(contains(output("pdftotext out.pdf -"), "Answers"));
  output(twelve + " --large-print");
  EXPECT_GE(smallest_text(), 16);
}

TEST_F(Printing, StepsAreFitToPrint) {
  output("cluemill generate sudoku --level hard --seed 1 | cluemill explain sudoku --paper A5 -o out.pdf");
  expect_fit_to_print();
  EXPECT_TRUE(contains(pages()[0], "1. Routine"));
}

TEST_F(Printing, ATitleAppearsAsTyped) {
  const std::string title = "<b>&\"=1+1</b> 数独";
  output("cluemill generate sudoku --level easy --seed 1 -o out.pdf --title '" + title + "'");
  EXPECT_TRUE(contains(output("pdftotext out.pdf -"), title));
  EXPECT_TRUE(contains(output("pdfinfo out.pdf"), title));
}

TEST_F(Printing, OnlyPdfAndPngNeedThePrintModule) {
  const std::string generate = " generate pyramid --level easy --seed 1 --format ";
  EXPECT_TRUE(output("cluemill" + generate + "png").starts_with("\x89PNG"));
  output(
      fmt::format("mkdir -p bin lib/cluemill && cp '{0}/bin/cluemill' bin && ln -s '{0}/share' . && "
                  "ln -s '{0}'/lib/cluemill/*.so lib/cluemill",
                  helpers::build_path()));
  EXPECT_TRUE(contains(output("bin/cluemill" + generate + "svg"), "</svg>"));
  const helpers::Outcome outcome = attempt("bin/cluemill" + generate + "pdf");
  EXPECT_EQ(outcome.code, 2);
  EXPECT_TRUE(contains(outcome.err, "need the print module")) << outcome.err;
}

}  // namespace
