#include "sudoku/remark_list.h"

#include "base/array.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define REPLACEMENT "\xEF\xBF\xBD"

bool remark_list_add(remark_list *self, const char *remark)
{
    const size_t most = strlen(REPLACEMENT) * strlen(remark) + 1;
    char *text = array_reserve(self->text, &self->text_capacity, self->length + most, 1);
    self->text = text ? text : self->text;
    size_t *starts =
        array_reserve(self->starts, &self->starts_capacity, self->count + 1, sizeof *starts);
    self->starts = starts ? starts : self->starts;
    if (!text || !starts)
        return false;
    starts[self->count++] = self->length;
    char *to = text + self->length;
    for (size_t length = 0; *remark; remark += larger(length, 1)) {
        length = text_character(&(uint32_t){0}, remark);
        to = length > 0 ? stpncpy(to, remark, length) : stpcpy(to, REPLACEMENT);
        self->has_replaced |= length == 0;
    }
    *to = '\0';
    self->length = (size_t)(to + 1 - text);
    return true;
}

const char *remark_list_get(const remark_list *self, size_t index)
{
    return index < self->count ? self->text + self->starts[index] : "";
}

void remark_list_free(remark_list *self)
{
    free(self->text);
    free(self->starts);
}
