/* Whatever a draft's first line says, it says the same once it has been written again. */
#include "fuzz.h"
#include "store/drafts/draft_head.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char start[] = "; snake-draft ";
    const size_t start_size = sizeof start - 1;
    char *file = malloc(start_size + size);
    require(file != NULL);
    memcpy(file, start, start_size);
    memcpy(file + start_size, data, size);

    draft_source first;
    draft_source second;
    char line[DRAFT_HEAD_SIZE];
    snake_text text = {file, start_size + size};
    if (draft_head_take(&text, &first)) {
        draft_head_format(line, &first);
        text = snake_text_of(line);
        require(draft_head_take(&text, &second) && text.size == 0);
        require(first.file_hash == second.file_hash && strcmp(first.name, second.name) == 0 &&
                strcmp(first.path, second.path) == 0);
    }
    free(file);
    return 0;
}
