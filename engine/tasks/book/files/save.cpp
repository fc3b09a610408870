// Writes a book's puzzles, and a book file that prints the same book from them.
#include <fmt/format.h>

#include <filesystem>

#include "book_file.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/io/output.hpp"
#include "cluemill/io/record.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "host/toml_writer.hpp"
#include "support/files/binary_file.hpp"
#include "support/files/system_cause.hpp"

namespace cluemill::tasks {
namespace {

namespace fs = std::filesystem;

host::TomlLayout book_file_layout() {
  return {.order = {"format", "title", "subtitle", "author", "notice", "lang", "paper", "type", "set", "file",
                    "per_page", "large_print"},
          .texts = {"title", "subtitle", "author", "notice", "paper", "type", "example", "example_answer",
                    "text", "blurb"},
          .lists = {"set", "worked"}};
}

/// Leaves out an empty value.
void put(Settings& settings, const std::string& key, const std::string& text) {
  if (!text.empty()) settings[key] = {text, ""};
}

/// The book file's own keys, but for those that chose its puzzles.
Settings book_settings(const BookFile& file) {
  Settings settings = file.settings;
  std::erase_if(settings, [](const auto& entry) {
    return entry.first == "seed" || entry.first == "exclude" || entry.first.starts_with("sections.");
  });
  put(settings, "format", std::to_string(book_format));
  for (const auto& [key, name] : file.saved_names) put(settings, key, name);
  return settings;
}

void put_section(Settings& settings, const std::string& table, const Kind& kind, const Chapter& chapter,
                 const fs::path& folder) {
  put(settings, table + "title", chapter.title);
  put(settings, table + "type",
      is_path(kind.name) ? "./" + fs::proximate(kind.name, folder).string() : kind.name);
  put(settings, table + "set", join(kind.overrides, "\n"));
  if (chapter.per_page > 0) put(settings, table + "per_page", std::to_string(chapter.per_page));
  if (!chapter.example) return;
  put(settings, table + "example", chapter.example->puzzle);
  put(settings, table + "example_answer", chapter.example->solution);
}

std::string records_of(const Chapter& chapter) {
  const PuzzleType& type = chapter.workspace->type;
  const RecordFormat fields("jsonl", {"type", "level", "puzzle", "solution"});
  std::string records;
  for (const Figure& figure : chapter.figures)
    Record(fields, records)
        .text("type", type.name)
        .text("level", figure.level < 0 ? "" : type.levels[figure.level].name)
        .text("puzzle", figure.puzzle)
        .text("solution", figure.solution)
        .end();
  return records;
}

void write_file(const fs::path& path, std::string_view bytes, std::vector<std::string>& kept) {
  Output out(path);
  out.write(bytes);
  if (out.replaces(path) && !out.holds_old()) kept.push_back(out.keep_old());
  out.finish();
}

void make_folder(const std::string& folder) {
  std::error_code failure;
  fs::create_directories(folder, failure);
  if (failure)
    throw Error(ErrorCode::write_failed,
                tr("{}: cannot make this folder: {}", folder, system_cause(failure.value())));
}

bool is_there(const Material& material, const fs::path& path) {
  std::error_code absent;
  return fs::file_size(path, absent) == material.bytes.size() &&
         read_binary_file(path, material.bytes.size()) == material.bytes;
}

std::string records_name(std::size_t section) { return fmt::format("section-{}.jsonl", section + 1); }

/// How many sections an earlier saving of this book has there; 0 where the book file is anything else.
std::size_t saved_sections(const BookFile& file, const fs::path& book_file) {
  Settings settings;
  try {
    settings = read_settings(book_file);
  } catch (const Error&) {
    return 0;
  }
  SettingsReader keys(settings);
  const std::size_t sections = keys.tables("sections");
  for (std::size_t index = 0; index < sections; ++index)
    if (keys.text(fmt::format("sections.{}.file", index)) != records_name(index)) return 0;
  return keys.text("title") == file.book.sheet.title && !keys.find("seed") ? sections : 0;
}

}  // namespace

void check_saving(const BookFile& file, const std::string& folder, const std::vector<std::string>& inputs) {
  const fs::path book_file = fs::path(folder) / "book.toml";
  std::error_code absent;
  const std::size_t saved = fs::is_regular_file(book_file, absent) ? saved_sections(file, book_file) : 0;
  const auto check = [&](const fs::path& path, bool ours) {
    for (const std::string& input : inputs)
      if (fs::equivalent(path, input, absent))
        throw Error(
            ErrorCode::bad_request,
            tr("saving in {} would replace {}, which this book reads; choose another folder", folder, input));
    if (!ours && fs::exists(path, absent))
      throw Error(
          ErrorCode::bad_request,
          tr("saving in {} would replace {}, which is no earlier saving of this book; choose another folder",
             folder, path.filename().string()));
  };
  for (std::size_t index = 0; index < file.sections.size(); ++index)
    check(fs::path(folder) / records_name(index), index < saved);
  check(book_file, saved > 0);
  for (const Material& material : file.materials)
    if (const fs::path path = fs::path(folder) / material.saved_as; !is_there(material, path))
      check(path, saved > 0);
}

std::vector<std::string> save_book(const BookFile& file, const std::string& folder) {
  std::vector<std::string> kept;
  make_folder(folder);

  Settings settings = book_settings(file);
  for (std::size_t index = 0; index < file.sections.size(); ++index) {
    const Chapter& chapter = file.book.chapters[index];
    const std::string table = fmt::format("sections.{}.", index);
    const std::string records = records_name(index);
    write_file(fs::path(folder) / records, records_of(chapter), kept);
    put_section(settings, table, *file.sections[index].kind, chapter, folder);
    put(settings, table + "file", records);
    put(settings, table + "worked", join(file.sections[index].worked, "\n"));
    put(settings, table + "opening_page", SettingsReader(file.settings).text(table + "opening_page"));
  }
  for (const Material& material : file.materials) {
    const fs::path path = fs::path(folder) / material.saved_as;
    if (is_there(material, path)) continue;
    make_folder(path.parent_path());
    write_file(path, material.bytes, kept);
  }
  write_file(fs::path(folder) / "book.toml", host::toml_text(settings, book_file_layout()), kept);
  return kept;
}

}  // namespace cluemill::tasks
