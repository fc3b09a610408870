#include "logic.hpp"

#include <algorithm>

#include "../techniques/step.hpp"

namespace sudoku {
namespace {

using killer::Sum;
using killer::Ways;
using techniques::bit;
using techniques::exactly_one;
using techniques::Mark;
using techniques::Members;
using techniques::Words;

using enum killer::Deduction;

constexpr auto table = std::to_array<sdk::Technique>({
    {"cage-sum", tr_later("Cage sum"), nullptr, 1},
    {"innie-outie", tr_later("Innie or outie"), nullptr, 2},
    {"cage-pointing", tr_later("Cage pointing"), nullptr, 2},
    {"cage-claiming", tr_later("Cage claiming"), nullptr, 3},
    {"innie-outie-pair", tr_later("Two innies or outies"), nullptr, 3},
    {"innie-outie-set", tr_later("Several innies or outies"), nullptr, 4},
});

constexpr std::size_t most_listed = 4;

struct Finding {
  const Sum* sum;
  std::vector<Mark> remove{};
  int digit = -1;  ///< The one that the cage must hold, where the step turns on that.
  int unit = -1;   ///< The unit that says so.
};

class Finder {
 public:
  Finder(const Variant& variant, killer::Sums& sums, const sdk::Position& position)
      : geometry_(variant.geometry()), sums_(sums), candidates_(variant.cell_count()) {
    for (int cell = 0; cell < variant.cell_count(); ++cell)
      for (int digit = 0; digit < variant.size(); ++digit)
        if (position.options[variant.option(cell, digit)] != CLUEMILL_REMOVED)
          candidates_[cell] |= bit(digit);
  }

  const Candidates& candidates() const { return candidates_; }

  std::vector<Finding> all(int technique) {
    if (technique == cage_sum || technique == cage_pointing || technique == cage_claiming) {
      for (const Sum& cage : sums_.cages()) {
        if (undecided(cage) == 0) continue;
        if (technique == cage_sum) narrow({&cage});
        if (technique == cage_pointing) point(cage);
        if (technique == cage_claiming) claim(cage);
      }
      return std::move(found_);
    }
    const int most = killer::most_undecided(technique);
    for (const Sum& sum : sums_.leftovers())
      if (undecided(sum) > most / 2 && undecided(sum) <= most) narrow({&sum});
    return std::move(found_);
  }

  int undecided(const Sum& sum) const {
    return static_cast<int>(
        std::ranges::count_if(sum.cells, [&](int cell) { return !exactly_one(candidates_[cell]); }));
  }

  Ways ways(const Finding& finding, bool listed) const {
    return sums_.ways(*finding.sum, candidates_, finding.unit < 0 ? 0 : bit(finding.digit), listed);
  }

  std::vector<int> places(const std::vector<int>& cells, int digit) const {
    std::vector<int> found;
    std::ranges::copy_if(cells, std::back_inserter(found),
                         [&](int cell) { return (candidates_[cell] & bit(digit)) != 0; });
    return found;
  }

 private:
  /// Removes from the cells of a sum what no way has.
  void narrow(Finding finding) {
    const Ways fitting = ways(finding, false);
    if (fitting.fits[0] == 0) return;  // The puzzle has no solution.
    for (std::size_t place = 0; const int cell : finding.sum->cells)
      for (const int digit : Members{candidates_[cell] & ~fitting.fits[place++]})
        finding.remove.push_back({cell, digit});
    if (!finding.remove.empty()) found_.push_back(std::move(finding));
  }

  void point(const Sum& cage) {
    for (const int digit : Members{ways({&cage}, false).always & geometry_.all_digits()}) {
      const std::vector<int> holders = places(cage.cells, digit);
      if (holders.size() < 2) continue;
      Finding finding{&cage, {}, digit};
      for (const int cell : geometry_.peers(holders[0]))
        if ((candidates_[cell] & bit(digit)) != 0 &&
            std::ranges::all_of(holders, [&](int holder) { return geometry_.sees(cell, holder); }))
          finding.remove.push_back({cell, digit});
      if (!finding.remove.empty()) found_.push_back(std::move(finding));
    }
  }

  void claim(const Sum& cage) {
    Digits tried = 0;
    for (const int first : cage.cells) {
      for (const int unit : geometry_.units_of(first)) {
        Digits elsewhere = 0;
        for (const int cell : geometry_.units()[unit].cells)
          if (!std::ranges::binary_search(cage.cells, cell)) elsewhere |= candidates_[cell];
        for (const int digit : Members{candidates_[first] & ~elsewhere & ~tried})
          if (!exactly_one(candidates_[first])) narrow({&cage, {}, digit, unit});
        tried |= candidates_[first] & ~elsewhere;
      }
    }
  }

  const Geometry& geometry_;
  killer::Sums& sums_;
  Candidates candidates_;
  std::vector<Finding> found_;
};

/// Puts a finding into sentences.
class Teller {
 public:
  Teller(const Variant& variant, const Finder& finder, const Finding& finding)
      : words_(variant.geometry(), variant.symbols()),
        size_(variant.size()),
        finder_(finder),
        finding_(finding),
        sum_(*finding.sum),
        ways_(finder.ways(finding, true)) {
    for (const int cell : sum_.cells)
      if (!exactly_one(finder.candidates()[cell])) open_.push_back(cell);
  }

