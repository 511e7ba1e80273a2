/* Whatever a terminal sends, after a silence the next key is understood. */
#include "fuzz.h"
#include "term/decoder.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    decoder reader = {0};
    key keys[DECODER_MOST_KEYS];
    nanos now = 0;
    for (size_t i = 0; i < size; i++) {
        now += data[i] >= 0xF0 ? (nanos)(data[i] - 0xF0) * 40 * MILLISECOND : 0;
        decoder_expire(&reader, now);
        require(decoder_feed(&reader, data[i], now, keys) <= DECODER_MOST_KEYS);
    }
    require(decoder_feed(&reader, 'q', now + 3 * SECOND, keys) == 1 && keys[0].code == 'q');
    return 0;
}
