#define VECTOR_AVX2
#define KERNELS gw_fast_kernels_avx2
#include "merge/fast/kernel.h"
