#include "destination.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <iterator>
#include <utility>

#include "cluemill/model/formats.hpp"
#include "cluemill/support/error.hpp"
#include "common.hpp"
#include "pictures.hpp"

namespace cluemill::cli {
namespace {

Form form_of(const std::string& format) {
  if (format == "text") return Form::text;
  if (format == "line") return Form::line;
  if (format == "jsonl" || format == "csv") return Form::records;
  return picture_format_named(format) ? Form::picture : Form::puzzles;
}

Style style_of(const Arguments& arguments, const std::vector<std::string>& formats,
               const std::vector<std::string>& fields) {
  const std::string format = choose_format(arguments.text("--format"), arguments.text("--output"), formats);
  return {format, form_of(format), {format, fields}, false};
}

}  // namespace

Destination::Destination(const Arguments& arguments, Workspace& workspace,
                         const std::vector<std::string>& formats, const std::vector<std::string>& fields,
                         Answers answers)
    : workspace_(workspace),
      style_(style_of(arguments, formats, fields)),
      sheet_(sheet(arguments)),
      output_(arguments.text("--output")) {
  style_.colour = output_.coloured();
  if (sheet_.answers == Answers::at_back) sheet_.answers = answers;
  if (output_.is_terminal() && (style_.format == "png" || style_.format == "pdf"))
    throw Error(fmt::format("a terminal cannot show a {0}; add -o FILE.{0}", style_.format));
}

Destination::~Destination() {
  progress_.end();
  try {
    if (interrupted() && begun_) end();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the interruption is what gets reported
  }
}

void Destination::begin() {
  if (std::exchange(begun_, true)) return;
  if (style_.form == Form::records) output_.write(style_.records.header());
  if (style_.form == Form::puzzles)
    output_.write(workspace_.offers.formats->write(style_.format, FilePart::head));
}

void Destination::end() {
  if (std::exchange(ended_, true)) return;
  if (style_.form == Form::puzzles)
    output_.write(workspace_.offers.formats->write(style_.format, FilePart::tail));
  if (!figures_.empty())
    output_.write(draw_figures(workspace_, figures_, *picture_format_named(style_.format), sheet_));
}

void Destination::write(Results& results, std::optional<double> share) {
  if (results.done == 0) return;
  if (figures_.size() + results.figures.size() > most_figures)
    throw Error(fmt::format("one {} file holds at most {} figures, the limit; make several", style_.format,
                            most_figures));
  std::ranges::move(results.figures, std::back_inserter(figures_));
  {
    std::unique_lock<std::mutex> hidden;
    if (output_.is_terminal() || !results.messages.empty()) hidden = progress_.hide();
    begin();
    output_.write(results.out);
    if (!results.messages.empty()) std::fwrite(results.messages.data(), 1, results.messages.size(), stderr);
  }
  done_ += results.done;
  failed_ += results.failed;
  progress_.set(done_, share);
  results.clear();
}

void Destination::flush() { output_.flush(); }

int Destination::finish(const std::vector<std::string>& inputs) {
  progress_.end();
  if (failed_ > 0 && done_ > 1) say(fmt::format("{} of {} puzzles failed", failed_, done_));
  // A picture of nothing is no file, so the old one stays.
  if (style_.form == Form::picture && figures_.empty()) return failed_ > 0 ? some_failed : all_done;
  begin();
  end();
  if (failed_ > 0 && std::ranges::any_of(inputs, [&](const auto& path) { return output_.replaces(path); }))
    say("the input is replaced; since not all of it was done, it is kept as " + output_.keep_old());
  output_.finish();
  return failed_ > 0 ? some_failed : all_done;
}

}  // namespace cluemill::cli
