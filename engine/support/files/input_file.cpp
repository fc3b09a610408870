// Reading files and pipes as text, or as bytes.
#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <memory>

#include "binary_file.hpp"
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

std::string input_name(const std::string& path) { return path == "-" ? "stdin" : path; }

/// Sets `size` where it is a regular file.
int open_input(const std::string& path, std::size_t& size) {
  // Without O_NONBLOCK, opening a named pipe would wait for its writer, deaf to Ctrl-C.
  const int descriptor =
      path == "-" ? dup(STDIN_FILENO) : open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  struct stat status{};
  if (descriptor < 0 || fstat(descriptor, &status) != 0) refuse(input_name(path), errno);
  if (S_ISDIR(status.st_mode)) {
    close(descriptor);
    throw Error(ErrorCode::bad_input, tr("{}: this is a directory; name a file in it", input_name(path)));
  }
  if (S_ISREG(status.st_mode)) size = status.st_size;
  return descriptor;
}

/// Waits for more, and returns the part of `buffer` that it has filled: nothing at the end.
std::string_view read_piece(int descriptor, bool regular, const std::string& name, std::string& buffer) {
  buffer.resize(piece_bytes);
  ssize_t got = -1;
  while (got < 0) {
    // Nothing wakes this thread when the call is cancelled, so a wait must end by itself to look.
    CancelScope::check();
    if (!regular && !has_input(descriptor, 100)) continue;
    got = ::read(descriptor, buffer.data(), buffer.size());
    if (got < 0 && errno != EINTR && errno != EAGAIN) refuse(name, errno);
  }
  return {buffer.data(), static_cast<std::size_t>(got)};
}

[[noreturn]] void refuse_length(const std::string& name, std::size_t most_bytes) {
  throw Error(ErrorCode::over_limit,
              tr("{}: the file is longer than the limit of {} bytes", name, most_bytes));
}

}  // namespace

InputFile::InputFile(const std::string& path) : name_(input_name(path)), descriptor_(-1) {
  descriptor_ = open_input(path, size_);
}

InputFile::~InputFile() { close(descriptor_); }

bool InputFile::ready() const { return ended_ || size_ > 0 || has_input(descriptor_, 0); }

bool InputFile::read(std::string& text) {
  if (ended_) return false;
  const std::string_view piece = read_piece(descriptor_, size_ > 0, name_, bytes_);
  bytes_read_ += piece.size();
  ended_ = piece.empty();
  try {
    decoder_.decode(piece, ended_, text);
  } catch (const Error& error) {
    throw Error(error.code(), at_place(name_, error.message()));
  }
  return true;
}

std::string read_text_file(const std::string& path, std::size_t most_bytes) {
  InputFile file(path);
  std::string text;
  while (file.read(text))
    if (std::max(file.bytes_read(), file.size()) > most_bytes) refuse_length(file.name(), most_bytes);
  return text;
}

std::string read_binary_file(const std::string& path, std::size_t most_bytes) {
  std::size_t size = 0;
  const int descriptor = open_input(path, size);
  const std::unique_ptr<const int, void (*)(const int*)> closed(&descriptor,
                                                                [](const int* open) { close(*open); });
  const std::string name = input_name(path);
  std::string bytes;
  for (std::string buffer; std::max(bytes.size(), size) <= most_bytes;) {
    const std::string_view piece = read_piece(descriptor, size > 0, name, buffer);
    if (piece.empty()) return bytes;
    bytes += piece;
  }
  refuse_length(name, most_bytes);
}

}  // namespace cluemill
