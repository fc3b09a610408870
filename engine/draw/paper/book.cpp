// The pages of a book: title, contents, rules, chapters and answers.
#include "cluemill/draw/book.hpp"

#include <set>

#include "cluemill/support/error.hpp"
#include "gallery.hpp"
#include "model/rulebook.hpp"
#include "printer.hpp"

namespace cluemill {
namespace draw {
namespace {

constexpr double heading_size = 20;
constexpr double running_size = 10;

/// Paints a drawing as large as the box allows, up to `unit`, unless its text would then be too small.
void paint_within(Page& page, const Box& box, const Drawing& drawing, double unit, double least_text) {
  const Extent& extent = drawing.extent();
  unit = std::min({unit, box.width() / extent.width, box.height() / extent.height});
  if (unit >= extent.least_unit(least_text))
    drawing.paint(page, drawing.at({box.middle() - extent.width * unit / 2, box.top}, unit, least_text));
}

/// The level that all of a chapter's puzzles have, or -1.
int level_of(const Chapter& chapter) {
  const int level = chapter.figures.front().level;
  return std::ranges::count(chapter.figures, level, &Figure::level) == std::ssize(chapter.figures) ? level
                                                                                                   : -1;
}

/// A chapter with no title is named after its level, and after its type too where the book has several.
Book with_titles(Book book) {
  const Workspace* first = book.chapters.front().workspace;
  const bool one_type =
      std::ranges::count(book.chapters, first, &Chapter::workspace) == std::ssize(book.chapters);
  if (book.sheet.title.empty())
    book.sheet.title = one_type ? type_title(first->type, book.language)
                                : tr_as("title of a book", "Puzzles").in(book.language);
  for (Chapter& chapter : book.chapters) {
    if (!chapter.title.empty()) continue;
    const PuzzleType& type = chapter.workspace->type;
    const int level = level_of(chapter);
    if (!one_type || level < 0) chapter.title = type_title(type, book.language) + (level < 0 ? "" : " · ");
    if (level >= 0) chapter.title += level_title(type.levels[level], book.language);
  }
  return book;
}

class BookMaker {
 public:
  BookMaker(const Book& book, const Typesetter& typesetter, double gutter)
      : book_(book), setter_(typesetter), paginator_(book.sheet.paper, typesetter, gutter, true) {}

  Document make() {
    const bool answers = book_.sheet.answers != Answers::none;
    std::vector<Caption> entries{{rules_title()}};
    std::vector<Gallery> galleries;
    int number = 1;
    for (const Chapter& chapter : book_.chapters) {
      const int per_page = chapter.per_page > 0 ? chapter.per_page : book_.sheet.per_page;
      galleries.push_back({chapter.workspace, chapter.figures, false, number, per_page, book_.cards});
      entries.push_back({chapter.title, numbers_of(galleries.back())});
      number += static_cast<int>(chapter.figures.size());
    }
    if (answers) entries.push_back({answers_title()});

    add_title_page();
    add_contents(entries);
    add_rules();
    for (std::size_t index = 0; index < galleries.size(); ++index)
      add_chapter(book_.chapters[index], galleries[index]);
    if (answers) add_answers(galleries);
    paginator_.turn_to_right();
    return paginator_.take(book_.sheet.title, book_.author);
  }

 private:
  std::string rules_title() const { return tr("How to play").in(book_.language); }
  std::string answers_title() const { return tr("Answers").in(book_.language); }

  std::string numbers_of(const Gallery& gallery) const {
    const std::size_t last = gallery.first_number + gallery.figures.size() - 1;
    if (gallery.figures.size() == 1) return tr_as("contents", "Puzzle {}", last).in(book_.language);
    return tr("Puzzles {}–{}", gallery.first_number, last).in(book_.language);
  }

  /// The next page begins the next entry of the contents.
  void begin_part(std::string_view title) {
    paginator_.bookmark(title);
    starts_->push_back(paginator_.next_page());
  }

  /// In the largest size, from `size` down, that keeps to a quarter of the page.
  Paragraph display(std::string_view text, double size, bool bold, Colour ink = colour::ink) const {
    for (size *= paginator_.width() / 350;; size *= 0.9) {
      Paragraph made = setter_.paragraph(text, setter_.font(size, bold), paginator_.width(), ink);
      if (made.height() <= paginator_.height({}) / 4) return made;
      if (size < setter_.least_text)
        throw Error(ErrorCode::bad_request, tr("'{}…' is too long for this paper", made.lines.front()));
    }
  }

