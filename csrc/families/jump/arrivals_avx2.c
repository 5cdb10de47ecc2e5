#define GW_ARRIVALS_LANES 32
#include "families/jump/arrivals.h"

void gw_count_arrivals_avx2(const gw_field *field, size_t from, size_t to) {
    gw_count_arrivals(field, from, to);
}
