// Tells how a draft stands to a target, with as little solving and rating as will decide it.
#pragma once

#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "target.hpp"

namespace cluemill {

/// `too_hard` takes in a draft that has several solutions where one is demanded.
enum class Verdict { too_easy, hit, too_hard };

struct Judgement {
  Verdict verdict = Verdict::too_hard;
  double score = std::numeric_limits<double>::quiet_NaN();  ///< Not a number where it was not needed.
  int level = -1;                                           ///< Of a hit.
  bool proper = false;  ///< It was shown to have no more solutions than the target allows.
};

/// What the caller knows of a draft: it probably has several solutions, or it surely has one. That saves
/// work, and changes no verdict.
enum class Prior { none, sparse, unique };

struct Work {
  std::uint64_t solutions_drawn = 0;
  std::uint64_t solver_calls = 0;
  std::uint64_t rater_calls = 0;
};

/// For one puzzle. Drafts must have a solution. Throws GaveUp once so much has been tried that the target
/// must be out of reach.
class Judge {
 public:
  Judge(Workspace& workspace, Rater& rater, const Target& target);

  Judgement judge(std::string_view draft, Prior prior = Prior::none);
  /// The solutions that the last judge() met, where it met several.
  const std::vector<std::string>& rivals() const { return rivals_; }
  /// The same for a draft that is known to be proper. It always gives the score. `rung` is the highest that
  /// it needs, if the caller knows.
  Judgement judge_proper(std::string_view draft, int rung = -1);
  /// The same for a draft that is too hard unless the ladder solves it, which then proves it proper.
  Judgement judge_deduced(std::string_view draft);
  /// How far a judgement with a score is from a hit; for steering.
  double miss(const Judgement& judgement) const;

  /// Another solution than the given one: empty where there is none, and nothing where that is too hard to
  /// tell.
  std::optional<std::string> rival(std::string_view draft, std::string_view solution);
  /// Counts a fresh start.
  void count_draw();
  /// Counts a draft that the caller has tried by itself.
  void count_try();

  Workspace& workspace() const { return workspace_; }
  const Target& target() const { return target_; }
  const Work& work() const { return work_; }

 private:
  int climb(std::string_view draft, int rungs, bool unique);
  bool is_unique(std::string_view draft);
  Judgement by_score(std::string_view draft, int rung, double ceiling);
  void check_patience();

  Workspace& workspace_;
  Rater& rater_;
  const Target& target_;
  int single_rungs_;     // the rungs of tier 1
  int tried_rungs_;      // enough to tell the level and to check the target
  bool large_;           // the ladder is a cheaper proof of uniqueness than the solver
  bool by_score_alone_;  // neither the target nor any level asks about techniques
  std::uint64_t hopeless_calls_;
  int highest_rung_ = 0;
  Work work_;
  std::vector<std::string> rivals_;
  Range seen_{unbounded, -unbounded};
};

}  // namespace cluemill
