// Every kind of constraint against brute force, on seeded random cases.
#include <gtest/gtest.h>

#include <ostream>
#include <set>

#include "cases.hpp"
#include "cluemill/support/error.hpp"
#include "constraints/lowering.hpp"
#include "constraints/probing.hpp"
#include "constraints/speech.hpp"
#include "search/constrained.hpp"

namespace cluemill::constraints {
namespace {

constexpr std::array strengths{Strength::obvious, Strength::full, Strength::sets, Strength::utmost};

struct Subject {
  const char* name;
  CaseMaker::Recipe recipe;
  Kind kind;           ///< One that must be seen at work.
  bool lowers = true;  ///< Some cases can be put as exact cover.

  friend std::ostream& operator<<(std::ostream& out, const Subject& subject) { return out << subject.name; }
};

constexpr std::array<Subject, 28> subjects{{
    {"AllDifferent", &CaseMaker::all_different, Kind::all_different},
    {"Count", &CaseMaker::count, Kind::count},
    {"Sum", &CaseMaker::sum, Kind::sum},
    {"DistinctSum", &CaseMaker::distinct_sum, Kind::distinct_sum},
    {"Table", &CaseMaker::table, Kind::table},
    {"CluedTable", &CaseMaker::clued_table, Kind::table},
    {"WideTable", &CaseMaker::wide_table, Kind::table},
    {"Order", &CaseMaker::order, Kind::order},
    {"Runs", &CaseMaker::runs, Kind::runs, false},
    {"LongRuns", &CaseMaker::long_runs, Kind::runs, false},
    {"Connected", &CaseMaker::connected, Kind::connected, false},
    {"SeededRegions", &CaseMaker::seeded_regions, Kind::regions, false},
    {"UniformRegions", &CaseMaker::uniform_regions, Kind::regions, false},
    {"LoopOnEdges", &CaseMaker::loop_on_edges, Kind::loop, false},
    {"LoopOnLinks", &CaseMaker::loop_on_links, Kind::loop, false},
    {"Own", &CaseMaker::own, Kind::own, false},
    {"ConfinedDigits", &CaseMaker::latin_square, Kind::confinement},
    {"ConfinedMarks", &CaseMaker::stars, Kind::confinement},
    {"Mixture", &CaseMaker::mixture, Kind::sum},
    {"CluedOrder", &CaseMaker::clued_order, Kind::order},
    {"Visible", &CaseMaker::visible, Kind::visible, false},
    {"Spread", &CaseMaker::spread, Kind::spread, false},
    {"Stacks", &CaseMaker::stacks, Kind::stacks, false},
    {"DistinctLines", &CaseMaker::distinct_lines, Kind::distinct_lines, false},
    {"Pairs", &CaseMaker::pairs, Kind::pairs, false},
    {"Rectangles", &CaseMaker::rectangles, Kind::rectangles, false},
    {"ConnectedLinks", &CaseMaker::connected_links, Kind::connected, false},
    {"ConnectedBoard", &CaseMaker::connected_board, Kind::connected, false},
}};

std::vector<Values> sets_of(const Numbers& answer) {
  std::vector<Values> sets(answer.size());
  std::ranges::transform(answer, sets.begin(), only);
  return sets;
}

void load_sets(Propagation& propagation, const Network& network, const std::vector<Values>& sets) {
  propagation.reset(network);
  for (int variable = 0; variable < std::ssize(sets); ++variable)
    propagation.store.keep(variable, sets[variable]);
  propagation.store.commit();
}

std::vector<Values> sets_in(const Propagation& propagation) {
  std::vector<Values> sets(propagation.network().variable_count());
  for (int variable = 0; variable < std::ssize(sets); ++variable)
    sets[variable] = propagation.store[variable];
  return sets;
}

std::vector<Numbers> within(std::vector<Numbers> answers, const std::vector<Values>& sets) {
  std::erase_if(answers,
                [&](const Numbers& answer) { return !std::ranges::equal(sets, answer, brute::has); });
  return answers;
}

bool obeys_all(const Case& made, const Numbers& answer) {
  return std::ranges::all_of(made.rules,
                             [&](const Declared& each) { return brute::obeys(made.grid, each, answer); });
}

bool has_empty_loop(const Case& made, const Numbers& answer) {
  const Rule& rule = made.rules[0].rule;
  return rule.kind == Kind::loop && brute::values_of(rule, answer) == Numbers(rule.variables.size());
}

/// Some solutions, some that miss one by a variable, and some that are anything.
std::vector<Numbers> answers_to_try(const Case& made, Random& random) {
  std::vector<Numbers> all{made.planted, Numbers(made.whole.size(), lowest(made.whole[0]))};
  for (int round = 0; round < 5; ++round) {
    Numbers answer = made.solutions.empty() ? made.planted : random.pick(made.solutions);
    all.push_back(answer);
    const int changed = random.below(static_cast<int>(answer.size()));
    answer[changed] = any_value(random, made.whole[changed]);
    all.push_back(answer);
    std::ranges::transform(made.partial, answer.begin(),
                           [&](Values values) { return any_value(random, values); });
    all.push_back(answer);
  }
  return all;
}

/// Solutions that differ only off the sites are one answer.
std::multiset<Numbers> answers_of(const Case& made) {
  std::set<Numbers> all;
  for (const Numbers& solution : made.solutions)
    all.emplace(solution.begin(), solution.begin() + made.grid.site_count());
  return {all.begin(), all.end()};
}

/// What is left of the sites is either declared, or else given as clues.
Problem problem_of(const Case& made, bool declared) {
  const int sites = made.grid.site_count();
  std::vector<Values> domains = made.partial;
  if (!declared) std::copy_n(made.whole.begin(), sites, domains.begin());
  Problem problem{std::make_shared<const Model>(model_of(made.network(domains)))};
  problem.forbidden = problem.model->forbidden();
  for (int site = 0; site < sites; ++site) {
    for (Values rest = domains[site]; rest != 0; rest &= rest - 1) {
      const int option = option_of(*problem.model, site, lowest(rest));
      if (option >= 0 && !brute::has(made.partial[site], lowest(rest))) problem.forbidden.push_back(option);
      if (option >= 0 && !declared && made.partial[site] == only(lowest(rest)))
        problem.forced.push_back(option);
    }
  }
  return problem;
}

std::multiset<Numbers> listed(const Problem& problem, Search request) {
  std::multiset<Numbers> all;
  request.found = [&](std::span<const int> options) {
    Numbers answer(problem.model->network()->site_count());
    for (const int option : options)
      for (const Mark mark : problem.model->marks(option)) answer[mark.cell] = mark.symbol + 1;
    all.insert(answer);
  };
  Budget budget;
  search(problem, request, budget);
  return all;
}

std::uint64_t count_of(const Problem& problem, const Search& request) {
  Budget budget;
  return search(problem, request, budget).count;
}

class EveryKind : public testing::TestWithParam<Subject> {
 protected:
  /// Stops at the first case that fails. Fails unless some cases have solutions and some have none.
  void each_case(int count, const std::function<void(const Case&)>& test) {
    int solvable = 0;
    for (seed = 0; seed < count && !HasFailure(); ++seed) {
      SCOPED_TRACE("seed " + std::to_string(seed));
      const Case made = CaseMaker::make(GetParam().recipe, seed);
      solvable += made.solutions.empty() ? 0 : 1;
      test(made);
    }
    if (HasFailure()) return;
    EXPECT_GT(solvable, count / 5);
    EXPECT_LT(solvable, count);
  }