  void add_title_page() {
    const Paragraph title = display(book_.sheet.title, 34, true);
    const Paragraph subtitle = display(book_.subtitle, 14, false, colour::quiet);
    const Paragraph author = display(book_.author, 14, false);
    const Chapter* first = &book_.chapters.front();
    const auto paint = [=, least_text = setter_.least_text](Page& page, Box box) {
      box.top += box.height() / 10;
      for (const Paragraph* text : {&title, &subtitle}) {
        text->paint(page, box, Align::centre);
        box.top += text->height() + 4;
      }
      box.bottom -= author.height();
      author.paint(page, {box.left, box.bottom, box.right, box.bottom}, Align::centre);
      const double inset = box.width() / 7;
      if (first->example)
        paint_within(page, {box.left + inset, box.top + box.height() / 9, box.right - inset, box.bottom - 24},
                     Drawing(view_of(*first->workspace, *first->example, true)), 50, least_text);
    };
    paginator_.bookmark(book_.sheet.title);
    paginator_.add({}, paint, false);

    const Paragraph notice =
        setter_.paragraph(book_.notice, setter_.font(9), paginator_.width(), colour::quiet);
    if (notice.height() > paginator_.height({}))
      throw Error(ErrorCode::bad_request, tr("the notice is longer than a page; shorten it"));
    paginator_.add(
        {},
        [=](Page& page, const Box& box) {
          notice.paint(page, {box.left, box.bottom - notice.height(), box.right, box.bottom});
        },
        false);
  }

  void add_contents(const std::vector<Caption>& entries) {
    const Font font = setter_.font(13);
    std::vector<Block> blocks;
    for (const Caption& entry : entries) {
      const Paragraph name =
          setter_.paragraph(entry.name, {font.size, true}, paginator_.width() - font.size * 4);
      const Paragraph remark =
          setter_.paragraph(entry.remark, setter_.font(10), paginator_.width(), colour::quiet);
      const double taken = name.lines.empty() ? 0 : setter_.ruler(name.lines.front(), name.font);
      const auto paint = [=, starts = starts_, index = blocks.size()](Page& page, const Box& box) {
        const int start = starts->at(index);
        const double y = box.top + font.size;
        name.paint(page, box);
        remark.paint(page, {box.left, box.top + name.height(), box.right, box.bottom});
        Paragraph{{std::to_string(start + 1)}, font}.paint(page, box, Align::right);
        page.emplace_back(Path{{{{box.right - font.size * 2.6, y}, {box.left + taken + font.size / 2, y}}},
                               false,
                               {.stroke = colour::thin, .width = thinnest_line, .dash = 1.5}});
        page.emplace_back(Link{box, start});
      };
      blocks.push_back({name.height() + remark.height(), paint, 14});
    }
    const std::string title = tr("Contents").in(book_.language);
    paginator_.bookmark(title);
    paginator_.flow(paginator_.heading(title, heading_size), blocks);
  }

  void add_rules() {
    const Heading heading = paginator_.heading(rules_title(), heading_size);
    std::vector<Block> blocks;
    std::set<const Workspace*> told;
    for (const Chapter& chapter : book_.chapters) {
      if (!told.insert(chapter.workspace).second) continue;
      const PuzzleType& type = chapter.workspace->type;
      const std::size_t first = blocks.size();
      const std::string title = type_title(type, setter_.language);
      for (Block& line : blocks_of(setter_.paragraph(title, setter_.font(14, true), paginator_.width()), 24))
        blocks.push_back(std::move(line));
      for (Block& line : blocks_of(setter_.paragraph(rules_in_words(*chapter.workspace, setter_.language),
                                                     setter_.font(11), paginator_.width()),
                                   4))
        blocks.push_back(std::move(line));
      if (chapter.example)
        add_example(blocks, *chapter.workspace, *chapter.example, paginator_.height(heading));
      for (std::size_t index = first; index + 1 < blocks.size(); ++index) blocks[index].keep_with_next = true;
    }
    begin_part(rules_title());
    paginator_.flow(heading, blocks);
  }

