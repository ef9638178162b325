#include "catalog/known_answers.h"

#include "catalog/estimate_probe.h"
#include "catalog/generator_probe.h"
#include "catalog/search_probe.h"
#include "device/long_loop.h"

/* These take a job's further fields as JSON, without the quotes and escapes of a C string. */
#define COUNT(problem, ...) problem, probe_count, QUESTION(problem, #__VA_ARGS__)
#define LIST(probe, problem, ...) problem, probe, QUESTION(problem, #__VA_ARGS__)

/* clang-format off */
const known_answer known_answers[] = {
    {LONG_LOOP_KERNEL, SHORT_TEST, 1, "long loop", probe_long_loop, NULL},

    /* Polycubes: OEIS A001931 (fixed), A000162 (one-sided), A038119 (free), A007743 (achiral).
     * Polyominoes: A001168, A000988 and A000105. On bcc: A039741, A038170 and A038171; on diamond:
     * A038168 and A038169. Achiral shapes are twice the free less the one-sided. Chiral ones:
     * A371397. Classes I and BBC: A376964 and A376991. */
    {"count_fixed", SHORT_TEST, 3322769321, COUNT("polycubes", "cells": 13, "kind": "fixed")},
    {"count_fixed", LONG_TEST, 88983512783, COUNT("polycubes", "cells": 21, "kind": "fixed", "dimension": 2)},
    {"count_fixed", LONG_TEST, 10977812452428, COUNT("polycubes", "cells": 17, "kind": "fixed")},
    {"count_invariant", SHORT_TEST, 346543, COUNT("polycubes", "cells": 10, "kind": "one_sided")},
    {"count_invariant", SHORT_TEST, 82, COUNT("polycubes", "cells": 9, "kind": "achiral", "lattice": "diamond")},
    {"count_invariant", SHORT_TEST, 7, COUNT("polycubes", "cells": 12, "class": "BBC")},
    {"count_invariant", LONG_TEST, 59795121480, COUNT("polycubes", "cells": 16, "kind": "one_sided")},
    {"count_halves", SHORT_TEST, 36552, COUNT("polycubes", "cells": 11, "kind": "achiral")},
    {"count_halves", SHORT_TEST, 128, COUNT("polycubes", "cells": 6, "kind": "achiral", "lattice": "bcc")},
    {"count_halves", LONG_TEST, 36705846, COUNT("polycubes", "cells": 16, "kind": "achiral")},
    {"count_halves", LONG_TEST, 9227333, COUNT("polycubes", "cells": 12, "kind": "chiral")},
    {"count_halves", LONG_TEST, 9221624, COUNT("polycubes", "cells": 12, "class": "I")},
    {"grow_frontier", SHORT_TEST, 607, COUNT("polycubes", "cells": 7, "kind": "free", "method": "frontier")},
    {"grow_frontier", LONG_TEST, 178083, COUNT("polycubes", "cells": 10, "kind": "free", "method": "frontier")},
    /* With a box, a list does not count first. */
    {"write_records", SHORT_TEST, 534,
     LIST(probe_shape_list, "polycubes", "cells": 5, "kind": "fixed", "within": [5, 5, 5])},
    {"write_records", SHORT_TEST, 166,
     LIST(probe_shape_list, "polycubes", "cells": 6, "kind": "one_sided", "within": [6, 6, 6])},
    {"write_records", LONG_TEST, 162913,
     LIST(probe_shape_list, "polycubes", "cells": 8, "kind": "fixed", "within": [8, 8, 8])},
    {"sample_polycubes", SHORT_TEST, 15, "polycubes", probe_samples, "3 80"},
    {"sample_polycubes", LONG_TEST, 86, "polycubes", probe_samples, "4 4000"},
    {"count_skeletons", SHORT_TEST, 446205905, COUNT("polycubes", "plan": 1, "cells": 12, "kind": "fixed")},
    {"count_skeletons", LONG_TEST, 188625900446, COUNT("polycubes", "plan": 1, "cells": 15, "kind": "fixed")},
    {"count_symmetric", SHORT_TEST, 346543, COUNT("polycubes", "plan": 1, "cells": 10, "kind": "one_sided")},
    {"count_symmetric", LONG_TEST, 7859514470, COUNT("polycubes", "plan": 1, "cells": 15, "kind": "one_sided")},
    {"count_mirrored", SHORT_TEST, 36552, COUNT("polycubes", "plan": 1, "cells": 11, "kind": "achiral")},
    {"count_mirrored", LONG_TEST, 9057278, COUNT("polycubes", "plan": 1, "cells": 15, "kind": "achiral")},

    /* In four dimensions: A151830, A255487 and A068870. In five: A151831. On bcc: A039741. Those of
     * 9 cells that span eight axes: A195739. In nine dimensions: A151835. */
    {"count_fixed_4d", SHORT_TEST, 25314097, COUNT("polycubes", "cells": 9, "kind": "fixed", "dimension": 4)},
    {"count_fixed_4d", LONG_TEST, 692095652493483, COUNT("polycubes", "cells": 16, "kind": "fixed", "dimension": 4)},
    {"count_halves_4d", SHORT_TEST, 722, COUNT("polycubes", "cells": 7, "kind": "achiral", "dimension": 4)},
    {"count_halves_4d", LONG_TEST, 1569006, COUNT("polycubes", "cells": 11, "kind": "achiral", "dimension": 4)},
    {"count_fixed_5d", SHORT_TEST, 240196280, COUNT("polycubes", "cells": 9, "kind": "fixed", "dimension": 5)},
    {"count_fixed_5d", LONG_TEST, 3689707621144614, COUNT("polycubes", "cells": 15, "kind": "fixed", "dimension": 5)},
    {"count_fixed_bcc", SHORT_TEST, 12374069, COUNT("polycubes", "cells": 9, "kind": "fixed", "lattice": "bcc")},
    {"count_fixed_bcc", LONG_TEST, 1153539900783, COUNT("polycubes", "cells": 14, "kind": "fixed", "lattice": "bcc")},
    {"count_spanning", SHORT_TEST, 136048896, COUNT("polycubes", "cells": 9, "table": "by_dimension")},
    {"count_spanning", LONG_TEST, 2295424989986481345, COUNT("polycubes", "cells": 14, "kind": "fixed", "dimension": 9)},

    /* Graphs: A000088. Bracelets: A005232 with four beads of one colour, and A000029. The patterns of
     * one band: Serg, on the New Sudoku Players' Forum. */
    {"count_cycles", SHORT_TEST, 34, COUNT("orbits", "method": "elements", "group": "graphs:5")},
    {"count_cycles", SHORT_TEST, 16,
     COUNT("orbits", "method": "elements", "group": "dihedral:10", "question": {"content": [4, 6]})},
    {"count_cycles", SHORT_TEST, 51912,
     COUNT("patterns", "method": "elements", "bands": 1, "rows": 3, "stacks": 3, "columns": 3)},
    {"count_cycles", LONG_TEST, 274668, COUNT("orbits", "method": "elements", "group": "graphs:9")},
    {"test_colorings", SHORT_TEST, 78, LIST(probe_orbit_list, "orbits", "group": "dihedral:10")},
    {"test_colorings", LONG_TEST, 27012, LIST(probe_orbit_list, "orbits", "group": "dihedral:20")},

    /* Burnside's lemma gives the first and the last, and the tests count the second by brute force. */
    {"list_patterns", SHORT_TEST, 33,
     COUNT("patterns", "method": "orderly", "clues": 4, "bands": 2, "rows": 2, "stacks": 2, "columns": 2)},
    {"list_patterns", SHORT_TEST, 23,
     COUNT("patterns", "symmetry": "rotation-180", "no_full_unit": true, "bands": 2, "rows": 2, "stacks": 2, "columns": 2)},
    {"list_patterns", LONG_TEST, 51912,
     COUNT("patterns", "method": "orderly", "bands": 1, "rows": 3, "stacks": 3, "columns": 3)},

    /* The example of colours in Knuth's Art of Computer Programming, 7.2.2.1, the matchings of
     * six points, and the Soma cubes. */
    {"search_cover", SHORT_TEST, 1,
     COUNT("covers", "method": "search", "dlx": "p q r | x y\np q x y:A\np r x:A y\np x:B\nq x:A\nr y:B")},
    {"search_cover", SHORT_TEST, 15,
     COUNT("covers", "method": "search", "dlx": "a b c d e f\na b\na c\na d\na e\na f\nb c\nb d\nb e\nb f\nc d\nc e\nc f\nd e\nd f\ne f")},
    {"search_cover", LONG_TEST, 240, COUNT("packings", "method": "cover", "box": [3, 3, 3])},

    /* That example again, and the labelled graphs that are 2-regular on five points and 3-regular on
     * eight: A001205 and A002829. The second split runs even a short search on a device. */
    {"search_sparse", SHORT_TEST, 1,
     COUNT("covers", "method": "sparse", "split": 2, "dlx": "p q r | x y\np q x y:A\np r x:A y\np x:B\nq x:A\nr y:B")},
    {"search_sparse", SHORT_TEST, 12,
     COUNT("covers", "method": "sparse", "split": 2, "dlx": "2|a 2|b 2|c 2|d 2|e\na b\na c\na d\na e\nb c\nb d\nb e\nc d\nc e\nd e")},
    {"search_sparse", LONG_TEST, 19355,
     COUNT("covers", "method": "sparse", "split": 2, "dlx": "3|a 3|b 3|c 3|d 3|e 3|f 3|g 3|h\na b\na c\na d\na e\na f\na g\na h\nb c\nb d\nb e\nb f\nb g\nb h\nc d\nc e\nc f\nc g\nc h\nd e\nd f\nd g\nd h\ne f\ne g\ne h\nf g\nf h\ng h")},

    /* The domino tilings of a 4x4 square, A004003, and of a 2x2x2 cube up to rotation. The Soma cubes. */
    {"search_packings", SHORT_TEST, 36,
     COUNT("packings", "plan": 1, "pieces": [{"cells": "0,0,0 0,0,1", "least": 0, "most": 8}], "box": [4, 4, 1], "up_to": "none")},
    {"search_packings", SHORT_TEST, 2,
     COUNT("packings", "plan": 1, "pieces": [{"cells": "0,0,0 0,0,1", "least": 0, "most": 4}], "box": [2, 2, 2], "up_to": "rotation")},
    {"search_packings", LONG_TEST, 240, COUNT("packings", "box": [3, 3, 3])},

    /* Domino tilings: A004003, and of a strip a Fibonacci number. Rods of 9 cells, whose keys take
     * two words, lie all one way or have one square turned. The Soma cubes have counters. */
    {"sweep_frontier", SHORT_TEST, 36,
     COUNT("packings", "method": "memo", "pieces": "domino=any", "box": [4, 4, 1], "up_to": "none")},
    {"sweep_frontier", SHORT_TEST, 7778742049,
     COUNT("packings", "method": "memo", "pieces": "domino=any", "box": [48, 2, 1], "up_to": "none")},
    {"sweep_frontier", SHORT_TEST, 5,
     COUNT("packings", "method": "memo", "pieces": [{"cells": "0,0,0 1,0,0 2,0,0 3,0,0 4,0,0 5,0,0 6,0,0 7,0,0 8,0,0", "most": 12}],
           "box": [12, 9, 1], "up_to": "none")},
    {"sweep_frontier", LONG_TEST, 53060477521960000,
     COUNT("packings", "method": "memo", "pieces": "domino=any", "box": [12, 12, 1], "up_to": "none")},
    {"sweep_frontier", LONG_TEST, 240, COUNT("packings", "method": "memo", "box": [3, 3, 3])},

    /* The free shapes that one Soma piece, two and three make. Then the fixed shapes of V. */
    {"count_assemblies", SHORT_TEST, 6, COUNT("soma-shapes", "size": 1)},
    {"count_assemblies", SHORT_TEST, 56, COUNT("soma-shapes", "pieces": "VP")},
    {"count_assemblies", LONG_TEST, 144314, COUNT("soma-shapes", "pieces": "VLT")},
    {"estimate_soma", SHORT_TEST, 12, "soma-shapes", probe_estimates, "100"},
    {"estimate_soma", LONG_TEST, 12, "soma-shapes", probe_estimates, "10000"},

    /* Two empty rows of the first grid fall into three cycles of columns, each with two fillings.
     * The tests count the second by backtracking. The 4x4 and 6x6 grids, 288 and 28,200,960,
     * over the ways to choose the given cells. */
    {"solve_nines", SHORT_TEST, 8, "solutions", probe_sudoku,
     "3x3 ..................789123456234567891567891234891234567345678912678912345912345678"},
    {"solve_nines", LONG_TEST, 3000, "solutions", probe_sudoku,
     "3x3 123456789456789123789123456234567891567891234"},
    {"solve_sudoku", SHORT_TEST, 12, "solutions", probe_sudoku, "2x2 1234"},
    {"solve_sudoku", LONG_TEST, 3264, "solutions", probe_sudoku, "2x3 1234564.....2"},

    /* Puzzles of patterns. The tests count them by backtracking, or from a list of all grids. */
    {"search_nines", SHORT_TEST, 1, "puzzles", probe_search,
     "3x3 x.x.x...x...x.x.xx.xx...x..xx...x.x.xxx.x..xxx..xx..x...x.x.xx..xxx.x...xx..x...x "
     "1.2.3...4...5.1.26.36...7..26...4.1.891.6..377..19..6...7.2.19..254.6...3........"},
    {"search_nines", SHORT_TEST, 1, "puzzles", probe_search,
     "3x3 x.x.x...x...x.x.xx.xx...x..xx...x.x.xxx.x..xxx..xx..x...x.x.xx..xxx.x...xx..x...x "
     ".84.61.755.27.36.976.25.18..96.15.328.34.75.117.32.49..51.48.272.75.98.663.17.95."},
    {"search_nines", LONG_TEST, 237, "puzzles", probe_search,
     "3x3 x.x.....x...x.x..x.x....x..xx...x.x..xx....x.x...x......x.x..x...xx.x....x....... "
     "1.2.....3...4.1..5.6....7..25...3.1..81....6.7...8......7........................"},
    {"search_nines", LONG_TEST, 1849, "puzzles", probe_search,
     "3x3 x.x.x...x...x.x.xx.xx...x..xx...x.x.xxx.x..xxx..xx..x...x.x.xx..xxx.x...xx..x...x "
     "384961275512783649769254183496......823......175......951......247......638......"},
    {"search_small", SHORT_TEST, 5, COUNT("search", "box_rows": 2, "box_columns": 2, "method": "fillings", "asked": "essential", "patterns": ["x.....x..x...x.x"])},
    {"search_small", SHORT_TEST, 5, COUNT("search", "box_rows": 2, "box_columns": 2, "method": "crosses", "asked": "essential", "patterns": ["x.....x..x...x.x"])},
    {"search_small", LONG_TEST, 739, COUNT("search", "box_rows": 2, "box_columns": 3, "method": "fillings", "asked": "essential", "patterns": ["x..x...x..x...x..xx..x...x..x...x..x"])},

    /* A seed gives the same puzzles on every device. The tests make the first ones with a naive
     * generator, and check others with a naive solver. */
    {"generate_nines", SHORT_TEST, 4549, "as a checksum of puzzles", probe_generator, "3x3 1 0"},
    {"generate_nines", LONG_TEST, 2498405, "as a checksum of puzzles", probe_generator, "3x3 500 0"},
    {"generate_nines", LONG_TEST, 9228, "as a checksum of puzzles", probe_generator, "3x3 2 24"},
    {"generate_small", SHORT_TEST, 295, "as a checksum of puzzles", probe_generator, "2x2 3 0"},
    {"generate_small", LONG_TEST, 127878, "as a checksum of puzzles", probe_generator, "2x3 200 0"},
    {"generate_small", LONG_TEST, 6863, "as a checksum of puzzles", probe_generator, "2x3 10 10"},

    /* The tests repeat these samples with a naive solver. The first meets no puzzle: a simulator
     * is too slow to prove a 9x9 puzzle minimal. */
    {"estimate_nines", SHORT_TEST, 0, "weighted puzzles", probe_minimal_samples,
     "3x3 0 1 1 ..xx......x...xxx.x...x.....x.x.x..xx...x...x.......xx..x.............x.x...xx.xx"},
    {"estimate_nines", LONG_TEST, 16282161152, "weighted puzzles", probe_minimal_samples,
     "3x3 80 1 1 ..xx......x...xxx.x...x.....x.x.x..xx...x...x.......xx..x.............x.x...xx.xx"},
    {"estimate_nines", LONG_TEST, 25808134372118, "weighted puzzles", probe_minimal_samples, "3x3 0 24 12"},
    {"estimate_small", SHORT_TEST, 9466730690641920, "weighted puzzles", probe_minimal_samples, "2x2 0 1 2"},
    {"estimate_small", SHORT_TEST, 87960930222080, "weighted puzzles", probe_minimal_samples, "2x2 0 1 4 x.....x..x.....x"},
    {"estimate_small", LONG_TEST, 3190878176673792, "weighted puzzles", probe_minimal_samples, "2x3 0 4 8"},
    {0},
};
/* clang-format on */
