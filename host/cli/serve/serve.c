#include "cli/command.h"
#include "cli/serve/page_server.h"
#include "cli/values.h"

static const option_spec port_option = {.name = "port",
                                        .value = "P",
                                        .rank = 430,
                                        .help = "the port on 127.0.0.1; by default any free one"};

static exit_code run(polya_context *ctx, const arguments *args)
{
    uint32_t port = 0;
    const exit_code code = read_option_number(&port, args, &port_option, 0, UINT16_MAX);
    return code != EXIT_DONE ? code : page_serve(ctx, (uint16_t)port);
}

const command sudoku_serve_command = {
    .name = "sudoku serve",
    .operands = "",
    .options = COMMAND_OPTIONS(&port_option),
    .summary = "serve a Sudoku solver page on 127.0.0.1",
    .details = "It prints the address to open in a browser, and runs until Ctrl-C.",
    .examples = "polya sudoku serve --port 8080",
    .run = run,
};
