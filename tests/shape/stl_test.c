/* Meshes for printing, read back and compared with solids that are sampled point by point.
 * Time: 1 s */
#include "shape/naive_mesh.h"
#include "shape/stl/bed.h"
#include "support/harness.h"

#include <math.h>

enum { SIDE = 4, CELL_MM = 4 };

typedef struct {
    bool has[SIDE][SIDE][SIDE];
} box;

static cell_list piece;

static void take_cells(const box *from)
{
    piece.count = 0;
    for (int i = 0; i < SIDE * SIDE * SIDE; i++)
        if (from->has[i % SIDE][i / SIDE % SIDE][i / SIDE / SIDE])
            piece.cells[piece.count++] = (cell){{i % SIDE, i / SIDE % SIDE, i / SIDE / SIDE}};
}

/* It has the origin, and is otherwise anything from dust to a sponge. */
static box random_box(uint64_t side)
{
    box made = {.has[0][0][0] = true};
    const uint64_t density = 2 + random_below(8);
    for (uint64_t i = 1; i < side * side * side; i++)
        made.has[i % side][i / side % side][i / side / side] = random_below(10) < density;
    return made;
}

static polya_status print(mesh_measures *found, uint32_t copies, double cell_size, double gap)
{
    char *bytes = NULL;
    size_t length = 0;
    FILE *to = open_memstream(&bytes, &length);
    print_bed bed;
    polya_status status = bed_start(ctx, &bed, cell_size, gap);
    if (status == POLYA_OK)
        status = bed_add(&bed, &piece, copies, "the piece");
    status = bed_finish(&bed, &(sink){.why = &ctx->why, .to = to, .name = "memory"}, status);
    fclose(to);
    *found = naive_mesh_measure(bytes, length);
    free(bytes);
    return status;
}

static bool is_sound(mesh_measures found)
{
    return found.is_whole && found.has_normals && found.is_closed && found.is_manifold;
}

/* Whether the cubic millimetre is in the piece, and all up to `gap` beyond it along each axis. */
static bool is_kept(const box *of, const int at[3], int gap)
{
    for (int corner = 0; corner < 8; corner++) {
        const int x = (at[0] + (corner & 1) * gap) / CELL_MM;
        const int y = (at[1] + (corner >> 1 & 1) * gap) / CELL_MM;
        const int z = (at[2] + (corner >> 2) * gap) / CELL_MM;
        if (x >= SIDE || y >= SIDE || z >= SIDE || !of->has[x][y][z])
            return false;
    }
    return true;
}

/* The moments would tell a mirror image. */
static void expect_solid(mesh_measures found, const box *of, int gap)
{
    enum { ACROSS = SIDE * CELL_MM };
    mesh_measures wanted = {0};
    for (int i = 0; i < ACROSS * ACROSS * ACROSS; i++) {
        const int at[3] = {i % ACROSS, i / ACROSS % ACROSS, i / ACROSS / ACROSS};
        if (!is_kept(of, at, gap))
            continue;
        wanted.six_volumes += 6;
        for (int axis = 0; axis < 3; axis++)
            wanted.moments[axis] += 24 * at[axis] + 12;
    }
    CU_ASSERT(is_sound(found));
    CU_ASSERT_EQUAL(found.six_volumes, wanted.six_volumes);
    for (int axis = 0; axis < 3; axis++)
        CU_ASSERT_EQUAL(found.moments[axis], wanted.moments[axis]);
}

static void random_pieces_are_watertight_and_have_their_volume(void)
{
    for (uint64_t round = 0; round < by_size(10, 60, 2000); round++) {
        const box made = random_box(2 + random_below(SIDE - 1));
        const int gap = 1 + (int)random_below(2);
        mesh_measures found;
        take_cells(&made);
        REQUIRE_OK(print(&found, 1, CELL_MM, gap));
        expect_solid(found, &made, gap);
    }
}

/* Of the 128 sets of cells round a point that have the first, 64 make a manifold: half of the 128
 * that are connected and have a connected complement. */
