// Calls into each module through the headers of release 1.0, and prints what no later release may change.
// Usage: tour FOLDER, which holds the stored files of that release.
#include <cluemill/deduce/explain.hpp>
#include <cluemill/draw/book.hpp>
#include <cluemill/draw/figure.hpp>
#include <cluemill/evolve/evolver.hpp>
#include <cluemill/generate/generate.hpp>
#include <cluemill/host/catalogue.hpp>
#include <cluemill/host/toml.hpp>
#include <cluemill/io/dlx.hpp>
#include <cluemill/io/output.hpp>
#include <cluemill/io/reader.hpp>
#include <cluemill/io/record.hpp>
#include <cluemill/rate/rater.hpp>
#include <cluemill/search/count.hpp>
#include <cluemill/search/solve.hpp>
#include <cluemill/support/encoding.hpp>
#include <cluemill/support/error.hpp>
#include <cluemill/support/names.hpp>
#include <cluemill/support/parallel.hpp>
#include <cluemill/support/table.hpp>
#include <cluemill/tasks/book.hpp>
#include <cluemill/tasks/check.hpp>
#include <cluemill/tasks/statistics.hpp>

#include <algorithm>
#include <iostream>

using namespace cluemill;

namespace {

template <class Value>
void show(const char* what, const Value& value) {
  std::cout << what << ": " << std::boolalpha << value << '\n';
}

template <class Failure, class Work>
bool throws(Work work) {
  try {
    work();
  } catch (const Failure& failure) {
    return *failure.what() != '\0';
  }
  return false;
}

void one_puzzle(const PuzzleType& type, const InputPuzzle& input) {
  Workspace workspace(type, 60, Language::english);
  const Solutions solutions = solve(workspace, input.puzzle, {.method = SearchMethod::dlx, .limit = 2});
  show("solutions", solutions.count);
  show("the stored solution", solutions.texts.at(0) == input.notes.solution);
  show("evolved", Evolver(workspace).solve(input.puzzle, 1).status == Evolved::solved);

  std::vector<Metric> metrics = standard_metrics();
  metrics.push_back({"ones", [](Workspace&, const Measure& request) {
                       return static_cast<double>(std::ranges::count(request.puzzle, '1'));
                     }});
  Rater rater(workspace, metrics);
  show("level", type.levels.at(rater.rate(input.puzzle).level).name);
  show("ones", rater.measure(rater.metric("ones"), input.puzzle).value());

  const Step step = explain(workspace, input.puzzle, 1).at(0);
  show("first step", step.technique);
  show("worded", !step.text.empty());
  show("clash", diagnose(workspace, "11" + std::string(79, '.')).clash);
  Workspace chinese(type, 0, Language::chinese);
  show("worded in Chinese", !is_ascii(explain(chinese, input.puzzle, 1).at(0).text));

  const std::vector<Figure> figures{{input.puzzle, input.notes.solution}};
  show("text", draw_text(workspace, figures[0]).size() > 81);
  const std::string svg = draw_figures(workspace, figures, PictureFormat::svg, {.paper = paper_named("A5")});
  show("svg", svg.find("<svg") != std::string::npos);
  const Book book{.sheet = {.title = "Tour"}, .chapters = {{.workspace = &workspace, .figures = figures}}};
  show("book", print_book(book).pdf.substr(0, 4));
  show("malformed", throws<BadPuzzle>([&] { solve(workspace, "123"); }));
}

void many_puzzles(const Catalogue& catalogue) {
  const PuzzleType small = catalogue.load("sudoku-4x4");
  Workspace workspace(small);
  show("grids", count_on_threads(workspace, workspace.board.blank(), {.limit = no_limit}, 2).count);
  std::string lines;
  const GenerateReport report = generate(small, {.levels = {"easy"}, .count = 3, .seed = 1, .threads = 2},
                                         [&](const Generated& made) { lines += made.puzzle + '\n'; });
  show("made", report.made);
  show("read back", read_puzzles(small, lines).size());
  show("conforms", check_type(small, {.count = 1}).passed());
  const PuzzleType queens = catalogue.load("queens", {"size=6"});
  Workspace of_queens(queens);
  show("queens", solve(of_queens, of_queens.board.blank(), {.limit = no_limit}).count);
}

void plumbing(const std::string& stored) {
  Budget budget;
  show("covers", search(parse_dlx("a b\na\nb\na b\n", "two.dlx").problem, {}, budget).count);
  show("rows", read_table(stored + "/puzzles/sudoku.csv").rows().size());
  show("decoded", fold_to_ascii(to_utf8("\xa3\xb1\xa3\xb2\xd6\xd0\xce\xc4")).substr(0, 2));
  show("nearest", *nearest_name("sodoku", {"queens", "sudoku"}));
  const std::vector<double> rising{1, 2, 4};
  show("spearman", spearman(rising, rising));

  Settings settings = parse_settings("size = 4\n", "tour.toml");
  override_setting(settings, "size=6");
  show("size", SettingsReader(settings).integer("size", 0, 1, 9));
  show("refused", throws<Error>([&] { SettingsReader(settings).refuse("size", "is odd"); }));

  std::vector<int> squares(4);
  for_each_index(2, squares.size(), [&](std::size_t index, int) { squares[index] = int(index * index); });
  const RecordFormat format("jsonl", {"name", "square"});
  std::string record;
  Record(format, record).text("name", "three").integer("square", squares[3]).end();
  Output file("record.jsonl");
  file.write(record);
  file.finish();
  show("record", trim(read_text_file("record.jsonl", 100)));
}

}  // namespace

int main(int, char** arguments) {
  const std::string stored = arguments[1];
  const Catalogue catalogue;
  const PuzzleType sudoku = catalogue.load(stored + "/types/sudoku.toml");
  show("title", sudoku.title.in(Language::chinese));
  show("unknown type", throws<Error>([&] { catalogue.load("unheard-of"); }));
  show("own error", throws<std::runtime_error>([] { throw GaveUp(std::string("mine")); }));

  PuzzleReader reader(sudoku, {stored + "/puzzles/sudoku.jsonl"});
  InputPuzzle input;
  show("read", reader.read(input) && input.error.empty());
  one_puzzle(sudoku, input);
  many_puzzles(catalogue);
  plumbing(stored);
  show("saved book", make_book(catalogue, {.file = stored + "/book/book.toml"}).pages > 3);

  interrupt();
  show("interrupted", interrupted() && throws<Interrupted>([] { Budget().check(); }));
}
