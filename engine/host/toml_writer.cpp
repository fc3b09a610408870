// toml++ spells every key, value and header. It would also sort the keys, so it is given one at a time.
#include "toml_writer.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <ranges>
#include <sstream>

namespace cluemill::host {
namespace {

constexpr std::size_t longest_inline_table = 80;

using Names = std::vector<std::string>;

Names parts_of(std::string_view text, char separator) {
  Names parts(1);
  for (const char character : text) {
    if (character == separator)
      parts.emplace_back();
    else
      parts.back() += character;
  }
  return parts;
}

bool lists(const Names& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

/// Settings are texts, so one is written bare only where it would read back letter for letter.
void add_value(toml::array& values, const std::string& text) {
  constexpr double infinity = std::numeric_limits<double>::infinity();
  std::int64_t whole = 0;
  std::from_chars(text.data(), text.data() + text.size(), whole);
  const std::optional<double> number = text == "inf"    ? infinity
                                       : text == "-inf" ? -infinity
                                                        : parse_number(text);
  if (std::to_string(whole) == text)
    values.push_back(whole);
  else if (number && fmt::to_string(*number) == text && text != "-0")
    values.push_back(*number);
  else if (text == "true" || text == "false")
    values.push_back(text == "true");
  else
    values.push_back(text);
}

void add_setting(toml::table& root, const std::string& key, const std::string& text,
                 const TomlLayout& layout) {
  const Names parts = parts_of(key, '.');
  toml::table* table = &root;
  std::string name = key;
  // Where a value has taken the name of a table, the rest of the key stays whole, and reads back the same.
  for (const std::string& part : parts | std::views::take(parts.size() - 1)) {
    toml::table* inner = table->emplace<toml::table>(part).first->second.as_table();
    if (inner == nullptr) break;
    table = inner;
    name.erase(0, part.size() + 1);
  }
  if (std::ranges::any_of(parts, [&](const std::string& part) { return lists(layout.texts, part); })) {
    table->insert(name, text);
    return;
  }
  toml::array values;
  for (const std::string& element : parts_of(text, '\n')) add_value(values, element);
  if (values.size() > 1 || lists(layout.lists, name))
    table->insert(name, std::move(values));
  else
    table->insert(name, std::move(values.front()));
}

std::string spelt(const toml::node& node) {
  std::ostringstream out;
  out << toml::toml_formatter(
      node, toml::format_flags::allow_unicode_strings | toml::format_flags::indent_array_elements);
  return out.str();
}

/// toml++ spells 8.7 as 8.6999999999999993, or else keeps only six digits of every number.
void shorten_numbers(const toml::node& node, std::string& line, std::size_t& end) {
  if (const toml::array* list = node.as_array()) {
    for (std::size_t index = list->size(); index > 0; --index) shorten_numbers((*list)[index - 1], line, end);
    return;
  }
  const std::string value = spelt(node);
  end = line.rfind(value, end - value.size());
  if (const auto* number = node.as_floating_point())
    line.replace(end, value.size(), fmt::to_string(number->get()));
}

/// Whether a table's keys number tables from 0, as those of a [[list]] do.
bool is_list(const toml::table& table) {
  for (std::size_t number = 0; number < table.size(); ++number)
    if (!table[std::to_string(number)].is_table()) return false;
  return true;
}

class Writer {
 public:
  explicit Writer(const TomlLayout& layout) : layout_(layout) {}

  std::string text_of(const toml::table& root) {
    write(root);
    return std::move(out_);
  }

 private:
  Names keys_in_order(const toml::table& table) const {
    Names keys;
    for (const auto& [key, node] : table) keys.emplace_back(key.str());
    std::ranges::stable_sort(keys, {},
                             [&](const std::string& key) { return std::ranges::find(layout_.order, key); });
    return keys;
  }

  /// A short text in several languages stays on the line of its key.
  bool is_inline(const std::string& key, const toml::node& node) const {
    return !node.is_table() || (lists(layout_.texts, key) && spelt(node).size() <= longest_inline_table);
  }

  void write_key(const std::string& key, const toml::node& node) {
    toml::table one{{key, node}};
    if (node.is_table()) one[key].as_table()->is_inline(true);
    std::string line = spelt(one);
    std::size_t end = line.size();
    if (!node.is_table()) shorten_numbers(node, line, end);
    out_ += line + '\n';
  }

  /// The last line of an empty table at `path_` is its header.
  void write_header(bool of_list) {
    toml::table outer;
    toml::table* inner = &outer;
    for (const std::string& name : path_ | std::views::take(path_.size() - 1))
      inner = inner->emplace<toml::table>(name).first->second.as_table();
    if (of_list)
      inner->insert(path_.back(), toml::array{toml::table{}});
    else
      inner->insert(path_.back(), toml::table{});
    const std::string lines = spelt(outer);
    out_ += lines.substr(lines.rfind('\n') + 1) + '\n';
  }

  void write_list(const toml::table& list) {
    const auto comment = layout_.comments.find(path_.back());
    for (std::size_t number = 0; number < list.size(); ++number) {
      out_ += '\n';
      if (number == 0 && comment != layout_.comments.end()) out_ += comment->second;
      write_header(true);
      write(*list[std::to_string(number)].as_table());
    }
  }

  /// Keys, then tables, then lists of tables.
  void write(const toml::table& table) {
    Names inner_tables;
    for (const std::string& key : keys_in_order(table)) {
      if (is_inline(key, table.at(key)))
        write_key(key, table.at(key));
      else
        inner_tables.push_back(key);
    }
    std::ranges::stable_partition(inner_tables,
                                  [&](const std::string& key) { return !is_list(*table[key].as_table()); });
    for (const std::string& key : inner_tables) {
      const toml::table& inner = *table[key].as_table();
      path_.push_back(key);
      if (is_list(inner)) {
        write_list(inner);
      } else {
        out_ += '\n';
        write_header(false);
        write(inner);
      }
      path_.pop_back();
    }
  }

  const TomlLayout& layout_;
  Names path_;
  std::string out_;
};

}  // namespace

std::string toml_text(const Settings& settings, const TomlLayout& layout) {
  toml::table root;
  for (const auto& [key, setting] : settings) add_setting(root, key, setting.text, layout);
  return Writer(layout).text_of(root);
}

}  // namespace cluemill::host
