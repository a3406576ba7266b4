#pragma once

/// Compiles a function also for wider vectors. The loader picks the version that suits the processor.
#if defined(__x86_64__) && !defined(__clang__)
#define FORGE_VECTORIZED __attribute__((target_clones("avx2", "default"), flatten))
#else
#define FORGE_VECTORIZED
#endif
