// The pages of a book as they are laid out, measured in the real fonts.
#include <gtest/gtest.h>

#include <algorithm>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/host/catalogue.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "draw/paper/edition.hpp"
#include "helpers/made.hpp"

namespace cluemill::draw {
namespace {

/// Keeps the pages instead of printing them.
class Proofs : public Printer {
 public:
  bool has_family(const std::string& name) override { return real_->has_family(name); }
  bool add_fonts(const std::string& path, const std::string& family) override {
    return real_->add_fonts(path, family);
  }
  void prefer(Face face, const std::string& families) override { real_->prefer(face, families); }
  Prose markdown(std::string_view text) override { return real_->markdown(text); }
  Bitmap picture(std::string_view bytes, Colour ground) override { return real_->picture(bytes, ground); }
  double width(std::string_view text, Font font) override { return real_->width(text, font); }
  std::string png(const Document& /*document*/, double /*pixels_per_point*/) override { return ""; }
  std::string pdf(const Document& document) override {
    for (const auto& page : document.pages) pages.push_back(page());
    return "";
  }

  /// From the top of its capitals to a little below its baseline.
  Box box_of(const Text& text) {
    const double length = width(text.words, text.font);
    const double left = text.at.x - length * static_cast<int>(text.align) / 2;
    return {left, text.at.y - 0.4 * text.font.size, left + length, text.at.y + 0.42 * text.font.size};
  }

  std::vector<Page> pages;

 private:
  std::unique_ptr<Printer> real_ = make_printer();
};

template <class Kind>
std::vector<Kind> all_of(const Page& page) {
  std::vector<Kind> found;
  for (const Element& element : page)
    if (const Kind* one = std::get_if<Kind>(&element)) found.push_back(*one);
  return found;
}

/// A book of one type, with the same puzzle several times over.
struct Sample {
  explicit Sample(const std::string& name) : type(Catalogue().load(name)), workspace(type) {
    Figure figure{workspace.board.blank()};
    if (workspace.board.empty()) {
      figure.puzzle = SettingsReader(type.settings).list("check.puzzles").back();
    } else if (type.levels.empty()) {
      figure.solution = solve(workspace, figure.puzzle).texts.at(0);
    } else {
      const Generated made = helpers::made(type, {.levels = {type.levels[0].name}, .seed = 1}).at(0);
      figure = {made.puzzle, made.solution, made.level};
    }
    book.chapters = {{&workspace, "", std::vector(4, figure), 0, figure}};
  }

  void teach() {
    if (!workspace.offers.rules) return;
    const std::string& puzzle = book.chapters[0].figures[0].puzzle;
    const Problem problem = workspace.problem(puzzle);
    State state(problem);
    for (const Step& step : explain(workspace, puzzle, 2)) {
      edition.lessons.push_back({0, Figure::of_step(puzzle, step, state)});
      apply(step, state);
    }
  }

  void print(Proofs& proofs) const {
    for (int face = 0; face < 3; ++face)
      proofs.prefer(static_cast<Face>(face), edition.design.families[face]);
    std::vector<Message> notices;
    print_edition(proofs, book, edition, false, notices);
  }

  PuzzleType type;
  Workspace workspace;
  Book book;
  Edition edition;
};

void expect_texts_apart(Proofs& proofs, const Paper& paper) {
  std::size_t seen = 0;
  for (const Page& page : proofs.pages) {
    const std::vector<Text> texts = all_of<Text>(page);
    std::vector<Box> boxes;
    for (const Text& text : texts) {
      const Box box = proofs.box_of(text);
      ASSERT_TRUE(box.left >= least_margin && box.right <= paper.width - least_margin) << text.words;
      const auto hit = std::ranges::find_if(boxes, [&](const Box& other) {
        return box.left < other.right && other.left < box.right && box.top < other.bottom &&
               other.top < box.bottom;
      });
      ASSERT_EQ(hit, boxes.end()) << text.words << " overlaps " << texts[hit - boxes.begin()].words
                                  << " on page " << &page - proofs.pages.data() + 1;
      boxes.push_back(box);
    }
    seen += texts.size();
  }
  EXPECT_GT(seen, 20U);
}

class EveryType : public testing::TestWithParam<std::string> {};

TEST_P(EveryType, NoTextOverlapsAnother) {
  Sample sample(GetParam());
  sample.teach();
  int printed = 0;
  for (const auto& [paper, style, large] : {std::tuple{"6x9in", "classic", false},
                                            {"A4", "modern", false},
                                            {"Letter", "bold", true},
                                            {"A3", "modern", false}}) {
    SCOPED_TRACE(paper);
    sample.book.sheet = {.paper = paper_named(paper), .large_print = large};
    sample.edition.design = design_of(style);
    Proofs proofs;
    try {
      sample.print(proofs);
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find("does not fit this paper"), std::string::npos) << error.what();
      continue;
    }
    expect_texts_apart(proofs, sample.book.sheet.paper);
    ++printed;
  }
  EXPECT_GT(printed, 0);
}

INSTANTIATE_TEST_SUITE_P(Paper, EveryType, testing::ValuesIn(Catalogue().names()));

TEST(Paper, SmallAnswersKeepTheirCagesAndPagesAreFilled) {
  Sample sample("sudoku-killer");
  sample.book.sheet.paper = paper_named("6x9in");
  Proofs proofs;
  sample.print(proofs);
  const auto lowest_cage = [](const Page& page) {
    Box box;
    for (const Path& path : all_of<Path>(page))
      for (const std::vector<Point>& run : path.runs)
        if (path.pen.dash > 0 && path.pen.stroke == colour::quiet) box.add(run.front());
    return box.bottom;
  };
  constexpr int rules = 3;
  constexpr int puzzles = 5;
  for (const int page : {rules, puzzles})
    EXPECT_GT(lowest_cage(proofs.pages.at(page)), 0.82 * 9 * inch) << page;
  EXPECT_GT(lowest_cage(proofs.pages.at(proofs.pages.size() - 2)), 0) << "the answers";
}

TEST(Paper, LargePrintHasOnlyBlackTextAndBoldDigits) {
  Sample sample("sudoku");
  sample.book.sheet.large_print = true;
  Proofs proofs;
  sample.print(proofs);
  int digits = 0;
  for (const Page& page : proofs.pages)
    for (const Text& text : all_of<Text>(page)) {
      ASSERT_EQ(text.colour, colour::ink) << text.words;
      digits += text.font.face == Face::digits && text.font.bold ? 1 : 0;
    }
  EXPECT_GT(digits, 5 * 81);
}

TEST(Paper, LinesHaveTheWeightsAskedFor) {
  Sample sample("sudoku");
  sample.edition.design = {.thin_line = 1.25, .thick_line = 2.75};
  Proofs proofs;
  sample.print(proofs);
  const std::vector<Path> paths = all_of<Path>(proofs.pages.at(5));
  for (const double width : {1.25, 2.75})
    EXPECT_TRUE(std::ranges::any_of(paths, [&](const Path& path) { return path.pen.width == width; }))
        << width;
}

}  // namespace
}  // namespace cluemill::draw
