#include "instance.hpp"

#include <deque>
#include <utility>

#include "cluemill/support/error.hpp"

namespace cluemill::host {
namespace {

/// The host's side of cluemill_parameters.
struct Parameters {
  Instance& instance;
  SettingsReader& reader;
  std::deque<std::string> lent{};

  static std::int32_t get(void* host, cluemill_text key, cluemill_text* value) {
    Parameters& self = *static_cast<Parameters*>(host);
    std::optional<std::string> found;
    self.instance.hold([&] {
      found = self.reader.find(view(key));
      if (found) *value = text(self.lent.emplace_back(*found));
    });
    return found ? 1 : 0;
  }

  static void keys(void* host, cluemill_text table, const cluemill_sink* names) {
    Parameters& self = *static_cast<Parameters*>(host);
    self.instance.hold([&] {
      for (const std::string& name : self.reader.keys(view(table))) names->put(names->host, text(name));
    });
  }
};

/// A plugin's complaint that opens with a key in quotes belongs to that key's line.
Message place_of_fault(const PuzzleType& type, std::string_view complaint) {
  for (const auto& [key, setting] : type.settings)
    if (complaint.starts_with('\'' + key + '\'')) return setting.where();
  return Message(type.file);
}

}  // namespace

Instance::Instance(const cluemill_family& family, std::string file, SettingsReader& parameters,
                   Workspace& workspace)
    : family_(family), file_(std::move(file)), workspace_(workspace), call_{} {
  call_.host = this;
  call_.explain = [](void* host, cluemill_text message) {
    Instance& self = *static_cast<Instance*>(host);
    self.hold([&] { self.explain(Message(view(message))); });
  };
  call_.random = [](void* host) { return static_cast<Instance*>(host)->workspace_.random.next(); };
  call_.spend = [](void* host, std::uint64_t work) -> std::int32_t {
    Instance& self = *static_cast<Instance*>(host);
    return self.hold([&] { self.workspace_.budget.spend(work); }) ? 0 : 1;
  };

  require(family.create != nullptr, "create");
  require(family.destroy != nullptr, "destroy");
  require(family.board != nullptr, "board");
  require(family.extension != nullptr, "extension");
  Parameters lender{*this, parameters};
  const cluemill_parameters table{&lender, Parameters::get, Parameters::keys};
  try {
    if (!settle(shielded([&] { return family.create(&call_, &table, &self_); })))
      fault(tr_later("plugin {} declined to start"));
  } catch (const BadPuzzle& error) {
    throw Error(ErrorCode::bad_settings,
                place_of_fault(workspace.type, error.what()) + Message(": ") + error.message());
  }
}

Instance::~Instance() {
  try {
    family_.destroy(self_);
  } catch (...) {  // NOLINT(bugprone-empty-catch): the work is done, and must not be lost to this
  }
}

Board Instance::board() {
  cluemill_board board{};
  shielded([&] { family_.board(self_, &board); });
  try {
    return {std::string(view(board.blank)), std::string(view(board.symbols)), board.columns};
  } catch (const Error& error) {
    throw Error(ErrorCode::bad_plugin,
                tr("{}, with plugin {}: {}", workspace_.type.file, file_, error.message()));
  }
}

const void* Instance::extension(const char* name) {
  return shielded([&] { return family_.extension(self_, name); });
}

bool Instance::settle(cluemill_status status) {
  if (held_) std::rethrow_exception(std::exchange(held_, nullptr));
  if (status == CLUEMILL_OK || status == CLUEMILL_DECLINED) return status == CLUEMILL_OK;
  const Message cause = std::exchange(cause_, {});
  if (status == CLUEMILL_INVALID) throw BadPuzzle(cause.empty() ? tr("the plugin refuses it") : cause);
  if (cause.empty()) fault(tr_later("plugin {} returned status {} with no cause"), status);
  fault(tr_later("plugin {} failed: {}"), cause);
}

void Instance::require(bool present, const char* entry) const {
  if (!present) fault(tr_later("plugin {} has a null table entry: {}"), entry);
}

void Instance::require_part(bool present, const char* part) const {
  if (!present) fault(tr_later("plugin {} has a null table entry: {}"), tr(part));
}

void Instance::check_solution(std::string_view solution) const {
  const Board& board = workspace_.board;
  if (!board.empty() && (solution.size() != board.blank().size() || !board.fits(solution)))
    fault(tr_later("plugin {} gave a solution that does not fit its board: {}"), solution.substr(0, 200));
}

}  // namespace cluemill::host
