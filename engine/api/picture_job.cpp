#include "picture_job.hpp"

#include <algorithm>

#include "cluemill/api/pictures.hpp"
#include "cluemill/support/escape.hpp"
#include "generate/retouch.hpp"
#include "puzzle_writer.hpp"

namespace cluemill::api {
namespace {

/// A picture up to this size is taken as it is, even where it is made of blocks.
constexpr int largest_small_picture = 30;
constexpr int least_unscaled_side = 5;

/// 0 unless the caller has set it.
int side_asked(const PuzzleType& type, std::string_view key) {
  const auto setting = type.settings.find(key);
  if (setting == type.settings.end() || !setting->second.overridden) return 0;
  return static_cast<int>(
      std::clamp<double>(parse_number(setting->second.text).value_or(0), 0, limits::cells));
}

io::Size board_size(const PuzzleType& type, const io::Bitmap& picture) {
  const io::Size pixels = picture.size;
  const int longer = std::max(pixels.rows, pixels.columns);
  const auto scaled = [&](std::int64_t cells, std::int64_t of) {
    const auto side = [&](int full) {
      return static_cast<int>(std::clamp<std::int64_t>((full * cells + of / 2) / of, 1, full));
    };
    return io::Size{side(pixels.rows), side(pixels.columns)};
  };
  const int rows = side_asked(type, "rows");
  const int columns = side_asked(type, "columns");
  if (rows > 0 && columns > 0) return {std::min(rows, pixels.rows), std::min(columns, pixels.columns)};
  if (rows > 0) return scaled(rows, pixels.rows);
  if (columns > 0) return scaled(columns, pixels.columns);
  if (const int size = side_asked(type, "size"); size > 0) return scaled(size, longer);
  if (longer <= largest_small_picture) return pixels;
  return io::size_before_scaling(picture, least_unscaled_side).value_or(pixels);
}

/// Null where the type has no such board.
std::shared_ptr<const PuzzleType> type_sized(const PuzzleType& type, io::Size size) {
  if (!type.relative || std::int64_t{size.rows} * size.columns > limits::cells) return nullptr;
  try {
    return type.relative("",
                         {"rows=" + std::to_string(size.rows), "columns=" + std::to_string(size.columns)});
  } catch (const Error&) {
    return nullptr;
  }
}

/// A type does not declare its limits, so they are found by trying.
[[noreturn]] void refuse_size(const PuzzleType& type, io::Size own, io::Size wanted) {
  int largest = std::max(own.rows, own.columns);
  for (int stride = 64; stride > 0; stride /= 2)
    if (type_sized(type, {largest + stride, largest + stride})) largest += stride;
  if (std::max(wanted.rows, wanted.columns) <= largest)
    throw Error(ErrorCode::unsupported,
                tr("the picture needs a board of {} rows and {} columns, which {} does not have", wanted.rows,
                   wanted.columns, type.name));
  throw Error(
      ErrorCode::over_limit,
      tr("the picture needs a board of {} rows and {} columns, but the limit for a side is {}; reduce it "
         "with {} or the like",
         wanted.rows, wanted.columns, largest,
         Message::field("parameters", "size=" + std::to_string(std::min(largest, largest_small_picture)))));
}

bool admits(Workspace& workspace, std::string_view puzzle) {
  try {
    workspace.admit(puzzle);
    return true;
  } catch (const BadPuzzle&) {
    return false;
  }
}

}  // namespace

std::pair<std::string, std::string> Portrait::changed_field() const {
  std::string list = "[";
  for (const std::string& cell : changed) append_json(list.append(list.size() > 1 ? "," : ""), cell);
  return {"changed", list + ']'};
}

int hardest_level(LoadedType& type, const std::vector<std::string>& levels, const Call& call) {
  require_marked_cells(type.lend(call)->workspace);
  int hardest = -1;
  for (const std::string& name : levels)
    hardest = std::max(
        hardest, name == "all" ? static_cast<int>(type.type.levels.size()) - 1 : type.type.level_named(name));
  return hardest;
}

Subject subject_of(LoadedType& type, std::string_view bytes, const Call& call) {
  const io::Bitmap picture = io::read_picture(bytes);
  if (std::ranges::count(picture.dark, 1) == 0)
    throw Error(ErrorCode::bad_input, tr("no pixel is darker than mid grey, so there is nothing to shade"));
  const io::Size size = board_size(type.type, picture);
  const LoadedType::Loan worker = type.lend(call);
  const io::Size own{worker->workspace.board.rows(), worker->workspace.board.columns()};
  auto sized = size == own ? nullptr : type_sized(type.type, size);
  if (size != own && !sized) refuse_size(type.type, own, size);
  return {picture.size, io::reduced(picture, size), std::move(sized)};
}

Portrait portray(LoadedType& type, const Subject& subject, int hardest, const Call& call) {
  Workspace workspace(subject.type ? *subject.type : type.type, call.timeout, call.language);
  workspace.budget.check();  // starts the clock
  Retouched found = retouch(workspace, subject.cells.dark, hardest);
  Portrait portrait{.made = {.puzzle = std::move(found.puzzle),
                             .notes = {.solution = std::move(found.solution), .score = found.rating.score}},
                    .changed = {},
                    .tries = found.tries};
  if (found.rating.level >= 0) portrait.made.notes.level = type.type.levels[found.rating.level].name;
  for (const int cell : found.changed) portrait.changed.push_back(workspace.board.cell_name(cell));
  // Most puzzles state their size, and need no parameters for it.
  if (!admits(type.lend(call)->workspace, portrait.made.puzzle)) portrait.made.type = subject.type;
  return portrait;
}

Pictured generate_from_picture(const Type& type, std::string_view bytes, std::string_view level,
                               const Call& call) {
  return run(call, [&](Running&) {
    LoadedType& loaded = type.loaded();
    const int hardest = hardest_level(loaded, std::vector(level.empty() ? 0 : 1, std::string(level)), call);
    const Portrait portrait = portray(loaded, subject_of(loaded, bytes, call), hardest, call);
    Pictured result{.changed = portrait.changed};
    describe(loaded.lend(call)->of(portrait.made).workspace, portrait.made, result.puzzle);
    result.puzzle.layout.push_back(portrait.changed_field());
    return result;
  });
}

}  // namespace cluemill::api
