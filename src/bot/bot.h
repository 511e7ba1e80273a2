/* A bot is a program that steers a snake. For each move it reads a line and writes a line.
 *
 * Its answers carry no number, so it has only one request at a time. A position that comes while it
 * is still thinking waits, and gives way to any newer one. So each answer is known to belong to one
 * position, and counts only while that is the newest. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "base/time.h"
#include "bot/request.h"

#include <poll.h>
#include <sys/types.h>

#define BOT_TIME_A_MOVE (SECOND / 2) /* in a game that waits for it */
#define BOT_HANGS_AFTER (5 * SECOND)

/* Its pipes, by the numbers that it knows them by. */
enum { BOT_INPUT, BOT_OUTPUT, BOT_ERRORS, BOT_PIPES };
enum { BOT_LONGEST_LINE = 200, BOT_LOG_SIZE = 1 << 16 };

typedef struct {
    const char *command;
    int32_t number;     /* from 1 */
    bool is_waited_for; /* else the game is live, and goes on without its answer */
    pid_t process, guard;
    int pipes[BOT_PIPES]; /* -1 once closed */
    int lifeline;

    bot_request *request; /* the one that it is reading or thinking about */
    size_t sent;          /* bytes of that */
    bool is_thinking;
    nanos asked_at;
    bot_request *waiting; /* the newest position, if `has_waiting` */
    bool has_waiting;
    nanos newest_at;
    snake_dir answer; /* to the newest position; SNAKE_AHEAD until it is in */
    char line[BOT_LONGEST_LINE];
    size_t line_size;

    int32_t games;
    int64_t asked, answered, late;
    char trouble[256]; /* why it no longer plays, to follow "bot 1 "; or "" */
    bool has_exited;   /* is that reason */
    int exit_status;   /* once it is stopped, as process_end() gives it */
    char log[2 * BOT_LOG_SIZE];
    size_t log_size;
} bot;

typedef struct {
    bot *each[SNAKE_MAX_PLAYERS];
    int32_t count;
} bot_list;

/* Has the shell run the command, which must outlive the bot. NULL if that fails. */
bot *bot_start(const char *command, int32_t number, bool is_waited_for, problem *why);
/* Closes its input, gives it a moment, and then kills it and its children. */
void bot_stop(bot *self);
/* Stops it first, if need be. */
void bot_free(bot *self);

/* The positions from now on are of another game. */
void bot_begin_game(bot *self);
/* Asks for the next move of that snake. The game must pass request_fits(). */
void bot_ask(bot *self, const snake_game *game, int32_t player);
/* The answer to that, or SNAKE_AHEAD if it is not in. It waits only if `is_waited_for`. */
snake_dir bot_answer(bot *self);
/* Waits for any answer that is owed, however late, or until the bot is found to hang. */
void bot_catch_up(bot *self);

/* For the loop of a live game: what to wait for, until when at most, and what to call then. It
 * never blocks. */
void bot_list_waits(const bot *self, struct pollfd waits[BOT_PIPES]);
nanos bot_due(const bot *self);
void bot_serve(bot *self);
/* What bot_serve() does with the bytes of its standard output. */
void bot_take_output(bot *self, snake_text output);

/* The first that no longer plays, or NULL. */
const bot *bot_in_trouble(const bot_list *bots);
/* The end of what it has written to standard error, BOT_LOG_SIZE bytes at most. */
snake_text bot_log(const bot *self);

#endif
