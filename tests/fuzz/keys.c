/* Whatever a terminal sends, and whenever: a paste gives only printable characters, nothing stays
 * undecided for long, and after a silence the keyboard works. */
#include "fuzz.h"
#include "term/decoder.h"

#include <locale.h>

enum { FIRST_PAUSE = 0xF0 }; /* bytes from this one up also let time pass */

static void check(key found)
{
    require(found.code > 0 && found.code <= K_ANSWER);
    require(!found.pasted || iswprint((wint_t)found.code));
}

static key feed(decoder *reader, unsigned char byte, nanos now)
{
    key keys[DECODER_MOST_KEYS];
    const key expired = decoder_expire(reader, now);
    if (expired.code)
        check(expired);
    const int32_t count = decoder_feed(reader, byte, now, keys);
    for (int32_t i = 0; i < count; i++)
        check(keys[i]);
    require(decoder_due(reader) == NEVER || decoder_due(reader) <= now + SECOND / 2);
    return count > 0 ? keys[count - 1] : (key){0};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (MB_CUR_MAX == 1)
        setlocale(LC_CTYPE, "C.UTF-8");
    decoder reader = {.old_arrows = {{K_UP, true, 'A'}, {K_LEFT, false, '\b'}},
                      .round_trip = (nanos)(size % 4) * 400 * MILLISECOND};
    nanos now = 0;
    for (size_t i = 0; i < size; i++) {
        if (data[i] >= FIRST_PAUSE)
            now += MILLISECOND << (data[i] - FIRST_PAUSE);
        feed(&reader, data[i], now);
    }
    const key next = feed(&reader, 'q', now + 3 * SECOND);
    require(next.code == 'q' && !next.pasted);
    return 0;
}
