#include "destination.hpp"

#include <algorithm>

namespace cluemill::api {

Target::Target(Running& running, const Files& files, const std::string& path)
    : output(path), running_(running), files_(files), path_(path) {}

Target::~Target() {
  try {
    if (const std::string draft = interrupted() ? output.keep_draft() : ""; !draft.empty())
      running_.notice(tr("the finished records are in {}; {} was not touched", draft, path_));
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the cancellation is what gets reported
  }
}

void Target::write(std::string_view bytes) {
  if (!output.is_terminal() || !files_.before_terminal || bytes.empty()) return output.write(bytes);
  const auto hushed = running_.hush();
  files_.before_terminal();
  output.write(bytes);
}

void Target::finish(std::string_view bytes, bool all_done) {
  write(bytes);
  CancelScope::check();
  const bool replaces_input =
      std::ranges::any_of(inputs, [&](const auto& path) { return output.replaces(path); });
  if (replaces_input && !(all_done && output.holds_old()))
    running_.notice(tr("{} was an input, and the result does not hold all of it, so it is kept as {}", path_,
                       output.keep_old()));
  output.finish();
}

Destination::Destination(LoadedType& type, Running& running, const Files& files,
                         const std::vector<std::string>& formats, const Fields& fields, Answers answers)
    : worker_(type.lend(running.call)),
      style_(choose_format(files.format, files.output, formats), fields),
      presentation_(presentation_of(files.page, answers)),
      names_(style_.form == Form::picture && style_.format != "html" ? NumberedNames::of(files.output)
                                                                     : std::nullopt),
      target_(running, files, names_ ? names_->name(1, false) : files.output),
      document_(running, *worker_, style_on_target(), presentation_,
                [this](std::string_view bytes) { target_.write(bytes); }) {
  target_.inputs = {type.type.file};
  if (!names_) return;
  document_.draw_apart([this, &running, &files](int number, bool answer, std::string_view bytes) {
    Target own(running, files, names_->name(number, answer));
    own.inputs = files.inputs;
    own.finish(bytes);
  });
}

Style Destination::style_on_target() {
  if (target_.output.is_terminal() && (style_.format == "png" || style_.format == "pdf"))
    throw Error(ErrorCode::bad_request, tr("a terminal cannot show a {}; add {}", style_.format,
                                           Message::field("output", "FILE." + style_.format)));
  Style style = style_;
  style.colour = target_.output.coloured();
  return style;
}

/// What is finished is drawn to its end, or a cancellation would lose it all.
void Destination::end_document() {
  std::optional<CancelScope> deaf;
  if (style_.form == Form::picture) deaf.emplace(nullptr);
  document_.end();
}

Destination::~Destination() {
  try {
    if (interrupted() && !document_.fresh()) end_document();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): the cancellation is what gets reported
  }
}

Summary Destination::finish(const std::vector<std::string>& inputs) {
  Running& running = document_.running();
  const std::uint64_t failed = document_.failed();
  if (failed > 0 && document_.done() > 1)
    running.notice(tr("{} of {} puzzles failed", failed, document_.done()));
  if (document_.blank()) return {failed == 0};  // The old file stays.
  end_document();
  target_.inputs.insert(target_.inputs.end(), inputs.begin(), inputs.end());
  target_.finish("", failed == 0);
  return {failed == 0};
}

void print(std::string_view text) {
  run({}, [&](Running&) {
    Output out;
    out.write(text);
    out.finish();
  });
}

}  // namespace cluemill::api
