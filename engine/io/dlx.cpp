#include "cluemill/io/dlx.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <memory>
#include <unordered_map>
#include <utility>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill {
namespace {

/// Takes the first word off a line; empty where there is none.
std::string_view next_word(std::string_view& line) {
  const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
  const auto begin = std::ranges::find_if_not(line, is_space);
  const auto end = std::find_if(begin, line.end(), is_space);
  line = {end, line.end()};
  return {begin, end};
}

std::string in_quotes(std::string_view word) {
  constexpr std::size_t most = 40;
  std::size_t size = 0;
  while (size < std::min(word.size(), most)) size += first_character(word.substr(size)).size;
  return fmt::format("'{}{}'", word.substr(0, size), size < word.size() ? "..." : "");
}

/// The item that "2:3" or "2" before a name asks for.
Item bounded_item(std::string_view bounds, std::string_view word) {
  const auto number = [&](std::string_view digits) {
    int value = -1;
    const char* const begin = std::to_address(digits.begin());
    const char* const end = begin + digits.size();
    if (std::from_chars(begin, end, value).ptr != end || value < 0 || value > 1'000'000'000)
      throw Error(ErrorCode::bad_input,
                  tr("{} has bad bounds; write them as in 2|name or 0:3|name", in_quotes(word)));
    return value;
  };
  const std::size_t colon = bounds.find(':');
  const Item item{.least = number(bounds.substr(0, colon)),
                  .most = number(colon == std::string_view::npos ? bounds : bounds.substr(colon + 1))};
  if (item.most < std::max(item.least, 1))
    throw Error(ErrorCode::bad_input,
                tr("the upper bound of {} must be at least 1, and at least the lower", in_quotes(word)));
  return item;
}

class Parser {
 public:
  DlxFile parse(std::string_view text, std::string_view name) {
    file_.colours.emplace_back();
    std::size_t first_idle = 0;
    std::size_t idle = 0;
    for (std::size_t number = 1; !text.empty(); ++number) {
      const std::size_t end = std::min(text.find('\n'), text.size());
      const std::string_view line = text.substr(0, end);
      text.remove_prefix(std::min(end + 1, text.size()));
      std::string_view rest = line;
      if (const std::string_view word = next_word(rest); word.empty() || word[0] == '|') continue;
      try {
        if (file_.items.empty())
          read_items(line);
        else if (!read_option(line) && idle++ == 0)
          first_idle = number;
      } catch (const Error& error) {
        throw Error(error.code(), at_place(fmt::format("{}:{}", name, number), error.message()));
      }
    }
    if (file_.items.empty())
      throw Error(ErrorCode::bad_input,
                  tr("{}: no items; the first line that is not a comment must name them", name));
    if (idle > 0) {
      file_.notices.push_back(
          idle > 1 ? tr("{}:{}: this option has no primary item, so it is ignored, as are {} more", name,
                        first_idle, idle - 1)
                   : tr("{}:{}: this option has no primary item, so it is ignored", name, first_idle));
      file_.warnings.push_back(file_.notices.back().english());
    }
    model_.finish();
    file_.problem.model = std::make_shared<const Model>(std::move(model_));
    return std::move(file_);
  }

 private:
  void read_items(std::string_view line) {
    bool secondary = false;
    for (std::string_view word; !(word = next_word(line)).empty();) {
      if (word.starts_with('|')) {
        if (std::exchange(secondary, true))
          throw Error(ErrorCode::bad_input,
                      tr("a second '|'; one parts the primary items from the secondary ones"));
        word.remove_prefix(1);
        if (word.empty()) continue;
      }
      const std::size_t bar = word.find('|');
      const bool bounded = bar != std::string_view::npos;
      if (bounded && secondary)
        throw Error(ErrorCode::bad_input, tr("{} is secondary, so it takes no bounds", in_quotes(word)));
      const Item item = bounded ? bounded_item(word.substr(0, bar), word) : Item{.secondary = secondary};
      const std::string_view name = bounded ? word.substr(bar + 1) : word;
      if (name.empty() || name.find_first_of(":|") != std::string_view::npos)
        throw Error(ErrorCode::bad_input,
                    tr("{} is no item: a name is a word without ':' or '|'", in_quotes(word)));
      if (!items_.emplace(name, model_.add_item(item)).second)
        throw Error(ErrorCode::bad_input, tr("item {} is named twice", in_quotes(name)));
      file_.items.emplace_back(name);
    }
    last_option_.assign(file_.items.size(), 0);
  }

  /// False where it has no primary item: Knuth's programs pass over such an option too.
  bool read_option(std::string_view line) {
    uses_.clear();
    ++options_;
    bool primary = false;
    for (std::string_view word; !(word = next_word(line)).empty();) {
      const std::size_t colon = word.find(':');
      const std::string_view name = word.substr(0, colon);
      const auto known = items_.find(name);
      if (known == items_.end())
        throw Error(ErrorCode::bad_input,
                    tr("unknown item {}; the first line must name every item", in_quotes(name)));
      const int item = known->second;
      if (std::exchange(last_option_[item], options_) == options_)
        throw Error(ErrorCode::bad_input, tr("item {} is in this option twice", in_quotes(name)));
      primary |= !model_.item(item).secondary;
      uses_.push_back({item, colon == std::string_view::npos ? 0 : colour(item, word.substr(colon + 1))});
    }
    if (primary) model_.add_option(uses_);
    return primary;
  }

  int colour(int item, std::string_view name) {
    if (!model_.item(item).secondary)
      throw Error(ErrorCode::bad_input,
                  tr("item {} is primary, so it takes no colour; secondary items follow a '|'",
                     in_quotes(file_.items[item])));
    if (name.empty())
      throw Error(ErrorCode::bad_input,
                  tr("a colour must follow the ':' after {}", in_quotes(file_.items[item])));
    const auto [entry, fresh] = colours_.emplace(name, static_cast<int>(file_.colours.size()));
    if (fresh) file_.colours.emplace_back(name);
    return entry->second;
  }

  DlxFile file_;
  Model model_;
  std::unordered_map<std::string_view, int> items_;
  std::unordered_map<std::string_view, int> colours_;
  std::vector<Use> uses_;
  std::vector<std::size_t> last_option_;  // by item
  std::size_t options_ = 0;
};

}  // namespace

std::string DlxFile::option_text(int option) const {
  std::string text;
  for (const auto [item, colour] : problem.model->uses(option)) {
    text.append(text.empty() ? "" : " ").append(items[item]);
    if (colour != 0) text.append(":").append(colours[colour]);
  }
  return text;
}

DlxFile parse_dlx(std::string_view text, std::string_view name) { return Parser().parse(text, name); }

}  // namespace cluemill
