// The sizes of a view, and its symbols, candidates and beads in ink.
#include "drawing.hpp"

#include <array>
#include <cmath>

namespace cluemill::draw {
namespace {

// In cell units.
constexpr double symbol_font = 0.64;
constexpr double bead_font = 0.46;
constexpr double tray_pitch = 0.56;
constexpr double tray_font = 0.3;
constexpr double largest_tray_font = 0.44;
constexpr double tray_gap = 0.45;

Box box_of(const Shape& shape) {
  if (shape.form != Shape::text)
    return box_around(shape.points, shape.form == Shape::line ? shape.size / 2 : shape.size);
  if (shape.cell >= 0) return box_around(shape.points);
  const auto [x, y] = shape.points.front();
  const double height = shape.size * text_growth;
  const double width = estimate_width(shape.words, {height});
  if (shape.style == Shape::label) return {x, y, x + width, y + height};
  return {x - width / 2, y - height / 2, x + width / 2, y + height / 2};
}

struct Row {
  int count = 0;
  double width = -tray_gap;
  double height = 0;
};

/// The pieces left, in rows no wider than `limit`.
std::vector<Row> rows_of(const std::vector<Box>& pieces, double limit) {
  std::vector<Row> rows;
  for (const Box& piece : pieces) {
    const double more = tray_gap + piece.width() * tray_pitch;
    if (rows.empty() || rows.back().width + more > limit) rows.emplace_back();
    Row& row = rows.back();
    row = {row.count + 1, row.width + more, std::max(row.height, piece.height() * tray_pitch)};
  }
  return rows;
}

void paint_cross(Page& page, Point at, double reach, Pen pen) {
  pen.round = true;
  page.emplace_back(Path{{{{at.x - reach, at.y - reach}, {at.x + reach, at.y + reach}},
                          {{at.x - reach, at.y + reach}, {at.x + reach, at.y - reach}}},
                         false,
                         pen});
}

}  // namespace

void paint_piece(Page& page, const Look& look, const std::vector<Point>& beads, double pitch, Font font) {
  Path necks;
  for (std::size_t one = 0; one < beads.size(); ++one)
    for (std::size_t other = 0; other < one; ++other)
      if (std::hypot(beads[one].x - beads[other].x, beads[one].y - beads[other].y) < pitch * 1.01)
        necks.runs.push_back({beads[one], beads[other]});

  // The dark silhouette goes first, so that what shows of it is one outline around the whole piece.
  const double edge = std::max(thinnest_line, pitch * 0.035);
  for (const auto& [colour, inset] : {std::pair{darker(look.colour), 0.0}, {look.colour, edge}}) {
    necks.pen = {.stroke = colour, .width = pitch * 0.48 - 2 * inset};
    if (!necks.runs.empty()) page.emplace_back(necks);
    for (const Point& bead : beads) page.emplace_back(Disc{bead, pitch * 0.475 - inset, {colour}});
  }
  for (const Point& bead : beads)
    page.emplace_back(
        Text{bead, look.glyph, font, Align::centre, is_dark(look.colour) ? colour::paper : colour::ink});
}

Drawing::Drawing(View view) : view_(std::move(view)) {
  for (Shape& shape : view_.scene.shapes)
    if (shape.style >= Shape::typed) shape = {Shape::line};
  labelled_ = std::ranges::any_of(
      view_.scene.shapes, [](const Shape& shape) { return shape.style == Shape::label && shape.cell >= 0; });
  keep_clues_apart();
  view_.scene.shapes.insert(view_.scene.shapes.end(), view_.axes.begin(), view_.axes.end());
  for (const Shape& shape : view_.scene.shapes) {
    if (shape.points.empty()) continue;
    // The place of an edge needs only the room of a cross.
    const Box box = shape.style == Shape::unseen_place ? box_around({view_.scene.centre(shape.cell)}, 0.22)
                                                       : box_of(shape);
    box_.add({box.left, box.top});
    box_.add({box.right, box.bottom});
  }
  if (!(box_.width() >= 1))
    box_ = {std::min(box_.left, 0.0), box_.top, std::max(box_.right, 1.0), box_.bottom};
  if (!(box_.height() >= 1))
    box_ = {box_.left, std::min(box_.top, 0.0), box_.right, std::max(box_.bottom, 1.0)};
  arrange_candidates();
  arrange_pieces_left();
  measure();
}

/// Leaves room beyond the clues that stand beside the cells, so that they are not taken for a neighbour's.
void Drawing::keep_clues_apart() {
  constexpr double room = 0.4;
  Box cells;
  for (int cell = 0; cell < std::ssize(view_.scene.places); ++cell) cells.add(view_.scene.centre(cell), 0.5);
  for (const Shape& shape : view_.scene.shapes) {
    if (shape.form != Shape::text || view_.scene.places.empty()) continue;
    const auto [x, y] = shape.points.front();
    if (x < cells.left) box_.add({box_of(shape).left - room, y});
    if (x > cells.right) box_.add({box_of(shape).right + room, y});
  }
}

void Drawing::arrange_candidates() {
  int most = 0;
  for (const Content& content : view_.cells)
    most = std::max(most, static_cast<int>(content.candidates.size()));
  const int symbols = static_cast<int>(view_.scene.looks.size());
  if (most == 0 || view_.play != Play::digits) return;

  slots_.packed = symbols > 9;
  const int count = slots_.packed ? std::max(most, 9) : symbols;
  slots_.columns = static_cast<int>(std::ceil(labelled_ ? count / 2.0 : std::sqrt(count)));
  slots_.rows = (count + slots_.columns - 1) / slots_.columns;
  // Boxes that stand apart are smaller than their cells, and a letter on a border takes room from both sides.
  const Shape& place = view_.scene.shapes[view_.scene.places[0]];
  const bool lettered = std::ranges::any_of(view_.scene.shapes, [](const Shape& shape) {
    return shape.style == Shape::sign && shape.form == Shape::text;
  });
  const double side = place.form == Shape::polygon
                          ? std::clamp(box_around(place.points).width(), 0.7, lettered ? 0.74 : 1.0)
                          : 1;
  slots_.top = side * (labelled_ ? -0.16 : -0.44);
  slots_.reach = side * (labelled_ ? 0.37 : 0.42);
  slots_.font = std::min(
      {0.3, (labelled_ ? 1.05 : 1.35) / slots_.columns, (slots_.reach + 0.02 - slots_.top) / slots_.rows});
}

/// In centred rows below the board.
void Drawing::arrange_pieces_left() {
  std::vector<Box> boxes;
  boxes.reserve(view_.pieces_left.size());
  for (const int symbol : view_.pieces_left)
    boxes.push_back(box_around(lying_flat(view_.scene.looks[symbol]), 0.5));
  for (const Box& box : boxes) box_.right = std::max(box_.right, box_.left + box.width() * tray_pitch);

  if (boxes.empty()) return;
  // The narrowest rows that are no more in number, so that the last is not left with one piece.
  double limit = box_.width();
  const std::size_t fewest = rows_of(boxes, limit).size();
  while (limit > tray_pitch && rows_of(boxes, limit - tray_pitch).size() == fewest) limit -= tray_pitch;

  box_.bottom += 0.15;
  auto piece = boxes.begin();
  for (const Row& row : rows_of(boxes, limit)) {
    double left = box_.middle() - row.width / 2;
    for (const auto end = piece + row.count; piece != end; ++piece) {
      piece_corners_.push_back(
          {left, box_.bottom + tray_gap + (row.height - piece->height() * tray_pitch) / 2});
      left += piece->width() * tray_pitch + tray_gap;
    }
    box_.bottom += tray_gap + row.height;
  }
}

void Drawing::measure() {
  const bool pieces = view_.play == Play::pieces;
  double finest = pieces ? bead_font * text_growth : symbol_font * 1.1;
  if (!view_.pieces_left.empty()) finest = largest_tray_font;
  if (slots_.font > 0) finest = slots_.font * (labelled_ ? 1.05 : 1.15);
  for (const Shape& shape : view_.scene.shapes) {
    if (shape.form != Shape::text) continue;
    if (shape.style == Shape::label) finest_label_ = std::min(finest_label_, shape.size);
    if (shape.style != Shape::label || !view_.is_answer) finest = std::min(finest, shape.size * text_growth);
  }

  double roomy = pieces ? 18 : 24;
  if (labelled_ || slots_.font > 0 || view_.cells.empty()) roomy = 32;
  extent_ = {box_.width(), box_.height(), finest,
             view_.is_answer ? roomy * (labelled_ ? 0.53 : 0.46) : roomy};
}

Scale Drawing::at(Point corner, double unit, const Weights& weights) const {
  return {{corner.x - box_.left * unit, corner.y - box_.top * unit}, unit, weights};
}

void Drawing::paint(Page& page, const Scale& scale) const {
  paint_shading(page, scale);
  paint_scene(page, scale);
  paint_pieces(page, scale);
  for (int cell = 0; cell < std::ssize(view_.cells); ++cell) {
    if (view_.cells[cell].wall) continue;
    if (view_.cells[cell].symbol >= 0)
      paint_symbol(page, scale, cell);
    else
      paint_candidates(page, scale, cell);
  }
}

Colour Drawing::tint_of(int cell) const {
  const Content& content = view_.cells[cell];
  if (content.wall) return colour::paper;
  if (content.symbol >= 0 && content.role == Content::placed) return colour::placed_cell;
  if (slots_.font == 0 && content.has(Candidate::reason)) return colour::reason;
  if (content.focus) return colour::focus;
  if (content.shaded) return colour::shade;
  return view_.scene.shapes[view_.scene.places[cell]].form == Shape::circle ? colour::hole : colour::paper;
}

void Drawing::paint_symbol(Page& page, const Scale& scale, int cell) const {
  const Content& content = view_.cells[cell];
  const Look& look = view_.scene.looks[content.symbol];
  if (look.piece() || content.drawn) return;
  Point at = view_.scene.centre(cell);
  double height = look.glyph.size() > 2 ? symbol_font * 1.2 : symbol_font;
  if (labelled_ && shows_labels(scale)) {
    // A label that has grown to the least size takes more of its cell.
    const bool tight = scale.unit * 0.3 < scale.weights.least_text;
    at = {at.x + (tight ? 0.07 : 0), at.y + (tight ? 0.14 : 0.08)};
    height *= tight ? 0.8 : 0.85;
  }
  static constexpr std::array inks{colour::ink, colour::answer, colour::placed};
  // Givens are bold beside answers, so that the two differ in black and white too.
  const bool stands_out = content.role != Content::answer && (view_.is_answer || view_.is_step);
  const bool bold = (stands_out || (scale.weights.bold && !view_.is_step)) && look.glyph.size() <= 2;
  page.emplace_back(Text{scale(at), look.glyph, scale.font(height, bold), Align::centre, inks[content.role]});
}

void Drawing::paint_candidates(Page& page, const Scale& scale, int cell) const {
  const Content& content = view_.cells[cell];
  const Point middle = view_.scene.centre(cell);
  if (slots_.font == 0) {
    const bool ruled_out = view_.is_step && view_.play == Play::shading && content.candidates.empty();
    const bool on_edge = view_.scene.shapes[view_.scene.places[cell]].style == Shape::unseen_place;
    const bool removed = content.has(Candidate::removed);
    if (content.numbered && (removed || ruled_out))
      page.emplace_back(Disc{
          scale(middle),
          0.42 * scale.unit,
          {.stroke = removed ? colour::removed : colour::thin, .width = scale.line(removed ? 0.07 : 0.035)}});
    else if (content.second && removed)
      page.emplace_back(Text{scale({middle.x - 0.3, middle.y - 0.3}), "≤1", scale.font(0.32, true),
                             Align::centre, colour::removed});
    else if (removed)
      paint_cross(page, scale(middle), (on_edge ? 0.13 : 0.2) * scale.unit,
                  {.stroke = colour::removed, .width = scale.line(0.08)});
    else if (ruled_out)
      paint_cross(page, scale(middle), 0.09 * scale.unit,
                  {.stroke = colour::thin, .width = scale.line(0.035)});
    return;
  }
  int next = 0;
  for (const auto [symbol, role] : content.candidates) {
    const int slot = slots_.packed ? next++ : symbol;
    const int row = slot / slots_.columns;
    const Point at =
        scale({middle.x + slots_.reach * (2 * (slot % slots_.columns + 0.5) / slots_.columns - 1),
               middle.y + slots_.top + (slots_.reach - slots_.top) * (row + 0.5) / slots_.rows});
    const Font font = scale.font(slots_.font, role != Candidate::plain);
    const double reach = font.size * 0.42;
    static constexpr std::array inks{colour::quiet, colour::ink, colour::removed};
    if (role == Candidate::reason) page.emplace_back(Disc{at, font.size * 0.54, {colour::reason}});
    page.emplace_back(Text{at, view_.scene.looks[symbol].glyph, font, Align::centre, inks[role]});
    if (role == Candidate::removed)
      page.emplace_back(Path{{{{at.x - reach, at.y + reach}, {at.x + reach, at.y - reach}}},
                             false,
                             {.stroke = colour::removed, .width = thinnest_line}});
  }
}

void Drawing::paint_pieces(Page& page, const Scale& scale) const {
  const Scene& scene = view_.scene;
  for (int symbol = 0; symbol < std::ssize(scene.looks); ++symbol) {
    if (!scene.looks[symbol].piece()) continue;
    std::vector<Point> beads;
    for (int cell = 0; cell < std::ssize(view_.cells); ++cell) {
      if (view_.cells[cell].symbol != symbol) continue;
      beads.push_back(scale(scene.centre(cell)));
      if (view_.cells[cell].role == Content::placed)
        page.emplace_back(Disc{beads.back(), scale.unit * 0.56, {colour::ink}});
    }
    paint_piece(page, scene.looks[symbol], beads, scale.unit, scale.font(bead_font, true));
  }
  for (std::size_t piece = 0; piece < piece_corners_.size(); ++piece) {
    const Look& look = scene.looks[view_.pieces_left[piece]];
    std::vector<Point> beads = lying_flat(look);
    for (Point& bead : beads)
      bead = scale({piece_corners_[piece].x + (bead.x + 0.5) * tray_pitch,
                    piece_corners_[piece].y + (bead.y + 0.5) * tray_pitch});
    paint_piece(page, look, beads, scale.unit * tray_pitch, scale.font(tray_font, true));
  }
}

}  // namespace cluemill::draw
