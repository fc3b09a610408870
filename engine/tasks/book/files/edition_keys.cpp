// The keys of a book file that settle its look, its own pages and its cover.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "book_file.hpp"
#include "cluemill/support/error.hpp"
#include "draw/paper/sizes.hpp"

namespace cluemill::tasks {
namespace {

using namespace draw;

constexpr int most_articles = 200;

double margin_at(SettingsReader& keys, const std::string& key, double fallback) {
  const auto text = keys.find(key);
  if (!text) return fallback;
  const std::optional<double> length = length_named(*text);
  if (!length)
    keys.refuse(key, tr("is '{}', but must be a length with its unit, such as 0.6in or 15mm", *text));
  if (*length < least_margin - 0.01)
    keys.refuse(key, tr("is under 0.25 in (6.35 mm), the least that is printed"));
  return *length;
}

Design read_design(SettingsReader& keys) {
  Design design = design_of(keys.choice("style", style_names().front(), style_names()));
  design.black_only = keys.flag("black_only", false);
  design.thin_line = keys.number("thin_line", design.thin_line, thinnest_line, 4);
  design.thick_line = keys.number("thick_line", design.thick_line, thinnest_line, 8);
  const double all = margin_at(keys, "margins", 0);
  design.margins = {margin_at(keys, "margins.top", all), margin_at(keys, "margins.bottom", all),
                    margin_at(keys, "margins.inner", all), margin_at(keys, "margins.outer", all)};
  return design;
}

Colour colour_at(SettingsReader& keys, std::string_view key, Colour fallback) {
  const auto text = keys.find(key);
  if (!text) return fallback;
  const char* end = text->data() + text->size();
  Colour colour = 0;
  if (text->size() != 7 || text->front() != '#' ||
      std::from_chars(text->data() + 1, end, colour, 16).ptr != end)
    keys.refuse(key, tr("is '{}', but must be a colour such as \"#17406f\"", *text));
  return colour;
}

Article read_article(SettingsReader& keys, const std::string& table, int sections) {
  if (keys.find(table + "file").has_value() == keys.find(table + "text").has_value())
    keys.refuse(table + "file", tr("or 'text' must be given, and not both"));
  const std::string key = table + "before";
  if (parse_number(keys.text(key)))
    return {.before = BookPart::chapter,
            .chapter = static_cast<std::size_t>(keys.integer(key, 1, 1, sections) - 1)};
  const std::vector<std::string> parts{"contents", "rules", "solving", "puzzles", "answers", "end"};
  return {.before = static_cast<BookPart>(std::ranges::find(parts, keys.choice(key, "rules", parts)) -
                                          parts.begin())};
}

}  // namespace

Edition read_edition(SettingsReader& keys, int sections) {
  const std::vector<std::string> stocks = stock_names();
  Edition edition{.design = read_design(keys),
                  .stock = static_cast<Stock>(
                      std::ranges::find(stocks, keys.choice("stock", "white", stocks)) - stocks.begin()),
                  .links = keys.flag("links", true),
                  .answers_per_page = static_cast<int>(keys.integer("answers_per_page", 0, 1, most_per_page)),
                  .first_number = static_cast<int>(keys.integer("first_number", 1, 1, 1'000'000))};
  edition.cover.colour = colour_at(keys, "cover.colour", edition.cover.colour);
  edition.cover.lettering = keys.flag("cover.lettering", true);

  const int articles = keys.tables("pages");
  if (articles > most_articles)
    keys.refuse("pages", tr("has {} tables, but the limit is {}", articles, most_articles));
  if (keys.find("pages") || (articles == 0 && !keys.keys("pages").empty()))
    keys.refuse("pages", tr("must be tables, each beginning with a line [[pages]]"));
  for (int number = 0; number < articles; ++number)
    edition.articles.push_back(read_article(keys, fmt::format("pages.{}.", number), sections));
  // What these name is read by load_materials().
  for (const char* key : {"font", "heading_font", "digit_font", "cover.picture", "cover.blurb"})
    keys.find(key);
  return edition;
}

}  // namespace cluemill::tasks
