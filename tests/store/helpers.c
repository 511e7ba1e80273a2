#include "helpers.h"

#include "base/printable.h"
#include "support/support.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

const profile account = {0};

score score_of(const char *table, int64_t points, int32_t id)
{
    return (score){.table = snake_text_of(table),
                   .level = snake_text_of("Box"),
                   .player = snake_text_of("Ada"),
                   .date = snake_text_of("2027-01-02 03:04:05"),
                   .id = snake_text_of(formatted("%x", id)),
                   .points = points,
                   .length = 4};
}

score_standing save(score entry, score_rows rows)
{
    score_standing standing = {.rank = -1};
    char table[256];
    problem why;
    snake_text_copy(entry.table, table, sizeof table);
    if (scores_add(&entry, rows, snake_text_of("a replay"), &why))
        scores_standings(table, &entry, 1, rows, &standing);
    return standing;
}

const char *table_text(const char *table)
{
    static char text[1024];
    scores all;
    problem why;
    ck_assert_msg(scores_load(&all, table, &why), "%s", why.text);
    text[0] = '\0';
    for (int32_t i = 0; i < all.count; i++) {
        const score *entry = &all.entries[i];
        text_append(text, sizeof text, "%s%.*s %d", i > 0 ? ", " : "", SPREAD(entry->player),
                    entry->by_moves ? (int)entry->moves : (int)entry->points);
    }
    scores_free(&all);
    return text;
}

void run_together(int32_t count, bool (*job)(int32_t number))
{
    int gate[2];
    ck_assert_int_eq(pipe(gate), 0);
    for (int32_t i = 0; i < count; i++) {
        const pid_t child = fork();
        ck_assert_int_ge(child, 0);
        if (child == 0) {
            close(gate[1]);
            poll(&(struct pollfd){gate[0], POLLIN, 0}, 1, -1);
            _exit(job(i) ? EXIT_SUCCESS : EXIT_FAILURE);
        }
    }
    close(gate[0]);
    close(gate[1]);
    for (int status = 0; wait(&status) > 0;)
        ck_assert_int_eq(status, 0);
}

char *replay_text(const char *level, int32_t moves)
{
    static const char board[] = "..>.....\n";
    snake_map *map = snake_map_parse(board, strlen(board), NULL);
    const snake_rules rules = snake_mode_rules(SNAKE_CLASSIC);
    snake_replay *replay = snake_replay_new(map, &rules, 1);
    snake_game *game = snake_replay_begin(replay, NULL);
    const snake_input ahead = {{SNAKE_AHEAD}};
    snake_events events;
    size_t size = 0;
    snake_replay_set_note(replay, "mode", "classic");
    snake_replay_set_note(replay, "level", level);
    snake_replay_set_note(replay, "player", "Ada");
    for (int32_t i = 0; i < moves; i++) {
        ck_assert(snake_replay_record(replay, game, &ahead));
        snake_game_step(game, &ahead, &events);
    }
    char *bytes = snake_replay_format(replay, &size);
    char *text = strndup(bytes, size);
    free(bytes);
    snake_game_free(game);
    snake_replay_free(replay);
    snake_map_free(map);
    return text;
}
