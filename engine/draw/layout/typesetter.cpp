// Paragraphs and captions.
#include "typesetter.hpp"

#include <fmt/format.h>

#include <array>

#include "cluemill/deduce/explain.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "ink.hpp"

namespace cluemill::draw {
namespace {

constexpr int most_dots = 6;

/// In as many lines, but the narrowest, so that the last is not left with one word.
Paragraph balanced(Paragraph made, std::string_view text, double width, const Ruler& ruler) {
  double widest_word = 0;
  const std::string plain = plain_line(text);
  for (const std::string_view word : unbreakable_pieces(plain))
    widest_word = std::max(widest_word, ruler(word, made.font));
  while (made.lines.size() > 1 && (width *= 0.95) > widest_word) {
    std::vector<std::string> narrower = wrap(text, made.font, width, ruler);
    if (narrower.size() > made.lines.size()) break;
    made.lines = std::move(narrower);
  }
  return made;
}

}  // namespace

void Paragraph::paint(Page& page, const Box& box, Align align) const {
  const std::array anchors{box.left, box.middle(), box.right};
  double y = box.top + leading() / 2;
  for (const std::string& line : lines) {
    page.emplace_back(Text{{anchors[static_cast<int>(align)], y}, line, font, align, colour});
    y += leading();
  }
}

Colour level_colour(int level, int levels) {
  static constexpr std::array<Colour, 4> colours{0x2e8b4a, 0x1d6fc4, 0xd97208, 0xc42b3a};
  return level < 0 || levels < 2 ? colour::quiet : colours[(level * 6 + levels - 1) / (2 * (levels - 1))];
}

double paint_level_dots(Page& page, Point right, double size, int level, int levels) {
  if (level < 0 || levels < 2 || levels > most_dots) return right.x;
  const Colour ink = level_colour(level, levels);
  const double left = right.x - levels * dot_pitch * size;
  for (int dot = 0; dot < levels; ++dot)
    page.emplace_back(Disc{{left + (dot + 0.5) * dot_pitch * size, right.y},
                           size * 0.24,
                           {dot <= level ? ink : colour::paper, ink, std::max(thinnest_line, size * 0.06)}});
  return left;
}

Paragraph Typesetter::display(std::string_view text, Font in, double width, double height, Colour ink) const {
  const std::string plain = plain_line(text);
  const std::vector<std::string_view> words = unbreakable_pieces(plain);
  const auto too_wide = [&](std::string_view word) { return ruler(trim(word), in) > width; };
  for (;; in.size = std::max(in.size * 0.93, least_text)) {
    const bool least = in.size <= least_text;
    if (!least && std::ranges::any_of(words, too_wide)) continue;
    Paragraph made = paragraph(text, in, width, ink);
    made.spacing = in.bold ? 1.15 : 1.3;
    if (made.height() <= height) return balanced(std::move(made), text, width, ruler);
    if (least)
      throw Error(ErrorCode::bad_request, tr("'{}…' is too long for this paper", made.lines.front()));
  }
}

void Typesetter::paint(Page& page, const Drawing& drawing, Point corner, double unit) const {
  const Weights weights{least_text, design.thin_line, design.thick_line, large_print()};
  drawing.paint(page, drawing.at(corner, unit, weights));
}

void Typesetter::finish(Page& page) const {
  if (large_print()) darken(page);
  if (design.black_only) drop_colour(page);
}

void Typesetter::paint_caption(Page& page, const Box& row, const Caption& caption, Font in) const {
  const double y = row.top + in.size * 0.7;
  const Font bold{in.size, true};
  const Font plain = font(in.size * 0.9);
  page.emplace_back(Text{{row.left, y}, caption.name, bold});

  const double taken = row.left + ruler(caption.name, bold) + in.size * 0.5;
  double right = row.right;
  if (taken + caption.levels * dot_pitch * in.size <= right)
    right = paint_level_dots(page, {right, y}, in.size, caption.level, caption.levels);
  if (right < row.right) right -= in.size * 0.35;
  if (!caption.remark.empty() && taken + ruler(caption.remark, plain) <= right)
    page.emplace_back(caption.link >= 0
                          ? Text{{taken, y}, caption.remark, plain, Align::left, colour::quiet}
                          : Text{{right, y}, caption.remark, plain, Align::right, colour::quiet});
  if (caption.link >= 0)
    page.emplace_back(Link{{row.left, row.top, row.right, row.top + in.size * 1.4}, caption.link});
}

Caption Typesetter::puzzle_caption(const Workspace& workspace, const Figure& figure, std::string name) const {
  const std::vector<Level>& levels = workspace.type.levels;
  if (figure.level < 0 || figure.level >= std::ssize(levels)) return {std::move(name)};
  return {std::move(name), level_title(levels[figure.level], language), figure.level,
          static_cast<int>(levels.size())};
}

std::vector<std::string> Typesetter::step_names(Workspace& workspace, std::span<const Figure> steps) const {
  const bool several = steps.front().puzzle != steps.back().puzzle;
  std::vector<std::string> names;
  int puzzle = 0;
  int step = 0;
  for (std::size_t index = 0; index < steps.size(); ++index) {
    if (index == 0 || steps[index].puzzle != steps[index - 1].puzzle) {
      ++puzzle;
      step = 0;
    }
    const std::string number = several ? fmt::format("{}.{} ", puzzle, ++step) : fmt::format("{}. ", ++step);
    const std::string title =
        steps[index].step ? technique_title(workspace, steps[index].step->technique) : "";
    names.push_back((steps.size() > 1 ? number : "") + capitalised(title));
  }
  return names;
}

std::string type_title(const PuzzleType& type, Language language) {
  const std::string& title = type.title.in(language);
  return title.empty() ? type.name : title;
}

std::string level_title(const Level& level, Language language) {
  const std::string& title = level.title.in(language);
  return capitalised(plain_line(title.empty() ? level.name : title));
}

}  // namespace cluemill::draw
