// The formats that every type is written in.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace cluemill::api {

/// `puzzles` is a format that the plugin writes.
enum class Form { text, line, records, picture, puzzles };

Form form_of(std::string_view format);

/// The first is the default.
std::vector<std::string> common_formats();
std::vector<std::string> formats_without_pictures();

/// Makes one list of JSON lines where the format is "json", and passes any other on as it is.
class JsonList {
 public:
  explicit JsonList(std::string_view format) : wanted_(format == "json") {}

  /// Takes whole lines. The result holds until the next call.
  std::string_view framed(std::string_view records);
  std::string_view end() const { return !wanted_ ? "" : begun_ ? "\n]\n" : "[]\n"; }

 private:
  bool wanted_;
  bool begun_ = false;
  std::string buffer_;
};

}  // namespace cluemill::api
