/* Polycubes by symmetry class, and the groups behind them. */
/* Time: 12 s */
#include "polycube/lattice/placements.h"
#include "polycube/questions.h"
#include "polycube/symmetries.h"

#include <stdlib.h>
#include <string.h>

enum { CLASSES = 33, PUBLISHED_CELLS = 18 };

/* John Mason's terms for 18 cells. */
static const struct {
    const char *name;
    uint64_t order;
    const char *sequence;
    uint64_t free;
} PUBLISHED[CLASSES] = {
    {"I", 1, "A376964", 1757697391087},
    {"B", 2, "A376966", 1363112},
    {"C", 2, "A376967", 1222110},
    {"E", 2, "A376969", 605138811},
    {"F", 2, "A376970", 3183390},
    {"K", 2, "A376974", 803363},
    {"D", 3, "A376968", 440},
    {"A", 4, "A376965", 31},
    {"BB", 4, "A376975", 136},
    {"BC", 4, "A376976", 181},
    {"BE", 4, "A376977", 27493},
    {"BF", 4, "A376978", 1393},
    {"CE", 4, "A376979", 14909},
    {"CK", 4, "A376980", 2142},
    {"EE", 4, "A376981", 74114},
    {"J", 4, "A376973", 97},
    {"CD", 6, "A376982", 10},
    {"FF", 6, "A376983", 48},
    {"H", 6, "A376972", 10},
    {"AB", 8, "A377127", 0},
    {"AE", 8, "A376984", 0},
    {"BFF", 8, "A376985", 5},
    {"CJ", 8, "A376986", 118},
    {"EEE", 8, "A376987", 209},
    {"EF", 8, "A376988", 162},
    {"EFF", 8, "A376989", 65},
    {"BD", 12, "A377128", 0},
    {"CF", 12, "A376990", 8},
    {"BBC", 16, "A376991", 12},
    {"CCC", 24, "A377129", 0},
    {"DEE", 24, "A377130", 0},
    {"R", 24, "A377131", 0},
    {"G", 48, "A376971", 1},
};

static void all_classes_match_the_published_terms(void)
{
    for (int split = 1; split <= 2; split++) {
        polya_table *table =
            ask(ctx, "'cells': %d, 'table': 'by_symmetry', 'split': %d", PUBLISHED_CELLS, split);
        REQUIRE(polya_table_rows(table) == CLASSES);
        for (size_t i = 0; i < CLASSES; i++) {
            EXPECT_TEXT(polya_table_text(table, i, 0), PUBLISHED[i].name);
            CU_ASSERT_EQUAL(number_at(table, i, 1), PUBLISHED[i].order);
            CU_ASSERT_EQUAL(number_at(table, i, 2), PUBLISHED[i].free);
        }
        polya_table_free(table);
    }
}

static void each_class_is_counted_alone(void)
{
    polya_table *rest = ask(ctx, "'cells': %d, 'symmetric_only': true", PUBLISHED_CELLS);
    REQUIRE(polya_table_rows(rest) == CLASSES - 1);
    for (size_t i = 0; i < CLASSES; i += by_size(8, 1, 1)) {
        polya_table *table =
            ask(ctx, "'cells': %d, 'class': '%s'", PUBLISHED_CELLS, PUBLISHED[i].name);
        CU_ASSERT_EQUAL(strtoull(polya_table_answer(table), NULL, 10), PUBLISHED[i].free);
        CU_ASSERT(i == 0 || number_at(rest, i - 1, 2) == PUBLISHED[i].free);
        polya_table_free(table);
    }
    polya_table_free(rest);
}

/* The frontier method finds each shape's symmetries from its cells, and knows no subgroup. */
static void the_classes_add_up_to_the_kinds_of_another_method(void)
{
    enum { CELLS = 9 };
    polya_table *kinds = ask(ctx, "'cells': %d, 'method': 'frontier'", CELLS);
    for (size_t n = by_size(CELLS, 1, 1); n <= CELLS; n++) {
        polya_table *classes = ask(ctx, "'cells': %zu, 'table': 'by_symmetry'", n);
        uint64_t fixed = 0;
        uint64_t free_shapes = 0;
        for (size_t i = 0; i < CLASSES; i++) {
            fixed += number_at(classes, i, 2) * ORIENTATION_COUNT / number_at(classes, i, 1);
            free_shapes += number_at(classes, i, 2);
        }
        CU_ASSERT_EQUAL(fixed, number_at(kinds, n - 1, 1));
        CU_ASSERT_EQUAL(free_shapes, number_at(kinds, n - 1, 3));
        polya_table_free(classes);
    }
    polya_table_free(kinds);
}

/* Pontus von Broemssen gives the sizes with no shape, in OEIS A376971. That entry has 2 for 32
 * cells, but there are three: the edges of a 4x4x4 cube, the rest of that cube, and a hollow 3x3x3
 * cube with a stud on each face. */
