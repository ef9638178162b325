/* Yardstick: count fixed polycubes (OEIS A001931) by Redelmeier's algorithm
 * (D. H. Redelmeier, "Counting polyominoes: yet another attack", 1981).
 *
 * One thread, no symmetry, no look-ahead beyond the usual one: polycubes of
 * n-1 cells are visited and the ways to add the last cell are counted.
 *
 *   cc -O2 -o redelmeier redelmeier.c
 *   ./redelmeier 12        prints 446205905
 */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_N = 23, /* the count still fits in 64 bits */
    DY = 2 * MAX_N + 1,
    DZ = DY * DY,
    ROOT = DZ + MAX_N * DY + MAX_N,
    CELLS = ROOT + (MAX_N + 1) * DZ
};

/* 1 while a cell may still be put in the queue. Cells before ROOT never may,
 * so ROOT is the least cell of each polycube and translates are not counted. */
static unsigned char fresh[CELLS];
static int queue[6 * MAX_N + 2];

static inline int *offer(int *end, int cell)
{
    *end = cell;
    end += fresh[cell];
    fresh[cell] = 0;
    return end;
}

/* Ways to add `left` >= 2 more cells, given the untried cells [next, end). */
static uint64_t grow(const int *next, int *end, int left)
{
    uint64_t total = 0;

    if (left == 2) {
        while (next < end) {
            const unsigned char *f = fresh + *next++;
            total += (uint64_t)(end - next) + f[1] + f[-1] + f[DY] + f[-DY] + f[DZ] + f[-DZ];
        }
        return total;
    }
    while (next < end) {
        int cell = *next++;
        int *top = end;
        top = offer(top, cell + 1);
        top = offer(top, cell - 1);
        top = offer(top, cell + DY);
        top = offer(top, cell - DY);
        top = offer(top, cell + DZ);
        top = offer(top, cell - DZ);
        total += grow(next, top, left - 1);
        while (top > end)
            fresh[*--top] = 1;
    }
    return total;
}

int main(int argc, char **argv)
{
    char *rest = NULL;
    long n = argc == 2 ? strtol(argv[1], &rest, 10) : 0;

    if (n < 1 || n > MAX_N || *rest != '\0') {
        fprintf(stderr, "usage: redelmeier N   (1 <= N <= %d)\n", MAX_N);
        return 2;
    }
    memset(fresh + ROOT + 1, 1, CELLS - ROOT - 1);
    queue[0] = ROOT;
    printf("%" PRIu64 "\n", n == 1 ? 1 : grow(queue, queue + 1, (int)n));
    return 0;
}
