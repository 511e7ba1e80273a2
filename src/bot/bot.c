#include "bot/bot.h"

#include "base/clock.h"
#include "base/printable.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TIME_TO_EXIT (SECOND / 4)
#define TIME_TO_NOTICE_INTERRUPT (SECOND / 4) /* if it came just before a wait */

/* A bot hangs once it has taken so many times as long as it may. */
enum { TIMEOUTS_TO_HANG = 10, LEAST_SECONDS_TO_HANG = 2 };
enum { MOST_QUOTED_BYTES = 24 };

/* The kinds of fault. */
static const char exited[] = "exited";
static const char no_answer[] = "gave no answer";
static const char bad_answer[] = "gave a bad answer";

static void close_pipe(bot *self, int which)
{
    if (self->pipes[which] >= 0)
        close(self->pipes[which]);
    self->pipes[which] = -1;
}

/* It plays no more in this game. Nothing here waits for the process to be gone. */
PRINTF_LIKE(3) static void dismiss(bot *self, const char *fault, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->trouble, sizeof self->trouble, format, arguments);
    va_end(arguments);
    self->fault = fault;
    self->faults++;
    /* One that has closed its output is exiting, and may have last words. */
    if (self->process && !self->has_exited)
        kill(-self->process, SIGKILL);
    close_pipe(self, BOT_INPUT);
    close_pipe(self, BOT_OUTPUT);
    self->is_thinking = self->has_waiting = false;
    self->answer = SNAKE_AHEAD;
}

const bot *bot_in_trouble(const bot_list *bots)
{
    for (int32_t i = 0; i < bots->count; i++)
        if (bots->each[i]->fault)
            return bots->each[i];
    return NULL;
}

/* ---- What it writes ---- */

/* The start of a line, with every byte that is not printable ASCII written as in C. */
static void quote(snake_text line, char *quoted, size_t size)
{
    for (size_t i = 0; i < line.size && i < MOST_QUOTED_BYTES; i++) {
        const unsigned char c = (unsigned char)line.at[i];
        if (c == '\r' || c == '\t')
            text_append(quoted, size, c == '\r' ? "\\r" : "\\t");
        else if (c < ' ' || c > '~')
            text_append(quoted, size, "\\x%02x", c);
        else
            text_append(quoted, size, "%c", c);
    }
}

static void take_line(bot *self, snake_text line)
{
    if (line.size > 0 && line.at[line.size - 1] == '\r')
        line.size--;
    snake_dir said = SNAKE_UP;
    while (said < SNAKE_AHEAD && !snake_text_is(snake_text_trim(line), request_direction(said)))
        said++;
    if (said == SNAKE_AHEAD) {
        char quoted[4 * MOST_QUOTED_BYTES + 1] = "";
        quote(line, quoted, sizeof quoted);
        dismiss(self, bad_answer, "wrote '%s', not up, down, left or right", quoted);
        return;
    }
    self->has_answered = true;
    self->silent_games = 0;
    self->is_thinking = false;
    self->answered++;
    if (!self->has_waiting)
        self->answer = said;
}

void bot_take_output(bot *self, snake_text output)
{
    for (size_t i = 0; i < output.size && !self->fault; i++) {
        if (!self->is_thinking) {
            dismiss(self, bad_answer,
                    "floods its output: write one line a move, and the rest to stderr");
        } else if (output.at[i] == '\n') {
            take_line(self, (snake_text){self->line, self->line_size});
            self->line_size = 0;
        } else if (self->line_size < BOT_LONGEST_LINE) {
            self->line[self->line_size++] = output.at[i];
        } else {
            dismiss(self, bad_answer, "floods its output with a line of over %d bytes",
                    BOT_LONGEST_LINE);
        }
    }
}

static void read_output(bot *self)
{
    char bytes[2 * BOT_LONGEST_LINE];
    const ssize_t got = read(self->pipes[BOT_OUTPUT], bytes, sizeof bytes);
    if (got > 0) {
        bot_take_output(self, (snake_text){bytes, (size_t)got});
    } else if (got == 0) {
        self->has_exited = true;
        dismiss(self, exited, "has exited");
    }
}

static void name_place(const bot *self, char place[BOT_TEXT_SIZE])
{
    place[0] = '\0';
    text_append(place, BOT_TEXT_SIZE, "%s, move %" PRId64, self->game_place, self->move);
}

static void mark_move(bot *self)
{
    if (self->is_move_marked)
        return;
    char place[BOT_TEXT_SIZE];
    name_place(self, place);
    bot_log_mark(&self->log, place);
    self->is_move_marked = true;
}

static void read_errors(bot *self)
{
    char bytes[BOT_LOG_SIZE]; /* all that a pipe holds, so that none is left for the next move */
    const ssize_t got = read(self->pipes[BOT_ERRORS], bytes, sizeof bytes);
    if (got > 0) {
        mark_move(self);
        bot_log_add(&self->log, (snake_text){bytes, (size_t)got});
    } else if (got == 0) {
        close_pipe(self, BOT_ERRORS);
    }
}

