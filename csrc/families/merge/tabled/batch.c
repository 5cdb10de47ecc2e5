#include "families/merge/tabled/batch.h"

const gw_merge_kernel *gw_merge_kernel_for(gw_cpu cpu) {
#ifdef GW_X86
    if (cpu >= GW_CPU_AVX2) return &gw_merge_kernel_avx2;
#endif
    return cpu == GW_CPU_PORTABLE ? &gw_merge_kernel_portable : &gw_merge_kernel_v128;
}

void gw_merge_move_batch(gw_merge_alphabet *alphabet, const gw_merge_batch_move *move, uint32_t lanes,
                         gw_merge_outcome *outcome) {
    const gw_merge_game *game = alphabet->game;
    do {
        gw_merge_kernel_for(game->request->cpu)->move(alphabet, move, outcome);
        for (uint32_t rest = outcome->unknown & lanes; rest; rest &= rest - 1)
            gw_merge_alphabet_learn(alphabet, outcome->largest.of[__builtin_ctz(rest)] - GW_MERGE_UNKNOWN);
    } while (outcome->unknown & lanes && game->status == GW_OK);
}
