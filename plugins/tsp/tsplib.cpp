#include "tsplib.hpp"

#include <algorithm>
#include <array>
#include <charconv>

namespace tsp {
namespace {

namespace sdk = cluemill::sdk;

constexpr std::string_view blanks = " \t\r";

std::string_view trimmed(std::string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(blanks)));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Cuts the first word off `rest`.
std::string_view cut_word(std::string_view& rest, std::string_view ends = blanks) {
  const std::string_view word = rest.substr(0, rest.find_first_of(ends));
  rest = trimmed(rest.substr(word.size()));
  return word;
}

std::string quoted(std::string_view text) { return "'" + std::string(text.substr(0, 40)) + "'"; }

bool is_keyword(std::string_view word) {
  constexpr std::array<std::string_view, 10> keywords{"NAME",
                                                      "TYPE",
                                                      "COMMENT",
                                                      "DIMENSION",
                                                      "EDGE_WEIGHT_TYPE",
                                                      "CAPACITY",
                                                      "NODE_COORD_TYPE",
                                                      "DISPLAY_DATA_TYPE",
                                                      "EDGE_WEIGHT_FORMAT",
                                                      "EDGE_DATA_FORMAT"};
  return word.ends_with("_SECTION") || std::ranges::find(keywords, word) != keywords.end();
}

int read_number(std::string_view text, const char* what) {
  int number = 0;
  const auto [end, fault] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (fault != std::errc() || end != text.data() + text.size() || number < 1 || number > most_cities)
    throw sdk::Invalid(sdk::tr("{} is {}, but must be a whole number from 1 to {}", sdk::tr(what),
                               quoted(text), most_cities));
  return number;
}

}  // namespace

sdk::Line Tsplib::read_line(std::uint64_t number, std::string_view line, const sdk::Found& found) {
  line = trimmed(line);
  std::string_view value = line;
  const std::string_view keyword = cut_word(value, " \t:");
  if (keyword == "EOF") {
    read_end(found);
    return sdk::Line::done;
  }
  if (keyword == "NAME" && problem_.in_coordinates) read_end(found);
  if (problem_.first_line == 0) {
    if (!is_keyword(keyword)) return sdk::Line::foreign;
    problem_.first_line = number;
  }
  try {
    if (is_keyword(keyword))
      read_keyword(keyword, trimmed(value.substr(value.starts_with(':') ? 1 : 0)));
    else if (!line.empty() && !line.starts_with('#') && problem_.fault.empty())
      read_city(line);
  } catch (const sdk::Invalid& error) {
    if (problem_.fault.empty()) {
      problem_.fault = error.message();
      problem_.fault_line = number;
    }
  }
  return sdk::Line::open;
}

void Tsplib::read_keyword(std::string_view keyword, std::string_view value) {
  const auto demand = [&](std::string_view wanted) {
    if (cut_word(value) == wanted) return;
    throw sdk::Invalid(sdk::tr("{} must be {}: no other kind is read", keyword, wanted));
  };
  if (keyword == "TYPE") demand("TSP");
  if (keyword == "EDGE_WEIGHT_TYPE") demand("EUC_2D");
  if (keyword == "DIMENSION") problem_.dimension = read_number(value, "DIMENSION");
  if (!keyword.ends_with("_SECTION")) return;
  problem_.in_coordinates = true;
  if (keyword != "NODE_COORD_SECTION")
    throw sdk::Invalid(
        sdk::tr("{} is not read; the only section may be NODE_COORD_SECTION", quoted(keyword)));
}

void Tsplib::read_city(std::string_view line) {
  if (!problem_.in_coordinates)
    throw sdk::Invalid(
        sdk::tr("{} is no TSPLIB keyword; the cities come after NODE_COORD_SECTION", quoted(line)));
  std::string_view rest = line;
  const std::array words{cut_word(rest), cut_word(rest), cut_word(rest)};
  if (words.back().empty() || !rest.empty())
    throw sdk::Invalid(sdk::tr("{} is not a city: a number, then x and y", quoted(line)));
  const int number = read_number(words[0], sdk::tr_later("a city's number"));
  const City city{read_coordinate(words[1]), read_coordinate(words[2])};
  if (!problem_.cities.emplace(number, city).second)
    throw sdk::Invalid(sdk::tr("city {} is listed twice", number));
}

Cities Tsplib::finished() const {
  if (problem_.cities.empty()) throw sdk::Invalid(sdk::tr("no cities; list them after NODE_COORD_SECTION"));
  if (problem_.dimension != 0 && problem_.dimension != std::ssize(problem_.cities))
    throw sdk::Invalid(
        sdk::tr("{} cities are listed, but DIMENSION is {}", problem_.cities.size(), problem_.dimension));
  std::vector<City> cities;
  for (const auto& [number, city] : problem_.cities) {
    cities.push_back(city);
    if (number != std::ssize(cities))
      throw sdk::Invalid(sdk::tr("city {} is missing; number the cities from 1", cities.size()));
  }
  return Cities(std::move(cities));
}

void Tsplib::read_end(const sdk::Found& found) {
  if (!problem_.fault.empty()) {
    found.bad(problem_.fault_line, problem_.fault);
  } else if (problem_.first_line != 0) {
    try {
      found.puzzle(problem_.first_line, finished().text());
    } catch (const sdk::Invalid& error) {
      found.bad(problem_.first_line, error.message());
    }
  }
  problem_ = {};
}

std::string Tsplib::write(std::string_view /*format*/, sdk::FilePart part, std::string_view puzzle) {
  if (part != sdk::FilePart::puzzle) return "";
  const Cities cities = Cities::read(puzzle);
  const std::string count = std::to_string(cities.count());
  std::string file = "NAME: cities" + count + "\nTYPE: TSP\nDIMENSION: " + count;
  file += "\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n";
  int number = 0;
  for (const City& city : cities.all())
    file += std::to_string(++number) + ' ' + coordinate_text(city.x) + ' ' + coordinate_text(city.y) + '\n';
  return file + "EOF\n";
}

}  // namespace tsp
