/* A command line, a word a line, is refused with a reason or else has what its command needs. */
#include "cli/bots.h"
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
    else if (given.bot_count > SNAKE_MAX_PLAYERS && given.what != COMMAND_HELP &&
             given.what != COMMAND_VERSION)
        require(options_ask_for_tournament(&given));
    if (!why.text[0] && given.bot_count > 0) {
        char names[MOST_BOTS][BOT_NAME_SIZE];
        bots_choose_names(&given, names);
        require(given.name_count <= given.bot_count && strlen(names[0]) < BOT_NAME_SIZE);
    }
    free(line);
    return 0;
}
