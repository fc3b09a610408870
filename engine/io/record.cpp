// Records are streamed, since a JSON document for each would cost more than solving its puzzle. The JSON
// library escapes their strings.
#include "cluemill/io/record.hpp"

#include <array>
#include <charconv>
#include <cmath>
#include <stdexcept>

#include "cluemill/support/escape.hpp"

namespace cluemill {
namespace {

template <class... Arguments>
void append_digits(std::string& out, Arguments... arguments) {
  std::array<char, 48> digits;
  out.append(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), arguments...).ptr);
}

}  // namespace

void append_number(std::string& out, double value) {
  if (!std::isfinite(value))
    out += "null";
  else if (std::abs(value) >= 1e-6 && std::abs(value) < 1e15)
    append_digits(out, value, std::chars_format::fixed);
  else
    append_digits(out, value);
}

std::string RecordFormat::header() const {
  std::string row;
  if (!csv_) return row;
  Record record(*this, row);
  for (const std::string& field : fields_) record.text(field, field);
  record.end();
  return row;
}

void Record::begin(std::string_view field) {
  if (!format_.csv()) {
    out_ += next_++ == 0 ? '{' : ',';
    append_json(out_, field);
    out_ += ':';
    return;
  }
  const std::vector<std::string>& fields = format_.fields();
  while (next_ < fields.size()) {
    if (next_ > 0) out_ += ',';
    if (fields[next_++] == field) return;
  }
  throw std::logic_error("the field '" + std::string(field) + "' is out of its place in a record");
}

Record& Record::text(std::string_view field, std::string_view value) {
  begin(field);
  format_.csv() ? append_csv(out_, value) : append_json(out_, value);
  return *this;
}

Record& Record::integer(std::string_view field, std::uint64_t value) {
  begin(field);
  append_digits(out_, value);
  return *this;
}

Record& Record::number(std::string_view field, double value) {
  begin(field);
  if (!format_.csv() || std::isfinite(value)) append_number(out_, value);
  return *this;
}

Record& Record::flag(std::string_view field, bool value) {
  begin(field);
  out_ += value ? "true" : "false";
  return *this;
}

Record& Record::list(std::string_view field, std::span<const std::string> values) {
  std::string all = "[";
  for (const std::string& value : values) append_json(all.append(all.size() > 1 ? "," : ""), value);
  return json(field, all += ']');
}

Record& Record::json(std::string_view field, std::string_view value) {
  if (format_.csv()) return text(field, value);
  begin(field);
  out_ += value;
  return *this;
}

void Record::end() {
  if (format_.csv()) {
    for (; next_ < format_.fields().size(); ++next_)
      if (next_ > 0) out_ += ',';
  } else {
    if (next_ == 0) out_ += '{';
    out_ += '}';
  }
  out_ += '\n';
}

}  // namespace cluemill
