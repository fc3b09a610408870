// The print module is a file, so a build without files has none.
#include "draw/paper/printer.hpp"

#include "cluemill/support/error.hpp"

namespace cluemill::draw {

std::unique_ptr<Printer> make_printer() {
  throw Error(
      ErrorCode::unsupported,
      tr("pdf and png need the print module, which a build without files cannot load; use svg or html"));
}

}  // namespace cluemill::draw
