#include <algorithm>
#include <utility>

#include "clay.hpp"
#include "constraints/entries.hpp"
#include "constraints/source.hpp"
#include "deduce/constrained/deducer.hpp"

namespace cluemill {
namespace {

using constraints::Values;

/// A change of the answer is local, so it pays to wait with suppositions until so few values are in doubt.
constexpr int most_doubts_supposed = 40;
constexpr int wanted_gain = 4;
constexpr int doubts_a_site_short = 4;

class SketchClay final : public Clay {
 public:
  SketchClay(Judge& judge, Sketch& sketch, bool rough)
      : judge_(judge),
        workspace_(judge.workspace()),
        sketch_(sketch),
        sites_(sketch.network().site_count()),
        rough_(rough),
        varies_(workspace_.offers.constraints->varies()),
        perturbs_(varies_ || (workspace_.offers.layout && workspace_.offers.layout->perturbs())) {
    const constraints::Deducer& deducer = constraints::Deducer::of(workspace_);
    powers_ = deducer.powers(judge.target().rungs > 0 ? judge.target().rungs : deducer.scored_rungs());
    demanding_ = judge.target().beyond > 0 && !rough;
    lower_ = demanding_ ? deducer.powers(judge.target().beyond) : powers_;
  }

  /// Left alone, a walk would settle on the easiest puzzle near it. So where the lower rungs must not
  /// suffice, each site short of a few that only the higher ones settle counts as doubts too.
  int doubts() override {
    judge_.count_try();
    sketch_.reset();
    const Open lower = close(lower_);
    if (!demanding_) return lower.values;
    const Open left = lower.values == 0 ? lower : close(powers_, &lower_);
    const int gained = lower.sites - left.sites;
    if (left.values == 0 && gained > 0) return 0;
    return left.values + doubts_a_site_short * std::max(wanted_gain - gained, 0);
  }

  Judgement judgement() override {
    return rough_ ? Judgement{Verdict::hit} : judge_.judge_deduced(puzzle_ = sketch_.puzzle());
  }
  std::string puzzle() override { return puzzle_; }

  int patience() const override {
    if (!perturbs_ && sketch_.clues().empty()) return 0;
    return static_cast<int>(workspace_.type.generate.patience * std::clamp(sites_ * sites_ / 84, 40, 1000));
  }

  bool change() override {
    if (perturbs_ && !varies_) {
      std::vector<int> rival = sketch_.answer();
      for (const auto& [site, others] : doubtful_) rival[site] = constraints::highest(others);
      auto changed = workspace_.offers.layout->perturb(
          sketch_.solution(), sketch_.bare_layout(),
          doubtful_.empty() ? "" : constraints::text_of(workspace_.board, rival));
      return changed && *changed != sketch_.bare_layout() && sketch_.lay_out(std::move(*changed));
    }
    Random& random = workspace_.random;
    site_ = doubtful_.empty() ? random.below(sites_) : random.pick(doubtful_).first;
    if (varies_) {
      std::optional<Draft> draft =
          workspace_.offers.constraints->vary({sketch_.bare_layout(), sketch_.solution()}, site_);
      return draft && sketch_.lay_out(std::move(*draft));
    }
    // The rest of a clue may be what keeps a site in doubt.
    if (const auto watches = sketch_.network().watches(site_); !watches.empty() && random.chance(0.5))
      site_ = random.pick(sketch_.network()[random.pick(watches).constraint].rule.variables);
    if (site_ >= sites_) return false;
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
  struct Open {
    int sites = 0;
    int values = 0;  // beyond one a site
  };

  Open open() const {
    Open all;
    for (int site = 0; site < sites_; ++site) {
      const int more = constraints::how_many(sketch_.propagation.store[site]) - 1;
      all = {all.sites + (more > 0 ? 1 : 0), all.values + more};
    }
    return all;
  }

  /// `used` has given all that it can.
  Open close(const constraints::Powers& powers, const constraints::Powers* used = nullptr) {
    const int point = sketch_.propagation.store.mark();
    if (used == nullptr || used->direct != powers.direct)
      sketch_.close({powers.direct}, constraints::from_start);
    const Open direct = open();
    if (used != nullptr && used->supposition == powers.supposition &&
        point == sketch_.propagation.store.mark())
      return direct;
    if (direct.values == 0 || (!perturbs_ && direct.values > most_doubts_supposed) || !powers.supposition)
      return direct;
    sketch_.close(powers, sketch_.propagation.store.mark());
    return open();
  }

  Judge& judge_;
  Workspace& workspace_;
  Sketch& sketch_;
  const int sites_;
  const bool rough_;
  const bool varies_;
  const bool perturbs_;  // or varies
  constraints::Powers powers_;
  constraints::Powers lower_;  // the powers that must not suffice, or else the same
  bool demanding_;
  std::vector<std::pair<int, Values>>
      doubtful_;        // sites, with the values that they have besides the answer's
  std::string puzzle_;  // as it was last judged
  // What the latest change of the answer has replaced.
  int site_ = 0;
  int value_ = 0;
};

}  // namespace

std::unique_ptr<Clay> clay_of(Judge& judge, Sketch& sketch) {
  return std::make_unique<SketchClay>(judge, sketch, false);
}

std::unique_ptr<Clay> rough_clay_of(Judge& judge, Sketch& sketch) {
  return std::make_unique<SketchClay>(judge, sketch, true);
}

}  // namespace cluemill
