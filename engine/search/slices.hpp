// One branching of Algorithm X for a batch of nodes at once.
//
// A node is the set of claims that its options have blocked. A claim is an item, or an item in one colour.
// The batch is turned on its side, so that a slice holds one fact about every node, one bit each:
//
//                 node 0  node 1  ...  node 255
//   free[claim]      1       0            1       by transposing the nodes
//   live[option]     1       0            0       the AND of its claims
//   digit d          0       1            1       of an item's number of live options, by full adders
//
// So one vector instruction serves 256 nodes, and next to nothing branches on what a node holds.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "subproblem.hpp"

namespace cluemill::slices {

using Word = std::uint64_t;

inline constexpr int slice_words = 4;
inline constexpr int batch_size = 64 * slice_words;

/// Node n is bit n / slice_words of word n % slice_words.
struct alignas(8 * slice_words) Slice {
  std::array<Word, slice_words> words{};
};

/// Nodes, word by word: word w of node n is planes[w][n].
struct Pool {
  std::vector<std::vector<Word>> planes;
  int size = 0;

  /// Makes room for so many more nodes, with a batch's margin for reading past the end.
  void reserve(int more);
};

/// A problem in which every primary item needs one option, as Expander reads it. Threads may share it.
struct Tables {
  explicit Tables(const Subproblem& subproblem);

  static int node_words(const Subproblem& subproblem) {
    return (subproblem.item_count() + subproblem.colour_count()) / 64 + 1;
  }

  int primaries;
  int options;
  int words;  ///< Of a node.
  /// An option's claims, padded to `width` with the claim after the last, which is always free.
  int width = 1;
  std::vector<std::uint16_t> claims;
  std::vector<Word> blocks;  ///< [word][option]: the claims that choosing it blocks.
  /// A primary item's options, padded to a multiple of 4 with the option after the last, which is never live.
  std::vector<std::uint16_t> users;
  std::vector<int> user_starts{0};
};

/// One thread's workspace.
class Expander {
 public:
  explicit Expander(const Tables& tables);

  /// Takes the last batch of the pool and branches each node on its item with the fewest live options.
  /// Appends the children to `children`; planes past the node's own words are copied to them.
  void expand(Pool& pool, Pool& children);

  /// Of the last batch: the nodes that were solutions, counted from the pool's new end.
  const Slice& solved() const { return solved_; }
  /// Of the last batch: the option that made each child.
  int option_of(int child) const { return static_cast<int>(births_[child] / batch_size); }

 private:
  friend struct Kernel;

  /// Some nodes of one word of a slice, which all take an option.
  struct ParentGroup {
    Word nodes;
    std::uint32_t birth;  ///< Of its bit 0.
  };

  const Tables& tables_;
  std::vector<Slice> free_;
  std::vector<Slice> live_;
  std::vector<Slice> branching_;  // by claim: the nodes that branch on it
  std::vector<std::uint16_t> live_options_;
  std::vector<ParentGroup> groups_;
  std::vector<std::uint32_t> births_;  // option * batch_size + parent
  Slice solved_;
};

}  // namespace cluemill::slices
