/* Who plays and how they stand: the scoreboard and the news beside a board, and the results. */
#include "ui/draw/scene_parts.h"

#include "base/printable.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { NARROW_WIDTH = 14, NAME_IN_BAR = 12, NUMBER_SIZE = 24, LEAST_NEWS_ROWS = 6 };

/* Those who play, the best first. */
typedef struct {
    int32_t players[SNAKE_MAX_PLAYERS];
    int32_t count;
    int32_t leader; /* NO_SNAKE unless one is ahead of all the others */
} ranking;

static bool has_rounds(const scene *self)
{
    return snake_game_rules(self->facts.settled)->respawn == 0;
}

static int64_t standing_of(const scene *self, int32_t player)
{
    const snake_player *snake = snake_game_player(self->facts.settled, player);
    return has_rounds(self) ? snake->rounds : snake->score;
}

static ranking rank_players(const scene *self)
{
    ranking ranked = {.leader = NO_SNAKE};
    int32_t *players = ranked.players;
    for (int32_t player = 0; player < scene_players(self); player++) {
        const bool is_absent =
            snake_game_player(self->facts.settled, player)->presence == SNAKE_ABSENT;
        if (is_absent && !has_rounds(self))
            continue;
        int32_t place = ranked.count++;
        for (; place > 0 && standing_of(self, players[place - 1]) < standing_of(self, player);
             place--)
            players[place] = players[place - 1];
        players[place] = player;
    }
    if (ranked.count > 1 && standing_of(self, players[0]) > standing_of(self, players[1]))
        ranked.leader = players[0];
    return ranked;
}

static void name_player(const scene *self, int32_t player, char *name, size_t size)
{
    const scene_player *who = &self->facts.players[player];
    if (who->is_vacant)
        snprintf(name, size, "Free seat");
    else if (who->name && who->name[0])
        snake_text_copy(snake_text_of(who->name), name, size);
    else
        snprintf(name, size, "Snake %d", (int)player + 1);
}

/* ---- The scoreboard ---- */

static void draw_swatch(const scene *self, display *out, int32_t player, rect area)
{
    const colour_id colour = self->colours[player];
    if (self->facts.players[player].is_vacant)
        canvas_fill(&out->page, area, L'.', ROLE_GHOST);
    else if (out->look->painted)
        canvas_fill(&out->page, area, L' ', role_of_shade(colour, SNAKE_SHADES / 2));
    else if (player == self->facts.own)
        canvas_fill(&out->page, area, L'=', role_of_snake(colour, PART_HEAD));
    else
        canvas_fill(&out->page, area, L'-', role_of_snake(colour, PART_TEXT));
}

/* Draws as many of a note's phrases as fit whole in one row, and returns the rest. */
static const char *draw_phrases(canvas *page, rect row, const char *note)
{
    size_t size = strlen(note);
    while (size > 0 && (size > (size_t)row.width || (note[size] != ',' && note[size] != '\0')))
        size--;
    canvas_text(page, row.x, row.y, row.width, (snake_text){note, size}, ROLE_FAINT);
    return note + size + strspn(note + size, ", ");
}

/* The rows of `area` after the first are for the note. */
static void draw_entry(const scene *self, display *out, int32_t player, rect area,
                       const ranking *ranked)
{
    canvas *page = &out->page;
    const scene_player *who = &self->facts.players[player];
    char name[PLAYER_NAME_SIZE];
    char points[NUMBER_SIZE];
    name_player(self, player, name, sizeof name);
    const int32_t digits = snprintf(points, sizeof points, "%" PRId64, standing_of(self, player));
    /* A narrow scoreboard takes the column for a fourth digit from the swatches. */
    const bool is_tight = area.width <= NARROW_WIDTH && standing_of(self, ranked->players[0]) > 999;
    const int32_t swatch = is_tight ? 1 : 2;
    const int32_t x = area.x + swatch + 1;
    const int32_t width = area.width - swatch - 1;
    const int32_t beside_points = width - digits - 1;
    /* Rather than cut a name short, the points go below it. */
    const bool is_below = area.height > 1 && text_width(snake_text_of(name)) > beside_points;
    draw_swatch(self, out, player, (rect){area.x, area.y, swatch, is_below ? 2 : 1});
    if (who->is_vacant) {
        canvas_print(page, x, area.y, width, name, ROLE_FAINT);
        return;
    }
    canvas_print(page, x, area.y, is_below ? width : beside_points, name,
                 player == self->facts.own ? ROLE_KEY : ROLE_TEXT);
    canvas_print(page, x + width - digits, is_below ? area.y + 1 : area.y, digits, points,
                 player == ranked->leader ? ROLE_BAR_PRIZE : ROLE_KEY);
    const char *note = who->note;
    for (int32_t row = 1; row < area.height; row++) {
        const int32_t space = is_below && row == 1 ? beside_points : width;
        note = draw_phrases(page, (rect){x, area.y + row, space, 1}, note);
    }
}

