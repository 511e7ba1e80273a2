/* A command line, a word a line, is refused with a reason or else has what its command needs. */
#include "cli/options.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *words[32] = {"snake"};
    int count = 1;
    char *line = strndup((const char *)data, size);
    for (char *word = strtok(line, "\n"); word && count < COUNT(words); word = strtok(NULL, "\n"))
        words[count++] = word;
    options given;
    problem why = {0};
    if (!options_parse(&given, count, words, &why))
        require(why.text[0]);
    else if (given.what == COMMAND_EDIT || given.what == COMMAND_REPLAY)
        require(given.file_count == 1 && given.files[0][0] && !given.kiosk);
    free(line);
    return 0;
}
