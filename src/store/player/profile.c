#include "store/player/profile.h"

#include "store/files/file.h"

#include <stdio.h>

profile profile_of_player(const char *name)
{
    profile visitor;
    char key[FILE_KEY_SIZE];
    file_key(key, name, name);
    snprintf(visitor.folder, sizeof visitor.folder, "visitors/%s/", key);
    return visitor;
}

bool profile_path(char path[PATH_SIZE], const profile *who, xdg_home home, const char *name,
                  problem *why)
{
    return xdg_path(path, why, home, "%s%s", who->folder, name);
}
