/* Whatever a bot writes: an answer is a direction and belongs to a request, and a complaint has no
 * control character. */
#include "fuzz.h"

#include "bot/bot.h"

enum { NEXT_REQUEST = 0xFF }; /* this byte is not written, but has the game ask again */

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static bot program;
    program = (bot){.pipes = {-1, -1, -1}, .is_thinking = true, .answer = SNAKE_AHEAD, .asked = 1};
    for (size_t i = 0; i < size; i++) {
        if (data[i] != NEXT_REQUEST) {
            bot_take_output(&program, (snake_text){(const char *)data + i, 1});
        } else if (!program.is_thinking && !program.fault) {
            program.is_thinking = true;
            program.asked++;
        }
    }
    require(program.answer <= SNAKE_AHEAD && program.answered <= program.asked);
    require(program.answered > 0 || program.answer == SNAKE_AHEAD);
    for (const char *c = program.trouble; *c; c++)
        require((unsigned char)*c >= ' ' && *c != 0x7F);
    return 0;
}
