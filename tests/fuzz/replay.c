/* A replay is refused in plain words, or else it can be written and read again. */
#include "fuzz.h"

/* A fuzzer cannot guess the checks, so the linker puts this in place of what computes them. */
// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-non-const-parameter)
void __wrap_snake_replay_hash_line(uint64_t *check, snake_text key, snake_text value,
                                   const snake_game *game, char *digits);
void __wrap_snake_replay_hash_line(uint64_t *check, snake_text key, snake_text value,
                                   const snake_game *game, char *digits)
{
    (void)check, (void)key, (void)value, (void)game;
    memcpy(digits, "00000000", sizeof "00000000");
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp,readability-non-const-parameter)

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    snake_error error;
    snake_replay *replay = snake_replay_parse((const char *)data, size, NULL, &error);
    if (!replay) {
        require_printable(&error);
        return 0;
    }
    require(snake_replay_is_one((const char *)data, size));
    size_t saved_size = 0;
    char *saved = snake_replay_format(replay, &saved_size);
    snake_replay *again = snake_replay_parse(saved, saved_size, NULL, NULL);
    require(again && snake_replay_moves(again) == snake_replay_moves(replay));
    snake_free(saved);
    snake_replay_free(again);
    snake_replay_free(replay);
    return 0;
}
