// Reading a table from a file.
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/limits.hpp"
#include "cluemill/support/table.hpp"

namespace cluemill {

Table read_table(const std::string& path, const std::vector<std::string>& headings) {
  return {read_text_file(path, limits::table_bytes), path == "-" ? "stdin" : path, headings};
}

}  // namespace cluemill
