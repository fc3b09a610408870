// One thread's instance of a plugin's family, and the only way in which the engine calls it.
#pragma once

#include <cluemill/sdk/abi/core.h>

#include <exception>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "cluemill/model/workspace.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill::host {

inline cluemill_text text(std::string_view view) { return {view.data(), view.size()}; }
inline std::string_view view(cluemill_text text) {
  return text.data == nullptr ? std::string_view() : std::string_view(text.data, text.size);
}

class Instance {
 public:
  /// `file` is the library, for messages. The family takes its keys from `parameters`.
  Instance(const cluemill_family& family, std::string file, SettingsReader& parameters, Workspace& workspace);
  ~Instance();
  Instance(const Instance&) = delete;
  Instance& operator=(const Instance&) = delete;

  Workspace& workspace() const { return workspace_; }
  /// The name of the plugin's catalogue.
  const std::string& domain() const { return workspace_.type.plugin; }
  Board board();

  /// An extension's table, or null.
  template <class Table>
  const Table* table(const char* name) {
    return static_cast<const Table*>(extension(name));
  }

  /// Calls a table entry. True: done. False: declined. Any other status is thrown as its exception.
  template <class Entry, class... Arguments>
  bool call(Entry entry, Arguments... arguments) {
    call_.language = workspace_.language == Language::chinese ? CLUEMILL_CHINESE : CLUEMILL_ENGLISH;
    return settle(shielded([&] { return entry(self_, &call_, arguments...); }));
  }

  /// Runs the host's side of a callback. No exception may cross the plugin, so one is kept until call()
  /// returns; false tells that there is one.
  template <class Body>
  bool hold(Body body) noexcept {
    try {
      if (!held_) body();
    } catch (...) {
      held_ = std::current_exception();
    }
    return !held_;
  }

  /// Keeps the cause of the failure that the current call is about to return.
  void explain(Message cause) { cause_ = std::move(cause); }

  /// Throws Error. The first slot of the pattern, a tr_later(), is the library.
  template <class... Arguments>
  [[noreturn]] void fault(const char* pattern, const Arguments&... arguments) const {
    throw Error(ErrorCode::bad_plugin, tr(pattern, file_, arguments...));
  }
  /// fault() unless the table's entry of this name is there.
  void require(bool present, const char* entry) const;
  /// Likewise for a part that a tr_later() describes.
  void require_part(bool present, const char* part) const;
  /// fault() unless `solution` fits the board.
  void check_solution(std::string_view solution) const;

 private:
  template <class Body>
  auto shielded(Body body) -> decltype(body()) {
    try {
      return body();
    } catch (...) {
      held_ = nullptr;
      fault(tr_later("plugin {} let an exception escape"));
    }
  }

  const void* extension(const char* name);
  bool settle(cluemill_status status);

  const cluemill_family& family_;
  std::string file_;
  Workspace& workspace_;
  cluemill_call call_;
  void* self_ = nullptr;
  Message cause_;
  std::exception_ptr held_;
};

/// A cluemill_sink that hands each text to a function, under Instance::hold.
template <class Take>
class Sink {
 public:
  Sink(Instance& instance, Take take) : instance_(instance), take_(std::move(take)) {}
  Sink(const Sink&) = delete;
  Sink& operator=(const Sink&) = delete;

  const cluemill_sink* get() const { return &sink_; }

 private:
  static void put(void* host, cluemill_text value) {
    Sink& self = *static_cast<Sink*>(host);
    self.instance_.hold([&] { self.take_(view(value)); });
  }

  Instance& instance_;
  Take take_;
  cluemill_sink sink_{this, put};
};

/// Calls an entry whose last argument is a sink, and gives what was put there; nothing where it declines.
template <class Entry, class... Arguments>
std::optional<std::string> call_for_text(Instance& instance, Entry entry, Arguments... arguments) {
  std::string result;
  const Sink sink(instance, [&](std::string_view value) { result += value; });
  if (!instance.call(entry, arguments..., sink.get())) return std::nullopt;
  return result;
}

}  // namespace cluemill::host
