#include "formats.hpp"

#include <algorithm>
#include <array>
#include <utility>

namespace cluemill::api {
namespace {

struct Format {
  std::string_view name;
  Form form;
};

constexpr std::array<Format, 9> formats{{{"text", Form::text},
                                         {"line", Form::line},
                                         {"jsonl", Form::records},
                                         {"csv", Form::records},
                                         {"svg", Form::picture},
                                         {"png", Form::picture},
                                         {"pdf", Form::picture},
                                         {"html", Form::picture},
                                         {"json", Form::records}}};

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

std::string_view JsonList::framed(std::string_view records) {
  if (!wanted_) return records;
  buffer_.clear();
  for (std::size_t start = 0, end = 0; start < records.size(); start = end + 1) {
    end = std::min(records.find('\n', start), records.size());
    buffer_.append(std::exchange(begun_, true) ? ",\n" : "[\n").append(records.substr(start, end - start));
  }
  return buffer_;
}

}  // namespace cluemill::api
