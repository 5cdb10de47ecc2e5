#if defined(GW_X86)
#define VECTOR_SSE
#elif defined(__aarch64__)
#define VECTOR_NEON
#endif
#define KERNELS gw_fast_kernels_v128
#define TABLED_KERNEL gw_merge_kernel_v128
#include "families/merge/fast/kernel.h"
#include "families/merge/tabled/kernel.h"
