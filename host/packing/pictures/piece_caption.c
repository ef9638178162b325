#include "packing/pictures/piece_caption.h"

#include "base/text.h"

#include <string.h>

static phrase phrase_for_copies(uint32_t least, uint32_t most)
{
    phrase copies = {""};
    if (least == 0 && most == POLYA_ANY_NUMBER)
        snprintf(copies.text, sizeof copies.text, ", any number");
    else if (most == POLYA_ANY_NUMBER)
        snprintf(copies.text, sizeof copies.text, ", %u or more", least);
    else if (least < most)
        snprintf(copies.text, sizeof copies.text, ", %u to %u copies", least, most);
    else if (least != 1)
        snprintf(copies.text, sizeof copies.text, ", %u copies", least);
    return copies;
}

piece_caption piece_caption_of(const listed_piece *piece)
{
    piece_caption caption;
    const character_text mark = text_of_character(piece->mark);
    const bool is_named = strcmp(mark.text, piece->name) != 0;
    snprintf(caption.text, sizeof caption.text, "%s%s%s%s", mark.text, is_named ? " = " : "",
             is_named ? piece->name : "", phrase_for_copies(piece->least, piece->most).text);
    uint32_t code = 0;
    for (char *next = caption.text; *next;) {
        const size_t length = text_character(&code, next);
        if (text_is_control(code))
            memset(next, ' ', length);
        next += length;
    }
    return caption;
}

piece_caption piece_title_of(const listed_piece *piece)
{
    piece_caption title;
    snprintf(title.text, sizeof title.text, "piece %s", piece->name);
    return title;
}

polya_status puzzle_require_pieces(fault *why, const polya_puzzle *puzzle)
{
    return puzzle->listed_count > 0 ? POLYA_OK
                                    : FAIL(why, POLYA_EINPUT, "there is no piece to show");
}
