#if defined(GW_X86)
#define VECTOR_SSE
#elif defined(__aarch64__)
#define VECTOR_NEON
#endif
#include "merge/fast/kernel.h"

const gw_fast_kernels gw_fast_kernels_v128 = KERNELS;
