// The file, pipe or terminal where the results of a run go.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/document.hpp"
#include "cluemill/api/files.hpp"
#include "cluemill/io/output.hpp"
#include "numbered_names.hpp"

namespace cluemill::api {

/// With "-" where there is none.
inline std::vector<std::string> inputs_of(const Files& files) {
  return files.inputs.empty() ? std::vector<std::string>{"-"} : files.inputs;
}

/// An Output that keeps the call's promises: it makes way for the caller on a terminal, and where the call is
/// cancelled it says where the finished records are. An input that it replaces and cannot restore is kept.
class Target {
 public:
  Target(Running& running, const Files& files, const std::string& path);
  Target(Running& running, const Files& files) : Target(running, files, files.output) {}
  ~Target();
  Target(const Target&) = delete;
  Target& operator=(const Target&) = delete;

  void write(std::string_view bytes);
  /// Writes the last bytes, and puts the file in place. Without `all_done`, no input counts as restorable.
  void finish(std::string_view bytes = "", bool all_done = true);

  Output output;
  /// All that the run reads; "-" is standard input.
  std::vector<std::string> inputs;

 private:
  Running& running_;
  const Files& files_;
  const std::string path_;
};

/// A document on its way to a target. One thread at a time.
class Destination {
 public:
  /// The first of `formats` is the default.
  Destination(LoadedType& type, Running& running, const Files& files, const std::vector<std::string>& formats,
              const Fields& fields = {}, Answers answers = Answers::at_back);
  /// After a cancellation, it makes a whole file of what was finished.
  ~Destination();
  Destination(const Destination&) = delete;
  Destination& operator=(const Destination&) = delete;

  Document& document() { return document_; }
  void flush() { target_.output.flush(); }
  /// The type file is among the inputs anyway.
  Summary finish(const std::vector<std::string>& inputs = {});

 private:
  Style style_on_target();
  void end_document();

  const LoadedType::Loan worker_;
  const Style style_;
  const draw::Presentation presentation_;
  const std::optional<NumberedNames> names_;  // where each figure has a file
  Target target_;                             // then nothing is written to it
  Document document_;
};

}  // namespace cluemill::api
