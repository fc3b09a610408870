#include "lessons.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cluemill/deduce/explain.hpp"

namespace cluemill::tasks {
namespace {

/// By technique.
using Lessons = std::map<std::string, draw::Lesson>;

/// A step that fills something in teaches better than one that only rules out, and then a short reason does.
bool teaches_better(const Step& one, const Step& other) {
  return std::pair(one.place.empty(), one.text.size()) < std::pair(other.place.empty(), other.text.size());
}

/// Keeps the best step of each technique. One near the end of a puzzle is too plain, unless it is the first.
void study(Workspace& workspace, const std::string& puzzle, const draw::Lesson& origin, Lessons& lessons) {
  workspace.budget.restart();
  const std::vector<Step> steps = explain(workspace, puzzle);
  const Problem problem = workspace.problem(puzzle);
  State state(problem);
  std::set<std::string> met;
  for (std::size_t number = 0; number < steps.size(); ++number) {
    const Step& step = steps[number];
    const auto known = lessons.find(step.technique);
    if ((met.insert(step.technique).second || number < steps.size() / 5) &&
        (known == lessons.end() || teaches_better(step, *known->second.step.step)))
      lessons.insert_or_assign(
          step.technique, draw::Lesson{origin.chapter, Figure::of_step(puzzle, step, state), origin.puzzle});
    apply(step, state);
  }
}

/// Adds the techniques that no earlier chapter of the type has needed.
void add_chapter(const Book& book, std::size_t index, const Spares& spares, Lessons& taught) {
  const Chapter& chapter = book.chapters[index];
  Lessons needed;
  for (int number = 0; number < std::ssize(chapter.figures); ++number)
    study(*chapter.workspace, chapter.figures[number].puzzle, {index, {}, number}, needed);
  std::erase_if(needed, [&](const auto& entry) { return taught.contains(entry.first); });
  if (needed.empty()) return;

  Lessons spare;
  for (const std::string& puzzle : spares(index)) study(*chapter.workspace, puzzle, {index, {}}, spare);
  for (auto& [technique, own] : needed)
    taught.emplace(technique, std::move(spare.contains(technique) ? spare.at(technique) : own));
}

/// Steps that are on no rung, such as a choice among answers, come last.
int rung_of(const Ladder& ladder, const draw::Lesson& lesson) {
  int rung = 0;
  while (rung < ladder.size() && ladder.technique(rung).name != lesson.step.step->technique) ++rung;
  return rung;
}

}  // namespace

std::vector<draw::Lesson> choose_lessons(const Book& book, const Spares& spares) {
  std::vector<draw::Lesson> all;
  std::set<std::string> types;
  for (const Chapter& first : book.chapters) {
    Workspace& workspace = *first.workspace;
    if (!workspace.offers.rules || !types.insert(workspace.type.file).second) continue;
    Lessons taught;
    for (std::size_t index = 0; index < book.chapters.size(); ++index)
      if (book.chapters[index].workspace->type.file == workspace.type.file)
        add_chapter(book, index, spares, taught);

    const Ladder ladder(workspace);
    std::multimap<int, draw::Lesson> by_rung;
    for (auto& [technique, lesson] : taught) by_rung.emplace(rung_of(ladder, lesson), lesson);
    for (auto& [rung, lesson] : by_rung) all.push_back(std::move(lesson));
  }
  return all;
}

}  // namespace cluemill::tasks
