// The puzzles of a calibration: read with their times or labels, or generated; then checked and rated.
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <tuple>

#include "cluemill/generate/generate.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/search/solve.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/table.hpp"
#include "parts.hpp"

namespace cluemill::calibration {
namespace {

constexpr std::size_t most_labels = 100;
constexpr std::size_t most_sparse_labels = 6;

struct Entry {
  Message place;  ///< "file:line"
  std::string puzzle;
  Message fault{};  ///< Why it is left out.
  std::optional<double> number{};
  std::string label{};
  Rating rating{};
};

Message place_at(std::string_view file, std::size_t line) {
  return Message(fmt::format("{}:{}", file, line));
}

std::vector<Entry> generate_entries(const PuzzleType& type, const CalibrateRequest& request) {
  const std::size_t wanted = std::max(200, 30 * request.levels);
  // Equally many from each present level, since puzzles drawn without aim bunch in the middle of the scale.
  const GenerateRequest order{.count = wanted / std::max<std::size_t>(1, type.levels.size()),
                              .seed = request.seed,
                              .score = type.levels.empty() ? std::optional(Range{}) : std::nullopt,
                              .threads = request.threads,
                              .timeout = request.timeout};
  std::vector<Entry> entries;
  // A level that runs out only makes the sample smaller.
  generate(type, order,
           [&](const Generated& made) { entries.push_back({tr("a generated puzzle"), made.puzzle}); });
  return entries;
}

std::vector<Entry> read_bare_entries(const PuzzleType& type, const std::string& path) {
  PuzzleReader reader(type, {path});
  std::vector<Entry> entries;
  for (InputPuzzle input; reader.read(input);)
    entries.push_back({place_at(input.file, input.line), input.puzzle, input.cause});
  return entries;
}

void read_field(const PuzzleType& type, const Board& board, const std::string& field, Entry& entry) {
  entry.puzzle = field;
  if (field.empty()) entry.fault = tr("the row has no puzzle");
  if (field.empty() || board.fits(field)) return;
  const Message not_one = tr("{} is not one {} puzzle", excerpt(field), type.name);
  try {
    const std::vector<InputPuzzle> found = read_puzzles(type, field);
    if (found.size() == 1) entry.puzzle = found[0].puzzle;
    entry.fault = found.size() == 1 ? found[0].cause : not_one;
  } catch (const Error&) {
    entry.fault = not_one;
  }
}

/// The column asked for, or the only one beside the puzzles.
std::size_t target_column(const Table& table, const std::string& name, std::size_t puzzles) {
  if (!name.empty()) return table.column(name);
  if (table.header().size() == 2) return 1 - puzzles;
  throw Error(ErrorCode::bad_request, tr("{}: say with {} which column has the times or labels: {}",
                                         table.file(), Message::field("column"), join(table.header())));
}

std::vector<Entry> read_entries(const PuzzleType& type, const CalibrateRequest& request,
                                std::string& heading) {
  const Table table = read_table(request.data);
  const std::size_t puzzles = table.find_column(puzzle_headings()).value();
  const std::size_t targets = target_column(table, request.column, puzzles);
  heading = table.header()[targets];
  if (targets == puzzles)
    throw Error(ErrorCode::bad_request, tr("{} names the puzzles; name the column with the times or labels",
                                           Message::field("column")));
  const std::vector<std::optional<double>> numbers =
      request.order.empty() ? table.numbers(targets)
                            : std::vector<std::optional<double>>(table.rows().size());

  const Workspace workspace(type);
  std::vector<Entry> entries;
  for (const Table::Row& row : table.rows()) {
    Entry entry{place_at(table.file(), row.line), "", {}, numbers[entries.size()], row.fields[targets]};
    if (entry.label.empty())
      entry.fault = tr("the row has no {}", excerpt(heading));
    else
      read_field(type, workspace.board, row.fields[puzzles], entry);
    entries.push_back(std::move(entry));
  }
  return entries;
}

void check_and_rate(Entry& entry, Workspace& workspace, Rater& rater) {
  try {
    const std::uint64_t limit = workspace.type.unique ? 2 : 1;
    const std::uint64_t count = solve(workspace, entry.puzzle, {.limit = limit, .keep = false}).count;
    if (count == 1)
      entry.rating = rater.rate(entry.puzzle);
    else
      entry.fault =
          count == 0 ? tr("the puzzle has no solution") : tr("the puzzle has more than one solution");
  } catch (const BadPuzzle& error) {
    entry.fault = error.message();
  } catch (const GaveUp& error) {
    entry.fault = error.message();
  }
}

/// A column holds numbers if most of its fields do. The others are then faults.
bool holds_numbers(std::vector<Entry>& entries) {
  const auto usable = std::ranges::count_if(entries, [](const Entry& entry) { return entry.fault.empty(); });
  const auto numbers =
      std::ranges::count_if(entries, [](const Entry& entry) { return entry.fault.empty() && entry.number; });
  if (2 * numbers <= usable) return false;
  for (Entry& entry : entries)
    if (entry.fault.empty() && !entry.number) entry.fault = tr("{} is not a number", excerpt(entry.label));
  return true;
}

struct Label {
  std::string spelling;
  double score_sum = 0;
  int puzzles = 0;
  double place = 0;
};

std::string label_key(std::string_view label) { return lower_case(fold_to_ascii(label)); }

/// Gives each label its place in the first list that has them all.
bool place_by(std::map<std::string, Label>& labels, const std::vector<std::vector<std::string>>& lists) {
  for (const std::vector<std::string>& list : lists) {
    std::size_t placed = 0;
    for (auto& [key, label] : labels) {
      const auto found = std::ranges::find(list, key, label_key);
      label.place = static_cast<double>(found - list.begin());
      placed += found != list.end() ? 1 : 0;
    }
    if (placed == labels.size()) return true;
  }
  return false;
}

/// For labels that are all a number and the same words: "2 stars", "9 Minuten".
bool place_by_number(std::map<std::string, Label>& labels) {
  std::set<std::string> units;
  for (auto& [key, label] : labels) {
    const std::size_t end = std::min(key.find_first_not_of("0123456789."), key.size());
    const std::optional<double> number = parse_number(key.substr(0, end));
    if (!number) return false;
    label.place = *number;
    units.insert(key.substr(end));
  }
  return units.size() == 1;
}

std::vector<std::vector<std::string>> known_orders(const PuzzleType& type) {
  std::vector<std::vector<std::string>> lists(3);
  for (const Level& level : type.levels) {
    lists[0].push_back(level.name);
    lists[1].push_back(level.title.english);
    lists[2].push_back(level.title.chinese);
  }
  lists.push_back({"very easy", "simple", "easy", "medium", "intermediate", "hard", "very hard", "expert"});
  return lists;
}

/// Numbers each entry by its label's place, and returns the labels in order.
std::vector<std::string> number_labels(const PuzzleType& type, const CalibrateRequest& request,
                                       std::vector<Entry>& entries) {
  std::map<std::string, Label> labels;
  for (const Entry& entry : entries) {
    Label& label = labels.try_emplace(label_key(entry.label), Label{entry.label}).first->second;
    label.score_sum += entry.rating.score;
    ++label.puzzles;
  }
  if (labels.size() > most_labels)
    throw Error(
        ErrorCode::bad_input,
        tr("{}: the column holds {} different texts, such as {}; it needs numbers, or at most {} labels",
           request.data, labels.size(), excerpt(entries[0].label), most_labels));
  const bool known =
      place_by(labels, request.order.empty() ? known_orders(type) : std::vector(1, request.order)) ||
      (request.order.empty() && place_by_number(labels));
  // Labels that the scores put in order prove nothing unless each has several puzzles.
  if (!known && request.order.empty() && labels.size() > most_sparse_labels &&
      labels.size() * 3 > entries.size())
    throw Error(
        ErrorCode::bad_input,
        tr("{}: the column holds {} different texts for {} puzzles, such as {}; write times as numbers or as "
           "5m 18s, or give the order of labels with {}",
           request.data, labels.size(), entries.size(), excerpt(entries[0].label), Message::field("order")));
  std::vector<Label> rising;
  for (auto& [key, label] : labels) {
    if (!request.order.empty() && label.place == static_cast<double>(request.order.size()))
      throw Error(ErrorCode::bad_request, tr("{} has the label {}, which {} lacks", request.data,
                                             excerpt(label.spelling), Message::field("order")));
    if (!known) label.place = label.score_sum / label.puzzles;
    rising.push_back(label);
  }
  std::ranges::stable_sort(rising, {}, &Label::place);

  std::vector<std::string> names;
  for (const Label& label : rising) {
    labels[label_key(label.spelling)].place = static_cast<double>(names.size());
    names.push_back(label.spelling);
  }
  for (Entry& entry : entries) entry.number = labels[label_key(entry.label)].place;
  if (!known && names.size() > 1)
    warn(request,
         tr("ordered the labels by their mean score, which flatters it: {}. Give their true order with {}",
            join(names), Message::field("order")));
  return names;
}

}  // namespace

Sample gather(const PuzzleType& type, const CalibrateRequest& request, Crew& crew) {
  Sample sample;
  const bool has_targets =
      !request.data.empty() && (!request.column.empty() || request.fit || request.levels == 0);
  std::vector<Entry> entries = has_targets             ? read_entries(type, request, sample.column)
                               : !request.data.empty() ? read_bare_entries(type, request.data)
                                                       : generate_entries(type, request);
  const bool labelled = has_targets && !holds_numbers(entries);
  crew.for_each(entries.size(), [&](std::size_t index, Workspace& workspace, Rater& rater) {
    if (entries[index].fault.empty()) check_and_rate(entries[index], workspace, rater);
  });
  for (const Entry& entry : entries)
    if (!entry.fault.empty()) warn(request, tr("{}: {}; left out", entry.place, entry.fault));
  sample.left_out = std::erase_if(entries, [](const Entry& entry) { return !entry.fault.empty(); });
  if (labelled) sample.labels = number_labels(type, request, entries);

  // Sorted first, so that the order of the rows does not matter.
  std::ranges::stable_sort(entries, {},
                           [](const Entry& entry) { return std::tie(entry.puzzle, entry.number); });
  Random().shuffle(entries);
  for (Entry& entry : entries) {
    sample.puzzles.push_back(std::move(entry.puzzle));
    sample.scores.push_back(entry.rating.score);
    sample.levels.push_back(entry.rating.level);
    if (has_targets) sample.targets.push_back(entry.number.value());
  }
  return sample;
}

}  // namespace cluemill::calibration
