// Loads the print module on demand, so that other commands never pay for Cairo and Pango.
#include "draw/paper/printer.hpp"

#include "cluemill/host/home.hpp"
#include "cluemill/host/symbol.hpp"
#include "cluemill/support/error.hpp"

namespace cluemill::draw {

std::unique_ptr<Printer> make_printer() {
  AnyFunction entry = nullptr;
  try {
    entry = load_symbol(builtin_plugin_folder() + "/modules/print.so", printer_entry);
  } catch (const Error& error) {
    throw Error("pdf and png need the print module; build with -DCLUEMILL_PRINT=ON, or use svg or html (" +
                std::string(error.what()) + ")");
  }
  return std::unique_ptr<Printer>(reinterpret_cast<Printer* (*)()>(entry)());
}

}  // namespace cluemill::draw
