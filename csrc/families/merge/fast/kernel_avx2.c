#define VECTOR_AVX2
#define KERNELS gw_fast_kernels_avx2
#include "families/merge/fast/kernel.h"
