#include "cli/options.h"

#include "session/plan/plan.h"
#include "store/files/file.h"

#include <getopt.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_GAMES = 1000000, LONGEST_TIMEOUT_MS = 3600000 };
enum { LONGEST_IDLE = 86400, USUAL_IDLE = 300, HELP_COLUMN = 25 };

typedef enum {
    SETS_CHOICE, /* of the same name */
    SETS_COMMAND,
    SETS_SEED,
    SETS_RECORD,
    SETS_ROOM,
    SETS_BOT,
    SETS_TIMEOUT,
    SETS_KIOSK,
    SETS_IDLE
} option_effect;

typedef struct {
    char letter;
    const char *name;
    const char *value; /* what --help calls it; NULL for an option without one */
    const char *about; /* --help adds the words that a choice takes */
    option_effect effect;
    command what;
} option_row;

/* In the order of --help, which begins with the ten that most people want. */
static const option_row rows[] = {
    {'m', "map", "MAP", "play this map file, level or folder of levels", .effect = SETS_CHOICE},
    {'s', "speed", "N", "moves a second, 1 to 60", .effect = SETS_CHOICE},
    {0, "mode", "NAME", "", .effect = SETS_CHOICE},
    {0, "rival", "NAME", "the other snakes: ", .effect = SETS_CHOICE},
    {0, "theme", "NAME", "", .effect = SETS_CHOICE},
    {0, "name", "NAME", "your name in the score tables, or a bot's", .effect = SETS_CHOICE},
    {0, "room", "NAME", "play with others in the room of this name", .effect = SETS_ROOM},
    {0, "via", "[USER@]HOST", "use the rooms of that machine, through ssh", .effect = SETS_CHOICE},
    {0, "edit", "FILE", "draw a map", SETS_COMMAND, COMMAND_EDIT},
    {0, "scores", NULL, "print the high scores, or those of a map or mode", SETS_COMMAND,
     COMMAND_SCORES},

    {0, "wrap", NULL, "crop off the outer wall, so that the edges wrap", .effect = SETS_CHOICE},
    {0, "food", "N", "pieces of food at once", .effect = SETS_CHOICE},
    {0, "rocks", "N", "random obstacles", .effect = SETS_CHOICE},
    {0, "twist", "NAME", "", .effect = SETS_CHOICE},
    {0, "seed", "N", "the same food for the same moves", .effect = SETS_SEED},
    {0, "list-maps", NULL, "list the levels", SETS_COMMAND, COMMAND_LIST_MAPS},
    {0, "check-map", "MAP...", "check map files", SETS_COMMAND, COMMAND_CHECK_MAP},

    {0, "colour", "NAME", "", .effect = SETS_CHOICE},
    {0, "zoom", "auto|N", "draw a cell as 2N columns by N rows", .effect = SETS_CHOICE},
    {0, "glide", NULL, "slide from cell to cell in blocks; --glide=no stops it",
     .effect = SETS_CHOICE},
    {0, "ghost", NULL, "race your best run; --ghost=no hides it", .effect = SETS_CHOICE},
    {0, "sound", "NAME", "", .effect = SETS_CHOICE},

    {0, "watch", NULL, "look on in a room", SETS_COMMAND, COMMAND_WATCH},
    {0, "who", NULL, "list the rooms and their people", SETS_COMMAND, COMMAND_WHO},
    {0, "via-program", "NAME", "what the game is called on the machine of --via",
     .effect = SETS_CHOICE},
    {0, "lag", "auto|MS", "the link's round trip, if it cannot be measured", .effect = SETS_CHOICE},
    {0, "kiosk", NULL, "for a shared account: no editor, no files", .effect = SETS_KIOSK},
    {0, "idle", "N", "end a kiosk after N seconds without a key (300)", .effect = SETS_IDLE},

    {0, "record", "FILE", "save the replay; with --simulate, FOLDER/ gets all",
     .effect = SETS_RECORD},
    {0, "replay", "FILE", "watch a replay", SETS_COMMAND, COMMAND_REPLAY},
    {0, "verify", "FILE...", "re-run replays; print who won, and how", SETS_COMMAND,
     COMMAND_VERIFY},

    {0, "autopilot", NULL, "watch the computer play", SETS_COMMAND, COMMAND_AUTOPILOT},
    {0, "bot", "COMMAND", "let this program steer a snake; may be repeated", .effect = SETS_BOT},
    {0, "timeout", "MS", "a bot's time for an answer (500); 0 waits for ever",
     .effect = SETS_TIMEOUT},
    {0, "simulate", "N", "play N games unseen; 3 to 32 bots can duel in pairs", SETS_COMMAND,
     COMMAND_SIMULATE},

    {'h', "help", NULL, "print this help", SETS_COMMAND, COMMAND_HELP},
    {0, "version", NULL, "print the version", SETS_COMMAND, COMMAND_VERSION},
};

