#define KERNELS gw_fast_kernels_portable
#define TABLED_KERNEL gw_merge_kernel_portable
#include "families/merge/fast/kernel.h"
#include "families/merge/tabled/kernel.h"
