// What a publisher adds to a book: pages, a look, a cover, a language and further volumes.
#include <nlohmann/json.hpp>
#include <set>

#include "printing.hpp"

namespace printing {
namespace {

const std::string small = section("sudoku-4x4", "level = 'easy'\ncount = 1");

class Publishing : public Printing {
 protected:
  /// In inches.
  std::pair<double, double> size_of(const std::string& pdf) const {
    const std::string info = output("pdfinfo " + pdf);
    std::istringstream line(info.substr(info.find("Page size:") + 10));
    std::pair<double, double> size;
    std::string by;
    line >> size.first >> by >> size.second;
    return {size.first / 72, size.second / 72};
  }

  /// Red, green and blue for each pixel of each page.
  std::string pixels(const std::string& pdf, const std::string& flags) const {
    std::istringstream images(output("pdftoppm " + flags + ' ' + pdf));
    std::string all;
    std::string magic;
    for (std::size_t width = 0, height = 0, white = 0; images >> magic >> width >> height >> white;) {
      all.resize(all.size() + 3 * width * height);
      images.ignore().read(&all[all.size() - 3 * width * height], static_cast<int>(3 * width * height));
    }
    EXPECT_FALSE(all.empty());
    return all;
  }

  bool has_colour(const std::string& pdf) const {
    const std::string all = pixels(pdf, "-r 24");
    for (std::size_t at = 0; at < all.size(); at += 3)
      if (all[at] != all[at + 1] || all[at] != all[at + 2]) return true;
    return false;
  }

  void expect_no_links_or_metadata() const {
    const std::string objects =
        output("qpdf --qdf --object-streams=disable --stream-data=preserve out.pdf -");
    EXPECT_TRUE(contains(objects, "/Type /Page"));
    for (const char* name :
         {"/Annot", "/Outlines", "/Dests", "/Title", "/Author", "/Creat", "/Producer", "/Metadata"})
      EXPECT_FALSE(contains(objects, name)) << name;
  }

  void draw_picture(const std::string& name) const {
    output("cluemill generate pyramid --level easy --seed 1 --bare --dpi 72 -o '" + name + "'");
  }

