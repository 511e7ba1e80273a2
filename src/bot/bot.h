/* A bot is a program that steers a snake. For each move it reads a line and writes a line.
 *
 * Its answers carry no number, so it has only one request at a time. A position that comes while it
 * is still thinking waits, and gives way to any newer one. So each answer is known to belong to one
 * position, and counts only while that is the newest.
 *
 * Its process starts with its first game and lasts for the others. A fault (it exits, hangs or
 * writes nonsense) ends the process and that game for it, and the next game starts a new one. */
#ifndef BOT_BOT_H
#define BOT_BOT_H

#include "base/process.h"
#include "bot/log.h"
#include "bot/request.h"

#include <poll.h>
#include <signal.h>

/* Its pipes, by the numbers that it knows them by. */
enum { BOT_INPUT, BOT_OUTPUT, BOT_ERRORS, BOT_PIPES };
enum { BOT_NAME_SIZE = 64, BOT_LONGEST_LINE = 200, BOT_TITLE_SIZE = 192, BOT_TEXT_SIZE = 256 };
enum { BOT_USUAL_TIMEOUT_MS = 500 };
/* After so many games running without an answer, a bot that has failed is not started again. */
enum { BOT_MOST_SILENT_GAMES = 3 };

typedef struct {
    int32_t timeout_ms; /* for an answer; 0 for no limit */
    /* Whether bot_ask() waits for the answer. Else the game is live, and has other things to do. */
    bool is_waited_for;
    const volatile sig_atomic_t *interrupt; /* ends that wait once it is not 0; may be NULL */
} bot_timing;

typedef struct {
    char place[BOT_TEXT_SIZE];   /* "game 3, seed 2, move 14" */
    char trouble[BOT_TEXT_SIZE]; /* "" if there has been no fault */
    char last_words[2048];       /* on standard error */
    size_t last_words_size;
} bot_fault_report;

typedef struct {
    const char *command;
    char name[BOT_NAME_SIZE];
    bot_timing timing;
    int32_t number; /* from 1 */

    pid_t process; /* 0 while it is not running */
    process_guard guard;
    int pipes[BOT_PIPES];          /* -1 once closed */
    bool has_answered, has_exited; /* this process */

    bool is_thinking, has_waiting;
    bot_request *request; /* the one that it is reading or thinking about */
    size_t sent;          /* bytes of that */
    nanos asked_at;
    bot_request *waiting; /* the newest position, if `has_waiting` */
    nanos newest_at;
    char line[BOT_LONGEST_LINE];
    size_t line_size;
    snake_dir answer; /* to the newest position; SNAKE_AHEAD until it is in */

    bool is_move_marked;             /* in the log */
    int64_t move;                    /* the one that it was last asked for, from 1 */
    char game_title[BOT_TITLE_SIZE]; /* of its next game, such as "seed 2"; its owner may set it */
    char game_place[BOT_TEXT_SIZE];  /* of the present one: "game 3, seed 2" */
    bot_log log;

    const char *fault;           /* in this game, in a word or three, to follow its name; or NULL */
    char trouble[BOT_TEXT_SIZE]; /* the same for its author, to follow "it"; or "" */
    bot_fault_report first_fault; /* complete once the process has been stopped */
    int32_t games, silent_games, faults;
    int64_t asked, answered, late;
} bot;

enum { MOST_BOTS = 32 }; /* in a tournament */

typedef struct {
    bot *each[MOST_BOTS];
    int32_t count;
} bot_list;

/* The command is for the shell, and must outlive the bot. NULL if memory runs out. */
bot *bot_new(const char *command, const char *name, int32_t number, bot_timing timing);
/* Closes its input, gives it a moment, and then kills it and its children. */
void bot_stop(bot *self);
/* Stops it first, if need be. */
void bot_free(bot *self);

/* The positions from now on are of another game. False if the system cannot start its process. */
bool bot_begin_game(bot *self, problem *why);
/* Asks for the next move of that snake. The game must pass request_fits(). */
void bot_ask(bot *self, const snake_game *game, int32_t player);
/* The answer to that, or SNAKE_AHEAD if it was late or is not in. */
snake_dir bot_answer(bot *self);
/* Whether it has no time limit, and still owes the answer to the newest position. */
bool bot_holds_up_game(const bot *self);
/* Whether it has failed too often to be started again. */
bool bot_is_given_up(const bot *self);

/* For the loop of a live game: what to wait for, until when at most, and what to call then. It
 * never blocks. */
void bot_list_waits(const bot *self, struct pollfd waits[BOT_PIPES]);
nanos bot_due(const bot *self);
void bot_serve(bot *self);
/* What bot_serve() does with the bytes of its standard output. */
void bot_take_output(bot *self, snake_text output);

/* The first that has had a fault in its present game, or NULL. */
const bot *bot_in_trouble(const bot_list *bots);

#endif