static void without_a_gap_only_pinched_pieces_are_refused(void)
{
    unsigned printed = 0;
    for (unsigned corners = 1; corners < 256; corners += 2) {
        box made = {0};
        for (int i = 0; i < 8; i++)
            made.has[i & 1][i >> 1 & 1][i >> 2] = corners >> i & 1;
        mesh_measures found;
        take_cells(&made);
        const polya_status status = print(&found, 1, CELL_MM, 0);
        if (status == POLYA_OK)
            expect_solid(found, &made, 0);
        else
            EXPECT_FAILURE(status, POLYA_EINPUT, "the piece touches itself");
        printed += status == POLYA_OK;
        REQUIRE_OK(print(&found, 1, CELL_MM, 1));
        expect_solid(found, &made, 1);
    }
    CU_ASSERT_EQUAL(printed, 64);
}

static void a_cavity_is_a_shell_that_faces_inward(void)
{
    box hollow = {0};
    for (int i = 0; i < 27; i++)
        hollow.has[i % 3][i / 3 % 3][i / 9] = i != 13;
    for (int gap = 0; gap < 2; gap++) {
        mesh_measures found;
        take_cells(&hollow);
        REQUIRE_OK(print(&found, 1, CELL_MM, gap));
        expect_solid(found, &hollow, gap);
        CU_ASSERT_EQUAL(found.shells, 2);
    }
}

static void copies_lie_apart_on_the_bed(void)
{
    static const double gaps[] = {0, POLYA_MIN_GAP, 0.2};
    for (size_t i = 0; i < LENGTH(gaps); i++) {
        mesh_measures found;
        piece = (cell_list){2, {{{-5, 7, 3}}, {{-5, 8, 3}}}};
        REQUIRE_OK(print(&found, 50, 12.7, gaps[i]));
        const double side = 12.7 - gaps[i];
        CU_ASSERT(is_sound(found));
        CU_ASSERT_EQUAL(found.shells, 50);
        CU_ASSERT_DOUBLE_EQUAL(found.six_volumes / (6 * side * side * (side + 12.7)), 50, 1e-3);
        CU_ASSERT(found.least[2] == 0 && found.most[2] == (float)side);
        CU_ASSERT(fmaxf(found.most[0], found.most[1]) < 20 * 12.7);
    }
}

/* A tripod with one long leg lies lowest with a short one up. */
static void a_piece_is_turned_to_stand_on_its_base(void)
{
    for (unsigned number = 0; number < ORIENTATION_COUNT; number++) {
        piece = (cell_list){5, {{{0, 0, 0}}, {{1, 0, 0}}, {{2, 0, 0}}, {{0, 1, 0}}, {{0, 0, 1}}}};
        for (uint32_t i = 0; i < piece.count; i++)
            piece.cells[i] = cell_turned(piece.cells[i], orientation_number(number));
        bed_turn_to_print(&piece);
        cells_shift_to_origin(piece.cells, piece.count);
        int heights = 0;
        for (uint32_t i = 0; i < piece.count; i++)
            heights += piece.cells[i].at[2];
        CU_ASSERT_EQUAL(heights, 1);
    }
}

static void sizes_have_limits(void)
{
    mesh_measures found;
    piece = (cell_list){2, {{{0, 0, 0}}, {{2000, 0, 0}}}};
    EXPECT_FAILURE(print(&found, 1, NAN, 0), POLYA_EINPUT, "the cell size must be from 1 to 1000");
    EXPECT_FAILURE(print(&found, 1, 10, 5.1), POLYA_EINPUT, "half a cell, which is 5 mm");
    EXPECT_FAILURE(print(&found, 1, 10, 0.001), POLYA_EINPUT, "from 0.01 mm");
    EXPECT_FAILURE(print(&found, 1, 10, 0.01), POLYA_ELIMIT, "too coarse");
    EXPECT_FAILURE(print(&found, 50001, 10, 1), POLYA_ELIMIT, "100000 cells");
}

SUITE(TEST(random_pieces_are_watertight_and_have_their_volume),
      TEST(without_a_gap_only_pinched_pieces_are_refused),
      TEST(a_cavity_is_a_shell_that_faces_inward), TEST(copies_lie_apart_on_the_bed),
      TEST(a_piece_is_turned_to_stand_on_its_base), TEST(sizes_have_limits));
