#include "cli/serve/module.h"

#include <polya/context.h>

POLYA_API const http_module polya_http_module = {
    .start_daemon = MHD_start_daemon,
    .get_daemon_info = MHD_get_daemon_info,
    .run_wait = MHD_run_wait,
    .stop_daemon = MHD_stop_daemon,
    .lookup_connection_value = MHD_lookup_connection_value,
    .create_response_from_buffer = MHD_create_response_from_buffer,
    .add_response_header = MHD_add_response_header,
    .queue_response = MHD_queue_response,
    .destroy_response = MHD_destroy_response,
};
