#include "base/text_file.h"

#include "base/array.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <iconv.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>
#include <zlib.h>

enum { CHUNK_BYTES = 1 << 16 };

/* Has room for a final NUL. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} contents;

static polya_status read_chunks(fault *why, contents *file, gzFile source, const char *path,
                                size_t max_bytes)
{
    for (int got = 1; got > 0;) {
        char *bytes =
            array_reserve(file->bytes, &file->capacity, file->length + CHUNK_BYTES + 1, 1);
        if (!bytes)
            return OUT_OF_MEMORY(why);
        file->bytes = bytes;
        got = gzread(source, bytes + file->length, CHUNK_BYTES);
        file->length += got > 0 ? (size_t)got : 0;
        if (file->length > max_bytes)
            return FAIL(why, POLYA_ELIMIT, "%s: larger than the limit of %s for such a file", path,
                        phrase_for_bytes(max_bytes).text);
    }
    int code = Z_OK;
    gzerror(source, &code);
    if (code != Z_OK)
        return FAIL(why, POLYA_EINPUT, "%s: cannot read: %s", path,
                    code == Z_ERRNO ? strerror(errno) : "the gzip data is damaged or cut short");
    return POLYA_OK;
}

static polya_status read_bytes(fault *why, contents *file, const char *path, size_t max_bytes)
{
    const int descriptor =
        strcmp(path, "-") == 0 ? dup(STDIN_FILENO) : open(path, O_RDONLY | O_CLOEXEC);
    if (descriptor < 0)
        return FAIL(why, POLYA_EINPUT, "%s: cannot read: %s", path, strerror(errno));
    gzFile source = gzdopen(descriptor, "rb");
    if (!source) {
        close(descriptor);
        return OUT_OF_MEMORY(why);
    }
    const polya_status status = read_chunks(why, file, source, path, max_bytes);
    gzclose(source);
    return status;
}

/* Tells UTF-16 by its byte-order mark, or by the zero half of a first ASCII character. */
static const char *utf16_encoding(const contents *file)
{
    if (file->length < 2)
        return NULL;
    const char *start = file->bytes;
    if (memcmp(start, "\xFF\xFE", 2) == 0 || (start[0] && !start[1]))
        return "UTF-16LE";
    if (memcmp(start, "\xFE\xFF", 2) == 0 || (!start[0] && start[1]))
        return "UTF-16BE";
    return NULL;
}

static polya_status convert_to_utf8(fault *why, contents *file, const char *encoding,
                                    const char *path)
{
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return FAIL(why, POLYA_EINPUT, "%s: cannot read %s; save it as UTF-8", path, encoding);

    const size_t capacity = 2 * file->length + 1;
    char *converted = malloc(capacity);
    char *from = file->bytes;
    char *to = converted;
    size_t unread = file->length;
    size_t room = capacity - 1;
    if (converted)
        iconv(converter, &from, &unread, &to, &room);
    iconv_close(converter);
    if (!converted)
        return OUT_OF_MEMORY(why);

    free(file->bytes);
    *file = (contents){converted, capacity - 1 - room, capacity};
    if (unread > 0)
        return FAIL(why, POLYA_EINPUT, "%s: binary data, or %s text that is damaged", path,
                    encoding);
    return POLYA_OK;
}

static bool starts_with(const char *text, const char *prefix)
{
    return strncmp(text, prefix, strlen(prefix)) == 0;
}

void text_normalize(char *text)
{
    static const char byte_order_mark[] = "\xEF\xBB\xBF";
    static const char no_break_space[] = "\xC2\xA0";
    const char *from = text + (starts_with(text, byte_order_mark) ? strlen(byte_order_mark) : 0);
    while (*from) {
        if (*from == '\r') {
            from += from[1] == '\n' ? 2 : 1;
            *text++ = '\n';
        } else if (starts_with(from, no_break_space)) {
            from += strlen(no_break_space);
            *text++ = ' ';
        } else {
            *text++ = *from++;
        }
    }
    *text = '\0';
}

polya_status text_file_read(fault *why, char **text, const char *path, size_t max_bytes)
{
    contents file = {0};
    polya_status status = read_bytes(why, &file, path, max_bytes);
    const char *encoding = status == POLYA_OK ? utf16_encoding(&file) : NULL;
    if (encoding)
        status = convert_to_utf8(why, &file, encoding, path);
    if (status == POLYA_OK && memchr(file.bytes, '\0', file.length))
        status = FAIL(why, POLYA_EINPUT, "%s: binary data, where text was expected", path);
    if (status != POLYA_OK) {
        free(file.bytes);
        return status;
    }
    file.bytes[file.length] = '\0';
    text_normalize(file.bytes);
    *text = file.bytes;
    return POLYA_OK;
}
