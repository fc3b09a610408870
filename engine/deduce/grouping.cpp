#include "grouping.hpp"

#include <algorithm>
#include <set>
#include <span>

#include "cluemill/deduce/explain.hpp"
#include "constraints/speech.hpp"

namespace cluemill {
namespace {

constexpr std::ptrdiff_t most_steps = 20;
/// A reader follows so many entries in one picture, and the caption lists them.
constexpr std::size_t most_entries = 12;

Step joined_steps(Workspace& workspace, const Model& model, std::span<const Step> run) {
  Step group{.technique = std::string(routine_technique)};
  std::vector<std::string> techniques;
  std::set<int> cells;
  for (const Step& step : run) {
    group.place.insert(group.place.end(), step.place.begin(), step.place.end());
    group.remove.insert(group.remove.end(), step.remove.begin(), step.remove.end());
    cells.insert(step.cells.begin(), step.cells.end());
    if (std::ranges::count(techniques, step.technique) == 0) techniques.push_back(step.technique);
  }
  group.cells.assign(cells.begin(), cells.end());

  std::vector<Message> titles;
  titles.reserve(techniques.size());
  for (const std::string& name : techniques) titles.emplace_back(technique_title(workspace, name));
  const Board& board = workspace.board;
  std::vector<Message> entries;
  for (const int option : group.place)
    if (!model.marks(option).empty())
      entries.emplace_back(board.option_name(model, option, workspace.language));
  const Message steps = tr("{} easy steps ({})", run.size(), joined(titles, tr_as("list", ", ")));
  const Message text = entries.empty() ? tr("{} rule out what is marked.", steps)
                       : workspace.play() == Play::digits
                           ? tr("{} give, in this order, {}.", steps, constraints::Speech::all_of(entries))
                           : tr("{} give what is marked.", steps);
  group.text = text.in(workspace.language);
  return group;
}

}  // namespace

std::vector<Step> group_routine(Workspace& workspace, const Model& model, std::vector<Step> steps) {
  if (workspace.play() == Play::pieces) return steps;
  const Ladder ladder(workspace);
  std::set<std::string> routine;
  for (int rung = 0; rung < ladder.size(); ++rung)
    if (ladder.technique(rung).tier == 1) routine.insert(ladder.technique(rung).name);

  const std::size_t room = workspace.play() == Play::digits ? most_entries : SIZE_MAX;
  std::vector<Step> grouped;
  for (auto first = steps.begin(), end = first; first != steps.end(); first = end) {
    for (std::size_t entries = 0;
         end != steps.end() && routine.contains(end->technique) && end - first < most_steps; ++end) {
      entries += marks_of(model, end->place).size();
      if (entries > room) break;
    }
    end = std::max(end, first + 1);
    grouped.push_back(end - first == 1 ? std::move(*first) : joined_steps(workspace, model, {first, end}));
  }
  return grouped;
}

}  // namespace cluemill
