// A plugin from outside takes pictures with no code of its own for them.
#include <gtest/gtest.h>

#include "cluemill/api/pictures.hpp"
#include "helpers/places.hpp"

namespace cluemill {
namespace {

TEST(Pictures, AnyTypeWithShadedCellsAndDerivedCluesTakesThem) {
  const api::Type type = api::Library({helpers::build_path("tests/authoring")}).load("mosaic");
  for (const char* pbm : {"P1 5 3 01110 10001 01110", "P1 2 2 10 00", "P1 4 4 0100 0001 1000 0010"}) {
    const api::Puzzle made = api::generate_from_picture(type, pbm).puzzle;
    const api::Solved solved = type.solve(made.puzzle);
    EXPECT_EQ(solved.status, api::Status::unique) << pbm;
    EXPECT_EQ(solved.solution, made.solution);
  }
}

}  // namespace
}  // namespace cluemill
