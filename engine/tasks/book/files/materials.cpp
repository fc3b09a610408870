// Reads the fonts, Markdown and pictures that a book file names.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>

#include "book_file.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "draw/layout/ink.hpp"
#include "draw/paper/prose_blocks.hpp"
#include "support/files/binary_file.hpp"

namespace cluemill::tasks {
namespace {

namespace fs = std::filesystem;
using namespace draw;

constexpr std::size_t most_markdown_bytes = 500'000;
constexpr std::size_t most_file_bytes = 100'000'000;
constexpr std::size_t most_pixels_in_all = 400'000'000;

/// Its path from `folder`, by their names alone; empty where it lies outside.
fs::path within(const fs::path& path, const fs::path& folder) {
  const fs::path relative =
      fs::absolute(path).lexically_normal().lexically_relative(fs::absolute(folder).lexically_normal());
  return relative.empty() || *relative.begin() == ".." ? fs::path() : relative;
}

bool is_font_file(const std::string& name) {
  constexpr std::array<std::string_view, 4> extensions{".ttf", ".otf", ".ttc", ".otc"};
  return name.find('/') != std::string::npos ||
         std::ranges::count(extensions, lower_case(fs::path(name).extension().string())) > 0;
}

/// What a picture is printed on.
enum class Ground : std::uint8_t { page, cover };

class Loader {
 public:
  Loader(BookFile& file, Printer& printer)
      : file_(file), printer_(printer), keys_(file.settings), folder_(fs::path(file.path).parent_path()) {}

  std::vector<Message> load() {
    load_fonts();
    Edition& edition = file_.edition;
    for (std::size_t number = 0; number < edition.articles.size(); ++number) {
      const std::string table = fmt::format("pages.{}.", number);
      edition.articles[number].prose = keys_.find(table + "file")
                                           ? prose_of_file(table + "file")
                                           : prose_of_key(table + "text", Ground::page);
    }
    edition.cover.blurb = prose_of_key("cover.blurb", Ground::cover);
    if (const std::string key = "cover.picture"; keys_.find(key))
      edition.cover.picture = at_key(file_, key, [&] { return picture(take_file(key), Ground::cover); });
    return notices_;
  }

 private:
  /// In a saved book.
  bool is_taken(const std::string& name) const {
    return name == "book.toml" || (name.starts_with("section-") && name.ends_with(".jsonl")) ||
           std::ranges::count(file_.materials, name, &Material::saved_as) > 0;
  }

  /// A pipe or a device could not be read again for the saved book, and may never end.
  const Material& take(const fs::path& path, std::size_t most_bytes) {
    if (std::error_code absent; fs::is_other(path, absent))
      throw Error(ErrorCode::bad_input, tr("{}: this is no ordinary file", path.string()));
    const fs::path inside = within(path, folder_ / ".");
    const auto known = std::ranges::find_if(file_.materials, [&](const Material& one) {
      std::error_code absent;
      return within(one.path, folder_ / ".") == inside && fs::equivalent(one.path, path, absent);
    });
    if (known != file_.materials.end()) return *known;
    fs::path name = inside.empty() ? "outside-" + path.filename().string() : inside.string();
    while (is_taken(name)) name.replace_filename("other-" + name.filename().string());
    return file_.materials.emplace_back(Material{path, name, read_binary_file(path, most_bytes)});
  }

  const Material& take_file(const std::string& key, std::size_t most_bytes = most_file_bytes) {
    const Material& material = take(path_of(keys_.text(key)), most_bytes);
    file_.saved_names[key] = material.saved_as;
    return material;
  }

  /// "./" keeps a file named "-" from being standard input.
  fs::path path_of(const fs::path& name) const { return (name == "-" ? folder_ / "." : folder_) / name; }

  void load_fonts() {
    static constexpr std::array keys{"font", "heading_font", "digit_font"};
    auto& families = file_.edition.design.families;
    for (std::size_t face = 0; face < keys.size(); ++face) {
      const std::string key = keys[face];
      if (keys_.find(key))
        families[face] = at_key(file_, key, [&] { return families_at(key); });
      else if (keys_.find(keys.front()))
        families[face] = families.front();
    }
    for (std::size_t face = 0; face < keys.size(); ++face)
      printer_.prefer(static_cast<Face>(face), families[face]);
  }

  /// The files of one key are the weights and slants of one family.
  std::string families_at(const std::string& key) {
    std::vector<std::string> families;
    std::vector<std::string> names = keys_.list(key);
    for (std::string& name : names) {
      if (!is_font_file(name)) {
        if (!printer_.has_family(name))
          throw Error(
              ErrorCode::unknown_name,
              tr("no font '{}' is installed; give a family that fc-list shows, or the path of a font file",
                 name));
        families.push_back(name);
        continue;
      }
      const Material& font = take(path_of(name), most_file_bytes);
      families.push_back("cluemill " + key);
      if (!printer_.add_fonts(font.path, families.back()))
        throw Error(ErrorCode::bad_input, tr("{}: this is no TrueType or OpenType font", font.path));
      name = "./" + font.saved_as;
    }
    file_.saved_names[key] = join(names, "\n");
    return join(families, ",");
  }

