/* What a bot is called if --name does not say. The names of one run all differ.
 *
 *   python3 ann.py, ./bob            ann, bob       the file, without its extension
 *   class/ann/bot, class/bob/bot     ann, bob       or else the nearest folder that differs
 *   ./bot, ./bot --deep              bot 1, bot 2   or else the number too */
#include "cli/bots.h"

#include "base/printable.h"
#include "store/files/file.h"

#include <string.h>

/* Takes the next word off a command, without the quotes that the shell would take off. */
static void take_word(const char **shell_line, char word[PATH_SIZE])
{
    const char *at = *shell_line + strspn(*shell_line, " \t\n;&|");
    size_t size = 0;
    for (char quote = 0; *at && (quote || !strchr(" \t\n;&|", *at)); at++) {
        if (*at == quote) {
            quote = 0;
        } else if (!quote && (*at == '\'' || *at == '"')) {
            quote = *at;
        } else {
            if (!quote && *at == '\\' && at[1])
                at++;
            if (size + 1 < PATH_SIZE)
                word[size++] = *at;
        }
    }
    word[size] = '\0';
    *shell_line = at;
}

static bool is_file(const char *word)
{
    const bool is_path = strchr(word, '/') && !strpbrk(word, "<>=:") && !file_is_folder(word);
    return is_path || file_is_regular(word);
}

/* The first word that looks like the bot's own file, or else the first of all. A program in a
 * folder "bin" is taken for an interpreter, unless no other file follows it. */
static void find_file(const char *shell_line, char path[PATH_SIZE])
{
    const char *first = shell_line;
    take_word(&first, path);
    if (strcmp(path, "cd") == 0) { /* "cd ann && ./bot" */
        take_word(&first, path);
        return;
    }
    for (const char *rest = shell_line; *rest;) {
        char word[PATH_SIZE];
        take_word(&rest, word);
        if (!is_file(word))
            continue;
        memcpy(path, word, sizeof word);
        if (!strstr(word, "/bin/"))
            return;
    }
}

/* The file's name at depth 0, its folder's at depth 1, and so on; "" if there is no such folder. */
static void name_at_depth(const char *shell_line, int32_t depth, char name[BOT_NAME_SIZE])
{
    char path[PATH_SIZE];
    find_file(shell_line, path);
    for (int32_t i = 0; i < depth; i++)
        path[max_of(0, file_folder_length(path) - 1)] = '\0';
    const char *part = file_name_of(path);
    const char *dot = strrchr(part, '.');
    size_t size = depth == 0 && dot ? (size_t)(dot - part) : strlen(part);
    if (part[strspn(part, ".")] == '\0') /* "." and ".." */
        size = 0;
    snake_text_copy((snake_text){part, size}, name, BOT_NAME_SIZE);
}

static bool is_shared(char names[][BOT_NAME_SIZE], int32_t count, int32_t index)
{
    for (int32_t other = 0; other < count; other++)
        if (other != index && strcmp(names[other], names[index]) == 0)
            return true;
    return false;
}

static void name_after_files(const options *given, char names[][BOT_NAME_SIZE])
{
    enum { DEEPEST_FOLDER = 6 };
    char parts[MOST_BOTS][BOT_NAME_SIZE];
    /* From the furthest folder to the file, so that the nearest part that differs has the last
     * word. */
    for (int32_t depth = DEEPEST_FOLDER; depth >= 0; depth--) {
        for (int32_t i = 0; i < given->bot_count; i++)
            name_at_depth(given->bots[i], depth, parts[i]);
        for (int32_t i = 0; i < given->bot_count; i++) {
            const bool differs = parts[i][0] && !is_shared(parts, given->bot_count, i);
            if (differs || (depth == 0 && !names[i][0]))
                snake_text_copy(snake_text_of(parts[i][0] ? parts[i] : "bot"), names[i],
                                BOT_NAME_SIZE);
        }
    }
}

static void number_shared_names(char names[MOST_BOTS][BOT_NAME_SIZE], int32_t count)
{
    char before[MOST_BOTS][BOT_NAME_SIZE];
    memcpy(before, names, sizeof before);
    for (int32_t i = 0; i < count; i++) {
        if (!is_shared(before, count, i))
            continue;
        snake_text_copy(snake_text_of(before[i]), names[i], BOT_NAME_SIZE - strlen(" 32"));
        text_append(names[i], BOT_NAME_SIZE, " %d", (int)i + 1);
    }
}

void bots_choose_names(const options *given, char names[MOST_BOTS][BOT_NAME_SIZE])
{
    memset(names, 0, sizeof *names * MOST_BOTS);
    name_after_files(given, names);
    for (int32_t i = 0; i < given->name_count; i++) {
        char printable[BOT_NAME_SIZE];
        snake_text_copy(snake_text_of(given->names[i]), printable, sizeof printable);
        snake_text_copy(snake_text_trim(snake_text_of(printable)), names[i], BOT_NAME_SIZE);
    }
    /* A second time, since "a" may have become another's "a 1". */
    number_shared_names(names, given->bot_count);
    number_shared_names(names, given->bot_count);
}
