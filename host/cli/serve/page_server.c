#include "cli/serve/page_server.h"

#ifdef POLYA_HAS_MICROHTTPD

#include "cli/modules.h"
#include "cli/serve/module.h"
#include "cli/serve/page_answers.h"
#include "cli/serve/page_files.h"
#include "cli/serve/page_wording.h"
#include "cli/signals.h"
#include "cli/values.h"

#include <dlfcn.h>
#include <errno.h>
#include <netinet/in.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MAX_BODY_BYTES = 1 << 14,
    WORK_SECONDS = 5,
    IDLE_SECONDS = 30,
    MAX_CONNECTIONS = 64,
    WAIT_MILLISECONDS = 100
};

#define PLAIN "text/plain; charset=utf-8"

typedef struct {
    page_tools tools;
    uint16_t port;
} server;

typedef struct {
    size_t length;
    char text[MAX_BODY_BYTES + 1];
} request_body;

static const http_module *http;

static enum MHD_Result respond(struct MHD_Connection *to, unsigned code, const char *type,
                               const char *text)
{
    struct MHD_Response *response =
        http->create_response_from_buffer(strlen(text), (char *)text, MHD_RESPMEM_MUST_COPY);
    if (!response)
        return MHD_NO;
    http->add_response_header(response, "Content-Type", type);
    http->add_response_header(response, "Content-Security-Policy",
                              "default-src 'self'; frame-ancestors 'none'");
    http->add_response_header(response, "X-Content-Type-Options", "nosniff");
    http->add_response_header(response, "Cache-Control", "no-store");
    const enum MHD_Result result = http->queue_response(to, code, response);
    http->destroy_response(response);
    return result;
}

static bool names_server(const server *self, const char *value, const char *scheme)
{
    bool names = false;
    for (int i = 0; value && i < 2; i++) {
        char own[sizeof "http://localhost:65535"];
        snprintf(own, sizeof own, self->port == 80 ? "%s%s" : "%s%s:%u", scheme,
                 i == 0 ? "127.0.0.1" : "localhost", self->port);
        names |= strcasecmp(value, own) == 0;
    }
    return names;
}

/* Another site can reach this port through the user's browser, under its own name or origin. */
static bool is_from_own_page(const server *self, struct MHD_Connection *from)
{
    const char *origin = http->lookup_connection_value(from, MHD_HEADER_KIND, "Origin");
    return names_server(self, http->lookup_connection_value(from, MHD_HEADER_KIND, "Host"), "") &&
           (!origin || names_server(self, origin, "http://"));
}

static const char *type_of_file(const char *name)
{
    static const char *const types[][2] = {
        {".js", "text/javascript"}, {".css", "text/css"}, {".svg", "image/svg+xml"}};
    for (size_t i = 0; i < sizeof types / sizeof *types; i++)
        if (name_ends_with(name, types[i][0]))
            return types[i][1];
    return "text/html";
}

static enum MHD_Result send_file(struct MHD_Connection *to, const char *name)
{
    for (size_t i = 0; i < page_file_count; i++) {
        const char *own = page_files[i].name;
        if (strcmp(own, *name ? name : "index.html") == 0)
            return respond(to, MHD_HTTP_OK, type_of_file(own), (const char *)page_files[i].text);
    }
    return respond(to, MHD_HTTP_NOT_FOUND, PLAIN, "There is no such page.");
}

static enum MHD_Result send_json(struct MHD_Connection *to, const json_t *answer)
{
    char *text = json_dumps(answer, 0);
    const enum MHD_Result result =
        text ? respond(to, MHD_HTTP_OK, "application/json", text) : MHD_NO;
    free(text);
    return result;
}

static enum MHD_Result send_refusal(struct MHD_Connection *to, polya_status status,
                                    const char *refusal)
{
    if (status == POLYA_ECANCELED)
        return respond(to, MHD_HTTP_SERVICE_UNAVAILABLE, PLAIN,
                       "This takes too long here; use the command line.");
    const unsigned code =
        status == POLYA_EINPUT ? MHD_HTTP_BAD_REQUEST : MHD_HTTP_INTERNAL_SERVER_ERROR;
    json_t *words = page_reword(refusal);
    const enum MHD_Result result =
        words ? respond(to, code, PLAIN, json_string_value(words)) : MHD_NO;
    json_decref(words);
    return result;
}

