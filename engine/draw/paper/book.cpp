// The pages of a book, in their order: title, contents, rules, lessons, chapters and answers.
#include "cluemill/draw/book.hpp"

#include "book_names.hpp"
#include "cluemill/support/error.hpp"
#include "cover.hpp"
#include "gallery.hpp"
#include "prose_blocks.hpp"
#include "teaching.hpp"

namespace cluemill {
namespace draw {
namespace {

constexpr double heading_size = 20;
constexpr double running_size = 10;

/// Paints a drawing as large as the box allows, up to `unit`, unless its text would then be too small.
void paint_within(Page& page, const Box& box, const Drawing& drawing, double unit, const Typesetter& setter) {
  const Extent& extent = drawing.extent();
  unit = std::min(unit, extent.largest_unit(box.width(), box.height()));
  if (unit >= extent.least_unit(setter.least_text))
    setter.paint(page, drawing, {box.middle() - extent.width * unit / 2, box.top}, unit);
}

/// Pages that belong together.
struct Part {
  Caption entry;  ///< In the contents, unless it has no name.
  std::function<void(const std::string& title)> add;
  bool on_right = false;
};

class BookMaker {
 public:
  BookMaker(const Book& book, const Edition& edition, const Typesetter& typesetter, double gutter)
      : book_(book),
        edition_(edition),
        setter_(typesetter),
        paginator_(book.sheet.paper, typesetter, gutter, true) {
    int number = edition.first_number;
    for (const Chapter& chapter : book.chapters) {
      const int per_page = chapter.per_page > 0 ? chapter.per_page : book.sheet.per_page;
      galleries_.push_back({chapter.workspace, chapter.figures, false, number, per_page, book.cards});
      number += static_cast<int>(chapter.figures.size());
    }
  }

  Document make() {
    plan();
    add_title_page();
    for (const Part& part : parts_) {
      if (part.on_right) paginator_.turn_to_right();
      if (!part.entry.name.empty()) paginator_.bookmark(part.entry.name);
      starts_->push_back(paginator_.next_page());
      part.add(part.entry.name);
    }
    paginator_.turn_to_right();
    Document document = paginator_.take(book_.sheet.title, book_.author);
    document.links = edition_.links;
    return document;
  }

 private:
  void plan() {
    const auto own = [&](const Message& title, void (BookMaker::*add)(const std::string&), bool on_right) {
      parts_.push_back({{title.in(book_.language)}, std::bind_front(add, this), on_right});
    };
    plan_articles(BookPart::contents);
    own(tr("Contents"), &BookMaker::add_contents, true);
    first_listed_ = parts_.size();
    plan_articles(BookPart::rules);
    own(tr("How to play"), &BookMaker::add_rules, false);
    plan_articles(BookPart::solving);
    if (!edition_.lessons.empty()) own(tr("How to solve"), &BookMaker::add_lessons, false);
    for (std::size_t index = 0; index < galleries_.size(); ++index) {
      plan_articles(BookPart::chapter, index);
      const bool opens = edition_.opening_pages.empty() ? !book_.cards : edition_.opening_pages[index];
      parts_.push_back({{book_.chapters[index].title, numbers_of(galleries_[index])},
                        [this, index, opens](const std::string&) { add_chapter(index, opens); },
                        opens});
    }
    plan_articles(BookPart::answers);
    if (book_.sheet.answers != Answers::none) own(tr("Answers"), &BookMaker::add_answers, true);
    plan_articles(BookPart::end);
  }

  /// Each first-level heading begins a part.
  void plan_articles(BookPart before, std::size_t chapter = 0) {
    const auto is_title = [](const Passage& one) {
      return one.kind == Passage::heading && one.level == 1 && one.lists + one.quotes == 0;
    };
    for (const Article& article : edition_.articles) {
      if (article.before != before || article.chapter != chapter) continue;
      for (auto first = article.prose.begin(); first != article.prose.end();) {
        const std::string title = is_title(*first) ? words_of(*first++) : "";
        const std::span<const Passage> body(first, std::find_if(first, article.prose.end(), is_title));
        parts_.push_back({{title}, [=, this](const std::string& name) { add_article(name, body, before); }});
        first += std::ssize(body);
      }
    }
  }

