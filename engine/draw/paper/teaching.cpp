#include "teaching.hpp"

#include <algorithm>

#include "book_names.hpp"
#include "cluemill/deduce/explain.hpp"
#include "cluemill/support/error.hpp"
#include "gallery.hpp"
#include "steps.hpp"

namespace cluemill::draw {
namespace {

constexpr double between_types = 24;
constexpr double before_example = 14;
constexpr double example_gap = 20;
constexpr double largest_example_unit = 52;

/// A type's rules as they are told.
struct Telling {
  const Chapter* chapter;
  std::string rules;
  Extent example{};  // where the chapter has one
  std::vector<Block> text{};
};

/// How a puzzle and its answer share a room.
struct Pair {
  double unit = 0;
  bool beside = true;
};

class RulesSetter {
 public:
  RulesSetter(const Paginator& paginator, double height)
      : setter_(paginator.typesetter()), width_(paginator.width()), height_(height) {}

  /// Two types share a page where their examples can then be read. One that is alone has a large example.
  std::vector<Block> set(const std::vector<Telling>& all) {
    const double half = (height_ - between_types) / 2;
    for (std::size_t index = 0; index < all.size(); ++index) {
      const bool shared = index + 1 < all.size() && fits(all[index], half) && fits(all[index + 1], half);
      const std::size_t first = blocks_.size();
      add(all[index], shared ? half : height_);
      if (shared) add(all[++index], half);
      blocks_[first].new_page = true;
    }
    return std::move(blocks_);
  }

 private:
  Font caption_font() const { return setter_.font(10); }
  double caption() const { return Typesetter::caption_height(caption_font()); }

  Pair best_pair(const Telling& telling, double room) const {
    const Extent& size = telling.example;
    room -= height_of(telling.text);
    const double above = before_example + caption();
    const double beside =
        std::min(size.largest_unit((width_ - example_gap) / 2, room - above), largest_example_unit);
    const double stacked = std::min(size.largest_unit(width_, room / 2 - above), largest_example_unit);
    // One above the other, they fill the page, which is worth somewhat smaller cells.
    const bool stacks =
        stacked > beside || stacked >= std::max(0.8 * beside, size.least_unit(setter_.least_text));
    return {stacks ? stacked : beside, !stacks};
  }

  bool fits(const Telling& telling, double room) const {
    if (!telling.chapter->example) return height_of(telling.text) <= room;
    return best_pair(telling, room).unit >= telling.example.least_unit(setter_.least_text);
  }

  void add(const Telling& telling, double room) {
    blocks_.insert(blocks_.end(), telling.text.begin(), telling.text.end());
    if (telling.chapter->example) {
      // Where one page is too small, the answer goes on to the next.
      const Extent& size = telling.example;
      const double below = room - height_of(telling.text) - before_example - caption();
      const Pair apart{std::max(size.least_unit(setter_.least_text),
                                std::min(size.largest_unit(width_, below), largest_example_unit)),
                       false};
      add_example(telling, fits(telling, room) ? best_pair(telling, room) : apart);
    }
    blocks_.back().keep_with_next = false;
  }

  void add_example(const Telling& telling, Pair pair) {
    const Chapter& chapter = *telling.chapter;
    const Extent& size = telling.example;
    const double width = size.width * pair.unit;
    const double height = caption() + size.height * pair.unit;
    if (width > width_ + 0.01 || height > height_) return;

    const auto paint = [=, &chapter, &setter = setter_, font = caption_font(), drop = caption()](
                           Page& page, Point corner, bool answer) {
      const std::string name = (answer ? tr("Its answer") : tr("An example")).in(setter.language);
      setter.paint_caption(page, {corner.x, corner.y, corner.x + width, corner.y}, {name}, font);
      setter.paint(page, Drawing(view_of(*chapter.workspace, *chapter.example, answer)),
                   {corner.x, corner.y + drop}, pair.unit);
    };
    const auto both = [=](Page& page, const Box& box) {
      paint(page, {box.middle() - example_gap / 2 - width, box.top}, false);
      paint(page, {box.middle() + example_gap / 2, box.top}, true);
    };
    if (pair.beside) return blocks_.push_back({height, both, before_example});
    for (const bool answer : {false, true}) {
      const auto one = [=](Page& page, const Box& box) {
        paint(page, {box.middle() - width / 2, box.top}, answer);
      };
      blocks_.push_back({height, one, before_example});
    }
  }

