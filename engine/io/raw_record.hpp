// The fields of a record of JSON or CSV, as they were written.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "cluemill/io/reader.hpp"
#include "model/records_offer.hpp"

namespace cluemill::io {

struct RawRecord {
  std::uint64_t line = 0;
  std::string puzzle{};  ///< A grid of nested lists has become rows of CSV.
  std::string solution{};
  std::string level{};
  std::string score{};
  std::string seed{};
  std::string index{};
  std::string type{};
  std::string parameters{};    ///< As JSON.
  std::string layout_field{};  ///< The name of one that is not empty, such as "cages".
  std::string layout{};        ///< Its values, with a space after each.
  Message error{};             ///< If set, there is no puzzle.
  /// Where a plugin is to make the puzzle from them: all the fields, as cluemill_records_table has them.
  NamedTexts fields{};

  /// The member that a key or heading in lower case stands for, other than `puzzle` and `error`; or null.
  static std::string RawRecord::* note_named(std::string_view name);
  static bool names_layout(std::string_view name) { return name == "regions" || name == "cages"; }
  void add_layout(std::string_view field, std::string_view value);
  /// A number that cannot be read is left out.
  Notes notes() const;
};

/// What the line above a drawn puzzle says.
RawRecord heading_record(const PuzzleType& type, std::string_view line);

}  // namespace cluemill::io
