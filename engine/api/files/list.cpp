// The table of types.
#include <fmt/format.h>

#include <filesystem>

#include "api/formats.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "destination.hpp"

namespace cluemill::api {
namespace {

std::string table_row(std::string_view type, std::string_view plugin, std::string_view levels,
                      std::string_view title) {
  return harmless(fmt::format("{:<18} {:<14} {:<31} {}", type, plugin, levels, title)) + '\n';
}

std::string type_row(const Type& loaded, const std::string& format, const RecordFormat& records,
                     Language spoken) {
  const PuzzleType& type = loaded.loaded().type;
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
      .text("rules", loaded.rules(spoken))
      .end();
  return out;
}

}  // namespace

Library library_in(const std::vector<std::string>& plugin_path) {
  std::error_code absent;
  for (const std::string& folder : plugin_path)
    if (folder.find(':') == std::string::npos && !std::filesystem::is_directory(folder, absent))
      throw Error(ErrorCode::bad_request, tr("{}: no such folder", Message::field("plugin_path", folder)));
  return Library(plugin_path);
}

void list_types(const Library& library, const Files& files, const Call& call) {
  run(call, [&](Running& running) {
    const std::string format = choose_format(files.format, files.output, formats_without_pictures());
    const RecordFormat records(format, {"type", "title", "aliases", "plugin", "levels", "file", "rules"});
    Target out(running, files);
    JsonList list(format);
    out.write(format != "text" ? records.header()
                               : table_row(running.worded(tr_as("column", "type")),
                                           running.worded(tr_as("column", "plugin")),
                                           running.worded(tr_as("column", "levels")),
                                           running.worded(tr_as("column", "title (aliases)"))));
    for (const std::string& name : library.types()) {
      std::string row;
      try {
        const Type type = library.load(name);
        out.inputs.push_back(type.info().file);
        row = type_row(type, format, records, call.language);
      } catch (const Error& error) {
        running.notice(tr("{} is not usable: {}", name, error.message()));
      }
      out.write(list.framed(row));
    }
    out.finish(list.end());
  });
}

}  // namespace cluemill::api
