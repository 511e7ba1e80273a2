#include "ui/menu/menu.h"

#include "ui/room/room.h"
#include "ui/screens/dialog.h"

void friends_screen_open(app *ui)
{
    problem why;
    room_request arena = {0};
    choices_init(&arena.wanted);
    if (!room_join(ui, &arena, &why))
        dialog_tell(ui, &why);
}
