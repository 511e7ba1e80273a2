/* Whatever the score file holds, its entries come out in order. */
#include "store/scores/scores.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    scores all = {0};
    const bool ok =
        scores_parse(&all, (snake_text){(const char *)data, size}, size % 8 ? NULL : "t");
    for (int32_t i = 0; ok && i < all.count; i++) {
        char description[40];
        score_describe_table(&all.entries[i], description, sizeof description);
        require(i == 0 || score_compare(&all.entries[i - 1], &all.entries[i]) <= 0);
        require(score_id_is_valid(all.entries[i].id));
    }
    scores_free(&all);
    return 0;
}