  /// A puzzle and its answer: side by side where they fit, or else one under the other.
  void add_example(std::vector<Block>& blocks, Workspace& workspace, const Figure& example,
                   double room) const {
    constexpr double gap = 20;
    const Font font = setter_.font(10);
    const double caption = Typesetter::caption_height(font);
    const Extent extent = extent_of(workspace, {&example, 1}, false);
    const double least = extent.least_unit(setter_.least_text) * 1.001;
    const bool beside = least * extent.width <= (paginator_.width() - gap) / 2;
    // Two types share a page where they can, and so do a puzzle and the answer below it.
    const double across = beside ? (paginator_.width() - gap) / 2 : paginator_.width();
    const double down = room / 2 - caption - setter_.font(11).size * (beside ? 9 : 6);
    const double unit = std::max(least, std::min({30.0, across / extent.width, down / extent.height}));
    if (unit * extent.width > paginator_.width() || unit * extent.height + caption > room) return;

    const auto painter = [&](bool answer) {
      return [=, &workspace, &example, &setter = setter_](Page& page, const Box& box) {
        const double left = box.left + (answer && beside ? extent.width * unit + gap : 0);
        const Drawing drawing(view_of(workspace, example, answer));
        const std::string name = (answer ? tr("Its answer") : tr("An example")).in(setter.language);
        setter.paint_caption(page, {left, box.top, box.right, box.bottom}, {name}, font);
        drawing.paint(page, drawing.at({left, box.top + caption}, unit, setter.least_text));
      };
    };
    const double height = caption + extent.height * unit;
    if (!beside) {
      for (const bool answer : {false, true}) blocks.push_back({height, painter(answer), 14});
      return;
    }
    const auto both = [puzzle = painter(false), answer = painter(true)](Page& page, const Box& box) {
      puzzle(page, box);
      answer(page, box);
    };
    blocks.push_back({height, both, 14});
  }

  void add_opening_page(const Chapter& chapter, const Gallery& gallery) {
    const Paragraph title = display(chapter.title, 30, true);
    const Paragraph numbers = display(numbers_of(gallery), 13, false, colour::quiet);
    const int level = level_of(chapter);
    const int levels = static_cast<int>(chapter.workspace->type.levels.size());
    const auto paint = [=](Page& page, Box box) {
      constexpr double dot = 26;
      box.top += box.height() / 3;
      paint_level_dots(page, {box.middle() + levels * dot * dot_pitch / 2, box.top - dot}, dot, level,
                       levels);
      title.paint(page, box, Align::centre);
      box.top += title.height() + 6;
      numbers.paint(page, box, Align::centre);
    };
    paginator_.add({}, paint, false);
  }

  void add_chapter(const Chapter& chapter, Gallery& gallery) {
    if (!book_.cards) paginator_.turn_to_right();
    begin_part(chapter.title);
    if (!book_.cards) add_opening_page(chapter, gallery);
    gallery.puzzle_pages =
        add_gallery(paginator_, paginator_.heading(chapter.title, book_.cards ? 14 : running_size), gallery);
  }

  void add_answers(std::vector<Gallery>& galleries) {
    paginator_.turn_to_right();
    begin_part(answers_title());
    for (std::size_t index = 0; index < galleries.size(); ++index) {
      const std::string& title = book_.chapters[index].title;
      Gallery& gallery = galleries[index];
      gallery.answers = true;
      gallery.per_page = 0;
      gallery.cards = false;
      paginator_.bookmark(title, true);
      add_gallery(paginator_, paginator_.heading(answers_title() + (" · " + title), running_size), gallery);
    }
  }

  const Book& book_;
  const Typesetter& setter_;
  Paginator paginator_;
  std::shared_ptr<std::vector<int>> starts_ =
      std::make_shared<std::vector<int>>();  // by entry of the contents
};

}  // namespace
}  // namespace draw

PrintedBook print_book(const Book& book) {
  using namespace draw;
  if (book.chapters.empty() ||
      std::ranges::any_of(book.chapters, [](const Chapter& one) { return one.figures.empty(); }))
    throw Error(ErrorCode::bad_request,
                tr("a book needs at least one section, and each section at least one puzzle"));
  const std::unique_ptr<Printer> printer = make_printer();
  const Typesetter typesetter = Typesetter::of(book.sheet, book.language, ruler_of(*printer));
  const Book titled = with_titles(book);
  const Document document =
      with_gutter([&](double gutter) { return BookMaker(titled, typesetter, gutter).make(); });
  return {printer->pdf(document), static_cast<int>(document.pages.size())};
}

}  // namespace cluemill
