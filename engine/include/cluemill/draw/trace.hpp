// The course of an evolution: best and mean fitness by generation.
// Installed only for programs written against 1.0. New programs use <cluemill/api.hpp>.
#pragma once

#include <string>
#include <vector>

#include "cluemill/evolve/evolve.hpp"
#include "cluemill/support/language.hpp"

namespace cluemill {

/// Lines of "puzzle,generation,best,mean", where `puzzle` is its number in the input, from 1.
inline constexpr const char* trace_csv_header = "puzzle,generation,best,mean\n";
std::string trace_csv(std::size_t puzzle, const std::vector<TracePoint>& trace);

struct TitledTrace {
  std::string title;
  std::vector<TracePoint> points;
};

/// An SVG picture with a plot for each trace.
std::string trace_svg(const std::vector<TitledTrace>& traces, Language language);

}  // namespace cluemill
