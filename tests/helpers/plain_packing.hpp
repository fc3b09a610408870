// Packing puzzles solved and checked from their text alone. It shares nothing with the plugin or the engine.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace helpers {

class PlainPacking {
 public:
  using Shapes = std::map<char, std::string>;
  static const Shapes toy_pieces;
  static const Shapes pentominoes;

  /// Takes the board from any puzzle on it. Each layer lies in the hollows of the next.
  PlainPacking(const std::string& puzzle, const Shapes& shapes);

  /// Every piece lies once on the full board, and the givens are kept.
  bool answers(const std::string& solution, const std::string& puzzle) const;
  int count(std::string puzzle, int limit) const;
  /// The boards that one more piece makes.
  std::vector<std::string> moves(const std::string& puzzle) const;

 private:
  struct Lie {
    char piece;
    std::vector<std::size_t> places;  // in the text, rising
  };

  int count_on(std::string& text, std::string& left, int limit) const;

  std::string pieces_;
  std::map<std::size_t, std::vector<Lie>> lies_;  // by their first place
};

}  // namespace helpers
