#include "merge/fast/kernel.h"

const gw_kernels gw_kernels_portable = KERNELS;
