// A scene's own shapes in ink: what each style means on paper.
#include <array>

#include "drawing.hpp"

namespace cluemill::draw {
namespace {

std::vector<Point> scaled(std::vector<Point> points, const Scale& scale) {
  for (Point& point : points) point = scale(point);
  return points;
}

Pen pen_for(const Shape& shape, const Scale& scale) {
  const Colour ink = shape.style == Shape::answer ? colour::answer : colour::ink;
  switch (shape.style) {
    case Shape::shaded:
      return shape.form == Shape::line ? Pen{.stroke = colour::shade, .width = scale.line(0.3), .round = true}
                                       : Pen{colour::shade};
    case Shape::pale:
    case Shape::dark:
    case Shape::white: {
      static constexpr std::array tones{colour::pale, colour::dark, colour::paper};
      const Colour tone = tones[shape.style - Shape::pale];
      return shape.form == Shape::line ? Pen{.stroke = tone, .width = scale.line(shape.size), .round = true}
                                       : Pen{tone};
    }
    case Shape::badge:
      return {.fill = colour::paper, .stroke = ink, .width = scale.line(0.025)};
    case Shape::thick:
      return {.stroke = ink, .width = scale.thick()};
    case Shape::cage:
      return {.stroke = colour::quiet, .width = scale.line(0.02), .dash = scale.line(0.07)};
    case Shape::sign:
      return {.stroke = ink, .width = scale.line(0.045), .round = true};
    case Shape::solid:
      return {colour::ink};
    case Shape::reversed:
      return {.stroke = colour::paper, .width = scale.line(0.025)};
    case Shape::given:
    case Shape::answer:
      return shape.form == Shape::circle ? Pen{ink}
                                         : Pen{.stroke = ink, .width = scale.line(0.05), .round = true};
    default:
      return {.stroke = colour::thin, .width = scale.thin()};
  }
}

bool same(const Pen& one, const Pen& other) {
  return one.fill == other.fill && one.stroke == other.stroke && one.width == other.width &&
         one.dash == other.dash;
}

/// Outlines that follow one another in one pen share a path, which keeps files small.
void paint_shape(Page& page, const Shape& shape, const Scale& scale, const Pen& pen) {
  if (shape.points.empty()) return;
  if (shape.form == Shape::circle) {
    const double radius = shape.style == Shape::cell_place ? shape.size * 0.86 : shape.size;
    page.emplace_back(Disc{scale(shape.points.front()), radius * scale.unit, pen});
  } else if (shape.form == Shape::text) {
    const Colour plain = shape.style == Shape::thin       ? colour::quiet
                         : shape.style == Shape::reversed ? colour::paper
                                                          : colour::ink;
    page.emplace_back(Text{scale(shape.points.front()), shape.words,
                           scale.font(shape.size, scale.weights.bold && shape.style == Shape::given),
                           Align::centre, shape.style == Shape::answer ? colour::answer : plain});
  } else {
    const bool closed = shape.form == Shape::polygon;
    Path* last = page.empty() ? nullptr : std::get_if<Path>(&page.back());
    if (last != nullptr && last->closed == closed && same(last->pen, pen))
      last->runs.push_back(scaled(shape.points, scale));
    else
      page.emplace_back(Path{{scaled(shape.points, scale)}, closed, pen});
  }
}

void hide_border_under(Page& page, const Shape& sign, const Scale& scale) {
  const Box box = box_around(sign.points);
  const double radius =
      sign.form == Shape::text ? sign.size * 0.55 : std::max(box.width(), box.height()) * 0.85;
  page.emplace_back(
      Disc{scale({box.middle(), (box.top + box.bottom) / 2}), radius * scale.unit, {colour::paper}});
}

}  // namespace

void Drawing::paint_shading(Page& page, const Scale& scale) const {
  const Scene& scene = view_.scene;
  for (const Shape& shape : scene.shapes)
    if (shape.style == Shape::shaded) paint_shape(page, shape, scale, pen_for(shape, scale));
  for (int cell = 0; cell < std::ssize(view_.cells); ++cell) {
    const Colour tint = tint_of(cell);
    const Shape& place = scene.shapes[scene.places[cell]];
    if (tint == colour::paper || tint == colour::shade) continue;
    if (place.style == Shape::unseen_place && view_.cells[cell].drawn)
      page.emplace_back(Disc{scale(scene.centre(cell)), 0.22 * scale.unit, {tint}});
    else
      paint_shape(page, place, scale, {tint});
  }
}

/// A small answer keeps its cages, but does without their labels.
bool Drawing::shows_labels(const Scale& scale) const {
  return !view_.is_answer || finest_label_ * scale.unit * text_growth >= scale.weights.least_text;
}

void Drawing::paint_scene(Page& page, const Scale& scale) const {
  const auto paint_style = [&](Shape::Style style) {
    for (const Shape& shape : view_.scene.shapes) {
      if (shape.style != style || shape.points.empty()) continue;
      if (style == Shape::cell_place && shape.form == Shape::circle) {
        const int symbol = view_.cells[shape.cell].symbol;
        if (symbol >= 0 && view_.scene.looks[symbol].piece()) continue;
      }
      if (style == Shape::sign) hide_border_under(page, shape, scale);
      Pen pen = pen_for(shape, scale);
      if (std::ranges::count(view_.focus_items, shape.item) > 0) pen.stroke = colour::answer;
      paint_shape(page, shape, scale, pen);
      if (shape.form == Shape::text && shape.cell >= 0 && view_.cells[shape.cell].covered)
        std::get<Text>(page.back()).colour = colour::paper;
    }
  };
  for (const Shape& shape : view_.scene.shapes)
    if (shape.style >= Shape::pale && shape.style <= Shape::white)
      paint_shape(page, shape, scale, pen_for(shape, scale));
  paint_entries(page, scale, Shape::polygon);
  for (const Shape::Style style :
       {Shape::solid, Shape::cell_place, Shape::thin, Shape::reversed, Shape::answer})
    paint_style(style);
  paint_style(Shape::cage);
  if (shows_labels(scale)) paint_labels(page, scale);
  paint_style(Shape::thick);
  paint_entries(page, scale, Shape::line);
  for (const Shape::Style style : {Shape::badge, Shape::sign, Shape::given}) paint_style(style);
}

/// The lines, or else the areas.
void Drawing::paint_entries(Page& page, const Scale& scale, Shape::Form form) const {
  static constexpr std::array inks{colour::ink, colour::answer, colour::placed};
  for (const Shape& shape : view_.scene.shapes) {
    if (shape.style != Shape::entry || (shape.form == Shape::line) != (form == Shape::line)) continue;
    const Colour ink = inks[view_.cells[shape.cell].role];
    const double width = std::max(scale.weights.bold && !view_.has_doubles ? 2.3 : 1.5, scale.line(0.11));
    const Pen pen = form == Shape::line ? Pen{.stroke = ink, .width = width, .round = true} : Pen{ink};
    if (!shape.doubled || form != Shape::line) {
      paint_shape(page, shape, scale, pen);
      continue;
    }
    paint_shape(page, shape, scale, {.stroke = colour::paper, .width = 1.2 * width, .round = true});
    const bool level = box_around(shape.points).height() == 0;
    for (const double aside : {-1.1 * width / scale.unit, 1.1 * width / scale.unit}) {
      Shape half = shape;
      for (Point& at : half.points) (level ? at.y : at.x) += aside;
      paint_shape(page, half, scale, pen);
    }
  }
}

void Drawing::paint_labels(Page& page, const Scale& scale) const {
  const auto& shapes = view_.scene.shapes;
  const bool caged = std::ranges::count(shapes, Shape::cage, &Shape::style) > 0;
  for (const Shape& shape : shapes) {
    if (shape.style != Shape::label) continue;
    if (shape.form != Shape::text) {
      paint_shape(page, shape, scale, pen_for(shape, scale));
      continue;
    }
    const bool marked = std::ranges::count(view_.focus_items, shape.item) > 0;
    const Font font = scale.font(shape.size, marked);

    const Point corner = scale(shape.points.front());
    // A label hides the cage or the answer's line under it.
    if (shape.cell >= 0 ? caged : view_.is_answer)
      page.emplace_back(
          rectangle({corner.x, corner.y, corner.x + estimate_width(shape.words, font) + font.size * 0.1,
                     corner.y + font.size},
                    {shape.cell >= 0 ? tint_of(shape.cell) : colour::paper}));
    page.emplace_back(Text{{corner.x + font.size * 0.05, corner.y + font.size * 0.46},
                           shape.words,
                           font,
                           Align::left,
                           marked ? colour::answer : colour::ink});
  }
}

}  // namespace cluemill::draw