/* ---- What it reads ---- */

static bool is_sending(const bot *self)
{
    return self->sent < self->request->size && self->pipes[BOT_INPUT] >= 0;
}

/* Sends as much as its pipe will take. */
static void send_more(bot *self)
{
    if (self->has_waiting && !self->is_thinking && !is_sending(self)) {
        bot_request *spare = self->request;
        self->request = self->waiting;
        self->waiting = spare;
        self->sent = 0;
        self->has_waiting = false;
        self->is_thinking = true;
        self->asked_at = clock_now();
        self->move = self->request->move;
        self->is_move_marked = false;
    }
    if (!is_sending(self))
        return;
    const ssize_t put = write(self->pipes[BOT_INPUT], self->request->bytes + self->sent,
                              self->request->size - self->sent);
    if (put > 0)
        self->sent += (size_t)put;
    else if (errno == EPIPE) /* its output will tell what has become of it */
        close_pipe(self, BOT_INPUT);
}

/* ---- Asking ---- */

static bool is_busy(const bot *self)
{
    return self->is_thinking || is_sending(self);
}

static int32_t seconds_to_hang(const bot *self)
{
    return max_of(LEAST_SECONDS_TO_HANG,
                  whole_seconds(self->timing.timeout_ms * MILLISECOND * TIMEOUTS_TO_HANG));
}

static void dismiss_for_hanging(bot *self)
{
    const int seconds = (int)seconds_to_hang(self);
    if (self->line_size > 0)
        dismiss(self, no_answer, "has not finished its line in %d s; end each with a newline",
                seconds);
    else if (is_sending(self))
        dismiss(self, no_answer, "hangs, and has not read its input for %d s", seconds);
    else if (!self->has_answered)
        dismiss(self, no_answer,
                "has not answered in %d s; does it flush its output after each line?", seconds);
    else
        dismiss(self, no_answer, "hangs, and has not answered for %d s", seconds);
}

void bot_list_waits(const bot *self, struct pollfd waits[BOT_PIPES])
{
    waits[BOT_INPUT] = (struct pollfd){is_sending(self) ? self->pipes[BOT_INPUT] : -1, POLLOUT, 0};
    waits[BOT_OUTPUT] = (struct pollfd){self->pipes[BOT_OUTPUT], POLLIN, 0};
    waits[BOT_ERRORS] = (struct pollfd){self->pipes[BOT_ERRORS], POLLIN, 0};
}

nanos bot_due(const bot *self)
{
    if (!is_busy(self) || self->timing.timeout_ms == 0)
        return NEVER;
    return self->asked_at + seconds_to_hang(self) * SECOND;
}

/* Waits for so long at most, and then reads or writes each pipe once. */
static void exchange(bot *self, nanos patience)
{
    struct pollfd waits[BOT_PIPES];
    bot_list_waits(self, waits);
    poll(waits, BOT_PIPES, (int)((patience + MILLISECOND - 1) / MILLISECOND));
    if (waits[BOT_ERRORS].revents)
        read_errors(self);
    if (waits[BOT_OUTPUT].revents)
        read_output(self);
    if (clock_now() >= bot_due(self))
        dismiss_for_hanging(self);
    send_more(self);
}

void bot_serve(bot *self)
{
    exchange(self, 0);
}

static bool is_interrupted(const bot *self)
{
    return self->timing.interrupt && *self->timing.interrupt;
}

/* Until it has answered or failed, or the time has come. */
static void wait_until(bot *self, nanos deadline)
{
    for (nanos left = 1; is_busy(self) && left > 0 && !is_interrupted(self);) {
        left = min_of(deadline, bot_due(self)) - clock_now();
        exchange(self, max_of(0, min_of(left, TIME_TO_NOTICE_INTERRUPT)));
    }
}

static void wait_for_answer(bot *self)
{
    /* The first answer of a game includes the time that it takes to start, or to set up. */
    const bool has_limit = self->silent_games == 0 && self->timing.timeout_ms > 0;
    wait_until(self, has_limit ? self->asked_at + self->timing.timeout_ms * MILLISECOND : NEVER);
    const bool is_late = self->is_thinking;
    /* Only a longer wait tells a late answer from a hang. */
    wait_until(self, NEVER);
    if (is_late && !self->fault && !is_interrupted(self)) {
        self->answer = SNAKE_AHEAD;
        self->late++;
    }
}

/* In a live game, the position that it was asked about has passed. */
static void drop_position(bot *self)
{
    /* Positions that come all at once, as when a room's client runs ahead, are no fault of its. */
    if (self->is_thinking && clock_now() - self->newest_at > SECOND / SNAKE_MAX_SPEED / 2)
        self->late++;
    self->newest_at = clock_now();
    self->has_waiting = false;
    bot_serve(self);
}

