// Compiles portable vector code a second time for AVX2.
//
// A function marked with the macro has all that it calls inlined into it, and so built for AVX2 too. It
// takes and returns no vector, and runs only where the Isa allows.
//
// Clang inlines only the direct calls, and the two sets return a wide vector in different ways. So where
// those callees get one from another function, that function must be always_inline.
#pragma once

#ifdef __x86_64__
#define CLUEMILL_INLINE_AS_AVX2 [[gnu::flatten, gnu::target("avx2,bmi,bmi2,popcnt")]]
#else
#define CLUEMILL_INLINE_AS_AVX2
#endif

// Wide vectors pass only between functions built for the same set, so their calling convention is moot.
#pragma GCC diagnostic ignored "-Wpsabi"