  const Typesetter& setter_;
  const double width_;
  const double height_;
  std::vector<Block> blocks_;
};

}  // namespace

std::vector<Block> rules_blocks(const Book& book, const Paginator& paginator, double height) {
  const Typesetter& setter = paginator.typesetter();
  std::vector<Telling> all;
  std::vector<const Chapter*> chapters;
  for (const Chapter& chapter : book.chapters) {
    Workspace& workspace = *chapter.workspace;
    std::string rules = rules_for(workspace, chapter.figures, setter.language);
    const auto told = [&](const Telling& other) {
      const PuzzleType& type = other.chapter->workspace->type;
      return other.rules == rules &&
             (type.file == workspace.type.file ||
              type_title(type, setter.language) == type_title(workspace.type, setter.language));
    };
    if (std::ranges::any_of(all, told)) continue;
    all.push_back({&chapter, std::move(rules)});
    if (chapter.example) all.back().example = extent_of(workspace, {&*chapter.example, 1}, false);
    chapters.push_back(&chapter);
  }
  const std::vector<std::string> names = type_names(chapters, setter.language);
  for (std::size_t index = 0; index < all.size(); ++index) {
    std::vector<Block>& text = all[index].text;
    append_kept(text, setter.paragraph(names[index], setter.heading_font(14), paginator.width()),
                between_types);
    append_kept(text, setter.paragraph(all[index].rules, setter.font(11), paginator.width()), 4);
  }
  return RulesSetter(paginator, height - 1).set(all);
}

std::vector<Block> lesson_blocks(const Book& book, const Edition& edition,
                                 const std::vector<int>& first_numbers, const Paginator& paginator,
                                 double height) {
  const Typesetter& setter = paginator.typesetter();
  const Message key =
      tr("Each picture shows one step of a real puzzle. The cells that matter are tinted, and what the step "
         "rules out is crossed out. Rows and columns count from the top left: r2c5 is row 2, column 5.");
  std::vector<Block> blocks =
      blocks_of(setter.paragraph(key.in(setter.language), setter.font(11), paginator.width()), 0);

  const auto workspace_of = [&](const Lesson& lesson) { return book.chapters[lesson.chapter].workspace; };
  const Font heading = setter.heading_font(15);
  const PuzzleType* latest = nullptr;
  for (auto lesson = edition.lessons.begin(); lesson != edition.lessons.end();) {
    Workspace& workspace = *workspace_of(*lesson);
    if (latest == nullptr || latest->file != workspace.type.file)
      append_kept(blocks,
                  setter.paragraph(type_title(workspace.type, setter.language), heading, paginator.width()),
                  between_types);
    latest = &workspace.type;

    std::vector<Figure> steps;
    std::vector<std::string> names;
    for (; lesson != edition.lessons.end() && workspace_of(*lesson) == &workspace; ++lesson) {
      Message name(capitalised(technique_title(workspace, lesson->step.step->technique)));
      if (lesson->puzzle >= 0)
        name = tr("{} (from puzzle {})", name, first_numbers[lesson->chapter] + lesson->puzzle);
      steps.push_back(lesson->step);
      names.push_back(name.in(setter.language));
    }
    const double below_heading = height - Paragraph{{}, heading}.leading() - between_types;
    try {
      for (Block& block : step_blocks(workspace, steps, names, paginator, below_heading, 2))
        blocks.push_back(std::move(block));
    } catch (const Error& error) {
      throw Error(error.code(), at_place("how_to_solve", error.message()));
    }
  }
  return blocks;
}

}  // namespace cluemill::draw
