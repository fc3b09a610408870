#include "parameters.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"

namespace cluemill::io {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::size_t most_parameters = 100;

/// Discarded where it is none, or so deep that writing it would overflow the stack.
Json parsed(std::string_view text) {
  return Json::parse(
      text, [](int depth, Json::parse_event_t, const Json&) { return depth < limits::nesting; }, false);
}

}  // namespace

std::string parameters_json(const std::vector<std::string>& assignments) {
  if (assignments.empty()) return "";
  Json all;
  for (const std::string& assignment : assignments) {
    const std::string text = assignment.substr(assignment.find('=') + 1);
    const Json value = parsed(text);
    const bool typed = value.is_array() || value.is_boolean() || (value.is_number() && value.dump() == text);
    all[assignment.substr(0, assignment.find('='))] = typed ? value : Json(text);
  }
  return all.dump(-1, ' ', false, Json::error_handler_t::replace);
}

std::vector<std::string> parameters_in(std::string_view json) {
  if (json.empty()) return {};
  const Json all = json.size() <= limits::settings_bytes ? parsed(json) : Json();
  if (!all.is_object() || all.size() > most_parameters)
    throw Error(ErrorCode::bad_input,
                tr("{} is not a JSON object of at most {} keys", excerpt(json), most_parameters));
  std::vector<std::string> assignments;
  for (const auto& [key, value] : all.items()) {
    if (key == "plugin" || key.starts_with("when") || key.find_first_of("= \t") != std::string::npos)
      throw Error(ErrorCode::bad_input, tr("a record may not set {}", excerpt(key)));
    assignments.push_back(key + '=' + (value.is_string() ? value.get<std::string>() : value.dump()));
  }
  return assignments;
}

Message spelt_parameters(const std::vector<std::string>& assignments) {
  Message all;
  for (const std::string& assignment : assignments)
    all = all + Message(" ") + Message::field("parameters", harmless(assignment));
  return all;
}

}  // namespace cluemill::io
