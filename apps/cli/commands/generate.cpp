// cluemill generate
#include "cluemill/api/pictures.hpp"
#include "cluemill/api/text.hpp"
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_generate(const Arguments& arguments) {
  const api::Type type = load_type(arguments);
  api::GenerateOptions options{.levels = arguments.list("--level"),
                               .count = arguments.integer("--count", 1, 1, limits::count),
                               .seed = seed(arguments),
                               .needs = arguments.text("--needs"),
                               .symmetry = arguments.text("--symmetry"),
                               .unique = arguments.has("--unique"),
                               .method = arguments.text("--method", "steer"),
                               .shard = shard(arguments),
                               .order = arguments.text("--order", "level"),
                               .exclude = arguments.all("--exclude")};
  if (arguments.has("--score"))
    options.score = api::parse_range("score", arguments.text("--score"), "9..10.5");
  const std::string left = arguments.text("--left");
  if (arguments.has("--left"))
    options.left = api::parse_range("left", api::parse_number(left) ? left + ".." + left : left, "3..5");
  Invocation engine(arguments);
  engine.files.inputs = arguments.all("--picture");
  const auto generate = arguments.has("--picture") ? api::generate_from_picture_files : api::generate_file;
  const api::GenerateSummary summary = generate(type, options, engine.files, engine.call);
  if (const api::Generated& work = summary.report; arguments.has("--stats"))
    engine.call.notice(tr("{} puzzles from {} solutions drawn, {} solver calls and {} rater calls", work.made,
                          work.solutions_drawn, work.solver_calls, work.rater_calls));
  return exit_code(summary);
}

}  // namespace

Command generate_command() {
  return {
      "generate", tr("Make puzzles with answers, at the levels asked for"),
      flags::with_page({flags::type(),
                        {"--level", "L", tr("A level, a comma list, or all (the default)"), Use::repeated},
                        {"--count", "N", tr("How many at each level; default 1")},
                        {"--picture", "FILE",
                         tr("For nonogram: PNG or PBM files, each the answer of one puzzle"), Use::several},
                        {"--score", "A..B", tr("Only scores in this range")},
                        {"--needs", "TECHNIQUE", tr("The hardest step is this technique")},
                        flags::choice("--symmetry", "NAME",
                                      tr("Of the givens: none, rotate180, rotate90, mirror or diagonal"),
                                      {"none", "rotate180", "rotate90", "mirror", "diagonal"}),
                        {"--left", "A..B", tr("For packing: so many pieces are left to the player")},
                        flags::choice("--order", "NAME",
                                      tr("level (the default), rising by score, or mixed: one of each level "
                                         "in turn, in a pdf a page for each pupil"),
                                      {"level", "rising", "mixed"}),
                        {"--unique", "", tr("One solution only, even where the type allows several")},
                        flags::choice("--method", "steer|ga",
                                      tr("Steer the givens (the default), or evolve them"), {"steer", "ga"}),
                        {"--stats", "", tr("Report the solver and rater calls made")},
                        flags::exclude(),
                        flags::seed(),
                        flags::shard(),
                        flags::timeout(),
                        flags::set(),
                        flags::format(),
                        flags::output()}),
      run_generate};
}

}  // namespace cluemill::cli
