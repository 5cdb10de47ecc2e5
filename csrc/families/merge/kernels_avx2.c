#define VECTOR_AVX2
#define KERNELS gw_fast_kernels_avx2
#define TABLED_KERNEL gw_merge_kernel_avx2
#include "families/merge/fast/kernel.h"
#include "families/merge/tabled/kernel.h"
