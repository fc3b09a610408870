// A row of two different digits, written straight against the C tables. The variable FAULT breaks it.
#include <cluemill/sdk/abi.h>

#include <array>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <stdexcept>
#include <string_view>

namespace {

bool has(std::string_view fault) {
  const char* wanted = std::getenv("FAULT");
  return wanted != nullptr && fault == wanted;
}

void throw_on(std::string_view fault) {
  if (has(fault)) throw std::runtime_error("thrown on purpose");
}

cluemill_text text(std::string_view view) { return {view.data(), view.size()}; }

cluemill_status create(const cluemill_call* /*call*/, const cluemill_parameters* /*parameters*/,
                       void** instance) {
  throw_on("throw-create");
  *instance = nullptr;
  return has("status") ? 99 : CLUEMILL_OK;
}

void destroy(void* /*instance*/) { throw_on("throw-destroy"); }

void describe_board(void* /*instance*/, cluemill_board* board) {
  throw_on("throw-board");
  *board = {has("null-text") ? cluemill_text{nullptr, 2} : text(".."), text("12"), 2};
}

cluemill_status build(void* /*instance*/, const cluemill_call* /*call*/, cluemill_text /*layout*/,
                      const cluemill_builder* builder) {
  throw_on("throw-build");
  builder->kind(builder->host, text("item {1}"), text(""));
  for (int number = 0; number < 4; ++number) {
    const cluemill_item item{has("kind") ? 7 : 0, number, -1, 1, 1, 0};
    builder->item(builder->host, has("null-item") ? nullptr : &item);
  }
  for (int option = 0; option < 4; ++option) {
    const std::array<cluemill_use, 2> uses{{{option / 2, 0}, {has("item") ? 1 << 20 : 2 + option % 2, 0}}};
    const cluemill_mark mark{has("cell") ? -5 : option / 2, has("symbol") ? 200 : option % 2};
    builder->option(builder->host, has("null-uses") ? nullptr : uses.data(), uses.size(), &mark, 1);
  }
  if (has("forbid")) builder->forbid(builder->host, 4);
  return CLUEMILL_OK;
}

cluemill_status count(void* /*instance*/, const cluemill_call* /*call*/, cluemill_text /*puzzle*/,
                      const cluemill_count_request* request, std::uint64_t* found) {
  throw_on("throw-count");
  if (!has("solution")) return CLUEMILL_DECLINED;
  request->solutions->put(request->solutions->host, text("1"));
  *found = 1;
  return CLUEMILL_OK;
}

cluemill_status solve_batch(void* /*instance*/, const cluemill_call* /*call*/,
                            const cluemill_text* /*puzzles*/, std::size_t /*size*/, std::int32_t* counts,
                            char* solutions) {
  if (!has("batch-count") && !has("batch-solution")) return CLUEMILL_DECLINED;
  counts[0] = has("batch-count") ? 77 : 1;
  solutions[0] = solutions[1] = '\x1b';
  return CLUEMILL_OK;
}

const void* extension(void* /*instance*/, const char* name) {
  static const cluemill_model_table model{has("null-build") ? nullptr : build};
  static const cluemill_solver_table solver{"broken", has("null-count") ? nullptr : count, solve_batch,
                                            nullptr};
  throw_on("throw-extension");
  if (std::strcmp(name, CLUEMILL_MODEL) == 0) return &model;
  return std::strcmp(name, CLUEMILL_SOLVER) == 0 ? &solver : nullptr;
}

/// Merely loading a library runs its code.
[[maybe_unused]] const bool loaded = has("tell") && std::fputs("the plugin was loaded\n", stderr) >= 0;

}  // namespace

const cluemill_plugin* cluemill_plugin_entry() {
  static const cluemill_family family{"broken", has("null-create") ? nullptr : create, destroy,
                                      describe_board, extension};
  static const cluemill_plugin plugin{has("abi") ? 99U : CLUEMILL_ABI_VERSION, 1,
                                      has("null-families") ? nullptr : &family};
  throw_on("throw-entry");
  return has("null-plugin") ? nullptr : &plugin;
}
