#include "cluemill/support/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cluemill/sdk/decimal.hpp>
#include <cmath>
#include <set>

#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"

namespace cluemill {

std::optional<double> parse_number(std::string_view text) { return sdk::decimal(text); }

SettingsReader::SettingsReader(const Settings& settings, std::string prefix)
    : settings_(&settings), prefix_(std::move(prefix)) {}

std::optional<std::string> SettingsReader::find(std::string_view key) {
  const auto found = settings_->find(asked_.emplace_back(prefix_ + std::string(key)));
  if (found == settings_->end()) return std::nullopt;
  return found->second.text;
}

std::string SettingsReader::text(std::string_view key, std::string_view fallback) {
  return find(key).value_or(std::string(fallback));
}

std::vector<std::string> SettingsReader::list(std::string_view key) {
  const std::string lines = text(key);
  std::vector<std::string> elements;
  for (std::size_t start = 0; start < lines.size();) {
    const std::size_t end = std::min(lines.find('\n', start), lines.size());
    elements.push_back(lines.substr(start, end - start));
    start = end + 1;
  }
  return elements;
}

bool SettingsReader::flag(std::string_view key, bool fallback) {
  const auto value = find(key);
  if (value && *value != "true" && *value != "false")
    refuse(key, tr("is '{}', but must be true or false", *value));
  return value ? *value == "true" : fallback;
}

std::int64_t SettingsReader::integer(std::string_view key, std::int64_t fallback, std::int64_t least,
                                     std::int64_t most) {
  const auto value = find(key);
  if (!value) return fallback;
  std::int64_t whole = 0;
  const auto [end, fault] = std::from_chars(value->data(), value->data() + value->size(), whole);
  if (fault != std::errc() || end != value->data() + value->size() || whole < least || whole > most)
    refuse(key, tr("is '{}', but must be a whole number from {} to {}", *value, least, most));
  return whole;
}

double SettingsReader::number(std::string_view key, double fallback, double least, double most) {
  const auto value = find(key);
  if (!value) return fallback;
  const auto parsed = parse_number(*value);
  if (!parsed || *parsed < least || *parsed > most)
    refuse(key, tr("is '{}', but must be a number from {} to {}", *value, least, most));
  return *parsed;
}

std::string SettingsReader::choice(std::string_view key, std::string_view fallback,
                                   const std::vector<std::string>& allowed) {
  const auto value = find(key);
  if (!value) return std::string(fallback);
  if (std::ranges::find(allowed, *value) == allowed.end())
    refuse(key, tr("has the {}", unknown_name(tr("value"), *value, allowed)));
  return *value;
}

Words SettingsReader::words(std::string_view key, const Words& fallback) {
  const auto plain = find(key);
  const auto english = find(std::string(key) + ".en");
  const auto chinese = find(std::string(key) + ".zh");
  if (plain) return {*plain, *plain};
  if (!english && !chinese) return fallback;
  return {english ? *english : *chinese, chinese.value_or("")};
}

std::vector<std::string> SettingsReader::keys(std::string_view table) const {
  const std::string start = prefix_ + std::string(table) + '.';
  std::set<std::string> names;
  for (auto at = settings_->lower_bound(start); at != settings_->end() && at->first.starts_with(start); ++at)
    names.insert(at->first.substr(start.size(), at->first.find('.', start.size()) - start.size()));
  return {names.begin(), names.end()};
}

int SettingsReader::tables(std::string_view list) const {
  int count = 0;
  while (!keys(fmt::format("{}.{}", list, count)).empty()) ++count;
  return count;
}

void SettingsReader::skip(std::string_view table) { skipped_.push_back(prefix_ + std::string(table) + '.'); }

void SettingsReader::refuse(std::string_view key, const Message& cause) const {
  const std::string full = prefix_ + std::string(key);
  // A key that is absent is reported at a neighbour, which at least names the file.
  auto at = settings_->lower_bound(full);
  if (at == settings_->end()) at = settings_->begin();
  const Message place = at == settings_->end() ? Message() : at->second.where() + Message(": ");
  throw Error(ErrorCode::bad_settings, place + tr("'{}' {}", full, cause));
}

void SettingsReader::finish() const {
  const std::set<std::string, std::less<>> asked(asked_.begin(), asked_.end());
  for (const auto& entry : *settings_) {
    const std::string& key = entry.first;
    if (!key.starts_with(prefix_) || asked.contains(key)) continue;
    if (std::ranges::any_of(skipped_, [&](const std::string& table) { return key.starts_with(table); }))
      continue;
    // Suggest among the names of the deepest table that is known.
    std::set<std::string> known;
    std::size_t start = key.size();
    while (known.empty() && start != 0) {
      start = start < 2 ? 0 : key.rfind('.', start - 2) + 1;
      for (const auto* names : {&asked_, &skipped_})
        for (const std::string& name : *names)
          if (name.size() > start && name.compare(0, start, key, 0, start) == 0)
            known.insert(name.substr(0, name.find('.', start)));
    }
    throw Error(ErrorCode::bad_settings, entry.second.where() + Message(": ") +
                                             unknown_name(tr("key"), key.substr(0, key.find('.', start)),
                                                          {known.begin(), known.end()}));
  }
}

}  // namespace cluemill
