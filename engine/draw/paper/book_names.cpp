#include "book_names.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "draw/layout/typesetter.hpp"
#include "model/grid_offer.hpp"

namespace cluemill::draw {
namespace {

/// "9×9"; empty where the puzzles differ in size.
std::string size_of(const Chapter& chapter) {
  Workspace& workspace = *chapter.workspace;
  std::string size;
  for (const Figure& figure : chapter.figures) {
    workspace.resize(layout_of(figure.puzzle));
    const auto& grid = workspace.offers.grid;
    const std::string own = fmt::format("{}×{}", grid ? grid->current.rows : workspace.board.rows(),
                                        grid ? grid->current.columns : workspace.board.columns());
    if (!size.empty() && own != size) return "";
    size = own;
  }
  return size;
}

}  // namespace

int level_of(const Chapter& chapter) {
  const int level = chapter.figures.front().level;
  const bool shared =
      std::ranges::count(chapter.figures, level, &Figure::level) == std::ssize(chapter.figures);
  return shared ? level : -1;
}

std::vector<std::string> type_names(const std::vector<const Chapter*>& chapters, Language language) {
  struct Traits {
    std::string title;
    std::string size;
    std::string subtitle;
  };
  std::vector<Traits> all;
  all.reserve(chapters.size());
  for (const Chapter* chapter : chapters) {
    const PuzzleType& type = chapter->workspace->type;
    all.push_back({type_title(type, language), size_of(*chapter), type.subtitle.in(language)});
  }
  std::vector<std::string> names;
  for (const Traits& own : all) {
    const auto tells_apart = [&](std::string Traits::* trait) {
      return !(own.*trait).empty() && std::ranges::any_of(all, [&](const Traits& other) {
        return other.title == own.title && other.*trait != own.*trait;
      });
    };
    std::string& name = names.emplace_back(own.title);
    if (tells_apart(&Traits::size)) name += ' ' + own.size;
    if (tells_apart(&Traits::subtitle)) name += " · " + own.subtitle;
  }
  return names;
}

Book with_titles(Book book) {
  std::vector<const Chapter*> chapters;
  chapters.reserve(book.chapters.size());
  for (const Chapter& chapter : book.chapters) chapters.push_back(&chapter);
  const std::vector<std::string> names = type_names(chapters, book.language);
  const bool one_type = std::ranges::count(names, names.front()) == std::ssize(names);
  if (book.sheet.title.empty())
    book.sheet.title = one_type ? names.front() : tr_as("title of a book", "Puzzles").in(book.language);

  std::map<std::string, int> uses;
  for (std::size_t index = 0; index < names.size(); ++index) {
    Chapter& chapter = book.chapters[index];
    if (!chapter.title.empty()) continue;
    const int level = level_of(chapter);
    if (!one_type || level < 0) chapter.title = names[index] + (level < 0 ? "" : " · ");
    if (level >= 0) chapter.title += level_title(chapter.workspace->type.levels[level], book.language);
    if (const int use = ++uses[chapter.title]; use > 1) chapter.title += fmt::format(" ({})", use);
  }
  return book;
}

}  // namespace cluemill::draw