  std::shared_ptr<const Bitmap> picture(const Material& material, Ground ground) {
    std::shared_ptr<const Bitmap>& known = pictures_[{material.path, ground}];
    if (known) return known;
    try {
      Bitmap bitmap = printer_.picture(material.bytes,
                                       ground == Ground::cover ? file_.edition.cover.colour : colour::paper);
      pixels_ += bitmap.pixels.size();
      if (pixels_ > most_pixels_in_all)
        throw Error(ErrorCode::over_limit,
                    tr("the book's pictures have more than {} pixels in all, the limit", most_pixels_in_all));
      if (ground == Ground::page && file_.edition.design.black_only) drop_colour(bitmap);
      return known = std::make_shared<const Bitmap>(std::move(bitmap));
    } catch (const Error& error) {
      throw Error(error.code(), at_place(material.path, error.message()));
    }
  }

  /// Markdown may be a stranger's, so neither a path nor a link may lead out of the book's folder.
  const Material& picture_named(const std::string& name, const fs::path& from) {
    const fs::path inside = within(folder_ / from / name, folder_ / ".");
    std::error_code failure;
    const bool local = !name.empty() && name.find("://") == std::string::npos && fs::path(name).is_relative();
    const fs::path real =
        local && !inside.empty() ? fs::weakly_canonical(folder_ / "." / inside, failure) : fs::path();
    if (real.empty() || within(real, fs::weakly_canonical(folder_ / ".", failure)).empty())
      throw Error(
          ErrorCode::bad_input,
          tr("the picture '{}' is not in the book's folder; copy it there, and name it from there", name));
    // A saved book must have it under the name that its Markdown gives.
    const Material& material = take(path_of(inside), most_file_bytes);
    if (material.saved_as != inside)
      throw Error(ErrorCode::bad_input,
                  tr("the picture '{}' has the name of another of the book's files; rename one", name));
    return material;
  }

  /// `from` is the folder, within the book's, where the paths of its pictures start.
  Prose prose(std::string_view text, const fs::path& from, Ground ground,
              const std::function<Message(int line)>& place) {
    Prose passages = printer_.markdown(text);
    for (Passage& passage : passages) try {
        if (passage.kind == Passage::picture)
          passage.bitmap = picture(picture_named(passage.source, from), ground);
      } catch (const Error& error) {
        throw Error(error.code(), place(passage.line) + Message(": ") + error.message());
      }
    const auto is_long = [](const Passage& one) {
      return one.kind == Passage::heading && words_of(one).size() > most_title_bytes;
    };
    if (const auto heading = std::ranges::find_if(passages, is_long); heading != passages.end())
      throw Error(ErrorCode::over_limit, tr("{}: this heading is longer than {} bytes; shorten it",
                                            place(heading->line), most_title_bytes));
    if (const auto raw = std::ranges::find(passages, true, &Passage::raw); raw != passages.end())
      notices_.push_back(tr("{}: HTML and tables are printed as they are typed", place(raw->line)));
    return passages;
  }

  Prose prose_of_key(const std::string& key, Ground ground) {
    const std::string text = keys_.text(key);
    if (text.size() > most_markdown_bytes)
      keys_.refuse(key, tr("is longer than {} bytes; shorten it", most_markdown_bytes));
    return prose(text, "", ground, [&](int) { return file_.settings.at(key).where(); });
  }

  Prose prose_of_file(const std::string& key) {
    const Material& material = *at_key(file_, key, [&] { return &take_file(key, most_markdown_bytes); });
    std::string text;
    try {
      text = to_utf8(material.bytes);
    } catch (const Error& error) {
      throw Error(error.code(), at_place(material.path, error.message()));
    }
    Prose passages = prose(text, fs::path(material.saved_as).parent_path(), Ground::page,
                           [&](int line) { return Message(fmt::format("{}:{}", material.path, line)); });
    if (passages.empty())
      throw Error(ErrorCode::bad_input, tr("{}: it holds nothing to print", material.path));
    return passages;
  }

  BookFile& file_;
  Printer& printer_;
  SettingsReader keys_;
  const fs::path folder_;
  std::map<std::pair<std::string, Ground>, std::shared_ptr<const Bitmap>> pictures_;
  std::size_t pixels_ = 0;
  std::vector<Message> notices_;
};

}  // namespace

std::vector<Message> load_materials(BookFile& file, Printer& printer) { return Loader(file, printer).load(); }

}  // namespace cluemill::tasks
