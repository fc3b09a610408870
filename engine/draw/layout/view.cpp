// Fills a scene's cells from a puzzle, an answer or a step.
#include "view.hpp"

#include <map>

#include "cluemill/support/error.hpp"
#include "deduce/take_back.hpp"
#include "model/grid_offer.hpp"
#include "model/item_cells.hpp"
#include "model/rulebook.hpp"
#include "support/cancellation.hpp"

namespace cluemill::draw {
namespace {

/// With more symbols than this, a step shows only the candidates that it is about.
constexpr std::size_t most_candidates = 9;

void write(View& view, int cell, int symbol, Content::Role role) {
  Content& content = view.cells[cell];
  if (content.symbol >= 0 || symbol < 0) return;
  content.symbol = symbol;
  content.role = role;
}

void write_text(View& view, const Board& board, std::string_view text, Content::Role role) {
  for (int cell = 0; cell < board.cell_count(); ++cell) write(view, cell, board.symbol_at(text, cell), role);
}

void write_option(View& view, const Model& model, int option, Content::Role role) {
  for (const Mark mark : model.marks(option)) write(view, mark.cell, mark.symbol, role);
}

/// A symbol is a candidate while an open option writes it, and is removed when the last of those is.
std::vector<Candidate> candidates_of(const Model& model, const std::vector<std::uint8_t>& statuses,
                                     const std::vector<Candidate::Role>& roles, int cell) {
  std::map<int, Candidate::Role> found;
  for (const int option : model.options_on(cell)) {
    if (statuses[option] != State::open) continue;
    const int symbol = std::ranges::find(model.marks(option), cell, &Mark::cell)->symbol;
    Candidate::Role& role = found.try_emplace(symbol, Candidate::removed).first->second;
    if (roles[option] != Candidate::removed && role != Candidate::reason) role = roles[option];
  }
  std::vector<Candidate> candidates;
  candidates.reserve(found.size());
  for (const auto& [symbol, role] : found) candidates.push_back({symbol, role});
  return candidates;
}

void add_candidates(View& view, const Model& model, const Figure& figure) {
  const Step& step = *figure.step;
  std::vector<Candidate::Role> roles(model.option_count(), Candidate::plain);
  for (const int option : step.because) roles[option] = Candidate::reason;
  for (const int option : step.restore) roles[option] = Candidate::reason;
  for (const int option : step.remove) roles[option] = Candidate::removed;

  for (int cell = 0; cell < std::ssize(view.cells); ++cell) {
    Content& content = view.cells[cell];
    if (content.symbol >= 0) continue;
    content.candidates = candidates_of(model, figure.before, roles, cell);
    const bool narrows = !step.remove.empty() && step.technique != take_back_technique;
    const bool of_interest = narrows || content.focus || view.play == Play::shading;
    if (!of_interest || view.scene.looks.size() > most_candidates)
      std::erase_if(content.candidates, [](Candidate one) { return one.role == Candidate::plain; });
    if (content.candidates.size() > most_candidates) content.candidates.resize(most_candidates);
  }
}

/// The placements of pieces overlap, so they are drawn only where a step removes one, or lifts them.
void add_removed_piece(View& view, const Model& model, const Step& step) {
  if (step.remove.size() != 1 && step.technique != take_back_technique) return;
  for (const int option : step.remove)
    for (const Mark mark : model.marks(option))
      if (view.cells[mark.cell].symbol < 0)
        view.cells[mark.cell].candidates = {{mark.symbol, Candidate::removed}};
}

void add_step(View& view, const Model& model, const Figure& figure) {
  if (std::ssize(figure.before) != model.option_count())
    throw Error(ErrorCode::bad_request, tr("a step's state is not of its puzzle"));
  const Step& step = *figure.step;
  for (int option = 0; option < model.option_count(); ++option)
    if (figure.before[option] == State::chosen) write_option(view, model, option, Content::answer);
  for (const int option : step.place) write_option(view, model, option, Content::placed);
  for (const int item : step.items)
    for (const int cell : cells_of_item(model, item)) view.cells[cell].focus = true;
  view.focus_items = step.items;
  for (int cell = 0; cell < std::ssize(view.cells) && model.network() != nullptr; ++cell)
    view.cells[cell].wall = model.options_on(cell).empty();
  if (view.play == Play::pieces)
    add_removed_piece(view, model, step);
  else
    add_candidates(view, model, figure);
}

/// Below the cells, whose first has its middle at `origin`, and on a side; only where nothing else is there.
void add_axes(View& view, const Box& taken, Point origin, int rows, int columns) {
  constexpr double height = 0.3;
  const bool left = taken.left >= origin.x - 0.5;
  if (taken.bottom > origin.y + rows - 0.5 || (!left && taken.right > origin.x + columns - 0.5)) return;
  const auto add = [&](Point at, int index) {
    view.axes.push_back({Shape::text, Shape::thin, {at}, height, std::to_string(index + 1)});
  };
  for (int row = 0; row < rows; ++row) add({origin.x + (left ? -0.85 : columns - 0.15), origin.y + row}, row);
  for (int column = 0; column < columns; ++column) add({origin.x + column, origin.y + rows - 0.2}, column);
}

/// For each layer whose cells stand in their rows and columns.
void add_axes(View& view, const Workspace& workspace) {
  const Board& board = workspace.board;
  Box taken;
  for (const Shape& shape : view.scene.shapes)
    if (shape.style != Shape::unseen_place && shape.style < Shape::typed && board.layers() == 1)
      for (const Point& at : shape.points) taken.add(at);
  if (const auto& grid = workspace.offers.grid; grid && grid->current.sites != sdk::on_cells)
    return add_axes(view, taken, {0.5, 0.5}, grid->current.rows, grid->current.columns);
  for (int layer = 0; layer < board.layers(); ++layer) {
    Box origins;
    int rows = board.layers() == 1 ? board.rows() : 0;
    int columns = board.layers() == 1 ? board.columns() : 0;
    for (int cell = 0; cell < board.cell_count(); ++cell) {
      const Cell& at = board.cells()[cell];
      if (at.layer != layer) continue;
      origins.add({view.scene.centre(cell).x - at.column, view.scene.centre(cell).y - at.row});
      rows = std::max(rows, at.row + 1);
      columns = std::max(columns, at.column + 1);
    }
    if (origins.width() == 0 && origins.height() == 0)
      add_axes(view, taken, {origins.left, origins.top}, rows, columns);
  }
}

/// Empties the shapes that show an option which is not chosen; they keep their numbers.
void hide_unchosen(View& view, Workspace& workspace, const Figure& figure) {
  std::vector<Shape>& shapes = view.scene.shapes;
  const auto shows_option = [](const Shape& shape) {
    return shape.option >= 0 && shape.style != Shape::cell_place;
  };
  if (!workspace.offers.rules || std::ranges::none_of(shapes, shows_option)) return;

  const auto model = workspace.model(layout_of(figure.puzzle));
  std::vector<std::uint8_t> statuses =
      view.is_step ? figure.before : std::vector<std::uint8_t>(model->option_count());
  const std::string& text = view.is_answer ? figure.solution : figure.puzzle;
  for (const int option : view.is_step ? figure.step->place : workspace.board.read(*model, text))
    statuses[option] = State::chosen;
  for (Shape& shape : shapes)
    if (shows_option(shape) &&
        (shape.option >= model->option_count() || statuses[shape.option] != State::chosen))
      shape = {Shape::line};
}

}  // namespace

Box box_around(const std::vector<Point>& points, double reach) {
  Box box;
  for (const Point& point : points) box.add(point, reach);
  return box;
}

Play play_on(Workspace& workspace, const Scene& scene) {
  const Play declared = workspace.play();
  return declared == Play::pieces && std::ranges::none_of(scene.looks, &Look::piece) ? Play::digits
                                                                                     : declared;
}

std::string rules_for(Workspace& workspace, std::span<const Figure> figures, Language language) {
  std::vector<std::string_view> layouts;
  for (const Figure& figure : figures) layouts.push_back(layout_of(figure.puzzle));
  return rules_in_words(workspace, language, layouts);
}

void note_shapes(View& view) {
  for (const Shape& shape : view.scene.shapes) {
    if (shape.cell < 0) continue;
    Content& content = view.cells[shape.cell];
    content.shaded |= shape.style == Shape::shaded;
    content.wall |= shape.style == Shape::solid;
    content.drawn |= shape.style == Shape::entry;
    content.numbered |=
        shape.style == Shape::given && shape.form == Shape::text && view.play == Play::shading;
    content.second |= shape.doubled;
  }
}

View view_of(Workspace& workspace, const Figure& figure, bool answer) {
  CancelScope::check();
  const Board& board = workspace.board;
  workspace.admit(figure.puzzle);
  answer = answer && !figure.solution.empty();
  View view{.scene = scene_of(workspace, figure.puzzle, answer ? std::string_view(figure.solution) : ""),
            .cells = std::vector<Content>(board.cell_count()),
            .is_answer = answer,
            .is_step = !answer && figure.step && !board.empty()};

  view.play = play_on(workspace, view.scene);
  write_text(view, board, figure.puzzle, Content::given);
  if (view.is_step) {
    add_step(view, *workspace.model(layout_of(figure.puzzle)), figure);
    add_axes(view, workspace);
  } else if (answer && !board.empty()) {
    board.check(figure.solution);
    write_text(view, board, figure.solution, Content::answer);
    for (int cell = 0; cell < board.cell_count() && view.play == Play::digits && !figure.rival.empty();
         ++cell)
      if (board.symbol_at(figure.rival, cell) != view.cells[cell].symbol)
        view.cells[cell].role = Content::placed;
  } else {
    for (const Mark note : view.scene.notes)
      if (view.cells[note.cell].symbol < 0) view.cells[note.cell].candidates.push_back({note.symbol});
  }
  hide_unchosen(view, workspace, figure);

  note_shapes(view);
  for (Shape& shape : view.scene.shapes) {
    if (shape.style != Shape::entry) continue;
    Content& content = view.cells[shape.cell];
    view.has_doubles |= shape.doubled;
    // A cross on a single line would seem to undo it.
    content.wall |= shape.doubled && content.symbol < 0 && content.candidates.empty();
    content.covered |= content.symbol >= 0 && shape.form == Shape::polygon && content.numbered;
    if (content.symbol < 0) shape = {Shape::line};
  }
  for (int symbol = 0; symbol < std::ssize(view.scene.looks) && !answer; ++symbol)
    if (view.scene.looks[symbol].piece() && std::ranges::count(view.cells, symbol, &Content::symbol) == 0)
      view.pieces_left.push_back(symbol);
  return view;
}

std::vector<Point> lying_flat(const Look& piece) {
  const Box box = box_around(piece.beads);
  std::vector<Point> beads;
  beads.reserve(piece.beads.size());
  for (const auto& [x, y] : piece.beads)
    beads.push_back(box.height() > box.width() ? Point{y - box.top, box.right - x}
                                               : Point{x - box.left, y - box.top});
  return beads;
}

}  // namespace cluemill::draw
