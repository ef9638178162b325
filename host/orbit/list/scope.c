#include "orbit/list/scope.h"

#include <string.h>

void scope_tally(color_tally *used, const list_scope *scope, const uint8_t *colors)
{
    used->places = used->sum = 0;
    memset(used->uses, 0, scope->colors * sizeof *used->uses);
    for (uint32_t place = 0; place < scope->degree; place++)
        if (colors[place] > 0)
            color_tally_add(used, colors[place], 1);
}

/* Counts the places from `length` on, by the greatest colour that each may get. */
static void count_room(uint16_t *room, const list_scope *scope, const uint8_t *colors,
                       uint32_t length)
{
    uint8_t highest[POLYA_MAX_DEGREE];
    memcpy(highest, colors, length);
    memset(room, 0, scope->colors * sizeof *room);
    for (uint32_t place = length; place < scope->degree; place++) {
        highest[place] = (uint8_t)scope_ceiling(scope, highest, place);
        room[highest[place]]++;
    }
}

/* Hall's condition: the colours from c up must find enough places that allow them, and those below
 * c must be able to fill the other places. */
static bool admits_content(const list_scope *scope, const color_tally *used, const uint8_t *colors,
                           uint32_t length)
{
    const int zeros = (int)(length - used->places);
    int spare = 0;
    for (uint32_t color = 0; color < scope->colors; color++) {
        const int left = scope->most[color] - (color > 0 ? used->uses[color] : zeros);
        if (left < 0)
            return false;
        spare += left;
    }
    uint16_t room[POLYA_MAX_LISTED_COLORS];
    count_room(room, scope, colors, length);
    int needed = 0;
    int allowing = 0;
    for (uint32_t color = scope->colors; color-- > 0;) {
        const int uses = color > 0 ? used->uses[color] : zeros;
        needed += scope->least[color] > uses ? scope->least[color] - uses : 0;
        if (spare < (int)(scope->degree - length) - allowing)
            return false;
        allowing += room[color];
        spare -= scope->most[color] - uses;
        if (needed > allowing)
            return false;
    }
    return true;
}

static bool admits_sum(const list_scope *scope, const color_tally *used, const uint8_t *colors,
                       uint32_t length)
{
    if (used->sum >= scope->sum)
        return used->sum == scope->sum;
    uint16_t room[POLYA_MAX_LISTED_COLORS];
    count_room(room, scope, colors, length);
    uint32_t greatest_sum = used->sum;
    for (uint32_t color = 1; color < scope->colors; color++)
        greatest_sum += color * room[color];
    return greatest_sum >= scope->sum;
}

static bool admits_arcs(const list_scope *scope, const uint8_t *colors, uint32_t length)
{
    for (uint32_t place = 0; place < length; place++)
        if (scope->reverses[place] < place && colors[scope->reverses[place]] == colors[place])
            return false;
    return true;
}

static bool admits_new_colors(const list_scope *scope, const uint8_t *colors, uint32_t length)
{
    for (uint32_t place = 0, unused = scope->colors; place < length; place++) {
        if (colors[place] + 1U < unused)
            return false;
        unused -= colors[place] < unused;
    }
    return true;
}

bool scope_admits(const list_scope *scope, const color_tally *used, const uint8_t *colors,
                  uint32_t length)
{
    return (!scope->first || memcmp(colors, scope->first, length) >= 0) &&
           (!scope->end || memcmp(colors, scope->end, scope->degree) < 0) &&
           (!scope->has_colors_in_order || admits_new_colors(scope, colors, length)) &&
           (!scope->reverses || admits_arcs(scope, colors, length)) &&
           (!scope->has_content || admits_content(scope, used, colors, length)) &&
           (!scope->has_sum || admits_sum(scope, used, colors, length));
}

bool scope_has_content_of(const list_scope *scope, const uint8_t *colors)
{
    if (!scope->has_content)
        return true;
    color_tally used;
    scope_tally(&used, scope, colors);
    return admits_content(scope, &used, colors, scope->degree);
}

bool scope_is_used_up(const list_scope *scope, const color_tally *used)
{
    if (!scope->has_content)
        return scope->has_sum && used->sum == scope->sum;
    uint32_t color = 1;
    while (color < scope->colors && used->uses[color] == scope->most[color])
        color++;
    return color == scope->colors || used->places + scope->least[0] == scope->degree;
}
