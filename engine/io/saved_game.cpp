#include "saved_game.hpp"

#include "cluemill/model/board.hpp"
#include "cluemill/support/encoding.hpp"

namespace cluemill::io {

namespace {

std::string_view key_of(std::string_view line) { return trim(line.substr(0, line.find(':'))); }

}  // namespace

bool SavedGame::begins(std::string_view line) {
  constexpr std::size_t key_width = 8;
  const std::size_t second = line.find_first_not_of("0123456789", key_width + 1);
  return line.size() > key_width && line[0] != ' ' &&
         line.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ ") == key_width && line[key_width] == ':' &&
         second != std::string_view::npos && second > key_width + 1 && line[second] == ':';
}

bool SavedGame::take(std::string_view line) {
  line = trim(line);
  const std::string_view key = key_of(line);
  const bool is_key = key.size() < line.size() && !key.empty() &&
                      key.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ") == std::string_view::npos;
  if (!line.empty() && (!is_key || key == "SAVEFILE" || (key == "VERSION" && !description_.empty())))
    return false;
  note(line);
  return true;
}

void SavedGame::note(std::string_view line) {
  const std::string_view key = key_of(line);
  const std::string_view rest = layout_of(line);
  const std::string_view value = layout_of(rest);
  if (cells_of(rest) != std::to_string(value.size())) return;
  // CPARAMS are those of the game at hand, and PARAMS those of the next.
  if (key == "CPARAMS" || (key == "PARAMS" && parameters_.empty())) parameters_ = value;
  if (key == "DESC") description_ = value;
}

RawRecord SavedGame::record() const {
  if (parameters_.empty() || description_.empty())
    return {.line = line_, .error = tr("this saved game has no whole line for PARAMS and for DESC")};
  return {.line = line_, .puzzle = parameters_ + ':' + description_};
}

}  // namespace cluemill::io
