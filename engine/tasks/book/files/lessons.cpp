#include "lessons.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "cluemill/deduce/explain.hpp"

namespace cluemill::tasks {
namespace {

struct Topic {
  std::string technique;
  /// Where a solve opens by ruling out, a second lesson shows how the same technique fills something in.
  bool sequel = false;

  auto operator<=>(const Topic&) const = default;
};

struct Candidate {
  draw::Lesson lesson;
  bool opens = false;  // its puzzle's solve opens with this technique

  const Step& step() const { return *lesson.step.step; }
};

using Candidates = std::map<Topic, Candidate>;

/// Of each puzzle's first step on a topic, which leans least on earlier work, keeps the one with the shortest
/// reason.
void study(Workspace& workspace, const std::string& puzzle, const draw::Lesson& origin, Candidates& best) {
  workspace.budget.restart();
  const std::vector<Step> steps = explain(workspace, puzzle);
  const Problem problem = workspace.problem(puzzle);
  State state(problem);
  std::set<Topic> met;
  for (const Step& step : steps) {
    const bool opens = step.technique == steps.front().technique;
    const Topic topic{step.technique, opens && steps.front().place.empty() && !step.place.empty()};
    const auto known = best.find(topic);
    if (met.insert(topic).second &&
        (known == best.end() || std::pair(!opens, step.text.size()) <
                                    std::pair(!known->second.opens, known->second.step().text.size())))
      best.insert_or_assign(
          topic, Candidate{{origin.chapter, Figure::of_step(puzzle, step, state), origin.puzzle}, opens});
    apply(step, state);
  }
}

/// Adds the techniques that no earlier chapter of the type has needed.
void add_chapter(const Book& book, std::size_t index, const Spares& spares, Candidates& taught) {
  const Chapter& chapter = book.chapters[index];
  Candidates needed;
  for (int number = 0; number < std::ssize(chapter.figures); ++number)
    study(*chapter.workspace, chapter.figures[number].puzzle, {index, {}, number}, needed);
  std::erase_if(needed, [&](const auto& entry) { return taught.contains({entry.first.technique}); });
  if (needed.empty()) return;

  Candidates spare;
  for (const std::string& puzzle : spares(index)) study(*chapter.workspace, puzzle, {index, {}}, spare);
  for (const auto& [topic, own] : needed) {
    const bool spared = spare.contains(topic);
    if (!topic.sequel || (spared && taught.at({topic.technique}).step().place.empty()))
      taught.emplace(topic, spared ? spare.at(topic) : own);
  }
}

/// Steps that are on no rung, such as a choice among answers, come last.
int rung_of(const Ladder& ladder, const std::string& technique) {
  int rung = 0;
  while (rung < ladder.size() && ladder.technique(rung).name != technique) ++rung;
  return rung;
}

}  // namespace

std::vector<draw::Lesson> choose_lessons(const Book& book, const Spares& spares) {
  std::vector<draw::Lesson> all;
  std::set<std::string> types;
  // A plugin's own technique is the same in all its types, unlike the engine's, and is taught by the first.
  std::map<std::string, const Workspace*> teachers;
  for (const Chapter& first : book.chapters) {
    Workspace& workspace = *first.workspace;
    if (!workspace.offers.rules || !types.insert(workspace.type.file).second) continue;
    Candidates taught;
    for (std::size_t index = 0; index < book.chapters.size(); ++index)
      if (book.chapters[index].workspace->type.file == workspace.type.file)
        add_chapter(book, index, spares, taught);

    const Ladder ladder(workspace);
    std::multimap<std::tuple<std::size_t, bool, int>, const draw::Lesson*> in_order;
    for (const auto& [topic, one] : taught) {
      const int rung = rung_of(ladder, topic.technique);
      if (rung < ladder.size() && ladder.offered(rung) &&
          teachers.emplace(topic.technique, &workspace).first->second != &workspace)
        continue;
      const bool leads = one.opens && rung < ladder.rungs_to_tier(1);
      in_order.emplace(std::tuple(one.lesson.chapter, !leads, rung), &one.lesson);
    }
    for (const auto& [place, lesson] : in_order) all.push_back(*lesson);
  }
  return all;
}

}  // namespace cluemill::tasks
