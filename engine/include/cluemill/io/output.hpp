// Where results go: standard output, or a file that is replaced only once the new one is whole.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cluemill {

/// The reader of our pipe has gone, so the run should end without a word. Thrown where SIGPIPE is ignored.
class OutputClosed : public std::runtime_error {
 public:
  OutputClosed() : std::runtime_error("the output was closed") {}
};

/// Every function throws Error, naming the file, on a failed write. One thread at a time.
class Output {
 public:
  /// "" and "-" are standard output. Devices and pipes are written directly, and links are followed.
  explicit Output(const std::string& path = "");
  /// Without finish(), the old file stays. After interrupt(), what was written is kept beside it, in a file
  /// that a message on standard error names.
  ~Output();
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  /// Give it whole records only: an interruption may fall between any two calls.
  void write(std::string_view bytes);
  void flush();
  /// Puts the new file in place.
  void finish();
  /// Instead, leaves what was written beside the old file, and returns its name; empty where there is
  /// nothing.
  std::string keep_draft();

  bool is_terminal() const { return terminal_; }
  /// It is a terminal, and NO_COLOR is not set.
  bool coloured() const;

  /// Whether finish() will replace this file ("-" is standard input).
  bool replaces(const std::string& path) const;
  /// Whether each line of the old file stands in what was written, in the same order.
  bool holds_old();
  /// Copies the old file to a second name, under which it outlives finish(), and returns that name.
  std::string keep_old() const;

 private:
  void open_draft();
  void copy_draft_into_place();
  void send(int descriptor, std::string_view bytes) const;
  [[noreturn]] void fail(int cause) const;

  std::string name_;
  std::string target_;
  std::string draft_;  // empty where we write directly
  int descriptor_ = -1;
  bool terminal_ = false;
  bool written_ = false;
  bool in_place_ = false;  // the draft cannot take the place of the old file, so it is copied into it
  std::string buffer_;
  std::chrono::steady_clock::time_point flushed_at_{};
};

/// `requested` if it is given, else the one that the extension of `path` stands for, else the
/// first of `allowed`. Throws Error on a format that is not allowed.
std::string choose_format(std::string_view requested, std::string_view path,
                          const std::vector<std::string>& allowed);

}  // namespace cluemill
