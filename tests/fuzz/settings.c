/* Whatever the settings say, each key has one meaning and every complaint is fit to show. */
#include "ui/settings.h"
#include "base/printable.h"
#include "fuzz.h"

#include <locale.h>

static void complain(const problem *complaint, const char *path, void *context)
{
    (void)path;
    (void)context;
    for (snake_text rest = snake_text_of(complaint->text); rest.size > 0;) {
        snake_text line = text_take_line(&rest, 20);
        while (line.size > 0) {
            const wchar_t c = text_next(&line);
            require(c >= L' ' && (c < 0x7F || c > 0x9F));
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    user_settings set;
    char text[2 * PATH_SIZE];
    setlocale(LC_CTYPE, "C.UTF-8");
    settings_init(&set);
    settings_parse(&set, (snake_text){(const char *)data, size}, "config", complain, NULL);
    choices_format(&set.defaults, text, sizeof text);
    keymap_name_steering(&set.keys, 0, 0, text);
    for (action what = 0; what < ACTION_NONE; what++)
        for (int32_t i = 0; i < KEYS_AN_ACTION && set.keys.keys[what][i]; i++)
            require(keymap_action(&set.keys, set.keys.keys[what][i]) == what);
    return 0;
}