  /// Supposes one thing after another, as a search does, and takes each back. `left` is what must survive.
  void descend(const Case& made, Means means, int from, const std::vector<Numbers>& left, int forks) {
    const int start = propagation.store.mark();
    if (!propagation.settle(means, from)) {
      ASSERT_EQ(left, std::vector<Numbers>{}) << "strength " << static_cast<int>(means.strength);
      return;
    }
    const std::vector<Values> sets = sets_in(propagation);
    ASSERT_EQ(within(left, sets), left) << "strength " << static_cast<int>(means.strength);
    for (const Change& change : std::span(propagation.store.trail()).subspan(start))
      if (change.word < std::ssize(sets)) at_work.insert(propagation.network()[change.cause].rule.kind);

    Numbers open;
    Numbers answer;
    for (const Values values : sets) {
      if (!is_settled(values)) open.push_back(static_cast<int>(answer.size()));
      answer.push_back(lowest(values));
    }
    if (open.empty()) {
      ASSERT_TRUE(obeys_all(made, answer) || has_empty_loop(made, answer)) << testing::PrintToString(answer);
      return;
    }
    const int variable = random.pick(open);
    Values values = only(any_value(random, sets[variable]));
    for (int side = forks > 0 ? 2 : 1; side > 0 && !HasFailure(); --side, values = ~values) {
      const int point = propagation.store.mark();
      propagation.store.assume(variable, values);
      descend(made, means, point, within(left, sets_in(propagation)), forks - 1);
      propagation.store.undo(point);
    }
  }

