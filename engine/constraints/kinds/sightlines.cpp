// What all the constraints on a small board of digits say together: a digit that some group must hold is in
// no cell that differs from every place left for it there. It serves only a search, and only a
// layout with extras, where it does more than suppositions would at far less cost.
#include <algorithm>
#include <array>
#include <numeric>
#include <utility>

#include "constraints/network.hpp"

namespace cluemill::constraints {
namespace {

__extension__ using Sites = unsigned __int128;
constexpr int most_sites = 128;
constexpr int most_digits = 9;

constexpr Sites site_bit(int site) { return Sites{1} << site; }
constexpr int first_of(Sites sites) {
  const auto low = static_cast<std::uint64_t>(sites);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(sites >> 64));
}

/// Whether it holds in any puzzle of its layout, and is only about sites.
bool is_firm(const Network& network, const Rule& rule) {
  return !rule.erasable && rule.pattern < 0 && !rule.variables.empty() &&
         std::ranges::max(rule.variables) < network.site_count();
}

class Sightlines final : public Constraint {
 public:
  Sightlines(Rule&& declared, const Network& network)
      : Constraint(std::move(declared)), apart_(network.site_count()) {
    std::vector<std::pair<int, int>> equal;
    for (int number = 0; number < network.size(); ++number) {
      const Constraint& other = network[number];
      const std::vector<int>& sites = other.rule.variables;
      if (!is_firm(network, other.rule)) continue;
      Sites all = 0;
      for (const int site : sites) all |= site_bit(site);
      if (other.sameness() == Sameness::none)
        for (const int site : sites) apart_[site] |= all & ~site_bit(site);
      if (other.sameness() == Sameness::all) equal.emplace_back(sites[0], sites[1]);
      if (other.requires_values()) groups_.push_back({all, &other});
    }
    for (bool grew = true; std::exchange(grew, false);) {
      for (const auto& [one, other] : equal) {
        const Sites both = apart_[one] | apart_[other];
        grew |= apart_[one] != apart_[other];
        apart_[one] = apart_[other] = both;
        for (Sites rest = both; rest != 0; rest &= rest - 1)
          apart_[first_of(rest)] |= site_bit(one) | site_bit(other);
      }
    }
  }

  bool propagate(Store& store, Strength /*strength*/) const override {
    std::array<Sites, most_digits + 1> open{};
    Sites settled = 0;
    for (const int site : rule.variables) {
      const Sites bit = site_bit(site);
      settled |= is_settled(store[site]) ? bit : 0;
      for (Values rest = store[site]; rest != 0; rest &= rest - 1) open[lowest(rest)] |= bit;
    }
    for (const auto& [sites, group] : groups_) {
      if ((sites & ~settled) == 0) continue;
      for (Values rest = group->required(store); rest != 0; rest &= rest - 1) {
        Sites& holders = open[lowest(rest)];
        Sites places = holders & sites;
        if (places == 0 || (places & settled) != 0) continue;
        Sites losers = holders & ~sites;
        for (; places != 0 && losers != 0; places &= places - 1) losers &= apart_[first_of(places)];
        for (; losers != 0; losers &= losers - 1) store.keep(first_of(losers), ~(rest & -rest));
      }
    }
    return true;
  }

  bool holds(Answer /*answer*/) const override { return true; }
  bool is_local() const override { return false; }
  Strength weakest() const override { return Strength::full; }

 private:
  struct Group {
    Sites sites;
    const Constraint* constraint;
  };

  std::vector<Sites> apart_;  // by site: those that differ from it
  std::vector<Group> groups_;
};

}  // namespace

void add_sightlines(Network& network) {
  const int digits = network.grid().digits;
  if (!network.has_extras() || digits < 3 || digits > most_digits || network.site_count() > most_sites)
    return;
  Rule rule{.kind = Kind::sightlines,
            .variables = std::vector<int>(network.site_count()),
            .pattern = search_pattern};
  std::iota(rule.variables.begin(), rule.variables.end(), 0);
  network.adopt(std::make_unique<Sightlines>(std::move(rule), network));
}

}  // namespace cluemill::constraints
