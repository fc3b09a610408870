// The puzzle readers. The first line of an input names the type, and the rest is a file of its puzzles.
#include <algorithm>
#include <map>

#include "cluemill/host/catalogue.hpp"
#include "cluemill/io/reader.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/model/workspace.hpp"
#include "cluemill/search/steps.hpp"
#include "io/recogniser.hpp"
#include "target.hpp"

using namespace cluemill;

namespace {

struct Loaded {
  explicit Loaded(const std::string& name) : type(Catalogue().load(name)), workspace(type) {}

  PuzzleType type;
  Workspace workspace;
};

/// Links, IDs and files hold the whole puzzle, or else refuse it.
void write_own_formats(Workspace& workspace, const std::string& puzzle) {
  FormatsOffer& formats = *workspace.offers.formats;
  for (const std::string& format : formats.names()) {
    std::string text;
    try {
      text = formats.write(format, FilePart::puzzle, puzzle);
    } catch (const BadPuzzle&) {
      continue;
    }
    const std::vector<InputPuzzle> again = read_puzzles(workspace.type, text);
    require(again.size() == 1 && again[0].error.empty(), "what a type writes, it reads");
  }
}

/// Layouts and free text are parsed only when the puzzle is put to use.
void use(Workspace& workspace, const std::string& puzzle) {
  try {
    if (workspace.offers.rules)
      workspace.problem(puzzle);
    else if (workspace.offers.steps)
      workspace.offers.steps->begin(puzzle);
  } catch (const BadPuzzle&) {
    return;
  } catch (const Error& error) {
    require(false, error.what());
  }
  const std::vector<InputPuzzle> again = read_puzzles(workspace.type, puzzle);
  require(again.size() == 1 && again[0].puzzle == puzzle, "a one-line form reads as itself");
  if ((workspace.offers.constraints || workspace.offers.layout) && workspace.offers.formats)
    write_own_formats(workspace, puzzle);
}

}  // namespace

void try_input(std::string_view bytes) {
  static const std::vector<std::string> names = Catalogue().names();
  static std::map<std::string, Loaded> types;
  const std::string name(bytes.substr(0, bytes.find('\n')));
  if (name.size() == bytes.size() || std::ranges::count(names, name) == 0) return;
  Workspace& workspace = types.try_emplace(name, name).first->second.workspace;

  std::vector<InputPuzzle> found;
  try {
    found = io::Recogniser(workspace.type, OtherParameters::follow).read_all(bytes.substr(name.size() + 1));
  } catch (const Error& error) {
    require(!std::string_view(error.what()).starts_with("plugin "), error.what());
  }
  for (const InputPuzzle& input : found) {
    require(input.puzzle.empty() != input.error.empty(), "a record is a puzzle or a fault");
    if (input.type) {
      Workspace own(*input.type);
      use(own, input.puzzle);
    } else if (input.error.empty()) {
      use(workspace, input.puzzle);
    }
  }
}
