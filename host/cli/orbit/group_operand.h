/* Reading a permutation group, or a range of them, from the operand GROUP. */
#ifndef POLYA_CLI_ORBIT_GROUP_OPERAND_H
#define POLYA_CLI_ORBIT_GROUP_OPERAND_H

#include "cli/common_options.h"

#include <polya/orbit.h>

extern const option_spec degree_option, group_method_option, group_input_format_option, on_option,
    rotations_option;

#define GROUP_OPTIONS &degree_option, &group_input_format_option, &on_option, &rotations_option

#define GROUP_HELP                                                                                 \
    "GROUP is a file of generators, the generators themselves, such as '(1,2,3), (1,2)',\n"        \
    "or a family: cyclic:N, dihedral:N, symmetric:N, alternating:N, hypercube:N, graphs:N,\n"      \
    "digraphs:N, tournaments:N, hypergraphs:N,K, matrix:RxC, sudoku:RxC, torus:RxC, square:N,\n"   \
    "or the :vertices, :edges or :faces of tetrahedron, cube, octahedron, dodecahedron,\n"         \
    "icosahedron or c60. Products are 'A x B' (side by side), 'A by B' (rows by columns)\n"        \
    "and 'A wr B' (A in each block, B on the blocks). Permutations may have 4096 points,\n"        \
    "and a count from cycle types 65535.\n\n"                                                      \
    "The notation is detected. With --input-format, brackets of numbers are all cycles, or\n"      \
    "all images. wrapped joins lines of disjoint cycles, cycle-lists takes [(1,2),(3,4)] as\n"     \
    "one generator, and sympy counts points from 0."

#define GROUP_METHODS_HELP                                                                         \
    "Methods: auto uses closed forms for the structure that it can prove, and cosets for\n"        \
    "the rest; cosets skips conjugate cosets; elements visits every element."

exit_code group_operand_read(polya_context *ctx, polya_group **group, const arguments *args);

/* Prints a table that the library makes of GROUP. `columns` are as for print_check(). */
exit_code group_operand_print(polya_context *ctx, const arguments *args, const char *const *columns,
                              polya_status (*tabulate)(polya_context *ctx, polya_table **result,
                                                       const polya_group *group));

/* The job that counts the colourings of GROUP, or of a range. Only one group sets `degree`. */
exit_code group_operand_job(polya_context *ctx, polya_job **job, uint32_t *degree,
                            const arguments *args, uint32_t colors);

/* Whether GROUP has the form graphs:1..40. */
bool group_operand_is_range(const arguments *args);

#endif
