// JSON, for a family whose files are more than flat records. The host parses and quotes it.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "formats.hpp"

namespace cluemill::sdk {

struct Json {
  enum Form : char { word = 'w', string = 's', list = '[', object = '{' };

  Form form = word;
  std::string text = "null";  ///< A string, or any other plain value as it is spelt.
  std::vector<Json> parts{};
  std::string key{};  ///< In the object that holds it.

  static Json of(int number) { return {word, std::to_string(number)}; }
  static Json of(std::string_view words) { return {string, std::string(words)}; }
  /// A list of `element(each)`.
  template <class Range, class Element>
  static Json list_of(const Range& range, Element element) {
    Json all{list};
    for (const auto& each : range) all.parts.push_back(element(each));
    return all;
  }

  /// Throws Invalid.
  static Json read(std::string_view json) {
    std::vector<std::string> tokens;
    const cluemill_sink sink{
        &tokens, [](void* host, cluemill_text token) {
          static_cast<std::vector<std::string>*>(host)->emplace_back(detail::view(token));
        }};
    if (detail::reading().read_json(detail::text(json), &sink) == 0) throw Invalid(tr("its JSON is damaged"));
    const std::string* next = tokens.data();
    return take(next);
  }

  /// On one line, in ASCII.
  std::string written() const {
    if (form == word || form == string) return form == word ? text : quoted(text);
    std::string json(1, form);
    for (const Json& part : parts)
      json.append(json.size() > 1 ? "," : "")
          .append(form == object ? quoted(part.key) + ':' : "")
          .append(part.written());
    return json + (form == object ? '}' : ']');
  }

  bool is_plain() const { return form == word || form == string; }
  /// Null, false, or an empty string, list or object.
  bool is_nothing() const {
    return form == word ? text == "null" || text == "false" : form == string ? text.empty() : parts.empty();
  }
  /// Null where there is none.
  const Json& operator[](std::string_view name) const {
    static const Json none;
    const auto found = std::ranges::find(parts, name, &Json::key);
    return found == parts.end() ? none : *found;
  }
  /// The part of an object with this key, which is added if there is none.
  Json& at(std::string_view name) {
    form = object;
    const auto found = std::ranges::find(parts, name, &Json::key);
    return found != parts.end() ? *found : parts.emplace_back(Json{.key = std::string(name)});
  }
  Json& set(std::string_view name, Json value) {
    value.key = name;
    at(name) = std::move(value);
    return *this;
  }
  Json& add(Json element) {
    form = list;
    parts.push_back(std::move(element));
    return *this;
  }

 private:
  static Json take(const std::string*& next) {
    Json value;
    if (next->front() == 'k') value.key = next++->substr(1);
    value.form = static_cast<Form>(next->front());
    value.text = next++->substr(1);
    if (value.is_plain()) return value;
    while (next->front() != ']') value.parts.push_back(take(next));
    ++next;
    return value;
  }

  static std::string quoted(std::string_view words) {
    std::string json;
    const cluemill_sink sink{&json, [](void* host, cluemill_text all) {
                               static_cast<std::string*>(host)->assign(detail::view(all));
                             }};
    detail::reading().quote_json(detail::text(words), &sink);
    return json;
  }
};

}  // namespace cluemill::sdk
