#include "progress_bar.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

#include "messages.hpp"

namespace cluemill::cli {
namespace {

constexpr auto redraw_delay = std::chrono::milliseconds(200);
constexpr int bar_width = 24;
constexpr const char* clear_line = "\r\x1b[K";

std::string clock_time(double seconds) {
  const auto whole = static_cast<long>(std::min(seconds, 1e9));
  return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                      : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

bool ProgressBar::possible() {
  const char* terminal = std::getenv("TERM");
  return isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb");
}

void ProgressBar::show(const api::Progress& progress) {
  const Clock::time_point now = Clock::now();
  if (now < due_) return;
  due_ = now + redraw_delay;
  const double seconds = std::chrono::duration<double>(now - start_).count();
  const double share = std::min(progress.share.value_or(0), 1.0);
  std::string line = worded(share > 0 ? tr("{} done in {}, about {} left", progress.done, clock_time(seconds),
                                           clock_time(seconds / share - seconds))
                                      : tr("{} done in {}", progress.done, clock_time(seconds)));
  if (progress.share) {
    const std::string filled(static_cast<std::size_t>(share * bar_width), '#');
    line = fmt::format("[{:-<{}}] {:3}%  {}", filled, bar_width, static_cast<int>(share * 100), line);
  }
  std::fputs((clear_line + line).c_str(), stderr);
  shown_ = true;
}

void ProgressBar::hide() {
  if (std::exchange(shown_, false)) std::fputs(clear_line, stderr);
}

}  // namespace cluemill::cli
