// The `formats` extension: it tells from each line which reader it is for.
#pragma once

#include <cluemill/sdk/formats.hpp>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "../variant.hpp"
#include "grids.hpp"
#include "layouts.hpp"
#include "open_sudoku.hpp"
#include "other_size.hpp"
#include "writers.hpp"

namespace sudoku {

class Formats : public Part {
 public:
  explicit Formats(Variant& variant) : Part(variant), spelling_(variant) {}

  sdk::Line read_line(std::uint64_t number, std::string_view line, const sdk::Found& found);
  void read_end(const sdk::Found& found);

  std::vector<std::string> format_names() const { return formats::formats_for(variant()); }
  std::string write(std::string_view format, sdk::FilePart part, std::string_view puzzle) const {
    return formats::write_part(variant(), format, part, puzzle);
  }

 private:
  bool read_section(std::string_view text, const sdk::Found& found);
  bool holding() const { return stacked_.holding() || other_.holding() || grids_.holding(); }
  void read_stacked(const sdk::Stacked& stacked, const sdk::Found& found);
  bool take_other_row(std::uint64_t number, std::string_view line, const sdk::Found& found);
  void give_up_other_grid(const sdk::Found& found);
  void hand_on_other(std::uint64_t number, std::string_view text, int size, const sdk::Found& found);
  void end_all(const sdk::Found& found);
  // Each of these hands what it cannot read to the next. False where the line is words.
  bool read_content(std::uint64_t number, std::string_view line, const sdk::Found& found);
  bool read_any_size(std::uint64_t number, std::string_view line, const sdk::Found& found);
  bool read_own_size(std::uint64_t number, std::string_view line, const sdk::Found& found);

  formats::Spelling spelling_;
  formats::Grids grids_{spelling_};
  formats::OpenSudoku xml_{spelling_};
  formats::OtherGrid other_{variant()};
  sdk::StackedReader stacked_{2, false};
  // The sections of an .sdk file.
  bool has_puzzle_section_ = false;
  bool in_other_section_ = false;
};

}  // namespace sudoku
