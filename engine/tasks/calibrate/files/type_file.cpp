// A calibrated type as a type file: where it can be, as an edit of the type's own.
#include <fmt/format.h>

#include <cmath>
#include <tuple>

#include "cluemill/host/toml.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/tasks/calibrate.hpp"
#include "host/folders.hpp"
#include "host/toml_writer.hpp"
#include "host/type_file.hpp"

namespace cluemill {
namespace {

/// That of the shipped type files.
host::TomlLayout type_file_layout() {
  return {
      .order = {"format", "plugin", "family", "name", "title", "rules", "score", "technique", "aim"},
      .texts = {"name", "title", "rules", "symbols"},
      .lists = {"techniques", "puzzles"},
      .comments = {{"levels",
                    "# A puzzle's level is the first whose `score` and `technique` ceilings both hold.\n"
                    "# `generate` makes puzzles that score within `aim`, and that the rungs up to `beyond` "
                    "cannot solve.\n"}}};
}

/// A level with the name and title of the type's own keeps their keys, so a default title stays unsaid.
void put_level(Settings& settings, std::size_t number, const Level& level, const PuzzleType& type) {
  const std::string table = fmt::format("levels.{}.", number);
  const auto put = [&](const char* key, const std::string& text) {
    if (!text.empty()) settings[table + key] = {text, ""};
  };
  const auto naming = [](const Level& one) {
    return std::tie(one.name, one.title.english, one.title.chinese);
  };
  put("name", level.name);
  if (number < type.levels.size() && naming(level) == naming(type.levels[number])) {
    for (const auto& entry : type.settings)
      if (entry.first.starts_with(table + "title")) settings.insert(entry);
  } else {
    put("title.en", level.title.english);
    put("title.zh", level.title.chinese);
  }
  put("score", std::isinf(level.score) ? "" : fmt::format("{}", level.score));
  put("technique", level.technique);
  put("beyond", level.beyond);
  put("aim", fmt::format("{}\n{}", level.aim.low, level.aim.high));
}

/// What the new file must mean.
Settings calibrated_settings(const PuzzleType& type, const Calibration& calibration) {
  Settings settings = type.settings;
  std::erase_if(settings, [&](const auto& entry) {
    return entry.first == "aliases" ||
           (!calibration.levels.empty() && (entry.first == "levels" || entry.first.starts_with("levels.")));
  });
  for (std::size_t number = 0; number < calibration.levels.size(); ++number)
    put_level(settings, number, calibration.levels[number], type);
  if (calibration.fit)
    for (const Fit::Change& change : calibration.fit->weights)
      settings["score.weights." + change.weight] = {fmt::format("{}", change.after), ""};
  // A plain text hides the translations that a [[when]] table adds, and TOML cannot hold both.
  for (const auto& [key, setting] : type.settings)
    if ((key.ends_with(".en") || key.ends_with(".zh")) && settings.contains(key.substr(0, key.rfind('.'))))
      settings.erase(key);
  for (auto& [key, setting] : settings) setting.overridden = false;
  return settings;
}

/// Whether a file's keys come to `meaning` under its [[when]] tables, with no help from another type.
bool means(Settings file, const Settings& meaning) {
  host::apply_conditions(file, [](const std::string&) { return Settings(); });
  return host::same_texts(file, meaning);
}

std::vector<std::string> level_names(const Settings& settings) {
  SettingsReader reader(settings);
  std::vector<std::string> names(reader.tables("levels"));
  for (std::size_t number = 0; number < names.size(); ++number)
    names[number] = reader.text(fmt::format("levels.{}.name", number));
  return names;
}

/// `meaning`, and those [[when]] tables of the old file that neither undo it nor name levels that are gone.
/// Each keeps its number.
Settings with_conditions(const Settings& meaning, const Settings& old) {
  const bool same_levels = level_names(meaning) == level_names(old);
  const int count = SettingsReader(old).tables("when");
  Settings file = meaning;
  for (int number = 0; number < count; ++number) {
    const std::string prefix = fmt::format("when.{}.", number);
    Settings table;
    Settings trial = meaning;
    bool is_stale = false;
    for (const auto& [key, setting] : old) {
      if (!key.starts_with(prefix)) continue;
      is_stale |= !same_levels && key.starts_with(prefix + "levels.");
      table[key] = trial["when.0." + key.substr(prefix.size())] = setting;
    }
    if (is_stale || !means(trial, meaning)) continue;
    file.merge(table);

    // What a table that applies has set stays in it, so that other sizes do not inherit it.
    for (const auto& [key, setting] : meaning) {
      if (!trial.contains("when.0." + key)) continue;
      Settings without = trial;
      without.erase(key);
      if (!means(without, meaning)) continue;
      file.erase(key);
      if (const auto plain = old.find(key); plain != old.end()) file.insert(*plain);
    }
  }
  return file;
}

constexpr std::string_view heading_middle = "\", calibrated on ";

/// Nothing where the type has no file, or the edit would not read back as `meaning`.
std::optional<std::string> edited_file(const PuzzleType& type, const Settings& meaning) {
  const bool came_as_text = type.file == type.name;
  if (came_as_text || !host::is_file(type.file)) return std::nullopt;
  try {
    std::string text = read_text_file(type.file, limits::settings_bytes);
    const std::size_t first_line = text.find('\n');
    if (text.starts_with("# \"") && text.find(heading_middle) < first_line) text.erase(0, first_line + 1);
    std::optional<std::string> edited = host::edited_toml(
        text, with_conditions(meaning, parse_settings(text, type.file)), type_file_layout());
    if (edited && !means(parse_settings(*edited, type.file), meaning)) edited.reset();
    return edited;
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

std::string calibrated_type_file(const PuzzleType& type, const Calibration& calibration) {
  const Settings meaning = calibrated_settings(type, calibration);
  const std::optional<std::string> edited = edited_file(type, meaning);
  return fmt::format("# \"{}{}{} puzzles.\n", harmless(type.name), heading_middle,
                     calibration.scores.size()) +
         (edited ? *edited : host::toml_text(meaning, type_file_layout()));
}

}  // namespace cluemill
