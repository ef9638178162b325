/* Places are filled from the left. The digit at a place has its name from the column where the
 * first row has it, and that column at once takes the first place that it can. So most places are
 * filled before their turn, and only the others branch.
 *
 * A score has four bits a place, the first highest: 0 for a blank, one more than the place of the
 * column that names the digit, or UNNAMED. */
#include "sudoku/second_row.h"

#include "sudoku/partial_image.h"

#include <stdbool.h>
#include <string.h>

enum { NO_COLUMN = SIDE };

typedef struct {
    uint8_t places[SIDE], columns[SIDE]; /* Inverses, as far as they are filled. */
    uint8_t next_places[3];              /* By stack; 0 until one of its columns has a place. */
    uint8_t next_stack_places[2];        /* For a stack with a blank, and for a full one. */
    uint16_t placed, filled;             /* Sets of columns, and of places. */
} column_order;

typedef struct {
    const uint8_t *second;
    /* In the first row: the column of each digit, and of each stack's blank; or NO_COLUMN. */
    uint8_t digit_columns[BLANK_CELL + 1], blank_columns[3];
    uint64_t least;
    column_order_visitor *visit;
    void *user;
} search;

static inline bool is_full(const search *self, unsigned stack)
{
    return self->blank_columns[stack] == NO_COLUMN;
}

static inline void append_to_stack(column_order *order, unsigned column)
{
    const unsigned place = order->next_places[column / 3]++;
    order->places[column] = (uint8_t)place;
    order->columns[place] = (uint8_t)column;
    order->placed |= (uint16_t)(1U << column);
    order->filled |= (uint16_t)(1U << place);
}

/* For a column with a clue in the first row. Its stack's blank goes before it. */
static inline void place_column(const search *self, column_order *order, unsigned column)
{
    const unsigned stack = column / 3;
    if (order->next_places[stack] == 0) {
        order->next_places[stack] = order->next_stack_places[is_full(self, stack)];
        order->next_stack_places[is_full(self, stack)] += 3;
        if (!is_full(self, stack))
            append_to_stack(order, self->blank_columns[stack]);
    }
    append_to_stack(order, column);
}

static inline uint64_t score_place(const search *self, column_order *order, unsigned place)
{
    const uint8_t digit = self->second[order->columns[place]];
    const unsigned naming = self->digit_columns[digit];
    if (naming == NO_COLUMN)
        return digit == BLANK_CELL ? 0 : UNNAMED;
    if (!(order->placed >> naming & 1))
        place_column(self, order, naming);
    return order->places[naming] + 1U;
}

/* The columns that may fill the first empty place, or follow their stack's blank there. */
static inline unsigned fitting_columns(const search *self, const column_order *order,
                                       unsigned place)
{
    if (place % 3 > 0)
        return 7U << order->columns[place - 1] / 3 * 3 & ~(unsigned)order->placed;
    unsigned columns = 0;
    for (unsigned stack = 0; stack < 3; stack++)
        if (order->next_places[stack] == 0 &&
            order->next_stack_places[is_full(self, stack)] == place)
            columns |= 7U << 3 * stack & ~(1U << self->blank_columns[stack]);
    return columns;
}

/* `score` is that of the places before `place`. */
static void fill(search *self, column_order *order, unsigned place, uint64_t score)
{
    for (; order->filled >> place & 1; place++) {
        score |= score_place(self, order, place) << 4 * (SIDE - 1 - place);
        if (score > self->least)
            return;
    }
    if (place == SIDE) {
        self->least = score;
        self->visit(self->user, order->columns);
        return;
    }
    for (unsigned rest = fitting_columns(self, order, place); rest; rest &= rest - 1) {
        column_order longer = *order;
        place_column(self, &longer, (unsigned)__builtin_ctz(rest));
        fill(self, &longer, place, score);
    }
}

void second_row_search(uint64_t *least, const uint8_t *first, const uint8_t *second,
                       column_order_visitor *visit, void *user)
{
    search self = {.second = second, .least = *least, .visit = visit, .user = user};
    memset(self.digit_columns, NO_COLUMN, sizeof self.digit_columns);
    memset(self.blank_columns, NO_COLUMN, sizeof self.blank_columns);
    column_order order = {0};
    for (unsigned column = 0; column < SIDE; column++) {
        if (first[column] == BLANK_CELL) {
            self.blank_columns[column / 3] = (uint8_t)column;
            order.next_stack_places[true] += 3;
        } else {
            self.digit_columns[first[column]] = (uint8_t)column;
        }
    }
    fill(&self, &order, 0, 0);
    *least = self.least;
}
