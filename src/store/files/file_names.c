/* The names of files: making them, ordering them, and listing those in a folder. */
#include "store/files/file.h"

#include "base/printable.h"

#include <dirent.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define DIGITS "0123456789"

const char *file_name_of(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

int file_folder_length(const char *path)
{
    return (int)(file_name_of(path) - path);
}

bool file_join(char path[PATH_SIZE], const char *folder, const char *name, problem *why)
{
    if (snprintf(path, PATH_SIZE, "%s/%s", folder, name) >= PATH_SIZE)
        return PROBLEM(why, folder, "this path is too long");
    return true;
}

bool file_full_path(char path[PATH_SIZE], const char *typed, problem *why)
{
    char current[PATH_SIZE];
    const char *home = getenv("HOME");
    if (typed[0] == '/')
        return file_join(path, "", typed + 1, why);
    if (home && strncmp(typed, "~/", 2) == 0)
        return file_join(path, home, typed + 2, why);
    if (!getcwd(current, sizeof current))
        return PROBLEM_ERRNO(why, "the current folder");
    return file_join(path, current, typed, why);
}

/* These two know only ASCII, so that no locale changes a name or an order. */
static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static char to_small(char c)
{
    return c >= 'A' && c <= 'Z' ? (char)(c - 'A' + 'a') : c;
}

void file_name_append(char *name, size_t size, snake_text text)
{
    size_t used = strlen(name);
    bool new_word = true;
    for (size_t i = 0; i < text.size && used + 2 < size; i++) {
        const char c = to_small(text.at[i]);
        if (!is_digit(c) && (c < 'a' || c > 'z')) {
            new_word = true;
            continue;
        }
        if (new_word && used > 0)
            name[used++] = '-';
        name[used++] = c;
        new_word = false;
    }
    name[used] = '\0';
}

uint64_t file_hash(snake_text text)
{
    uint64_t hash = UINT64_C(0xcbf29ce484222325);
    for (size_t i = 0; i < text.size; i++)
        hash = (hash ^ (unsigned char)text.at[i]) * UINT64_C(0x100000001b3);
    return hash;
}

void file_key(char key[FILE_KEY_SIZE], const char *label, const char *identity)
{
    key[0] = '\0';
    file_name_append(key, FILE_KEY_SIZE - strlen("-0123456789abcdef"), snake_text_of(label));
    text_append(key, FILE_KEY_SIZE, "%s%016" PRIx64, key[0] ? "-" : "",
                file_hash(snake_text_of(identity)));
}

/* Compares the numbers that two names begin with, and moves both names past them. Without leading
 * zeros the longer number is the greater, so there is no limit to their size. */
static int compare_digits(const char **a, const char **b)
{
    const char *digits_a = *a + strspn(*a, "0");
    const char *digits_b = *b + strspn(*b, "0");
    const size_t length_a = strspn(digits_a, DIGITS);
    const size_t length_b = strspn(digits_b, DIGITS);
    *a = digits_a + length_a;
    *b = digits_b + length_b;
    if (length_a != length_b)
        return length_a < length_b ? -1 : 1;
    return memcmp(digits_a, digits_b, length_a);
}

/* A dot comes before any other character, so that "maze.txt" is before "maze-2.txt". */
static int weight_of(char c)
{
    return c == '.' ? 1 : (unsigned char)to_small(c);
}

int file_name_compare(const char *a, const char *b)
{
    const char *rest_a = a;
    const char *rest_b = b;
    while (*rest_a && *rest_b) {
        int order = 0;
        if (is_digit(*rest_a) && is_digit(*rest_b))
            order = compare_digits(&rest_a, &rest_b);
        else
            order = weight_of(*rest_a++) - weight_of(*rest_b++);
        if (order != 0)
            return order;
    }
    if (*rest_a || *rest_b)
        return *rest_a ? 1 : -1;
    return strcmp(a, b);
}

static int compare_entries(const struct dirent **a, const struct dirent **b)
{
    return file_name_compare((*a)->d_name, (*b)->d_name);
}

static int is_shown(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

bool file_list_read(const char *folder, file_list *list, problem *why)
{
    *list = (file_list){0};
    const int count = scandir(folder, &list->entries, is_shown, compare_entries);
    if (count < 0) {
        problem_from_errno(why, folder);
        return why->code == PROBLEM_MISSING;
    }
    list->count = count;
    list->names = calloc((size_t)count + 1, sizeof *list->names);
    if (!list->names) {
        file_list_free(list);
        return PROBLEM_MEMORY(why);
    }
    for (int32_t i = 0; i < count; i++)
        list->names[i] = list->entries[i]->d_name;
    return true;
}

void file_list_free(file_list *list)
{
    for (int32_t i = 0; i < list->count; i++)
        free(list->entries[i]);
    free(list->entries);
    free(list->names);
    *list = (file_list){0};
}
