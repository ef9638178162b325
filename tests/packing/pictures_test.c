/* Pictures and meshes of pieces, read back and compared with the cells that they show.
 * Time: 2 s */
#include "shape/naive_forms.h"
#include "shape/naive_mesh.h"
#include "support/harness.h"

#include <expat.h>
#include <stdlib.h>
#include <string.h>

/* As the pictures have them. */
enum { CELL = 100, PLAN_LETTERS = 56, FACE_LETTERS = 44, LAYER_LETTERS = 42 };

typedef struct {
    long x, y, size;
    char text[300];
} label;

/* What a reader of an SVG file sees, at its place on the page. */
static struct {
    label labels[1024];
    size_t count;
    long shifts[16][2];
    size_t depth;
    bool is_in_text;
    size_t border_sides, crosses; /* In plans. */
} page;

static char *bytes;
static size_t length;

static FILE *start_file(void)
{
    free(bytes);
    return open_memstream(&bytes, &length);
}

static const char *attribute(const char **pairs, const char *name)
{
    for (; *pairs; pairs += 2)
        if (strcmp(pairs[0], name) == 0)
            return pairs[1];
    return "0";
}

static long number_of(const char **pairs, const char *name)
{
    return strtol(attribute(pairs, name), NULL, 10);
}

static void start_element(void *user, const char *name, const char **pairs)
{
    (void)user;
    long *shift = memcpy(page.shifts[page.depth + 1], page.shifts[page.depth], sizeof *page.shifts);
    page.depth++;
    if (strcmp(name, "g") == 0) {
        char *rest = NULL;
        shift[0] += strtol(attribute(pairs, "transform") + strlen("translate("), &rest, 10);
        shift[1] += strtol(rest, NULL, 10);
    }
    for (const char *step = attribute(pairs, "d"); *step; step++)
        page.border_sides += *step == 'M' && number_of(pairs, "stroke-width") == 10;
    page.crosses += strcmp(name, "path") == 0 && strcmp(attribute(pairs, "fill"), "#fff") == 0;
    page.is_in_text = strcmp(name, "text") == 0 && page.count < LENGTH(page.labels);
    if (page.is_in_text)
        page.labels[page.count++] =
            (label){shift[0] + number_of(pairs, "x"), shift[1] + number_of(pairs, "y"),
                    number_of(pairs, "font-size"), ""};
}

static void end_element(void *user, const char *name)
{
    (void)user, (void)name;
    page.depth--;
    page.is_in_text = false;
}

static void take_text(void *user, const char *text, int size)
{
    (void)user;
    if (page.is_in_text)
        strncat(page.labels[page.count - 1].text, text, (size_t)size);
}

static void draw_first_packing(const polya_puzzle *puzzle)
{
    polya_packings *packings = NULL;
    uint64_t count = 0;
    FILE *to = start_file();
    REQUIRE_OK(polya_packings_open_any(ctx, &packings, puzzle, POLYA_UP_TO_NONE));
    REQUIRE_OK(polya_packings_draw(ctx, &count, to, "memory", packings, 1));
    polya_packings_free(packings);
    fclose(to);
    memset(&page, 0, sizeof page);
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetElementHandler(parser, start_element, end_element);
    XML_SetCharacterDataHandler(parser, take_text);
    CU_ASSERT(count == 1 && XML_Parse(parser, bytes, (int)length, true) == XML_STATUS_OK);
    XML_ParserFree(parser);
}

/* The last label of that text and size; NULL if there is none. */
static const label *find_label(const char *text, long size)
{
    for (size_t i = page.count; i-- > 0;)
        if (page.labels[i].size == size && strcmp(page.labels[i].text, text) == 0)
            return &page.labels[i];
    return NULL;
}

static size_t count_labels(const char *text)
{
    size_t count = 0;
    for (size_t i = 0; i < page.count; i++)
        count += strcmp(page.labels[i].text, text) == 0;
    return count;
}

/* A puzzle with one packing, since only their own cells have the colours of its pieces. A row of
 * `cells` is x, y, z and the piece, from 0; or -1 for a cell that stays empty. */
