// Offering named deductions. `climb` may be left out:
//
//   static std::span<const Technique> techniques();
//   std::optional<Step> find(Call&, int technique, const Position&);
//   std::optional<int> climb(Call&, std::string_view puzzle, std::span<const int> ladder);
//
// An empty optional declines. The contracts are those of cluemill_techniques_table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "abi/techniques.h"
#include "call.hpp"

namespace cluemill::sdk {

/// {name, tr_later("English title"), nullptr, tier}. A Chinese title in place of the null wins over the
/// catalogues.
using Technique = cluemill_technique;

struct Position {
  std::string_view puzzle;
  std::span<const std::uint8_t> options;
  bool unique = false;
  bool worded = false;

  bool open(int option) const { return options[option] == CLUEMILL_OPEN; }
  bool chosen(int option) const { return options[option] == CLUEMILL_CHOSEN; }
};

/// See cluemill_step.
struct Step {
  std::vector<int> place{};
  std::vector<int> remove{};
  std::vector<int> because{};
  std::vector<int> items{};
  std::string text{};
};

namespace detail {

template <class Family>
cluemill_techniques_table make_techniques_table() {
  const std::span<const Technique> techniques = Family::techniques();
  cluemill_techniques_table table{techniques.data(), techniques.size(), nullptr, nullptr};
  table.find = [](void* instance, const cluemill_call* call, std::int32_t technique,
                  const cluemill_position* at, const cluemill_step_sink* sink) {
    return enter<Family>(instance, call, [&](Family& family, Call& lent) {
      const Position position{
          view(at->puzzle), {at->options, at->option_count}, at->unique != 0, at->worded != 0};
      const std::optional<Step> step = family.find(lent, technique, position);
      if (!step) return false;
      const cluemill_step found{indexes(step->place), indexes(step->remove), indexes(step->because),
                                indexes(step->items), text(step->text)};
      sink->put(sink->host, &found);
      return true;
    });
  };
  if constexpr (requires { &Family::climb; })
    table.climb = [](void* instance, const cluemill_call* call, cluemill_text puzzle, cluemill_indexes ladder,
                     std::int32_t* rung) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        const std::optional<int> found =
            family.climb(lent, view(puzzle), std::span(ladder.data, ladder.size));
        *rung = found.value_or(0);
        return found.has_value();
      });
    };
  return table;
}

template <class Family>
const cluemill_techniques_table* techniques_table() {
  if constexpr (requires { &Family::techniques; }) {
    static const cluemill_techniques_table table = make_techniques_table<Family>();
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
