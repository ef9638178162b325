#include "catalog/totals.h"

#include "base/array.h"
#include "grid/grid_count.h"
#include "orbit/count.h"
#include "packing/count.h"
#include "pattern/count.h"
#include "polycube/count.h"
#include "search/count.h"

#define POLYCUBES(cells, kind) &polycube_count_kind, "{\"cells\": " #cells ", \"kind\": " #kind "}"
#define ANIMALS(field, value, cells, kind)                                                         \
    &polycube_count_kind, "{\"" field "\": " #value ", \"cells\": " #cells ", \"kind\": " #kind "}"
#define IN_DIMENSION(dimension, cells, kind) ANIMALS("dimension", dimension, cells, kind)
#define ON_LATTICE(lattice, cells, kind) ANIMALS("lattice", lattice, cells, kind)
#define CLASS(name, cells)                                                                         \
    "classes-" #name "-" #cells, &polycube_count_kind,                                             \
        "{\"table\": \"by_symmetry\", \"kind\": \"free\", \"class\": \"" #name                     \
        "\", \"cells\": " #cells "}"
#define ORBITS(method, group)                                                                      \
    &orbit_count_kind,                                                                             \
        "{\"method\": " #method ", \"question\": {\"colors\": 2}, \"group\": " group "}"
#define ORBITS_OF(group, fields)                                                                   \
    NULL, "{\"problem\": \"orbits\", \"group\": \"" group "\"" fields "}"
#define FAMILY(form, size) "{\"form\": " #form ", \"n\": " #size "}"
#define GRAPHS(vertices) "{\"form\": \"pairs\", \"parts\": [" FAMILY("symmetric", vertices) "]}"
#define PACKINGS(set, box)                                                                         \
    &packing_count_kind,                                                                           \
        "{\"method\": \"placements\", \"up_to\": \"rotation-reflection\", \"pieces\": " #set       \
        ", \"box\": [" box "]}"
