// Cancelling one call, on all of its threads.
#include "support/cancellation.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <array>
#include <stdexcept>
#include <string>
#include <thread>

#include "cluemill/support/budget.hpp"
#include "cluemill/support/encoding.hpp"
#include "cluemill/support/error.hpp"
#include "cluemill/support/parallel.hpp"

namespace cluemill {
namespace {

void nap() { std::this_thread::sleep_for(std::chrono::milliseconds(1)); }

/// Only a cancellation ends it, or else GaveUp.
void work_for_ever() {
  for (Budget budget(60);; nap()) budget.check();
}

/// A call that its second pulse cancels.
struct CancelledByPulse {
  void pulse() {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    if (++pulses == 2) cancelled = true;
  }

  std::thread::id caller = std::this_thread::get_id();
  int pulses = 0;
  std::atomic<bool> cancelled{false};
  CancelScope scope{&cancelled, [this] { pulse(); }};
};

TEST(CancelScope, CancelsItsOwnCallAndNoOther) {
  const std::atomic<bool> cancelled{true};
  {
    const CancelScope scope(&cancelled);
    EXPECT_THROW(Budget().check(), Interrupted);
    std::jthread([] { EXPECT_FALSE(interrupted()); }).join();
    {
      const CancelScope inner(nullptr);
      EXPECT_FALSE(interrupted());
    }
    EXPECT_TRUE(interrupted());
  }
  EXPECT_NO_THROW(Budget().check());
}

TEST(CancelScope, ReachesEveryWorkerAndTheirWorkers) {
  std::atomic<bool> cancelled{false};
  std::atomic<int> working = 0;
  const CancelScope scope(&cancelled);
  const auto work = [&](std::size_t /*index*/, int /*worker*/) {
    if (++working == 4) cancelled = true;
    EXPECT_THROW(work_for_ever(), Interrupted);
  };
  for_each_index(2, 2, [&](std::size_t /*index*/, int /*worker*/) { for_each_index(2, 2, work); });
  EXPECT_EQ(working, 4);
}

TEST(CancelScope, PulsesOnTheCallingThreadWhicheverWorkerIsSlow) {
  for (const int threads : {1, 3}) {
    for (int slow = 0; slow < threads; ++slow) {
      CancelledByPulse call;
      std::atomic<bool> begun = false;
      const auto work = [&](int& /*job*/, int worker) {
        if (worker == slow) {
          begun = true;
          work_for_ever();
        }
        while (!begun) nap();
      };
      const auto always = [](int& /*job*/) { return true; };
      EXPECT_THROW(run_in_order<int>(threads, always, work, always), Interrupted);
    }
  }
}

TEST(CancelScope, PulsesWhileInputIsAwaited) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  for (const int threads : {1, 3}) {
    CancelledByPulse call;
    InputFile silent("/dev/fd/" + std::to_string(ends[0]));
    EXPECT_THROW(
        run_in_order<std::string>(
            threads, [&](std::string& text) { return silent.read(text); },
            [](std::string& /*text*/, int /*worker*/) {}, [](std::string& /*text*/) { return true; }),
        Interrupted);
  }
  for (const int end : ends) close(end);
}

TEST(CancelScope, WhatThePulseThrowsEndsTheWorkersAndReachesTheCaller) {
  for (const int threads : {1, 3}) {
    const CancelScope scope(nullptr, [] { throw std::domain_error("from the callback"); });
    const auto start = std::chrono::steady_clock::now();
    EXPECT_THROW(for_each_index(threads, 9, [](std::size_t /*index*/, int /*worker*/) { work_for_ever(); }),
                 std::domain_error);
    EXPECT_LT(std::chrono::steady_clock::now() - start, std::chrono::seconds(30));
  }
  EXPECT_FALSE(interrupted());
}

}  // namespace
}  // namespace cluemill
