// A calibrated type as a type file.
#include <fmt/format.h>

#include <cmath>

#include "cluemill/support/escape.hpp"
#include "cluemill/tasks/calibrate.hpp"
#include "host/toml_writer.hpp"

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

void put_level(Settings& settings, std::size_t number, const Level& level) {
  const auto put = [&](std::string_view key, const std::string& text) {
    if (!text.empty()) settings[fmt::format("levels.{}.{}", number, key)] = {text, ""};
  };
  put("name", level.name);
  put("title.en", level.title.english);
  put("title.zh", level.title.chinese);
  put("score", std::isinf(level.score) ? "" : fmt::format("{}", level.score));
  put("technique", level.technique);
  put("beyond", level.beyond);
  put("aim", fmt::format("{}\n{}", level.aim.low, level.aim.high));
}

}  // namespace

std::string calibrated_type_file(const PuzzleType& type, const Calibration& calibration) {
  Settings settings = type.settings;
  std::erase_if(settings, [&](const auto& entry) {
    return entry.first == "aliases" ||
           (!calibration.levels.empty() && (entry.first == "levels" || entry.first.starts_with("levels.")));
  });
  for (std::size_t number = 0; number < calibration.levels.size(); ++number)
    put_level(settings, number, calibration.levels[number]);
  if (calibration.fit)
    for (const Fit::Change& change : calibration.fit->weights)
      settings["score.weights." + change.weight] = {fmt::format("{}", change.after), ""};
  return fmt::format("# \"{}\", calibrated on {} puzzles.\n", harmless(type.name),
                     calibration.scores.size()) +
         host::toml_text(settings, type_file_layout());
}

}  // namespace cluemill
