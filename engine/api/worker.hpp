// What one thread needs to work on a type. A type keeps its idle workers, so that a call on one puzzle does
// not start the plugin again.
#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <vector>

#include "call.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/model/workspace.hpp"
#include "cluemill/rate/rater.hpp"
#include "io/recogniser.hpp"

namespace cluemill::api {

class Worker {
  std::shared_ptr<const PuzzleType> kept_;  // first, so that it outlives the workspace

 public:
  Worker(const PuzzleType& type, Language language) : workspace(type, 0, language) {}
  /// One for a puzzle's own type, with the language and timeout of `like`.
  Worker(std::shared_ptr<const PuzzleType> type, const Workspace& like);

  Rater& rater() { return rater_ ? *rater_ : rater_.emplace(workspace); }
  /// The one puzzle in a text of any form, or the reason why there is not just one.
  void read_one(std::string_view text, InputPuzzle& input);
  /// This one or, for a puzzle that brings parameters, one that has them and lasts until the next call.
  Worker& of(const InputPuzzle& input);

  Workspace workspace;

 private:
  std::optional<Rater> rater_;
  std::optional<io::Recogniser> recogniser_;
  std::unique_ptr<Worker> guest_;
};

class LoadedType {
 public:
  /// Gives the worker back when it ends. The type must outlive it.
  using Loan = std::unique_ptr<Worker, std::function<void(Worker*)>>;

  explicit LoadedType(PuzzleType loaded, std::vector<std::string> folders = {});

  /// A worker with the call's language and timeout.
  Loan lend(const Call& call);

  const PuzzleType type;
  const std::vector<std::string> plugin_path;  ///< That of its library.
  TypeInfo info;

 private:
  std::mutex mutex_;
  std::vector<std::unique_ptr<Worker>> idle_;
};

}  // namespace cluemill::api
