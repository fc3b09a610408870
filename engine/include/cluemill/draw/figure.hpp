// Drawing puzzles of any type: for a terminal, or as a picture, a sheet or a page to play.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/workspace.hpp"

namespace cluemill {

/// A well-formed puzzle, alone, with its answer, or at one step on the way.
struct Figure {
  std::string puzzle;
  std::string solution{};
  int level = -1;  ///< Index into the type's levels.
  std::optional<Step> step{};
  std::vector<std::uint8_t> before{};  ///< With a step: State::statuses() before it is taken.
  std::string rival{};  ///< Another solution. The answer's digits that differ from it are marked.

  static Figure of_step(std::string_view puzzle, const Step& step, const State& before) {
    return {std::string(puzzle), "", -1, step, {before.statuses().begin(), before.statuses().end()}};
  }
};

struct TextStyle {
  bool colour = false;
  bool puzzle = true;  ///< False: where there is an answer, draw only that.
  int width = 100;     ///< The answer stands beside the puzzle where both fit, and otherwise below it.
};

/// Whole lines for a terminal, with no heading and no step's text.
std::string draw_text(Workspace& workspace, const Figure& figure, const TextStyle& style = {});

enum class PictureFormat : std::uint8_t { svg, png, pdf, html };

/// Nothing where the name is not that of a picture format.
inline std::optional<PictureFormat> picture_format_named(std::string_view name) {
  if (name == "svg") return PictureFormat::svg;
  if (name == "png") return PictureFormat::png;
  if (name == "pdf") return PictureFormat::pdf;
  if (name == "html") return PictureFormat::html;
  return std::nullopt;
}

/// In points, 72 to the inch.
struct Paper {
  double width = 595.276;
  double height = 841.89;
};

/// "A4", "A5", "Letter", "6x9in", "148x210mm" and so on. Throws Error.
Paper paper_named(std::string_view name);

enum class Answers : std::uint8_t { at_back, none, only };

struct Sheet {
  std::string title{};  ///< Empty for the type's own.
  Paper paper{};
  int per_page = 0;  ///< 0 for as many as suit the paper.
  bool large_print = false;
  Answers answers = Answers::at_back;
};

/// The most figures in one file.
inline constexpr std::size_t most_figures = 10'000;
inline constexpr int most_per_page = 100;
inline constexpr std::size_t most_title_bytes = 600;

/// The bytes of one file that holds all the figures, numbered, in the workspace's language. Throws Error.
std::string draw_figures(Workspace& workspace, std::span<const Figure> figures, PictureFormat format,
                         const Sheet& sheet = {});

}  // namespace cluemill
