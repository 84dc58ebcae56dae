#include "game/platform/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/platform/paths.h"

enum { COPY_MAX_SIZE = 1 << 30, TEMPORARY_NAME_TRIES = 100 };

bool files_fail(FileError *error, FileErrorKind kind, const char *text) {
    if (error) {
        error->kind = kind;
        snprintf(error->text, sizeof error->text, "%s", text);
    }
    return false;
}

static bool fail(FileError *error) {
    const int code = errno;
    const FileErrorKind other = code == EEXIST ? FILE_EXISTS : FILE_FAILED;
    return files_fail(error, code == ENOENT ? FILE_ABSENT : other, strerror(code));
}

void files_survive_size_limit(void) {
    signal(SIGXFSZ, SIG_IGN);
}

typedef enum { PART_WHOLE, PART_HEAD, PART_TAIL } Part;

static bool read_open_file(int file, Part part, size_t max_size, FileData *data, FileError *error) {
    struct stat status;
    if (fstat(file, &status) != 0) {
        return fail(error);
    }
    if (!S_ISREG(status.st_mode)) {
        return files_fail(error, FILE_FAILED,
                          S_ISDIR(status.st_mode) ? "Is a folder, not a file" : "Not a plain file");
    }
    const size_t whole = (size_t)status.st_size;
    const size_t size = part == PART_WHOLE || whole < max_size ? whole : max_size;
    const size_t first = part == PART_TAIL ? whole - size : 0;
    if (size > max_size) {
        char text[sizeof error->text];
        snprintf(text, sizeof text, "File is %zu bytes long; the limit is %zu", size, max_size);
        return files_fail(error, FILE_TOO_LARGE, text);
    }
    char *bytes = malloc(size + 1);
    size_t done = 0;
    ssize_t got = bytes ? 1 : -1;
    while (got > 0 && done < size) {
        got = pread(file, bytes + done, size - done, (off_t)(first + done));
        done += got > 0 ? (size_t)got : 0;
    }
    if (got < 0) {
        fail(error);
        free(bytes);
        return false;
    }
    bytes[done] = '\0';
    *data = (FileData){bytes, done};
    return true;
}

static bool read_part(const char *path, Part part, size_t max_size, FileData *data,
                      FileError *error) {
    *data = (FileData){0};
    // Without O_NONBLOCK, opening a pipe would wait for a writer.
    const int file = open(path, O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0) {
        return fail(error);
    }
    const bool ok = read_open_file(file, part, max_size, data, error);
    close(file);
    return ok;
}

bool files_read(const char *path, size_t max_size, FileData *data, FileError *error) {
    return read_part(path, PART_WHOLE, max_size, data, error);
}

bool files_read_reporting(const char *path, size_t max_size, FileData *data, Diagnostics *out) {
    FileError error;
    const bool read = files_read(path, max_size, data, &error);
    if (!read) {
        diagnostics_add(out, SEVERITY_ERROR, path, NULL, "%s", error.text);
    }
    return read;
}

bool files_read_head(const char *path, size_t size, FileData *data, FileError *error) {
    return read_part(path, PART_HEAD, size, data, error);
}

bool files_read_tail(const char *path, size_t size, FileData *data, FileError *error) {
    return read_part(path, PART_TAIL, size, data, error);
}

FILE *files_create(const char *path, FileError *error) {
    FILE *file = fopen(path, "wbx");
    if (!file) {
        fail(error);
    }
    return file;
}

// Fills and closes a file just created, and removes it if any of that fails.
static bool finish_file(FILE *file, const char *path, const void *bytes, size_t size,
                        FileError *error) {
    const bool written = size == 0 || fwrite(bytes, 1, size, file) == size;
    bool ok = (written && fflush(file) == 0 && fsync(fileno(file)) == 0) || fail(error);
    if (fclose(file) != 0 && ok) {
        ok = fail(error);
    }
    if (!ok) {
        remove(path);
    }
    return ok;
}