/* What --help says before the row of an option. */
static const struct {
    const char *option, *text;
} headings[] = {
    {"wrap", "Examples:\n"
             "  snake --theme blocks               play in pixel art\n"
             "  snake -m maze.txt -s 12            your own map, at 12 moves a second\n"
             "  snake --mode duel --rival easy     a duel with the computer\n"
             "  snake --room den --via ada@host    meet friends on another machine\n"
             "\nRules and maps:"},
    {"colour", "Look and sound:"},
    {"watch", "Rooms and hosts; see snake-host(7):"},
    {"record", "Replays:"},
    {"autopilot", "The computer, and bots; see snake-bot(7):"},
    {"help", "This program:"},
};

/* What goes with each command. */
static const struct {
    int32_t most_files;
    bool in_kiosk, with_record, with_room;
    bool plays;     /* a game, by the options for one */
    bool overrides; /* any other command */
} commands[COMMAND_COUNT] = {
    [COMMAND_PLAY] = {.in_kiosk = true, .with_record = true, .with_room = true, .plays = true},
    [COMMAND_AUTOPILOT] = {.in_kiosk = true, .with_record = true, .plays = true},
    [COMMAND_WATCH] = {.in_kiosk = true, .with_room = true},
    [COMMAND_EDIT] = {.most_files = 1},
    [COMMAND_REPLAY] = {.most_files = 1},
    [COMMAND_CHECK_MAP] = {.most_files = INT32_MAX},
    [COMMAND_LIST_MAPS] = {.in_kiosk = true},
    [COMMAND_SCORES] = {.in_kiosk = true},
    [COMMAND_VERIFY] = {.most_files = INT32_MAX},
    [COMMAND_SIMULATE] = {.with_record = true, .plays = true},
    [COMMAND_WHO] = {.in_kiosk = true, .with_room = true},
    [COMMAND_HELP] = {.overrides = true},
    [COMMAND_VERSION] = {.overrides = true},
};

typedef struct {
    options *parsed;
    const char **files;
    const char *command_name; /* NULL until a command is given */
    int32_t names_given;      /* which may be more than `parsed` holds */
    bool has_timeout;
} parser;

/* ---- One option ---- */

static bool read_number(const option_row *row, const char *value, uint64_t min, uint64_t max,
                        uint64_t *number, problem *why)
{
    if (snake_text_number(snake_text_of(value), max, number) && *number >= min)
        return true;
    return PROBLEM(why, NULL,
                   "--%s must be a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'",
                   row->name, min, max, value);
}

static bool read_count(const option_row *row, const char *value, int32_t min, int32_t max,
                       int32_t *count, problem *why)
{
    uint64_t number = 0;
    if (!read_number(row, value, (uint64_t)min, (uint64_t)max, &number, why))
        return false;
    *count = (int32_t)number;
    return true;
}

static bool set_command(parser *state, const option_row *row, const char *value, problem *why)
{
    options *parsed = state->parsed;
    if (commands[parsed->what].overrides)
        return true;
    if (state->command_name && parsed->what != row->what && !commands[row->what].overrides)
        return PROBLEM(why, NULL, "--%s and --%s do not go together", state->command_name,
                       row->name);
    state->command_name = row->name;
    parsed->what = row->what;
    if (row->what == COMMAND_SIMULATE)
        return read_count(row, value, 1, MOST_GAMES, &parsed->games, why);
    if (commands[row->what].most_files > 0)
        state->files[parsed->file_count++] = value;
    return true;
}

static bool set_choice(parser *state, const option_row *row, const char *value, problem *why)
{
    const choice which = choice_find(snake_text_of(row->name));
    problem cause;
    if (!choices_set(&state->parsed->chosen, which, snake_text_of(value), &cause))
        return PROBLEM(why, NULL, "--%s", cause.text);
    if (which == CHOICE_NAME && state->names_given++ < MOST_BOTS)
        state->parsed->names[state->names_given - 1] = value;
    return true;
}

