// Offering cages, regions or signs to the generator. One of the first two methods is needed:
//
//   std::string propose(Call&, std::string_view solution);
//   Draft draft(Call&);
//   std::string perturb(Call&, std::string_view solution, std::string_view layout, std::string_view rival);
//   std::vector<Field> fields(std::string_view layout);
//   static constexpr bool erasable = true;
//
// The first three may return an optional, which declines when empty. The contracts are those of
// cluemill_layout_table.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "abi/layout.h"
#include "call.hpp"

namespace cluemill::sdk {

struct Draft {
  std::string layout;
  std::string solution;
};

struct Field {
  std::string name;
  std::string json;
};

/// For `perturb`: a random place where `rival` differs from `solution`, or any place if there is no rival.
inline int place_in_doubt(Call& call, std::string_view solution, std::string_view rival) {
  std::vector<int> places;
  for (int place = 0; place < std::ssize(rival); ++place)
    if (rival[place] != solution[place]) places.push_back(place);
  return places.empty() ? call.below(static_cast<int>(solution.size())) : call.pick(places);
}

namespace detail {

inline bool put_draft(const std::optional<Draft>& draft, const cluemill_sink* layout,
                      const cluemill_sink* solution) {
  if (!draft) return false;
  put(layout, draft->layout);
  put(solution, draft->solution);
  return true;
}

template <class Family>
constexpr cluemill_layout_table make_layout_table() {
  cluemill_layout_table table{};
  if constexpr (requires { Family::erasable; }) table.flags = Family::erasable ? CLUEMILL_LAYOUT_ERASABLE : 0;
  if constexpr (requires { &Family::propose; })
    table.propose = [](void* instance, const cluemill_call* call, cluemill_text solution,
                       const cluemill_sink* layout) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        return put_if(layout, family.propose(lent, view(solution)));
      });
    };
  if constexpr (requires { &Family::draft; })
    table.draft = [](void* instance, const cluemill_call* call, const cluemill_sink* layout,
                     const cluemill_sink* solution) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        return put_draft(family.draft(lent), layout, solution);
      });
    };
  if constexpr (requires { &Family::perturb; })
    table.perturb = [](void* instance, const cluemill_call* call, cluemill_text solution,
                       cluemill_text layout, cluemill_text rival, const cluemill_sink* changed) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        return put_if(changed, family.perturb(lent, view(solution), view(layout), view(rival)));
      });
    };
  if constexpr (requires { &Family::fields; })
    table.fields = [](void* instance, const cluemill_call* call, cluemill_text layout,
                      const cluemill_sink* sink) {
      return enter<Family>(instance, call, [&](Family& family, Call&) {
        for (const Field& field : family.fields(view(layout))) {
          put(sink, field.name);
          put(sink, field.json);
        }
        return true;
      });
    };
  return table;
}

template <class Family>
const cluemill_layout_table* layout_table() {
  if constexpr (requires { &Family::propose; } || requires { &Family::draft; }) {
    static constexpr cluemill_layout_table table = make_layout_table<Family>();
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
