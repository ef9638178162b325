/* The canonical form of a 9x9 puzzle: its least image under the grid's symmetries and renaming the
 * digits. The image is built a row at a time, each from a line of the puzzle.
 *
 * The search does not try orders of the columns. Once lines are chosen and their digits named, the
 * least order is found by sorting, and columns or stacks that those lines do not tell apart stay
 * tied. So it branches only where two lines give the same row, or two digits could take the same
 * name. All images that share the least rows so far advance together, and so few are followed in
 * vain. Those that reach the last row, with the orders of their ties, are as many as the puzzle's
 * automorphisms. */
#include "base/context.h"
#include "sudoku/grid.h"
#include "sudoku/partial_image.h"
#include "sudoku/second_row.h"

#include <string.h>

enum {
    PENCILMARKS = 0,           /* In place of a digit. */
    ONE_BLANK_A_STACK = 3 * 4, /* As a sparseness. */
    BATCH = 10, /* Of images. Each can go on with six lines at most, and those fit a set of 64. */
};

static const uint64_t NO_ROW = UINT64_MAX;

typedef struct {
    uint8_t lines[LINES][SIDE];
    uint64_t tallies[LINES];
    /* Equal lines of a band, and equal bands, are taken in one order only. */
    uint32_t earlier_twins[LINES];
    uint32_t twin_orders[2]; /* Of the rows, and of the columns. */

    uint64_t best[SIDE + 1]; /* The least rows so far, up to the first NO_ROW. */
    uint32_t automorphisms;  /* At most 2 * 6^8. */
    /* By depth: images that end with the best row there, and have yet to be extended. */
    partial_image waiting[SIDE][BATCH];
    unsigned waiting_count[SIDE];
} search;

static void extend_waiting(search *self, unsigned depth);

static inline bool repeats_new_digit(const search *self, const partial_image *image, unsigned line)
{
    return self->tallies[line] & image->unnamed & ~EACH_DIGIT;
}

/* Returns whether the row is as good as the best at its depth. A better one replaces it, and all
 * that followed from it. */
static inline bool compete(search *self, unsigned depth, uint64_t row)
{
    if (row < self->best[depth]) {
        self->best[depth] = row;
        self->best[depth + 1] = NO_ROW;
        self->waiting_count[depth] = 0;
        self->automorphisms = 0;
    }
    return row == self->best[depth];
}

/* Takes an image whose row at that depth, from that line, is the best. */
static inline void keep(search *self, unsigned depth, const partial_image *image, unsigned line)
{
    if (depth == SIDE - 1) {
        uint32_t orders = self->twin_orders[line / SIDE] * orders_of_ties(image->stack_ranks);
        for (size_t first = 0; first < SIDE; first += 3)
            orders *= orders_of_ties(image->column_ranks + first);
        self->automorphisms += orders;
        return;
    }
    partial_image *kept = &self->waiting[depth][self->waiting_count[depth]++];
    *kept = *image;
    use_line(kept, depth, line);
    if (self->waiting_count[depth] == BATCH)
        extend_waiting(self, depth);
}

/* Names the line's digits in those columns from left to right, in each way that ties allow. */
static void name_columns(search *self, unsigned depth, partial_image *image, unsigned line,
                         unsigned columns)
{
    const uint8_t *cells = self->lines[line];
    unsigned ties = leftmost(image, columns);
    for (; ties && !(ties & (ties - 1)); ties = leftmost(image, columns)) {
        name_digit(image, cells[__builtin_ctz(ties)]);
        columns &= ~ties;
    }
    if (!ties)
        keep(self, depth, image, line);
    for (; ties; ties &= ties - 1) {
        const size_t column = (size_t)__builtin_ctz(ties);
        partial_image named = *image;
        name_digit(&named, cells[column]);
        put_before_ties(named.column_ranks + column / 3 * 3, column % 3);
        put_before_ties(named.stack_ranks, column / 3);
        name_columns(self, depth, &named, line, columns & ~(1U << column));
    }
}

/* Adds a line that gives the best row and repeats no new digit. */
static inline void add_line(search *self, unsigned depth, partial_image *image, unsigned line)
{
    const uint8_t *cells = self->lines[line];
    unsigned new_columns = 0;
#pragma GCC unroll 9
    for (size_t column = 0; column < SIDE; column++)
        new_columns |= (unsigned)(image->names[cells[column]] == UNNAMED) << column;
    split_ties(image, cells);
    name_columns(self, depth, image, line, new_columns);
}

