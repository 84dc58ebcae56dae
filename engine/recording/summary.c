#include "engine/recording/summary.h"

#include <stdio.h>
#include <string.h>

#include "engine/content/json.h"

static void copy_text(char *text, size_t size, const cJSON *value) {
    snprintf(text, size, "%s", cJSON_IsString(value) ? value->valuestring : "");
    text_make_printable(text);
}

static int32_t last_tick(const char *tail, size_t size) {
    for (size_t end = size, start = size; end > 0; end = start ? --start : 0) {
        while (start > 0 && tail[start - 1] != '\n')
            start--;
        cJSON *line = json_parse(tail + start, end - start, "", 1, NULL);
        const double tick = cJSON_GetNumberValue(cJSON_GetObjectItem(line, "tick"));
        const bool ended = cJSON_IsTrue(cJSON_GetObjectItem(line, "end"));
        const bool header = cJSON_HasObjectItem(line, "rekka");
        cJSON_Delete(line);
        if (tick >= 0 && tick <= TIMELINE_MAX_TICKS)
            return (int32_t)tick + !ended;
        if (header)
            return 0;
    }
    return -1;
}

bool recording_summarize(RecordingSummary *summary, const char *head, size_t head_size,
                         const char *tail, size_t tail_size) {
    // This parses the first value and ignores what follows it.
    cJSON *header = cJSON_ParseWithLength(head, head_size);
    const bool is_recording = cJSON_HasObjectItem(header, "rekka");
    for (int player = 0; player < PLAYERS; player++)
        copy_text(summary->weapons[player], sizeof summary->weapons[player],
                  cJSON_GetObjectItem(cJSON_GetObjectItem(header, player_keys[player]), "weapon"));
    copy_text(summary->note, sizeof summary->note, cJSON_GetObjectItem(header, "note"));
    summary->ticks = is_recording ? last_tick(tail, tail_size) : -1;
    cJSON_Delete(header);
    return is_recording;
}
