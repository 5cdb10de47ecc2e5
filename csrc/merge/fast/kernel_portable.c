#include "merge/fast/kernel.h"

const gw_fast_kernels gw_fast_kernels_portable = KERNELS;
