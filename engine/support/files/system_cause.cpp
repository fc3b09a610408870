#include "system_cause.hpp"

#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

namespace cluemill {

// The C library's own translations follow the locale of the process, and are often not installed.
Message system_cause(int error_number) {
  static constexpr auto causes = std::to_array<std::pair<int, const char*>>({
      {EACCES, tr_later("Permission denied")},
      {EBADF, tr_later("Bad file descriptor")},
      {EDQUOT, tr_later("Disk quota exceeded")},
      {EEXIST, tr_later("File exists")},
      {EFBIG, tr_later("File too large")},
      {EIO, tr_later("Input/output error")},
      {EISDIR, tr_later("Is a directory")},
      {ELOOP, tr_later("Too many levels of symbolic links")},
      {EMFILE, tr_later("Too many open files")},
      {ENAMETOOLONG, tr_later("File name too long")},
      {ENOENT, tr_later("No such file or directory")},
      {ENOSPC, tr_later("No space left on device")},
      {ENOTDIR, tr_later("Not a directory")},
      {EPERM, tr_later("Operation not permitted")},
      {EROFS, tr_later("Read-only file system")},
  });
  for (const auto& [number, english] : causes)
    if (number == error_number) return tr(english);
  return Message(std::generic_category().message(error_number));
}

}  // namespace cluemill
