// Sheets and books, judged by Poppler and qpdf.
#include <set>
#include <span>

#include "printing.hpp"

namespace printing {
namespace {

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
  for (const char* level : {"简单级", "一般级", "困难级", "专家级"})
    EXPECT_TRUE(contains(text(), level)) << level;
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
      std::ranges::find_if(all, [](const auto& page) { return page.starts_with("Answers"); });
  ASSERT_NE(answers, all.end());
  const std::string last = answers->substr(answers->find("Wisdom Pyramid · Easy"));
  EXPECT_EQ(number_after(last, "Easy"), 3);
  EXPECT_EQ(number_after(all.at(number_after(last, "page") - 1), "Wisdom Pyramid · Easy"), 3);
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
           {"title = \"\\U0010FFFD\"\n" + good, "no installed font has the character U+10FFFD"}})
    expect_refused(book, message);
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

TEST_F(Printing, AClassSetGivesEachPupilOneOfEachLevel) {
  output("cluemill generate sudoku-6x6 --level easy,medium,hard --count 5 --order mixed --seed 1 -o out.pdf");
  expect_fit_to_print();
  const std::vector<std::string> all = pages();
  ASSERT_GT(all.size(), 5U);
  for (const std::string& page : std::span(all).first(5))
    for (const char* word : {"Name", "Date", "Easy", "Medium", "Hard"})
      EXPECT_EQ(times(page, word), 1) << page;
  EXPECT_TRUE(contains(all[5], "Answers for the teacher"));
  EXPECT_EQ(times(text(), "page 5"), 3);
}

TEST_F(Printing, EachPuzzleAndAnswerCanHaveAFileOfItsOwn) {
  const std::string two = "cluemill generate sudoku-4x4 --level easy --count 2 --seed 1 ";
  output("mkdir svg pdf && " + two + "--bare --transparent -o 'svg/p-%d.svg' && " + two +
         "--no-answers -o 'pdf/%03d.pdf'");
  EXPECT_EQ(output("LC_ALL=C ls svg pdf"),
            "pdf:\n001.pdf\n002.pdf\n\nsvg:\np-1-answer.svg\np-1.svg\np-2-answer.svg\np-2.svg\n");
  const std::string second = split(output(two + "--format line")).at(1);
  EXPECT_EQ(times(bytes("svg/p-2.svg"), "<text"), 16 - times(second, "."));
  EXPECT_EQ(times(bytes("svg/p-2-answer.svg"), "<text"), 16);
  EXPECT_FALSE(contains(bytes("svg/p-2.svg"), "<rect"));
  EXPECT_TRUE(contains(text("pdf/002.pdf"), "Puzzle 2"));
  folder_.write("three.txt", second + "\n11..............\n" + second);
  attempt("mkdir 100%done && cluemill convert sudoku-4x4 three.txt --no-answers -o '100%done/%d.svg'");
  EXPECT_EQ(output("ls 100%done"), "1.svg\n3.svg\n");
}

TEST_F(Printing, APngHasTheResolutionAndBackgroundAskedFor) {
  const std::string one =
      "cluemill generate sudoku-4x4 --level easy --seed 1 --bare --no-answers --format png ";
  const auto number_at = [](const std::string& png, std::size_t at) {
    int number = 0;
    for (const char byte : png.substr(at, 4)) number = number << 8 | static_cast<unsigned char>(byte);
    return number;
  };
  constexpr std::size_t width = 16;
  constexpr std::size_t colour_type = 25;
  const std::string coarse = output(one + "--dpi 100");
  const std::string fine = output(one + "--dpi 600 --transparent");
  EXPECT_NEAR(number_at(fine, width), 6 * number_at(coarse, width), 6);
  EXPECT_EQ(number_at(fine, fine.find("pHYs") + 4), 23622);  // to the metre
  EXPECT_EQ(coarse.at(colour_type), 2);
  EXPECT_EQ(fine.at(colour_type), 6);
  EXPECT_TRUE(contains(attempt(one + "--dpi 9600").err, "lower --dpi"));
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
}  // namespace printing
