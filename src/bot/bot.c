#include "bot/bot.h"

#include "base/clock.h"
#include "base/process.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define TIME_TO_EXIT (SECOND / 4)

static void close_pipe(bot *self, int which)
{
    if (self->pipes[which] >= 0)
        close(self->pipes[which]);
    self->pipes[which] = -1;
}

/* Its snake goes straight on from now on. Nothing here waits for the process to be gone. */
PRINTF_LIKE(2) static void dismiss(bot *self, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(self->trouble, sizeof self->trouble, format, arguments);
    va_end(arguments);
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
        if (bots->each[i]->trouble[0])
            return bots->each[i];
    return NULL;
}

/* ---- What it writes ---- */

static void take_line(bot *self, snake_text line)
{
    snake_dir said = SNAKE_UP;
    while (said < SNAKE_AHEAD && !snake_text_is(snake_text_trim(line), request_direction(said)))
        said++;
    if (said == SNAKE_AHEAD) {
        char quoted[24];
        snake_text_copy(line, quoted, sizeof quoted);
        dismiss(self, "wrote '%s', not up, down, left or right", quoted);
        return;
    }
    self->is_thinking = false;
    self->answered++;
    if (!self->has_waiting)
        self->answer = said;
}

void bot_take_output(bot *self, snake_text output)
{
    for (size_t i = 0; i < output.size && !self->trouble[0]; i++) {
        if (!self->is_thinking) {
            dismiss(self, "floods its output: write one line a move, and the rest to stderr");
        } else if (output.at[i] == '\n') {
            take_line(self, (snake_text){self->line, self->line_size});
            self->line_size = 0;
        } else if (self->line_size < BOT_LONGEST_LINE) {
            self->line[self->line_size++] = output.at[i];
        } else {
            dismiss(self, "floods its output with a line of over %d bytes", BOT_LONGEST_LINE);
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
        dismiss(self, "has exited");
    }
}

snake_text bot_log(const bot *self)
{
    const size_t size = self->log_size < BOT_LOG_SIZE ? self->log_size : BOT_LOG_SIZE;
    return (snake_text){self->log + self->log_size - size, size};
}

static void read_errors(bot *self)
{
    if (self->log_size == sizeof self->log) {
        memcpy(self->log, self->log + BOT_LOG_SIZE, BOT_LOG_SIZE);
        self->log_size = BOT_LOG_SIZE;
    }
    const ssize_t got = read(self->pipes[BOT_ERRORS], self->log + self->log_size,
                             sizeof self->log - self->log_size);
    if (got > 0)
        self->log_size += (size_t)got;
    else if (got == 0)
        close_pipe(self, BOT_ERRORS);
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

static void dismiss_for_hanging(bot *self)
{
    const int seconds = (int)(BOT_HANGS_AFTER / SECOND);
    if (self->line_size > 0)
        dismiss(self, "has not finished its line in %d s; end each with a newline", seconds);
    else if (is_sending(self))
        dismiss(self, "hangs: it has not read its input for %d s", seconds);
    else if (self->answered == 0)
        dismiss(self, "has not answered in %d s; does it flush its output after each line?",
                seconds);
    else
        dismiss(self, "hangs: it has not answered for %d s", seconds);
}

void bot_list_waits(const bot *self, struct pollfd waits[BOT_PIPES])
{
    waits[BOT_INPUT] = (struct pollfd){is_sending(self) ? self->pipes[BOT_INPUT] : -1, POLLOUT, 0};
    waits[BOT_OUTPUT] = (struct pollfd){self->pipes[BOT_OUTPUT], POLLIN, 0};
    waits[BOT_ERRORS] = (struct pollfd){self->pipes[BOT_ERRORS], POLLIN, 0};
}

nanos bot_due(const bot *self)
{
    return is_busy(self) ? self->asked_at + BOT_HANGS_AFTER : NEVER;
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

/* Until it has had that long for its request. */
static void wait_for_answer(bot *self, nanos allowed)
{
    for (nanos left = allowed; is_busy(self) && left > 0;) {
        left = self->asked_at + allowed - clock_now();
        exchange(self, left > 0 ? left : 0);
    }
}

void bot_catch_up(bot *self)
{
    wait_for_answer(self, BOT_HANGS_AFTER);
}

void bot_begin_game(bot *self)
{
    self->games++;
}

void bot_ask(bot *self, const snake_game *game, int32_t player)
{
    if (self->is_waited_for) {
        bot_catch_up(self);
    } else {
        /* Positions that come all at once, as when a room's client runs ahead, are no fault of its.
         */
        if (self->is_thinking && clock_now() - self->newest_at > SECOND / SNAKE_MAX_SPEED / 2)
            self->late++;
        self->newest_at = clock_now();
        self->has_waiting = false;
        bot_serve(self);
    }
    self->answer = SNAKE_AHEAD;
    if (self->trouble[0])
        return;
    const nanos time = self->is_waited_for ? BOT_TIME_A_MOVE : SECOND / snake_game_speed(game);
    request_write(self->waiting,
                  (bot_position){game, player, self->games, (int32_t)(time / MILLISECOND)});
    self->has_waiting = true;
    self->asked++;
    send_more(self);
    if (!self->is_waited_for)
        return;
    /* The first move includes the time that it takes to start. */
    wait_for_answer(self, self->asked == 1 ? BOT_HANGS_AFTER : BOT_TIME_A_MOVE);
    self->late += self->is_thinking;
}

snake_dir bot_answer(bot *self)
{
    if (!self->is_waited_for && self->answer == SNAKE_AHEAD)
        bot_serve(self);
    return self->answer;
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
        problem_from_errno(why, "pipe");
    while (made > 0)
        close(its_ends[--made]);
    return self->process != 0;
}

/* A game that is killed cannot end its bot. So a second process waits for the end of a pipe that
 * only the game can write to, and then kills the bot's group. */
static bool start_guard(bot *self, problem *why)
{
    int ends[2];
    if (pipe(ends) != 0)
        return PROBLEM_ERRNO(why, "pipe");
    char script[64];
    snprintf(script, sizeof script, "read -r _; kill -s KILL -- -%ld", (long)self->process);
    const char *const words[] = {"/bin/sh", "-c", script, NULL};
    const process_setup setup = {PROCESS_BACKGROUND, ends[0], PROCESS_NOWHERE, PROCESS_NOWHERE};
    self->guard = process_start(words, setup, why);
    self->lifeline = ends[1];
    close(ends[0]);
    return self->guard != 0;
}

bot *bot_start(const char *command, int32_t number, bool is_waited_for, problem *why)
{
    bot *self = malloc(sizeof *self);
    if (!self) {
        problem_set_no_memory(why);
        return NULL;
    }
    *self = (bot){.command = command,
                  .number = number,
                  .is_waited_for = is_waited_for,
                  .pipes = {-1, -1, -1},
                  .lifeline = -1,
                  .request = calloc(1, sizeof(bot_request)),
                  .waiting = calloc(1, sizeof(bot_request)),
                  .answer = SNAKE_AHEAD};
    signal(SIGPIPE, SIG_IGN); /* or writing to a bot that has exited would kill the game */
    if (!self->request || !self->waiting)
        problem_set_no_memory(why);
    else if (start_process(self, why) && start_guard(self, why))
        return self;
    bot_free(self);
    return NULL;
}

void bot_stop(bot *self)
{
    close_pipe(self, BOT_INPUT);
    if (self->process)
        self->exit_status = process_end(self->process, TIME_TO_EXIT);
    if (self->guard)
        process_end(self->guard, 0);
    self->process = self->guard = 0;
    /* The first read may stop at the end of the log's buffer. */
    for (int reads = 0; reads < 2 && self->pipes[BOT_ERRORS] >= 0; reads++)
        read_errors(self);
    close_pipe(self, BOT_OUTPUT);
    close_pipe(self, BOT_ERRORS);
}

void bot_free(bot *self)
{
    bot_stop(self);
    if (self->lifeline >= 0)
        close(self->lifeline);
    free(self->request);
    free(self->waiting);
    free(self);
}
