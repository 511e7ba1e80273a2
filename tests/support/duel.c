#include "duel.h"

#include "core/rng.h"

#include <poll.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 72, HEIGHT = 36, LAP = 13, START_Y = 11, LEFT_START = 11, RIGHT_START = 47 };

static const struct {
    const char *key;
    int32_t dx, dy;
} clockwise[] = {{RIGHT, 1, 0}, {DOWN, 0, 1}, {LEFT, -1, 0}, {UP, 0, -1}};

typedef enum { AWAITS_START, AWAITS_CORNER, REACTS, AWAITS_OUTCOME } runner_phase;

typedef struct {
    pty *term;
    runner_phase phase;
    spot head, rival, start, corner; /* in cells */
    nanos press_at, moved_at;
    int32_t turns;
    duel_result result;
} runner;

void duel_put_field(void)
{
    char *text = box_text(WIDTH, HEIGHT);
    text[START_Y * (WIDTH + 1) + LEFT_START] = text[START_Y * (WIDTH + 1) + RIGHT_START] = '>';
    put_file("duel-field", text);
    free(text);
}

pty duel_terminal(nanos round_trip)
{
    return (pty){.width = 2 * WIDTH + 20, .height = HEIGHT + 4, .round_trip = round_trip};
}

/* The first cell within the board's walls that shows one of these. */
static spot find_cell(const char *picture, const char *glyphs)
{
    const spot origin = picture_find(picture, "####");
    const char *line = picture;
    for (int32_t y = -origin.y; origin.glyph && y < HEIGHT && *line; y++) {
        const int32_t length = (int32_t)strcspn(line, "\n");
        for (int32_t x = 0; y >= 0 && x < 2 * WIDTH && origin.x + x < length; x++)
            if (strchr(glyphs, line[origin.x + x]))
                return (spot){x / 2, y, line[origin.x + x]};
        line += length + (line[length] != '\0');
    }
    return (spot){0};
}

static int32_t distance(spot from, spot to)
{
    return from.glyph && to.glyph ? abs(to.x - from.x) + abs(to.y - from.y) : 0;
}

static void look(runner *who)
{
    const char *picture = pty_text(who->term);
    if (strstr(picture, "Waiting"))
        return;
    const spot head = find_cell(picture, "^v<>");
    const spot rival = find_cell(picture, "X");
    who->result.own_jumps += distance(who->head, head) > 1;
    who->result.rival_jumps += distance(who->rival, rival) > 1;
    if (distance(who->head, head) > 0)
        who->moved_at = clock_now();
    who->head = head;
    who->rival = rival;
}

/* How many cells the head lies beyond `mark`, going the way of that side of the lap. */
static int32_t beyond(const runner *who, spot mark, int32_t side)
{
    return (who->head.x - mark.x) * clockwise[side % 4].dx +
           (who->head.y - mark.y) * clockwise[side % 4].dy;
}

static void act(runner *who, int32_t turns_that_count, rng *dice)
{
    const int32_t side = who->turns;
    const spot far_corner = {who->start.x + LAP, who->start.y + LAP, 0};
    if (!who->head.glyph)
        return;
    if (who->phase == AWAITS_START && who->head.y == START_Y) {
        who->start = (spot){who->head.x < WIDTH / 2 ? LEFT_START : RIGHT_START, START_Y, 0};
        who->phase = AWAITS_CORNER;
    } else if (who->phase == AWAITS_CORNER &&
               beyond(who, side % 4 < 2 ? far_corner : who->start, side) >= 0) {
        who->corner = who->head;
        who->press_at = clock_now() + (10 + rng_below(dice, 61)) * MILLISECOND;
        who->phase = REACTS;
    } else if (who->phase == REACTS && clock_now() >= who->press_at) {
        pty_send(who->term, clockwise[(side + 1) % 4].key);
        who->phase = AWAITS_OUTCOME;
    } else if (who->phase == AWAITS_OUTCOME && beyond(who, who->corner, side + 1) >= 2) {
        who->result.landed +=
            ++who->turns <= turns_that_count && beyond(who, who->corner, side) == 0;
        who->phase = AWAITS_CORNER;
    }
}

void duel_run(pty *const terms[2], int32_t turns, duel_result results[2])
{
    rng dice = {1};
    runner both[2] = {{.term = terms[0], .moved_at = clock_now() + PATIENCE},
                      {.term = terms[1], .moved_at = clock_now() + PATIENCE}};
    while ((both[0].turns < turns || both[1].turns < turns) &&
           clock_now() < both[0].moved_at + PATIENCE && clock_now() < both[1].moved_at + PATIENCE) {
        poll(NULL, 0, 1);
        for (runner *who = both; who < both + 2; who++) {
            while (pty_pump(who->term, 0))
                look(who);
            act(who, turns, &dice);
        }
    }
    results[0] = both[0].result;
    results[1] = both[1].result;
}