// The name is hidden and has no extension, so that nothing takes the file for a weapon.
static FILE *create_beside(const char *path, Path *temporary, FileError *error) {
    for (int i = 0; i < TEMPORARY_NAME_TRIES; i++) {
        char name[64];
        snprintf(name, sizeof name, ".rekka-%ld-%d", (long)getpid(), i);
        *temporary = path_join(path_folder(path).text, name);
        FILE *file = files_create(temporary->text, error);
        if (file || errno != EEXIST) {
            return file;
        }
    }
    return NULL;
}

bool files_write(const char *path, const void *bytes, size_t size, FileError *error) {
    const Path target = path_resolve(path);
    struct stat old;
    const bool existed = stat(target.text, &old) == 0;
    if (existed && !S_ISREG(old.st_mode)) {
        return files_fail(error, FILE_FAILED, "Not a plain file");
    }
    if (existed && access(target.text, W_OK) != 0) {
        return fail(error);
    }
    Path temporary;
    FILE *file = create_beside(target.text, &temporary, error);
    if (!file) {
        return false;
    }
    if (existed) {
        fchmod(fileno(file), old.st_mode & 07777);
    }
    if (!finish_file(file, temporary.text, bytes, size, error)) {
        return false;
    }
    if (!files_rename(temporary.text, target.text, error)) {
        remove(temporary.text);
        return false;
    }
    return true;
}

bool files_copy(const char *from, const char *to, FileError *error) {
    FileData data;
    if (!files_read(from, COPY_MAX_SIZE, &data, error)) {
        return false;
    }
    FILE *file = files_create(to, error);
    const bool ok = file && finish_file(file, to, data.bytes, data.size, error);
    free(data.bytes);
    return ok;
}

bool files_rename(const char *from, const char *to, FileError *error) {
    return rename(from, to) == 0 || fail(error);
}

bool files_remove(const char *path, FileError *error) {
    return remove(path) == 0 || fail(error);
}

bool files_make_folders(const char *path, FileError *error) {
    if (files_is_folder(path)) {
        return true;
    }
    const Path parent = path_folder(path);
    if (strcmp(parent.text, path) != 0 && !files_make_folders(parent.text, error)) {
        return false;
    }
    if (mkdir(path, 0777) == 0) {
        return true;
    }
    return errno == EEXIST ? files_is_folder(path) || files_fail(error, FILE_FAILED, "Not a folder")
                           : fail(error);
}

static int compare_names(const void *a, const void *b) {
    return strcmp(*(char *const *)a, *(char *const *)b);
}

bool files_list(const char *folder, FileList *list, FileError *error) {
    *list = (FileList){0};
    DIR *stream = opendir(folder);
    if (!stream) {
        return fail(error);
    }
    for (const struct dirent *entry = readdir(stream); entry; entry = readdir(stream)) {
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0) {
            arrput(list->names, memory_text(entry->d_name));
        }
    }
    closedir(stream);
    if (list->names) {
        list->count = arrlenu(list->names);
        qsort(list->names, list->count, sizeof *list->names, compare_names);
    }
    return true;
}

void files_list_free(FileList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->names[i]);
    }
    arrfree(list->names);
    list->count = 0;
}

bool files_exists(const char *path) {
    return access(path, F_OK) == 0;
}

bool files_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool files_is_writable(const char *path) {
    const Path target = path_resolve(path);
    struct stat status;
    if (stat(target.text, &status) == 0 &&
        (!(status.st_mode & (S_IWUSR | S_IWGRP | S_IWOTH)) || access(target.text, W_OK) != 0)) {
        return false;
    }
    return files_is_folder(target.text) || access(path_folder(target.text).text, W_OK) == 0;
}

int64_t files_modified_ns(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return 0;
    }
    return (int64_t)status.st_mtim.tv_sec * 1000000000 + status.st_mtim.tv_nsec;
}
