/* Prints the result of each replay, with nothing but ISO C and the library. */
#include "core/snakecore.h"

#include <stdio.h>
#include <stdlib.h>

int main(int argc, char **argv)
{
    static char text[1 << 16];
    for (int i = 1; i < argc; i++) {
        FILE *file = fopen(argv[i], "rb");
        if (!file)
            return EXIT_FAILURE;
        const size_t size = fread(text, 1, sizeof text, file);
        fclose(file);
        snake_game *end = NULL;
        snake_error error;
        snake_replay *replay = snake_replay_parse(text, size, &end, &error);
        if (replay)
            printf("%s: ok, score %ld, %ld moves\n", argv[i],
                   (long)snake_game_player(end, 0)->score, (long)snake_game_moves(end));
        else
            printf("%s:%d: %s\n", argv[i], (int)error.line, error.message);
        snake_game_free(end);
        snake_replay_free(replay);
    }
    return EXIT_SUCCESS;
}
