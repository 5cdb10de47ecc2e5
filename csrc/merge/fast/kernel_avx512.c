#define VECTOR_AVX512
#include "merge/fast/kernel.h"

const gw_fast_kernels gw_fast_kernels_avx512 = KERNELS;
