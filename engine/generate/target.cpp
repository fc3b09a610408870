#include "target.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

void check_symmetry(Symmetry symmetry, Workspace& workspace) {
  if (symmetry == Symmetry::none) return;
  const Board& board = workspace.board;
  const std::string& name = symmetry_names()[static_cast<int>(symmetry)];
  const bool rectangle = board.layers() == 1 && board.cell_count() == board.rows() * board.columns();
  if (!rectangle || workspace.type.generate.givens.high == 0 || workspace.play() == Play::pieces)
    throw Error(ErrorCode::unsupported,
                tr("symmetry {} is for givens in the cells of a grid, which {} does not have", name,
                   workspace.type.name));
  if (board.rows() != board.columns() && (symmetry == Symmetry::rotate90 || symmetry == Symmetry::diagonal))
    throw Error(ErrorCode::unsupported, tr("symmetry {} needs a square board", name));
}

/// A request for less than whole levels.
bool is_finer(const GenerateRequest& request) {
  return request.score || !request.needs.empty() || request.left;
}

Range checked_left(Range left, Workspace& workspace) {
  if (workspace.play() != Play::pieces)
    throw Error(ErrorCode::unsupported,
                tr("{} is for pieces, which {} does not have", Message::field("left"), workspace.type.name));
  const double most = static_cast<double>(workspace.board.symbols().size()) - 1;
  left = {std::max(std::ceil(left.low), 1.0), std::min(std::floor(left.high), most)};
  if (!(left.low <= left.high))
    throw Error(ErrorCode::bad_request,
                tr("{} must hold a whole number from 1 to {}", Message::field("left"), most));
  return left;
}

std::vector<int> levels_asked(const GenerateRequest& request, const PuzzleType& type) {
  if (request.levels.empty() && is_finer(request)) return {-1};
  std::vector<int> levels;
  for (const std::string& name : request.levels.empty() ? std::vector<std::string>{"all"} : request.levels) {
    const int named = name == "all" ? -1 : type.level_named(name);
    for (int level = 0; level < std::ssize(type.levels); ++level)
      if ((named < 0 || level == named) && std::ranges::find(levels, level) == levels.end())
        levels.push_back(level);
  }
  return levels;
}

void aim_at_level(Target& target, const PuzzleType& type, Rater& rater, bool finer) {
  const Level& level = type.levels[target.level];
  target.name = level.name;
  Words title = level.title;
  title.english = level.name;
  target.label = Message(title);
  target.rungs = level.technique.empty() ? 0 : rater.rungs_allowed(target.level);
  // A finer request may use the whole of the level, and not only its middle.
  target.score =
      finer ? Range{-unbounded, level.score} : Range{level.aim.low, std::min(level.aim.high, level.score)};
  const auto counted = [&](const char* key) -> std::optional<Range> {
    const auto ends = SettingsReader(type.settings).list(fmt::format("levels.{}.{}", target.level, key));
    if (finer || ends.empty()) return std::nullopt;
    return Range{std::ceil(parse_number(ends.front()).value_or(0)),
                 parse_number(ends.back()).value_or(unbounded)};
  };
  target.left = counted("left");
  if (const auto givens = counted("givens")) {
    // Where the two do not meet, the type's own bounds have the last word.
    const auto [least, most] = target.givens;
    target.givens = {std::clamp(givens->low, least, most),
                     givens->high < least ? most : std::min(givens->high, most)};
  }
  if (const std::string within =
          SettingsReader(type.settings).text(fmt::format("levels.{}.within", target.level));
      !finer && !within.empty())
    target.rungs = std::min(rater.rungs_allowed(target.level), rater.ladder().rung_named(within) + 1);
  if (!finer && !level.beyond.empty()) target.beyond = rater.ladder().rung_named(level.beyond) + 1;
}

void add_to_name(Target& target, const std::string& name, const Message& label) {
  const std::string space = target.name.empty() ? "" : " ";
  target.name += space + name;
  target.label += Message(space) + label;
}

}  // namespace

std::vector<Target> targets_of(const GenerateRequest& request, Workspace& workspace, Rater& rater) {
  const PuzzleType& type = workspace.type;
  if (!workspace.offers.rules || (type.levels.empty() && !request.score))
    throw Error(ErrorCode::unsupported, tr("{} has no levels, so there is nothing to generate", type.name));
  Target common;
  common.unique = type.unique || request.unique;
  common.givens = type.generate.givens;
  common.symmetry = request.symmetry.value_or(type.generate.symmetry);
  check_symmetry(common.symmetry, workspace);

  std::vector<Target> targets;
  for (const int level : levels_asked(request, type)) {
    Target target = common;
    target.level = level;
    if (level >= 0) aim_at_level(target, type, rater, is_finer(request));
    if (request.score) {
      target.score = {std::max(target.score.low, request.score->low),
                      std::min(target.score.high, request.score->high)};
      const std::string range = fmt::format("{}..{}", request.score->low, request.score->high);
      add_to_name(target, "score " + range, tr_as("target", "score {}", range));
    }
    if (!request.needs.empty()) {
      target.beyond = rater.ladder().rung_named(request.needs);
      target.rungs = target.rungs == 0 ? target.beyond + 1 : std::min(target.rungs, target.beyond + 1);
      target.unique = true;
      const std::string& technique = rater.ladder().technique(target.beyond).name;
      add_to_name(target, "needs " + technique, tr_as("target", "needs {}", technique));
    }
    if (request.left) {
      target.left = checked_left(*request.left, workspace);
      const std::string range = fmt::format("{}..{}", target.left->low, target.left->high);
      add_to_name(target, "left " + range, tr_as("target", "{} pieces left", range));
    }
    targets.push_back(std::move(target));
  }
  return targets;
}

}  // namespace cluemill
