#include "bot/log.h"

#include <string.h>

snake_text bot_log_text(const bot_log *log)
{
    const size_t size = log->size < BOT_LOG_SIZE ? log->size : BOT_LOG_SIZE;
    return (snake_text){log->bytes + log->size - size, size};
}

void bot_log_add(bot_log *log, snake_text text)
{
    if (log->size + text.size > sizeof log->bytes) {
        memmove(log->bytes, bot_log_text(log).at, BOT_LOG_SIZE);
        log->size = BOT_LOG_SIZE;
    }
    memcpy(log->bytes + log->size, text.at, text.size);
    log->size += text.size;
    log->since_mark += text.size;
}

void bot_log_mark(bot_log *log, const char *words)
{
    const bool is_in_line = log->size > 0 && log->bytes[log->size - 1] != '\n';
    bot_log_add(log, snake_text_of(is_in_line ? "\n-- " : "-- "));
    bot_log_add(log, snake_text_of(words));
    bot_log_add(log, snake_text_of(" --\n"));
    log->since_mark = 0;
}

size_t bot_log_copy_end(const bot_log *log, char *bytes, size_t size)
{
    if (size > log->since_mark)
        size = log->since_mark;
    memcpy(bytes, log->bytes + log->size - size, size);
    return size;
}
