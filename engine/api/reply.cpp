#include "reply.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "cluemill/support/escape.hpp"
#include "io/parameters.hpp"

namespace cluemill::api {

Style::Style(const std::string& named, const Fields& fields)
    : format(named), form(form_of(named)), records(named, fields) {}

void Results::clear() {
  out.clear();
  figures.clear();
  notices.clear();
  left_out.clear();
  done = failed = 0;
}

std::string Reply::place() const {
  return input_.file.empty() ? "" : harmless(input_.file) + ':' + std::to_string(input_.line);
}

void Reply::complain(const Message& cause) {
  if (!std::exchange(failed_, true)) ++results_.failed;
  results_.notices.push_back(at_place(place(), cause));
}

void Reply::keep_only(const std::vector<std::string>& parameters) {
  if (!input_.type || !results_.left_out.empty()) return;
  for (const std::string& brought : input_.type->parameters)
    if (!brought.starts_with("size=") && std::ranges::count(parameters, brought) == 0)
      results_.left_out.push_back(brought);
}

void Reply::add_common_fields(Record& record, const Result& result, const MaybeFault& fault) {
  if (fault) complain(fault->cause);
  if (fault && !input_.file.empty()) record.text("file", input_.file).integer("line", input_.line);
  add_json_fields(record, result.fields, style_.records);
  if (style_.records.csv()) keep_only({});
  if (input_.type && !style_.records.csv() && !input_.type->parameters.empty())
    record.json("parameters", io::parameters_json(input_.type->parameters));
}

void Reply::fail(const Fault& fault) {
  if (form() == Form::records) {
    Record record(style_.records, results_.out);
    add_fault(record, failure<Result>(input_, fault, running_));
    add_common_fields(record, {}, fault);
    return record.end();
  }
  complain(fault.cause);
  if (form() == Form::line) out() += '\n';
  if (form() == Form::text && !input_.file.empty())
    out() += "# " + place() + ": " + running_.worded(status_in_words(fault.status)) + '\n';
}

Message status_in_words(Status status) {
  const std::array words{tr_as("status", "unique"), tr_as("status", "multiple"), tr_as("status", "solved"),
                         tr_as("status", "none"),   tr_as("status", "invalid"),  tr_as("status", "gave-up")};
  return words.at(static_cast<std::size_t>(status));
}

}  // namespace cluemill::api
