#include "game/screens/recording_file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const DataFolders *folders;
    Library *library; // opened only if the recording needs it
} Local;

static Content *local_content(void *context, Diagnostics *out) {
    Local *local = context;
    if (!local->library)
        local->library = library_open(local->folders, false);
    const Diagnostics *problems = library_problems(local->library);
    if (problems->errors == 0)
        return library_content(local->library);
    diagnostics_append(out, problems);
    return NULL;
}

static bool read_file(Recording *recording, const char *path, const RecordingOptions *options,
                      Diagnostics *out) {
    *recording = (Recording){0};
    FileData data;
    if (!files_read_reporting(path, MAX_RECORDING_BYTES, &data, out))
        return false;
    const bool read = recording_read(recording, data.bytes, data.size, path, options, out);
    free(data.bytes);
    return read;
}

bool recording_file_read(Recording *recording, const char *path, const DataFolders *folders,
                         bool other_weapons, Diagnostics *out) {
    Local local = {folders, NULL};
    const RecordingOptions options = {local_content, &local, other_weapons, .only = folders->only};
    const bool read = read_file(recording, path, &options, out);
    library_close(local.library);
    return read;
}

static Content *given_content(void *context, Diagnostics *out) {
    (void)out;
    return context;
}

bool recording_file_read_buttons(Recording *recording, const char *path, Diagnostics *out) {
    static const char stand_in[] = "{\"states\": {\"none\": {\"frames\": 1}}}";
    const Source weapon_source = {"none", "none", stand_in, sizeof stand_in - 1, false};
    DataFile *fighter = data_file_default_fighter();
    DataFile *weapon = data_file_load_weapon(&weapon_source, NULL);
    Content *content = content_create(fighter, &weapon, 1);
    const RecordingOptions options = {given_content, content, .any_weapon = true};
    const bool read = read_file(recording, path, &options, out);
    content_release(content);
    data_file_release(weapon);
    data_file_release(fighter);
    return read;
}

struct RecordingFile {
    FILE *stream;
    Recorder *recorder;
    int32_t written_tick;
    int failure; // errno
};

static bool report(const RecordingFile *file, FileError *error) {
    return !file->failure || files_fail(error, FILE_FAILED, strerror(file->failure));
}

static bool append(RecordingFile *file, const char *text, FileError *error) {
    if (!file->failure && (fputs(text, file->stream) == EOF || fflush(file->stream) == EOF))
        file->failure = errno;
    return report(file, error);
}

static void destroy(RecordingFile *file) {
    recorder_destroy(file->recorder);
    fclose(file->stream);
    free(file);
}

RecordingFile *recording_file_create(const char *path, Timeline *timeline,
                                     const Role roles[PLAYERS], const char *note,
                                     FileError *error) {
    FILE *stream = files_create(path, error);
    if (!stream)
        return NULL;
    RecordingFile *file = memory_alloc(sizeof *file);
    *file = (RecordingFile){.stream = stream, .recorder = recorder_create(timeline, roles, note)};
    if (append(file, recorder_write(file->recorder, 0), error))
        return file;
    destroy(file);
    files_remove(path, NULL);
    return NULL;
}

bool recording_file_follow(RecordingFile *file, int32_t tick, FileError *error) {
    const int32_t second = tick - tick % TICKS_PER_SECOND;
    if (file->failure || second <= file->written_tick)
        return true;
    file->written_tick = second;
    return append(file, recorder_write(file->recorder, second), error);
}

bool recording_file_close(RecordingFile *file, int32_t tick, FileError *error) {
    if (!file)
        return true;
    const bool written = append(file, recorder_finish(file->recorder, tick), error);
    destroy(file);
    return written;
}

bool recording_file_save(const char *path, Timeline *timeline, const Role roles[PLAYERS],
                         const char *note, FileError *error) {
    RecordingFile *file = recording_file_create(path, timeline, roles, note, error);
    return file && recording_file_close(file, timeline_length(timeline), error);
}
