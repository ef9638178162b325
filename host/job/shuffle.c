#include "job/shuffle.h"

enum { ROUNDS = 3 };

/* Adding, multiplying by an odd number and folding the high half down each permute the numbers
 * of `bits` bits. Repeating until the value is below `count` permutes those; fewer than two
 * tries are needed on average. */
uint64_t shuffle(uint64_t number, uint64_t count)
{
    unsigned bits = 1;
    while (bits < 63 && (UINT64_C(1) << bits) < count)
        bits++;
    const uint64_t mask = (UINT64_C(1) << bits) - 1;
    do {
        for (unsigned round = 1; round <= ROUNDS; round++) {
            number = (number + round) * UINT64_C(0x9E3779B97F4A7C15) & mask;
            number ^= number >> (bits + 1) / 2;
        }
    } while (number >= count);
    return number;
}
