#include "worker.hpp"

#include <algorithm>
#include <exception>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/support/encoding.hpp"
#include "formats.hpp"
#include "model/rulebook.hpp"

namespace cluemill::api {

Worker::Worker(std::shared_ptr<const PuzzleType> type, const Workspace& like)
    : kept_(std::move(type)), workspace(*kept_, 0, like.language) {
  workspace.budget = like.budget;
}

Worker& Worker::of(const InputPuzzle& input) {
  if (!input.type) return *this;
  if (!guest_ || guest_->kept_ != input.type) guest_ = std::make_unique<Worker>(input.type, workspace);
  guest_->workspace.budget = workspace.budget;
  return *guest_;
}

void Worker::read_one(std::string_view text, InputPuzzle& input) {
  if (!recogniser_) recogniser_.emplace(workspace.type, OtherParameters::follow);
  input.error.clear();
  input.type.reset();
  input.marks.clear();
  input.remarks.clear();
  if (recogniser_->read_plain(text, input.puzzle)) return;
  std::vector<InputPuzzle> found;
  try {
    found = recogniser_->read_all(text);
  } catch (const Error& error) {
    recogniser_.reset();
    if (error.code() == ErrorCode::bad_plugin) throw;
    found = {io::unreadable(0, error.message())};
  }
  if (found.size() == 1)
    input = std::move(found[0]);
  else
    input =
        io::unreadable(0, found.empty() ? tr("the text holds no puzzle")
                                        : tr("the text holds {} puzzles, but this takes one", found.size()));
}

LoadedType::LoadedType(PuzzleType loaded, std::vector<std::string> folders)
    : type(std::move(loaded)), plugin_path(std::move(folders)) {
  const Loan worker = lend({});
  // The catalogue leaves [ga] alone, since a program that extends the engine may have operators of its own.
  if (!SettingsReader(type.settings).keys("ga").empty()) const Evolver names_checked(worker->workspace);

  info = {.name = type.name,
          .title = type.title,
          .rules = worker->workspace.offers.rulebook
                       ? Words{rules_in_words(worker->workspace, Language::english),
                               rules_in_words(worker->workspace, Language::chinese)}
                       : type.rules,
          .aliases = type.aliases,
          .plugin = type.plugin,
          .file = type.file,
          .empty_board = worker->workspace.board.blank(),
          .formats = common_formats()};
  for (const Level& level : type.levels) info.levels.push_back(level.name);
  if (const auto& own = worker->workspace.offers.formats)
    info.formats.insert(info.formats.end(), own->names().begin(), own->names().end());
}

LoadedType::Loan LoadedType::lend(const Call& call) {
  std::unique_ptr<Worker> worker;
  if (const std::lock_guard lock(mutex_); !idle_.empty()) {
    worker = std::move(idle_.back());
    idle_.pop_back();
  }
  if (!worker || worker->workspace.language != call.language)
    worker = std::make_unique<Worker>(type, call.language);
  worker->workspace.budget = Budget(call.timeout);
  worker->workspace.resize("");
  return {worker.release(), [this, exceptions = std::uncaught_exceptions()](Worker* lent) {
            std::unique_ptr<Worker> back(lent);
            // A plugin that has failed is not trusted with the next call.
            if (std::uncaught_exceptions() > exceptions) return;
            const std::lock_guard lock(mutex_);
            idle_.push_back(std::move(back));
          }};
}

}  // namespace cluemill::api
