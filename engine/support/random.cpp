#include "cluemill/support/random.hpp"

#include <algorithm>
#include <random>

namespace cluemill {

std::uint64_t hash(std::string_view text, std::uint64_t salt) {
  std::uint64_t state = mix(salt + text.size());
  for (std::size_t start = 0; start < text.size(); start += 8) {
    std::uint64_t word = 0;
    for (const char byte : text.substr(start, 8)) word = word << 8 | static_cast<unsigned char>(byte);
    state = mix(state ^ word) + 1;
  }
  return state;
}

std::uint64_t fresh_seed() {
  std::random_device device;
  constexpr std::uint64_t sixteen_digits = 1'000'000'000'000'000;  // A spreadsheet holds 15.
  return (std::uint64_t{device()} << 32 | device()) % sixteen_digits;
}

}  // namespace cluemill