#define DOMINOES(box)                                                                              \
    &packing_count_kind,                                                                           \
        "{\"method\": \"memo\", \"up_to\": \"none\", \"pieces\": \"domino=any\", \"box\": [" box   \
        "]}"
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
    {"animals-2d-free-21", IN_DIMENSION(2, 21, "free"), "11123060678", "OEIS A000105", false},
    {"animals-4d-fixed-16", IN_DIMENSION(4, 16, "fixed"), "692095652493483", "OEIS A151830", false},
    {"animals-4d-one-sided-11", IN_DIMENSION(4, 11, "one_sided"), "16588434", "OEIS A255487",
     false},
    {"animals-4d-free-11", IN_DIMENSION(4, 11, "free"), "9078720", "OEIS A068870", false},
    {"animals-5d-fixed-15", IN_DIMENSION(5, 15, "fixed"), "3689707621144614", "OEIS A151831",
     false},
    {"animals-6d-fixed-15", IN_DIMENSION(6, 15, "fixed"), "92567760074841818", "OEIS A151832",
     false},
    {"animals-7d-fixed-14", IN_DIMENSION(7, 14, "fixed"), "50486299825273271", "OEIS A151833",
     false},
    {"animals-8d-fixed-14", IN_DIMENSION(8, 14, "fixed"), "391166062869849024", "OEIS A151834",
     false},
    {"animals-9d-fixed-14", IN_DIMENSION(9, 14, "fixed"), "2295424989986481345", "OEIS A151835",
     false},
    {"animals-bcc-fixed-14", ON_LATTICE("bcc", 14, "fixed"), "1153539900783", "OEIS A039741",
     false},
    {"animals-bcc-one-sided-12", ON_LATTICE("bcc", 12, "one_sided"), "479314799", "OEIS A038170",
     false},
    {"animals-bcc-free-12", ON_LATTICE("bcc", 12, "free"), "239931556", "OEIS A038171", false},
    {"animals-diamond-one-sided-13", ON_LATTICE("diamond", 13, "one_sided"), "1874540",
     "OEIS A038168", false},
    {"animals-diamond-free-13", ON_LATTICE("diamond", 13, "free"), "938357", "OEIS A038169", false},
    {CLASS(BD, 80), "3185", "OEIS A377128", false},
    {CLASS(CF, 70), "18890", "OEIS A376990", false},
    {CLASS(CCC, 80), "482", "OEIS A377129", false},
    {CLASS(DEE, 80), "501", "OEIS A377130", false},
    {CLASS(R, 80), "12", "OEIS A377131", false},
    {"necklaces-32", ORBITS("elements", FAMILY("cyclic", 32)), "134219796", "OEIS A000031", false},
    {"graphs-10", ORBITS("elements", GRAPHS(10)), "12005168", "OEIS A000088", false},
    {"graphs-16", ORBITS("auto", GRAPHS(16)), "64001015704527557894928", "OEIS A000088", false},
    {"boolean-functions-6", ORBITS("cosets", FAMILY("hypercube", 6)), "400507806843728",
     "OEIS A000616", false},
    {"boolean-functions-7", ORBITS("auto", FAMILY("hypercube", 7)),
     "527471432057653004017274030725792", "OEIS A000616", false},
    {"necklaces-aperiodic-32", ORBITS_OF("cyclic:32", ", \"aperiodic\": true"), "134215680",
     "OEIS A001037", false},
    {"necklaces-swapped-32", ORBITS_OF("cyclic:32", ", \"color_group\": \"symmetric\""), "67110932",
     "OEIS A000013", false},
    {"digraphs-12", ORBITS_OF("digraphs:12", ""), "11366745430825400574433894004224",
     "OEIS A000273", false},
    {"tournaments-19", ORBITS_OF("tournaments:19", ""), "24605641171260376770598003978281472",
     "OEIS A000568", false},
    {"hypergraphs-9", ORBITS_OF("hypergraphs:9,3", ""), "53304527811667897248", "OEIS A000665",
     false},
    {"boards-8", ORBITS_OF("square:8", ""), "2305843028004192256", "OEIS A054247", false},
    {"cube-vertices-9", ORBITS_OF("rotations of cube:vertices", ", \"question\": {\"colors\": 9}"),
     "1798281", "OEIS A000543", false},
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
    {"packings-domino-20x20", DOMINOES("20, 20, 1"),
     "1269984011256235834242602753102293934298576249856", "OEIS A004003", false},
    {"packings-domino-4x4x4", DOMINOES("4, 4, 4"), "5051532105", "OEIS A028446", false},
    {"packings-domino-3x6x6", DOMINOES("6, 6, 3"), "57248060375968384", "OEIS A049507", false},

    {"polycubes-fixed-22", POLYCUBES(22, "fixed"), "306405169166373418", "OEIS A001931", true},
    {"polycubes-one-sided-22", POLYCUBES(22, "one_sided"), "12766882202755783", "OEIS A000162",
     true},
    {"polycubes-free-22", POLYCUBES(22, "free"), "6383528588447574", "OEIS A038119", true},
    {"polycubes-achiral-22", POLYCUBES(22, "achiral"), "174974139365", "OEIS A007743", true},
    {"polycubes-chiral-22", POLYCUBES(22, "chiral"), "6383353614308209", "OEIS A371397", true},
    {"animals-2d-fixed-28", IN_DIMENSION(2, 28, "fixed"), "1228088671826973", "OEIS A001168", true},
    {"animals-2d-one-sided-30", IN_DIMENSION(2, 30, "one_sided"), "4736694001644862",
     "OEIS A000988", true},
    {"animals-2d-free-28", IN_DIMENSION(2, 28, "free"), "153511100594603", "OEIS A000105", true},
    {CLASS(I, 22), "6383353461322488", "OEIS A376964", true},
    {CLASS(B, 24), "632308448", "OEIS A376966", true},
    {CLASS(C, 22), "71496106", "OEIS A376967", true},
    {CLASS(E, 22), "174693725151", "OEIS A376969", true},
    {CLASS(F, 22), "228958790", "OEIS A376970", true},
    {CLASS(K, 22), "49133524", "OEIS A376974", true},
    {CLASS(D, 31), "9131384", "OEIS A376968", true},
    {CLASS(A, 24), "1796", "OEIS A376965", true},
    {CLASS(BB, 24), "4698", "OEIS A376975", true},
    {CLASS(BC, 24), "6002", "OEIS A376976", true},
    {CLASS(BE, 24), "1951237", "OEIS A376977", true},
    {CLASS(BF, 22), "13883", "OEIS A376978", true},
    {CLASS(CE, 22), "241827", "OEIS A376979", true},
    {CLASS(CK, 22), "19273", "OEIS A376980", true},
    {CLASS(EE, 24), "7253791", "OEIS A376981", true},
    {CLASS(J, 24), "4464", "OEIS A376973", true},
    {CLASS(CD, 48), "240402", "OEIS A376982", true},
    {CLASS(FF, 42), "499483", "OEIS A376983", true},
    {CLASS(H, 31), "212", "OEIS A376972", true},
    {CLASS(AB, 26), "2", "OEIS A377127", true},
    {CLASS(AE, 48), "947399", "OEIS A376984", true},
    {CLASS(BFF, 70), "29039083", "OEIS A376985", true},
    {CLASS(CJ, 44), "2543852", "OEIS A376986", true},
    {CLASS(EEE, 40), "1687543", "OEIS A376987", true},
    {CLASS(EF, 48), "25280529", "OEIS A376988", true},
    {CLASS(EFF, 44), "957427", "OEIS A376989", true},
    {CLASS(BBC, 70), "733394", "OEIS A376991", true},
    {CLASS(G, 36), "1", "OEIS A376971", true},
    {"packings-domino-5x6x6", DOMINOES("6, 6, 5"), "216388579168758145017797108072", "OEIS A049507",
     true},
    {"search-fractal", &search_kind,
     "{\"box_rows\": 3, \"box_columns\": 3, \"asked\": \"essential\", \"patterns\": [\""
     "x.x...x.x.x.....x.x.x...x.x...x.x.......x.......x.x...x.x...x.x.x.....x.x.x...x.x\"]}",
     "7", "blue and " SERG, true},
};

const size_t published_total_count = LENGTH(published_totals);
