// The C++ face of the SDK. A puzzle family is a plain struct, and the methods that it has decide its
// extensions; those added since 1.0 need a base class, such as Played. It may take `const Parameters&` in its
// constructor, and describes its cells in `Board board()`. Each thread gets a struct of its own, so methods
// need not be const.
#pragma once

#include <array>
#include <memory>
#include <string_view>
#include <type_traits>

#include "board.hpp"
#include "call.hpp"
#include "formats.hpp"
#include "genome.hpp"
#include "layout.hpp"
#include "metric.hpp"
#include "model.hpp"
#include "parameters.hpp"
#include "play.hpp"
#include "regions.hpp"
#include "scene.hpp"
#include "solver.hpp"
#include "steps.hpp"
#include "techniques.hpp"
#include "words.hpp"

namespace cluemill::sdk::detail {

/// The plugin's struct, with the texts that the host may keep pointers to.
template <class Family>
struct Instance : Family {
  using Family::Family;
  Board cluemill_board_texts;
};

template <class Family>
Instance<Family>* instance_of(void* instance) {
  return static_cast<Instance<Family>*>(static_cast<Family*>(instance));
}

template <class Family>
cluemill_status create(const cluemill_call* call, const cluemill_parameters* parameters, void** instance) {
  return guard(call, [&] {
    std::unique_ptr<Instance<Family>> made;
    if constexpr (std::is_constructible_v<Instance<Family>, const Parameters&>)
      made = std::make_unique<Instance<Family>>(Parameters(parameters));
    else
      made = std::make_unique<Instance<Family>>();
    if constexpr (requires { &Family::board; }) made->cluemill_board_texts = made->board();
    *instance = static_cast<Family*>(made.release());
    return true;
  });
}

/// A family with this base has `static const void* more_tables(std::string_view name)`.
struct HasMoreTables {};

template <class Family>
const void* extension(void* instance, const char* wanted) {
  const std::string_view name = wanted;
  if constexpr (std::is_base_of_v<HasMoreTables, Family>)
    if (const void* table = Family::more_tables(name)) return table;
  if (name == CLUEMILL_FORMATS) return formats_table<Family>();
  if (name == CLUEMILL_GENOME) return genome_table<Family>();
  if (name == CLUEMILL_LAYOUT) return layout_table<Family>();
  if (name == CLUEMILL_METRIC) return metric_table<Family>();
  if (name == CLUEMILL_MODEL) return model_table<Family>();
  if (name == CLUEMILL_PLAY) return play_table(static_cast<const Family*>(instance));
  if (name == CLUEMILL_SCENE) return scene_table<Family>();
  if (name == CLUEMILL_SOLVER) return solver_table<Family>();
  if (name == CLUEMILL_STEPS) return steps_table<Family>();
  if (name == CLUEMILL_TECHNIQUES) return techniques_table<Family>();
  return nullptr;
}

template <class Family>
constexpr cluemill_family family_table() {
  const char* name = "";
  if constexpr (requires { Family::family_name; }) name = Family::family_name;
  return {name, create<Family>, [](void* instance) { delete instance_of<Family>(instance); },
          [](void* instance, cluemill_board* out) {
            const Board& board = instance_of<Family>(instance)->cluemill_board_texts;
            *out = {text(board.blank), text(board.symbols), board.columns};
          },
          extension<Family>};
}

inline const void* library_extension(void* /*instance*/, const char* wanted) {
  if (std::string_view(wanted) == CLUEMILL_READING) return reading_table();
  return std::string_view(wanted) == CLUEMILL_WORDS ? words_table() : nullptr;
}

template <class... Families>
const cluemill_plugin* plugin_table() {
  static constexpr std::array<cluemill_family, sizeof...(Families) + 1> families{
      family_table<Families>()...,
      cluemill_family{CLUEMILL_LIBRARY, nullptr, nullptr, nullptr, library_extension}};
  static constexpr cluemill_plugin plugin{CLUEMILL_ABI_VERSION, families.size(), families.data()};
  return &plugin;
}

}  // namespace cluemill::sdk::detail

/// Exports the families. Where there are several, each has a `static constexpr const char* family_name`,
/// which a type file picks with its `family` key; the first is the default.
#define CLUEMILL_PLUGIN(...)                                      \
  extern "C" const cluemill_plugin* cluemill_plugin_entry(void) { \
    return ::cluemill::sdk::detail::plugin_table<__VA_ARGS__>();  \
  }
