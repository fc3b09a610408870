#include "flags.hpp"

#include <utility>

#include "cluemill/api/files.hpp"
#include "cluemill/api/text.hpp"

namespace cluemill::cli {

namespace flags {

Flag choice(std::string names, std::string value, Message help, std::vector<std::string> choices) {
  return {std::move(names), std::move(value), std::move(help), Use::optional, std::move(choices)};
}

Flag type() {
  return {"TYPE", "", tr("A name from `cluemill list`, or the path of a type file"), Use::required};
}

Flag files() {
  return {"FILE", "", tr("Puzzles to read; standard input where there is none, or for -"), Use::repeated};
}

Flag format() {
  return choice("--format", "FORMAT", tr("text, line, jsonl, json, csv, or a picture: svg, png, pdf, html"),
                {"text", "line", "jsonl", "json", "csv", "svg", "png", "pdf", "html"});
}

Flag table_format() {
  return choice("--format", "FORMAT", tr("text, line, jsonl, json or csv"),
                {"text", "line", "jsonl", "json", "csv"});
}

Flag set() { return {"--set", "KEY=VALUE", tr("Override a key of the type file"), Use::repeated}; }
Flag exclude() {
  return {"--exclude", "PATH", tr("Repeat no puzzle of these files or saved books"), Use::several};
}
Flag output() { return {"-o,--output", "FILE", tr("Write there; the extension picks the format")}; }
Flag seed() { return {"--seed", "S", tr("Default: a fresh one, which is reported")}; }
Flag shard() { return {"--shard", "K/N", tr("Do part K, from 1, of a job split N ways")}; }
Flag timeout() { return {"--timeout", "SECONDS", tr("Give up on one puzzle after so long; 0 for never")}; }

std::vector<Flag> with_page(std::vector<Flag> own) {
  own.insert(
      own.end(),
      {{"--title", "TEXT", tr("The heading of a picture, sheet or page to play")},
       choice("--paper", "SIZE", tr("For pdf: A4 (the default), A5, Letter, 6x9in, 148x210mm, ..."),
              {"A4", "A5", "Letter", "6x9in", "148x210mm"}),
       {"--per-page", "N", tr("For pdf: puzzles on a page. Default: as many as leave room to write")},
       {"--large-print", "", tr("No text in a picture or sheet is under 16 points")},
       {"--no-answers", "", tr("Leave the answers out of a picture or sheet")},
       {"--black-only", "", tr("Black and greys only, for a copier or a printer with one ink")},
       {"--bare", "", tr("A picture with no words around it; -o 'p-%d.png' makes a file of each puzzle")},
       {"--transparent", "", tr("For svg and png: a clear background")},
       {"--dpi", "N", tr("For png: pixels to the inch. Default: 216")}});
  return own;
}

std::vector<Flag> everywhere() {
  return {
      {"--threads", "N", tr("Default: the cores available. Never changes the output")},
      choice("--lang", api::join(api::language_tags(), "|"),
             tr("The language of results, help and messages. Default: English results, and the rest by LANG"),
             api::language_tags()),
      {"--plugin-path", "DIR", tr("Search here first for plugins and type files"), Use::repeated}};
}

}  // namespace flags

api::Library library(const Arguments& arguments) { return api::library_in(arguments.all("--plugin-path")); }

api::Type load_type(const Arguments& arguments) {
  return library(arguments).load(arguments.text("TYPE"), arguments.all("--set"));
}

api::Page page(const Arguments& arguments) {
  return {.title = arguments.text("--title"),
          .paper = arguments.text("--paper", "A4"),
          .per_page = static_cast<int>(arguments.integer("--per-page", 0, 1, api::Page::most_per_page)),
          .large_print = arguments.has("--large-print"),
          .answers = !arguments.has("--no-answers"),
          .black_only = arguments.has("--black-only"),
          .bare = arguments.has("--bare"),
          .transparent = arguments.has("--transparent"),
          .dpi = static_cast<int>(arguments.integer("--dpi", 0, api::Page::least_dpi, api::Page::most_dpi))};
}

Shard shard(const Arguments& arguments) {
  if (!arguments.has("--shard")) return {};
  const std::vector<std::string> halves = split(arguments.text("--shard"), '/');
  if (halves.size() != 2)
    throw Error(ErrorCode::bad_request,
                tr("--shard is '{}', but must be K/N, such as 1/4", arguments.text("--shard")));
  const auto parts =
      static_cast<std::uint32_t>(whole_number(tr("N of --shard"), halves[1], 1, limits::shards));
  return {static_cast<std::uint32_t>(whole_number(tr("K of --shard"), halves[0], 1, parts)) - 1, parts};
}

std::optional<Language> language(const Arguments& arguments) {
  if (!arguments.has("--lang")) return std::nullopt;
  return api::parse_language("lang", arguments.text("--lang"));
}

std::optional<std::uint64_t> seed(const Arguments& arguments) {
  if (!arguments.has("--seed")) return std::nullopt;
  return arguments.integer("--seed", 0, 0, limits::seed);
}

}  // namespace cluemill::cli
