#include "relatives.hpp"

#include <algorithm>
#include <set>

#include "cluemill/search/solve.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "constraints/same_rules.hpp"
#include "parameters.hpp"
#include "recogniser.hpp"

namespace cluemill::io {
namespace {

constexpr std::size_t most_known = 64;
/// A record's parameters, and then the size of its text.
constexpr int deepest = 2;
constexpr double most_seconds_to_prove = 2;

/// Release 1.0 wrote no parameters, so a record may name a type whose rules it was not made under.
bool is_proper(Workspace& workspace, const std::string& puzzle) {
  try {
    const std::uint64_t count = solve(workspace, puzzle, {.limit = 2, .keep = false}).count;
    return count == 1 || (count > 1 && !workspace.type.unique);
  } catch (const GaveUp&) {
    return true;
  } catch (const BadPuzzle&) {
    return false;
  }
}

}  // namespace

struct Relatives::Relative {
  std::shared_ptr<const PuzzleType> type;  // null where there is none, or it does not load
  Message failure;
  std::unique_ptr<Recogniser> reader;
  std::set<std::vector<std::string>> alike;  // the parameters under which our type has its rules
};

Relatives::Relatives(Recogniser& reader, Workspace& workspace, int depth)
    : reader_(reader), own_(workspace), depth_(depth) {}

Relatives::~Relatives() = default;

std::shared_ptr<Relatives::Relative> Relatives::relative(const std::string& name,
                                                         const std::vector<std::string>& parameters) {
  const std::string key = name + '\0' + join(parameters, std::string(1, '\0'));
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  auto loaded = std::make_shared<Relative>();
  try {
    if (own_.type.relative && depth_ < deepest) loaded->type = own_.type.relative(name, parameters);
    if (loaded->type)
      loaded->reader = std::make_unique<Recogniser>(*loaded->type, OtherParameters::follow, depth_ + 1);
  } catch (const Error& error) {
    loaded->type = nullptr;
    loaded->failure = Message(": ") + error.message();
  }
  if (known_.size() == most_known) known_.clear();
  return known_[key] = loaded;
}

InputPuzzle Relatives::read_with(const std::vector<std::string>& parameters, const RawRecord& record) {
  const std::shared_ptr<Relative> under = relative("", parameters);
  if (!under->type)
    return unreadable(record.line,
                      tr("this puzzle cannot be read with{}", spelt_parameters(parameters)) + under->failure);
  InputPuzzle input = under->reader->puzzle_of(record);
  if (!input.type) input.type = under->type;
  if (!input.error.empty() || input.type->parameters == own_.type.parameters) input.type = nullptr;
  return input;
}

InputPuzzle Relatives::read_under(std::uint64_t line, std::string_view text, std::string_view parameters) {
  std::vector<std::string> all;
  for (std::size_t start = 0; start < parameters.size(); start += all.back().size() + 1)
    all.emplace_back(parameters.substr(start, parameters.find('\n', start) - start));
  return read_with(all, {.line = line, .puzzle = std::string(text)});
}

InputPuzzle Relatives::read(const RawRecord& record) {
  const bool own_name = record.type == own_.type.name;
  if (record.parameters.empty() && (own_name || record.type.empty())) return reader_.puzzle_of(record);
  const bool known = own_name || (!record.type.empty() && relative(record.type, {})->type);
  // Another program's record may mean something else by "parameters".
  const bool generated = known && !record.seed.empty() && !record.index.empty();
  std::vector<std::string> parameters;
  try {
    parameters = parameters_in(record.parameters);
  } catch (const Error& error) {
    if (generated) return unreadable(record.line, tr("its parameters: {}", error.message()));
  }
  std::vector<std::string> followed = parameters;
  std::erase_if(followed, [&](const std::string& assignment) {
    const auto setting = own_.type.settings.find(assignment.substr(0, assignment.find('=')));
    return setting != own_.type.settings.end() && setting->second.overridden;
  });
  const bool follows = !followed.empty() && (generated || relative("", followed)->type);
  InputPuzzle ours = follows ? read_with(followed, record) : reader_.puzzle_of(record);
  const auto maker = known ? other_maker(record, parameters, ours) : nullptr;
  if (maker)
    ours = unreadable(record.line, tr("this record was made under other rules; read it as {}",
                                      Message(harmless(maker->name)) + spelt_parameters(maker->parameters)));
  ours.of_other_type = maker || (known && !own_name);
  return ours;
}

std::shared_ptr<const PuzzleType> Relatives::other_maker(const RawRecord& record,
                                                         const std::vector<std::string>& parameters,
                                                         const InputPuzzle& ours) {
  const std::shared_ptr<Relative> named = relative(record.type, parameters);
  const std::vector<std::string>& read_under = (ours.type ? *ours.type : own_.type).parameters;
  if (!named->type || (ours.error.empty() && named->alike.contains(read_under))) return nullptr;
  if (record.type != own_.type.name && !record.fields.empty()) return nullptr;  // Its clue fields are ours.
  const InputPuzzle theirs = named->reader->puzzle_of(record);
  if (!theirs.error.empty()) return nullptr;
  const auto maker = theirs.type ? theirs.type : named->type;
  Workspace workspace(*maker, most_seconds_to_prove);
  if (ours.error.empty() && ours.puzzle == theirs.puzzle &&
      same_rules(workspace_of(ours), workspace, layout_of(ours.puzzle))) {
    named->alike.insert(read_under);
    return nullptr;
  }
  return !ours.error.empty() || !workspace.offers.rules || is_proper(workspace, theirs.puzzle) ? maker
                                                                                               : nullptr;
}

void Relatives::naturalise(InputPuzzle& input) {
  if (!input.type) return;
  if (same_rules(workspace_of(input), own_, layout_of(input.puzzle)))
    input.type = nullptr;
  else
    input =
        unreadable(input.line, tr("this puzzle is one of {}", Message(harmless(input.type->name)) +
                                                                  spelt_parameters(input.type->parameters)));
}

Workspace& Relatives::workspace_of(const InputPuzzle& input) {
  if (!input.type) return own_;
  if (input.type != latest_type_) {
    latest_ = std::make_unique<Workspace>(*input.type);
    latest_type_ = input.type;
  }
  return *latest_;
}

}  // namespace cluemill::io
