#define VECTOR_AVX2
#include "merge/fast/kernel.h"

const gw_fast_kernels gw_fast_kernels_avx2 = KERNELS;
