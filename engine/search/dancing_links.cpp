// Dancing Links, with colours and multiplicities.
//
// Each item heads a ring of its options (up, down). The other nodes are the uses of the options, each option
// a ring of its own (next). The primary items still open are a ring too (left, right).
#include <limits>
#include <vector>

#include "solvers.hpp"

namespace cluemill {
namespace {

class DancingLinks {
 public:
  DancingLinks(const Subproblem& subproblem, Tracker& tracker)
      : subproblem_(subproblem),
        tracker_(tracker),
        items_(subproblem.item_count()),
        nodes_(subproblem.uses.size()) {
    link_items();
    link_options();
  }

  void run() {
    for (bool deeper = true;;) {
      if (deeper && !enter()) return;
      if (levels_.empty()) return;
      Level& level = levels_.back();
      retract(level);
      if (advance(level)) {
        if (!tracker_.count_nodes()) return;
        deeper = level.skips() || commit(level);
      } else {
        leave(level);
        deeper = false;
      }
    }
  }

 private:
  struct Header;

  struct alignas(32) Node {
    Node* up;
    Node* down;
    Node* next;
    Header* item;
  };

  struct Header {
    Node head;
    Header* left;
    Header* right;
    int spare;  // its options less those that it needs (a need may fall below 0); below 0 is a dead end
    int room;
    int slack;  // room less need
  };

  /// One branching. An item with room for one more is closed first and its options are tried in turn. With
  /// room for several, each option tried stays set aside, so that no set of options is met twice. Where the
  /// item needs nothing, a last branch takes none of them.
  struct Level {
    Header* item;
    bool single;
    bool optional;
    int set_aside = 0;
    Node* node = nullptr;
    int committed = 0;  // how many of the option's items have been dealt with

    bool skips() const { return node == &item->head; }
  };

  void link_items() {
    root_.left = root_.right = &root_;
    for (int index = 0; index < subproblem_.item_count(); ++index) {
      Header& item = items_[index];
      const auto [need, room] = subproblem_.items[index];
      item = {{&item.head, &item.head, &item.head, &item}, &item, &item, -need, room, room - need};
      if (index >= subproblem_.primaries) continue;
      item.left = root_.left;
      item.right = &root_;
      root_.left = root_.left->right = &item;
    }
  }

  void link_options() {
    Node* node = nodes_.data();
    for (int option = 0; option < subproblem_.option_count(); ++option) {
      Node* const first = node;
      for (const Use use : subproblem_.uses_of(option)) {
        Header& item = items_[use.item];
        *node = {item.head.up, &item.head, node + 1, &item};
        item.head.up = item.head.up->down = node++;
        ++item.spare;
        option_of_.push_back(option);
      }
      node[-1].next = first;
    }
  }

  int colour(const Node* node) const { return subproblem_.uses[node - nodes_.data()].colour; }

  /// Negative where this starves the node's item.
  static int unlink(const Node* node) {
    Node* const up = node->up;
    Node* const down = node->down;
    up->down = down;
    down->up = up;
    return --node->item->spare;
  }

  static void relink(Node* node) {
    Node* const down = node->down;
    node->up->down = node;
    down->up = node;
    ++node->item->spare;
  }

  /// Takes a node's option from its other items. Negative where that starves one.
  static int hide(const Node* node) {
    int signs = 0;
    for (const Node* other = node->next; other != node; other = other->next) signs |= unlink(other);
    return signs;
  }

  static void unhide(const Node* node) {
    for (Node* other = node->next; other != node; other = other->next) relink(other);
  }

  /// Hides an item's options but for those of a colour. Negative where that starves another item.
  int close(const Header* item, int kept) {
    item->left->right = item->right;
    item->right->left = item->left;
    int signs = 0;
    for (const Node* node = item->head.down; node != &item->head; node = node->down)
      if (kept == 0 || colour(node) != kept) signs |= hide(node);
    return signs;
  }

  void reopen(Header* item, int kept) {
    for (const Node* node = item->head.up; node != &item->head; node = node->up)
      if (kept == 0 || colour(node) != kept) unhide(node);
    item->left->right = item;
    item->right->left = item;
  }

  /// Reports a solution, or opens a level on the item with the fewest branches. False stops the search.
  bool enter() {
    if (root_.right == &root_) return report();
    Header* best = &root_;
    int least = std::numeric_limits<int>::max();
    for (Header* item = root_.right; item != &root_ && least > 0; item = item->right) {
      const int spare = item->spare;
      best = spare < least ? item : best;
      least = spare < least ? spare : least;
    }
    if (least < 0) return true;
    levels_.push_back({.item = best, .single = best->room == 1, .optional = best->room <= best->slack});
    if (best->room == 1) close(best, 0);
    return true;
  }

  /// Moves to the level's next branch, if it has one.
  bool advance(Level& level) {
    if (level.skips()) return false;
    if (level.single) {
      level.node = (level.node == nullptr ? &level.item->head : level.node)->down;
      return !level.skips() || level.optional;
    }
    if (level.item->spare < 0) return false;
    level.node = level.item->head.down;
    if (level.skips()) {
      close(level.item, 0);
      return true;
    }
    hide(level.node);
    unlink(level.node);
    aside_.push_back(level.node);
    ++level.set_aside;
    return true;
  }

  /// Counts the option towards its items and closes those that are full. Most branches are dead ends, so it
  /// stops, and returns false, at the first sign of one.
  bool commit(Level& level) {
    const Node* const first = level.single ? level.node->next : level.node;
    if (level.single && first == level.node) return true;
    const std::size_t bottom = committed_.size();
    const Node* node = first;
    do {
      ++node->item->spare;
      node = node->next;
    } while (node != level.node);
    int signs = 0;
    node = first;
    do {
      committed_.push_back(node);
      if (--node->item->room == 0) signs = close(node->item, colour(node));
      node = node->next;
    } while (node != level.node && signs >= 0);
    level.committed = static_cast<int>(committed_.size() - bottom);
    return signs >= 0;
  }

  void retract(Level& level) {
    if (level.committed == 0) return;
    for (; level.committed > 0; --level.committed, committed_.pop_back()) {
      const Node* const node = committed_.back();
      if (node->item->room++ == 0) reopen(node->item, colour(node));
    }
    const Node* node = level.single ? level.node->next : level.node;
    do {
      --node->item->spare;
      node = node->next;
    } while (node != level.node);
  }

  void leave(Level& level) {
    if (level.single || level.skips()) reopen(level.item, 0);
    for (; level.set_aside > 0; --level.set_aside, aside_.pop_back()) {
      relink(aside_.back());
      unhide(aside_.back());
    }
    levels_.pop_back();
  }

  bool report() {
    if (!tracker_.wants_solutions()) return tracker_.add(1);
    std::vector<int> options;
    for (const Level& level : levels_)
      if (!level.skips()) options.push_back(option_of_[level.node - nodes_.data()]);
    return tracker_.report(subproblem_, options);
  }

  Header root_{};
  const Subproblem& subproblem_;
  Tracker& tracker_;
  std::vector<Header> items_;
  std::vector<Node> nodes_;
  std::vector<int> option_of_;
  std::vector<Level> levels_;
  std::vector<const Node*> committed_;
  std::vector<Node*> aside_;
};

}  // namespace

void dancing_links(const Subproblem& subproblem, Tracker& tracker) {
  DancingLinks(subproblem, tracker).run();
}

}  // namespace cluemill
