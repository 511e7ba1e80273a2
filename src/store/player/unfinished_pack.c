/* The line "; snake-pack LEVEL PATH" at the top of an unfinished game. Both words are escaped. */
#include "store/player/unfinished.h"

#include "base/fields.h"
#include "base/printable.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define PACK_MARK "snake-pack"

enum { PACK_LINE_SIZE = 3 * (LEVEL_NAME_SIZE + PATH_SIZE) + 32 };

bool unfinished_save_in_pack(const file_claim *claim, snake_text replay, const char *pack_path,
                             const char *level_name, problem *why)
{
    char *text = calloc(1, PACK_LINE_SIZE + replay.size);
    if (!text)
        return PROBLEM_MEMORY(why);
    text_append(text, PACK_LINE_SIZE, "; " PACK_MARK " ");
    fields_escape(text, PACK_LINE_SIZE, level_name);
    text_append(text, PACK_LINE_SIZE, " ");
    fields_escape(text, PACK_LINE_SIZE, pack_path);
    text_append(text, PACK_LINE_SIZE, "\n");
    const size_t line_size = strlen(text);
    memcpy(text + line_size, replay.at, replay.size);
    const bool saved = unfinished_save(claim, (snake_text){text, line_size + replay.size}, why);
    free(text);
    return saved;
}

void unfinished_read_pack(const file_claim *claim, char pack_path[PATH_SIZE],
                          char level_name[LEVEL_NAME_SIZE])
{
    file_text file;
    problem ignored;
    if (!file_read_ends(claim->path, PACK_LINE_SIZE, &file, &ignored))
        return;
    snake_text rest = file_view(file);
    snake_text line = snake_text_trim(fields_take(&rest, '\n'));
    const bool is_comment = snake_text_is(fields_take(&line, ' '), ";");
    char name[LEVEL_NAME_SIZE];
    char path[PATH_SIZE];
    if (is_comment && snake_text_is(fields_take(&line, ' '), PACK_MARK) &&
        fields_unescape(fields_take(&line, ' '), name, sizeof name) &&
        fields_unescape(line, path, sizeof path)) {
        snprintf(level_name, LEVEL_NAME_SIZE, "%s", name);
        snprintf(pack_path, PATH_SIZE, "%s", path);
    }
    free(file.bytes);
}
