#include "translations.hpp"

#include <algorithm>
#include <deque>
#include <map>
#include <mutex>

#include "built_in.hpp"
#include "cluemill/support/encoding.hpp"
#include "po_file.hpp"

namespace cluemill {
namespace {

/// "zh" of "zh_CN.UTF-8".
std::string bare_tag(std::string_view name) { return lower_case(name.substr(0, name.find_first_of("-_.@"))); }

class Translations {
 public:
  /// Never destroyed, since a thread may still be wording a message as the process ends.
  static Translations& all() {
    static Translations& instance = *new Translations;
    return instance;
  }

  std::vector<std::string> tags() {
    const std::lock_guard lock(mutex_);
    std::vector<std::string> tags(locales_.size());
    std::ranges::transform(locales_, tags.begin(), &Locale::tag);
    return tags;
  }

  const std::string* find(std::string_view key, Language language, std::string_view domain) {
    if (language == Language::english) return nullptr;
    const std::lock_guard lock(mutex_);
    Locale& locale = read(locales_.at(static_cast<std::size_t>(language)));
    for (const std::string_view name : {domain, std::string_view()})
      if (const auto files = locale.domains.find(name); files != locale.domains.end())
        for (const PoEntries& entries : files->second)
          if (const auto found = entries.find(key); found != entries.end()) return &found->second;
    return nullptr;
  }

  void add(std::string_view domain, std::string_view tag, PoEntries entries) {
    const std::lock_guard lock(mutex_);
    std::deque<PoEntries>& files = read(locale_of(bare_tag(tag))).domains[std::string(domain)];
    if (std::ranges::find(files, entries) == files.end()) files.push_front(std::move(entries));
  }

 private:
  struct Locale {
    std::string tag;
    std::vector<const BuiltInFile*> unread{};
    /// The engine's is "". Entries are only ever added, so a translation stays where it is.
    std::map<std::string, std::deque<PoEntries>, std::less<>> domains{};
  };

  /// The files are "TAG/NAME.po" for the engine, and "TAG/plugins/NAME.po".
  Translations() : locales_{{"en"}, {"zh"}} {
    for (const BuiltInFile& file : built_in_locales())
      locale_of(file.path.substr(0, file.path.find('/'))).unread.push_back(&file);
  }

  Locale& locale_of(std::string_view tag) {
    const auto found = std::ranges::find(locales_, tag, &Locale::tag);
    return found != locales_.end() ? *found : locales_.emplace_back(Locale{std::string(tag)});
  }

  /// Only a language that is used is parsed, which spares the start-up.
  static Locale& read(Locale& locale) {
    for (const BuiltInFile* file : locale.unread) {
      const std::string_view name = file->path.substr(file->path.rfind('/') + 1);
      const bool of_plugin = file->path.find("/plugins/") != std::string_view::npos;
      locale.domains[std::string(of_plugin ? name.substr(0, name.rfind('.')) : "")].push_back(
          parse_po(file->text, std::string(file->path)));
    }
    locale.unread.clear();
    return locale;
  }

  std::mutex mutex_;
  std::deque<Locale> locales_;  // by the value of the Language
};

}  // namespace

std::string_view translated(std::string_view key, Language language, std::string_view domain) {
  const std::string* found = Translations::all().find(key, language, domain);
  return found != nullptr ? *found : key.substr(key.find('\4') + 1);
}

void add_translations(std::string_view domain, std::string_view tag, std::string_view po_text,
                      const std::string& file) {
  Translations::all().add(domain, tag, parse_po(po_text, file));
}

std::vector<std::string> catalogue_tags() { return Translations::all().tags(); }

std::optional<Language> language_named(std::string_view name) {
  const std::vector<std::string> tags = Translations::all().tags();
  const auto found = std::ranges::find(tags, bare_tag(name));
  return found == tags.end() ? std::nullopt : std::optional(static_cast<Language>(found - tags.begin()));
}

std::string language_tag(Language language) {
  return Translations::all().tags().at(static_cast<std::size_t>(language));
}

std::vector<Language> languages() {
  std::vector<Language> all(Translations::all().tags().size());
  for (std::size_t number = 0; number < all.size(); ++number) all[number] = static_cast<Language>(number);
  return all;
}

const std::string& Words::in(Language language) const {
  if (language == Language::chinese && !chinese.empty()) return chinese;
  const std::string* found = Translations::all().find(english, language, domain);
  return found != nullptr ? *found : english;
}

}  // namespace cluemill