  std::string numbers_of(const Gallery& gallery) const {
    const std::size_t last = gallery.first_number + gallery.figures.size() - 1;
    if (gallery.figures.size() == 1) return tr_as("contents", "Puzzle {}", last).in(book_.language);
    return tr("Puzzles {}–{}", gallery.first_number, last).in(book_.language);
  }

  /// Keeps to a quarter of the page.
  Paragraph display(std::string_view text, double size, bool bold, Colour ink = colour::ink) const {
    size *= paginator_.width() / 350;
    return setter_.display(text, bold ? setter_.heading_font(size) : setter_.font(size), paginator_.width(),
                           paginator_.height({}) / 4, ink);
  }

  /// The room of each page of flow().
  double room_under(const std::string& title) const {
    return paginator_.height(paginator_.heading(title, heading_size));
  }

  /// After the first page, the title is a running one.
  std::vector<int> flow(const std::string& title, const std::vector<Block>& blocks) {
    const Heading heading = paginator_.heading(title, heading_size);
    const Heading running = paginator_.heading(title, running_size);
    if (blocks.empty()) paginator_.add(heading, nullptr);
    return paginator_.flow(heading, blocks, &running);
  }

  void add_title_page() {
    const Paragraph title = display(book_.sheet.title, 34, true);
    const Paragraph subtitle = display(book_.subtitle, 14, false, colour::quiet);
    const Paragraph author = display(book_.author, 14, false);
    const Chapter* first = &book_.chapters.front();
    const auto paint = [=, &setter = setter_](Page& page, Box box) {
      box.top += box.height() / 10;
      for (const Paragraph* text : {&title, &subtitle}) {
        text->paint(page, box, Align::centre);
        box.top += text->height() + 8;
      }
      box.bottom -= author.height();
      author.paint(page, {box.left, box.bottom, box.right, box.bottom}, Align::centre);
      const double inset = box.width() / 7;
      if (first->example)
        paint_within(page, {box.left + inset, box.top + box.height() / 9, box.right - inset, box.bottom - 24},
                     Drawing(view_of(*first->workspace, *first->example, true)), 50, setter);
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

  void add_contents(const std::string& title) {
    const Font font = setter_.font(12);
    std::vector<Block> blocks;
    for (std::size_t index = first_listed_; index < parts_.size(); ++index) {
      const Caption& entry = parts_[index].entry;
      if (entry.name.empty()) continue;
      const Paragraph name =
          setter_.paragraph(entry.name, {font.size, true}, paginator_.width() - font.size * 4);
      const Paragraph remark =
          setter_.paragraph(entry.remark, setter_.font(9.5), paginator_.width(), colour::quiet);
      const double taken = name.lines.empty() ? 0 : setter_.ruler(name.lines.front(), name.font);
      const auto paint = [=, starts = starts_](Page& page, const Box& box) {
        const int start = starts->at(index);
        const double y = box.top + font.size;
        name.paint(page, box);
        remark.paint(page, {box.left, box.top + name.height(), box.right, box.bottom});
        Paragraph{{std::to_string(start + 1)}, font}.paint(page, box, Align::right);
        Path leader = line_between({box.right - font.size * 2.6, y}, {box.left + taken + font.size / 2, y},
                                   colour::thin);
        leader.pen.dash = 1.5;
        page.emplace_back(std::move(leader));
        page.emplace_back(Link{box, start});
      };
      blocks.push_back({name.height() + remark.height(), paint, 14});
    }
    // Closer lines may spare a second page.
    for (double space = 12; space >= 2 && height_of(blocks) > room_under(title); --space)
      for (Block& block : blocks) block.space_before = space;
    flow(title, blocks);
  }

  /// A few lines with no title before the contents are a dedication.
  void add_article(const std::string& title, std::span<const Passage> body, BookPart before) {
    Column column{paginator_.width(), room_under(title) * 0.6};
    column.centred = title.empty() && before == BookPart::contents &&
                     height_of(blocks_of(body, setter_, column)) < room_under(title) / 3;
    const std::vector<Block> blocks = blocks_of(body, setter_, column);
    const auto dedicate = [blocks](Page& page, Box box) {
      box.top += box.height() / 4;
      paint_blocks(page, box, blocks);
    };
    if (column.centred)
      paginator_.add({}, dedicate, false);
    else
      flow(title, blocks);
  }

  void add_rules(const std::string& title) {
    flow(title, rules_blocks(book_, paginator_, room_under(title)));
  }

  void add_lessons(const std::string& title) {
    std::vector<int> first_numbers(galleries_.size());
    std::ranges::transform(galleries_, first_numbers.begin(), &Gallery::first_number);
    flow(title, lesson_blocks(book_, edition_, first_numbers, paginator_, room_under(title)));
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

  void add_chapter(std::size_t index, bool opens) {
    const Chapter& chapter = book_.chapters[index];
    Gallery& gallery = galleries_[index];
    if (opens) add_opening_page(chapter, gallery);
    gallery.puzzle_pages =
        add_gallery(paginator_, paginator_.heading(chapter.title, opens ? running_size : 14), gallery);
  }

  /// One chapter's follow another's on the same page, unless a page is to hold a given number.
  void add_answers(const std::string& title) {
    std::vector<Block> blocks;
    std::vector<std::size_t> firsts;
    for (std::size_t index = 0; index < galleries_.size(); ++index) {
      Gallery gallery = galleries_[index];
      gallery.answers = true;
      gallery.per_page = edition_.answers_per_page;
      gallery.cards = false;
      const Paragraph name =
          setter_.paragraph(book_.chapters[index].title, setter_.heading_font(11), paginator_.width());
      constexpr double below_name = 5;
      std::vector<Block> rows =
          gallery_rows(gallery, paginator_, room_under(title) - name.height() - below_name).blocks;
      rows.front().space_before = below_name;
      firsts.push_back(blocks.size());
      blocks.push_back({name.height(), [name](Page& page, const Box& box) { name.paint(page, box); }, 20,
                        true, std::exchange(rows.front().new_page, false)});
      blocks.insert(blocks.end(), rows.begin(), rows.end());
    }
    const std::vector<int> pages = flow(title, blocks);
    for (std::size_t index = 0; index < firsts.size(); ++index)
      paginator_.bookmark(book_.chapters[index].title, pages[firsts[index]]);
  }

  const Book& book_;
  const Edition& edition_;
  const Typesetter& setter_;
  Paginator paginator_;
  std::vector<Gallery> galleries_;
  std::vector<Part> parts_;
  std::size_t first_listed_ = 0;
  std::shared_ptr<std::vector<int>> starts_ = std::make_shared<std::vector<int>>();  // by part
};

}  // namespace

PrintedBook print_edition(Printer& printer, const Book& book, const Edition& edition, bool with_cover,
                          std::vector<Message>& notices) {
  if (book.chapters.empty() ||
      std::ranges::any_of(book.chapters, [](const Chapter& one) { return one.figures.empty(); }))
    throw Error(ErrorCode::bad_request,
                tr("a book needs at least one section, and each section at least one puzzle"));
  const Typesetter typesetter = Typesetter::of(book.sheet, book.language, ruler_of(printer), edition.design);
  const Book titled = with_titles(book);
  const Document document =
      with_gutter([&](double gutter) { return BookMaker(titled, edition, typesetter, gutter).make(); });
  PrintedBook printed{printer.pdf(document), static_cast<int>(document.pages.size())};
  if (with_cover)
    printed.cover = printer.pdf(lay_out_cover(titled, edition, printed.pages, typesetter, notices));
  if (with_cover || !book.cards)
    for (Message& fault : binding_faults(book.sheet.paper, printed.pages, edition.stock))
      notices.push_back(std::move(fault));
  return printed;
}

}  // namespace draw

PrintedBook print_book(const Book& book) {
  std::vector<Message> unheard;
  return draw::print_edition(*draw::make_printer(), book, {}, false, unheard);
}

}  // namespace cluemill
