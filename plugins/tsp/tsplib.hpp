// Reading and writing TSPLIB files of type TSP with EUC_2D distances.
#pragma once

#include <cluemill/sdk/formats.hpp>

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "cities.hpp"

namespace tsp {

class Tsplib {
 public:
  /// A problem runs from its first keyword to EOF, the next NAME or the end of the file. It gives one puzzle,
  /// or else its first fault.
  cluemill::sdk::Line read_line(std::uint64_t number, std::string_view line,
                                const cluemill::sdk::Found& found);
  void read_end(const cluemill::sdk::Found& found);

  static std::vector<std::string> format_names() { return {"tsp"}; }
  static std::string write(std::string_view format, cluemill::sdk::FilePart part, std::string_view puzzle);

 private:
  struct Problem {
    std::uint64_t first_line = 0;  // 0 between problems
    int dimension = 0;             // 0 where it is not stated
    bool in_coordinates = false;
    std::map<int, City> cities;  // by number
    std::uint64_t fault_line = 0;
    cluemill::sdk::Message fault;
  };

  void read_keyword(std::string_view keyword, std::string_view value);
  void read_city(std::string_view line);
  Cities finished() const;

  Problem problem_;
};

}  // namespace tsp