  /// Has one constraint find something and say why, and carries out what it has told. False if there is none.
  bool take_worded_step(const Case& made, Strength strength) {
    const Network& network = propagation.network();
    Store& store = propagation.store;
    const Speech speech(network, Language::english);
    const int first = random.below(network.size());
    for (int offset = 0; offset < network.size(); ++offset) {
      const int number = (first + offset) % network.size();
      const int point = store.mark();
      if (!propagation.fire(number, {strength, all_patterns})) {
        EXPECT_EQ(made.solutions, std::vector<Numbers>{});
        EXPECT_NE(speech.text(network[number].flaw(store, speech)), "");
        return false;
      }
      std::vector<Narrowing> found = std::exchange(store.pending(), {});
      std::erase_if(found, [&](const Narrowing& each) { return each.variable >= network.site_count(); });
      if (found.empty()) continue;

      at_work.insert(network[number].rule.kind);
      const std::string why = speech.text(network[number].reason(store, strength, found, speech));
      EXPECT_NE(why, "");
      EXPECT_EQ(why.find_first_of("{}"), std::string::npos) << why;
      store.undo(point);
      for (const Narrowing& each : found) store.keep(each.variable, each.keep);
      EXPECT_FALSE(store.pending().empty()) << "nothing follows from: " << why;
      const bool alive = store.commit();
      EXPECT_EQ(alive ? within(made.solutions, sets_in(propagation)) : std::vector<Numbers>{}, made.solutions)
          << why;
      return alive && !HasFailure();
    }
    return false;
  }

