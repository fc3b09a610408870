#include "cover.hpp"

#include <algorithm>
#include <cmath>

#include "cluemill/support/error.hpp"
#include "cluemill/support/names.hpp"
#include "prose_blocks.hpp"

namespace cluemill::draw {
namespace {

constexpr double bleed = 0.125 * inch;
constexpr double fold_clearance = 0.0625 * inch;
constexpr int fewest_pages_for_spine_text = 80;
constexpr Paper barcode{2 * inch, 1.2 * inch};
constexpr std::size_t most_samples = 4;

/// A seventh of the way to `other`.
Colour tinged(Colour own, Colour other) {
  Colour mixed = 0;
  for (const int shift : {0, 8, 16})
    mixed |= ((own >> shift & 0xff) * 6 + (other >> shift & 0xff)) / 7 << shift;
  return mixed;
}

class CoverMaker {
 public:
  CoverMaker(const Book& book, const Edition& edition, int pages, const Typesetter& typesetter,
             std::vector<Message>& notices)
      : book_(book),
        cover_(edition.cover),
        pages_(pages),
        setter_(typesetter),
        notices_(notices),
        back_{bleed, bleed, bleed + book.sheet.paper.width, bleed + book.sheet.paper.height},
        spine_{back_.right, bleed, back_.right + spine_width(pages, edition.stock), back_.bottom},
        front_{spine_.right, bleed, spine_.right + back_.width(), back_.bottom},
        whole_{0, 0, front_.right + bleed, front_.bottom + bleed},
        margin_(std::max(least_margin + 4, back_.width() / 12)),
        ink_(is_dark(cover_.colour) ? colour::paper : colour::ink),
        wrapped_(cover_.picture && goes_all_round(*cover_.picture)) {}

  Document make() {
    page_.emplace_back(rectangle(whole_, {cover_.colour}));
    if (wrapped_)
      add_picture(whole_);
    else if (!cover_.picture)
      add_squares();
    else if (!cover_.lettering)
      add_picture({front_.left, 0, whole_.right, whole_.bottom});
    if (cover_.lettering) add_front();
    add_spine();
    add_back();
    return {.paper = {whole_.right, whole_.bottom},
            .pages = {[page = std::move(page_)] { return page; }},
            .links = false};
  }

 private:
  /// It is clearly wider than high, and nearer to the shape of the whole than of the front.
  bool goes_all_round(const Bitmap& bitmap) const {
    const double between = std::sqrt(front_.width() * whole_.width()) / whole_.height();
    return bitmap.width > bitmap.height * std::max(between, 1.15);
  }

  /// For words that stand on the picture.
  void add_panel(const Box& words, double padding) {
    if (wrapped_ && words.height() > 0)
      page_.emplace_back(rounded_rectangle(words.inset(-padding), padding, {cover_.colour}));
  }

  void add_picture(const Box& area) {
    const Bitmap& bitmap = *cover_.picture;
    page_.emplace_back(Image{area, cover_.picture});
    const auto pixels = [](double points) { return static_cast<int>(points / inch * least_picture_dpi); };
    if (bitmap.width < pixels(area.width()) || bitmap.height < pixels(area.height()))
      notices_.push_back(tr("the cover's picture has {} × {} pixels; for {} dpi it needs {} × {}",
                            bitmap.width, bitmap.height, least_picture_dpi, pixels(area.width()),
                            pixels(area.height())));
  }

  /// Faint squares along the foot of the front, thinning out upwards.
  void add_squares() {
    constexpr int across = 12;
    const double side = (whole_.right - front_.left) / across;
    const int rows = static_cast<int>(whole_.height() * 0.7 / side);
    Random random(hash(book_.sheet.title), 0);
    for (int row = 0; row < rows; ++row)
      for (int column = 0; column < across; ++column) {
        if (static_cast<int>(random.next() % rows) < row) continue;
        const double left = front_.left + column * side;
        const double bottom = whole_.bottom - row * side;
        page_.emplace_back(rectangle(Box{left, bottom - side, left + side, bottom}.inset(side / 16),
                                     {tinged(cover_.colour, ink_)}));
      }
  }

