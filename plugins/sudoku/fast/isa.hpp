// Which vector instructions the plugin may use: what the processor has, capped by CLUEMILL_SIMD.
#pragma once

#include <cluemill/sdk/call.hpp>

#include <algorithm>
#include <cstdlib>
#include <string_view>

#include "../messages.hpp"

// Code between a BEGIN and CLUEMILL_END_TARGET is compiled for that instruction set. Include standard
// headers before the BEGIN, and keep what is inside in an unnamed namespace: otherwise the linker may
// hand the vector copy of an inline function to a processor that cannot run it.
#if defined(__x86_64__)
#define CLUEMILL_X86 1
#define CLUEMILL_PRAGMA(text) _Pragma(#text)
#if defined(__clang__)
#define CLUEMILL_BEGIN_TARGET(features) \
  CLUEMILL_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define CLUEMILL_END_TARGET CLUEMILL_PRAGMA(clang attribute pop)
#else
#define CLUEMILL_BEGIN_TARGET(features) \
  CLUEMILL_PRAGMA(GCC push_options) CLUEMILL_PRAGMA(GCC target(features))
#define CLUEMILL_END_TARGET CLUEMILL_PRAGMA(GCC pop_options)
#endif
#define CLUEMILL_BEGIN_AVX2 CLUEMILL_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")
#define CLUEMILL_BEGIN_AVX512 CLUEMILL_BEGIN_TARGET("avx512f,avx512vl,avx512bw,avx512dq,avx2,bmi,bmi2,popcnt")
#endif

namespace sudoku {

/// Each includes the ones before it.
enum class Isa { baseline, avx2, avx512 };

/// The best that this processor has.
inline Isa machine_isa() {
#ifdef CLUEMILL_X86
  __builtin_cpu_init();
  if (!__builtin_cpu_supports("avx2") || !__builtin_cpu_supports("bmi2")) return Isa::baseline;
  const bool wide = __builtin_cpu_supports("avx512vl") && __builtin_cpu_supports("avx512bw") &&
                    __builtin_cpu_supports("avx512dq");
  return wide ? Isa::avx512 : Isa::avx2;
#else
  return Isa::baseline;
#endif
}

/// The cap that a value of CLUEMILL_SIMD sets. Throws on an unknown one.
inline Isa isa_cap(std::string_view name) {
  if (name == "off") return Isa::baseline;
  if (name == "avx2") return Isa::avx2;
  if (name == "avx512" || name.empty()) return Isa::avx512;
  throw sdk::Failure(tr("CLUEMILL_SIMD must be off, avx2 or avx512; unset it to use the best one"));
}

/// The one to use. The environment is read once.
inline Isa active_isa() {
  static const Isa chosen = [] {
    const char* cap = std::getenv("CLUEMILL_SIMD");
    return std::min(machine_isa(), isa_cap(cap != nullptr ? cap : ""));
  }();
  return chosen;
}

}  // namespace sudoku
