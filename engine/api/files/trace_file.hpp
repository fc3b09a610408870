// The file that holds the course of each evolution.
#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <string>
#include <vector>

#include "cluemill/draw/trace.hpp"
#include "destination.hpp"

namespace cluemill::api {

class TraceFile {
 public:
  /// A plot where the name ends in .svg, and otherwise CSV.
  /// Throws Error where it is the output too.
  TraceFile(const PuzzleType& type, Running& running, const Files& files, const std::string& path);

  /// `number` is the puzzle's place in the input, from 1. Any thread may call it.
  void add(std::size_t number, std::string title, std::vector<TracePoint> points);
  void finish();

 private:
  Running& running_;
  bool plot_;
  Target output_;
  std::mutex mutex_;
  std::map<std::size_t, TitledTrace> traces_;
  bool cut_ = false;
};

}  // namespace cluemill::api
