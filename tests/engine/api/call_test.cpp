// What every call of the API takes: a token, callbacks and a timeout.
#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <thread>

#include "cluemill/api.hpp"

namespace {

using namespace cluemill;

template <class Body>
bool is_cancelled(Body body) {
  try {
    body();
  } catch (const Error& error) {
    return error.code() == ErrorCode::cancelled;
  }
  return false;
}

class ApiCall : public testing::Test {
 protected:
  /// Cancels itself at its first word of progress.
  static api::Call impatient(int threads) {
    const api::CancelToken token;
    return {
        .cancel = token, .progress = [token](const api::Progress&) { token.cancel(); }, .threads = threads};
  }

  std::size_t four_levels() const { return sudoku.generate({.seed = 1}).puzzles.size(); }

  const api::Type sudoku = api::Library().load("sudoku");
  const std::string empty = sudoku.info().empty_board;
};

TEST_F(ApiCall, EndlessWorkIsCancelledFromItsProgressAndTheNextCallWorks) {
  for (const int threads : {1, 3}) {
    EXPECT_TRUE(is_cancelled([&] { sudoku.generate({.count = limits::count}, impatient(threads)); }));
    EXPECT_TRUE(is_cancelled([&] { sudoku.count(empty, {}, impatient(threads)); }));
    EXPECT_TRUE(is_cancelled([&] { sudoku.generate({.score = {{90, 91}}}, impatient(threads)); }));
    EXPECT_EQ(four_levels(), 4U);
  }
}

TEST_F(ApiCall, CancellingOneCallLeavesAnotherOnTheSameTypeAlone) {
  const api::CancelToken token;
  auto endless = std::async(std::launch::async, [&] {
    return is_cancelled([&] { sudoku.count(empty, {}, {.cancel = token, .threads = 2}); });
  });
  std::size_t made = 0;
  sudoku.generate({.count = 5, .seed = 1}, {}, [&](const api::Puzzle&) {
    if (++made == 2) token.cancel();
  });
  EXPECT_EQ(made, 20U);
  EXPECT_TRUE(endless.get());
  EXPECT_TRUE(is_cancelled([&] { sudoku.solve(empty, {}, {.cancel = token}); }));
}

TEST_F(ApiCall, DrawingIsCancelledToo) {
  const std::vector<api::Puzzle> made = sudoku.generate({.seed = 1}).puzzles;
  for (const char* format : {"svg", "png", "pdf"}) {
    const api::CancelToken token;
    const auto cancel_when_all_are_read = [&](const api::Progress& now) {
      if (now.done == made.size()) token.cancel();
    };
    EXPECT_TRUE(is_cancelled([&] {
      sudoku.write(made, format, {}, {.cancel = token, .progress = cancel_when_all_are_read});
    })) << format;
  }
}

TEST_F(ApiCall, ProgressWaitsWhileAPuzzleIsTaken) {
  std::atomic<int> heard = 0;
  sudoku.generate({.levels = {"easy"}, .count = 2, .seed = 1},
                  {.progress = [&](const api::Progress&) { ++heard; }, .threads = 2},
                  [&](const api::Puzzle&) {
                    const int before = heard;
                    std::this_thread::sleep_for(std::chrono::milliseconds(120));
                    EXPECT_EQ(heard, before);
                  });
  EXPECT_GE(heard, 2);
}

TEST_F(ApiCall, ProgressRisesToTheWhole) {
  std::vector<std::uint64_t> done;
  double share = 0;
  sudoku.generate({.count = 3, .seed = 1}, {.progress = [&](const api::Progress& now) {
                    done.push_back(now.done);
                    share = now.share.value_or(0);
                  }});
  ASSERT_GE(done.size(), 12U);
  EXPECT_TRUE(std::ranges::is_sorted(done));
  EXPECT_EQ(done.back(), 12U);
  EXPECT_EQ(share, 1);
}

TEST_F(ApiCall, AnExceptionFromACallbackEndsTheCallAndReachesTheCaller) {
  const api::Call throwing{.progress = [](const api::Progress&) { throw std::out_of_range("mine"); },
                           .threads = 2};
  EXPECT_THROW(sudoku.generate({.count = limits::count}, throwing), std::out_of_range);
  EXPECT_THROW(sudoku.count(empty, {}, throwing), std::out_of_range);
  EXPECT_EQ(four_levels(), 4U);
}

TEST_F(ApiCall, ATimeoutIsAStatus) {
  const api::Counted counted = sudoku.count(empty, {}, {.timeout = 0.01});
  EXPECT_EQ(counted.status, api::Status::gave_up);
  EXPECT_EQ(counted.error, "gave up after 0.01 seconds; 'timeout' allows more");
}

TEST_F(ApiCall, AFreshSeedIsToldAndRepeatsTheRun) {
  std::string told;
  const api::Puzzle made =
      sudoku.generate({.levels = {"easy"}}, {.notice = [&](const Message& text) { told += text.english(); }})
          .puzzles.at(0);
  EXPECT_EQ(told, "seed " + std::to_string(made.seed.value()));
  EXPECT_EQ(sudoku.generate({.levels = {"easy"}, .seed = made.seed}).puzzles.at(0).puzzle, made.puzzle);
}

}  // namespace
