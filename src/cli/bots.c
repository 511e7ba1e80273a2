#include "cli/bots.h"

#include "base/clock.h"
#include "base/printable.h"
#include "cli/output.h"
#include "store/files/file.h"
#include "store/files/xdg.h"

#include <inttypes.h>
#include <signal.h>
#include <sys/resource.h>

enum { LAST_LINES = 8, LONGEST_LINE = 200 };

static volatile sig_atomic_t ending;

/* Running out of them later would look like the fault of a bot. */
static bool allow_open_files(int32_t bot_count, problem *why)
{
    enum { FILES_A_BOT = BOT_PIPES + 1, OTHER_FILES = 32 }; /* one is its guard's */
    const rlim_t needed = (rlim_t)bot_count * FILES_A_BOT + OTHER_FILES;
    struct rlimit limit;
    if (bot_count == 0 || getrlimit(RLIMIT_NOFILE, &limit) != 0 || limit.rlim_cur >= needed)
        return true;
    limit.rlim_cur = needed;
    if (setrlimit(RLIMIT_NOFILE, &limit) == 0)
        return true;
    return PROBLEM(why, NULL, "%d open files are needed for %d bot%s; raise ulimit -n", (int)needed,
                   (int)bot_count, plural(bot_count));
}

bool bots_create(bot_list *bots, const options *given, problem *why)
{
    if (!allow_open_files(given->bot_count, why))
        return false;
    const bot_timing timing = {.timeout_ms = given->timeout_ms,
                               .is_waited_for = given->what == COMMAND_SIMULATE,
                               .interrupt = &ending};
    char names[MOST_BOTS][BOT_NAME_SIZE];
    bots_choose_names(given, names);
    for (bots->count = 0; bots->count < given->bot_count; bots->count++) {
        const int32_t i = bots->count;
        bots->each[i] = bot_new(given->bots[i], names[i], i + 1, timing);
        if (!bots->each[i])
            return PROBLEM_MEMORY(why);
    }
    return true;
}

int32_t bots_name_width(const bot_list *bots)
{
    int32_t width = text_width(snake_text_of("name"));
    for (int32_t i = 0; i < bots->count; i++)
        width = max_of(width, text_width(snake_text_of(bots->each[i]->name)));
    return width;
}

/* They are likely to say why it has failed. */
static void quote_last_lines(snake_text log)
{
    size_t start = log.size;
    for (int32_t lines = 0; start > 0; start--)
        if (log.at[start - 1] == '\n' && start < log.size && ++lines == LAST_LINES)
            break;
    snake_reader lines = {.rest = {log.at + start, log.size - start}};
    snake_text line;
    for (int32_t i = 0; i < LAST_LINES && snake_reader_next(&lines, &line); i++)
        output_line(stderr, "    %.*s", line.size < LONGEST_LINE ? (int)line.size : LONGEST_LINE,
                    line.at);
}

static void tell_of_faults(const bot *ended)
{
    const bot_fault_report *first = &ended->first_fault;
    output_line(stderr, "snake: bot %d (%s), %s: it %s", (int)ended->number, ended->name,
                first->place, first->trouble);
    quote_last_lines((snake_text){first->last_words, first->last_words_size});
    if (ended->faults > 1)
        output_line(stderr, "  That was the first of %d faults.", (int)ended->faults);
    if (ended->faults > BOT_MOST_SILENT_GAMES && bot_is_given_up(ended))
        output_line(stderr, "  After %d games without an answer it was not started again.",
                    BOT_MOST_SILENT_GAMES);
}

static void tell_how_it_went(const bot *ended, bool was_kept_waiting)
{
    const int number = (int)ended->number;
    if (ended->faults > 0)
        tell_of_faults(ended);
    else if (ended->answered == 0 && was_kept_waiting)
        output_line(stderr,
                    "snake: bot %d (%s) never answered; does it flush its output after each line?",
                    number, ended->name);
    else if (ended->late > 0)
        output_line(stderr,
                    "snake: bot %d (%s) was late for %" PRId64 " of %" PRId64
                    " move%s, and went straight on",
                    number, ended->name, ended->late, ended->asked, plural(ended->asked));
}

static void save_log(const bot *ended)
{
    const snake_text log = bot_log_text(&ended->log);
    char path[PATH_SIZE];
    problem why;
    const bool has_path = xdg_path(path, &why, XDG_STATE, "bot-%d.log", (int)ended->number);
    if (log.size == 0 && has_path)
        file_remove(path, &why); /* an earlier run's would mislead */
    else if (has_path && file_store(path, log, &why))
        output_line(stderr, "snake: the log of bot %d (%s) is in %s", (int)ended->number,
                    ended->name, path);
    else if (log.size > 0)
        output_problem(&why);
}

void bots_finish(bot_list *bots)
{
    for (int32_t i = 0; i < bots->count; i++) {
        bot *each = bots->each[i];
        const bool was_kept_waiting = each->is_thinking && clock_now() > each->asked_at + SECOND;
        bot_stop(each);
        tell_how_it_went(each, was_kept_waiting);
        save_log(each);
        bot_free(each);
    }
    bots->count = 0;
}

static void note_ending(int number)
{
    ending = number;
}

bool bots_create_unseen(bot_list *bots, const options *given, problem *why)
{
    static const int numbers[] = {SIGHUP, SIGINT, SIGTERM};
    for (int32_t i = 0; i < COUNT(numbers); i++)
        if (signal(numbers[i], note_ending) == SIG_IGN) /* as nohup has it */
            signal(numbers[i], SIG_IGN);
    return bots_create(bots, given, why);
}

int bots_ending(void)
{
    return ending;
}

bool bots_have_failed(const bot_list *bots)
{
    for (int32_t i = 0; i < bots->count; i++)
        if (bots->each[i]->faults > 0)
            return true;
    return false;
}

int bots_finish_unseen(bot_list *bots, bool ok, const problem *why)
{
    const bool had_trouble = bots_have_failed(bots);
    bots_finish(bots);
    if (ending) {
        signal(ending, SIG_DFL);
        raise(ending);
    }
    return had_trouble && ok ? EXIT_PROBLEM : output_status(ok, why);
}
