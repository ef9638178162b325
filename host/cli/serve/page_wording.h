/* Rewords the library's errors and notices for the page, which has no files and no settings. */
#ifndef POLYA_CLI_SERVE_PAGE_WORDING_H
#define POLYA_CLI_SERVE_PAGE_WORDING_H

#include <jansson.h>
#include <polya/context.h>

/* Makes the context mark each setting in its messages. They must then pass through page_reword().
 */
void page_mark_settings(polya_context *ctx);

/* Returns a new string, or NULL without memory. It is a sentence that says "Line 3" for a place in
 * the text, and lacks any advice to use a setting. */
json_t *page_reword(const char *message);

#endif
