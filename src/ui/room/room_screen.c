#include "ui/room/room_screen.h"

#include "room/address.h"

#include <string.h>

bool room_screen_open(app *ui, const char *room_name, bool watching, problem *why)
{
    room_address address;
    if (room_name && strchr(room_name, '/') && !ui->user.may.name_files)
        return PROBLEM_AS(why, PROBLEM_DENIED, NULL, "a room in a kiosk cannot be a folder");
    if (!address_parse(&address, room_name, why))
        return false;
    return PROBLEM(why, NULL, "there is no room to %s", watching ? "watch" : "join");
}
