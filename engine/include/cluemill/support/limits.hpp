// The sizes past which input is refused. docs/formats.md states them to users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace cluemill::limits {

inline constexpr std::size_t line_bytes = 8 << 20;    ///< Also a file that is one puzzle.
inline constexpr std::size_t table_bytes = 64 << 20;  ///< A table that is read whole.
inline constexpr std::size_t dlx_bytes = 256 << 20;
inline constexpr std::size_t table_fields = 4'000'000;
inline constexpr std::size_t columns = 16'384;
inline constexpr std::size_t lines_in_field = 100;
inline constexpr std::size_t settings_bytes = 1 << 20;  ///< A type or book file.
inline constexpr std::size_t listed_bytes = 64 << 20;   ///< The solutions of one puzzle, for `solve --all`.
inline constexpr std::size_t traces = 1000;
inline constexpr std::size_t plotted_traces = 48;
inline constexpr int nesting = 32;
inline constexpr int cells = 10'000;
inline constexpr int items = 200'000;
inline constexpr int options = 2'000'000;
inline constexpr int uses = 16'000'000;  ///< Items of all options together.
inline constexpr int levels = 100;
inline constexpr int threads = 256;
inline constexpr int shards = 100'000;
inline constexpr std::uint64_t count = 1'000'000'000;
inline constexpr std::uint64_t seed = (std::uint64_t{1} << 53) - 1;

}  // namespace cluemill::limits
