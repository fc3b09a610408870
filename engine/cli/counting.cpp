#include "counting.hpp"

#include <fmt/format.h>

namespace cluemill::cli {

std::vector<Flag> with_counting_flags(std::vector<Flag> own) {
  own.insert(own.end(), {{"--solver", "NAME", "auto (the default), dlx or backtrack"},
                         {"--limit", "N", "Stop at so many solutions"},
                         flags::shard(),
                         {"--timeout", "SECONDS", "Give up after so long; default: never"},
                         {"--format", "FORMAT", "text, line, jsonl or csv"},
                         flags::output()});
  return own;
}

Search counting_request(const Arguments& arguments) {
  Search request{.limit = arguments.integer("--limit", no_limit, 1, no_limit),
                 .shard = shard(arguments),
                 .threads = threads(arguments)};
  const std::string solver = arguments.choice("--solver", {"auto", "dlx", "backtrack"});
  if (solver != "auto") request.method = solver == "dlx" ? SearchMethod::dlx : SearchMethod::backtrack;
  return request;
}

std::string count_in_words(std::uint64_t count, bool complete, Shard shard, Language language) {
  const bool whole = shard.parts == 1;
  if (language == Language::chinese)
    return fmt::format("{}{} 个解{}\n", complete ? "" : "至少 ", count,
                       whole ? "" : fmt::format("（分片 {}/{}）", shard.part + 1, shard.parts));
  return fmt::format("{}{} solution{}{}\n", complete ? "" : "at least ", count, count == 1 ? "" : "s",
                     whole ? "" : fmt::format(" in shard {}/{}", shard.part + 1, shard.parts));
}

}  // namespace cluemill::cli
