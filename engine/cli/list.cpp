// cluemill list
#include <fmt/format.h>

#include "cluemill/io/output.hpp"
#include "cluemill/io/record.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "common.hpp"

namespace cluemill::cli {
namespace {

std::string table_row(std::string_view type, std::string_view plugin, std::string_view levels,
                      std::string_view title) {
  return harmless(fmt::format("{:<15} {:<12} {:<31} {}", type, plugin, levels, title)) + '\n';
}

std::string describe(const PuzzleType& type, const std::string& format, const RecordFormat& records,
                     Language spoken) {
  std::vector<std::string> levels;
  levels.reserve(type.levels.size());
  for (const Level& level : type.levels)
    levels.push_back(format == "text" && spoken != Language::english ? level.title.in(spoken) : level.name);
  if (format == "line") return harmless(type.name) + '\n';
  if (format == "text") {
    const std::string aliases = type.aliases.empty() ? "" : " (" + join(type.aliases) + ')';
    return table_row(type.name, type.plugin, levels.empty() ? "-" : join(levels, " "),
                     type.title.in(spoken) + aliases);
  }
  std::string out;
  Record(records, out)
      .text("type", type.name)
      .text("title", type.title.in(spoken))
      .list("aliases", type.aliases)
      .text("plugin", type.plugin)
      .list("levels", levels)
      .text("file", type.file)
      .end();
  return out;
}

int run(const Arguments& arguments) {
  const Catalogue types = catalogue(arguments);
  const std::string format =
      choose_format(arguments.text("--format"), arguments.text("--output"), {"text", "line", "jsonl", "csv"});
  const RecordFormat records(format, {"type", "title", "aliases", "plugin", "levels", "file"});
  const Language spoken = language(arguments);
  Output out(arguments.text("--output"));
  out.write(format == "text" ? table_row("type", "plugin", "levels", "title (aliases)") : records.header());
  for (const std::string& name : types.names()) {
    std::string row;
    try {
      row = describe(types.load(name), format, records, spoken);
    } catch (const Error& error) {
      say(fmt::format("{} is not usable: {}", name, error.what()));
    }
    out.write(row);
  }
  out.finish();
  return all_done;
}

}  // namespace

Command list_command() {
  return {"list", "Show the puzzle types, their levels and plugins", {flags::format(), flags::output()}, run};
}

}  // namespace cluemill::cli
