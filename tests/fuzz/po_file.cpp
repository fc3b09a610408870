// PO files, which any plugin may bring.
#include "support/po_file.hpp"

#include "target.hpp"

using namespace cluemill;

namespace {

std::string in_octal(std::string_view text) {
  std::string escaped;
  for (const unsigned char byte : text) {
    escaped += '\\';
    for (const int shift : {6, 3, 0}) escaped += static_cast<char>('0' + (byte >> shift & 7));
  }
  return escaped;
}

}  // namespace

void try_input(std::string_view bytes) {
  const PoEntries entries = parse_po(bytes, "input");
  std::string written;
  for (const auto& [english, translation] : entries) {
    require(!english.empty() && !translation.empty(), "no entry is empty");
    const Message message = Message::pattern('\4' + translation, {Message("first"), Message("second")});
    require(!message.english().empty(), "any translation can be filled in");
    written += "msgid \"" + in_octal(english) + "\"\nmsgstr \"" + in_octal(translation) + "\"\n";
  }
  require(parse_po(written, "written") == entries, "the entries read back");
}