  int seed = 0;
  Random random{12};
  Propagation propagation;
  std::set<Kind> at_work;
};

TEST_P(EveryKind, NoStrengthRemovesAValueThatASolutionHas) {
  each_case(200, [&](const Case& made) {
    const auto network = made.network(seed % 3 == 0 ? made.partial : made.whole);
    for (const Strength strength : strengths) {
      load_sets(propagation, *network, made.partial);
      descend(made, {strength, seed % 2 == 0 ? all_patterns : 0}, from_start, made.solutions, 3);
    }
  });
  EXPECT_TRUE(at_work.contains(GetParam().kind));
}

TEST_P(EveryKind, EachStrengthFindsAllThatTheWeakerOnesDo) {
  each_case(200, [&](const Case& made) {
    const auto network = made.network(made.whole);
    std::vector<Values> weaker = made.partial;
    for (const Strength strength : strengths) {
      load_sets(propagation, *network, made.partial);
      const bool alive = propagation.settle({strength}, from_start);
      const std::vector<Values> sets = alive ? sets_in(propagation) : std::vector<Values>(weaker.size());
      for (std::size_t variable = 0; variable < sets.size(); ++variable)
        ASSERT_EQ(sets[variable] & ~weaker[variable], 0U) << "strength " << static_cast<int>(strength);
      weaker = sets;
    }
  });
}

TEST_P(EveryKind, TheQuickClosureEndsWhereTheWavesDoAndAnyRivalIsReal) {
  each_case(150, [&](const Case& made) {
    // When a loop sees that it has no line depends on when it runs.
    if (GetParam().kind == Kind::loop && made.solutions.empty()) return;
    const auto network = made.network(made.whole);
    for (const Strength strength : {Strength::obvious, Strength::full}) {
      load_sets(propagation, *network, made.partial);
      const std::vector<Values> by_waves =
          propagation.settle({strength}, from_start) ? sets_in(propagation) : std::vector<Values>();
      load_sets(propagation, *network, made.partial);
      ASSERT_EQ(propagation.exhaust({strength}, from_start) ? sets_in(propagation) : std::vector<Values>(),
                by_waves);
      if (answers_of(made).size() != 1) continue;
      Budget budget;
      Prober prober(propagation, budget);
      prober.answer = made.solutions[0];
      Numbers sites(network->site_count());
      std::iota(sites.begin(), sites.end(), 0);
      ASSERT_FALSE(prober.finds_rival({strength}, sites));
    }
  });
}

TEST_P(EveryKind, AFinishedAnswerIsJudgedAsBruteForceJudgesIt) {
  std::set<bool> verdicts;
  each_case(120, [&](const Case& made) {
    const auto network = made.network(made.whole);
    for (const Numbers& answer : answers_to_try(made, random)) {
      const bool right = obeys_all(made, answer);
      verdicts.insert(right);
      ASSERT_EQ(network->holds(answer), right) << testing::PrintToString(answer);
      if (has_empty_loop(made, answer)) continue;
      for (const Strength strength : strengths) {
        load_sets(propagation, *network, sets_of(answer));
        ASSERT_EQ(propagation.settle({strength, all_patterns}, from_start), right)
            << testing::PrintToString(answer) << " at strength " << static_cast<int>(strength);
      }
    }
  });
  EXPECT_EQ(verdicts.size(), 2U);
}

TEST_P(EveryKind, AReasonHasWordsAndASoundConclusion) {
  each_case(200, [&](const Case& made) {
    const auto network = made.network(made.whole);
    for (const Strength strength : {Strength::obvious, Strength::full, Strength::sets}) {
      load_sets(propagation, *network, made.partial);
      while (take_worded_step(made, strength)) continue;
    }
  });
  EXPECT_TRUE(at_work.contains(GetParam().kind));
}

TEST_P(EveryKind, EachMannerOfSearchFindsEachAnswerOnce) {
  using Manner = ConstraintSearch::Manner;
  each_case(100, [&](const Case& made) {
    const auto network = made.network(made.whole);
    for (const Manner manner : {Manner::plain, Manner::learning, Manner::look_ahead}) {
      const Search request;
      Budget budget;
      Tracker tracker(request, budget);
      std::multiset<Numbers> found;
      load_sets(propagation, *network, made.partial);
      search_constraints(propagation, {manner, seed % 2 == 0 ? nullptr : &random}, tracker,
                         [&](Answer answer) {
                           found.emplace(answer.begin(), answer.begin() + network->site_count());
                           return tracker.add(1);
                         });
      ASSERT_EQ(found, answers_of(made)) << "manner " << static_cast<int>(manner);
    }
  });
}

TEST_P(EveryKind, SolversAndShardsCountWhatBruteForceCounts) {
  int lowered = 0;
  each_case(80, [&](const Case& made) {
    const std::multiset<Numbers> answers = answers_of(made);
    const Problem problem = problem_of(made, seed % 2 == 0);
    for (const SearchMethod method : {SearchMethod::automatic, SearchMethod::backtrack, SearchMethod::dlx}) {
      SCOPED_TRACE("method " + std::to_string(static_cast<int>(method)));
      if (method == SearchMethod::dlx && obstacle_to_cover(*problem.model->network()) != nullptr) {
        EXPECT_THROW(count_of(problem, {.method = method}), Error);
        continue;
      }
      lowered += method == SearchMethod::dlx && !answers.empty() ? 1 : 0;
      ASSERT_EQ(listed(problem, {.method = method}), answers);
      ASSERT_EQ(count_of(problem, {.method = method}), answers.size());
      ASSERT_EQ(count_of(problem, {.method = method, .limit = 2}), std::min<std::size_t>(answers.size(), 2));
      if (seed % 8 > 1) continue;
      std::multiset<Numbers> shared;
      for (std::uint32_t part = 0; part < 3; ++part)
        shared.merge(listed(problem, {.method = method, .shard = {part, 3}}));
      ASSERT_EQ(shared, answers);
      ASSERT_EQ(count_of(problem, {.method = method, .threads = 2}), answers.size());
    }
  });
  EXPECT_TRUE(lowered > 0 || !GetParam().lowers);
}

INSTANTIATE_TEST_SUITE_P(Constraints, EveryKind, testing::ValuesIn(subjects),
                         testing::PrintToStringParamName());

class EveryKindWithAClue : public EveryKind {};

/// The clues that would let an answer through, leaving aside that the digits of a sum must differ.
std::set<Numbers> clues_for(const Declared& declared, const Numbers& answer) {
  if (declared.rule.kind != Kind::table) return {brute::measure(declared.rule, answer)};
  std::set<Numbers> clues;
  for (const Numbers& row : declared.rows)
    if (Numbers(row.begin(), row.end() - 1) == brute::values_of(declared.rule, answer))
      clues.insert({row.back()});
  return clues;
}

TEST_P(EveryKindWithAClue, TheClueDerivedFromAnAnswerIsRightAndBindsFromThenOn) {
  int derived = 0;
  each_case(120, [&](Case made) {
    if (made.rules[0].rule.clue < 0) return;
    const auto network = made.network(made.whole);
    const int number = network->size() - 1;
    const std::vector<Numbers> answers = answers_to_try(made, random);
    for (const Numbers& answer : answers) {
      const std::set<Numbers> clues = clues_for(made.rules[0], answer);
      ASSERT_EQ(network->derive(number, answer), !clues.empty());
      if (clues.empty()) continue;
      ++derived;
      made.rules[0].rule.target = (*network)[number].rule.target;
      ASSERT_TRUE(clues.contains(made.rules[0].rule.target)) << testing::PrintToString(answer);
      for (const Numbers& tried : {answer, random.pick(answers)}) {
        load_sets(propagation, *network, sets_of(tried));
        ASSERT_EQ(propagation.settle({Strength::full}, from_start), obeys_all(made, tried));
      }
    }
  });
  EXPECT_GT(derived, 50);
}

INSTANTIATE_TEST_SUITE_P(Constraints, EveryKindWithAClue,
                         testing::Values(subjects[1], subjects[2], subjects[3], subjects[5], subjects[6],
                                         subjects[8], subjects[9]),
                         testing::PrintToStringParamName());

TEST(CellBits, FindJustWhatTheGraphDoes) {
  Random random(12);
  int findings = 0;
  for (int turn = 0; turn < 1500; ++turn) {
    const Grid grid{2 + random.below(9), 2 + random.below(10)};
    std::vector<Values> sets(grid.cell_count());
    const double outs = 0.35 * random.unit();
    const double ins = 0.7 * random.unit();
    for (Values& values : sets)
      values = random.chance(outs) ? only(0) : random.chance(ins) ? only(1) : between(0, 1);
    const auto after_one_firing = [&](bool in_order) {
      Network network(grid);
      std::vector<int> cells = grid.all_cells();
      if (!in_order) std::ranges::reverse(cells);
      network.add({.kind = Kind::connected, .variables = cells});
      network.finish();
      Propagation propagation;
      load_sets(propagation, network, sets);
      const bool alive = propagation.fire(0, {strengths[turn % 2]}) && propagation.store.commit();
      return alive ? sets_in(propagation) : std::vector<Values>();
    };
    const std::vector<Values> found = after_one_firing(true);
    ASSERT_EQ(found, after_one_firing(false)) << "turn " << turn;
    findings += !found.empty() && found != sets ? 1 : 0;
  }
  EXPECT_GT(findings, 200);
}

TEST(CountMasks, FailJustWherePlainSuppositionsDo) {
  Random random(12);
  Budget budget;
  int failures = 0;
  for (int turn = 0; turn < 300; ++turn) {
    Network network({4, 4});
    for (int count = 0; count < 7; ++count) {
      std::vector<int> sites = network.grid().all_cells();
      random.shuffle(sites);
      sites.resize(2 + random.below(5));
      const int least = random.below(3);
      network.add({.kind = Kind::count, .variables = sites, .target = {least, least + random.below(2)}});
    }
    network.finish();
    Propagation propagation;
    propagation.reset(network);
    CountMasks masks;
    if (!propagation.settle({}, from_start)) continue;
    ASSERT_TRUE(masks.load(propagation, {}));
    masks.update(propagation.store);
    Prober plain(propagation, budget);
    for (int site = 0, point = propagation.store.mark(); site < network.site_count(); ++site) {
      for (Values rest = plain.suspects(site); rest != 0; rest &= rest - 1) {
        for (const int waves : {2, 4, any_waves}) {
          const bool fails = !plain.suppose(site, lowest(rest), {{}, waves});
          propagation.store.undo(point);
          ASSERT_EQ(masks.fails(site, lowest(rest), waves), fails) << "turn " << turn << ", site " << site;
          failures += fails ? 1 : 0;
        }
      }
    }
  }
  EXPECT_GT(failures, 100);
}

}  // namespace
}  // namespace cluemill::constraints
