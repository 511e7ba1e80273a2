#include "cli/standings.h"

#include "cli/bots.h"
#include "cli/output.h"

#include <inttypes.h>
#include <stdlib.h>

typedef struct {
    const bot *program;
    int32_t index; /* into the standings */
    int32_t wins, half_points;
    int32_t wins_among_equals;
    double mean_score;
} table_row;

void standings_add(standings *table, const bot_list *pair, const snake_game *game)
{
    const int32_t winner = snake_game_state(game) == SNAKE_OVER ? snake_game_winner(game) : -1;
    for (int32_t player = 0; player < 2; player++) {
        const int32_t own = pair->each[player]->number - 1;
        const int32_t other = pair->each[1 - player]->number - 1;
        table->games[own]++;
        table->scores[own] += snake_game_player(game, player)->score;
        if (winner == player)
            table->wins[own][other]++;
        else if (winner < 0 && !pair->each[player]->fault)
            table->draws[own]++;
    }
}

/* ---- The order ---- */

/* Negative if `a` has done better, and zero if they share a rank. */
static int compare_results(const table_row *a, const table_row *b)
{
    if (a->half_points != b->half_points)
        return compare_numbers(b->half_points, a->half_points);
    if (a->wins_among_equals != b->wins_among_equals)
        return compare_numbers(b->wins_among_equals, a->wins_among_equals);
    return (b->mean_score > a->mean_score) - (b->mean_score < a->mean_score);
}

static int compare_rows(const void *first, const void *second)
{
    const table_row *a = first;
    const table_row *b = second;
    const int order = compare_results(a, b);
    return order != 0 ? order : compare_numbers(a->index, b->index);
}

static void make_rows(const standings *table, const bot_list *bots, table_row rows[MOST_BOTS])
{
    for (int32_t i = 0; i < bots->count; i++) {
        rows[i] = (table_row){.program = bots->each[i], .index = i};
        for (int32_t other = 0; other < bots->count; other++)
            rows[i].wins += table->wins[i][other];
        rows[i].half_points = 2 * rows[i].wins + table->draws[i];
        rows[i].mean_score = (double)table->scores[i] / max_of(1, table->games[i]);
    }
    for (int32_t i = 0; i < bots->count; i++)
        for (int32_t other = 0; other < bots->count; other++)
            if (rows[other].half_points == rows[i].half_points)
                rows[i].wins_among_equals += table->wins[i][other];
    qsort(rows, (size_t)bots->count, sizeof *rows, compare_rows);
}

/* ---- The two tables ---- */

static void print_name(int32_t number, const table_row *row, int32_t width)
{
    printf("%4d  ", (int)number);
    output_text(stdout, snake_text_of(row->program->name), width);
}

static void print_ranks(const standings *table, const table_row *rows, int32_t count, int32_t width)
{
    printf("rank  %-*s%8s%7s%7s%8s%12s%7s%8s\n", (int)width, "name", "points", "wins", "draws",
           "losses", "mean score", "late", "faults");
    for (int32_t i = 0, rank = 1; i < count; i++) {
        const table_row *row = &rows[i];
        const int32_t draws = table->draws[row->index];
        if (i > 0 && compare_results(&rows[i - 1], row) != 0)
            rank = i + 1;
        print_name(rank, row, width);
        printf("%8.1f%7d%7d%8d%12.1f%7" PRId64 "%8d\n", row->half_points / 2.0, (int)row->wins,
               (int)draws, (int)(table->games[row->index] - row->wins - draws), row->mean_score,
               row->program->late, (int)row->program->faults);
    }
}

static void print_wins(const standings *table, const table_row *rows, int32_t count, int32_t width)
{
    int32_t largest = count;
    for (int32_t i = 0; i < count; i++)
        for (int32_t other = 0; other < count; other++)
            largest = max_of(largest, table->wins[i][other]);
    const int column = snprintf(NULL, 0, "  %d", (int)largest);

    printf("\nWho beat whom: the wins of each row against each column\n%*s", (int)width + 6, "");
    for (int32_t i = 0; i < count; i++)
        printf("%*d", column, (int)i + 1);
    for (int32_t i = 0; i < count; i++) {
        putchar('\n');
        print_name(i + 1, &rows[i], width);
        for (int32_t other = 0; other < count; other++)
            if (other == i)
                printf("%*s", column, "-");
            else
                printf("%*d", column, (int)table->wins[rows[i].index][rows[other].index]);
    }
    putchar('\n');
}

void standings_print(const standings *table, const bot_list *bots)
{
    table_row rows[MOST_BOTS];
    make_rows(table, bots, rows);
    print_ranks(table, rows, bots->count, bots_name_width(bots));
    print_wins(table, rows, bots->count, bots_name_width(bots));
}
