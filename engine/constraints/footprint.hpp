// A rough set of variables, for telling quickly that two parts of a board have nothing to do with each other.
#pragma once

#include <array>
#include <cstdint>

namespace cluemill::constraints {

/// Each variable has one of the bits, which others near it may share.
struct Footprint {
  static constexpr int size = 256;

  void add(int bit) { words[bit / 64] |= std::uint64_t{1} << bit % 64; }
  void add(const Footprint& other) {
    for (std::size_t word = 0; word < words.size(); ++word) words[word] |= other.words[word];
  }
  bool meets(const Footprint& other) const {
    std::uint64_t shared = 0;
    for (std::size_t word = 0; word < words.size(); ++word) shared |= words[word] & other.words[word];
    return shared != 0;
  }

  std::array<std::uint64_t, size / 64> words{};
};

}  // namespace cluemill::constraints
