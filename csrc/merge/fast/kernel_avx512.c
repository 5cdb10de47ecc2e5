#define VECTOR_AVX512
#include "merge/fast/kernel.h"

const gw_kernels gw_kernels_avx512 = KERNELS;
