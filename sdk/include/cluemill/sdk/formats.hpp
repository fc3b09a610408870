// Reading and writing file formats of one's own. To read:
//
//   Line read_line(std::uint64_t number, std::string_view line, const Found&);
//   void read_end(const Found&);   // only where read_line holds lines back
//
// To write:
//
//   std::vector<std::string> format_names();
//   std::string write(std::string_view format, FilePart part, std::string_view puzzle);
//
// The contracts are those of cluemill_formats_table.
#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>

#include "abi/formats.h"
#include "abi/reading.h"
#include "call.hpp"

namespace cluemill::sdk {

enum class Line : std::int32_t {
  done = CLUEMILL_LINE_DONE,
  open = CLUEMILL_LINE_OPEN,
  words = CLUEMILL_LINE_WORDS,
  foreign = CLUEMILL_LINE_FOREIGN
};

enum class FilePart : std::int32_t {
  head = CLUEMILL_FILE_HEAD,
  puzzle = CLUEMILL_FILE_PUZZLE,
  between = CLUEMILL_FILE_BETWEEN,
  tail = CLUEMILL_FILE_TAIL
};

namespace detail {

inline std::atomic<const cluemill_reading*> lent_reading{nullptr};

/// Throws Invalid under a host that lends none.
inline const cluemill_reading& reading() {
  if (const cluemill_reading* lent = lent_reading) return *lent;
  throw Invalid(tr("reading this takes a later release of cluemill"));
}

inline const cluemill_reading_table* reading_table() {
  static constexpr cluemill_reading_table table{[](const cluemill_reading* lent) { lent_reading = lent; }};
  return &table;
}

}  // namespace detail

/// What a zlib stream holds. Throws Invalid.
inline std::string inflated(std::string_view stream) {
  std::string bytes;
  const cluemill_sink sink{&bytes, [](void* host, cluemill_text more) {
                             static_cast<std::string*>(host)->append(detail::view(more));
                           }};
  if (detail::reading().inflate(detail::text(stream), &sink) == 0)
    throw Invalid(tr("the compressed data is damaged, cut short, or holds more than the limit of {} bytes",
                     int{CLUEMILL_MOST_INFLATED}));
  return bytes;
}

/// Takes what the user should know about a puzzle, just before that is handed on.
struct Remarks {
  const cluemill_call* call = nullptr;

  void add(const Message& remark) const { detail::reading().remark(call, detail::FlatMessage(remark).get()); }
};

class Found {
 public:
  explicit Found(const cluemill_found* found, const cluemill_call* call = nullptr)
      : found_(found), call_(call) {}

  Remarks remarks() const { return {call_}; }

  void puzzle(std::uint64_t line, std::string_view one_line_form) const {
    found_->puzzle(found_->host, line, detail::text(one_line_form));
  }
  /// For a text, in any form that the family reads, that needs other parameters: a "key=value" on each line.
  void puzzle_under(std::uint64_t line, std::string_view text, std::string_view parameters) const {
    detail::reading().puzzle_under(found_, line, detail::text(text), detail::text(parameters));
  }
  void bad(std::uint64_t line, std::string_view cause) const {
    found_->bad(found_->host, line, detail::text(cause));
  }
  void bad(std::uint64_t line, const Message& cause) const {
    if (const cluemill_words* words = detail::lent_words)
      words->bad(found_, line, detail::FlatMessage(cause).get());
    else
      bad(line, cause.english());
  }

 private:
  const cluemill_found* found_;
  const cluemill_call* call_;
};

namespace detail {

template <class Family>
constexpr cluemill_formats_table make_formats_table() {
  cluemill_formats_table table{};
  if constexpr (requires { &Family::read_line; })
    table.read_line = [](void* instance, const cluemill_call* call, std::uint64_t number, cluemill_text line,
                         const cluemill_found* found, std::int32_t* answer) {
      return enter<Family>(instance, call, [&](Family& family, Call&) {
        *answer = static_cast<std::int32_t>(family.read_line(number, view(line), Found(found, call)));
        return true;
      });
    };
  if constexpr (requires { &Family::read_end; })
    table.read_end = [](void* instance, const cluemill_call* call, const cluemill_found* found) {
      return enter<Family>(instance, call, [&](Family& family, Call&) {
        family.read_end(Found(found, call));
        return true;
      });
    };
  if constexpr (requires { &Family::format_names; }) {
    table.names = [](void* instance, const cluemill_call* call, const cluemill_sink* names) {
      return enter<Family>(instance, call, [&](Family& family, Call&) {
        for (const auto& name : family.format_names()) put(names, name);
        return true;
      });
    };
    table.write = [](void* instance, const cluemill_call* call, cluemill_text format, std::int32_t part,
                     cluemill_text puzzle, const cluemill_sink* bytes) {
      return enter<Family>(instance, call, [&](Family& family, Call&) {
        put(bytes, family.write(view(format), static_cast<FilePart>(part), view(puzzle)));
        return true;
      });
    };
  }
  return table;
}

template <class Family>
const cluemill_formats_table* formats_table() {
  if constexpr (requires { &Family::read_line; } || requires { &Family::format_names; }) {
    static constexpr cluemill_formats_table table = make_formats_table<Family>();
    return &table;
  }
  return nullptr;
}

}  // namespace detail
}  // namespace cluemill::sdk
