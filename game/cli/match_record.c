#include "game/cli/match_record.h"

#include "game/cli/cli.h"

static void report(MatchRecord *record, const FileError *error) {
    if (!record->failed)
        cli_fail("%s: %s; the recording stops here", record->path.text, error->text);
    record->failed = true;
}

void match_record_follow(MatchRecord *record, Timeline *timeline, int32_t tick) {
    static const Role roles[PLAYERS] = {ROLE_PLAYER, ROLE_PLAYER};
    FileError error;
    if (!record->path.text[0] || record->failed)
        return;
    if (!record->file)
        record->file = recording_file_create(record->path.text, timeline, roles, "online", &error);
    if (!record->file || !recording_file_follow(record->file, tick, &error))
        report(record, &error);
}

bool match_record_close(MatchRecord *record, int32_t tick) {
    FileError error;
    if (!recording_file_close(record->file, tick, &error))
        report(record, &error);
    const bool whole = !record->failed;
    *record = (MatchRecord){0};
    return whole;
}
