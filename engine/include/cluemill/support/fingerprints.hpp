// A set of texts, kept as 64-bit hashes: at most 22 bytes each, whatever their length.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace cluemill {

class Fingerprints {
 public:
  /// False where the text is in the set already.
  bool insert(std::string_view text);

 private:
  struct Table {
    std::vector<std::uint64_t> slots;  // 0 is free
    std::size_t used = 0;
  };

  // Many tables, so that growing one never needs much memory at once.
  std::array<Table, 64> tables_;
};

}  // namespace cluemill
