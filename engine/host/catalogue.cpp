#include "cluemill/host/catalogue.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>

#include "adapters.hpp"
#include "cluemill/host/home.hpp"
#include "cluemill/host/toml.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/names.hpp"
#include "constraints/source.hpp"
#include "folders.hpp"
#include "library.hpp"
#include "model/twins.hpp"
#include "type_file.hpp"

namespace cluemill {
namespace {

/// "b" of "a/b.toml". A dot that begins the name does not begin an extension.
std::string_view stem_of(std::string_view path) {
  const std::string_view name = path.substr(path.rfind('/') + 1);
  return name.rfind('.') == 0 ? name : name.substr(0, name.rfind('.'));
}

/// An empty part of a list never stands for the working directory, as it would in PATH.
void add_folders(std::string_view list, std::vector<std::string>& folders) {
  for (std::size_t start = 0; start < list.size();) {
    const std::size_t end = std::min(list.find(':', start), list.size());
    if (end > start) folders.emplace_back(list.substr(start, end - start));
    start = end + 1;
  }
}

struct OtherNames {
  std::vector<std::string> aliases{};
  Words title{};
};

OtherNames other_names_in(const std::string& file) {
  try {
    const Settings settings = read_settings(file);
    SettingsReader reader(settings);
    return {reader.list("aliases"), reader.words("title")};
  } catch (const Error&) {
    return {};  // One bad file must not hide the other types.
  }
}

void check_plugin_name(const PuzzleType& type) {
  if (type.plugin.empty()) {
    for (const auto& [key, setting] : type.settings)
      if (nearest_name(key, {"plugin"}) != nullptr)
        throw Error(ErrorCode::bad_settings,
                    setting.where() + Message(": ") + unknown_name(tr("key"), key, {"plugin"}));
    throw Error(ErrorCode::bad_settings, tr("{}: has no 'plugin' key, so it is not a type file", type.file));
  }
  if (type.plugin.find_first_of(std::string_view("/\\\0", 3)) != std::string::npos)
    SettingsReader(type.settings)
        .refuse("plugin", tr("is '{}', but must be a plain name; give its folder with {}", type.plugin,
                             Message::field("plugin_path")));
}

std::string key_of(std::string_view assignment) {
  return std::string(trim(assignment.substr(0, assignment.find('='))));
}

/// Those of the overrides that change something, and that no later one takes back.
std::vector<std::string> differing(const Settings& file, const std::vector<std::string>& overrides) {
  const auto same = [](const auto& one, const auto& other) {
    return one.first == other.first && one.second.text == other.second.text;
  };
  std::vector<std::string> kept;
  for (const std::string& assignment : overrides) {
    const std::string key = key_of(assignment);
    std::erase_if(kept, [&](const std::string& earlier) { return key_of(earlier) == key; });
    Settings before = file;
    for (const std::string& earlier : kept) override_setting(before, earlier);
    Settings after = before;
    override_setting(after, assignment);
    if (!std::ranges::equal(before, after, same))
      kept.push_back(key + '=' + std::string(trim(assignment.substr(assignment.find('=') + 1))));
  }
  return kept;
}

/// The file that `like` names, or else that of the type with the plugin's name, if it shares its levels.
template <class Read>
std::optional<Settings> grading_model(const Catalogue& catalogue, std::string_view name,
                                      const Settings& settings, Read settings_of) {
  SettingsReader reader(settings);
  if (const auto like = reader.find("like")) return settings_of(*like);
  const std::string plugin = reader.text("plugin");
  if (plugin == name || (settings.contains("techniques") && reader.tables("levels") > 0) ||
      std::ranges::count(catalogue.names(), plugin) == 0)
    return std::nullopt;
  Settings namesake = settings_of(plugin);
  return SettingsReader(namesake).flag("shares_levels", false) ? std::optional(std::move(namesake))
                                                               : std::nullopt;
}

}  // namespace

Catalogue::Catalogue(const std::vector<std::string>& folders) {
  for (const std::string& folder : folders) add_folders(folder, type_folders_);
  if (const char* path = std::getenv("CLUEMILL_PLUGIN_PATH")) add_folders(path, type_folders_);
  plugin_folders_ = type_folders_;
  type_folders_.push_back(builtin_type_folder());
  plugin_folders_.push_back(builtin_plugin_folder());
}

std::vector<std::string> Catalogue::names() const {
  std::set<std::string> names;
  for (const std::string& folder : type_folders_)
    for (const std::string& file : host::files_in(folder))
      if (file.substr(stem_of(file).size()) == ".toml") names.emplace(stem_of(file));
  return {names.begin(), names.end()};
}

std::string Catalogue::find_type(std::string_view type) const {
  std::string path(type);
  if (path.find('/') != std::string::npos) return path;
  const std::string_view extension = type.substr(stem_of(type).size());
  const bool has_extension = extension == ".toml" || extension == ".TOML";
  if (has_extension && host::is_file(path)) return path;
  const std::string name = std::string(has_extension ? stem_of(type) : type) + ".toml";
  for (const std::string& folder : type_folders_) {
    std::string file = folder;
    if (host::is_file(file.append(folder.ends_with('/') ? "" : "/").append(name))) return file;
  }
  if (has_extension) return path;

  std::vector<std::string> known = names();
  std::string titled;
  for (const std::string& other : names()) {
    std::string file = find_type(other + (other.ends_with(".toml") ? ".toml" : ""));
    const auto [aliases, title] = other_names_in(file);
    if (std::ranges::count(aliases, type) > 0) return file;
    known.insert(known.end(), aliases.begin(), aliases.end());
    for (const Language language : languages())
      if (titled.empty() && !type.empty() && title.in(language) == type) titled = file;
  }
  if (!titled.empty()) return titled;
  throw Error(ErrorCode::unknown_name, unknown_name(tr("type"), type, known));
}

PuzzleType Catalogue::load(std::string_view type, const std::vector<std::string>& overrides) const {
  const std::string file = find_type(type);
  return assemble(stem_of(file), file, read_settings(file), overrides);
}

PuzzleType Catalogue::load_text(std::string_view name, std::string_view toml,
                                const std::vector<std::string>& overrides) const {
  if (name.empty()) throw Error(ErrorCode::bad_request, tr("a type that is loaded from text needs a name"));
  if (toml.size() > limits::settings_bytes)
    throw Error(ErrorCode::over_limit,
                tr("{}: the text is longer than the limit of {} bytes", name, limits::settings_bytes));
  std::string text;
  try {
    text = to_utf8(toml);
  } catch (const Error& error) {
    throw Error(ErrorCode::bad_settings, at_place(name, error.message()));
  }
  const std::string file(name);
  return assemble(name, file, parse_settings(text, file), overrides);
}

PuzzleType Catalogue::assemble(std::string_view name, const std::string& file, Settings settings,
                               const std::vector<std::string>& overrides) const {
  PuzzleType loaded;
  loaded.name = name;
  loaded.file = file;
  loaded.settings = settings;
  const auto settings_of = [&](const std::string& other) { return read_settings(find_type(other)); };
  if (std::optional<Settings> model = grading_model(*this, name, settings, settings_of))
    host::fill_grading(loaded.settings, std::move(*model), overrides, settings_of);
  loaded.parameters = differing(loaded.settings, overrides);
  loaded.relative = [catalogue = *this, own = loaded.name, file, settings = std::move(settings), overrides](
                        std::string_view other,
                        const std::vector<std::string>& more) -> std::shared_ptr<const PuzzleType> {
    std::vector<std::string> all = other.empty() ? overrides : std::vector<std::string>();
    all.insert(all.end(), more.begin(), more.end());
    if (other.empty() || other == own)
      return std::make_shared<PuzzleType>(catalogue.assemble(own, file, settings, all));
    if (std::ranges::count(catalogue.names(), other) == 0) return nullptr;
    return std::make_shared<PuzzleType>(catalogue.load(other, all));
  };
  for (const std::string& assignment : overrides) override_setting(loaded.settings, assignment);
  host::apply_conditions(loaded.settings, settings_of);

  SettingsReader reader(loaded.settings);
  host::read_type(reader, loaded);
  check_plugin_name(loaded);
  const std::string library =
      host::is_registered(loaded.plugin) ? loaded.plugin : host::plugin_file(loaded, plugin_folders_);
  const cluemill_family* family = &host::load_family(library, reader.text("family"));
  const auto attach_with = [family, library](Workspace& workspace, SettingsReader& parameters) {
    host::adapt(std::make_shared<host::Instance>(*family, library, parameters, workspace));
  };

  // A first instance shows which keys the plugin takes, and whether the names in the file exist.
  loaded.attach = [&](Workspace& workspace) { attach_with(workspace, reader); };
  {
    Workspace trial(loaded);
    reader.finish();
    if (trial.offers.constraints && !loaded.settings.contains("score.metric"))
      loaded.score_metric = trial.offers.constraints->default_metric();
    check_twins(trial);
    host::name_symbols(loaded, trial.board);
    const Rater names_checked(trial);
  }
  loaded.attach = [attach_with](Workspace& workspace) {
    SettingsReader parameters(workspace.type.settings);
    attach_with(workspace, parameters);
  };
  return loaded;
}

}  // namespace cluemill
