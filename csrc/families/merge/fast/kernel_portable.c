#define KERNELS gw_fast_kernels_portable
#include "families/merge/fast/kernel.h"
