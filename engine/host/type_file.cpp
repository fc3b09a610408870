#include "type_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "cluemill/host/toml.hpp"
#include "cluemill/support/limits.hpp"
#include "model/rulebook.hpp"
#include "support/built_in.hpp"
#include "support/po_file.hpp"

namespace cluemill::host {
namespace {

constexpr int format_version = 1;

Range read_range(SettingsReader& reader, const std::string& key, Range fallback) {
  const std::vector<std::string> ends = reader.list(key);
  if (ends.empty()) return fallback;
  const auto end = [&](const std::string& text) -> double {
    if (text == "inf" || text == "-inf") return text == "inf" ? unbounded : -unbounded;
    const auto number = parse_number(text);
    if (!number) reader.refuse(key, tr("holds '{}', which is not a number", text));
    return *number;
  };
  const Range range{end(ends.front()), end(ends.back())};
  if (ends.size() != 2 || range.low > range.high)
    reader.refuse(key, tr("must be [low, high], with low not above high"));
  return range;
}

/// Programs written against 1.0 read a title's Chinese directly, so every load fills it in. Reading just this
/// module's catalogue keeps all the others out of the start-up.
Words with_chinese(const std::string& pattern, const std::string& argument = "") {
  static const PoEntries chinese = [] {
    const std::string file = "zh/types.po";
    return parse_po(std::ranges::find(built_in_locales(), file, &BuiltInFile::path)->text, file);
  }();
  return {Message::pattern(pattern, {Message(argument)}).english(),
          Message::pattern(chinese.at(pattern), {Message(argument)}).english()};
}

Words default_title(const std::string& name) {
  constexpr std::array titles{std::pair{"easy", tr_later("Easy")}, std::pair{"medium", tr_later("Medium")},
                              std::pair{"hard", tr_later("Hard")}, std::pair{"expert", tr_later("Expert")}};
  for (const auto& [level, title] : titles)
    if (name == level) return with_chinese(title);
  return parse_number(name) ? with_chinese(tr_later("Level {}"), name) : Words{name, name};
}

std::vector<Level> read_levels(SettingsReader& reader) {
  const int count = reader.tables("levels");
  if (count > limits::levels)
    reader.refuse("levels", tr("has more than {} tables, the limit", limits::levels));
  reader.find("levels.");  // so that a misspelt "levels" gets its suggestion
  std::vector<Level> levels;
  for (int number = 0; number < count; ++number) {
    const std::string table = fmt::format("levels.{}.", number);
    Level level;
    level.name = reader.text(table + "name");
    level.title = reader.words(table + "title", default_title(level.name));
    if (reader.text(table + "score") != "inf")
      level.score = reader.number(table + "score", unbounded, -1e300, 1e300);
    level.technique = reader.text(table + "technique");
    level.beyond = reader.text(table + "beyond");
    // The generator reads these four.
    read_range(reader, table + "givens", {});
    reader.text(table + "within");
    reader.number(table + "dig", 1, 0, 1);
    if (read_range(reader, table + "left", {1, 1}).low < 1)
      reader.refuse(table + "left", tr("must be at least 1"));
    // Scores have six decimals, so the next after a ceiling is a millionth above it.
    const bool has_floor = !levels.empty() && levels.back().score < level.score;
    level.aim =
        read_range(reader, table + "aim", {has_floor ? levels.back().score + 1e-6 : -unbounded, level.score});
    levels.push_back(std::move(level));
  }
  return levels;
}

void check_levels(const SettingsReader& reader, const std::vector<Level>& levels) {
  for (auto level = levels.begin(); level != levels.end(); ++level) {
    const std::string table = fmt::format("levels.{}.", level - levels.begin());
    if (level->name.empty() || level->name == "all" || level->name.find(',') != std::string::npos)
      reader.refuse(table + "name", tr("must be given, must not be 'all', and must have no comma"));
    if (std::ranges::find(levels.begin(), level, level->name, &Level::name) != level)
      reader.refuse(table + "name", tr("is '{}' a second time", level->name));
    if (level != levels.begin() && level->score < std::prev(level)->score &&
        std::prev(level)->technique.empty() && std::prev(level)->score != unbounded)
      reader.refuse(table + "score",
                    tr("is below the ceiling of the level before it, so no puzzle can have this level"));
  }
}

std::string_view table_of(std::string_view key) { return key.substr(0, key.find('.')); }

bool is_grading(std::string_view key) {
  const std::string_view table = table_of(key);
  return table == "techniques" || table == "score" || table == "levels" || table == "generate";
}

void borrow_grading(Settings& settings, const Settings& other) {
  std::erase_if(settings,
                [&](const auto& entry) { return is_grading(entry.first) && !entry.second.overridden; });
  for (const auto& entry : other)
    if (is_grading(entry.first)) settings.insert(entry);
}

}  // namespace

void apply_conditions(Settings& settings, const std::function<Settings(const std::string&)>& settings_of) {
  const Settings original = settings;
  std::erase_if(settings, [](const auto& entry) { return entry.first.starts_with("when."); });
  SettingsReader reader(original);
  for (int number = 0; number < reader.tables("when"); ++number) {
    const std::string table = fmt::format("when.{}.", number);
    const auto matches = [&](const std::string& key) {
      const std::vector<std::string> values = reader.list(fmt::format("{}if.{}", table, key));
      return std::ranges::find(values, reader.find(key)) != values.end();
    };
    if (!std::ranges::all_of(reader.keys(table + "if"), matches)) continue;
    if (const auto other = reader.find(table + "like")) borrow_grading(settings, settings_of(*other));
    for (const auto& [key, setting] : original) {
      if (!key.starts_with(table) || key.starts_with(table + "if.") || key == table + "like") continue;
      Setting& target = settings[numbered_key(settings, key.substr(table.size()))];
      if (!target.overridden) target = setting;
    }
  }
}

void fill_grading(Settings& settings, Settings other, const std::vector<std::string>& overrides,
                  const std::function<Settings(const std::string&)>& settings_of) {
  for (const auto& [key, setting] : settings)
    if (!is_grading(key) && table_of(key) != "when") other[key] = setting;
  for (const std::string& assignment : overrides) override_setting(other, assignment);
  apply_conditions(other, settings_of);
  const bool has_levels = SettingsReader(settings).tables("levels") > 0;
  for (const auto& entry : other)
    if (is_grading(entry.first) && !entry.second.overridden &&
        !(has_levels && table_of(entry.first) == "levels"))
      settings.insert(entry);
  settings.erase("like");
}

void name_symbols(PuzzleType& type, const Board& board) {
  if (!has_symbols_slot(type.rules.english) && !has_symbols_slot(type.rules.chinese)) return;
  type.open_rules = type.rules;
  const Words run = with_chinese(tr_later("{first} to {last}"));
  type.rules.english = with_symbols(type.rules.english, symbols_in_words(board.symbols(), run.english));
  type.rules.chinese = with_symbols(type.rules.chinese, symbols_in_words(board.symbols(), run.chinese));
}

void read_type(SettingsReader& reader, PuzzleType& type) {
  if (reader.integer("format", format_version, 1, 1'000'000) > format_version)
    reader.refuse("format", tr("is newer than {}, the latest that this release reads", format_version));
  type.plugin = reader.text("plugin");
  type.aliases = reader.list("aliases");
  type.title = reader.words("title", {type.name, type.name});
  type.subtitle = reader.words("subtitle");
  type.rules = reader.words("rules");
  type.unique = reader.flag("unique", true);
  type.techniques = reader.list("techniques");
  type.identical = reader.list("identical");
  for (const std::string& symbol : reader.keys("names")) reader.words("names." + symbol);  // for hints
  type.score_metric = reader.text("score.metric", "scan");
  reader.skip("score.weights");
  reader.skip("ga");
  reader.find("check.puzzles");
  reader.find("example");  // The reader of puzzles shows it.
  reader.skip("when");
  reader.flag("shares_levels", false);  // The catalogue reads it.
  type.generate.symmetry = symmetry_named(reader.choice("generate.symmetry", "none", symmetry_names()));
  type.generate.givens = read_range(reader, "generate.givens", type.generate.givens);
  type.generate.clues = read_range(reader, "generate.clues", type.generate.clues);
  type.generate.least_left = static_cast<int>(reader.integer("generate.least_left", 1, 1, limits::cells));
  type.generate.patience = reader.number("generate.patience", type.generate.patience, 0, 100);
  type.generate.gradual = reader.flag("generate.gradual", false);
  for (const char* key : {"generate.scattered", "generate.open_groups"})
    reader.flag(key, false);  // for the generator
  type.levels = read_levels(reader);
  check_levels(reader, type.levels);
}

}  // namespace cluemill::host
