#include "steps.h"

#include "base/printable.h"

enum { PAGE_TEXT_WIDTH = 34 };

app *open_menu(const char *arguments)
{
    app *ui = start(arguments);
    pass(0);
    return ui;
}

void type(const char *bytes)
{
    press(bytes);
    pass(0);
}

void click_on(const char *text)
{
    click(picture_find(picture(), text));
    pass(0);
}

const char *selected_row(const app *ui)
{
    static char text[1024];
    const canvas *page = &ui->display.page;
    const char *shown = picture();
    size_t size = 0;
    for (int32_t i = 0; i < page->width * page->height; i++) {
        const char c = shown[i + i / page->width];
        const bool is_spare = c == ' ' && (size == 0 || text[size - 1] == ' ');
        const role part = page->cells[i].role;
        if ((part == ROLE_SELECTED || part == ROLE_SELECTED_NOTE) && !is_spare)
            text[size++] = c;
    }
    text[size] = '\0';
    return text;
}

const char *line_of(const char *label)
{
    static char text[1024];
    const char *shown = strstr(picture(), label);
    ck_assert_msg(shown, "no line %s in\n%s", label, picture());
    size_t size = 0;
    for (int32_t i = 0; i < PAGE_TEXT_WIDTH && shown[i] != '\n'; i++)
        if (shown[i] != ' ' || shown[i + 1] != ' ')
            text[size++] = shown[i];
    text[size] = '\0';
    return text;
}

void leave_game(const char *arguments, int32_t moves)
{
    put_corridor("m");
    start(formatted("-m m %s", arguments));
    press(RIGHT);
    while (!picture_find(picture(), formatted("Score %d", (int)moves * 10)).glyph) {
        assert_hides("You win");
        pass(10);
    }
    stop();
}

void put_pack(const char *folder, int32_t count)
{
    char index[LINE_SIZE] = "";
    for (int number = 1; number <= count; number++) {
        put_file(
            formatted("%s/%d.txt", folder, number),
            formatted("name = Hall %d\nfood = 20\n##############\n#..>.........#\n##############\n",
                      number));
        text_append(index, sizeof index, "%d = %d 2\n", number, number);
    }
    put_file(formatted("%s/campaign", folder), index);
}

void clear_level(void)
{
    press(RIGHT);
    pass(3000);
    assert_shows("You win");
}
