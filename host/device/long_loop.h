/* The first self-test of every device: a loop that lasts about as long as a launch of real work. */
#ifndef POLYA_DEVICE_LONG_LOOP_H
#define POLYA_DEVICE_LONG_LOOP_H

#include "device/device.h"

#define LONG_LOOP_KERNEL "run_long_loop"

/* POLYA_ECHECK if the device does not run it to its end. */
polya_status long_loop_test(fault *why, device *on);

#endif
