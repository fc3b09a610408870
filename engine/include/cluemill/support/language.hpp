// The languages of level names, explanations, messages and printed pages.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill {

/// Every language that has a catalogue has a value, which language_named() gives. Two have names as well.
enum class Language { english, chinese };

/// Takes "zh", "zh-CN", "zh_CN.UTF-8" and the like. Nothing where there is no catalogue for it.
std::optional<Language> language_named(std::string_view name);
/// "en", "zh".
std::string language_tag(Language language);
/// English, and then each language that has a catalogue.
std::vector<Language> languages();

/// One text in each language.
struct Words {
  std::string english;
  std::string chinese;   ///< Where this is empty, the engine's catalogue is asked, as for any other language.
  std::string domain{};  ///< A plugin, whose catalogue is asked before the engine's.

  const std::string& in(Language language) const;
};

}  // namespace cluemill
