#include "cli/command.h"
#include "cli/serve/page_server.h"
#include "cli/values.h"

static exit_code run(polya_context *ctx, const arguments *args)
{
    const char *const *values = args->values;
    if (values[OPTION_FORMAT] || values[OPTION_COLUMN] || values[OPTION_OUTPUT])
        return REFUSE(
            "this command prints only its address, so it takes no --format, --column or -o");
    uint32_t port = 0;
    const exit_code code = values[OPTION_PORT]
                               ? read_number(&port, values[OPTION_PORT], "--port", 0, UINT16_MAX)
                               : EXIT_DONE;
    return code != EXIT_DONE ? code : page_serve(ctx, (uint16_t)port);
}

const command sudoku_serve_command = {
    .name = "sudoku serve",
    .operands = "",
    .options = OPTION(PORT),
    .summary = "serve a Sudoku solver page on 127.0.0.1",
    .details = "It prints the address to open in a browser, and runs until Ctrl-C.",
    .examples = "polya sudoku serve --port 8080",
    .run = run,
};
