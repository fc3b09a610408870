#include "cluemill/io/output.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <utility>

#include "cluemill/support/budget.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/names.hpp"
#include "support/files/system_cause.hpp"

namespace cluemill {
namespace {

constexpr std::size_t buffer_bytes = 1 << 16;
constexpr auto longest_delay = std::chrono::milliseconds(20);
constexpr int most_links = 40;
constexpr int most_spare_names = 10'000;

bool same_file(const struct stat& one, const struct stat& other) {
  return one.st_dev == other.st_dev && one.st_ino == other.st_ino;
}

/// The file at the end of a chain of links, which need not exist. The links under /proc stand for open
/// files, not names, so the chain stops there.
std::string follow_links(std::string path) {
  std::array<char, PATH_MAX> target{};
  for (int step = 0; step < most_links && !path.starts_with("/proc/") && !path.starts_with("/dev/fd/");
       ++step) {
    const ssize_t size = readlink(path.c_str(), target.data(), target.size());
    if (size <= 0) break;
    path.resize(target[0] == '/' ? 0 : path.rfind('/') + 1);
    path.append(target.data(), size);
  }
  return path;
}

/// The number in a path such as /dev/fd/3, or -1.
int descriptor_named(std::string_view path) {
  if (!path.starts_with("/dev/fd/") && !path.starts_with("/proc/self/fd/")) return -1;
  const std::string number(path.substr(path.rfind('/') + 1));
  const bool digits =
      !number.empty() && number.size() < 9 && number.find_first_not_of("0123456789") == number.npos;
  return digits ? std::stoi(number) : -1;
}

/// Tries "name.suffix", "name.suffix-2" and so on until `claim` succeeds. Empty, with errno set, on failure.
template <class Claim>
std::string claim_spare_name(const std::string& path, std::string_view suffix, Claim claim) {
  constexpr std::size_t longest_stem = NAME_MAX - 20;
  const std::string stem = path.substr(0, path.rfind('/') + 1 + longest_stem);
  for (int number = 1; number < most_spare_names; ++number) {
    std::string name = fmt::format("{}.{}{}", stem, suffix, number > 1 ? fmt::format("-{}", number) : "");
    if (claim(name.c_str())) return name;
    if (errno != EEXIST) break;
  }
  return {};
}

/// A whole regular file, to read. `error` is errno where it cannot be.
class Mapped {
 public:
  explicit Mapped(const std::string& path) {
    const int descriptor = open(path.c_str(), O_RDONLY | O_CLOEXEC);
    struct stat status{};
    if (descriptor < 0 || fstat(descriptor, &status) != 0) error = errno;
    if (status.st_size > 0) start_ = mmap(nullptr, status.st_size, PROT_READ, MAP_PRIVATE, descriptor, 0);
    if (start_ != MAP_FAILED)
      bytes = {static_cast<const char*>(start_), static_cast<std::size_t>(status.st_size)};
    if (start_ == MAP_FAILED && status.st_size > 0) error = errno;
    if (descriptor >= 0) close(descriptor);
  }
  ~Mapped() {
    if (start_ != MAP_FAILED) munmap(start_, bytes.size());
  }
  Mapped(const Mapped&) = delete;
  Mapped& operator=(const Mapped&) = delete;

  std::string_view bytes;
  int error = 0;

