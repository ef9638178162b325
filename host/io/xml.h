/* Expat, for the bytes of an input. */
#ifndef POLYA_IO_XML_H
#define POLYA_IO_XML_H

#include "io/input.h"

#include <expat.h>

/* A parser that decodes the bytes as they declare, unless input_start_text() knew them as Unicode.
 * Its handlers get UTF-8. NULL when memory runs out. */
XML_Parser xml_parser_new(const input *from);

/* Sets the cause of a parser's failure, without its place. */
void xml_describe_error(fault *why, XML_Parser parser);

#endif
