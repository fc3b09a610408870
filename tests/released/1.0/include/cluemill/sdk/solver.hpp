// Offering a solver of one's own. Only `solver_name` and `count` are needed:
//
//   static constexpr const char* solver_name = "…";
//   std::optional<std::uint64_t> count(Call&, std::string_view puzzle, const Count&);
//   void solve_batch(Call&, const Batch&);
//   std::optional<std::string> fill(Call&);
//
// An empty optional declines. The contracts are those of cluemill_solver_table.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "abi/solver.h"
#include "call.hpp"

namespace cluemill::sdk {

class Count {
 public:
  explicit Count(const cluemill_count_request* request) : request_(request) {}

  std::uint64_t limit() const { return request_->limit; }
  std::uint32_t part() const { return request_->part; }
  std::uint32_t parts() const { return request_->parts; }
  bool wants_solutions() const { return request_->solutions != nullptr; }
  /// Only if wants_solutions().
  void put(std::string_view solution) const { detail::put(request_->solutions, solution); }

 private:
  const cluemill_count_request* request_;
};

struct Batch {
  std::span<const cluemill_text> puzzles;
  std::int32_t* counts;
  char* solutions;
};

namespace detail {

template <class Family>
constexpr cluemill_solver_table make_solver_table() {
  cluemill_solver_table table{};
  table.name = Family::solver_name;
  table.count = [](void* instance, const cluemill_call* call, cluemill_text puzzle,
                   const cluemill_count_request* request, std::uint64_t* count) {
    return enter<Family>(instance, call, [&](Family& family, Call& lent) {
      const std::optional<std::uint64_t> found = family.count(lent, view(puzzle), Count(request));
      *count = found.value_or(0);
      return found.has_value();
    });
  };
  if constexpr (requires { &Family::solve_batch; })
    table.solve_batch = [](void* instance, const cluemill_call* call, const cluemill_text* puzzles,
                           std::size_t puzzle_count, std::int32_t* counts, char* solutions) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        family.solve_batch(lent, Batch{{puzzles, puzzle_count}, counts, solutions});
        return true;
      });
    };
  if constexpr (requires { &Family::fill; })
    table.fill = [](void* instance, const cluemill_call* call, const cluemill_sink* solution) {
      return enter<Family>(instance, call,
                           [&](Family& family, Call& lent) { return put_if(solution, family.fill(lent)); });
    };
  return table;
}

template <class Family>
const cluemill_solver_table* solver_table() {
  if constexpr (requires { &Family::count; }) {
    static constexpr cluemill_solver_table table = make_solver_table<Family>();
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