static enum MHD_Result send_answer(const server *self, struct MHD_Connection *to,
                                   page_question *question, const request_body *body)
{
    if (strlen(body->text) != body->length)
        return respond(to, MHD_HTTP_BAD_REQUEST, PLAIN, "This is binary data, and no puzzle.");
    json_t *answer = json_object();
    const char *refusal = "";
    signals_cancel_after(WORK_SECONDS);
    const polya_status status = page_ask(&self->tools, answer, &refusal, question, body->text);
    signals_cancel_after(0);
    const enum MHD_Result result =
        status == POLYA_OK ? send_json(to, answer) : send_refusal(to, status, refusal);
    polya_context_clear_cancel(self->tools.ctx);
    json_decref(answer);
    return result;
}

static enum MHD_Result start_request(const server *self, struct MHD_Connection *from,
                                     const char *name, const char *method, void **body)
{
    if (!is_from_own_page(self, from))
        return respond(from, MHD_HTTP_FORBIDDEN, PLAIN,
                       "This server answers only at 127.0.0.1, and only to its own page.");
    if (strcmp(method, "GET") == 0 || strcmp(method, "HEAD") == 0)
        return send_file(from, name);
    if (strcmp(method, "POST") != 0 || !page_find_question(name))
        return respond(from, MHD_HTTP_NOT_FOUND, PLAIN, "There is no such request.");
    const char *length = http->lookup_connection_value(from, MHD_HEADER_KIND, "Content-Length");
    if (length && strtoull(length, NULL, 10) > MAX_BODY_BYTES)
        return respond(from, 413, PLAIN, "A puzzle may take 16 KB.");
    *body = calloc(1, sizeof(request_body));
    return *body ? MHD_YES : MHD_NO;
}

/* It is called for the headers, for each part of the body, and at the end. */
static enum MHD_Result take_request(void *user, struct MHD_Connection *from, const char *path,
                                    const char *method, const char *version, const char *part,
                                    size_t *part_length, void **kept)
{
    (void)version;
    const char *name = path + (*path == '/');
    request_body *body = *kept;
    if (!body)
        return start_request(user, from, name, method, kept);
    if (*part_length == 0)
        return send_answer(user, from, page_find_question(name), body);
    if (*part_length > MAX_BODY_BYTES - body->length)
        return MHD_NO;
    memcpy(body->text + body->length, part, *part_length);
    body->length += *part_length;
    *part_length = 0;
    return MHD_YES;
}

static void end_request(void *user, struct MHD_Connection *from, void **kept,
                        enum MHD_RequestTerminationCode how)
{
    (void)user;
    (void)from;
    (void)how;
    free(*kept);
}

static exit_code listen_until_signal(server *self)
{
    struct sockaddr_in address = {
        .sin_family = AF_INET, .sin_port = htons(self->port), .sin_addr = {htonl(INADDR_LOOPBACK)}};
    struct MHD_Daemon *daemon = http->start_daemon(
        MHD_USE_AUTO, self->port, NULL, NULL, take_request, self, MHD_OPTION_SOCK_ADDR, &address,
        MHD_OPTION_CONNECTION_LIMIT, (unsigned)MAX_CONNECTIONS, MHD_OPTION_CONNECTION_TIMEOUT,
        (unsigned)IDLE_SECONDS, MHD_OPTION_NOTIFY_COMPLETED, end_request, NULL, MHD_OPTION_END);
    if (!daemon) {
        say("cannot listen on 127.0.0.1:%u: %s; choose another with --port", self->port,
            strerror(errno));
        return EXIT_SYSTEM_FAILED;
    }
    self->port = http->get_daemon_info(daemon, MHD_DAEMON_INFO_BIND_PORT)->port;
    printf("http://127.0.0.1:%u/\n", self->port);
    fflush(stdout);
    while (!signals_received())
        http->run_wait(daemon, WAIT_MILLISECONDS);
    http->stop_daemon(daemon);
    return report_signal();
}

exit_code page_serve(polya_context *ctx, uint16_t port)
{
    http = module_load(HTTP_MODULE_FILE, HTTP_MODULE_SYMBOL);
    if (!http) {
        say("the web server needs libmicrohttpd: install libmicrohttpd-dev, and build again (%s)",
            dlerror());
        return EXIT_SYSTEM_FAILED;
    }
    server self = {.port = port};
    exit_code code = report_status(ctx, page_tools_open(ctx, &self.tools));
    polya_context_on_progress(ctx, NULL, NULL);
    polya_context_on_notice(ctx, NULL, NULL);
    page_mark_settings(ctx);
    if (code == EXIT_DONE)
        code = listen_until_signal(&self);
    page_tools_close(&self.tools);
    return code;
}

#else

exit_code page_serve(polya_context *ctx, uint16_t port)
{
    (void)ctx;
    (void)port;
    say("this build has no web server; install libmicrohttpd-dev, and build again");
    return EXIT_SYSTEM_FAILED;
}

#endif