static polya_puzzle *forced_puzzle(const int32_t (*cells)[4], size_t count,
                                   const char *const *names)
{
    polya_puzzle *puzzle = NULL;
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    for (size_t i = 0; i < count; i++) {
        REQUIRE_OK(polya_puzzle_add_cells(ctx, puzzle, cells[i], 1, cells[i][3] < 0));
        REQUIRE_OK(polya_puzzle_color_cells(ctx, puzzle, cells[i], 1, (uint32_t)(cells[i][3] + 2)));
    }
    for (int32_t piece = 0; names[piece]; piece++) {
        int32_t own[16][3];
        uint8_t colors[16];
        uint32_t size = 0;
        memset(colors, piece + 2, sizeof colors);
        for (size_t i = 0; i < count; i++)
            if (cells[i][3] == piece)
                memcpy(own[size++], cells[i], sizeof *own);
        REQUIRE_OK(
            polya_puzzle_add_named_piece(ctx, puzzle, names[piece], own[0], colors, size, 1, 1));
        REQUIRE_OK(polya_puzzle_allow_color(ctx, puzzle, colors[0], colors[0]));
    }
    return puzzle;
}

#define DRAW(cells, ...)                                                                           \
    do {                                                                                           \
        polya_puzzle *puzzle =                                                                     \
            forced_puzzle((cells), LENGTH(cells), (const char *const[]){__VA_ARGS__, NULL});       \
        draw_first_packing(puzzle);                                                                \
        polya_puzzle_free(puzzle);                                                                 \
    } while (false)

/* Rows of the plans, as the text has them. Pieces alone come after the last plan. */
static void read_plans(char *text, const polya_puzzle *puzzle, size_t side)
{
    draw_first_packing(puzzle);
    size_t layer = 0;
    for (const label *next = page.labels; next < page.labels + page.count; next++) {
        if (next->size != LAYER_LETTERS)
            continue;
        for (const label *mark = next + 1; mark <= next + side * side; mark++) {
            const size_t row = (size_t)(mark->y - next[1].y) / CELL;
            const size_t column = (size_t)(mark->x - next->x) / CELL;
            REQUIRE(row < side && column < side && layer < side);
            text[layer * (side * (side + 1) + 1) + row * (side + 1) + column] = mark->text[0];
        }
        layer++;
    }
}

static void plans_are_the_layers_of_the_text(void)
{
    polya_puzzle *puzzle = NULL;
    polya_packings *packings = NULL;
    char text[] = "...\n...\n...\n\n...\n...\n...\n\n...\n...\n...\n";
    REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
    REQUIRE_OK(polya_puzzle_add_pieces(ctx, puzzle, "soma"));
    REQUIRE_OK(polya_puzzle_add_box(ctx, puzzle, 3, 3, 3));
    read_plans(text, puzzle, 3);
    FILE *to = start_file();
    REQUIRE_OK(polya_packings_open_any(ctx, &packings, puzzle, POLYA_UP_TO_NONE));
    REQUIRE_OK(polya_packings_write(ctx, &(uint64_t){0}, to, "memory", packings, 1));
    fclose(to);
    EXPECT_TEXT(text, bytes);
    polya_packings_free(packings);
    polya_puzzle_free(puzzle);
}

/* The last label of a cube in the view is that of its top, or else of its front. */
static void the_view_is_no_mirror_image(void)
{
    static const int32_t cells[][4] = {{0, 0, 0, 0}, {1, 0, 0, 1}, {0, 1, 0, 2}, {0, 1, 1, 3}};
    DRAW(cells, "O", "X", "Y", "Z");
    const label *o = find_label("O", FACE_LETTERS), *x = find_label("X", FACE_LETTERS);
    const label *y = find_label("Y", FACE_LETTERS), *z = find_label("Z", FACE_LETTERS);
    REQUIRE(o && x && y && z);
    CU_ASSERT((x->x - o->x) * (y->y - o->y) > (x->y - o->y) * (y->x - o->x));
    CU_ASSERT(z->y > y->y);
}

