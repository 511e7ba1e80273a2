/* What the program needs from the operating system, besides a terminal. */
#ifndef TERM_SYSTEM_H
#define TERM_SYSTEM_H

#include <stdint.h>

/* 64 bits that cannot be guessed. */
uint64_t system_entropy(void);

/* Each of these sets the character set of the C library, in place of setlocale(). */

/* The user's own. If this host lacks that locale, UTF-8, unless its name gives another set. */
void system_use_terminal_charset(void);
/* UTF-8, whatever the user's locale is. */
void system_use_utf8(void);

#endif
