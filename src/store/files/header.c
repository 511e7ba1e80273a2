#include "store/files/header.h"

#include "base/fields.h"
#include "base/printable.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

void header_format(char line[HEADER_SIZE], const char *kind, const char *const words[])
{
    snprintf(line, HEADER_SIZE, "; %s", kind);
    for (int32_t i = 0; words[i]; i++) {
        text_append(line, HEADER_SIZE, " ");
        for (const unsigned char *c = (const unsigned char *)words[i]; *c; c++) {
            const bool is_plain = *c > ' ' && *c <= '~' && *c != '%';
            text_append(line, HEADER_SIZE, is_plain ? "%c" : "%%%02X", *c);
        }
    }
    text_append(line, HEADER_SIZE, "\n");
}

/* False if the text is no word, or too long. */
static bool read_word(snake_text text, char word[PATH_SIZE])
{
    size_t used = 0;
    for (size_t i = 0; i < text.size && used < PATH_SIZE - 1; i++) {
        if (text.at[i] != '%') {
            word[used++] = text.at[i];
            continue;
        }
        if (i + 2 >= text.size || !isxdigit((unsigned char)text.at[i + 1]) ||
            !isxdigit((unsigned char)text.at[i + 2]))
            return false;
        word[used++] = (char)strtol((char[]){text.at[i + 1], text.at[i + 2], '\0'}, NULL, 16);
        i += 2;
    }
    word[used] = '\0';
    return used < PATH_SIZE - 1;
}

bool header_take(snake_text *text, const char *kind, file_header *header)
{
    snake_text rest = *text;
    snake_text line = snake_text_trim(fields_take(&rest, '\n'));
    if (!snake_text_is(fields_take(&line, ' '), ";") ||
        !snake_text_is(fields_take(&line, ' '), kind))
        return false;
    for (int32_t i = 0; i < HEADER_WORDS; i++)
        if (!read_word(fields_take(&line, ' '), header->words[i]))
            return false;
    *text = rest;
    return true;
}

bool header_read(const char *path, const char *kind, file_header *header)
{
    const file_text start = file_read_start(path, HEADER_SIZE);
    snake_text text = file_view(start);
    const bool found = header_take(&text, kind, header);
    free(start.bytes);
    return found;
}
