// A puzzle in the making, for a type with constraints: a layout's network, an answer, and the clues that
// derive from it. The network is built again only when the layout changes.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "cluemill/model/workspace.hpp"
#include "constraints/probing.hpp"

namespace cluemill {

class Sketch {
 public:
  /// The constraints that share one clue, or make up one extra. The first is a rule, from which a clue
  /// derives.
  struct Clue {
    int number;
    bool erasable;
    std::vector<int> constraints;
    bool shown = true;
    bool is_extra = false;
    std::vector<int> variables{};  ///< Of an extra.
  };

  explicit Sketch(Workspace& workspace);

  /// Starts a new puzzle, from this solution if there is one. False asks for another try. Throws GaveUp where
  /// the empty board seems to have no solution.
  bool draw(const std::string& solution = "");
  /// Starts from a draft, whose solution may be an empty text. False where there is no answer, or no clue
  /// fits.
  bool take(Draft draft);
  /// Takes another layout for the same answer. False where some clue does not fit.
  bool lay_out(std::string layout);
  /// Takes another layout and another answer. False, with no change, where they break a rule.
  bool lay_out(Draft draft);
  /// Goes back to the layout and the answer before, without building a network.
  void take_back_layout();
  /// Changes the answer at one site, and the clues with it. False, with no change, where that breaks a rule.
  bool change_answer(int site, int value);

  const constraints::Network& network() const { return *now_.network; }
  const std::string& bare_layout() const { return now_.layout; }
  const std::vector<int>& answer() const { return answer_; }
  std::vector<Clue>& clues() { return now_.clues; }
  /// Empty where the answer has none for it.
  std::span<const int> value_of(const Clue& clue) const;
  std::span<const int> variables_of(const Clue& clue) const;
  /// Whether a short search finds another solution with these sites given and no extras. It uses the store.
  bool needs_extras(std::span<const int> givens);

  /// With the clues that are shown.
  std::string layout();
  std::string solution() const;
  /// With these sites given. The type's ladder is told its answer.
  std::string puzzle(std::span<const int> givens = {});

  /// Leaves the store with nothing deduced.
  void reset() { propagation.reset(network()); }
  /// Prober::close(), for which a contradiction is the plugin's fault.
  void close(const constraints::Powers& powers, int from, std::span<const int> goal = {},
             constraints::Harmless* harmless = nullptr);
  /// Prober::finds_rival(), after a close().
  bool finds_rival(constraints::Means means, std::span<const int> sites) {
    return prober_.finds_rival(means, sites);
  }

  constraints::Propagation propagation;

 private:
  struct Laid {
    std::string layout;
    std::shared_ptr<constraints::Network> network;
    std::vector<Clue> clues;
    std::vector<int> clue_of;  // by constraint; -1 for none
  };

  void build(Laid& laid, std::string layout);
  bool lay_out(std::string layout, const std::string& cells);
  bool find_answer(Laid& laid, const std::string& cells);
  bool derive(const Clue& clue);
  bool derive_all();

  Workspace& workspace_;
  constraints::Prober prober_;
  Laid now_;
  Laid before_;
  Laid bare_;  // under no layout
  std::vector<int> answer_;
  std::vector<int> answer_before_;
  bool same_layout_ = false;  // as before
};

}  // namespace cluemill
