#include "core/cpu.h"

#include <stdbool.h>
#include <stddef.h>

const char *const gw_cpu_names[GW_CPU_PATHS + 1] = {"portable", "v128", "avx2", "avx512", NULL};

gw_cpu gw_cpu_best(void) {
#if defined(GW_X86)
    /* Every processor with BMI2 has LZCNT, which compilers cannot all be asked about. */
    bool avx2 = __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2") &&
                __builtin_cpu_supports("popcnt");
    bool avx512 = __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw") &&
                  __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl") &&
                  __builtin_cpu_supports("avx512vbmi") && __builtin_cpu_supports("avx512vbmi2");
    if (avx2) return avx512 ? GW_CPU_AVX512 : GW_CPU_AVX2;
    return __builtin_cpu_supports("sse4.1") ? GW_CPU_V128 : GW_CPU_PORTABLE;
#elif defined(__aarch64__)
    return GW_CPU_V128;
#else
    return GW_CPU_PORTABLE;
#endif
}
