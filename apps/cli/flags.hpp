// The flags that several commands share, and their values.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "command.hpp"

namespace cluemill::cli {

namespace flags {

/// A flag whose value is one of a few words.
Flag choice(std::string names, std::string value, Message help, std::vector<std::string> choices);

Flag type();
Flag files();
Flag set();
Flag format();
Flag table_format();  ///< --format, where there are no pictures.
Flag exclude();
Flag output();
Flag seed();
Flag shard();
Flag timeout();

/// `own`, followed by the flags of pictures and sheets.
std::vector<Flag> with_page(std::vector<Flag> own);
/// --threads, --lang and --plugin-path, which every command takes. dispatch() adds them.
std::vector<Flag> everywhere();

}  // namespace flags

api::Library library(const Arguments& arguments);
/// TYPE, with --set applied.
api::Type load_type(const Arguments& arguments);
api::Page page(const Arguments& arguments);
Shard shard(const Arguments& arguments);
std::optional<Language> language(const Arguments& arguments);
std::optional<std::uint64_t> seed(const Arguments& arguments);

}  // namespace cluemill::cli
