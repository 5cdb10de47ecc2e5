#include "families/merge/chance/images.h"

void gw_least_images_avx2(const gw_packing *packing, uint64_t *boards, size_t count) {
    gw_find_least_images(packing, boards, count);
}