/* What it is told. A bot that searches until its time is up needs a limit even if there is none. */
static int32_t stated_timeout_ms(const bot *self, const snake_game *game)
{
    if (!self->timing.is_waited_for)
        return (int32_t)(SECOND / snake_game_speed(game) / MILLISECOND);
    return self->timing.timeout_ms > 0 ? self->timing.timeout_ms : BOT_USUAL_TIMEOUT_MS;
}

void bot_ask(bot *self, const snake_game *game, int32_t player)
{
    if (!self->timing.is_waited_for)
        drop_position(self);
    self->answer = SNAKE_AHEAD;
    if (self->fault)
        return;
    request_write(self->waiting,
                  (bot_position){game, player, self->games, stated_timeout_ms(self, game)});
    self->has_waiting = true;
    self->asked++;
    send_more(self);
    if (self->timing.is_waited_for)
        wait_for_answer(self);
}

snake_dir bot_answer(bot *self)
{
    if (!self->timing.is_waited_for && self->answer == SNAKE_AHEAD)
        bot_serve(self);
    return self->answer;
}

bool bot_holds_up_game(const bot *self)
{
    return self->timing.timeout_ms == 0 && (self->is_thinking || self->has_waiting);
}

/* ---- Beginning and end ---- */

static bool start_process(bot *self, problem *why)
{
    int its_ends[BOT_PIPES];
    int made = 0;
    for (int ends[2]; made < BOT_PIPES && pipe(ends) == 0; made++) {
        its_ends[made] = made == BOT_INPUT ? ends[0] : ends[1];
        self->pipes[made] = made == BOT_INPUT ? ends[1] : ends[0];
        fcntl(self->pipes[made], F_SETFL, O_NONBLOCK);
    }
    const char *const words[] = {"/bin/sh", "-c", self->command, NULL};
    if (made == BOT_PIPES)
        self->process = process_start(words,
                                      (process_setup){PROCESS_BACKGROUND, its_ends[BOT_INPUT],
                                                      its_ends[BOT_OUTPUT], its_ends[BOT_ERRORS]},
                                      why);
    else
        problem_from_errno(why, self->name);
    while (made > 0)
        close(its_ends[--made]);
    return self->process != 0;
}

bot *bot_new(const char *command, const char *name, int32_t number, bot_timing timing)
{
    bot *self = malloc(sizeof *self);
    if (!self)
        return NULL;
    *self = (bot){.command = command,
                  .number = number,
                  .timing = timing,
                  .pipes = {-1, -1, -1},
                  .request = calloc(1, sizeof(bot_request)),
                  .waiting = calloc(1, sizeof(bot_request)),
                  .answer = SNAKE_AHEAD};
    snake_text_copy(snake_text_of(name), self->name, sizeof self->name);
    if (self->request && self->waiting)
        return self;
    bot_free(self);
    return NULL;
}

bool bot_is_given_up(const bot *self)
{
    return self->fault && self->silent_games >= BOT_MOST_SILENT_GAMES;
}

bool bot_begin_game(bot *self, problem *why)
{
    if (self->fault)
        bot_stop(self);
    self->games++;
    if (bot_is_given_up(self)) {
        self->faults++;
        return true;
    }
    self->silent_games++; /* until it answers */
    snprintf(self->game_place, sizeof self->game_place, "game %d%s%s", (int)self->games,
             self->game_title[0] ? ", " : "", self->game_title);
    if (self->process)
        return true;

    self->fault = NULL;
    self->trouble[0] = '\0';
    self->has_answered = self->has_exited = self->is_move_marked = false;
    self->line_size = self->request->size = 0;
    self->move = 1;
    signal(SIGPIPE, SIG_IGN); /* or writing to a bot that has exited would kill the game */
    return start_process(self, why) && process_guard_start(&self->guard, self->process, why);
}

/* `exit_status` is as process_end() gives it. */
static void report_fault(bot *self, int exit_status)
{
    bot_fault_report *first = &self->first_fault;
    char trouble[BOT_TEXT_SIZE];
    memcpy(trouble, self->trouble, sizeof trouble);
    if (self->has_exited && exit_status != PROCESS_KILLED)
        text_append(trouble, sizeof trouble, ", with status %d", exit_status);
    if (!first->trouble[0]) {
        name_place(self, first->place);
        memcpy(first->trouble, trouble, sizeof trouble);
        first->last_words_size =
            bot_log_copy_end(&self->log, first->last_words, sizeof first->last_words);
    }
    mark_move(self);
    bot_log_mark(&self->log, trouble);
}

void bot_stop(bot *self)
{
    close_pipe(self, BOT_INPUT);
    const int exit_status = self->process ? process_end(self->process, TIME_TO_EXIT) : 0;
    process_guard_end(&self->guard);
    if (self->pipes[BOT_ERRORS] >= 0)
        read_errors(self);
    close_pipe(self, BOT_OUTPUT);
    close_pipe(self, BOT_ERRORS);
    if (self->process && self->fault)
        report_fault(self, exit_status);
    self->process = 0;
}

void bot_free(bot *self)
{
    bot_stop(self);
    free(self->request);
    free(self->waiting);
    free(self);
}
