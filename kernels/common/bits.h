/* Sets of small numbers, as the bits of a word. */
#ifndef POLYA_KERNELS_COMMON_BITS_H
#define POLYA_KERNELS_COMMON_BITS_H

/* The least member of a set that is not empty. OpenCL 1.2 has no ctz, but compilers know this. */
static uint lowest(uint set)
{
    return popcount(~set & (set - 1));
}

static uint lowest_long(ulong set)
{
    return (uint)popcount(~set & (set - 1));
}

/* The members below `count`, which is from 1 to 64. */
static ulong first_members(uint count)
{
    return ULONG_MAX >> (64 - count) % 64;
}

static bool has_several(uint set)
{
    return (set & (set - 1)) != 0;
}

#endif