/* Returns the rows that the entries took. */
static int32_t draw_entries(const scene *self, display *out, rect area)
{
    const ranking ranked = rank_players(self);
    int32_t rows = area.height >= 2 * ranked.count ? 2 : 1;
    if (area.height >= 3 * ranked.count + LEAST_NEWS_ROWS)
        rows = 3;
    for (int32_t place = 0; place < ranked.count; place++)
        draw_entry(self, out, ranked.players[place],
                   (rect){area.x, area.y + place * rows, area.width, rows}, &ranked);
    return ranked.count * rows;
}

/* ---- The news ---- */

/* Words in several colours that flow from row to row. An area without height only measures. */
typedef struct {
    canvas *page;
    rect area;
    int32_t column, row;
} flow;

static void flow_word(flow *text, snake_text word, role part)
{
    const int32_t width = text_width(word);
    if (text->column > 0 && text->column + width > text->area.width) {
        text->column = 0;
        text->row++;
    }
    if (text->row < text->area.height)
        canvas_text(text->page, text->area.x + text->column, text->area.y + text->row,
                    text->area.width - text->column, word, part);
    text->column += width + 1;
}

static void flow_name(flow *text, const news_name *who, const char *after)
{
    char name[PLAYER_NAME_SIZE + 1];
    snprintf(name, sizeof name, "%s%s", who->name, after);
    if (who->name[0])
        flow_word(text, snake_text_of(name), role_of_snake(who->colour, PART_TEXT));
}

/* Returns the rows that it takes. */
static int32_t draw_item(const scene_news *item, display *out, rect area)
{
    flow text = {&out->page, area, 0, 0};
    flow_name(&text, &item->who, item->is_said ? ":" : "");
    if (item->points != 0) { /* beside whoever got them */
        char points[NUMBER_SIZE];
        snprintf(points, sizeof points, "%+d", (int)item->points);
        flow_word(&text, snake_text_of(points), ROLE_KEY);
    }
    for (snake_text rest = snake_text_of(item->what); rest.size > 0;)
        flow_word(&text, text_take_line(&rest, area.width), item->is_said ? ROLE_TEXT : ROLE_FAINT);
    flow_name(&text, &item->whom, "");
    return text.row + 1;
}

/* The newest is at the bottom, and older ones go up as far as there is space. */
static void draw_news(const scene *self, display *out, rect area)
{
    enum { SPACIOUS = 8 };
    int32_t bottom = area.y + area.height;
    for (int32_t i = self->facts.news_count - 1; i >= 0; i--) {
        const scene_news *item = &self->facts.news[i];
        const int32_t rows = draw_item(item, out, (rect){.width = area.width});
        if (bottom - rows < area.y)
            return;
        draw_item(item, out, (rect){area.x, bottom - rows, area.width, rows});
        bottom -= area.height >= SPACIOUS ? rows + 1 : rows;
    }
}

void scene_draw_scoreboard(const scene *self, display *out)
{
    rect area = self->scoreboard;
    const int32_t used = draw_entries(self, out, area) + 1;
    area.y += used;
    area.height -= used;
    draw_news(self, out, area);
}

/* ---- Elsewhere ---- */

void scene_add_places(const scene *self, bar *line)
{
    static const char *const ordinals[SNAKE_MAX_PLAYERS] = {"1st", "2nd", "3rd", "4th",
                                                            "5th", "6th", "7th", "8th"};
    const ranking ranked = rank_players(self);
    const int32_t unnamed = self->facts.shows_names ? NO_SNAKE : self->facts.own;
    for (int32_t place = 0; place < ranked.count; place++)
        if (ranked.players[place] == unnamed)
            bar_add(line, "%s of %d", ordinals[place], (int)ranked.count);
    for (int32_t place = 0; place < ranked.count; place++) {
        const int32_t player = ranked.players[place];
        char name[NAME_IN_BAR + 1];
        name_player(self, player, name, sizeof name);
        if (player != unnamed)
            bar_add(line, "%s %" PRId64, name, standing_of(self, player));
    }
}

void scene_add_results(const scene *self, panel *box)
{
    const ranking ranked = rank_players(self);
    box->headings[0] = has_rounds(self) ? "Rounds" : "Points";
    box->headings[1] = "Cut-offs";
    box->headings[2] = "Crashes";
    box->row_count = ranked.count;
    for (int32_t place = 0; place < ranked.count; place++) {
        const int32_t player = ranked.players[place];
        const snake_player *snake = snake_game_player(self->facts.settled, player);
        table_row *row = &box->rows[place];
        *row = (table_row){.colour = role_of_snake(self->colours[player], PART_TEXT),
                           .stands_out = player == self->facts.own,
                           .numbers = {standing_of(self, player), snake->cutoffs, snake->crashes}};
        name_player(self, player, row->name, sizeof row->name);
    }
}
