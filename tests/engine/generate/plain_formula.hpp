// Clauses for CaDiCaL, and a count of their models. Connectivity is left out of them, and cuts are added for
// the models that break it.
#pragma once

#include <algorithm>
#include <cadical.hpp>
#include <cstdlib>
#include <vector>

namespace plain_formula {

using Literals = std::vector<int>;
using Cells = std::vector<int>;  // each row * columns + column, or -1 off the grid

/// A graph whose nodes that are `on` must be in one piece.
struct Network {
  struct Link {
    int to;
    int open;  ///< True only where `to` is on.
  };
  Literals on;
  std::vector<std::vector<Link>> links = std::vector<std::vector<Link>>(on.size());
};

class Formula {
 public:
  static constexpr int yes = 1;
  static constexpr int no = -yes;

  Formula() {
    solver_.set("quiet", 1);
    solver_.set("phase", 0);
    solver_.add(fresh());
    solver_.add(0);
  }

  int fresh() {
    declare(solver_, ++variables_);
    return variables_;
  }

  /// A variable by which answers differ.
  int choice() { return choices_.emplace_back(fresh()); }

  void clause(const Literals& literals) {
    if (std::ranges::count(literals, yes) > 0) return;
    for (const int literal : literals)
      if (literal != no) solver_.add(literal);
    solver_.add(0);
  }

  /// A literal that is true just where one of these is.
  int any(Literals literals) {
    std::erase(literals, no);
    if (std::ranges::count(literals, yes) > 0) return yes;
    if (literals.size() < 2) return literals.empty() ? no : literals[0];
    const int result = fresh();
    for (const int literal : literals) clause({-literal, result});
    literals.push_back(-result);
    clause(literals);
    return result;
  }

  int both(int one, int other) { return -any({-one, -other}); }

  void at_most_one(const Literals& literals) {
    int earlier = no;
    for (const int literal : literals) {
      clause({-earlier, -literal});
      earlier = any({earlier, literal});
    }
  }

  void exactly(int count, const Literals& literals) {
    if (count < 0 || count > std::ssize(literals)) return clause({});
    if (count == 1) {
      at_most_one(literals);
      return clause(literals);
    }
    Literals at_least(count + 2, no);
    at_least[0] = yes;
    for (const int literal : literals)
      for (int level = count + 1; level > 0; --level)
        at_least[level] = any({at_least[level], both(at_least[level - 1], literal)});
    clause({at_least[count]});
    clause({-at_least[count + 1]});
  }

  void connect(Network network) { networks_.push_back(std::move(network)); }

  int count_to_two() {
    constexpr int satisfiable = 10;
    int found = 0;
    while (found < 2 && solver_.solve() == satisfiable) {
      // Adding a clause discards the model, so all are gathered first.
      std::vector<Literals> cuts;
      for (const Network& network : networks_) gather_cuts(network, cuts);
      if (cuts.empty()) {
        ++found;
        Literals& differs = cuts.emplace_back();
        for (const int variable : choices_) differs.push_back(holds(variable) ? -variable : variable);
      }
      for (const Literals& cut : cuts) clause(cut);
    }
    return found;
  }

 private:
  /// CaDiCaL 3 demands this, and renamed the call.
  template <class Solver>
  static void declare(Solver& solver, int last) {
    if constexpr (requires { solver.resize(last); })
      solver.resize(last);
    else
      solver.reserve(last);
  }

  /// Asks about the variable, since versions disagree on the sign for a negative literal.
  bool holds(int literal) { return (solver_.val(std::abs(literal)) > 0) == (literal > 0); }

  /// For each of several pieces: if a node in it and a node outside are both on, a link must leave it.
  void gather_cuts(const Network& network, std::vector<Literals>& cuts) {
    std::vector<Cells> pieces;
    std::vector<int> piece_of(network.on.size(), -1);
    for (int start = 0; start < std::ssize(network.on); ++start) {
      if (piece_of[start] >= 0 || !holds(network.on[start])) continue;
      piece_of[start] = static_cast<int>(pieces.size());
      Cells& piece = pieces.emplace_back(1, start);
      for (std::size_t done = 0; done < piece.size(); ++done) {
        for (const auto& [to, open] : network.links[piece[done]]) {
          if (piece_of[to] >= 0 || !holds(open)) continue;
          piece_of[to] = piece_of[start];
          piece.push_back(to);
        }
      }
    }
    if (pieces.size() < 2) return;
    // A node that is on in every model makes the strongest cut, so such nodes and their pieces go first.
    const auto certain = [&](int node) { return solver_.fixed(network.on[node]) > 0; };
    for (Cells& piece : pieces) std::ranges::partition(piece, certain);
    std::ranges::partition(pieces, [&](const Cells& piece) { return certain(piece[0]); });
    for (const Cells& piece : pieces) {
      Literals cut{no, -network.on[pieces[&piece == pieces.data() ? 1 : 0][0]]};
      for (const int node : piece)
        for (const auto& [to, open] : network.links[node])
          if (piece_of[to] != piece_of[node]) cut.push_back(open);
      for (const int node : piece) {
        cut[0] = -network.on[node];
        cuts.push_back(cut);
        if (certain(node)) break;
      }
    }
  }

  CaDiCaL::Solver solver_;
  int variables_ = 0;
  Literals choices_;
  std::vector<Network> networks_;
};

}  // namespace plain_formula
