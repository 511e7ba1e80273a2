#include "ui/menu/menu.h"

#include "ui/room/room_screen.h"
#include "ui/screens/dialog.h"

void friends_screen_open(app *ui)
{
    problem why;
    if (!room_screen_open_arena(ui, &why))
        dialog_tell(ui, &why);
}
