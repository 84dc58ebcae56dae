// Any bytes as a weapon file, a fighter file and a document to edit.
#include <stdlib.h>
#include <string.h>

#include "engine/content/content.h"
#include "engine/content/document.h"
#include "tests/fuzz/fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Source source = {"w", "w.json", (const char *)data, size, false};
    Diagnostics problems = {0};
    DataFile *weapon = data_file_load_weapon(&source, &problems);
    if ((weapon == NULL) != (problems.errors > 0))
        abort();
    data_file_release(data_file_load_fighter(&source, &problems));
    for (int32_t i = 0; i < problems.count; i++) {
        char text[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(&problems.items[i], text);
    }
    diagnostics_clear(&problems);

    // What plays can be edited, and still plays as the editor lays it out.
    Document *document = document_open(source.text, size, "w.json", NULL);
    if (weapon) {
        const char *text = document ? document_text(document) : "";
        DataFile *again =
            data_file_load_weapon(&(Source){"w", "w.json", text, strlen(text), false}, NULL);
        if (!again)
            abort();
        data_file_release(again);
    }
    document_close(document);
    data_file_release(weapon);
    return 0;
}
