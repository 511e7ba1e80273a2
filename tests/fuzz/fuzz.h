/* Each file here is a libFuzzer target for one parser. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "base/problem.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require(bool holds)
{
    if (!holds)
        abort();
}

static inline void require_printable(const snake_error *error)
{
    require(error->message[0]);
    for (const char *c = error->message; *c; c++)
        require((unsigned char)*c >= ' ' && *c != 0x7F);
}

#endif