static void a_flat_figure_is_one_plan_in_any_plane(void)
{
    static const int32_t flat[][4] = {{0, 0, 0, 0}, {1, 0, 0, 1}, {0, 1, 0, 2}, {1, 1, 0, -1}};
    static const int32_t front[][4] = {{0, 4, 0, 0}, {1, 4, 0, 1}, {0, 4, 1, 2}, {1, 4, 1, -1}};
    static const int32_t side[][4] = {{9, 0, 0, 0}, {9, 1, 0, 1}, {9, 0, 1, 2}, {9, 1, 1, -1}};
    DRAW(flat, "O", "X", "Y");
    const label *o = find_label("O", PLAN_LETTERS), *x = find_label("X", PLAN_LETTERS);
    const label *y = find_label("Y", PLAN_LETTERS);
    REQUIRE(o && x && y);
    CU_ASSERT(x->x == o->x + CELL && x->y == o->y && y->x == o->x && y->y == o->y + CELL);
    CU_ASSERT_EQUAL(page.border_sides, 10);
    CU_ASSERT(page.crosses == 2 && count_labels("= empty") == 1);
    char *wanted = strdup(bytes);
    DRAW(front, "O", "X", "Y");
    EXPECT_TEXT(bytes, wanted);
    DRAW(side, "O", "X", "Y");
    EXPECT_TEXT(bytes, wanted);
    free(wanted);
}

static void names_stay_text_on_their_pieces_or_in_the_key(void)
{
    static const int32_t cells[][4] = {{0, 0, 0, 0}, {1, 0, 0, 0}, {2, 0, 0, 0},
                                       {0, 1, 0, 1}, {1, 1, 0, 2}, {2, 1, 0, 1}};
    DRAW(cells, "</text>&", "\xD0\x96", "\xE9\xBE\x8D <!-- \x01\xEF\xBF\xBF");
    CU_ASSERT_EQUAL(count_labels("</text>&"), 1);
    CU_ASSERT_EQUAL(count_labels("\xD0\x96"), 2);
    CU_ASSERT_EQUAL(count_labels("= \xE9\xBE\x8D <!-- \xEF\xBF\xBD\xEF\xBF\xBD"), 1);
    CU_ASSERT_EQUAL(page.border_sides, 15);

    /* The parts of a piece that shares its name are told by their mark. */
    DRAW(cells, "ab", "ab", "x");
    CU_ASSERT(count_labels("ab") == 1 && count_labels("= ab") == 1 && count_labels("B") == 3);
}

static plain_shape random_shape(void)
{
    plain_shape made = {.count = 1};
    for (int32_t i = 1; i < 27; i++) {
        const int32_t at[3] = {i % 3, i / 3 % 3, i / 9};
        if (random_below(3) == 0)
            memcpy(made.cells[made.count++], at, sizeof at);
    }
    return made;
}

static void printed_pieces_are_turned_and_never_reflected(void)
{
    for (uint64_t round = 0; round < by_size(5, 40, 1000); round++) {
        const plain_shape given = random_shape();
        polya_puzzle *puzzle = NULL;
        FILE *to = start_file();
        REQUIRE_OK(polya_puzzle_new(ctx, &puzzle));
        REQUIRE_OK(polya_puzzle_add_named_piece(ctx, puzzle, NULL, given.cells[0], NULL,
                                                given.count, 0, 1));
        REQUIRE_OK(polya_puzzle_write_pieces_stl(ctx, to, "memory", puzzle, 10, 0.2));
        polya_puzzle_free(puzzle);
        fclose(to);
        REQUIRE(naive_mesh_measure(bytes, length).is_manifold);
        plain_shape printed = {0};
        for (int32_t i = 0; i < 27; i++) {
            const int32_t at[3] = {i % 3, i / 3 % 3, i / 9};
            if (naive_mesh_contains(bytes, 10 * at[0] + 3, 10 * at[1] + 4, 10 * at[2] + 5))
                memcpy(printed.cells[printed.count++], at, sizeof at);
        }
        const plain_record wanted = plain_canonical(&given, false);
        const plain_record got = plain_canonical(&printed, false);
        CU_ASSERT(memcmp(&got, &wanted, sizeof got) == 0);
    }
}

SUITE(TEST(plans_are_the_layers_of_the_text), TEST(the_view_is_no_mirror_image),
      TEST(a_flat_figure_is_one_plan_in_any_plane),
      TEST(names_stay_text_on_their_pieces_or_in_the_key),
      TEST(printed_pieces_are_turned_and_never_reflected));
