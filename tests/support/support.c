#include "support.h"

#include <fcntl.h>
#include <ftw.h>
#include <locale.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TEST_SECONDS = 120, EXIT_SKIPPED = 77 };

static char home[PATH_SIZE];
/* A file that grows by one byte for each test that is skipped, in whichever process. */
static FILE *skipped_tests;

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)kind, (void)place;
    return remove(path);
}

void home_enter(void)
{
    static const char *const unwanted[] = {"XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CONFIG_HOME",
                                           "NO_COLOR",      "LINES",          "COLUMNS",
                                           "LC_ALL",        "LC_CTYPE",       "LOGNAME"};
    snprintf(home, sizeof home, "/tmp/snake-test-XXXXXX");
    if (!mkdtemp(home) || chdir(home) != 0)
        abort();
    for (int32_t i = 0; i < COUNT(unwanted); i++)
        unsetenv(unwanted[i]);
    setenv("HOME", home, 1);
    setenv("XDG_DATA_DIRS", formatted("%s/" HOST_DATA_HOME, home), 1);
    setenv("XDG_CONFIG_DIRS", formatted("%s/" HOST_CONFIG_HOME, home), 1);
    setenv("USER", "tester", 1);
    if (getenv("SNAKE")) /* helper processes are the game, not this test */
        setenv("SNAKE_PROGRAM", snake_program(), 1);
    setenv("LANG", "C.UTF-8", 1);
    setenv("TERM", "xterm-256color", 1);
    setlocale(LC_CTYPE, "C.UTF-8");
}