  void add_front() {
    const Box safe = front_.inset(margin_);
    const double scale = safe.width() / 350;
    const auto set = [&](std::string_view text, Font font, double share) {
      return setter_.display(text, font, safe.width(), safe.height() * share, ink_);
    };
    const Paragraph title = set(book_.sheet.title, setter_.heading_font(48 * scale), 0.26);
    const Paragraph subtitle = set(book_.subtitle, setter_.font(17 * scale), 0.12);
    const Paragraph author = set(book_.author, setter_.heading_font(19 * scale), 0.1);
    const double under_title = safe.top + title.height() + 6 * scale;
    const double head = under_title + subtitle.height();
    const double foot = safe.bottom - author.height();
    if (!cover_.picture)
      add_samples({safe.left, head + margin_ * 0.7, safe.right, foot - margin_ * 0.7});
    else if (!wrapped_)
      add_picture({front_.left, head + margin_ / 2, whole_.right,
                   author.lines.empty() ? whole_.bottom : foot - margin_ / 2});
    add_panel({safe.left, safe.top, safe.right, head}, margin_ / 4);
    add_panel({safe.left, foot, safe.right, safe.bottom}, margin_ / 4);
    title.paint(page_, safe, Align::centre);
    subtitle.paint(page_, {safe.left, under_title, safe.right, head}, Align::centre);
    author.paint(page_, {safe.left, foot, safe.right, safe.bottom}, Align::centre);
  }

  /// One puzzle on a card or, where the book has that many types and they can be read, four.
  void add_samples(const Box& room) {
    const double side = std::min(room.width(), room.height());
    const double gap = side / 28;
    const auto unit_in = [](const Drawing& drawing, double card) {
      return card * 0.88 / std::max(drawing.extent().width, drawing.extent().height);
    };
    const auto samples_for = [&](double card) {
      std::vector<Drawing> drawings;
      std::vector<std::string> files;
      for (const Chapter& chapter : book_.chapters) {
        const std::string& file = chapter.workspace->type.file;
        if (drawings.size() == most_samples || std::ranges::count(files, file) > 0) continue;
        Drawing drawing(
            view_of(*chapter.workspace, chapter.example.value_or(chapter.figures.front()), false));
        if (unit_in(drawing, card) < drawing.extent().least_unit(smallest_text)) continue;
        files.push_back(file);
        drawings.push_back(std::move(drawing));
      }
      return drawings;
    };
    const int across = samples_for((side - gap) / 2).size() == most_samples ? 2 : 1;
    const double card = (side + gap) / across - gap;
    const std::vector<Drawing> samples = samples_for(card);
    for (int index = 0; index < across * across && index < std::ssize(samples); ++index) {
      const int row = index / across;
      const double left = room.middle() - side / 2 + index % across * (card + gap);
      const double top = (room.top + room.bottom - side) / 2 + row * (card + gap);
      const Extent& extent = samples[index].extent();
      const double unit = unit_in(samples[index], card);
      page_.emplace_back(rounded_rectangle({left, top, left + card, top + card}, gap, {colour::paper}));
      setter_.paint(page_, samples[index],
                    {left + (card - extent.width * unit) / 2, top + (card - extent.height * unit) / 2}, unit);
    }
  }

