/* What the editor's tests press, and the map that most of them start from. */
#ifndef TESTS_UI_EDITOR_KEYS_H
#define TESTS_UI_EDITOR_KEYS_H

#include "support/driver.h"
#include "ui/editor/editor.h"

#define SAVE "\023"
#define SAVE_AS "\017"
#define CLEAR "\025"
#define HOME "\033[H\033[5~" /* to the top left */
#define FIELD ".......\n.......\n.......\n.......\n.......\n"
#define DRAFTS STATE "recovered"

static inline void open_picker(void)
{
    editor_open_picker(start(""), LEVEL_DEFAULT, LEVELS_NAMED);
}

#endif