/* `value` is NULL if none was given. */
static bool apply(parser *state, const option_row *row, const char *value, problem *why)
{
    options *parsed = state->parsed;
    if (row->value && (!value || !value[0]))
        return PROBLEM(why, NULL, "--%s needs a value: %s", row->name, row->value);
    if (value && !row->value && row->effect != SETS_CHOICE)
        return PROBLEM(why, NULL, "--%s takes no value", row->name);
    if (!value)
        value = "yes";
    switch (row->effect) {
    case SETS_CHOICE:
        return set_choice(state, row, value, why);
    case SETS_COMMAND:
        return set_command(state, row, value, why);
    case SETS_SEED:
        parsed->has_seed = true;
        return read_number(row, value, 0, UINT64_MAX, &parsed->seed, why);
    case SETS_IDLE:
        return read_count(row, value, 1, LONGEST_IDLE, &parsed->idle_seconds, why);
    case SETS_TIMEOUT:
        state->has_timeout = true;
        return read_count(row, value, 0, LONGEST_TIMEOUT_MS, &parsed->timeout_ms, why);
    case SETS_RECORD:
        parsed->record = value;
        parsed->records_all = value[strlen(value) - 1] == '/';
        break;
    case SETS_ROOM:
        parsed->room = value;
        break;
    case SETS_BOT:
        if (parsed->bot_count == MOST_BOTS)
            return PROBLEM(why, NULL, "a tournament is for %d bots at most", MOST_BOTS);
        parsed->bots[parsed->bot_count++] = value;
        break;
    case SETS_KIOSK:
        parsed->kiosk = true;
        break;
    }
    return true;
}

/* ---- All of them ---- */

static bool check_together(const parser *state, problem *why)
{
    const options *parsed = state->parsed;
    const command what = parsed->what;
    const char *name = state->command_name;
    if (commands[what].overrides)
        return true;
    if (parsed->file_count > commands[what].most_files)
        return PROBLEM(why, NULL, "unexpected argument '%s'%s",
                       parsed->files[commands[what].most_files],
                       name ? "" : "; to play a map, put -m before it");
    if (parsed->kiosk && (parsed->record || !commands[what].in_kiosk))
        return PROBLEM(why, NULL, "--kiosk and --%s do not go together",
                       parsed->record ? "record" : name);
    if (parsed->record && !commands[what].with_record)
        return PROBLEM(why, NULL, "--record and --%s do not go together", name);
    if (parsed->records_all && what != COMMAND_SIMULATE)
        return PROBLEM(why, NULL, "--record FOLDER/ goes with --simulate; name a file");
    if (parsed->room && !commands[what].with_room)
        return PROBLEM(why, NULL, "--room and --%s do not go together", name);
    if (parsed->kiosk && (parsed->bot_count > 0 || parsed->chosen.via[0]))
        return PROBLEM(why, NULL, "--kiosk and --%s do not go together",
                       parsed->bot_count > 0 ? "bot" : "via");
    if (parsed->bot_count > 0 && !commands[what].plays)
        return PROBLEM(why, NULL, "--bot and --%s do not go together", name);
    if (parsed->chosen.via[0] && !commands[what].with_room)
        return PROBLEM(why, NULL, "--via and --%s do not go together", name);
    if (parsed->idle_seconds && !parsed->kiosk)
        return PROBLEM(why, NULL, "--idle goes with --kiosk");
    if (state->has_timeout && parsed->bot_count == 0)
        return PROBLEM(why, NULL, "--timeout goes with --bot");
    if (commands[what].plays)
        return plan_check_options(plan_chosen_mode(&parsed->chosen), &parsed->chosen, why);
    return true;
}

/* Bots decide what the other options leave open. A person has a seat only in a game for two that
 * was asked for by its mode, with one bot. */
static void follow_bots(options *parsed)
{
    choices *chosen = &parsed->chosen;
    const game_mode *asked = plan_chosen_mode(chosen);
    if (parsed->what == COMMAND_PLAY && (parsed->room || chosen->via[0] || asked->needs_room)) {
        parsed->what = COMMAND_BOTS_IN_ROOM;
        return;
    }
    if (parsed->what == COMMAND_PLAY && (mode_players(asked) == 1 || parsed->bot_count > 1))
        parsed->what = COMMAND_AUTOPILOT;
    if (!choices_has(chosen, CHOICE_MODE) &&
        (parsed->bot_count > 1 || choices_has(chosen, CHOICE_RIVAL)))
        chosen->value[CHOICE_MODE] = mode_find(parsed->bot_count > 2 ? "arena" : "duel");
}

bool options_ask_for_tournament(const options *given)
{
    return given->what == COMMAND_SIMULATE && given->bot_count > 2 &&
           mode_players(plan_chosen_mode(&given->chosen)) == 2;
}

