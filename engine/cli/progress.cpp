#include "progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <utility>

namespace cluemill::cli {
namespace {

constexpr auto first_delay = std::chrono::milliseconds(500);
constexpr auto redraw_delay = std::chrono::milliseconds(200);
constexpr int bar_width = 24;
constexpr const char* clear_line = "\r\x1b[K";

std::string clock_time(double seconds) {
  const auto whole = static_cast<long>(std::min(seconds, 1e9));
  return whole < 3600 ? fmt::format("{}:{:02}", whole / 60, whole % 60)
                      : fmt::format("{}:{:02}:{:02}", whole / 3600, whole / 60 % 60, whole % 60);
}

}  // namespace

Progress::Progress() {
  const char* terminal = std::getenv("TERM");
  if (isatty(STDERR_FILENO) != 0 && (terminal == nullptr || std::string_view(terminal) != "dumb"))
    ticker_ = std::thread([this] { tick(); });
}

std::unique_lock<std::mutex> Progress::hide() {
  std::unique_lock lock(mutex_);
  if (std::exchange(shown_, false)) std::fputs(clear_line, stderr);
  return lock;
}

void Progress::end() {
  if (!ticker_.joinable()) return;
  {
    const auto hidden = hide();
    ended_ = true;
  }
  ending_.notify_one();
  ticker_.join();
}

void Progress::tick() {
  const auto start = std::chrono::steady_clock::now();
  std::unique_lock lock(mutex_);
  for (auto delay = first_delay; !ending_.wait_for(lock, delay, [&] { return ended_; }); delay = redraw_delay)
    draw(std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
}

void Progress::draw(double seconds) {
  const double share = std::min(share_.load(std::memory_order_relaxed), 1.0);
  const std::uint64_t puzzles = puzzles_.load(std::memory_order_relaxed);
  std::string line = fmt::format("{} done in {}", puzzles, clock_time(seconds));
  if (share >= 0) {
    const std::string filled(static_cast<std::size_t>(share * bar_width), '#');
    line = fmt::format("[{:-<{}}] {:3}%  {}", filled, bar_width, static_cast<int>(share * 100), line);
  }
  if (share > 0) line += fmt::format(", about {} left", clock_time(seconds / share - seconds));
  std::fputs((clear_line + line).c_str(), stderr);
  shown_ = true;
}

}  // namespace cluemill::cli