static void the_full_group_reaches_the_limit(void)
{
    static const size_t empty[] = {2,  3,  4,  5,  6,  9,  10, 11, 12, 14, 15,
                                   16, 17, 21, 22, 23, 28, 29, 34, 35, 40, 41,
                                   46, 47, 52, 53, 58, 59, 65, 70, 71, 77, 0};
    polya_table *table = ask(ctx, "'cells': %d, 'class': 'G'", POLYA_MAX_CLASS_CELLS);
    for (size_t n = 1, next = 0; n <= POLYA_MAX_CLASS_CELLS; n++) {
        CU_ASSERT_EQUAL(number_at(table, n - 1, 1) == 0, n == empty[next]);
        next += n == empty[next];
    }
    CU_ASSERT_EQUAL(number_at(table, 32 - 1, 1), 3);
    polya_table_free(table);
}

static void the_corpus_is_reproduced_by_class(void)
{
    for (size_t i = 1; i < CLASSES; i += by_size(6, 1, 1)) {
        const uint64_t order = PUBLISHED[i].order;
        const uint64_t cells = order > 8 && order != 16
                                   ? by_size(48, 80, 80)
                                   : smaller(by_size(12, 13, 16) + 2 * order + order / 2, 50);
        polya_table *table = ask(ctx, "'cells': %d, 'class': '%s'", (int)cells, PUBLISHED[i].name);
        const size_t wrong_in_print = order == ORIENTATION_COUNT ? 32 : 0;
        CU_ASSERT(compare_with_corpus(table, 1, PUBLISHED[i].sequence, wrong_in_print) >= 17);
        polya_table_free(table);
    }
}

static uint32_t copies_in_table(symmetry_class_id id)
{
    uint32_t copies = id == FACE_MIRROR || id == EDGE_MIRROR; /* Those through cells. */
    for (size_t i = 0; i < searched_symmetry_count; i++)
        copies += searched_symmetries[i].class_id == id ? searched_symmetries[i].copies : 0;
    return copies;
}

/* The cubic count's tasks are numbered by a table, which must say what the group does. */
static void the_cubic_table_is_what_the_group_gives(void)
{
    const cell_lattice cubic = lattice_of(POLYA_LATTICE_CUBIC, 3);
    point_group *cube = point_group_new(&cubic);
    class_list cyclic;
    classes_of_cyclic_subgroups(&cyclic, cube);
    REQUIRE(cyclic.count == 1 + SYMMETRY_CLASS_COUNT);
    for (symmetry_class_id id = 0; id < SYMMETRY_CLASS_COUNT; id++) {
        axis_map turn = {0};
        memcpy(turn.axes, symmetry_classes[id].turn.axes, 3);
        memcpy(turn.signs, symmetry_classes[id].turn.signs, 3);
        const subgroup powers = subgroup_of_powers(cube, point_group_find(cube, &turn));
        const subgroup_class *derived = cyclic.of;
        while (subgroup_mark(cube, &powers, &derived->example) == 0)
            derived++;
        CU_ASSERT_EQUAL(derived->example.order, symmetry_classes[id].order);
        CU_ASSERT_EQUAL(derived->generators, symmetry_classes[id].members);
        CU_ASSERT_EQUAL(derived->has_reflection, symmetry_classes[id].is_reflection);
        placement found[MOST_PLACEMENTS];
        uint32_t copies = 0;
        for (uint32_t i = placements_list(found, cube, &powers); i-- > 0;)
            copies += found[i].copies;
        CU_ASSERT_EQUAL(copies, copies_in_table(id));
    }
    free(cube);
}

/* Sums that no shapes give. */
static void a_wrong_sum_gives_no_table(void)
{
    static const char *const keys[] = {"placement 00 07", "placement 20 12", "placement 50 03"};
    for (size_t i = 0; i < LENGTH(keys); i++)
        EXPECT_FAILURE(reduce_with_error(keys[i], 1, "'cells': 12, 'table': 'by_symmetry'"),
                       POLYA_ECHECK, "fail their exactness check");
    EXPECT_FAILURE(reduce_with_error("face-mirror-halves 04 03", 2, "'cells': 12, 'class': 'E'"),
                   POLYA_ECHECK, "balance check failed");
    EXPECT_FAILURE(reduce_with_error("placement 00 02", -1, "'cells': 12, 'class': 'G'"),
                   POLYA_ECHECK, "fail their exactness check");
}

SUITE(TEST(all_classes_match_the_published_terms), TEST(each_class_is_counted_alone),
      TEST(the_classes_add_up_to_the_kinds_of_another_method),
      TEST(the_full_group_reaches_the_limit), TEST(the_corpus_is_reproduced_by_class),
      TEST(the_cubic_table_is_what_the_group_gives), TEST(a_wrong_sum_gives_no_table));
