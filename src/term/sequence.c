/* Most sequences have the form of ECMA-48: '[' or 'O', numbers with ';' between them, and a final
 * letter or '~'. The first number and the final byte name the key. A second number stands for
 * Shift or Ctrl, and is ignored: an arrow is an arrow with them too. */
#include "term/sequence.h"

#include "base/problem.h"

#include <assert.h>
#include <string.h>

enum { DEL = 0x7F, MOST_NUMBERS = 3, LARGEST_NUMBER = 100000 };
enum { OLD_MOUSE_SIZE = 5, OLD_MOUSE_OFFSET = 32, KEYPAD_OFFSET = 'p' - '0' };

static const struct {
    const char *bytes;
    int32_t code;
} exact_forms[] = {
    {"[0n", K_ANSWER},       {"[n", K_ANSWER},      {"[O", K_FOCUS_LOST}, {"[I", K_FOCUS_GAINED},
    {"[200~", PASTE_BEGINS}, {"[201~", PASTE_ENDS}, {"OM", K_ENTER}, /* on the keypad */
};

static const struct {
    int32_t number; /* 1 if there is none */
    char last;
    int32_t code;
} numbered_forms[] = {
    {1, 'A', K_UP},
    {1, 'B', K_DOWN},
    {1, 'C', K_RIGHT},
    {1, 'D', K_LEFT},
    {1, 'H', K_HOME},
    {1, 'F', K_END},
    {1, '~', K_HOME},
    {3, '~', K_DELETE},
    {4, '~', K_END},
    {5, '~', K_PAGE_UP},
    {6, '~', K_PAGE_DOWN},
    /* rxvt's own; its arrows have small letters with Shift or Ctrl. */
    {7, '~', K_HOME},
    {8, '~', K_END},
    {1, 'a', K_UP},
    {1, 'b', K_DOWN},
    {1, 'c', K_RIGHT},
    {1, 'd', K_LEFT},
};

static bool begins_with(const sequence *text, const char *prefix)
{
    const size_t size = strlen(prefix);
    return (size_t)text->size >= size && memcmp(text->bytes, prefix, size) == 0;
}

static bool is_digit(unsigned char byte)
{
    return byte >= '0' && byte <= '9';
}

bool sequence_accepts(const sequence *begun, unsigned char byte)
{
    /* The old form of a mouse report has a byte of any value for each of its three numbers. */
    return begins_with(begun, "[M") || (byte >= ' ' && byte < DEL);
}

bool sequence_add(sequence *begun, unsigned char byte)
{
    if (begun->size < SEQUENCE_SIZE)
        begun->bytes[begun->size++] = byte;
    if (begun->size == 1)
        return false;
    if (begins_with(begun, "[M"))
        return begun->size == OLD_MOUSE_SIZE;
    if (begins_with(begun, "[[")) /* a function key on Linux's console */
        return begun->size == 3;
    if (!begins_with(begun, "[") && !begins_with(begun, "O")) /* as in ESC ( B */
        return true;
    if (byte == '$') /* final on rxvt, after a single number; elsewhere one more byte follows */
        return is_digit(begun->bytes[1]) && !memchr(begun->bytes, ';', (size_t)begun->size);
    return byte >= '@';
}

/* Reads the numbers between `from` and the final byte. False if anything else is there. */
static bool read_numbers(const sequence *whole, int32_t from, int32_t numbers[MOST_NUMBERS])
{
    int32_t index = 0;
    for (int32_t at = from; at < whole->size - 1; at++) {
        const unsigned char byte = whole->bytes[at];
        if (byte == ';' && index + 1 < MOST_NUMBERS)
            index++;
        else if (is_digit(byte) && numbers[index] < LARGEST_NUMBER)
            numbers[index] = 10 * numbers[index] + (byte - '0');
        else
            return false;
    }
    return true;
}

/* The first number of a mouse report holds these bits. */
static int32_t mouse_code(int32_t bits)
{
    enum { BUTTON = 3, LEFT = 0, RIGHT = 2, ROLLED_UP = 0, ROLLED_DOWN = 1 };
    enum { MOTION = 32, WHEEL = 64, EXTRA_BUTTONS = 128 };
    const int32_t button = bits & BUTTON;
    if (bits < 0 || (bits & EXTRA_BUTTONS))
        return 0;
    if (bits & WHEEL) {
        if (button == ROLLED_UP)
            return K_WHEEL_UP;
        return button == ROLLED_DOWN ? K_WHEEL_DOWN : 0;
    }
    if (button != LEFT && button != RIGHT)
        return 0;
    if (bits & MOTION)
        return K_DRAG;
    return button == LEFT ? K_CLICK : K_RIGHT_CLICK;
}

/* The terminal counts columns and rows from 1. */
static key mouse_key(int32_t bits, int32_t column, int32_t row)
{
    return (key){.code = mouse_code(bits), .x = column - 1, .y = row - 1};
}

static key numbered_answer(int32_t row, int32_t column)
{
    if (row < FIRST_NUMBERED_ROW || column < 1 || column > NUMBERS_A_ROW)
        return (key){0};
    return (key){.code = K_ANSWER, .x = (row - FIRST_NUMBERED_ROW) * NUMBERS_A_ROW + column};
}

static int32_t keyboard_code(const sequence *whole)
{
    const unsigned char last = whole->bytes[whole->size - 1];
    int32_t numbers[MOST_NUMBERS] = {0};
    for (int32_t i = 0; i < COUNT(exact_forms); i++)
        if (begins_with(whole, exact_forms[i].bytes))
            return exact_forms[i].code;
    /* A keypad in application mode sends its signs and digits as the letters 'j' to 'y'. */
    if (begins_with(whole, "O") && whole->size == 2 && last >= 'j' && last <= 'y')
        return last - KEYPAD_OFFSET;
    if (!begins_with(whole, "[") && !begins_with(whole, "O"))
        return 0;
    if (!read_numbers(whole, 1, numbers))
        return 0;
    const int32_t number = numbers[0] == 0 ? 1 : numbers[0];
    for (int32_t i = 0; i < COUNT(numbered_forms); i++)
        if (numbered_forms[i].number == number && numbered_forms[i].last == (char)last)
            return numbered_forms[i].code;
    return 0;
}

key sequence_key(const sequence *whole)
{
    const unsigned char *bytes = whole->bytes;
    int32_t numbers[MOST_NUMBERS] = {0};
    assert(whole->size >= 2);
    if (whole->size == SEQUENCE_SIZE)
        return (key){0};
    if (begins_with(whole, "[M"))
        return mouse_key(bytes[2] - OLD_MOUSE_OFFSET, bytes[3] - OLD_MOUSE_OFFSET,
                         bytes[4] - OLD_MOUSE_OFFSET);
    /* The newer form; it ends in a small 'm' when the button is let go. */
    if (begins_with(whole, "[<") && bytes[whole->size - 1] == 'M' &&
        read_numbers(whole, 2, numbers))
        return mouse_key(numbers[0], numbers[1], numbers[2]);
    if (begins_with(whole, "[") && bytes[whole->size - 1] == 'R' && read_numbers(whole, 1, numbers))
        return numbered_answer(numbers[0], numbers[1]);
    return (key){.code = keyboard_code(whole)};
}