void home_leave(void)
{
    nftw(home, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

int run_groups(const char *suite_name, const test_group *groups, int32_t count)
{
    Suite *suite = suite_create(suite_name);
    for (int32_t i = 0; i < count; i++) {
        TCase *tests = tcase_create(groups[i].name);
        tcase_set_timeout(tests, TEST_SECONDS);
        tcase_add_checked_fixture(tests, home_enter, home_leave);
        groups[i].add_tests(tests);
        suite_add_tcase(suite, tests);
    }
    check_set_max_msg_size(1 << 16);
    SRunner *runner = srunner_create(suite);
    skipped_tests = tmpfile();
    if (!skipped_tests)
        abort();
    fcntl(fileno(skipped_tests), F_SETFD, FD_CLOEXEC);
    srunner_run_all(runner, CK_ENV);
    const int run = srunner_ntests_run(runner);
    const int failed = srunner_ntests_failed(runner);
    const int skipped = (int)lseek(fileno(skipped_tests), 0, SEEK_END);
    srunner_free(runner);
    if (skipped > 0)
        printf("Skipped: %d of those %d\n", skipped, run);
    if (failed > 0)
        return EXIT_FAILURE;
    return skipped > 0 && skipped == run ? EXIT_SKIPPED : EXIT_SUCCESS;
}

void skip_test(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    printf("SKIP: %s: ", tcase_name());
    vprintf(format, arguments);
    putchar('\n');
    va_end(arguments);
    fputc('s', skipped_tests);
    fflush(NULL);
    home_leave();
    /* Check takes a test whose process exits with 0 for one that has passed. */
    _exit(EXIT_SUCCESS);
}

void assert_presence(const char *text, const char *part, bool wanted, const char *file, int line)
{
    ck_assert_msg((strstr(text, part) != NULL) == wanted, "%s:%d: \"%s\" is %s in:\n%.6000s", file,
                  line, part, wanted ? "not" : "wrongly", text);
}

int32_t count_of(const char *text, const char *part)
{
    int32_t count = 0;
    for (const char *at = strstr(text, part); at; at = strstr(at + strlen(part), part))
        count++;
    return count;
}

const char *formatted(const char *format, ...)
{
    static char buffers[8][PATH_SIZE];
    static int32_t next;
    char *buffer = buffers[next++ % COUNT(buffers)];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(buffer, PATH_SIZE, format, arguments);
    va_end(arguments);
    return buffer;
}

int split_words(char *line, const char **words, int capacity)
{
    int count = 0;
    for (char *word = strtok(line, " "); word && count + 1 < capacity; word = strtok(NULL, " "))
        words[count++] = word;
    words[count] = NULL;
    return count;
}

void put_file(const char *path, const char *text)
{
    problem why;
    if (!file_store(path, snake_text_of(text), &why)) {
        fprintf(stderr, "%s\n", why.text);
        abort();
    }
}

/* nftw() passes no context. */
static struct {
    size_t source_length;
    const char *target;
} copying;

static int copy_entry(const char *path, const struct stat *status, int kind, struct FTW *place)
{
    (void)status, (void)place;
    if (kind == FTW_F)
        put_file(formatted("%s%s", copying.target, path + copying.source_length), get_file(path));
    return 0;
}

static void copy_fixture(const char *release, const char *name, const char *target)
{
    char source[PATH_SIZE];
    snprintf(source, sizeof source, "%s",
             source_path(formatted("tests/fixtures/%s/%s", release, name)));
    copying.source_length = strlen(source);
    copying.target = target;
    if (nftw(source, copy_entry, 16, 0) != 0)
        abort();
}

void put_home_of(const char *release)
{
    /* The settings come first, or they would be newer than the menu's choices and win over them. */
    copy_fixture(release, "config", ".config/snake");
    copy_fixture(release, "data", DATA);
    copy_fixture(release, "state", STATE);
}

void put_released_home(void)
{
    put_home_of("1.0");
}

const char *get_file(const char *path)
{
    static char *texts[2];
    static int32_t next;
    char **text = &texts[next++ % COUNT(texts)];
    file_text file;
    problem why;
    free(*text);
    *text = file_read(path, INT32_MAX, &file, &why) ? strndup(file.bytes, file.size) : strdup("");
    free(file.bytes);
    return *text;
}

int32_t files_in(const char *folder)
{
    file_list list;
    problem why;
    const int32_t count = file_list_read(folder, &list, &why) ? list.count : -1;
    file_list_free(&list);
    return count;
}

static const char *required(const char *variable)
{
    const char *value = getenv(variable);
    if (value)
        return value;
    fprintf(stderr, "%s is not set; run this through make\n", variable);
    abort();
}

const char *snake_program(void)
{
    return required("SNAKE");
}

const char *built_program(const char *name)
{
    const int folder = (int)(strlen(snake_program()) - strlen("snake"));
    return formatted("%.*s%s", folder, snake_program(), name);
}

const char *starved_program(void)
{
    return built_program("tests/starved-snake");
}

const char *source_path(const char *name)
{
    return formatted("%s/%s", required("SOURCES"), name);
}

void exec_command(const char *command)
{
    char line[PATH_SIZE];
    const char *words[64];
    snprintf(line, sizeof line, "%s", command);
    split_words(line, words, COUNT(words));
    for (const char **word = words; *word; word++)
        if (strcmp(*word, "snake") == 0)
            *word = snake_program();
        else if (strcmp(*word, "starved-snake") == 0)
            *word = starved_program();
    if (words[0])
        execvp(words[0], (char *const *)words);
    _exit(NOT_FOUND);
}

const outcome *run_command(const char *command)
{
    static outcome result;
    const pid_t child = fork();
    if (child == 0) {
        dup2(open("/dev/null", O_RDONLY), STDIN_FILENO);
        dup2(open(".out", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDOUT_FILENO);
        dup2(open(".err", O_WRONLY | O_CREAT | O_TRUNC, 0600), STDERR_FILENO);
        exec_command(command);
    }
    int status = 0;
    waitpid(child, &status, 0);
    result.status = WIFEXITED(status) ? WEXITSTATUS(status) : -WTERMSIG(status);
    snprintf(result.out, sizeof result.out, "%s", get_file(".out"));
    snprintf(result.err, sizeof result.err, "%s", get_file(".err"));
    return &result;
}

const outcome *run_snake(const char *format, ...)
{
    char command[PATH_SIZE] = "snake ";
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(command + strlen(command), sizeof command - strlen(command), format, arguments);
    va_end(arguments);
    return run_command(command);
}

char *box_text(int32_t width, int32_t height)
{
    char *text = calloc((size_t)height * ((size_t)width + 1) + 1, 1);
    if (!text)
        abort();
    char *at = text;
    for (int32_t y = 0; y < height; y++, *at++ = '\n')
        for (int32_t x = 0; x < width; x++)
            *at++ = x == 0 || y == 0 || x == width - 1 || y == height - 1 ? '#' : '.';
    return text;
}

void put_box(const char *path, const char *keys, int32_t width, int32_t height, int32_t x,
             int32_t y)
{
    char *text = box_text(width, height);
    problem why;
    text[y * (width + 1) + x] = '>';
    put_file(path, keys);
    file_append(path, snake_text_of(text), &why);
    free(text);
}
