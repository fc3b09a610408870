#include <algorithm>
#include <utility>

#include "clay.hpp"
#include "constraints/entries.hpp"
#include "deduce/constrained/deducer.hpp"

namespace cluemill {
namespace {

using constraints::Values;

/// Suppositions are not tried while more values than this are in doubt: they would be slow, and seldom enough.
constexpr int most_doubts_supposed = 256;

class SketchClay final : public Clay {
 public:
  SketchClay(Judge& judge, Sketch& sketch)
      : judge_(judge),
        workspace_(judge.workspace()),
        sketch_(sketch),
        sites_(sketch.network().site_count()),
        perturbs_(workspace_.offers.layout && workspace_.offers.layout->perturbs()) {
    const constraints::Deducer& deducer = constraints::Deducer::of(workspace_);
    powers_ = deducer.powers(judge.target().rungs > 0 ? judge.target().rungs : deducer.scored_rungs());
  }

  int doubts() override {
    judge_.count_try();
    sketch_.reset();
    sketch_.close({powers_.direct}, constraints::from_start);
    const int count = count_doubts();
    if (count == 0 || count > most_doubts_supposed || powers_.suppositions.empty()) return count;
    sketch_.close(powers_, sketch_.propagation.store.mark());
    return count_doubts();
  }

  Judgement judgement() override { return judge_.judge_deduced(puzzle_ = sketch_.puzzle()); }
  std::string puzzle() override { return puzzle_; }

  int patience() const override {
    if (!perturbs_ && sketch_.clues().empty()) return 0;
    return std::clamp(sites_ * sites_ / 84, 40, 1000);
  }

  bool change() override {
    if (perturbs_) {
      std::vector<int> rival = sketch_.answer();
      for (const auto& [site, others] : doubtful_) rival[site] = constraints::highest(others);
      auto changed = workspace_.offers.layout->perturb(
          sketch_.solution(), sketch_.bare_layout(), doubtful_.empty() ? "" : constraints::text_of(workspace_.board, rival));
      return changed && *changed != sketch_.bare_layout() && sketch_.lay_out(std::move(*changed));
    }
    Random& random = workspace_.random;
    site_ = doubtful_.empty() ? random.below(sites_) : random.pick(doubtful_).first;
    value_ = sketch_.answer()[site_];
    Values others = sketch_.network().domains()[site_] & ~constraints::only(value_);
    if (others == 0) return false;
    for (int skip = random.below(constraints::how_many(others)); skip > 0; --skip) others &= others - 1;
    return sketch_.change_answer(site_, constraints::lowest(others));
  }

  void keep() override {
    doubtful_.clear();
    for (int site = 0; site < sites_; ++site)
      if (const Values others = sketch_.propagation.store[site] & ~constraints::only(sketch_.answer()[site]))
        doubtful_.emplace_back(site, others);
  }

  void take_back() override {
    if (perturbs_)
      sketch_.take_back_layout();
    else
      sketch_.change_answer(site_, value_);
  }

 private:
  int count_doubts() const {
    int count = 0;
    for (int site = 0; site < sites_; ++site) count += constraints::how_many(sketch_.propagation.store[site]) - 1;
    return count;
  }

  Judge& judge_;
  Workspace& workspace_;
  Sketch& sketch_;
  const int sites_;
  const bool perturbs_;
  constraints::Powers powers_;
  std::vector<std::pair<int, Values>> doubtful_;  // sites, with the values that they have besides the answer's
  std::string puzzle_;                            // as it was last judged
  // What the latest change of the answer has replaced.
  int site_ = 0;
  int value_ = 0;
};

}  // namespace

std::unique_ptr<Clay> clay_of(Judge& judge, Sketch& sketch) { return std::make_unique<SketchClay>(judge, sketch); }

}  // namespace cluemill
