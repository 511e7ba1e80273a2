#include "room/wire/address.h"

#include "room/server/names.h"
#include "store/files/file.h"
#include "store/files/xdg.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/utsname.h>

#define SHARED_NAME "snake-room"

static bool is_fit_name(const char *name)
{
    char clean[ROOM_NAME_SIZE];
    snake_text_copy(snake_text_of(name), clean, sizeof clean);
    return name[0] != '\0' && name[0] != '.' && strcmp(clean, name) == 0;
}

bool address_parse_remote(room_address *address, const char *given, problem *why)
{
    if (!given)
        given = ROOM_OPEN_ARENA;
    if (strchr(given, '/')) {
        *address = (room_address){.name = SHARED_NAME, .shared = true};
        snprintf(address->folder, sizeof address->folder, "%s", given);
        size_t length = strlen(address->folder);
        while (length > 1 && address->folder[length - 1] == '/')
            address->folder[--length] = '\0';
        return true;
    }
    if (!is_fit_name(given))
        return PROBLEM(why, NULL,
                       "a room's name is plain text of 1 to %d bytes, with no dot at its start",
                       ROOM_NAME_SIZE - 1);
    *address = (room_address){.shared = false};
    snprintf(address->name, sizeof address->name, "%s", given);
    return true;
}

static bool check_folder(const char *folder, problem *why)
{
    struct stat status;
    if (stat(folder, &status) != 0)
        return PROBLEM_ERRNO(why, folder);
    if (!S_ISDIR(status.st_mode))
        return PROBLEM(why, folder, "a room with a '/' in its name must be a folder");
    return true;
}

bool address_parse(room_address *address, const char *given, problem *why)
{
    if (!address_parse_remote(address, given, why))
        return false;
    if (address->shared)
        return check_folder(given, why);
    /* Machines that share a home cannot reach each other's sockets, and would think them stale. */
    struct utsname machine;
    uname(&machine);
    return xdg_path(address->folder, why, XDG_STATE, "rooms/%s", machine.nodename);
}

bool address_is_open_arena(const char *given)
{
    return !given || strcmp(given, ROOM_OPEN_ARENA) == 0;
}

void address_file(const room_address *address, int32_t number, char file[ROOM_FILE_SIZE])
{
    snprintf(file, ROOM_FILE_SIZE, "%s.%d", address->name, (int)number);
}

int32_t address_from_file(room_address *address, const char *file)
{
    const char *dot = strrchr(file, '.');
    uint64_t number = 0;
    if (!dot || dot - file >= ROOM_NAME_SIZE ||
        !snake_text_number(snake_text_of(dot + 1), ROOM_MOST_NUMBERS, &number))
        return 0;
    snprintf(address->name, sizeof address->name, "%.*s", (int)(dot - file), file);
    return (int32_t)number;
}

void address_title(const room_address *address, int32_t number, char title[ROOM_FILE_SIZE])
{
    const char *name = address->shared ? file_name_of(address->folder) : address->name;
    snake_text_copy(snake_text_of(name), title, ROOM_NAME_SIZE);
    if (number > 1) {
        const size_t length = strlen(title);
        snprintf(title + length, ROOM_FILE_SIZE - length, " %d", (int)number);
    }
}

bool address_is_listed_as(const room_address *address, int32_t number, const char *title)
{
    char own[ROOM_FILE_SIZE];
    char listed[ROOM_FILE_SIZE];
    address_title(address, number, own);
    name_clean(own, listed, sizeof listed);
    return strcmp(title, own) == 0 || strcmp(title, listed) == 0;
}

void address_path(const room_address *address, int32_t number, char path[ROOM_PATH_SIZE])
{
    char file[ROOM_FILE_SIZE];
    address_file(address, number, file);
    snprintf(path, ROOM_PATH_SIZE, "%s/%s", address->folder, file);
}