 private:
  void* start_ = MAP_FAILED;
};

}  // namespace

Output::Output(const std::string& path) {
  const bool standard = path.empty() || path == "-";
  name_ = standard ? "" : path;
  target_ = follow_links(path);
  const int shared = standard ? STDOUT_FILENO : descriptor_named(target_);
  struct stat old{};
  if (shared >= 0)
    descriptor_ = dup(shared);
  else if (stat(path.c_str(), &old) == 0 ? !S_ISREG(old.st_mode) : errno != ENOENT)
    descriptor_ = open(path.c_str(), O_WRONLY | O_CLOEXEC);
  else
    open_draft();
  if (descriptor_ < 0) fail(errno);
  terminal_ = isatty(descriptor_) != 0;
  // So that a pipe that nobody empties cannot keep the call from being cancelled.
  if (shared < 0 && S_ISFIFO(old.st_mode)) fcntl(descriptor_, F_SETFL, O_NONBLOCK);
}

void Output::open_draft() {
  struct stat old{};
  const bool exists = stat(target_.c_str(), &old) == 0;
  if (exists && access(target_.c_str(), W_OK) != 0) fail(errno);
  const auto create = [&](const char* name) {
    descriptor_ = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
    return descriptor_ >= 0;
  };
  draft_ = claim_spare_name(target_, "partial", create);
  if (!exists) return;
  if (draft_.empty() && errno == EACCES) {  // The file may be written, but not its folder.
    in_place_ = true;
    draft_ =
        claim_spare_name(std::filesystem::temp_directory_path() / std::filesystem::path(target_).filename(),
                         "partial", create);
  }
  struct stat fresh{};
  if (descriptor_ < 0 || in_place_ || fstat(descriptor_, &fresh) != 0) return;
  fchmod(descriptor_, old.st_mode & 0777);
  in_place_ = (fresh.st_uid != old.st_uid || fresh.st_gid != old.st_gid) &&
              fchown(descriptor_, old.st_uid, old.st_gid) != 0;
}

Output::~Output() {
  try {
    if (const std::string draft = interrupted() ? keep_draft() : ""; !draft.empty())
      fmt::print(stderr, "cluemill: the finished records are in {}; {} was not touched\n", harmless(draft),
                 harmless(name_));
    if (descriptor_ >= 0 && draft_.empty()) flush();
  } catch (const std::exception&) {  // NOLINT(bugprone-empty-catch): a draft that is not whole is removed
  }
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

std::string Output::keep_draft() {
  if (draft_.empty() || !std::exchange(written_, false)) return "";
  flush();
  return std::exchange(draft_, {});
}

void Output::write(std::string_view bytes) {
  written_ |= !bytes.empty();
  if (buffer_.size() + bytes.size() > buffer_bytes) flush();
  if (bytes.size() > buffer_bytes / 4 && buffer_.empty()) return send(descriptor_, bytes);
  buffer_ += bytes;
  // Slow work shows each record as it comes, and quick work still writes in large pieces.
  if (terminal_ || std::chrono::steady_clock::now() - flushed_at_ > longest_delay) flush();
}

void Output::flush() {
  std::string pending = std::exchange(buffer_, {});  // so that a failed write is never tried twice
  send(descriptor_, pending);
  pending.clear();
  buffer_ = std::move(pending);
  flushed_at_ = std::chrono::steady_clock::now();
}

void Output::send(int descriptor, std::string_view bytes) const {
  constexpr int patience_ms = 500;
  while (!bytes.empty()) {
    const ssize_t sent = ::write(descriptor, bytes.data(), bytes.size());
    pollfd request{descriptor, POLLOUT, 0};
    if (sent >= 0) {
      bytes.remove_prefix(sent);
    } else if (errno == EAGAIN) {
      if (poll(&request, 1, patience_ms) == 0 && interrupted()) throw Interrupted();
    } else if (errno == EPIPE) {
      throw OutputClosed();
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

/// If that fails, the old file is spoilt, so the draft stays.
void Output::copy_draft_into_place() {
  const Mapped whole(draft_);
  if (whole.error != 0) fail(whole.error);
  descriptor_ = open(target_.c_str(), O_WRONLY | O_TRUNC | O_CLOEXEC);
  if (descriptor_ < 0) fail(errno);
  const std::string draft = std::exchange(draft_, {});
  try {
    send(descriptor_, whole.bytes);
    if ((fsync(descriptor_) != 0 && errno != EINVAL) || close(std::exchange(descriptor_, -1)) != 0)
      fail(errno);
  } catch (const Error& error) {
    throw Error(error.code(), tr("{}; the whole result is in {}", error.message(), draft));
  }
  unlink(draft.c_str());
}

void Output::finish() {
  if (descriptor_ < 0) return;
  flush();
  // Only a file that takes the place of another must be on the disk first.
  if (!draft_.empty() && access(target_.c_str(), F_OK) == 0 && fsync(descriptor_) != 0 && errno != EINVAL)
    fail(errno);
  if (close(std::exchange(descriptor_, -1)) != 0 && errno != EINTR) fail(errno);
  if (in_place_ && !draft_.empty()) copy_draft_into_place();
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail(errno);
  draft_.clear();
}

bool Output::coloured() const {
  const char* refusal = std::getenv("NO_COLOR");
  return terminal_ && (refusal == nullptr || *refusal == '\0');
}

bool Output::replaces(const std::string& path) const {
  struct stat input{};
  struct stat old{};
  return !draft_.empty() && (path == "-" ? fstat(STDIN_FILENO, &input) : stat(path.c_str(), &input)) == 0 &&
         stat(target_.c_str(), &old) == 0 && same_file(input, old);
}

bool Output::holds_old() {
  flush();
  const Mapped old(target_);
  const Mapped fresh(draft_);
  std::string_view rest = fresh.bytes;
  for (std::size_t start = 0, end = 0; start < old.bytes.size(); start = end + 1) {
    end = std::min(old.bytes.find_first_of("\r\n", start), old.bytes.size());
    const std::string_view line = old.bytes.substr(start, end - start);
    const std::size_t found = rest.find(line);
    if (found == std::string_view::npos) return false;
    rest.remove_prefix(found + line.size());
  }
  return old.error == 0;
}

/// A copy, since not every file system has hard links, and the old file may be written in place.
std::string Output::keep_old() const {
  const Mapped old(target_);
  struct stat status{};
  if (old.error != 0 || stat(target_.c_str(), &status) != 0) fail(old.error != 0 ? old.error : errno);
  int copy = -1;
  std::string name = claim_spare_name(target_, "old", [&](const char* spare) {
    copy = open(spare, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, status.st_mode & 0777);
    return copy >= 0;
  });
  if (name.empty()) fail(errno);
  try {
    send(copy, old.bytes);
    if (fsync(copy) != 0 && errno != EINVAL) fail(errno);
  } catch (const Error&) {
    close(copy);
    unlink(name.c_str());
    throw;
  }
  close(copy);
  return name;
}

void Output::fail(int cause) const {
  throw Error(ErrorCode::write_failed, name_.empty()
                                           ? tr("cannot write standard output: {}", system_cause(cause))
                                           : tr("cannot write {}: {}", name_, system_cause(cause)));
}

std::string choose_format(std::string_view requested, std::string_view path,
                          const std::vector<std::string>& allowed) {
  const auto allows = [&](std::string_view name) {
    return std::ranges::find(allowed, name) != allowed.end();
  };
  if (allows(lower_case(requested))) return lower_case(requested);
  if (!requested.empty())
    throw Error(ErrorCode::unknown_name, unknown_name(tr("format"), requested, allowed));

  const std::string_view file = path.substr(path.rfind('/') + 1);
  std::string extension = file.find('.') == file.npos ? "" : lower_case(file.substr(file.rfind('.') + 1));
  if ((extension == "json" && !allows("json")) || extension == "ndjson") extension = "jsonl";
  if (extension == "htm") extension = "html";
  if (allows(extension)) return extension;
  // Text under the name of another format would only fail later, in the program that opens it.
  for (const char* other : {"jsonl", "csv",  "svg", "png",     "pdf",    "html", "sdk",  "sdm", "ss",   "non",
                            "jpg",   "jpeg", "gif", "bmp",     "tif",    "tiff", "webp", "eps", "ps",   "doc",
                            "docx",  "odt",  "rtf", "epub",    "xls",    "xlsx", "ods",  "ppt", "pptx", "odp",
                            "xml",   "yaml", "yml", "parquet", "sqlite", "zip",  "gz"})
    if (extension == other)
      throw Error(ErrorCode::bad_request, tr("cannot write a .{} file here; {} takes {}", extension,
                                             Message::field("format"), join(allowed)));
  return allowed.front();
}

}  // namespace cluemill
