/* The calls of libmicrohttpd, as a module (cli/modules.h). With its TLS libraries, it takes longer
 * to load than all the rest of a short run. */
#ifndef POLYA_CLI_SERVE_MODULE_H
#define POLYA_CLI_SERVE_MODULE_H

#include <microhttpd.h>

#define HTTP_MODULE_FILE "polya-http.so"
#define HTTP_MODULE_SYMBOL "polya_http_module"

typedef struct {
    __typeof__(MHD_start_daemon) *start_daemon;
    __typeof__(MHD_get_daemon_info) *get_daemon_info;
    __typeof__(MHD_run_wait) *run_wait;
    __typeof__(MHD_stop_daemon) *stop_daemon;
    __typeof__(MHD_lookup_connection_value) *lookup_connection_value;
    __typeof__(MHD_create_response_from_buffer) *create_response_from_buffer;
    __typeof__(MHD_add_response_header) *add_response_header;
    __typeof__(MHD_queue_response) *queue_response;
    __typeof__(MHD_destroy_response) *destroy_response;
} http_module;

#endif
