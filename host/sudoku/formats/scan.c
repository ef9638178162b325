#include "sudoku/formats/scan.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

const char *scan_noun(const grid_scan *self)
{
    return self->is_for_patterns ? "pattern" : "puzzle";
}

void scan_locate(const grid_scan *self, fault *why, uint64_t line)
{
    const char *name = input_name(self->from);
    if (self->entry > 0 && line == self->line)
        fault_locate(why, "%s:%" PRIu64 ": entry %" PRIu64 ": ", name, line, self->entry);
    else
        fault_locate(why, "%s:%" PRIu64 ": ", name, line);
}

void scan_note(grid_scan *self, note_kind kind, const char *format, ...)
{
    if (self->notes_given >> kind & 1)
        return;
    self->notes_given |= 1U << kind;
    fault note;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note.text, sizeof note.text, format, arguments);
    va_end(arguments);
    scan_locate(self, &note, self->line);
    context_notify(self->ctx, POLYA_NOTICE_WARNING, "%s", note.text);
}

void scan_refuse(grid_scan *self)
{
    scan_locate(self, &self->why, self->line);
    self->kind = ITEM_BAD;
    self->status = POLYA_EINPUT;
}

void scan_give_up(grid_scan *self)
{
    scan_refuse(self);
    self->has_ended = true;
}

void scan_fail(grid_scan *self, polya_status status)
{
    self->kind = ITEM_BAD;
    self->status = status;
    self->has_ended = true;
}

void scan_check_remark(grid_scan *self, const char *remark)
{
    if (self->format == FORMAT_LINES || self->notes_given >> NOTE_OTHER_GRID & 1)
        return;
    for (const char *at = remark; (at = find_line_of_cells(at)); at += NINE_BY_NINE)
        if (strspn(at, "123456789") < NINE_BY_NINE)
            scan_note(self, NOTE_OTHER_GRID,
                      "only one %s of a line is read, and this has more; give each a line of its "
                      "own",
                      scan_noun(self));
}

bool scan_take_plain(grid_scan *self, const char *text)
{
    static const uint16_t candidates[256] = {
        ['.'] = 511, ['0'] = 511, ['1'] = 1,  ['2'] = 2,   ['3'] = 4,  ['4'] = 8,
        ['5'] = 16,  ['6'] = 32,  ['7'] = 64, ['8'] = 128, ['9'] = 256};
    uint32_t *cells = self->plain;
    if (!cells || strspn(text, ".0123456789") != NINE_BY_NINE)
        return false;
    const char *remark = text + NINE_BY_NINE;
    if (*remark && !strchr(" \t,;:", *remark))
        return false;
#pragma GCC unroll 81
    for (size_t cell = 0; cell < NINE_BY_NINE; cell++)
        cells[cell] = candidates[(unsigned char)text[cell]];
    /* Most long remarks are a solution and no more. */
    if (*remark && remark[1 + strspn(remark + 1, "123456789")])
        scan_check_remark(self, remark);
    self->kind = ITEM_PLAIN;
    return true;
}

void scan_take_field(grid_scan *self, const char *text)
{
    if (scan_take_plain(self, text))
        return;
    scan_check_remark(self, field_split(&self->cells, text));
    self->kind = ITEM_GRID;
    if (self->cells.count == 0)
        SCAN_REFUSE(self, "the place of the %s is empty", scan_noun(self));
    else if (self->cells.count < 16 && self->cells.count != (size_t)self->height * self->width)
        SCAN_REFUSE(self, "'%.40s' is no %s", text, scan_noun(self));
}