/* Where no person plays, the names are the bots'. */
static bool give_names_to_bots(const parser *state, problem *why)
{
    options *parsed = state->parsed;
    if (parsed->what == COMMAND_PLAY)
        return true;
    if (state->names_given > parsed->bot_count)
        return PROBLEM(why, NULL, "there are more names than bots; give one --name for each --bot");
    parsed->name_count = state->names_given;
    /* In a room, a single name is the whole team's. */
    if (parsed->what == COMMAND_BOTS_IN_ROOM && parsed->name_count == 1)
        while (parsed->name_count < parsed->bot_count)
            parsed->names[parsed->name_count++] = parsed->names[0];
    choices_unset(&parsed->chosen, CHOICE_NAME);
    return true;
}

static bool arrange_bots(const parser *state, problem *why)
{
    follow_bots(state->parsed);
    if (state->parsed->bot_count > SNAKE_MAX_PLAYERS && !options_ask_for_tournament(state->parsed))
        return PROBLEM(why, NULL,
                       "a game has seats for %d bots at most; "
                       "for a tournament, add --mode duel --simulate N",
                       SNAKE_MAX_PLAYERS);
    return give_names_to_bots(state, why);
}

/* What getopt_long() returns: 1 for a word that is no option, and for an option its letter, or
 * else its row's index after FIRST_ROW_CODE. */
enum { PLAIN_WORD = 1, FIRST_ROW_CODE = 256 };

static int code_of(int32_t index)
{
    return rows[index].letter ? rows[index].letter : FIRST_ROW_CODE + index;
}

static const option_row *row_of(int code)
{
    for (int32_t i = 0; i < COUNT(rows); i++)
        if (code_of(i) == code)
            return &rows[i];
    return NULL;
}

bool options_parse(options *parsed, int argc, const char **argv, problem *why)
{
    struct option known[COUNT(rows) + 1] = {{0}};
    for (int32_t i = 0; i < COUNT(rows); i++)
        known[i] = (struct option){
            rows[i].name, rows[i].value ? required_argument : optional_argument, NULL, code_of(i)};
    parser state = {.parsed = parsed, .files = argv};
    *parsed = (options){.files = argv, .timeout_ms = BOT_USUAL_TIMEOUT_MS};
    choices_init(&parsed->chosen);

    /* The '-' keeps the words in their order, and the ':' leaves the messages to us. */
    optind = 0;
    for (int code; (code = getopt_long(argc, (char *const *)argv, "-:m:s:h", known, NULL)) != -1;) {
        const option_row *row = row_of(code == ':' ? optopt : code);
        if (code == PLAIN_WORD)
            argv[parsed->file_count++] = optarg;
        else if (!row && optopt)
            return PROBLEM(why, NULL, "unknown option '-%c'; --help lists them", optopt);
        else if (!row)
            return PROBLEM(why, NULL, "unknown option '%s'; --help lists them", argv[optind - 1]);
        else if (!apply(&state, row, code == ':' ? NULL : optarg, why))
            return false;
    }
    while (optind < argc) /* after "--" */
        argv[parsed->file_count++] = argv[optind++];

    if (!check_together(&state, why))
        return false;
    if (parsed->bot_count > 0 && !commands[parsed->what].overrides && !arrange_bots(&state, why))
        return false;
    if (parsed->what == COMMAND_SIMULATE && parsed->record && file_is_folder(parsed->record))
        parsed->records_all = true;
    if (parsed->kiosk && !parsed->idle_seconds)
        parsed->idle_seconds = USUAL_IDLE;
    return true;
}

void options_print_help(FILE *out)
{
    fputs("Usage: snake [OPTION]...\nPlay Snake. Without options, begin at the menu.\n\n", out);
    for (const option_row *row = rows; row < rows + COUNT(rows); row++) {
        for (int32_t i = 0; i < COUNT(headings); i++)
            if (strcmp(headings[i].option, row->name) == 0)
                fprintf(out, "\n%s\n", headings[i].text);
        int used = row->letter ? fprintf(out, "  -%c, ", row->letter) : fprintf(out, "      ");
        used += fprintf(out, "--%s %s", row->name, row->value ? row->value : "");
        fprintf(out, "%*s%s", HELP_COLUMN - used, "", row->about);
        if (row->effect == SETS_CHOICE && row->value) {
            const choice which = choice_find(snake_text_of(row->name));
            for (int32_t i = 0; choice_value_name(which, i); i++)
                fprintf(out, "%s%s", i > 0 ? " " : "", choice_value_name(which, i));
        }
        fputc('\n', out);
    }
    fputs("\nArrows, wasd or hjkl steer; p pauses, ? helps, q quits. The manual is snake(6).\n",
          out);
}
