#include "formats.hpp"

#include <algorithm>
#include <array>

namespace cluemill::api {
namespace {

struct Format {
  std::string_view name;
  Form form;
};

constexpr std::array<Format, 8> formats{{{"text", Form::text},
                                         {"line", Form::line},
                                         {"jsonl", Form::records},
                                         {"csv", Form::records},
                                         {"svg", Form::picture},
                                         {"png", Form::picture},
                                         {"pdf", Form::picture},
                                         {"html", Form::picture}}};

}  // namespace

Form form_of(std::string_view format) {
  const auto found = std::ranges::find(formats, format, &Format::name);
  return found == formats.end() ? Form::puzzles : found->form;
}

std::vector<std::string> common_formats() {
  std::vector<std::string> names;
  names.reserve(formats.size());
  for (const Format& format : formats) names.emplace_back(format.name);
  return names;
}

std::vector<std::string> formats_without_pictures() {
  std::vector<std::string> names = common_formats();
  std::erase_if(names, [](const std::string& name) { return form_of(name) == Form::picture; });
  return names;
}

}  // namespace cluemill::api