  /// Where one cell of the sum is open, its digit.
  std::optional<Mark> placed() const {
    if (open_.size() != 1 || ways_.lists.size() != 1) return std::nullopt;
    return Mark{open_[0], ways_.lists[0][0] - 1};
  }

  Message text() const {
    const Message conclusion = placed() ? words_.fact(*placed()) : words_.removals(finding_.remove);
    return tr("{0}{1}{2} So {3}.", sum_.is_cage() ? cage() : leftover(), rest(), choices(), conclusion);
  }

 private:
  Message cage() const {
    const std::string place = words_.cell(sum_.cells[0]);
    const int total = sum_.total;
    if (finding_.unit < 0) return tr("The cage at {0} adds up to {1}.", place, total);
    return tr("In {2}, {3} can only go in the cage at {0}, which adds up to {1}.", place, total,
              words_.unit(finding_.unit), words_.digit(finding_.digit));
  }

  Message leftover() const {
    std::vector<int> units(sum_.area.units);
    std::vector<Message> names(units.size());
    for (int unit = 0; unit < sum_.area.units; ++unit) {
      units[unit] = sum_.area.first_unit + unit * sum_.area.stride;
      names[unit] = words_.unit(units[unit]);
    }
    const Message area =
        units.size() > 1 && units[0] < 2 * size_ ? words_.lines(units) : techniques::list(names);
    const int total = sum_.area.units * size_ * (size_ + 1) / 2;
    const Message cells = words_.cells(sum_.cells);
    if (sum_.outside)
      return tr("The cages that cover {0} add up to {2}, not {1}, so {3} sticks out: {4}.", area, total,
                total + sum_.total, sum_.total, cells);
    return tr("The cages inside {0} add up to {2} of {1}, which leaves {3} for {4}.", area, total,
              total - sum_.total, sum_.total, cells);
  }

  Message rest() const {
    if (open_.size() == sum_.cells.size()) return {};
    int left = 0;
    for (const int digit : ways_.lists[0]) left += digit;
    return tr(" That is {0} for {1}.", left, words_.cells(open_));
  }

  Message choices() const {
    if (open_.size() == 1) return {};
    std::vector<Message> lists;
    for (const std::vector<int>& digits : ways_.lists) {
      std::string list;
      for (const int digit : digits) list += (list.empty() ? "" : "+") + std::to_string(digit);
      lists.emplace_back(list);
    }
    const Message listed = lists.size() > most_listed ? tr("{0} sets of digits", lists.size())
                                                      : techniques::list(lists, techniques::Join::any);
    if (finding_.digit < 0 || finding_.unit >= 0)
      return tr(" The candidates allow only {0}{1}.", listed,
                by_order() ? tr(", and not in every order") : Message());
    return tr(" The candidates allow only {0}, which puts {1} in {2}.", listed, words_.digit(finding_.digit),
              words_.cells(finder_.places(sum_.cells, finding_.digit), techniques::Join::any));
  }

  /// Whether a digit goes from one cell although a list has it.
  bool by_order() const {
    return std::ranges::any_of(finding_.remove, [&](Mark mark) {
      return std::ranges::any_of(ways_.lists, [&](const std::vector<int>& digits) {
        return std::ranges::binary_search(digits, mark.digit + 1);
      });
    });
  }

  Words words_;
  int size_;
  const Finder& finder_;
  const Finding& finding_;
  const Sum& sum_;
  Ways ways_;
  std::vector<int> open_;
};

}  // namespace

std::span<const sdk::Technique> CageLogic::techniques() { return table; }

std::optional<sdk::Step> CageLogic::find(sdk::Call& call, int technique, const sdk::Position& position) {
  const std::string_view layout = sdk::layout_of(position.puzzle);
  if (!sums_ || layout != layout_) {
    sums_.emplace(variant().geometry(), variant().layout(layout).cages);
    layout_ = layout;
  }
  call.spend(sums_->cages().size());
  Finder finder(variant(), *sums_, position);
  std::vector<Finding> found = finder.all(technique);
  if (found.empty()) return std::nullopt;

  sdk::Step step;
  if (position.worded) {
    const auto effort = [&](const Finding& each) {
      return std::pair(finder.ways(each, true).lists.size(), finder.undecided(*each.sum));
    };
    found = {*std::ranges::min_element(found, {}, effort)};
    const Teller teller(variant(), finder, found[0]);
    step.text = techniques::spaced(call.text(teller.text()));
    for (const int cell : found[0].sum->cells) step.items.push_back(Variant::cell_item(cell));
    if (const auto mark = teller.placed()) {
      step.place = {variant().option(mark->cell, mark->digit)};
      return step;
    }
  }
  for (const Finding& finding : found)
    for (const Mark mark : finding.remove) step.remove.push_back(variant().option(mark.cell, mark.digit));
  std::ranges::sort(step.remove);
  step.remove.erase(std::unique(step.remove.begin(), step.remove.end()), step.remove.end());
  return step;
}

}  // namespace sudoku
