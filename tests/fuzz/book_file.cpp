// Book files. No puzzle is made or read.
#include "tasks/book/files/book_file.hpp"

#include "target.hpp"

void try_input(std::string_view bytes) {
  const auto file = cluemill::tasks::read_book_file(cluemill::Catalogue(), as_file(bytes), {}, 1);
  require(!file.sections.empty(), "a book has a section");
}
