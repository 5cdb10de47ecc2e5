#define VECTOR_AVX2
#include "merge/fast/kernel.h"

const gw_kernels gw_kernels_avx2 = KERNELS;
