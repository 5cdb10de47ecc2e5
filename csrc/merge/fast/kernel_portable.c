#define KERNELS gw_fast_kernels_portable
#include "merge/fast/kernel.h"
