#include "cluemill/tasks/scaffold.hpp"

#include <gtest/gtest.h>

#include <filesystem>

#include "helpers/places.hpp"
#include "helpers/program.hpp"

namespace cluemill {
namespace {

TEST(Scaffold, EveryFileOfTheTemplateIsWrittenUnderTheNewName) {
  const helpers::Scratch scratch;
  const std::vector<std::string> files = scaffold_plugin("towers", scratch.path("new"));
  std::size_t in_template = 0;
  for (const auto& entry :
       std::filesystem::recursive_directory_iterator(helpers::source_path("sdk/template")))
    in_template += entry.is_regular_file() ? 1 : 0;
  ASSERT_GE(in_template, 5U);
  EXPECT_EQ(files.size(), in_template);
  for (const std::string& file : files) {
    const std::string text = helpers::read_file(scratch.path("new/" + file));
    EXPECT_FALSE(text.empty() || helpers::contains(text, "@NAME@") || helpers::contains(file, "example"))
        << file;
  }
}

}  // namespace
}  // namespace cluemill
