// How far each seeded group can spread, if it must also take in the stray groups that no other can reach.
//
// A cell is within reach if the smallest tree that joins it to the group and to a stray is small enough. Such
// a tree forks in one cell, so its size comes from spreading the sum of the distances to the other two.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "cell_graph.hpp"

namespace cluemill::constraints {

class Territories {
 public:
  struct Group {
    std::span<const int> cells;
    int wanted;  ///< 0 for a stray.
  };

  /// False where some group cannot be completed. `barred` is by cell.
  bool survey(const CellGraph& graph, std::span<const Group> groups, const std::vector<bool>& barred) {
    graph_ = &graph;
    groups_ = groups;
    owners_.resize(groups.size());
    for (int group = 0; group < std::ssize(groups); ++group)
      owners_[group] = groups[group].wanted > 0 ? group : anyone;
    only_for_.resize(graph.size());
    for (int cell = 0; cell < graph.size(); ++cell) only_for_[cell] = barred[cell] ? nobody : anyone;
    for (std::vector<int>* each : {&home_, &other_}) each->assign(graph.size(), far);
    costs_.assign(graph.size(), 1);
    for (int group = 0; group < std::ssize(groups); ++group)
      if (owners_[group] == group) claim(group);
    for (bool more = true; std::exchange(more, false);) {
      reached_.assign(graph.size(), false);
      suitors_.assign(groups.size(), nobody);
      for (int group = 0; group < std::ssize(groups); ++group)
        if (owners_[group] == group && !explore(group)) return false;
      for (int stray = 0; stray < std::ssize(groups); ++stray) {
        if (owners_[stray] != anyone || suitors_[stray] == anyone) continue;
        if (suitors_[stray] == nobody) return false;
        owners_[stray] = suitors_[stray];
        claim(stray);
        more = true;
      }
    }
    return true;
  }

  bool is_reached(int cell) const { return reached_[cell]; }

 private:
  static constexpr int anyone = -1;
  static constexpr int nobody = -2;
  static constexpr int far = 1 << 20;

  /// Keeps all others off a group that has its owner.
  void claim(int group) {
    const auto reserve = [&](int cell) {
      only_for_[cell] =
          only_for_[cell] == anyone || only_for_[cell] == owners_[group] ? owners_[group] : nobody;
    };
    for (const int cell : groups_[group].cells) {
      costs_[cell] = 0;
      reserve(cell);
      for (const int other : graph_->beside(cell)) reserve(other);
    }
  }

  /// Lowers the distances from the cells in `queue_` on, up to `most`, and lists there all that it has
  /// lowered.
  template <class Enters>
  void spread(std::vector<int>& distances, int most, Enters enters) {
    for (std::size_t next = 0; next < queue_.size(); ++next) {
      const int cell = queue_[next];
      for (const int other : graph_->beside(cell)) {
        const int distance = distances[cell] + costs_[other];
        if (distance >= distances[other] || distance > most || !enters(other)) continue;
        distances[other] = distance;
        queue_.push_back(other);
      }
    }
  }

  void start(std::vector<int>& distances, int group) {
    queue_.assign(groups_[group].cells.begin(), groups_[group].cells.end());
    for (const int cell : queue_) distances[cell] = 0;
  }

  bool explore(int seeded) {
    int spare = groups_[seeded].wanted;
    for (int group = 0; group < std::ssize(groups_); ++group)
      if (owners_[group] == seeded) spare -= static_cast<int>(groups_[group].cells.size());
    if (spare < 0) return false;
    start(home_, seeded);
    spread(home_, spare, [&](int cell) { return only_for_[cell] == anyone || only_for_[cell] == seeded; });
    land_ = queue_;

    bool alive = true;
    for (int stray = 0; stray < std::ssize(groups_) && alive; ++stray)
      if (owners_[stray] == seeded && stray != seeded) alive = narrow_by(stray, spare);
    for (int stray = 0; stray < std::ssize(groups_); ++stray) {
      if (owners_[stray] != anyone) continue;
      const auto distance = [&](int cell) { return home_[cell]; };
      if (distance(std::ranges::min(groups_[stray].cells, {}, distance)) + std::ssize(groups_[stray].cells) -
              1 <=
          spare)
        suitors_[stray] = suitors_[stray] == nobody ? seeded : anyone;
    }
    int size = 0;
    for (const int cell : land_) {
      if (std::exchange(home_[cell], far) == far) continue;
      reached_[cell] = true;
      ++size;
    }
    return alive && size >= groups_[seeded].wanted;
  }

  /// Takes from the land what is too far once the stray is joined too. False where that cannot be.
  bool narrow_by(int stray, int spare) {
    if (home_[groups_[stray].cells[0]] == far) return false;
    const auto in_land = [&](int cell) { return home_[cell] != far; };
    start(other_, stray);
    spread(other_, spare, in_land);
    land_.erase(std::remove_if(land_.begin(), land_.end(), [&](int cell) { return !in_land(cell); }),
                land_.end());
    forks_.clear();
    for (const int cell : land_) forks_.emplace_back(home_[cell] + other_[cell] - costs_[cell], cell);
    queue_.clear();
    for (const auto& [size, cell] : forks_) {
      other_[cell] = size <= spare ? size : far;
      if (size <= spare) queue_.push_back(cell);
    }
    spread(other_, spare, in_land);
    for (const int cell : land_)
      if (other_[cell] == far) home_[cell] = far;
    for (const int cell : land_) other_[cell] = far;
    return true;
  }

  const CellGraph* graph_ = nullptr;
  std::span<const Group> groups_;
  std::vector<int> owners_;   // by group
  std::vector<int> suitors_;  // by stray: the one group that can reach it, `anyone` or `nobody`
  // By cell.
  std::vector<int> only_for_;
  std::vector<int> costs_;  // 0 in a group that has its owner
  std::vector<int> home_;   // the distance from the group at hand, or else `far`
  std::vector<int> other_;
  std::vector<bool> reached_;
  // Some cells, perhaps more than once.
  std::vector<int> queue_;
  std::vector<int> land_;
  std::vector<std::pair<int, int>> forks_;
};

}  // namespace cluemill::constraints
