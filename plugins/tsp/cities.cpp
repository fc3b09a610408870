#include "cities.hpp"

#include <cluemill/sdk/call.hpp>
#include <cluemill/sdk/decimal.hpp>

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace tsp {
namespace {

using cluemill::sdk::Invalid;
using cluemill::sdk::tr;

/// Cuts the text before the first `separator` off `rest`, with that separator.
std::string_view cut(std::string_view& rest, char separator) {
  const std::string_view part = rest.substr(0, rest.find(separator));
  rest.remove_prefix(std::min(rest.size(), part.size() + 1));
  return part;
}

}  // namespace

std::string coordinate_text(double number) {
  std::array<char, 32> buffer{};
  char* const last = buffer.data() + buffer.size();
  auto written = std::to_chars(buffer.data(), last, number, std::chars_format::fixed);
  if (written.ec != std::errc()) written = std::to_chars(buffer.data(), last, number);
  return {buffer.data(), written.ptr};
}

double read_coordinate(std::string_view text) {
  const std::optional<double> number = cluemill::sdk::decimal(text.substr(text.starts_with('+') ? 1 : 0));
  if (!number || std::abs(*number) > farthest)
    throw Invalid(tr("'{}' is not a coordinate: a number from -1e9 to 1e9", text.substr(0, 30)));
  return *number;
}

Cities::Cities(std::vector<City> cities) : cities_(std::move(cities)) {
  if (cities_.empty() || cities_.size() > most_cities)
    throw Invalid(tr("{} cities, but there must be from 1 to {}", cities_.size(), most_cities));
}

Cities Cities::read(std::string_view puzzle) {
  std::vector<City> cities;
  while (!puzzle.empty()) {
    std::string_view city = cut(puzzle, '/');
    if (city.find(':') == std::string_view::npos)
      throw Invalid(tr("city {} is not written x:y; give a TSPLIB file, or a line such as 0:0/30:0/30:40",
                       cities.size() + 1));
    const double x = read_coordinate(cut(city, ':'));
    cities.push_back({x, read_coordinate(city)});
  }
  return Cities(std::move(cities));
}

std::string Cities::text() const {
  std::string line;
  for (const City& city : cities_)
    line.append(line.empty() ? "" : "/")
        .append(coordinate_text(city.x))
        .append(":")
        .append(coordinate_text(city.y));
  return line;
}

std::int64_t Cities::length(std::span<const int> tour) const {
  std::int64_t sum = 0;
  int from = tour.back();
  for (const int to : tour) sum += distance(std::exchange(from, to), to);
  return sum;
}

std::vector<int> Cities::nearest(int city, int most) const {
  std::vector<std::pair<std::int64_t, int>> others;
  others.reserve(cities_.size());
  for (int other = 0; other < count(); ++other)
    if (other != city) others.emplace_back(distance(city, other), other);
  std::vector<int> found(std::min(most, count() - 1));
  std::partial_sort(others.begin(), others.begin() + std::ssize(found), others.end());
  for (std::size_t rank = 0; rank < found.size(); ++rank) found[rank] = others[rank].second;
  return found;
}

std::string tour_text(std::span<const int> tour) {
  const bool forwards = tour.size() < 3 || tour[1] < tour.back();
  std::string text = "1";
  for (std::size_t place = 1; place < tour.size(); ++place)
    text.append(" ").append(std::to_string(tour[forwards ? place : tour.size() - place] + 1));
  return text;
}

std::vector<int> read_tour(std::string_view text, int count) {
  std::vector<int> tour;
  std::vector<bool> seen(count);
  while (!text.empty()) {
    const std::string_view word = cut(text, ' ');
    int city = 0;
    std::from_chars(word.data(), word.data() + word.size(), city);
    if (city < 1 || city > count || seen[city - 1]) break;
    seen[tour.emplace_back(city - 1)] = true;
  }
  if (!text.empty() || std::ssize(tour) != count)
    throw Invalid(tr("a tour must name each city from 1 to {} once", count));
  return tour;
}

}  // namespace tsp
