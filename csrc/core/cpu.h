/* Which vector code this machine can run. The build gives a file its instruction set by the end of its name:
 *
 *   _v128.c     SSE4.1 on x86-64, NEON on AArch64, whatever the compiler makes of it elsewhere
 *   _avx2.c     AVX2, BMI, BMI2, LZCNT, POPCNT
 *   _avx512.c   those, and AVX-512 F, BW, DQ, VL, VBMI, VBMI2
 *
 * The last two kinds are built only where GW_X86 is defined. */
#ifndef GW_CORE_CPU_H
#define GW_CORE_CPU_H

/* In rising order: a machine that runs one path runs all before it. */
typedef enum gw_cpu { GW_CPU_PORTABLE, GW_CPU_V128, GW_CPU_AVX2, GW_CPU_AVX512, GW_CPU_PATHS } gw_cpu;

/* Ends with NULL. */
extern const char *const gw_cpu_names[GW_CPU_PATHS + 1];

gw_cpu gw_cpu_best(void);

#endif
