/* A bot that steps toward the first piece of food, if that is safe. See snake-bot(7).
 *
 *     cc -o bot bot.c && snake --bot ./bot
 *
 * C has no JSON reader, and this bot gets by without one: the game writes no spaces, and each list
 * of cells ends at the first ']'. */
#define _POSIX_C_SOURCE 200809L /* for getline(); NOLINT */

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_SIDE = 128 };

typedef struct {
    int x, y;
} cell;

typedef struct {
    int width, height;
    bool wraps;
    bool taken[MOST_SIDE][MOST_SIDE];
} board;

static const struct {
    const char *name;
    cell step;
} moves[] = {{"up", {0, 1}}, {"down", {0, -1}}, {"left", {-1, 0}}, {"right", {1, 0}}};

/* The text after the next `key`, which every request has. */
static const char *after(const char *text, const char *key)
{
    const char *found = strstr(text, key);
    if (!found) {
        fprintf(stderr, "the request has no %s\n", key);
        exit(EXIT_FAILURE);
    }
    return found + strlen(key);
}

static int number_after(const char *text, const char *key)
{
    return (int)strtol(after(text, key), NULL, 10);
}

static cell next_cell(const char *text)
{
    return (cell){number_after(text, "\"x\":"), number_after(text, "\"y\":")};
}

/* Takes the cells of every list that begins with `key`. */
static void take_lists(board *field, const char *request, const char *key)
{
    for (const char *at = strstr(request, key); at; at = strstr(at, key))
        for (; *at && *at != ']'; at++)
            if (*at == '{') {
                const cell place = next_cell(at);
                field->taken[place.y][place.x] = true;
            }
}

/* Makes a step, and says whether it is safe. */
static bool step(const board *field, cell *place, int move)
{
    place->x += moves[move].step.x;
    place->y += moves[move].step.y;
    if (field->wraps) {
        place->x = (place->x + field->width) % field->width;
        place->y = (place->y + field->height) % field->height;
    }
    return place->x >= 0 && place->x < field->width && place->y >= 0 && place->y < field->height &&
           !field->taken[place->y][place->x];
}

static bool has_exit(const board *field, cell from)
{
    for (int move = 0; move < 4; move++) {
        cell next = from;
        if (step(field, &next, move))
            return true;
    }
    return false;
}

static const char *choose(const char *request)
{
    board field = {.width = number_after(request, "\"width\":"),
                   .height = number_after(request, "\"height\":"),
                   .wraps = strstr(request, "\"wrapped\"") != NULL};
    take_lists(&field, request, "\"hazards\":[");
    take_lists(&field, request, "\"portals\":[");
    take_lists(&field, request, "\"body\":[");
    const cell head = next_cell(after(after(request, "\"you\":"), "\"head\":"));
    const char *food = after(request, "\"food\":[");
    const cell goal = *food == ']' ? head : next_cell(food);

    int best = 0;
    int least_cost = 4 * MOST_SIDE;
    for (int move = 0; move < 4; move++) {
        cell next = head;
        if (!step(&field, &next, move))
            continue;
        int cost = abs(goal.x - next.x) + abs(goal.y - next.y);
        if (!has_exit(&field, next))
            cost += 2 * MOST_SIDE;
        if (cost < least_cost) {
            least_cost = cost;
            best = move;
        }
    }
    return moves[best].name;
}

int main(void)
{
    char *request = NULL;
    size_t capacity = 0;
    while (getline(&request, &capacity, stdin) > 0) {
        puts(choose(request));
        fflush(stdout); /* or the answer would stay in a buffer */
    }
    free(request);
    return EXIT_SUCCESS;
}
