#include "openings.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>
#include <string_view>

namespace pyramid {
namespace {

namespace sdk = cluemill::sdk;

std::vector<std::string> words_in(std::string_view text) {
  constexpr std::string_view between = " ,\t\n";
  std::vector<std::string> words;
  for (std::size_t at = 0; (at = text.find_first_not_of(between, at)) != std::string_view::npos;)
    at += words.emplace_back(text.substr(at, text.find_first_of(between, at) - at)).size();
  return words;
}

/// "12-25" and "2026-12-25" give "Dec" and "25".
std::vector<std::string> labels_of_date(std::string text) {
  constexpr std::array months{"Jan", "Feb", "Mar", "Apr", "May", "Jun",
                              "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"};
  constexpr int leap_year = 2000;
  const std::string typed = text;
  std::replace(text.begin(), text.end(), '-', ' ');
  std::vector<unsigned> numbers;
  for (const std::string& word : words_in(text)) {
    const char* end = word.data() + word.size();
    if (std::from_chars(word.data(), end, numbers.emplace_back()).ptr != end) numbers.back() = 0;
  }
  if (numbers.size() == 2) numbers.insert(numbers.begin(), leap_year);
  if (numbers.size() != 3 || numbers[0] < 1000 || numbers[0] > 9999 || numbers[1] > 12 || numbers[2] > 31 ||
      !(std::chrono::year(static_cast<int>(numbers[0])) / std::chrono::month(numbers[1]) /
        std::chrono::day(numbers[2]))
           .ok())
    throw sdk::Invalid(sdk::tr("'date' is {}, but must be a day such as 12-25 or 2026-12-25", typed));
  return {months.at(numbers[1] - 1), std::to_string(numbers[2])};
}

}  // namespace

std::vector<Opening> leave_open(const sdk::Parameters& parameters, std::string& board) {
  const std::vector<std::string> labels = words_in(parameters.text("labels", ""));
  const auto date = parameters.find("date");
  const auto open = parameters.find("open");
  std::vector<std::string> wanted = open   ? words_in(*open)
                                    : date ? labels_of_date(*date)
                                           : std::vector<std::string>();
  const std::string key = open ? "open" : "date";
  const auto holes = std::count(board.begin(), board.end(), '.');
  if (!labels.empty() && std::ssize(labels) != holes)
    throw sdk::Invalid(sdk::tr("'labels' has {} words, but the board has {} holes", labels.size(), holes));
  if (!wanted.empty() && board.find("//") != std::string::npos)
    throw sdk::Invalid(sdk::tr("'{}' is for a flat board", key));

  std::vector<Opening> openings;
  std::size_t hole = 0;
  Opening at{0, 0, ""};
  for (char& place : board) {
    if (place == '.') {
      at.label = labels.empty() ? "" : labels[hole++];
      const std::string name = 'r' + std::to_string(at.row + 1) + 'c' + std::to_string(at.column + 1);
      if (std::erase(wanted, at.label) + std::erase(wanted, name) > 0) {
        openings.push_back(at);
        place = '#';
      }
    }
    at = place == '/' ? Opening{at.row + 1, 0, ""} : Opening{at.row, at.column + 1, ""};
  }
  if (!wanted.empty())
    throw sdk::Invalid(sdk::tr("'{}' asks for {}, which is neither among the labels nor a hole such as r1c2",
                               key, wanted[0]));
  return openings;
}

}  // namespace pyramid
