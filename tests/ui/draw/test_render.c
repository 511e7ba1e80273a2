/* What curses sends for a canvas, as libvterm shows it. */
#include "easel.h"
#include "suites.h"

#include "term/description.h"
#include "term/render.h"

#include <curses.h>
#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>
#include <vterm.h>

enum { WIDTH = 80, HEIGHT = 24 };

typedef struct {
    SCREEN *screen;
    renderer out;
    int output; /* reads what curses has written */
    VTerm *vterm;
} wire;

static void wire_open(wire *line)
{
    problem why;
    setenv("TERM", "xterm-256color", 1);
    const int file = open("output", O_WRONLY | O_CREAT, 0600);
    ck_assert(file >= 0 && dup2(file, STDOUT_FILENO) >= 0);
    close(file);
    *line = (wire){.output = open("output", O_RDONLY), .vterm = vterm_new(HEIGHT, WIDTH)};
    line->screen = description_start_curses(&(description_changes){WIDTH, HEIGHT, ""}, &why);
    if (!line->screen || tigetnum("colors") < 256)
        skip_test("this host does not know xterm-256color");
    leaveok(stdscr, TRUE);
    idcok(stdscr, FALSE);
    typeahead(-1);
    vterm_set_utf8(line->vterm, 1);
    vterm_screen_reset(vterm_obtain_screen(line->vterm), 1);
}

static void wire_close(wire *line)
{
    endwin();
    delscreen(line->screen);
    close(line->output);
    vterm_free(line->vterm);
    easel_close();
}

/* Returns how many bytes it took. */
static int32_t send_frame(wire *line, easel *at)
{
    static char bytes[1 << 16];
    render_frame(&line->out, &at->out);
    const ssize_t size = read(line->output, bytes, sizeof bytes);
    ck_assert(size >= 0);
    vterm_input_write(line->vterm, bytes, (size_t)size);
    return (int32_t)size;
}

static int32_t number_of(VTermColor colour)
{
    return VTERM_COLOR_IS_INDEXED(&colour) ? colour.indexed.idx : NO_COLOUR;
}

static void assert_terminal_shows_canvas(const wire *line, const easel *at)
{
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        VTermScreenCell seen;
        vterm_screen_get_cell(vterm_obtain_screen(line->vterm), (VTermPos){i / WIDTH, i % WIDTH},
                              &seen);
        canvas_cell cell = at->out.page.cells[i];
        const appearance look = palette_appearance(&at->out.paints, cell);
        if (cell.glyph == HALF_BLOCK && look.pen == look.paper)
            cell.glyph = L' ';
        const bool pen_shows = cell.glyph != L' ' || look.reverse;
        if ((seen.chars[0] ? (wchar_t)seen.chars[0] : L' ') != cell.glyph ||
            seen.attrs.reverse != look.reverse || number_of(seen.bg) != look.paper ||
            (pen_shows && number_of(seen.fg) != look.pen))
            ck_abort_msg("the terminal differs at %d, %d:\n%s", i % WIDTH, i / WIDTH,
                         easel_text(at));
    }
}

static const struct {
    theme_id theme;
    int32_t most_bytes; /* a move, with a turn every fifth */
} costs[] = {{THEME_GARDEN, 130},
             {THEME_CLASSIC, 30},
             {THEME_MONO, 16},
             {THEME_LCD, 130},
             {THEME_BLOCKS, 200}};

START_TEST(the_terminal_shows_the_canvas)
{
    wire line;
    if (costs[_i].theme == THEME_BLOCKS && !HAVE_WIDE_CURSES)
        skip_test("this curses has no wide characters");
    wire_open(&line);
    for (int32_t snakes = 4; snakes <= SNAKE_MAX_PLAYERS; snakes += 4) {
        easel *at = easel_open_arena(snakes, (terminal_kind){.theme = costs[_i].theme});
        for (int32_t move = 0; move < 100; move++) {
            easel_step(at, easel_wander(at));
            send_frame(&line, at);
            assert_terminal_shows_canvas(&line, at);
        }
    }
    wire_close(&line);
}
END_TEST

START_TEST(a_move_takes_few_bytes_and_the_same_picture_none)
{
    enum { MOVES = 100, SIDE = 5 };
    static const snake_dir square[] = {SNAKE_RIGHT, SNAKE_DOWN, SNAKE_LEFT, SNAKE_UP};
    wire line;
    wire_open(&line);
    easel *at = easel_open(box_game("", (rect){10, 6, 32, 22}, SNAKE_CLASSIC, 0),
                           (terminal_kind){.theme = costs[_i].theme});
    send_frame(&line, at);
    int32_t bytes = 0;
    for (int32_t move = 0; move < MOVES; move++) {
        const snake_dir turn = square[move / SIDE % COUNT(square)];
        at->shown.facts.next.turn[0] = turn;
        easel_draw_all(at);
        bytes += send_frame(&line, at);
        easel_turn(at, turn);
        bytes += send_frame(&line, at);
    }
    ck_assert_int_le(bytes / MOVES, costs[_i].most_bytes);
    easel_draw_all(at);
    ck_assert_int_eq(send_frame(&line, at), 0);
    wire_close(&line);
}
END_TEST

/* A few pairs show at a time, but in all there are many more than the renderer can keep. */
START_TEST(colours_stay_right_when_the_pairs_run_out)
{
    wire line;
    wire_open(&line);
    easel *at = easel_open_arena(2, (terminal_kind){0});
    int32_t restarts = 0;
    for (int32_t part = ROLE_FIRST_SNAKE; part < ROLE_COUNT; part++) {
        const int32_t pairs = line.out.pair_count;
        for (int32_t x = 0; x < ROLE_COUNT - ROLE_FIRST_SNAKE; x++)
            canvas_set(&at->out.page, x, 0,
                       (canvas_cell){L'a', .role = (uint8_t)part,
                                     .under = (uint8_t)(ROLE_FIRST_SNAKE + x)});
        send_frame(&line, at);
        assert_terminal_shows_canvas(&line, at);
        if (line.out.pair_count < pairs)
            restarts++;
    }
    ck_assert_int_gt(restarts, 0);
    wire_close(&line);
}
END_TEST

void add_render_tests(TCase *tests)
{
    tcase_add_test(tests, colours_stay_right_when_the_pairs_run_out);
    tcase_add_loop_test(tests, the_terminal_shows_the_canvas, 0, COUNT(costs));
    tcase_add_loop_test(tests, a_move_takes_few_bytes_and_the_same_picture_none, 0, COUNT(costs));
}
