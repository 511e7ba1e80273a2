#include "cli/options.h"

#include <inttypes.h>
#include <string.h>

enum { MOST_GAMES = 1000000, LONGEST_IDLE = 86400, USUAL_IDLE = 300, HELP_COLUMN = 22 };

typedef enum {
    SETS_CHOICE,
    SETS_COMMAND,
    SETS_SEED,
    SETS_RECORD,
    SETS_KIOSK,
    SETS_IDLE
} option_kind;

typedef struct {
    char letter;
    const char *name;
    const char *value; /* what --help calls it; NULL for an option without one */
    option_kind kind;
    command what;
    const char *about;
} option;

static const option table[] = {
    {'m', "map", "MAP", SETS_CHOICE, 0, "play this map file, or the level of this name"},
    {'s', "speed", "N", SETS_CHOICE, 0, "moves a second, 1 to 60"},
    {0, "mode", "NAME", SETS_CHOICE, 0, ""},
    {0, "rival", "NAME", SETS_CHOICE, 0, "the second snake: "},
    {0, "wrap", NULL, SETS_CHOICE, 0, "crop off the outer wall, so that the edges wrap"},
    {0, "food", "N", SETS_CHOICE, 0, "pieces of food at once"},
    {0, "rocks", "N", SETS_CHOICE, 0, "random obstacles"},
    {0, "seed", "N", SETS_SEED, 0, "the same food for the same moves"},
    {0, "name", "NAME", SETS_CHOICE, 0, "your name in the score tables"},
    {0, "theme", "NAME", SETS_CHOICE, 0, ""},
    {0, "colour", "NAME", SETS_CHOICE, 0, ""},
    {0, "zoom", "N", SETS_CHOICE, 0, ""},
    {0, "sound", "NAME", SETS_CHOICE, 0, ""},
    {0, "record", "FILE", SETS_RECORD, 0, "save the game's replay"},
    {0, "replay", "FILE", SETS_COMMAND, COMMAND_REPLAY, "watch a replay"},
    {0, "edit", "FILE", SETS_COMMAND, COMMAND_EDIT, "draw a map"},
    {0, "autopilot", NULL, SETS_COMMAND, COMMAND_AUTOPILOT, "watch the computer play"},
    {0, "kiosk", NULL, SETS_KIOSK, 0, "for a shared account: no editor, no files"},
    {0, "idle", "N", SETS_IDLE, 0, "end a kiosk after N seconds without a key (300)"},
    {0, "check-map", "MAP...", SETS_COMMAND, COMMAND_CHECK_MAP, "check map files"},
    {0, "list-maps", NULL, SETS_COMMAND, COMMAND_LIST_MAPS, "list the levels"},
    {0, "scores", NULL, SETS_COMMAND, COMMAND_SCORES, "print the high scores"},
    {0, "verify", "FILE...", SETS_COMMAND, COMMAND_VERIFY,
     "re-run replays and print their results"},
    {0, "simulate", "N", SETS_COMMAND, COMMAND_SIMULATE, "let the autopilot play N games unseen"},
    {'h', "help", NULL, SETS_COMMAND, COMMAND_HELP, "print this help"},
    {0, "version", NULL, SETS_COMMAND, COMMAND_VERSION, "print the version"},
};

typedef struct {
    options *parsed;
    const char **files;
    const option *command_option;
} parser;

/* Finds "--name", "--name=value", "-n" or "-nvalue". `value` is NULL if there is none in it. */
static const option *find(const char *word, const char **value)
{
    const size_t length = strcspn(word, "=");
    for (const option *known = table; known < table + COUNT(table); known++) {
        if (word[1] == known->letter) {
            *value = word[2] ? word + 2 : NULL;
            return known;
        }
        if (word[1] == '-' && strlen(known->name) + 2 == length &&
            !strncmp(word + 2, known->name, length - 2)) {
            *value = word[length] ? word + length + 1 : NULL;
            return known;
        }
    }
    return NULL;
}

