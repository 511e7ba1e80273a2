/* Replays as mail and chat pass them on. */
#include "suites.h"
#include "support/boards.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *before, *after;
    const char *quote;      /* of each line */
    const char *wrap_quote; /* of each further piece of a line */
    size_t width;           /* not counting the quote */
    bool at_spaces;
    const char *line_end;
} journey;

static const journey journeys[] = {
    {"", "", "", "", 72, true, "\n"},
    {"", "", "", "", 72, false, "\n"},
    {"", "", "", "", 65, false, "\r\n"},
    {"", "", "", "", 60, true, " \n"},
    {"Hi Ada,\n\nlook: 9 = nine\n\n", "\n-- \nBo\nscore = 5\n", "", "", 72, true, "\n"},
    {"```text\n", "```\n", "", "", 999, true, "\n"},
    {"On Monday, Bo wrote:\n", ">\nNice!\n", "> ", "> ", 70, true, "\n>\n"},
    {"", "", "> > ", "> > ", 68, false, "\n"},
    {"", "", ">", ">", 999, true, "\n"},
    {"", "", "> ", "", 70, true, "\n"},
    {"", "", "    ", "    ", 68, true, "\n"},
};

/* How much of the rest of a line goes into its next piece. */
static size_t piece_size(const journey *way, const char *rest)
{
    const size_t size = strcspn(rest, "\n");
    if (size <= way->width)
        return size;
    for (size_t cut = way->width; way->at_spaces && cut > 0; cut--)
        if (rest[cut] == ' ')
            return cut;
    return way->width;
}

static char *send(const journey *way, const char *text)
{
    char *sent = NULL;
    size_t sent_size = 0;
    FILE *out = open_memstream(&sent, &sent_size);
    const char *quote = way->quote;
    fputs(way->before, out);
    while (*text != '\0') {
        const size_t size = piece_size(way, text);
        fprintf(out, "%s%.*s%s", quote, (int)size, text, way->line_end);
        text += size;
        quote = *text == '\n' ? way->quote : way->wrap_quote;
        if (*text == '\n' || (way->at_spaces && *text == ' '))
            text++;
    }
    fputs(way->after, out);
    fclose(out);
    return sent;
}

/* The replay in `text`, written afresh. */
static char *rewritten(const char *text)
{
    snake_error error;
    snake_replay *replay = snake_replay_parse(text, strlen(text), NULL, &error);
    ck_assert_msg(replay, "%d: %s", (int)error.line, error.message);
    ck_assert(snake_replay_is_one(text, strlen(text)));
    size_t size = 0;
    char *clean = snake_replay_format(replay, &size);
    snake_replay_free(replay);
    return clean;
}

static void assert_arrives(const char *text, char *sent)
{
    char *expected = rewritten(text);
    char *arrived = rewritten(sent);
    ck_assert(strcmp(arrived, expected) == 0);
    snake_free(arrived);
    snake_free(expected);
    free(sent);
}

START_TEST(a_stored_replay_with_long_lines_survives)
{
    static const char *const names[] = {"duel", "arcade-rocks", "blockade", "classic-won"};
    for (int32_t i = 0; i < COUNT(names); i++) {
        const char *text = get_file(source_path(formatted("tests/replays/%s.replay", names[i])));
        assert_arrives(text, send(&journeys[_i], text));
    }
}
END_TEST

/* An arena game with one note. */
static char *replay_with_note(const char *note, uint64_t *dice)
{
    snake_map *map = snake_map_new(12, 9);
    const snake_rules rules = snake_mode_rules(SNAKE_ARENA);
    snake_replay *replay = snake_replay_new(map, &rules, *dice);
    snake_game *game = snake_replay_begin(replay, NULL);
    snake_replay_set_note(replay, "level", note);
    while (snake_game_moves(game) < 30) {
        const snake_input input = wander_all(game, dice);
        snake_replay_record(replay, game, &input);
        snake_game_step(game, &input, NULL);
    }
    size_t size = 0;
    char *text = snake_replay_format(replay, &size);
    snake_game_free(game);
    snake_replay_free(replay);
    snake_map_free(map);
    return text;
}

START_TEST(a_long_note_survives_wherever_it_breaks)
{
    static const char *const words[] = {"a ", "0123abcd ", "seed = 1 ", "two  ", "Zo\xC3\xAB", "`"};
    uint64_t dice = 1;
    for (int32_t round = 0; round < 40; round++) {
        char note[200] = "";
        for (size_t used = 0; used < 170; used = strlen(note))
            snprintf(note + used, sizeof note - used, "%s", words[roll(&dice, COUNT(words))]);
        char *text = replay_with_note(note, &dice);
        assert_arrives(text, send(&journeys[_i], text));
        snake_free(text);
    }
}
END_TEST

START_TEST(a_fence_may_share_a_line_with_the_replay)
{
    uint64_t dice = 1;
    char *text = replay_with_note("Box", &dice);
    assert_arrives(text, strdup(formatted("```%.*s```", (int)strlen(text) - 1, text)));
    snake_free(text);
}
END_TEST

START_TEST(new_lines_fit_72_columns_when_quoted)
{
    char *text = rewritten(get_file(source_path("tests/replays/duel.replay")));
    for (const char *line = text; *line != '\0'; line += strcspn(line, "\n") + 1)
        ck_assert_uint_le(strcspn(line, "\n"), 70);
    snake_free(text);
}
END_TEST

START_TEST(only_its_first_line_makes_a_text_a_replay)
{
    static const char damaged[] = "snake-replay = 7\n\0";
    static const char map[] = "name = snake-replay = 1\n....\n";
    ck_assert(snake_replay_is_one(damaged, sizeof damaged));
    ck_assert(!snake_replay_is_one(map, strlen(map)));
    ck_assert(!snake_replay_is_one("", 0));
}
END_TEST

void add_mail_tests(TCase *tests)
{
    tcase_add_loop_test(tests, a_stored_replay_with_long_lines_survives, 0, COUNT(journeys));
    tcase_add_loop_test(tests, a_long_note_survives_wherever_it_breaks, 0, COUNT(journeys));
    tcase_add_test(tests, a_fence_may_share_a_line_with_the_replay);
    tcase_add_test(tests, new_lines_fit_72_columns_when_quoted);
    tcase_add_test(tests, only_its_first_line_makes_a_text_a_replay);
}
