// Offering plain backtracking. All but `bound` are needed:
//
//   int begin_steps(Call&, std::string_view puzzle);
//   std::optional<int> get_step(int after);
//   void do_step(int step);
//   void undo_step(int step);
//   std::optional<std::string> solution();
//   double bound(Call&);
//
// An empty optional declines. The contracts are those of cluemill_steps_table.
#pragma once

#include <cstdint>
#include <optional>

#include "abi/steps.h"
#include "call.hpp"

namespace cluemill::sdk::detail {

template <class Family>
constexpr cluemill_steps_table make_steps_table() {
  cluemill_steps_table table{};
  table.begin = [](void* instance, const cluemill_call* call, cluemill_text puzzle, std::int32_t* depth) {
    return enter<Family>(instance, call, [&](Family& family, Call& lent) {
      *depth = family.begin_steps(lent, view(puzzle));
      return true;
    });
  };
  table.get = [](void* instance, const cluemill_call* call, std::int32_t after, std::int32_t* step) {
    return enter<Family>(instance, call, [&](Family& family, Call&) {
      const std::optional<int> next = family.get_step(after);
      *step = next.value_or(-1);
      return next.has_value();
    });
  };
  table.do_step = [](void* instance, const cluemill_call* call, std::int32_t step) {
    return enter<Family>(instance, call, [&](Family& family, Call&) {
      family.do_step(step);
      return true;
    });
  };
  table.undo_step = [](void* instance, const cluemill_call* call, std::int32_t step) {
    return enter<Family>(instance, call, [&](Family& family, Call&) {
      family.undo_step(step);
      return true;
    });
  };
  table.solution = [](void* instance, const cluemill_call* call, const cluemill_sink* solution) {
    return enter<Family>(instance, call,
                         [&](Family& family, Call&) { return put_if(solution, family.solution()); });
  };
  if constexpr (requires { &Family::bound; })
    table.bound = [](void* instance, const cluemill_call* call, double* cost) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        *cost = family.bound(lent);
        return true;
      });
    };
  return table;
}

template <class Family>
const cluemill_steps_table* steps_table() {
  if constexpr (requires { &Family::begin_steps; }) {
    static constexpr cluemill_steps_table table = make_steps_table<Family>();
    return &table;
  }
  return nullptr;
}

}  // namespace cluemill::sdk::detail
