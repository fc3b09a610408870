// A fixture that runs the real program in a folder of its own.
#pragma once

#include <fmt/format.h>
#include <gtest/gtest.h>

#include <filesystem>

#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace helpers {

inline const std::string puzzle =
    "..9..8.6...13..4.....4.1..2.9.1..78...7...5...63..5.4.1..8.9.....5..78...7.5..9..";
inline const std::string answer =
    "349728165251396478786451392592143786417682539863975241124839657935267814678514923";

// A sanitizer reserves terabytes of addresses.
#ifdef SANITIZED
inline const std::string memory_cap;
#else
inline const std::string memory_cap = "ulimit -v 1048576; ";
#endif

class Faults : public testing::Test {
 protected:
  /// Runs in the scratch folder. A limit on processor time turns a hang into a failure, however busy the
  /// machine is.
  Outcome shell(const std::string& command, std::string_view input = "") const {
    return helpers::shell(fmt::format("cd '{}'; ulimit -t 60; {}{}", scratch.path(), memory_cap, command),
                          input);
  }

  void expect(const std::string& command, int code, std::string_view message) const {
    const Outcome outcome = shell(command);
    EXPECT_EQ(outcome.code, code) << command << '\n' << outcome.err;
    EXPECT_TRUE(contains(outcome.err, message)) << command << '\n' << outcome.err;
  }

  /// Copies a folder of tests/apps/cli/samples there.
  void take_samples(const std::string& folder) const {
    std::filesystem::copy(source_path("tests/apps/cli/samples/" + folder), scratch.path(),
                          std::filesystem::copy_options::recursive);
  }

  std::string file(std::string_view name) const { return read_file(scratch.path(name)); }

  Scratch scratch;
};

}  // namespace helpers