static bool read_number(const option *known, const char *value, uint64_t min, uint64_t max,
                        uint64_t *number, problem *why)
{
    return (snake_text_number(snake_text_of(value), max, number) && *number >= min) ||
           PROBLEM(why, NULL,
                   "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                   known->name, min, max, value);
}

static bool read_count(const option *known, const char *value, int32_t max, int32_t *count,
                       problem *why)
{
    uint64_t number = 0;
    const bool ok = read_number(known, value, 1, (uint64_t)max, &number, why);
    *count = (int32_t)number;
    return ok;
}

static bool set_command(parser *state, const option *known, const char *value, problem *why)
{
    options *parsed = state->parsed;
    if (parsed->what >= COMMAND_HELP)
        return true;
    if (state->command_option && state->command_option != known && known->what < COMMAND_HELP)
        return PROBLEM(why, NULL, "--%s and --%s do not go together", state->command_option->name,
                       known->name);
    state->command_option = known;
    parsed->what = known->what;
    if (known->what == COMMAND_SIMULATE)
        return read_count(known, value, MOST_GAMES, &parsed->games, why);
    if (known->value)
        state->files[parsed->file_count++] = value;
    return true;
}

static bool apply(parser *state, const option *known, const char *value, problem *why)
{
    options *parsed = state->parsed;
    problem cause;
    switch (known->kind) {
    case SETS_CHOICE:
        return choices_set(&parsed->chosen, choice_find(snake_text_of(known->name)),
                           snake_text_of(value), &cause) ||
               PROBLEM(why, NULL, "--%s", cause.text);
    case SETS_COMMAND:
        return set_command(state, known, value, why);
    case SETS_SEED:
        parsed->has_seed = true;
        return read_number(known, value, 0, UINT64_MAX, &parsed->seed, why);
    case SETS_IDLE:
        return read_count(known, value, LONGEST_IDLE, &parsed->idle_seconds, why);
    case SETS_RECORD:
        parsed->record = value;
        return true;
    default:
        parsed->kiosk = true;
        return true;
    }
}

static bool check_together(const parser *state, problem *why)
{
    options *parsed = state->parsed;
    const option *known = state->command_option;
    const int32_t most = !known || !known->value || known->what == COMMAND_SIMULATE ? 0
                         : strchr(known->value, '.')                                ? INT32_MAX
                                                                                    : 1;
    if (parsed->what >= COMMAND_HELP)
        return true;
    if (parsed->file_count > most)
        return PROBLEM(why, NULL, "unexpected argument '%s'%s", parsed->files[most],
                       known ? "" : "; to play a map, put -m before it");
    if (parsed->kiosk && (parsed->record || (known && known->value)))
        return PROBLEM(why, NULL, "--kiosk and --%s do not go together",
                       parsed->record ? "record" : known->name);
    if (parsed->record && parsed->what > COMMAND_AUTOPILOT)
        return PROBLEM(why, NULL, "--record and --%s do not go together", known ? known->name : "");
    if (parsed->idle_seconds && !parsed->kiosk)
        return PROBLEM(why, NULL, "--idle goes with --kiosk");
    if (parsed->kiosk && !parsed->idle_seconds)
        parsed->idle_seconds = USUAL_IDLE;
    return true;
}

bool options_parse(options *parsed, int argc, const char **argv, problem *why)
{
    parser state = {parsed, argv, NULL};
    bool only_files = false;
    *parsed = (options){.files = argv};
    choices_init(&parsed->chosen);
    for (int i = 1; i < argc; i++) {
        const char *word = argv[i];
        const char *value = NULL;
        if (only_files || word[0] != '-' || !word[1]) {
            argv[parsed->file_count++] = word;
            continue;
        }
        only_files = strcmp(word, "--") == 0;
        if (only_files)
            continue;
        const option *known = find(word, &value);
        if (!known)
            return PROBLEM(why, NULL, "unknown option '%s'; --help lists them", word);
        if (value && !known->value && known->kind != SETS_CHOICE)
            return PROBLEM(why, NULL, "--%s takes no value", known->name);
        if (known->value && !value && i + 1 < argc)
            value = argv[++i];
        if (known->value && (!value || !value[0]))
            return PROBLEM(why, NULL, "--%s needs a value: %s", known->name, known->value);
        if (!apply(&state, known, value ? value : "yes", why))
            return false;
    }
    return check_together(&state, why);
}

void options_print_help(FILE *out)
{
    fputs("Usage: snake [OPTION]...\nPlay Snake. Without options, begin at the menu.\n\n", out);
    for (const option *known = table; known < table + COUNT(table); known++) {
        int used = known->letter ? fprintf(out, "  -%c, ", known->letter) : fprintf(out, "      ");
        used += fprintf(out, "--%s%s%s", known->name, known->value ? " " : "",
                        known->value ? known->value : "");
        fprintf(out, "%*s%s", HELP_COLUMN + 4 - used, "", known->about);
        const choice which = choice_find(snake_text_of(known->name));
        const bool named = which < CHOICE_MAP && known->value && strcmp(known->value, "NAME") == 0;
        for (int32_t i = 0; named && choice_value_name(which, i); i++)
            fprintf(out, "%s%s", i ? ", " : "", choice_value_name(which, i));
        fputc('\n', out);
    }
    fputs("\nArrows, wasd or hjkl steer; p pauses, ? helps, q quits. The manual is snake(6).\n",
          out);
}
