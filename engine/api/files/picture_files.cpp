// generate, from the files of pictures.
#include <algorithm>
#include <map>

#include "api/picture_job.hpp"
#include "api/puzzle_writer.hpp"
#include "cluemill/api/pictures.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "cluemill/support/parallel.hpp"
#include "destination.hpp"
#include "support/files/binary_file.hpp"

namespace cluemill::api {
namespace {

struct Sitting {
  std::string name;
  Subject subject;
  Portrait portrait{};
  MaybeFault fault{};
};

void check_picture_options(const GenerateOptions& options) {
  check_choice("order", options.order, {"level", "rising", "mixed"});
  for (const auto& [field, given] : {std::pair{"count", options.count != 1},
                                     {"score", options.score.has_value()},
                                     {"needs", !options.needs.empty()},
                                     {"symmetry", !options.symmetry.empty() && options.symmetry != "none"},
                                     {"left", options.left.has_value()},
                                     {"method", options.method != "steer"},
                                     {"shard", options.shard.parts != 1},
                                     {"exclude", !options.exclude.empty()}})
    if (given)
      throw Error(ErrorCode::bad_request, tr("{} does not go with {}, which makes one puzzle of each picture",
                                             Message::field(field), Message::field("picture")));
}

Sitting sitting_of(LoadedType& type, const std::string& path, const Call& call) {
  const std::string name = path == "-" ? "stdin" : path;
  const std::string bytes = read_binary_file(path, io::most_picture_bytes);
  try {
    return {name, subject_of(type, bytes, call)};
  } catch (const Error& error) {
    throw Error(error.code(), at_place(name, error.message()));
  }
}

/// "cat.png: 15 rows and 20 columns; cells changed: 2 (r1c2, r3c4)"
Message account_of(const Sitting& sitting) {
  constexpr std::size_t most_listed = 100;
  const io::Size pixels = sitting.subject.pixels;
  const io::Size cells = sitting.subject.cells.size;
  Message board = tr("{} rows and {} columns", cells.rows, cells.columns);
  if (cells != pixels) board = tr("reduced to {}", board);
  std::vector<std::string> listed = sitting.portrait.changed;
  const std::size_t count = listed.size();
  if (count == 0) return tr("{}; no cell changed", board);
  if (count > most_listed) {
    listed.resize(most_listed);
    listed.emplace_back("…");
  }
  return tr("{}; cells changed: {} ({})", board, count, join(listed, ", "));
}

}  // namespace

GenerateSummary generate_from_picture_files(const Type& type, const GenerateOptions& options,
                                            const Files& files, const Call& call) {
  return run(call, [&](Running& running) {
    LoadedType& loaded = type.loaded();
    check_picture_options(options);
    const int hardest = hardest_level(loaded, options.levels, call);
    Destination destination(loaded, running, files, type.info().formats);
    std::vector<Sitting> sittings;
    for (const std::string& path : inputs_of(files)) sittings.push_back(sitting_of(loaded, path, call));
    // The size of a PNG is judged by its first figure, which says nothing of pictures of other sizes.
    if (destination.document().style().format != "png")
      destination.document().expect(static_cast<double>(sittings.size()));

    PuzzleWriter writer(destination.document(), false);
    GenerateSummary summary;
    const auto write = [&](const Sitting& sitting, double share) {
      const Portrait& portrait = sitting.portrait;
      std::string name;
      append_json(name, sitting.name);
      MaybeFault fault = sitting.fault;
      if (!fault) fault = writer.write(portrait.made, share, {portrait.changed_field(), {"picture", name}});
      const Message told = at_place(sitting.name, fault ? fault->cause : account_of(sitting));
      running.notice(told);
      fault ? summary.report.shortfalls.push_back(running.worded(told)) : void(++summary.report.made);
      summary.report.rater_calls += portrait.tries;
    };

    std::multimap<double, const Sitting*> held;
    std::map<std::string, int> turns;  // by level
    std::size_t taken = 0;
    std::size_t done = 0;
    run_in_order<Sitting*>(
        static_cast<int>(std::min<std::size_t>(running.threads(), sittings.size())),
        [&](Sitting*& next) {
          if (taken == sittings.size()) return false;
          next = &sittings[taken++];
          return true;
        },
        [&](Sitting* sitting, int /*worker*/) {
          try {
            sitting->portrait = portray(loaded, sitting->subject, hardest, call);
          } catch (const GaveUp& error) {
            sitting->fault = Fault{Status::gave_up, error.message()};
          } catch (const BadPuzzle& error) {
            sitting->fault = Fault{Status::invalid, error.message()};
          }
        },
        [&](const Sitting* sitting) {
          const Notes& notes = sitting->portrait.made.notes;
          const double share = static_cast<double>(++done) / static_cast<double>(sittings.size());
          if (options.order == "level")
            write(*sitting, share);
          else
            held.emplace(options.order == "rising" ? notes.score.value_or(0) : turns[notes.level]++, sitting);
          running.progress({done, share});
          return true;
        });
    for (const auto& [place, sitting] : held) write(*sitting, 1);

    // A run that made nothing leaves an old file alone.
    summary.complete = summary.report.made > 0 && destination.finish(inputs_of(files)).complete &&
                       summary.report.shortfalls.empty();
    return summary;
  });
}

}  // namespace cluemill::api
