/* While the palette lasts, every piece has a colour of its own, and swaps part similar colours that
 * touch. More pieces are coloured greedily, each to stand out from its neighbours so far. */
#include "shape/picture/palette.h"

#include "base/array.h"

/* The first seven are Okabe and Ito's, which colour-blind readers tell apart. Each further one is
 * far from all before it, and is neither as dark as a border nor as light as an empty cell. */
static const uint32_t COLORS[PALETTE_SIZE] = {
    0xE69F00, 0x56B4E9, 0x009E73, 0xF0E442, 0x0072B2, 0xD55E00, 0xCC79A7, 0xFECBFE, 0x10FEBA,
    0xBA3265, 0x76CB43, 0xBACBA9, 0x877654, 0x7654CB, 0xA987FE, 0x87EDFE, 0xFE87ED, 0xFEA998,
    0x989810, 0x879898, 0xFE7665, 0x108710, 0x43CBA9, 0x2187ED, 0x437676, 0xBABAED, 0xBA9865,
    0xA943A9, 0xA95432, 0x98ED65, 0xFEDC98, 0x43A932, 0xCBCB10, 0x3298BA, 0x10DCED, 0xDC5476};

/* So many colours need no swapping. Two that are CLEAR apart, squared, do not clash at all. */
enum { FIXED_COLORS = 14, CLEAR = 200 * 200, MOST_TOUCHES = 6 * POLYA_MAX_SHAPE_CELLS };

uint32_t palette_shade(uint32_t color, int percent)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        const int part = (int)(color >> shift & 0xFF);
        mixed |= (uint32_t)(part + (percent > 0 ? 255 - part : part) * percent / 100) << shift;
    }
    return mixed;
}

uint32_t palette_color(uint32_t number)
{
    /* 17 and 29 are coprime, so this takes each of 29 steps once, and the first ones far apart. */
    return palette_shade(COLORS[number % PALETTE_SIZE], 2 * (int)(number / PALETTE_SIZE * 17 % 29));
}

/* From 0 to CLEAR, which it is for equal colours. The weights follow the eye's. */
static int clash(uint32_t a, uint32_t b)
{
    static const int weights[3] = {2, 4, 3};
    int left = CLEAR;
    for (int part = 0; part < 3; part++) {
        const int apart = (int)(a >> 8 * part & 0xFF) - (int)(b >> 8 * part & 0xFF);
        left -= weights[part] * apart * apart;
    }
    return left > 0 ? left : 0;
}

/* The pieces across each face of each piece's cells, with repeats. */
typedef struct {
    uint32_t starts[MOST_SCENE_PIECES + 1];
    uint16_t others[MOST_TOUCHES];
} contacts;

static void find_contacts(contacts *found, const scene *pieces)
{
    uint32_t count = 0;
    for (int piece = 0; piece < (int)pieces->piece_count; piece++) {
        found->starts[piece] = count;
        for (uint32_t i = 0; i < pieces->cell_count; i++) {
            for (int face = 0; pieces->cells[i].piece == piece && face < 6; face++) {
                const int other = scene_piece_at(pieces, cell_across(pieces->cells[i].at, face));
                if (other >= 0 && other != piece)
                    found->others[count++] = (uint16_t)other;
            }
        }
    }
    found->starts[pieces->piece_count] = count;
}

/* Of a colour for a piece, with those of its neighbours whose numbers are below `limit`. */
static int worst_clash(const contacts *touching, const piece_look *looks, uint32_t piece,
                       uint32_t color, uint32_t limit)
{
    int worst = 0;
    for (uint32_t i = touching->starts[piece]; i < touching->starts[piece + 1]; i++) {
        const int found =
            touching->others[i] < limit ? clash(color, looks[touching->others[i]].color) : 0;
        worst = found > worst ? found : worst;
    }
    return worst;
}

/* The colour that clashes least, and of those the rarest. The search goes past the palette only if
 * the neighbours have all of it, so the piece has 9 cells or more. Such pieces are fewer than the
 * colours, so it ends. */
static void color_greedily(piece_look *looks, const contacts *touching, uint32_t count)
{
    uint16_t uses[MOST_SCENE_PIECES] = {0};
    for (uint32_t piece = 0; piece < count; piece++) {
        uint32_t best = 0;
        int least = CLEAR;
        for (uint32_t number = 0; number < PALETTE_SIZE || least == CLEAR; number++) {
            const int worst = worst_clash(touching, looks, piece, palette_color(number), piece);
            if (worst < least || (worst == least && uses[number] < uses[best])) {
                best = number;
                least = worst;
            }
        }
        uses[best]++;
        looks[piece].color = palette_color(best);
    }
}

static int clash_of_pair(const contacts *touching, const piece_look *looks, uint32_t a, uint32_t b)
{
    const int first = worst_clash(touching, looks, a, looks[a].color, UINT32_MAX);
    const int second = worst_clash(touching, looks, b, looks[b].color, UINT32_MAX);
    return first > second ? first : second;
}

static void swap_colors(piece_look *a, piece_look *b)
{
    const uint32_t color = a->color;
    a->color = b->color;
    b->color = color;
}

static void part_similar_colors(piece_look *looks, const contacts *touching, uint32_t count)
{
    enum { PASSES = 3 };
    for (int pass = 0; pass < PASSES; pass++) {
        for (uint32_t a = 0; a < count; a++) {
            for (uint32_t b = 0; b < a; b++) {
                const int before = clash_of_pair(touching, looks, a, b);
                swap_colors(&looks[a], &looks[b]);
                if (before == 0 || clash_of_pair(touching, looks, a, b) >= before)
                    swap_colors(&looks[a], &looks[b]);
            }
        }
    }
}

void palette_assign(piece_look *looks, const scene *pieces)
{
    const uint32_t count = pieces->piece_count;
    for (uint32_t piece = 0; piece < smaller(count, PALETTE_SIZE); piece++)
        looks[piece].color = COLORS[piece];
    if (count <= FIXED_COLORS)
        return;
    contacts touching;
    find_contacts(&touching, pieces);
    (count <= PALETTE_SIZE ? part_similar_colors : color_greedily)(looks, &touching, count);
}