  /// It reads from the top down.
  void add_spine() {
    if (pages_ < fewest_pages_for_spine_text || (wrapped_ && !cover_.lettering)) return;
    // A line's letters take up to an em and a fifth, from an accent to a descender.
    const double most = std::min((spine_.width() - 2 * fold_clearance) / 1.2, 24.0);
    const std::string title = plain_line(book_.sheet.title);
    const std::string author = plain_line(book_.author);
    const double title_ems = setter_.ruler(title, {1, true, Face::heading});
    const double author_ems = setter_.ruler(author, {1});
    const double size = std::min(most, (spine_.height() - 2 * margin_) / (title_ems + author_ems + 2));
    if (size < smallest_text)
      return notices_.push_back(
          tr("the spine stays blank: its text would be under {} points", smallest_text));
    const Box strip{spine_.middle() - size * 0.4, spine_.top + margin_, spine_.middle() + size * 0.4,
                    spine_.bottom - margin_};
    add_panel({strip.left, strip.top, strip.right, strip.top + size * title_ems}, size / 3);
    add_panel({strip.left, strip.bottom - size * author_ems, strip.right, strip.bottom}, size / 3);
    page_.emplace_back(Text{{spine_.middle(), spine_.top + margin_},
                            title,
                            {size, true, Face::heading},
                            Align::left,
                            ink_,
                            true});
    page_.emplace_back(
        Text{{spine_.middle(), spine_.bottom - margin_}, author, {size}, Align::right, ink_, true});
  }

  /// The title and what the book holds.
  Prose plain_blurb() const {
    Prose prose{{Passage::heading, {{book_.sheet.title}}, 1}};
    std::size_t puzzles = 0;
    for (const Chapter& chapter : book_.chapters) puzzles += chapter.figures.size();
    const bool answered = book_.sheet.answers != Answers::none;
    const Message count =
        tr(answered ? tr_later("{} puzzles with answers") : tr_later("{} puzzles"), puzzles);
    if (puzzles > 1) prose.push_back({Passage::paragraph, {{count.in(book_.language)}}});
    std::vector<std::string> types;
    for (const Chapter& chapter : book_.chapters)
      if (std::string title = type_title(chapter.workspace->type, book_.language);
          std::ranges::count(types, title) == 0)
        types.push_back(std::move(title));
    if (types.size() > 1) prose.push_back({Passage::paragraph, {{join(types, " · "), true}}});
    return prose;
  }

  void add_back() {
    const Box code{back_.right - least_margin - barcode.width, back_.bottom - least_margin - barcode.height,
                   back_.right - least_margin, back_.bottom - least_margin};
    page_.emplace_back(rectangle(code, {colour::paper}));
    if (cover_.blurb.empty() && wrapped_) return;

    Box room = back_.inset(margin_ * 1.25);
    room.bottom = code.top - margin_;
    const Prose prose = cover_.blurb.empty() ? plain_blurb() : cover_.blurb;
    for (double size = room.width() / 25;; size = std::max(size * 0.94, smallest_text)) {
      const std::vector<Block> blocks =
          blocks_of(prose, setter_, {room.width(), room.height() / 2, size, ink_});
      const double height = height_of(blocks);
      if (height > room.height() && size > smallest_text) continue;
      if (height > room.height())
        throw Error(ErrorCode::bad_request, tr("the blurb is too long for the back cover; shorten it"));
      room.top += (room.height() - height) / 3;
      room.bottom = room.top + height;
      add_panel(room, margin_ / 3);
      return paint_blocks(page_, room, blocks);
    }
  }

  const Book& book_;
  const Cover& cover_;
  const int pages_;
  const Typesetter& setter_;
  std::vector<Message>& notices_;
  // As they are trimmed.
  const Box back_;
  const Box spine_;
  const Box front_;
  const Box whole_;
  const double margin_;
  const Colour ink_;
  const bool wrapped_;  // the picture covers the back too
  Page page_;
};

}  // namespace

Document lay_out_cover(const Book& book, const Edition& edition, int pages, const Typesetter& typesetter,
                       std::vector<Message>& notices) {
  // A cover is printed in colour and read from afar, whatever the interior is.
  Typesetter own = typesetter;
  own.least_text = smallest_text;
  own.design.black_only = false;
  return CoverMaker(book, edition, pages, own, notices).make();
}

}  // namespace cluemill::draw
