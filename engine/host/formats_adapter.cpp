// The `formats` extension.
#include <cluemill/sdk/abi/formats.h>

#include <algorithm>

#include "adapters.hpp"
#include "cluemill/model/formats.hpp"
#include "cluemill/support/error.hpp"
#include "words.hpp"

namespace cluemill::host {
namespace {

/// A cluemill_found that passes everything on, under Instance::hold.
class Relay {
 public:
  Relay(Instance& instance, Findings& findings) : instance_(instance), findings_(findings) {}
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;

  const cluemill_found* get() const { return &found_; }

  void report(std::uint64_t line, const cluemill_message* cause) {
    instance_.hold([&] { findings_.bad(line, message_of(instance_, cause)); });
  }

  void report_under(std::uint64_t line, std::string_view value, std::string_view parameters) {
    instance_.hold([&] { findings_.puzzle_under(line, value, parameters); });
  }

 private:
  static void puzzle(void* host, std::uint64_t line, cluemill_text value) {
    Relay& self = *static_cast<Relay*>(host);
    self.instance_.hold([&] { self.findings_.puzzle(line, view(value)); });
  }

  static void bad(void* host, std::uint64_t line, cluemill_text cause) {
    Relay& self = *static_cast<Relay*>(host);
    self.instance_.hold([&] { self.findings_.bad(line, Message(view(cause))); });
  }

  Instance& instance_;
  Findings& findings_;
  cluemill_found found_{this, puzzle, bad};
};

class FormatsAdapter : public FormatsOffer {
 public:
  FormatsAdapter(InstancePtr instance, const cluemill_formats_table& table)
      : instance_(std::move(instance)), table_(table) {
    if (table.names == nullptr) return;
    instance_->require(table.write != nullptr, "write");
    const Sink sink(*instance_, [&](std::string_view name) { names_.emplace_back(name); });
    instance_->call(table.names, sink.get());
  }

  LineUse read_line(std::uint64_t number, std::string_view line, Findings& found) override {
    const Relay relay(*instance_, found);
    std::int32_t answer = CLUEMILL_LINE_FOREIGN;
    latest_line_ = number;
    try {
      if (table_.read_line == nullptr ||
          !instance_->call(table_.read_line, number, text(line), relay.get(), &answer))
        return LineUse::foreign;
    } catch (const BadPuzzle& error) {
      found.bad(number, error.message());
      return LineUse::done;
    }
    if (answer < CLUEMILL_LINE_DONE || answer > CLUEMILL_LINE_FOREIGN)
      instance_->fault(tr_later("plugin {} gave an answer to a line that is out of range"));
    return static_cast<LineUse>(answer);
  }

  void read_end(Findings& found) override {
    const Relay relay(*instance_, found);
    try {
      if (table_.read_end != nullptr) instance_->call(table_.read_end, relay.get());
    } catch (const BadPuzzle& error) {
      found.bad(latest_line_, error.message());
    }
  }

  const std::vector<std::string>& names() const override { return names_; }

  std::string write(std::string_view format, FilePart part, std::string_view puzzle) override {
    if (std::ranges::find(names_, format) == names_.end())
      throw Error(ErrorCode::unknown_name, tr("this type has no format named {}", format));
    return call_for_text(*instance_, table_.write, text(format), static_cast<std::int32_t>(part),
                         text(puzzle))
        .value_or("");
  }

 private:
  InstancePtr instance_;
  const cluemill_formats_table& table_;
  std::vector<std::string> names_;
  std::uint64_t latest_line_ = 0;
};

}  // namespace

void report_puzzle_under(const cluemill_found* found, std::uint64_t line, cluemill_text text,
                         cluemill_text parameters) {
  static_cast<Relay*>(found->host)->report_under(line, view(text), view(parameters));
}

void report_bad(const cluemill_found* found, std::uint64_t line, const cluemill_message* cause) {
  static_cast<Relay*>(found->host)->report(line, cause);
}

std::shared_ptr<FormatsOffer> adapt_formats(const InstancePtr& instance) {
  const auto* table = instance->table<cluemill_formats_table>(CLUEMILL_FORMATS);
  return table == nullptr ? nullptr : std::make_shared<FormatsAdapter>(instance, *table);
}

}  // namespace cluemill::host