/* Adds any line, if it gives the best row. Where a new digit repeats, the sorted row is certain
 * only up to the first new digit. So each is tried for the next name, and that much compared. */
static void try_line(search *self, unsigned depth, partial_image *image, unsigned line)
{
    const uint8_t *cells = self->lines[line];
    if (!repeats_new_digit(self, image, line)) {
        if (compete(self, depth, name_cells(sort_line(image, cells), image->name_count)))
            add_line(self, depth, image, line);
        return;
    }
    partial_image named[SIDE];
    uint64_t starts[SIDE];
    uint64_t least = NO_ROW;
    size_t count = 0;
    for (unsigned digit = 1; digit <= SIDE; digit++) {
        if (!((self->tallies[line] & image->unnamed) >> 4 * digit & 15))
            continue;
        named[count] = *image;
        name_digit(&named[count], digit);
        const uint64_t row = sort_line(&named[count], cells);
        const uint64_t uncertain = UINT64_MAX >> __builtin_clzll(unnamed_cells(row) | 1) >> 1;
        starts[count] = row | uncertain;
        least = starts[count] < least ? starts[count] : least;
        count++;
    }
    const uint64_t lower_bound = least & ~(unnamed_cells(least) * 15);
    for (size_t i = 0; i < count; i++)
        if (starts[i] == least && lower_bound <= self->best[depth])
            try_line(self, depth, &named[i], line);
}

/* Gives the images their row at that depth, and all the later ones. */
static void extend(search *self, unsigned depth, const partial_image *images, unsigned count)
{
    struct {
        uint8_t image, line;
    } choices[64];
    unsigned choice_count = 0;
    uint64_t ties = 0; /* The choices that give the least row. */
    uint64_t least = NO_ROW;
    for (unsigned i = 0; i < count; i++) {
        const partial_image *image = &images[i];
        for (uint32_t rest = image->next; rest; rest &= rest - 1) {
            const unsigned line = (unsigned)__builtin_ctz(rest);
            if (self->earlier_twins[line] & image->unused)
                continue;
            if (repeats_new_digit(self, image, line)) {
                partial_image tried = *image;
                try_line(self, depth, &tried, line);
                continue;
            }
            /* Without a branch, which would often be mispredicted. */
            const uint64_t row = sort_line(image, self->lines[line]);
            ties &= -(uint64_t)(row >= least);
            least = row < least ? row : least;
            ties |= (uint64_t)(row == least) << choice_count;
            choices[choice_count].image = (uint8_t)i;
            choices[choice_count++].line = (uint8_t)line;
        }
    }
    if (ties && compete(self, depth, name_cells(least, images->name_count))) {
        for (; ties; ties &= ties - 1) {
            const int choice = __builtin_ctzll(ties);
            partial_image image = images[choices[choice].image];
            add_line(self, depth, &image, choices[choice].line);
        }
    }
    extend_waiting(self, depth);
}

static void extend_waiting(search *self, unsigned depth)
{
    const unsigned count = self->waiting_count[depth];
    self->waiting_count[depth] = 0;
    if (count > 0)
        extend(self, depth + 1, self->waiting[depth], count);
}

typedef struct {
    search *owner;
    unsigned first, second;
} line_pair;

static void add_pair(void *user, const uint8_t *columns)
{
    const line_pair *pair = user;
    const uint8_t *cells = pair->owner->lines[pair->first];
    partial_image image = empty_image();
    for (size_t place = 0; place < SIDE; place++)
        if (cells[columns[place]] != BLANK_CELL)
            name_digit(&image, cells[columns[place]]);
    split_ties(&image, cells);
    use_line(&image, 0, pair->first);
    try_line(pair->owner, 1, &image, pair->second);
}

/* The next lines all give the same first row, with at most one blank in each stack. */
static void start_with_dense_lines(search *self, const partial_image *empty)
{
    const uint8_t *any = self->lines[__builtin_ctz(empty->next)];
    compete(self, 0, name_cells(sort_line(empty, any), 0));
    uint64_t least = UINT64_MAX;
    for (uint32_t rest = empty->next; rest; rest &= rest - 1) {
        const unsigned first = (unsigned)__builtin_ctz(rest);
        for (unsigned step = 1; step < 3; step++) {
            line_pair pair = {self, first, first / 3 * 3 + (first + step) % 3};
            second_row_search(&least, self->lines[first], self->lines[pair.second], add_pair,
                              &pair);
        }
    }
    extend_waiting(self, 1);
}

/* The sum over the stacks of four to the power of their blanks. Of lines that repeat no digit, the
 * one with the most gives the least first row. */
