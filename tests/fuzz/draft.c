/* Whatever a draft's header says, it says the same once it has been written again. */
#include "fuzz.h"
#include "store/files/header.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char start[] = "; snake-draft ";
    const size_t start_size = sizeof start - 1;
    char *file = malloc(start_size + size);
    require(file != NULL);
    memcpy(file, start, start_size);
    memcpy(file + start_size, data, size);

    file_header first;
    file_header second;
    char line[HEADER_SIZE];
    snake_text text = {file, start_size + size};
    if (header_take(&text, "snake-draft", &first)) {
        header_format(line, "snake-draft",
                      (const char *[]){first.words[0], first.words[1], first.words[2], NULL});
        text = snake_text_of(line);
        require(header_take(&text, "snake-draft", &second) && text.size == 0);
        for (int32_t i = 0; i < HEADER_WORDS; i++)
            require(strcmp(first.words[i], second.words[i]) == 0);
    }
    free(file);
    return 0;
}
