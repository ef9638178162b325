#include "catalog/totals.h"

#include "base/array.h"
#include "pattern/count.h"
#include "polycube/count.h"

#define POLYCUBES(cells, kind) &polycube_count_kind, "{\"cells\": " #cells ", \"kind\": " #kind "}"
#define PATTERNS(fields)                                                                           \
    &pattern_count_kind, "{\"rows\": 3, \"stacks\": 3, \"columns\": 3, " fields "}"

const published_total published_totals[] = {
    {"polycubes-fixed-19", POLYCUBES(19, "fixed"), "651459315795897", "OEIS A001931", false},
    {"polycubes-one-sided-19", POLYCUBES(19, "one_sided"), "27144143923583", "OEIS A000162", false},
    {"polycubes-free-19", POLYCUBES(19, "free"), "13573319825615", "OEIS A038119", false},
    {"polycubes-achiral-19", POLYCUBES(19, "achiral"), "2495727647", "OEIS A007743", false},
    {"polycubes-frontier-11", &polycube_count_kind,
     "{\"cells\": 11, \"kind\": \"free\", \"method\": \"frontier\"}", "1279537", "OEIS A038119",
     false},
    {"patterns-9x9", PATTERNS("\"bands\": 3, \"transpose\": true"), "746186061249180790",
     "Red Ed, New Sudoku Players' Forum", false},
    {"patterns-band", PATTERNS("\"bands\": 1, \"transpose\": false"), "51912",
     "Serg, New Sudoku Players' Forum", false},

    {"polycubes-fixed-22", POLYCUBES(22, "fixed"), "306405169166373418", "OEIS A001931", true},
    {"polycubes-one-sided-22", POLYCUBES(22, "one_sided"), "12766882202755783", "OEIS A000162",
     true},
    {"polycubes-free-22", POLYCUBES(22, "free"), "6383528588447574", "OEIS A038119", true},
    {"polycubes-achiral-22", POLYCUBES(22, "achiral"), "174974139365", "OEIS A007743", true},
};

const size_t published_total_count = LENGTH(published_totals);
