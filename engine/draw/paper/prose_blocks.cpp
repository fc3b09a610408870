#include "prose_blocks.hpp"

#include <algorithm>
#include <array>

#include "binding.hpp"
#include "support/cancellation.hpp"

namespace cluemill::draw {
namespace {

/// Spans as one text, of which any stretch can be measured and set.
class StyledText {
 public:
  StyledText(const std::vector<Span>& spans, Font base, const Ruler& ruler) : ruler_(ruler) {
    for (const Span& span : spans) {
      text_ += plain_lines(span.words);
      runs_.push_back({text_.size(),
                       {base.size, base.bold || span.bold, span.code ? Face::code : base.face,
                        base.italic != span.italic}});
    }
  }

  /// Each line's texts, from x = 0.
  std::vector<std::vector<Text>> lines(double width) const {
    std::vector<std::vector<Text>> all;
    const auto fits = [&](std::string_view stretch) { return width_of(set(stretch)) <= width; };
    for (const std::string_view line : break_lines(text_, fits)) all.push_back(set(line));
    return all;
  }

  double width_of(const std::vector<Text>& line) const {
    return line.empty() ? 0 : line.back().at.x + ruler_(line.back().words, line.back().font);
  }

 private:
  struct Run {
    std::size_t end;
    Font font;
  };

  std::vector<Text> set(std::string_view stretch) const {
    CancelScope::check();
    std::vector<Text> line;
    std::size_t at = stretch.data() - text_.data();
    const std::size_t end = at + stretch.size();
    for (auto run = std::ranges::upper_bound(runs_, at, {}, &Run::end); at < end; ++run) {
      const std::size_t stop = std::min(run->end, end);
      if (stop > at) line.push_back({{width_of(line), 0}, text_.substr(at, stop - at), run->font});
      at = stop;
    }
    return line;
  }

  const Ruler& ruler_;
  std::string text_;
  std::vector<Run> runs_;
};

class ProseSetter {
 public:
  ProseSetter(const Typesetter& typesetter, const Column& column)
      : setter_(typesetter), column_(column), body_(typesetter.font(column.text_size)) {}

  void add(const Passage& passage) {
    const std::size_t first = blocks_.size();
    indent_ = std::min(body_.size * (2 * passage.lists + 0.65 * std::max(passage.marker_digits - 1, 0) +
                                     1.4 * passage.quotes),
                       column_.width / 2);
    if (passage.kind == Passage::rule)
      add_rule();
    else if (passage.kind == Passage::picture)
      add_picture(passage);
    else
      add_lines(passage, font_of(passage), column_.centred && passage.lists == 0);
    if (blocks_.size() == first) return;

    const bool heading = passage.kind == Passage::heading;
    blocks_[first].space_before = body_.size * (heading ? 1.4 : passage.tight ? 0.2 : 0.75);
    // No page ends with a heading or a paragraph's first line, or begins with its last.
    for (std::size_t index = first; index < blocks_.size(); ++index)
      blocks_[index].keep_with_next =
          heading || (index + 1 < blocks_.size() && (index == first || index + 2 == blocks_.size()));
    if (!passage.marker.empty()) add_marker(blocks_[first], passage.marker);
  }

  std::vector<Block> take() { return std::move(blocks_); }

 private:
  Font font_of(const Passage& passage) const {
    static constexpr std::array growth{1.6, 1.3, 1.12, 1.0};
    if (passage.kind == Passage::heading)
      return setter_.heading_font(body_.size * growth[std::clamp(passage.level, 1, 4) - 1]);
    if (passage.kind == Passage::code) return setter_.font(body_.size * 0.9);
    // Slanted letters are hard on weak eyes.
    return {body_.size, false, Face::text, passage.quotes > 0 && !setter_.large_print()};
  }

  void add_lines(const Passage& passage, Font font, bool centred) {
    const StyledText text(passage.spans, font, setter_.ruler);
    const double room = column_.width - indent_;
    for (std::vector<Text>& line : text.lines(room)) {
      const double left = indent_ + (centred ? (room - text.width_of(line)) / 2 : 0);
      const auto paint = [left, line = std::move(line), ink = column_.colour](Page& page, const Box& box) {
        for (const Text& run : line)
          page.emplace_back(Text{{box.left + left + run.at.x, (box.top + box.bottom) / 2},
                                 run.words,
                                 run.font,
                                 Align::left,
                                 ink});
      };
      blocks_.push_back({font.size * leading, paint});
    }
  }

  void add_marker(Block& block, const std::string& marker) const {
    const Text mark{
        {indent_ - body_.size * 0.5, body_.size * leading / 2}, marker, body_, Align::right, column_.colour};
    block.paint = [mark, rest = std::move(block.paint)](Page& page, const Box& box) {
      Text placed = mark;
      placed.at = {box.left + mark.at.x, box.top + mark.at.y};
      page.emplace_back(std::move(placed));
      rest(page, box);
    };
  }

  void add_rule() {
    const auto paint = [ink = column_.colour](Page& page, const Box& box) {
      const double y = (box.top + box.bottom) / 2;
      page.emplace_back(
          line_between({box.middle() - box.width() / 6, y}, {box.middle() + box.width() / 6, y}, ink));
    };
    blocks_.push_back({body_.size, paint});
  }

  /// Never larger than the printer's resolution allows.
  void add_picture(const Passage& passage) {
    const Bitmap& bitmap = *passage.bitmap;
    const double scale = std::min(
        {inch / least_picture_dpi, (column_.width - indent_) / bitmap.width, column_.height / bitmap.height});
    const auto paint = [shown = passage.bitmap, half = bitmap.width * scale / 2, shift = indent_ / 2](
                           Page& page, const Box& box) {
      page.emplace_back(
          Image{{box.middle() + shift - half, box.top, box.middle() + shift + half, box.bottom}, shown});
    };
    blocks_.push_back({bitmap.height * scale, paint});
    const std::size_t caption = blocks_.size();
    add_lines(passage, setter_.font(body_.size * 0.85), true);
    if (caption < blocks_.size()) blocks_[caption].space_before = body_.size * 0.4;
  }

  static constexpr double leading = 1.42;

  const Typesetter& setter_;
  const Column& column_;
  const Font body_;
  double indent_ = 0;
  std::vector<Block> blocks_;
};

}  // namespace

std::vector<Block> blocks_of(std::span<const Passage> passages, const Typesetter& typesetter,
                             const Column& column) {
  ProseSetter setter(typesetter, column);
  for (const Passage& passage : passages) setter.add(passage);
  return setter.take();
}

std::string words_of(const Passage& passage) {
  std::string words;
  for (const Span& span : passage.spans) words += span.words;
  return plain_line(words);
}

}  // namespace cluemill::draw