  std::set<std::string> puzzles_of(const std::string& type, const std::string& file) const {
    const std::vector<std::string> lines =
        split(output("cluemill convert " + type + ' ' + file + " --format line"));
    return {lines.begin(), lines.end()};
  }
};

TEST_F(Publishing, TheLargePrintExampleIsBlackLargeAndPlain) {
  output("cluemill book '" + helpers::source_path("examples/large-print/book.toml") +
         "' -o out.pdf --cover cover.pdf");
  expect_fit_to_print();
  expect_no_links_or_metadata();
  EXPECT_GE(smallest_text(), 16);
  EXPECT_FALSE(has_colour("out.pdf"));
  EXPECT_TRUE(contains(pages().at(3), "If you are new to Sudoku"));
  EXPECT_NEAR(size_of("cover.pdf").first, 17.25 + page_count() * 0.002252, 0.001);
  EXPECT_EQ(times(text("cover.pdf"), "Large Print Sudoku"), 2) << "on the front and the spine";
}

TEST_F(Publishing, TheVarietyExampleTeachesEachOfItsGenres) {
  print(read_file(helpers::source_path("examples/variety-book.toml")));
  expect_fit_to_print();
  EXPECT_FALSE(has_colour("out.pdf"));
  std::string lessons;
  for (const std::string& page : pages())
    if (contains(page, "How to solve") && !contains(page, "Contents")) lessons += page;
  for (const char* word : {"Slitherlink", "Kakuro", "Hashi", "Killer Sudoku", "Calcudoku", "Futoshiki",
                           "Star Battle", "Akari", "Masyu", "Tents", "Nonogram", "Hidden single", "Cage sum"})
    EXPECT_TRUE(contains(lessons, word)) << word;
  EXPECT_FALSE(contains(lessons, "X-wing")) << "no level of the book needs it";
}

TEST_F(Publishing, BlackOnlyHoldsForBeadsStepsAndTheAuthorsPictures) {
  draw_picture("beads.png");
  const std::string book =
      "seed = 1\nhow_to_solve = true\npaper = 'A5'\n[[pages]]\ntext = '![](beads.png)'\n" +
      section("pyramid", "level = 'easy'\ncount = 1") + small;
  print(book);
  EXPECT_TRUE(has_colour("out.pdf"));
  print("black_only = true\nlinks = false\n" + book);
  EXPECT_FALSE(has_colour("out.pdf"));
  expect_no_links_or_metadata();
}

TEST_F(Publishing, TheCoverHasTheSizeOfThePagesAndTheirPaper) {
  for (const auto& [stock, inches] :
       {std::pair{"white", 0.002252}, {"cream", 0.0025}, {"colour", 0.002347}}) {
    print(fmt::format(
              "title = 'Dusk'\npaper = '6x9in'\nper_page = 1\nanswers = false\nseed = 1\nstock = '{}'\n",
              stock) +
              section("sudoku-6x6", "level = 'easy'\ncount = 195"),
          "--cover cover.pdf");
    ASSERT_EQ(page_count(), 200);
    EXPECT_EQ(output("qpdf --show-npages cover.pdf"), "1\n");
    const auto [width, height] = size_of("cover.pdf");
    EXPECT_NEAR(width, 0.125 + 6 + 200 * inches + 6 + 0.125, 0.001) << stock;
    EXPECT_NEAR(height, 9.25, 0.001);
  }
  const std::string barcode = pixels("cover.pdf", "-r 40 -x 156 -y 308 -W 78 -H 46");
  EXPECT_EQ(barcode.find_first_not_of('\xff'), std::string::npos);
  EXPECT_EQ(times(text("cover.pdf"), "Dusk"), 3) << "back, spine and front";
  print("title = 'Dusk'\nseed = 1\n" + small, "--cover cover.pdf");
  EXPECT_EQ(times(text("cover.pdf"), "Dusk"), 2) << "a thin book has a blank spine";
}

TEST_F(Publishing, WhatThePrinterWouldObjectToIsTold) {
  draw_picture("art.png");
  folder_.write("spec.toml",
                "seed = 1\nstock = 'cream'\npaper = 'Letter'\ncover.picture = 'art.png'\n" + small);
  const std::string told = attempt("cluemill book spec.toml --cover cover.pdf").err;
  EXPECT_TRUE(contains(told, "bind 24 to 550")) << told;
  EXPECT_TRUE(contains(told, "for 300 dpi it needs ")) << told;
  EXPECT_FALSE(contains(told, "trim to"));
  EXPECT_TRUE(contains(attempt("cluemill book spec.toml --set paper=Legal").err, "the paper is 8.5 × 14 in"));
  EXPECT_TRUE(contains(attempt("cluemill book spec.toml -o a.pdf --cover ./a.pdf").err,
                       "both the book and its cover"));
}

TEST_F(Publishing, TheAuthorsPagesStandWhereTheyAreAsked) {
  std::string book = "seed = 1\nfirst_number = 201\nopening_pages = false\n";
  for (const auto& [place, words] :
       {std::pair{"'end'", "# Also by"},
        {"2", "# Interval"},
        {"'contents'", "For Mum"},
        {"'rules'", "# Foreword\\n*One* **two** <b>three</b> [four](x.org)<!-- no -->\\n\\n7. a\\n8. b"}})
    book += fmt::format("[[pages]]\nbefore = {}\ntext = \"{}\"\n", place, words);
  print(book + small + "title = 'Dawn'\n" + small + "title = 'Noon'\n");
  const std::string all = text();
  std::size_t at = 0;
  for (const char* words : {"For Mum", "Contents", "Foreword", "Puzzle 202", "Also by", "\fForeword",
                            "One two <b>three</b> four (x.org) 7. a 8. b", "\fHow to play", "\fDawn 201",
                            "\fInterval", "\fNoon 202", "\fAnswers", "\fAlso by"})
    ASSERT_NE(at = all.find(words, at), std::string::npos) << words << '\n' << all;
  EXPECT_TRUE(contains(output("pdffonts out.pdf"), "Lato-Italic"));
}

TEST_F(Publishing, MarkdownReadsOnlyPicturesInTheBooksFolder) {
  const helpers::Scratch elsewhere;
  draw_picture(elsewhere.path("secret.png"));
  output(fmt::format(
      "ln -s '{}' link.png && ln -s '{}' door && mkfifo pipe.png && head -c 9000 link.png > cut.png",
      elsewhere.path("secret.png"), elsewhere.path()));
  const std::string sibling =
      "../" + elsewhere.path().substr(elsewhere.path().find_last_of('/', elsewhere.path().size() - 2) + 1) +
      "/secret.png";
  const std::string book = "[[pages]]\nfile = 'page.md'\n" + small;
  for (const std::string& name :
       std::vector<std::string>{elsewhere.path("secret.png"), sibling, "link.png", "door/secret.png",
                                "file://" + elsewhere.path("secret.png"), "https://example.invalid/a.png"}) {
    folder_.write("page.md", "Look:\n\n![](" + name + ")");
    expect_refused(book, "page.md:3: the picture '" + name + "' is not in the book's folder");
  }
  for (const auto& [name, message] : {std::pair{"absent.png", "absent.png: cannot read it"},
                                      {"spec.toml", "spec.toml: this is no whole PNG or JPEG"},
                                      {"cut.png", "cut.png: this is no whole PNG or JPEG"},
                                      {"pipe.png", "pipe.png: this is no ordinary file"}}) {
    folder_.write("page.md", fmt::format("![]({})", name));
    expect_refused(book, message);
  }
  folder_.write("page.md", "<img src=\"link.png\">");
  print(book);
  EXPECT_EQ(split(output("pdfimages -list out.pdf")).size(), 2U) << "only the table's head";
}

TEST_F(Publishing, FontsAreChosenByNameOrFile) {
  output("cp \"$(fc-match -f '%{file}' 'DejaVu Sans Mono')\" mine.ttf");
  print("font = 'DejaVu Serif'\ndigit_font = 'mine.ttf'\n" + small);
  const std::string fonts = output("pdffonts out.pdf");
  EXPECT_TRUE(contains(fonts, "DejaVuSerif-Bold") && contains(fonts, "DejaVuSansMono")) << fonts;
  EXPECT_FALSE(contains(fonts, "Lato")) << fonts;
}

TEST_F(Publishing, MarginsAndAnswersAPageAreKept) {
  print("margins = { inner = '1.5in', outer = '25 mm' }\nanswers_per_page = 2\nseed = 1\n" +
        section("sudoku-6x6", "level = 'easy'\ncount = 6"));
  expect_margins(1, page_count(), 1.45);
  EXPECT_NEAR(margins(3, 3).front().right, 1, 0.05);
  EXPECT_EQ(std::ranges::count_if(pages(), [](const std::string& page) { return times(page, "page ") == 2; }),
            3);
}

TEST_F(Publishing, AFaultyLookIsRefusedByName) {
  folder_.write("fake.ttf", "no font");
  for (const auto& [keys, message] : std::vector<std::pair<std::string, std::string>>{
           {"font = 'Nonesuch Sans'", "spec.toml:1: no font 'Nonesuch Sans' is installed"},
           {"heading_font = 'absent.otf'", "absent.otf: cannot read it"},
           {"font = 'fake.ttf'", "fake.ttf: this is no TrueType or OpenType font"},
           {"cover.picture = 'absent.jpg'", "spec.toml:1: absent.jpg: cannot read it"},
           {"cover.colour = 'blue'", "must be a colour"},
           {"style = 'clasic'", "did you mean 'classic'?"},
           {"margins = 1", "a length with its unit"},
           {"margins.top = '2mm'", "is under 0.25 in"},
           {"margins = '5in'", "the margins leave no room"},
           {"thin_line = 0.2", "thin_line"},
           {"answers_per_page = 100", "100 answers of"},
           {"[[pages]]\nbefore = 'end'", "or 'text' must be given"},
           {"[[pages]]\ntext = 'a'\nbefore = 2", "spec.toml:3: "},
           {"[[pages]]\ntext = \"\\U0010FFFD\"", "no installed font has the character U+10FFFD"},
           {"exclude = 'spec.toml'", "this is no saved book"}})
    expect_refused(fmt::format("{}\n{}", keys, small), message);
}

TEST_F(Publishing, ASavedBookNeedsNothingFromItsSource) {
  output("mkdir -p source/text && cp \"$(fc-match -f '%{file}' 'DejaVu Serif')\" outside.ttf");
  draw_picture("source/text/my art.png");
  folder_.write("source/text/page.md", "# Mine\n![](my%20art.png)");
  folder_.write("source/outside-page.md", "Inside");
  folder_.write("page.md", "Outside");
  folder_.write("source/book.toml",
                "style = 'bold'\nfont = '../outside.ttf'\nhow_to_solve = true\nmargins.top = '1in'\n"
                "[cover]\npicture = 'text/my art.png'\nblurb = \"1\\n\\n2\"\n[[pages]]\nfile = "
                "'text/page.md'\nbefore = 1\n"
                "[[pages]]\nfile = '../page.md'\n[[pages]]\nfile = 'outside-page.md'\n" +
                    section("sudoku-6x6", "level = 'medium'\ncount = 2\nopening_page = false"));
  output(
      "cluemill book source/book.toml -o out.pdf --cover cover.pdf --save kept && rm -r source outside.ttf");
  output("cluemill book kept/book.toml -o again.pdf --cover again-cover.pdf");
  EXPECT_TRUE(bytes("again.pdf") == bytes());
  EXPECT_TRUE(bytes("again-cover.pdf") == bytes("cover.pdf"));
}

TEST_F(Publishing, ASecondVolumeSharesNoPuzzleWithTheFirst) {
  const std::string book = "seed = 1\n" + section("sudoku", "level = 'easy'\ncount = 9") +
                           section("calcudoku", "set = ['size=4']\nlevel = 'easy'\ncount = 9");
  print(book, "--save one");
  print("exclude = ['one']\n" + book, "--save two");
  print(book, "--save three --exclude one/book.toml two/section-1.jsonl two/section-2.jsonl");
  EXPECT_EQ(puzzles_of("sudoku", "*/section-1.jsonl").size(), 27U);
  EXPECT_EQ(puzzles_of("calcudoku", "*/section-2.jsonl").size(), 27U);
}

TEST_F(Publishing, ExcludeKnowsTurnedMirroredAndRelabelledCopies) {
  const std::string first = "cluemill generate sudoku --level easy --seed 1 --format line";
  const std::string puzzle = output(first);
  std::string copy(81, '.');
  for (int cell = 0; cell < 81; ++cell)
    if (const char digit = puzzle[cell % 9 * 9 + cell / 9]; digit != '.')
      copy[80 - cell] = static_cast<char>('1' + '9' - digit);
  folder_.write("copy.txt", copy);
  EXPECT_EQ(output(first + " --exclude copy.txt"), split(output(first + " --count 2")).at(1) + '\n');
  folder_.write("copy.txt", copy + "\n123\n");
  EXPECT_TRUE(contains(attempt(first + " --exclude copy.txt").err, "copy.txt:2: "));
}

TEST_F(Publishing, ExcludeKnowsAFlippedOrTurnedBoardOfBridges) {
  const std::string first =
      "cluemill generate hashi --set rows=5 --set columns=7 --level easy --seed 1 --format ";
  std::vector<std::string> rows = nlohmann::json::parse(output(first + "jsonl")).at("clues");
  std::vector<std::string> turned(7);
  for (std::string& row : rows) {
    std::ranges::reverse(row);
    for (std::size_t column = 0; column < 7; ++column) turned[column] += std::string{row[2 * column], ' '};
  }
  for (const auto& copy : {rows, turned}) {
    folder_.write(
        "copy.jsonl",
        nlohmann::json{{"rows", copy.size()}, {"columns", 35 / copy.size()}, {"clues", copy}}.dump());
    EXPECT_EQ(output(first + "line --exclude copy.jsonl"),
              split(output(first + "line --count 2")).at(1) + '\n');
  }
}

TEST_F(Publishing, ADamagedVolumeIsNotTakenForAnEmptyOne) {
  folder_.write("mine.toml", "plugin = 'sudoku'\nsize = 4\nlike = 'sudoku-4x4'");
  const std::string book = section("./mine.toml", "level = 'easy'\ncount = 1");
  print(book, "--save one");
  folder_.write("one/section-1.jsonl", "garbage\n");
  expect_refused("exclude = 'one'\n" + book, "one/section-1.jsonl");
}

TEST_F(Publishing, MarkdownAsPeopleWriteItLosesNothing) {
  folder_.write(
      "page.md",
      "---\ntitle: Hidden\n---\n#\u00a0Notes\none<br>two\n\n99. a\n100.\n101. - b\n\n| x | y |\n|---|---|\n");
  folder_.write("spec.toml", "large_print = true\nmargins = '0.25in'\n[[pages]]\nfile = 'page.md'\n" + small);
  EXPECT_TRUE(contains(attempt("cluemill book spec.toml -o out.pdf").err, "page.md:11: HTML and tables"));
  EXPECT_TRUE(contains(text(), "\fNotes one two 99. a 100. 101. • b | x | y |")) << text();
  EXPECT_FALSE(contains(text(), "Hidden"));
  expect_margins(4, 4, 0.375);
}

TEST_F(Publishing, LessonsDoWithoutCandidatesThatWouldBeTooSmall) {
  print("paper = '6x9in'\nlarge_print = true\nhow_to_solve = true\nseed = 1\n" +
        section("sudoku", "level = 'medium'\ncount = 2"));
  EXPECT_TRUE(contains(text(), "Hidden single"));
  EXPECT_GE(smallest_text(), 16);
}

TEST_F(Publishing, ExcludingManyIsNotTakenForRunningOut) {
  const std::string make = "cluemill generate sudoku-6x6 --level easy --seed 1 --format line --count ";
  output(make + "2500 -o used.txt");
  output(make + "10 --exclude used.txt --threads 3 -o new.txt");
  EXPECT_EQ(puzzles_of("sudoku-6x6", "used.txt new.txt").size(), 2510U);
  EXPECT_EQ(output(make + "10 --exclude used.txt --threads 1"), bytes("new.txt"));
  const helpers::Outcome spent = attempt(
      "cluemill generate sudoku-4x4 --level easy --seed 1 --count 3000 -o all.jsonl; "
      "cluemill generate sudoku-4x4 --level easy --seed 1 --count 3000 --exclude all.jsonl");
  EXPECT_TRUE(contains(spent.err, "run out of different puzzles")) << spent.err;
}

TEST_F(Publishing, RulesAreToldOnceAndSectionsAreToldApart) {
  const auto easy = [](const char* type, const char* set) {
    return section(type, fmt::format("level = 'easy'\ncount = 1\nset = [{}]", set));
  };
  print("seed = 1\n" + easy("calcudoku", "'size=4'") + easy("calcudoku", "'size=4', 'title=Sums'") +
        easy("calcudoku", "'size=5'") + easy("star-battle", "'size=9'") +
        easy("star-battle", "'size=9', 'stars=2'") + easy("sudoku-killer", "'size=6'"));
  const std::string all = text();
  for (const char* rule :
       {"digits 1 to 4,", "digits 1 to 5,", "each of 1 to 6 once", "Place one star", "Place two stars"})
    EXPECT_EQ(times(all, rule), 1) << rule;
  for (const char* name : {"Calcudoku 4×4 · Easy", "Calcudoku 5×5 · Easy", "Star Battle · 1 star · Easy",
                           "Star Battle · 2 stars · Easy", "1★", "2★"})
    EXPECT_TRUE(contains(all, name)) << name;
}

TEST_F(Publishing, SpanishAndGermanBooksHoldNoEnglish) {
  std::string book = "seed = 1\nhow_to_solve = true\n" + section("calendar", "level = 'easy'\ncount = 1");
  for (const char* type : {"sudoku", "sudoku-thermo", "calcudoku", "hashi", "tents", "pyramid"})
    book += section(type, "level = 'medium'\ncount = 2");
  for (const auto& [language, heading] : {std::pair{"es", "Soluciones"}, {"de", "Lösungen"}}) {
    print(book, fmt::format("--lang {} --cover cover.pdf", language));
    std::string all = text() + text("cover.pdf");
    EXPECT_TRUE(contains(all, heading));
    for (char& letter : all)
      letter = static_cast<char>(
          std::ispunct(letter & 0xff) != 0 || letter == '\f' ? ' ' : std::tolower(letter & 0xff));
    for (const char* word :
         {"the",     "and",     "of",   "is",     "to",  "or",       "row",    "cell",  "page", "puzzle",
          "puzzles", "answers", "easy", "medium", "how", "contents", "single", "piece", "with", "dec"})
      EXPECT_FALSE(contains(all, fmt::format(" {} ", word))) << language << ": " << word;
  }
  EXPECT_TRUE(contains(attempt("cluemill generate sudoku --level zz --lang de").err, "unknown level 'zz'"));
  EXPECT_TRUE(contains(output("cluemill generate sudoku --level hard --seed 1 --lang de | cluemill convert "
                              "sudoku --format jsonl"),
                       R"("level":"hard")"));
}

}  // namespace
}  // namespace printing
