// cluemill rate
#include <fmt/format.h>

#include <algorithm>

#include "batch_solver.hpp"
#include "cluemill/evolve/evolver.hpp"
#include "cluemill/rate/rater.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "each_puzzle.hpp"

namespace cluemill::cli {
namespace {

class RateTask : public Task {
 public:
  RateTask(Workspace& workspace, const std::vector<std::string>& names)
      : workspace_(workspace), rater_(workspace), batch_(workspace) {
    for (const std::string& name : names)
      if (const Metric* metric = &rater_.metric(name); std::ranges::count(metrics_, metric) == 0)
        metrics_.push_back(metric);
    for (const Level& level : workspace.type.levels) {
      const bool titled = workspace.language != Language::english;
      titles_.push_back(harmless(titled ? level.title.in(workspace.language) : level.name));
    }
  }

  void prepare(std::span<const InputPuzzle> batch) override { batch_.solve(batch); }

  void run(const InputPuzzle& input, std::size_t place, Reply& reply) override {
    const auto fault =
        batch_.unique_solution(place).empty() ? fault_of(workspace_, input.puzzle) : std::nullopt;
    const Rating rating = fault ? Rating{} : rater_.rate(input.puzzle);
    measure(input.puzzle, !fault, reply);
    if (fault && values_.empty()) return reply.fail(*fault);
    if (reply.form() == Form::records) return write_record(input.puzzle, rating, fault, reply);
    if (fault) reply.complain(fault->cause);
    write_words(rating, fault, reply);
  }

 private:
  void measure(std::string_view puzzle, bool proper, Reply& reply) {
    values_.clear();
    for (const Metric* metric : metrics_) {
      if (!proper && metric->needs_proper_puzzle) continue;
      if (const auto value = rater_.measure(*metric, puzzle))
        values_.emplace_back(metric->name, *value);
      else
        reply.complain(fmt::format("the metric {} does not apply to this puzzle of {}", metric->name,
                                   workspace_.type.name));
    }
  }

  void write_record(std::string_view puzzle, const Rating& rating, const std::optional<Fault>& fault,
                    Reply& reply) const {
    Record record = reply.record();
    record.text("puzzle", puzzle);
    if (rating.level >= 0) record.text("level", workspace_.type.levels[rating.level].name);
    if (!fault) record.number("score", rating.score).text("hardest", rating.hardest);
    std::string metrics = "{";
    for (const auto& [name, value] : values_) {
      append_json(metrics.append(metrics.size() > 1 ? "," : ""), name);
      append_number(metrics += ':', value);
    }
    record.json("metrics", metrics += '}');
    fault ? reply.fail(record.text("status", fault->status), fault->cause) : record.end();
  }

  /// Text is "file:1: easy, score 6.5, hardest naked-single, blanks 45"; a line is "easy 6.5 naked-single
  /// 45".
  void write_words(const Rating& rating, const std::optional<Fault>& fault, Reply& reply) const {
    const bool text = reply.form() == Form::text;
    std::string& out = reply.out();
    const auto next = [&](std::string_view name) -> std::string& {
      return text ? out.append(", ").append(harmless(name)) += ' ' : out += ' ';
    };
    if (text) out.append(reply.place()) += ": ";
    if (fault) {
      out += fault->status;
    } else {
      out += rating.level < 0 ? "unrated" : titles_[rating.level];
      append_number(next("score"), rating.score);
      next("hardest") += rating.hardest;
    }
    for (const auto& [name, value] : values_) append_number(next(name), value);
    out += '\n';
  }

  Workspace& workspace_;
  Rater rater_;
  BatchSolver batch_;
  std::vector<const Metric*> metrics_;
  std::vector<std::string> titles_;
  std::vector<std::pair<std::string_view, double>> values_;
};

int run(const Arguments& arguments) {
  const PuzzleType type = load_type(arguments);
  if (has_costs(Workspace(type))) throw Error(type.name + " has no levels and no score; use solve");
  const std::vector<std::string> metrics = arguments.list("--metric");
  return for_each_puzzle(
      arguments, type,
      {.fields = {"puzzle", "level", "score", "hardest", "metrics"},
       .make_task = [&](Workspace& workspace) { return std::make_unique<RateTask>(workspace, metrics); }});
}

}  // namespace

Command rate_command() {
  return {
      "rate",
      "Give each puzzle its level and score",
      {flags::type(),
       flags::files(),
       {"--metric", "NAME,...", "Also: blanks, candidates, technique, se, hsolve, search, effort, ga", true},
       flags::timeout(),
       flags::set(),
       flags::format(),
       flags::output()},
      run};
}

}  // namespace cluemill::cli
