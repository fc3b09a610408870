// A family that states its rules as constraints, and has a one-line form of its own. A new one is shorter
// as a Pencil.
//
//   struct Family : sdk::Constrained<Family> {
//     sdk::Grid grid_of(std::string_view layout);
//     void rules(sdk::Rules&, std::string_view layout);
//   };
//
// It may have the static members `patterns`, an array of pattern(), and `default_metric`. It must have the
// first method below if it has clues. The second is optional, and the last three offer
// cluemill_records_table.
//
//   std::string with_clues(std::string_view layout, std::span<const cluemill_clue>);
//   std::optional<Draft> varied(Call&, std::string_view layout, std::string_view solution, int site);
//   std::vector<std::string> record_names();
//   std::string read_record(const Parameters& fields);   // perhaps with Remarks after that
//   std::vector<Field> write_record(std::string_view puzzle, std::string_view solution);
//
// These two offer cluemill_rulebook_table:
//
//   std::vector<Message> rule_sentences(std::string_view layout);
//   std::optional<std::string> usual_layout();
#pragma once

#include "abi/records.h"
#include "abi/rulebook.h"
#include "plugin.hpp"
#include "rules.hpp"

namespace cluemill::sdk {

/// A rung of the ladder: its name in type files and records, its title for players, and its tier.
constexpr cluemill_technique pattern(const char* name, const char* title, int tier) {
  return {name, title, "", tier};
}

namespace detail {

template <class Family>
cluemill_status grid_of(void* instance, const cluemill_call* call, cluemill_text layout, cluemill_grid* out) {
  return enter<Family>(instance, call, [&](Family& family, Call&) {
    const Grid grid = family.grid_of(view(layout));
    *out = {grid.rows, grid.columns, grid.sites, grid.digits, grid.from_zero ? 1 : 0};
    return true;
  });
}

template <class Family>
constexpr cluemill_constraints_table make_constraints_table() {
  cluemill_constraints_table table{};
  if constexpr (requires { Family::patterns; }) {
    table.patterns = Family::patterns.data();
    table.pattern_count = Family::patterns.size();
  }
  if constexpr (requires { Family::default_metric; }) table.default_metric = Family::default_metric;
  table.state = [](void* instance, const cluemill_call* call, cluemill_text layout,
                   const cluemill_rule_builder* builder) {
    return enter<Family>(instance, call, [&](Family& family, Call&) {
      Rules rules(builder, family.grid_of(view(layout)));
      family.rules(rules, view(layout));
      rules.finish();
      return true;
    });
  };
  if constexpr (requires { &Family::with_clues; })
    table.with_clues = [](void* instance, const cluemill_call* call, cluemill_text layout,
                          const cluemill_clue* clues, std::size_t count, const cluemill_sink* changed) {
      return enter<Family>(instance, call, [&](Family& family, Call&) {
        put(changed, family.with_clues(view(layout), {clues, count}));
        return true;
      });
    };
  if constexpr (requires { &Family::varied; })
    table.vary = [](void* instance, const cluemill_call* call, cluemill_text layout, cluemill_text solution,
                    std::int32_t site, const cluemill_sink* new_layout, const cluemill_sink* new_solution) {
      return enter<Family>(instance, call, [&](Family& family, Call& lent) {
        return put_draft(family.varied(lent, view(layout), view(solution), site), new_layout, new_solution);
      });
    };
  return table;
}

template <class Family>
constexpr cluemill_records_table make_records_table() {
  return {[](void* instance, const cluemill_call* call, const cluemill_sink* names) {
            return enter<Family>(instance, call, [&](Family& family, Call&) {
              for (const std::string& name : family.record_names()) put(names, name);
              return true;
            });
          },
          [](void* instance, const cluemill_call* call, const cluemill_parameters* fields,
             const cluemill_sink* puzzle) {
            return enter<Family>(instance, call, [&](Family& family, Call&) {
              if constexpr (requires { family.read_record(Parameters(fields)); })
                put(puzzle, family.read_record(Parameters(fields)));
              else
                put(puzzle, family.read_record(Parameters(fields), Remarks{call}));
              return true;
            });
          },
          [](void* instance, const cluemill_call* call, cluemill_text puzzle, cluemill_text solution,
             const cluemill_sink* sink) {
            return enter<Family>(instance, call, [&](Family& family, Call&) {
              for (const Field& field : family.write_record(view(puzzle), view(solution))) {
                put(sink, field.name);
                put(sink, field.json);
              }
              return true;
            });
          }};
}

template <class Family>
constexpr cluemill_rulebook_table make_rulebook_table() {
  return {
      [](void* instance, const cluemill_call* call, cluemill_text layout, const cluemill_sink* sentences) {
        return enter<Family>(instance, call, [&](Family& family, Call& lent) {
          for (const Message& sentence : family.rule_sentences(view(layout)))
            put(sentences, lent.text(sentence));
          return true;
        });
      },
      [](void* instance, const cluemill_call* call, const cluemill_sink* layout) {
        return enter<Family>(instance, call,
                             [&](Family& family, Call&) { return put_if(layout, family.usual_layout()); });
      }};
}

}  // namespace detail

template <class Family>
struct Constrained : detail::HasMoreTables {
  static const void* more_tables(std::string_view name) {
    static constexpr cluemill_grid_table grid{detail::grid_of<Family>};
    static constexpr cluemill_constraints_table constraints = detail::make_constraints_table<Family>();
    if (name == CLUEMILL_GRID) return &grid;
    if (name == CLUEMILL_CONSTRAINTS) return &constraints;
    if constexpr (requires { &Family::record_names; }) {
      static constexpr cluemill_records_table records = detail::make_records_table<Family>();
      if (name == CLUEMILL_RECORDS) return &records;
    }
    if constexpr (requires { &Family::rule_sentences; }) {
      static constexpr cluemill_rulebook_table rulebook = detail::make_rulebook_table<Family>();
      if (name == CLUEMILL_RULEBOOK) return &rulebook;
    }
    return nullptr;
  }

 private:
  Constrained() = default;
  friend Family;
};

}  // namespace cluemill::sdk
