#include "common.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>

#include "cluemill/evolve/evolver.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/escape.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/parallel.hpp"
#include "cluemill/support/random.hpp"

namespace cluemill::cli {

namespace flags {

Flag type() { return {"TYPE", "", "A name from `cluemill list`, or the path of a type file", false, true}; }
Flag files() { return {"FILE", "", "Puzzles to read; standard input where there is none, or for -", true}; }
Flag set() { return {"--set", "KEY=VALUE", "Override a key of the type file", true}; }
Flag format() { return {"--format", "FORMAT", "text, line, jsonl, csv, or a picture: svg, png, pdf, html"}; }
Flag output() { return {"-o,--output", "FILE", "Write there; the extension picks the format"}; }
Flag seed() { return {"--seed", "S", "Default: a fresh one, which is reported"}; }
Flag shard() { return {"--shard", "K/N", "Do part K, from 1, of a job split N ways"}; }
Flag timeout() { return {"--timeout", "SECONDS", "Give up on one puzzle after so long; 0 for never"}; }

std::vector<Flag> everywhere() {
  return {{"--threads", "N", "Default: the cores available. Never changes the output"},
          {"--lang", "en|zh", "The language of level names, explanations and pages"},
          {"--plugin-path", "DIR", "Search here first for plugins and type files", true}};
}

}  // namespace flags

Catalogue catalogue(const Arguments& arguments) {
  std::error_code ignored;
  for (const std::string& folder : arguments.all("--plugin-path"))
    if (folder.find(':') == std::string::npos && !std::filesystem::is_directory(folder, ignored))
      throw Error(fmt::format("--plugin-path {}: no such folder", folder));
  return Catalogue(arguments.all("--plugin-path"));
}

PuzzleType load_type(const Arguments& arguments) {
  PuzzleType type = catalogue(arguments).load(arguments.text("TYPE"), arguments.all("--set"));
  // The catalogue leaves [ga] alone, since a program that embeds the engine may have operators of its own.
  if (!SettingsReader(type.settings).keys("ga").empty()) {
    Workspace trial(type);
    const Evolver names_checked(trial);
  }
  return type;
}

int threads(const Arguments& arguments) {
  return static_cast<int>(arguments.integer("--threads", available_threads(), 1, limits::threads));
}

Language language(const Arguments& arguments) {
  return arguments.choice("--lang", {"en", "zh"}) == "zh" ? Language::chinese : Language::english;
}

Shard shard(const Arguments& arguments) {
  if (!arguments.has("--shard")) return {};
  const std::string text = arguments.text("--shard");
  const std::size_t slash = text.find('/');
  if (slash == std::string::npos)
    throw Error(fmt::format("--shard is '{}', but must be K/N, such as 1/4", text));
  const Arguments halves(
      {{"K of --shard", {text.substr(0, slash)}}, {"N of --shard", {text.substr(slash + 1)}}});
  const auto parts = static_cast<std::uint32_t>(halves.integer("N of --shard", 1, 1, limits::shards));
  return {static_cast<std::uint32_t>(halves.integer("K of --shard", 1, 1, parts)) - 1, parts};
}

double timeout(const Arguments& arguments, double fallback) {
  return arguments.number("--timeout", fallback, 0, 1e9);
}

std::uint64_t seed(const Arguments& arguments) {
  if (arguments.has("--seed")) return arguments.integer("--seed", 0, 0, limits::seed);
  const std::uint64_t fresh = fresh_seed();
  say(fmt::format("seed {}", fresh));
  return fresh;
}

void say(std::string_view message) {
  const std::string line = "cluemill: " + harmless(message, true) + '\n';
  std::fwrite(line.data(), 1, line.size(), stderr);
}

}  // namespace cluemill::cli
