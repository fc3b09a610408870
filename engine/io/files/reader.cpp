// Puzzles in files and pipes, read as they come.
#include "cluemill/io/reader.hpp"

#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/limits.hpp"
#include "io/recogniser.hpp"

namespace cluemill {
namespace {

/// A line past the limit is passed over, so that it hides nothing, but it may not go on for ever.
constexpr std::size_t most_skipped_bytes = 16 * limits::line_bytes;

Message too_long() { return tr("the line is longer than the limit of {} bytes", limits::line_bytes); }

/// The lines of one file.
class Lines {
 public:
  enum Next { line, overlong, not_yet, end };

  explicit Lines(const std::string& path) : file_(path) {}

  /// `text` holds until the next call.
  Next next(std::string_view& text, bool wait) {
    std::size_t stop = text_.find('\n', searched_);
    for (; stop == std::string::npos; stop = text_.find('\n', searched_)) {
      make_room();
      if (!wait && !file_.ready()) return not_yet;
      if (file_.read(text_)) continue;
      if (text_.empty() && skipped_ == 0) return end;
      text_ += '\n';
    }
    text = std::string_view(text_).substr(start_, stop - start_);
    start_ = searched_ = stop + 1;
    ++number_;
    return std::exchange(skipped_, 0) > 0 || text.size() > limits::line_bytes ? overlong : line;
  }

  std::uint64_t number() const { return number_; }
  /// About how many bytes have been read and not yet handed out.
  std::size_t unread() const { return std::min(text_.size() - start_, file_.bytes_read()); }
  const InputFile& file() const { return file_; }

 private:
  void make_room() {
    text_.erase(0, std::exchange(start_, 0));
    if (text_.size() > limits::line_bytes) {
      skipped_ += text_.size();
      text_.clear();
    }
    if (skipped_ > most_skipped_bytes)
      throw Error(ErrorCode::over_limit,
                  at_place(file_.name() + ':' + std::to_string(number_ + 1), too_long()));
    searched_ = text_.size();
  }

  InputFile file_;
  std::string text_;
  std::size_t start_ = 0;
  std::size_t searched_ = 0;
  std::size_t skipped_ = 0;
  std::uint64_t number_ = 0;
};

/// Nothing for a pipe, which is not opened: its writer would take our closing it for the end.
std::optional<std::size_t> size_of(const std::string& path) {
  struct stat status{};
  const bool known = (path == "-" ? fstat(STDIN_FILENO, &status) : stat(path.c_str(), &status)) == 0;
  if (known && !S_ISREG(status.st_mode) && !S_ISDIR(status.st_mode)) return std::nullopt;
  return InputFile(path).size();
}

}  // namespace

class PuzzleReader::Files {
 public:
  Files(const PuzzleType& type, std::vector<std::string> paths, OtherParameters others)
      : paths_(std::move(paths)), recogniser_(type, others) {
    if (paths_.empty()) paths_.emplace_back("-");
    for (const std::string& path : paths_) {
      const auto size = size_of(path);
      sized_ &= size.has_value();
      total_bytes_ += size.value_or(0);
      names_.push_back(path == "-" ? "stdin" : path);
    }
  }

  bool read(InputPuzzle& next, bool wait) {
    std::deque<InputPuzzle>& found = recogniser_.found();
    while (found.empty()) {
      if (!lines_ && !open_next()) return false;
      std::string_view text;
      const Lines::Next got = lines_->next(text, wait);
      if (got == Lines::not_yet) return false;
      if (got == Lines::line && recogniser_.read_plain(text, next.puzzle)) {
        next.error.clear();
        next.line = lines_->number();
        next.notes.clear();
        next.type.reset();
        next.marks.clear();
        next.remarks.clear();
        next.of_other_type = false;
        return stamp(next);
      }
      if (got == Lines::line)
        recogniser_.read_line(lines_->number(), text);
      else if (got == Lines::overlong)
        recogniser_.refuse_line(lines_->number(), too_long());
      else
        close();
    }
    next = std::move(found.front());
    found.pop_front();
    return stamp(next);
  }

  std::optional<double> progress() const {
    if (!sized_ || total_bytes_ == 0) return std::nullopt;
    const std::size_t done = closed_bytes_ + (lines_ ? lines_->file().bytes_read() - lines_->unread() : 0);
    return std::min(1.0, static_cast<double>(done) / static_cast<double>(total_bytes_));
  }

  const std::vector<Message>& notices() const { return notices_; }
  const std::vector<std::string>& warnings() const { return warnings_; }

 private:
  bool stamp(InputPuzzle& next) {
    next.file = names_[opened_ - 1];
    any_in_file_ = true;
    return true;
  }

  bool open_next() {
    if (opened_ == paths_.size() && notices_.size() == paths_.size())
      throw Error(ErrorCode::bad_input, joined(notices_, Message("; ")));
    if (opened_ == paths_.size()) return false;
    lines_.emplace(paths_[opened_++]);
    any_in_file_ = false;
    return true;
  }

  void close() {
    recogniser_.read_end();
    const InputFile& file = lines_->file();
    if (!any_in_file_ && recogniser_.found().empty()) {
      notices_.push_back(file.bytes_read() == 0
                             ? tr("{}: no puzzle found: the file is empty (0 bytes)", file.name())
                             : tr("{}: no puzzle found in it", file.name()));
      warnings_.push_back(notices_.back().english());
    }
    closed_bytes_ += file.bytes_read();
    lines_.reset();
  }

  std::vector<std::string> paths_;
  std::vector<std::string> names_;
  io::Recogniser recogniser_;
  std::optional<Lines> lines_;
  std::size_t opened_ = 0;
  bool any_in_file_ = false;
  bool sized_ = true;
  std::size_t total_bytes_ = 0;
  std::size_t closed_bytes_ = 0;
  std::vector<Message> notices_;
  std::vector<std::string> warnings_;
};

PuzzleReader::PuzzleReader(const PuzzleType& type, std::vector<std::string> paths, OtherParameters others)
    : files_(std::make_unique<Files>(type, std::move(paths), others)) {}

PuzzleReader::~PuzzleReader() = default;

bool PuzzleReader::read(InputPuzzle& next, bool wait) { return files_->read(next, wait); }

std::optional<double> PuzzleReader::progress() const { return files_->progress(); }

const std::vector<std::string>& PuzzleReader::warnings() const { return files_->warnings(); }

std::vector<Message> PuzzleReader::notices() const { return files_->notices(); }

}  // namespace cluemill
