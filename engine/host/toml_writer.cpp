// toml++ spells every key, value and header. It would also sort the keys, so it is given one at a time.
#include "toml_writer.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <ranges>
#include <sstream>
#include <tuple>

#include "cluemill/host/toml.hpp"
#include "cluemill/support/encoding.hpp"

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

/// Lower for a key that comes earlier in its table.
std::ptrdiff_t rank(std::string_view key, const TomlLayout& layout) {
  return std::ranges::find(layout.order, key) - layout.order.begin();
}

Names keys_in_order(const toml::table& table, const TomlLayout& layout) {
  Names keys;
  for (const auto& [key, node] : table) keys.emplace_back(key.str());
  std::ranges::stable_sort(keys, {}, [&](const std::string& key) { return rank(key, layout); });
  return keys;
}

toml::table table_of(const Settings& settings, const TomlLayout& layout) {
  toml::table root;
  for (const auto& [key, setting] : settings) add_setting(root, key, setting.text, layout);
  return root;
}

class Writer {
 public:
  explicit Writer(const TomlLayout& layout) : layout_(layout) {}

  std::string text_of(const toml::table& root) {
    write(root);
    return std::move(out_);
  }

 private:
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
    for (const std::string& key : keys_in_order(table, layout_)) {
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

std::string spelt_key(const std::string& key) {
  const std::string line = spelt(toml::table{{key, 0}});
  return line.substr(0, line.rfind(" = "));
}

/// A value as it stands after an equals sign.
std::string spelt_inline(const toml::node& node, const TomlLayout& layout) {
  if (const auto* number = node.as_floating_point()) return fmt::to_string(number->get());
  Names parts;
  if (const toml::array* list = node.as_array()) {
    for (const toml::node& element : *list) parts.push_back(spelt_inline(element, layout));
    return fmt::format("[{}]", fmt::join(parts, ", "));
  }
  const toml::table* table = node.as_table();
  if (table == nullptr) return spelt(node);
  if (is_list(*table)) {
    for (std::size_t number = 0; number < table->size(); ++number)
      parts.push_back(spelt_inline(table->at(std::to_string(number)), layout));
    return fmt::format("[\n  {},\n]", fmt::join(parts, ",\n  "));
  }
  for (const std::string& key : keys_in_order(*table, layout))
    parts.push_back(spelt_key(key) + " = " + spelt_inline(table->at(key), layout));
  return fmt::format("{{ {} }}", fmt::join(parts, ", "));
}

/// The setting with this key, or those of the table with it.
Settings settings_at(const Settings& settings, const std::string& key) {
  Settings found(settings.lower_bound(key + '.'), settings.lower_bound(key + '/'));  // '/' follows '.'.
  if (const auto plain = settings.find(key); plain != settings.end()) found.insert(*plain);
  return found;
}

/// Finds each header and each `key = value` by toml++'s source positions, and splices the text around them.
class Editor {
 public:
  /// Throws toml::parse_error.
  Editor(std::string_view text, const Settings& wanted, const TomlLayout& layout)
      : text_(text), old_(parse_settings(text, "")), wanted_(wanted), added_(wanted), layout_(layout) {
    if (!text_.ends_with('\n')) text_ += '\n';
    for (std::size_t at = 0; at < text_.size(); at = line_end(at)) lines_.push_back(at);
    sections_[""] = {};
    scan(toml::parse(text_), "", "");
  }

  std::string edited() {
    for (const auto& [prefix, section] : sections_)
      for (const Statement& statement : section.statements) update(statement);
    // Inner tables come first, so that a new key goes under the nearest header.
    for (const auto& [prefix, section] : sections_ | std::views::reverse) {
      if (prefix.empty() || has_table(wanted_, prefix))
        add_keys(prefix, section);
      else if (has_table(old_, prefix))
        remove_header(section);
    }
    add_tables();

    std::ranges::stable_sort(edits_, {}, [](const Edit& edit) { return std::pair(edit.begin, edit.end); });
    std::string out;
    std::size_t copied = 0;
    for (const Edit& edit : edits_) {
      if (edit.begin > copied) out.append(text_, copied, edit.begin - copied);
      out += edit.text;
      copied = std::max(copied, edit.end);
    }
    out.append(text_, copied);
    while (out.ends_with("\n\n")) out.pop_back();
    return out;
  }

 private:
  struct Statement {
    std::string key;  ///< In full, as in settings.
    std::size_t value_begin;
    std::size_t value_end;
  };
  /// A header and the statements under it. The file's first section has no header.
  struct Section {
    std::size_t begin = 0;
    std::size_t end = 0;  ///< After the line of its last statement.
    std::vector<Statement> statements{};
  };
  struct Edit {
    std::size_t begin;
    std::size_t end;
    std::string text;
  };

  static bool has_table(const Settings& settings, const std::string& prefix) {
    const auto first = settings.lower_bound(prefix);
    return first != settings.end() && first->first.starts_with(prefix);
  }

  std::size_t line_begin(std::size_t at) const { return *std::prev(std::ranges::upper_bound(lines_, at)); }
  std::size_t line_end(std::size_t at) const { return text_.find('\n', at) + 1; }

  /// Columns count characters, not bytes.
  std::size_t offset(toml::source_position position) const {
    std::size_t at = lines_.at(position.line - 1);
    for (toml::source_index column = 1; column < position.column && text_[at] != '\n'; ++column)
      at += first_character(std::string_view(text_).substr(at)).size;
    return at;
  }

  bool begins_on_header(const toml::node& node) const {
    return text_[text_.find_first_not_of(" \t", lines_.at(node.source().begin.line - 1))] == '[';
  }

  /// Not so for the `a` of `a.b = 1`, nor for that of `[a.b]`.
  bool has_header(const toml::table& table) const {
    for (const auto& [name, inner] : table)
      if (inner.source().begin.line == table.source().begin.line) return false;
    return begins_on_header(table);
  }

  /// `header` is the prefix of the section that the table's own statements stand in.
  void scan(const toml::table& table, const std::string& prefix, const std::string& header) {
    for (const auto& [name, node] : table) {
      const std::string key = prefix + std::string(name.str());
      if (node.is_array_of_tables() && begins_on_header(node)) {
        int number = 0;
        for (const toml::node& inner : *node.as_array())
          scan_section(*inner.as_table(), fmt::format("{}.{}.", key, number++));
      } else if (!node.is_table() || node.as_table()->is_inline()) {
        Section& section = sections_[header];
        section.statements.push_back({key, offset(node.source().begin), offset(node.source().end)});
        section.end = std::max(section.end, line_end(section.statements.back().value_end));
      } else if (has_header(*node.as_table())) {
        scan_section(*node.as_table(), key + '.');
      } else {
        scan(*node.as_table(), key + '.', header);
      }
    }
  }

  void scan_section(const toml::table& table, const std::string& prefix) {
    const std::size_t begin = lines_.at(table.source().begin.line - 1);
    sections_[prefix] = {begin, line_end(begin)};
    scan(table, prefix, prefix);
  }

  /// Removes the lines from `begin` to `end`, but leaves a comment that follows `end`.
  void remove(std::size_t begin, std::size_t end) {
    const std::size_t rest = text_.find_first_not_of(" \t\r", end);
    edits_.push_back({line_begin(begin), text_[rest] == '#' ? rest : line_end(end), ""});
  }

  void remove_header(const Section& section) {
    remove(section.begin, text_.find_first_of("#\n", text_.find(']', section.begin)));
    if (text_[section.end] == '\n') edits_.push_back({section.end, section.end + 1, ""});
  }

  void update(const Statement& statement) {
    const Settings now = settings_at(wanted_, statement.key);
    for (const auto& [key, setting] : now) added_.erase(key);
    if (same_texts(now, settings_at(old_, statement.key))) return;
    const toml::table root = table_of(now, layout_);
    toml::node_view<const toml::node> value(root);
    for (const std::string& part : parts_of(statement.key, '.')) value = value[part];
    if (value)
      edits_.push_back({statement.value_begin, statement.value_end, spelt_inline(*value.node(), layout_)});
    else
      remove(statement.value_begin, statement.value_end);
  }

  /// Leaves to add_tables() the tables of the first section that it does not yet name.
  void add_keys(const std::string& prefix, const Section& section) {
    const auto name_in = [&](const std::string& key) { return parts_of(key.substr(prefix.size()), '.')[0]; };
    const auto is_named = [&](const std::string& name) {
      return lists(layout_.texts, name) || std::ranges::any_of(section.statements, [&](const Statement& one) {
               return name_in(one.key) == name;
             });
    };
    Settings own;
    for (const auto& [key, setting] : added_)
      if (key.starts_with(prefix) && (!prefix.empty() || name_in(key) == key || is_named(name_in(key))))
        own[key.substr(prefix.size())] = setting;
    for (const auto& [key, setting] : own) added_.erase(prefix + key);

    const toml::table table = table_of(own, layout_);
    for (const std::string& name : keys_in_order(table, layout_)) {
      std::size_t at = 0;
      for (const Statement& statement : section.statements)
        if (rank(name_in(statement.key), layout_) <= rank(name, layout_))
          at = std::max(at, line_end(statement.value_end));
      add_lines(at == 0 ? section.end : at, spelt_key(name), table.at(name));
    }
  }

  /// Dotted keys, since others of the same table may be there already.
  void add_lines(std::size_t at, const std::string& key, const toml::node& node) {
    const toml::table* table = node.as_table();
    if (table == nullptr || is_list(*table)) {
      edits_.push_back({at, at, key + " = " + spelt_inline(node, layout_) + '\n'});
      return;
    }
    for (const std::string& name : keys_in_order(*table, layout_))
      add_lines(at, key + '.' + spelt_key(name), table->at(name));
  }

  /// A table follows others of its name. Otherwise it follows the first section, and a list the last.
  void add_tables() {
    const toml::table root = table_of(added_, layout_);
    for (const std::string& name : keys_in_order(root, layout_)) {
      const toml::table& table = *root[name].as_table();
      std::size_t at = 0;
      for (const auto& [prefix, section] : sections_)
        if (prefix.starts_with(name + '.')) at = std::max(at, section.end);
      TomlLayout layout = layout_;
      if (at != 0) layout.comments.clear();
      if (at == 0) at = is_list(table) ? text_.size() : sections_[""].end;

      std::size_t present = 0;
      while (sections_.contains(fmt::format("{}.{}.", name, present))) ++present;
      toml::table further;
      while (const toml::table* next = table[std::to_string(present + further.size())].as_table())
        further.insert(std::to_string(further.size()), *next);
      edits_.push_back({at, at, Writer(layout).text_of(toml::table{{name, present > 0 ? further : table}})});
    }
  }

  std::string text_;
  Settings old_;
  const Settings& wanted_;
  Settings added_;  ///< Those wanted that have no place yet.
  const TomlLayout& layout_;
  std::vector<std::size_t> lines_;           ///< Where each begins.
  std::map<std::string, Section> sections_;  ///< By the prefix of their keys: "", "score.", "levels.0.".
  std::vector<Edit> edits_;
};

}  // namespace

bool same_texts(const Settings& one, const Settings& other) {
  const auto text = [](const auto& entry) { return std::tie(entry.first, entry.second.text); };
  return std::ranges::equal(one, other, {}, text, text);
}

std::string toml_text(const Settings& settings, const TomlLayout& layout) {
  return Writer(layout).text_of(table_of(settings, layout));
}

std::optional<std::string> edited_toml(std::string_view text, const Settings& settings,
                                       const TomlLayout& layout) {
  try {
    return Editor(text, settings, layout).edited();
  } catch (const toml::parse_error&) {
    return std::nullopt;
  }
}

}  // namespace cluemill::host
