// One damaged record, in each format, costs only itself and never goes unnoticed.
#include <algorithm>
#include <cstdlib>

#include "cluemill/support/names.hpp"
#include "cluemill/support/random.hpp"
#include "in_scratch.hpp"

namespace {

using helpers::Outcome;
using helpers::split;
using Texts = std::vector<std::string>;

class Damage : public helpers::Faults {
 protected:
  /// A character is lost, added or changed, a line is cut short, or one of several is lost or doubled.
  std::string damaged(const std::string& record) {
    constexpr std::string_view strays = "0159azZ.,:;?-/ \"{}[<";
    Texts lines = split(record);
    auto line = lines.begin();
    do line = lines.begin() + random.below(lines.size());
    while (line->empty());
    const std::size_t at = random.below(line->size());
    const char stray = strays[random.below(strays.size())];
    const auto harm = random.below(std::ranges::count(lines, "") + 1 < std::ssize(lines) ? 6 : 4);
    if (harm == 0) line->erase(at, 1);
    if (harm == 1) line->insert(at, 1, stray);
    if (harm == 2) (*line)[at] = stray;
    if (harm == 3) line->resize(std::max(at, line->find_first_not_of(' ')) + 1);
    if (harm == 4) lines.erase(line);
    if (harm == 5) lines.insert(line, std::string(*line));
    return cluemill::join(lines, "\n") + '\n';
  }

  void check(const std::string& type, const std::string& before, const std::string& record,
             const std::string& after) {
    const std::string command = "cluemill solve " + type + " --timeout 2 --format line";
    const Texts sound = split(shell(command, before + record + after).out);
    ASSERT_TRUE(sound.size() == 3 && std::ranges::count(sound, "") == 0) << type << '\n'
                                                                         << before << record << after;
    const char* more = std::getenv("CLUEMILL_TEST_ROUNDS");
    for (int round = more == nullptr ? 8 : std::stoi(more); round > 0; --round) {
      const std::string harmed = damaged(record);
      const Outcome outcome = shell(command, (before + harmed).append(after));
      const Texts found = split(outcome.out);
      ASSERT_TRUE(found.size() >= 3 && found.front() == sound.front() && found.back() == sound.back())
          << type << '\n'
          << harmed << outcome.out << outcome.err;
      EXPECT_EQ(outcome.code, std::ranges::count(found, "") > 0 ? 1 : 0) << type << '\n' << harmed;
    }
  }

  void check_written(const std::string& type, const Texts& formats) {
    const Texts made =
        split(shell("cluemill generate " + type + " --level easy --count 3 --seed 1 --format jsonl").out);
    ASSERT_EQ(made.size(), 3U);
    for (const std::string& format : formats) {
      SCOPED_TRACE(format);
      const auto written = [&](const Texts& records) {
        return shell(fmt::format("cluemill convert {} --format {}", type, format),
                     cluemill::join(records, "\n"))
            .out;
      };
      const std::string all = written(made);
      const std::size_t differs = std::ranges::mismatch(all, written({made[0]})).in1 - all.begin();
      const std::size_t start = all.find('\n', differs - 1) + 1;
      const std::size_t size = all.size() - written({made[0], made[2]}).size();
      check(type, all.substr(0, start), all.substr(start, size), all.substr(start + size));
    }
  }

  cluemill::Random random{1};
};

TEST_F(Damage, InTheFormatsOfSudoku) {
  check_written("sudoku", {"line", "text", "jsonl", "json", "csv", "sdk", "sdm", "ss", "opensudoku", "solo"});
  check_written("sudoku-killer", {"line", "text", "jsonl", "json", "csv", "solo"});
  check_written("sudoku-jigsaw", {"line", "solo"});
}

TEST_F(Damage, InTheFormatsOfTheOtherTypes) {
  check_written("pyramid", {"line", "text", "json", "csv"});
  check_written("calcudoku", {"line", "json", "id"});
  check_written("star-battle", {"line", "jsonl", "url"});
  check_written("slitherlink --set size=5", {"line", "csv", "id", "url"});
  check_written("kakuro --set size=6", {"line", "url"});
  check_written("nonogram --set size=6", {"line", "id", "url", "non"});
}

TEST_F(Damage, InTheFormatsOfTheShelf) {
  for (const std::string name : {"skyscrapers", "akari", "tents", "hitori", "masyu", "hashi", "shikaku"})
    check_written(name + " --set size=6", {"line", "id", "url"});
  check_written("futoshiki --set size=4", {"line", "id"});
  check_written("binairo --set size=6", {"line", "id"});
  check_written("nurikabe --set size=5", {"line", "url"});
}

TEST_F(Damage, InWhatOtherProgramsWrite) {
  take_samples("exchange");
  take_samples("faults");
  Texts samples = split(file("expected.tsv"));
  for (const char* name : {"braces.txt", "marks12.txt", "progress.sdx", "solo-2x6.txt"})
    samples.push_back(name + std::string("\tsudoku"));
  for (const std::string& sample : samples) {
    const Texts fields = split(sample, '\t');
    SCOPED_TRACE(fields[0]);
    if (helpers::contains(shell("cluemill solve " + fields[1] + ' ' + fields[0]).err, "An example")) continue;
    const std::string record = file(fields[0]);
    const std::string gap = split(record).size() > 1 ? "\n" : "";
    check(fields[1].substr(0, fields[1].find(' ')), record + gap, record, gap + record);
  }
}

}  // namespace