static inline unsigned sparseness(const uint8_t *line)
{
    unsigned sum = 0;
#pragma GCC unroll 3
    for (const uint8_t *at = line; at < line + SIDE; at += 3)
        sum += 1U << 2 * ((at[0] == BLANK_CELL) + (at[1] == BLANK_CELL) + (at[2] == BLANK_CELL));
    return sum;
}

static void find_least_image(search *self)
{
    partial_image empty = empty_image();
    uint32_t sparsest = 0;
    uint32_t repeating = 0;
    unsigned most = 0;
    for (unsigned line = 0; line < LINES; line++) {
        const unsigned own = sparseness(self->lines[line]);
        sparsest &= -(uint32_t)(own <= most);
        most = own > most ? own : most;
        sparsest |= (uint32_t)(own == most) << line;
        repeating |= (uint32_t)repeats_new_digit(self, &empty, line) << line;
    }
    empty.next = sparsest | repeating;
    self->best[0] = NO_ROW;
    memset(self->waiting_count, 0, sizeof self->waiting_count);
    if (most <= ONE_BLANK_A_STACK && !repeating)
        start_with_dense_lines(self, &empty);
    else
        extend(self, 0, &empty, 1);
}

/* Makes each of three runs of `length` lines wait for the equal runs before it, and returns the
 * number of orders that this leaves out. */
static inline uint32_t order_twins(search *self, unsigned first, unsigned length)
{
    uint32_t orders = 1;
#pragma GCC unroll 2
    for (unsigned later = first + length; later < first + 3 * length; later += length) {
        uint32_t twins = 1;
#pragma GCC unroll 2
        for (unsigned earlier = first; earlier < later; earlier += length) {
            if (memcmp(self->lines + earlier, self->lines + later, (size_t)length * SIDE) != 0)
                continue;
            twins++;
            for (unsigned line = later; line < later + length; line++)
                self->earlier_twins[line] |= 1U << earlier;
        }
        orders *= twins;
    }
    return orders;
}

static void find_twins(search *self)
{
    memset(self->earlier_twins, 0, sizeof self->earlier_twins);
    for (unsigned side = 0; side < 2; side++) {
        self->twin_orders[side] = order_twins(self, side * SIDE, 3);
        for (unsigned band = 0; band < 3; band++)
            self->twin_orders[side] *= order_twins(self, side * SIDE + 3 * band, 1);
    }
}

/* Returns false for pencilmarks. */
static bool read_lines(search *self, const uint32_t *puzzle)
{
    static const uint8_t digit_of[1 << SIDE] = {
        [1] = 1,  [2] = 2,  [4] = 3,   [8] = 4,   [16] = 5,
        [32] = 6, [64] = 7, [128] = 8, [256] = 9, [511] = BLANK_CELL};
    uint64_t of_columns[SIDE] = {0};
    uint64_t of_any = 0;
    for (size_t row = 0; row < SIDE; row++) {
        uint64_t of_row = 0;
#pragma GCC unroll 9
        for (size_t column = 0; column < SIDE; column++) {
            const uint8_t digit = digit_of[puzzle[row * SIDE + column] & all_digits(SIDE)];
            self->lines[row][column] = self->lines[SIDE + column][row] = digit;
            of_row += UINT64_C(1) << 4 * digit;
            of_columns[column] += UINT64_C(1) << 4 * digit;
        }
        self->tallies[row] = of_row;
        of_any |= of_row;
    }
    memcpy(self->tallies + SIDE, of_columns, sizeof of_columns);
    return (of_any >> 4 * PENCILMARKS & 15) == 0;
}

polya_status polya_sudoku_count_automorphisms(polya_context *ctx, uint32_t *count, uint8_t *digits,
                                              const uint32_t *puzzle)
{
    search self;
    if (!read_lines(&self, puzzle))
        return FAIL(&ctx->why, POLYA_EINPUT,
                    "pencilmarks have no canonical form here; give the clues");
    find_twins(&self);
    find_least_image(&self);
    *count = self.automorphisms;
    for (size_t row = 0; digits && row < SIDE; row++) {
        const uint64_t cells = self.best[row];
#pragma GCC unroll 9
        for (size_t column = 0; column < SIDE; column++)
            digits[row * SIDE + column] = cells >> 4 * (SIDE - 1 - column) & 15;
    }
    return context_check_canceled(ctx);
}

polya_status polya_sudoku_canonicalize(polya_context *ctx, uint8_t *digits, const uint32_t *puzzle)
{
    return polya_sudoku_count_automorphisms(ctx, &(uint32_t){0}, digits, puzzle);
}
