// cluemill book
#include "cluemill/api/tasks.hpp"
#include "invocation.hpp"

namespace cluemill::cli {
namespace {

int run_book(const Arguments& arguments) {
  const api::BookOptions options{.file = arguments.text("SPEC"),
                                 .parameters = arguments.all("--set"),
                                 .seed = seed(arguments),
                                 .language = language(arguments),
                                 .save = arguments.text("--save"),
                                 .cover = arguments.text("--cover"),
                                 .exclude = arguments.all("--exclude")};
  Invocation engine(arguments);
  api::make_book(library(arguments), options, engine.files, engine.call);
  return all_done;
}

}  // namespace

Command book_command() {
  return {"book",
          tr("Make a whole book as a PDF: sections of any types and levels"),
          {{"SPEC", "", tr("The book file, in TOML"), Use::required},
           {"-o,--output", "FILE", tr("Default: the book file's name with .pdf, in this folder")},
           {"--save", "DIR", tr("Also keep the puzzles there, with a book.toml that reprints them")},
           {"--cover", "FILE", tr("Also make the cover, as this PDF")},
           flags::exclude(),
           {"--seed", "S", tr("Instead of the book file's seed")},
           {"--set", "KEY=VALUE", tr("Override a key of the book file"), Use::repeated},
           flags::choice("--format", "pdf", tr("The only format of a book"), {"pdf"}),
           flags::timeout()},
          run_book};
}

}  // namespace cluemill::cli
