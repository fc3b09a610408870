// The plugin's keys in the type file. Ask for all of them in the constructor: the rest count as misspelt.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "call.hpp"

namespace cluemill::sdk {

class Parameters {
 public:
  explicit Parameters(const cluemill_parameters* parameters) : parameters_(parameters) {}

  /// The value as text; a list has one element a line.
  std::optional<std::string> find(std::string_view key) const {
    cluemill_text value{};
    if (parameters_->get(parameters_->host, detail::text(key), &value) == 0) return std::nullopt;
    return std::string(detail::view(value));
  }

  std::string text(std::string_view key, std::string_view fallback) const {
    return find(key).value_or(std::string(fallback));
  }

  int integer(std::string_view key, int fallback, int least, int most) const {
    const auto value = find(key);
    if (!value) return fallback;
    int number = 0;
    const char* end = value->data() + value->size();
    const auto parsed = std::from_chars(value->data(), end, number);
    if (parsed.ec != std::errc() || parsed.ptr != end || number < least || number > most)
      throw Invalid(tr("'{}' is {}, but must be a whole number from {} to {}", key, *value, least, most));
    return number;
  }

  bool flag(std::string_view key, bool fallback) const {
    const auto value = find(key);
    if (value && *value != "true" && *value != "false")
      throw Invalid(tr("'{}' is {}, but must be true or false", key, *value));
    return value ? *value == "true" : fallback;
  }

  /// The names in an inner table, in byte order. Ask for each as "table.name".
  std::vector<std::string> keys(std::string_view table) const {
    std::vector<std::string> names;
    const cluemill_sink sink{&names, [](void* host, cluemill_text name) {
                               static_cast<std::vector<std::string>*>(host)->emplace_back(detail::view(name));
                             }};
    parameters_->keys(parameters_->host, detail::text(table), &sink);
    return names;
  }

 private:
  const cluemill_parameters* parameters_;
};

}  // namespace cluemill::sdk
