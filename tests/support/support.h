/* What all the suites share. Check runs each test in a process of its own, with a fresh home. */
#ifndef TESTS_SUPPORT_H
#define TESTS_SUPPORT_H

#include "store/files/file.h"

#include <check.h>

typedef struct {
    const char *name;
    void (*add_tests)(TCase *tests);
} test_group;

int run_groups(const char *suite_name, const test_group *groups, int32_t count);

#define assert_has(text, part) assert_presence(text, part, true, __FILE__, __LINE__)
#define assert_lacks(text, part) assert_presence(text, part, false, __FILE__, __LINE__)
void assert_presence(const char *text, const char *part, bool wanted, const char *file, int line);
int32_t count_of(const char *text, const char *part);
/* Like sprintf, into one of several buffers that are used in turn. */
PRINTF_LIKE(1) const char *formatted(const char *format, ...);
/* Splits at spaces, in place, and ends the list with NULL. Returns how many there are. */
int split_words(char *line, const char **words, int capacity);

/* Ends the test at once, and reports it as skipped and why. A suite in which every test that ran
 * was skipped exits with 77, which Automake shows as SKIP. */
PRINTF_LIKE(1) _Noreturn void skip_test(const char *format, ...);

/* Makes an empty folder, enters it, and makes it HOME. */
void home_enter(void);
void home_leave(void);
#define DATA ".local/share/snake/"
#define STATE ".local/state/snake/"
#define CONFIG ".config/snake/config"
/* What a host provides is looked for here, and not in the machine's own folders. */
#define HOST_DATA_HOME "host/share"
#define HOST_CONFIG_HOME "host/etc"
#define HOST_DATA HOST_DATA_HOME "/snake/"
#define HOST_CONFIG HOST_CONFIG_HOME "/snake/config"

/* Fills the home with what a release stored: see tests/fixtures/README. */
void put_home_of(const char *release);
/* The same for 1.0. */
void put_released_home(void);
void put_file(const char *path, const char *text);
/* "" if there is no such file. Valid until the second call after this one. */
const char *get_file(const char *path);
int32_t files_in(const char *folder);
/* From the environment that make sets up. */
const char *snake_program(void);
const char *built_program(const char *name);
const char *starved_program(void);
const char *source_path(const char *name);

typedef struct {
    int status;
    char out[1 << 16], err[1 << 12];
} outcome;

enum { NOT_FOUND = 127 };
/* Becomes a command, which is split at spaces. The words "snake" and "starved-snake" stand for the
 * programs under test. */
_Noreturn void exec_command(const char *command);
/* Runs one without a terminal. Valid until the next call. */
const outcome *run_command(const char *command);
PRINTF_LIKE(1) const outcome *run_snake(const char *format, ...);

/* A map of that size with a wall all round. free() it. */
char *box_text(int32_t width, int32_t height);
/* A map file: `keys`, then a walled board with a start that faces right at x, y. */
void put_box(const char *path, const char *keys, int32_t width, int32_t height, int32_t x,
             int32_t y);

#endif
