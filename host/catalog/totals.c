#include "catalog/totals.h"

#include "base/array.h"
#include "grid/grid_count.h"
#include "orbit/count.h"
#include "packing/count.h"
#include "pattern/count.h"
#include "polycube/count.h"

#define POLYCUBES(cells, kind) &polycube_count_kind, "{\"cells\": " #cells ", \"kind\": " #kind "}"
#define ORBITS(method, group)                                                                      \
    &orbit_count_kind,                                                                             \
        "{\"method\": " #method ", \"question\": {\"colors\": 2}, \"group\": " group "}"
#define FAMILY(form, size) "{\"form\": " #form ", \"n\": " #size "}"
#define GRAPHS(vertices) "{\"form\": \"pairs\", \"parts\": [" FAMILY("symmetric", vertices) "]}"
#define PACKINGS(set, box)                                                                         \
    &packing_count_kind,                                                                           \
        "{\"up_to\": \"rotation-reflection\", \"pieces\": " #set ", \"box\": [" box "]}"
#define PATTERNS(method, fields)                                                                   \
    &pattern_count_kind,                                                                           \
        "{\"method\": " #method ", \"rows\": 3, \"stacks\": 3, \"columns\": 3, " fields "}"
#define WHOLE_GRID "\"bands\": 3, \"transpose\": true"
#define GRIDS(rows, columns, asked)                                                                \
    &grid_count_kind, "{\"box_rows\": " #rows ", \"box_columns\": " #columns                       \
                      ", \"transpose\": true, \"asked\": " #asked "}"
#define SERG "Serg, New Sudoku Players' Forum"

const published_total published_totals[] = {
    {"polycubes-fixed-19", POLYCUBES(19, "fixed"), "651459315795897", "OEIS A001931", false},
    {"polycubes-one-sided-19", POLYCUBES(19, "one_sided"), "27144143923583", "OEIS A000162", false},
    {"polycubes-free-19", POLYCUBES(19, "free"), "13573319825615", "OEIS A038119", false},
    {"polycubes-achiral-19", POLYCUBES(19, "achiral"), "2495727647", "OEIS A007743", false},
    {"polycubes-frontier-11", &polycube_count_kind,
     "{\"cells\": 11, \"kind\": \"free\", \"method\": \"frontier\"}", "1279537", "OEIS A038119",
     false},
    {"necklaces-32", ORBITS("elements", FAMILY("cyclic", 32)), "134219796", "OEIS A000031", false},
    {"graphs-10", ORBITS("elements", GRAPHS(10)), "12005168", "OEIS A000088", false},
    {"graphs-16", ORBITS("auto", GRAPHS(16)), "64001015704527557894928", "OEIS A000088", false},
    {"boolean-functions-6", ORBITS("cosets", FAMILY("hypercube", 6)), "400507806843728",
     "OEIS A000616", false},
    {"boolean-functions-7", ORBITS("auto", FAMILY("hypercube", 7)),
     "527471432057653004017274030725792", "OEIS A000616", false},
    {"patterns-9x9", PATTERNS("elements", WHOLE_GRID), "746186061249180790",
     "Red Ed, New Sudoku Players' Forum", false},
    {"patterns-17-clues", PATTERNS("auto", WHOLE_GRID ", \"clues\": 17"), "55113078988",
     "JPF, New Sudoku Players' Forum", false},
    {"patterns-band", PATTERNS("elements", "\"bands\": 1"), "51912", SERG, false},
    {"patterns-band-valid", PATTERNS("orderly", "\"bands\": 1, \"valid\": true"), "51881", SERG,
     false},
    {"patterns-band-map-345", PATTERNS("auto", "\"bands\": 1, \"map\": [3, 4, 5]"), "2480", SERG,
     false},
    {"grids-4x4", GRIDS(2, 2, "all"), "288", "OEIS A107739", false},
    {"grids-6x6", GRIDS(2, 3, "all"), "28200960", "OEIS A291187", false},
    {"grids-8x8", GRIDS(2, 4, "all"), "29136487207403520", "OEIS A291187", false},
    {"grids-9x9", GRIDS(3, 3, "all"), "6670903752021072936960", "OEIS A107739", false},
    {"grids-essential-4x4", GRIDS(2, 2, "essential"), "2", "OEIS A109741", false},
    {"grids-essential-6x6", GRIDS(2, 3, "essential"), "49", "OEIS A291188", false},
    {"grids-essential-8x8", GRIDS(2, 4, "essential"), "1673187", "OEIS A291188", false},
    {"grids-essential-9x9", GRIDS(3, 3, "essential"), "5472730538", "OEIS A109741", false},
    {"packings-soma-cube", PACKINGS("soma", "3, 3, 3"), "240", "Conway and Guy, 1961", false},
    {"packings-pentomino-6x10", PACKINGS("pentomino", "10, 6, 1"), "2339",
     "C. B. and Jenifer Haselgrove, 1960", false},
    {"packings-pentomino-3x4x5", PACKINGS("pentomino", "5, 4, 3"), "3940", "C. J. Bouwkamp, 1967",
     false},

    {"polycubes-fixed-22", POLYCUBES(22, "fixed"), "306405169166373418", "OEIS A001931", true},
    {"polycubes-one-sided-22", POLYCUBES(22, "one_sided"), "12766882202755783", "OEIS A000162",
     true},
    {"polycubes-free-22", POLYCUBES(22, "free"), "6383528588447574", "OEIS A038119", true},
    {"polycubes-achiral-22", POLYCUBES(22, "achiral"), "174974139365", "OEIS A007743", true},
};

const size_t published_total_count = LENGTH(published_totals);
