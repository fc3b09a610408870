// Reading files and pipes as text.
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "support/cancellation.hpp"
#include "system_cause.hpp"

namespace cluemill {
namespace {

constexpr std::size_t piece_bytes = 1 << 16;

[[noreturn]] void refuse(const std::string& name, int cause) {
  throw Error(ErrorCode::bad_input, tr("{}: cannot read it: {}", name, system_cause(cause)));
}

bool has_input(int descriptor, int milliseconds) {
  pollfd request{descriptor, POLLIN, 0};
  return poll(&request, 1, milliseconds) > 0;
}

}  // namespace

// Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to Ctrl-C.
InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "stdin" : path),
      descriptor_(path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)) {
  struct stat status{};
  if (descriptor_ < 0 || fstat(descriptor_, &status) != 0) refuse(name_, errno);
  if (S_ISDIR(status.st_mode)) {
    close(descriptor_);
    throw Error(ErrorCode::bad_input, tr("{}: this is a directory; name a file in it", name_));
  }
  if (S_ISREG(status.st_mode)) size_ = status.st_size;
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::ready() const { return ended_ || size_ > 0 || has_input(descriptor_, 0); }

bool InputFile::read(std::string& text) {
  if (ended_) return false;
  bytes_.resize(piece_bytes);
  ssize_t got = -1;
  while (got < 0) {
    // Nothing wakes this thread when the call is cancelled, so a wait must end by itself to look.
    CancelScope::check();
    if (size_ == 0 && !has_input(descriptor_, 100)) continue;
    got = ::read(descriptor_, bytes_.data(), bytes_.size());
    if (got < 0 && errno != EINTR && errno != EAGAIN) refuse(name_, errno);
  }
  bytes_read_ += got;
  ended_ = got == 0;
  try {
    decoder_.decode({bytes_.data(), static_cast<std::size_t>(got)}, ended_, text);
  } catch (const Error& error) {
    throw Error(error.code(), at_place(name_, error.message()));
  }
  return true;
}

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
  InputFile file(path);
  std::string text;
  while (file.read(text))
    if (std::max(file.bytes_read(), file.size()) > most_bytes)
      throw Error(ErrorCode::over_limit,
                  tr("{}: the file is longer than the limit of {} bytes", file.name(), most_bytes));
  return text;
}

}  // namespace cluemill
