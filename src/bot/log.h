/* The end of what a bot has written to standard error, with a mark before the lines of each move.
 * A move in which it wrote nothing gets no mark, so a quiet bot has no log. */
#ifndef BOT_LOG_H
#define BOT_LOG_H

#include "base/problem.h"

enum { BOT_LOG_SIZE = 1 << 16 };

typedef struct {
    char bytes[2 * BOT_LOG_SIZE]; /* twice what is kept, so that it is seldom shifted */
    size_t size;
    size_t since_mark; /* bytes */
} bot_log;

/* The text may have BOT_LOG_SIZE bytes at most. */
void bot_log_add(bot_log *log, snake_text text);
/* Adds "-- words --" on a line of its own. */
void bot_log_mark(bot_log *log, const char *words);
/* The last BOT_LOG_SIZE bytes. */
snake_text bot_log_text(const bot_log *log);
/* Copies as many of the last bytes as fit, but none from before the last mark. */
size_t bot_log_copy_end(const bot_log *log, char *bytes, size_t size);

#endif
