// A plugin's own file formats, as the engine sees them. The SDK's cluemill_formats_table has the contracts.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "cluemill/model/offers.hpp"
#include "cluemill/support/message.hpp"

namespace cluemill {

/// Takes what a reader has made out, in the order of the file.
class Findings {
 public:
  virtual void puzzle(std::uint64_t line, std::string_view one_line_form) = 0;
  virtual void bad(std::uint64_t line, std::string_view cause) = 0;
  /// Override this too, to keep the cause for any language.
  virtual void bad(std::uint64_t line, const Message& cause) { bad(line, cause.english()); }
  /// A text that is to be read under other parameters, a "key=value" on each line.
  virtual void puzzle_under(std::uint64_t line, std::string_view /*text*/, std::string_view parameters) {
    bad(line, tr("this puzzle needs {}", Message::field("parameters", parameters)));
  }

 protected:
  ~Findings() = default;
};

/// What a reader made of a line.
enum class LineUse { done, open, words, foreign };

enum class FilePart { head, puzzle, between, tail };

class FormatsOffer : public Offer {
 public:
  virtual LineUse read_line(std::uint64_t number, std::string_view line, Findings& found) = 0;
  virtual void read_end(Findings& found) = 0;

  /// The formats that it writes.
  virtual const std::vector<std::string>& names() const = 0;
  virtual std::string write(std::string_view format, FilePart part, std::string_view puzzle = "") = 0;
};

}  // namespace cluemill
