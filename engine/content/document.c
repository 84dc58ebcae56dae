#include "engine/content/document.h"

#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/writer.h"

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

// What lay between two texts' common start and common end. Applying a step swaps `middle` with
// what is there now, which makes it its own inverse.
typedef struct {
    size_t head, tail;
    char *middle;
} Step;

struct Document {
    Arena arena;
    Node *root;
    char *text;
    char *step_start; // the text when the open step began; NULL if none is open
    Step *steps;
    ptrdiff_t done;
    bool marked; // the file began with a byte order mark, which is not white space
    bool crlf;   // as its first line ended, so do all
};

static char *text_part(const char *text, size_t length) {
    return memcpy(memory_alloc(length + 1), text, length);
}

static char *text_splice(const char *text, size_t head, const char *middle, size_t tail) {
    const size_t length = strlen(middle);
    char *result = memory_alloc(head + length + tail + 1);
    memcpy(result, text, head);
    memcpy(result + head, middle, length + 1);
    memcpy(result + head + length, text + strlen(text) - tail, tail);
    return result;
}

static void keep_conventions(Document *document, const char *text, size_t size) {
    const char *feed = memchr(text, '\n', size);
    document->marked = text[0] == BYTE_ORDER_MARK[0];
    document->crlf = feed && feed > text && feed[-1] == '\r';
}

static char *lay_out(const Document *document) {
    char *text = writer_file(document->root, document->crlf ? "\r\n" : "\n");
    if (!document->marked)
        return text;
    char *marked = text_splice(text, 0, BYTE_ORDER_MARK, strlen(text));
    free(text);
    return marked;
}

// Takes `text`. The tree is read anew, which also frees what edits have left behind.
static void adopt(Document *document, char *text) {
    free(document->text);
    document->text = text;
    keep_conventions(document, text, strlen(text));
    arena_free(&document->arena);
    document->root = node_parse(&document->arena, text, strlen(text), "", NULL);
}

Document *document_open(const char *text, size_t size, const char *file, Diagnostics *out) {
    Document *document = memory_alloc(sizeof *document);
    document->root = node_parse(&document->arena, text, size, file, out);
    if (!document->root) {
        document_close(document);
        return NULL;
    }
    keep_conventions(document, text, size);
    document->text = lay_out(document);
    return document;
}

static void forget_steps_from(Document *document, ptrdiff_t first) {
    while (arrlen(document->steps) > first)
        free(arrpop(document->steps).middle);
}

void document_close(Document *document) {
    if (!document)
        return;
    forget_steps_from(document, 0);
    arrfree(document->steps);
    arena_free(&document->arena);
    free(document->text);
    free(document->step_start);
    free(document);
}

Node *document_root(const Document *document) {
    return document->root;
}

const char *document_text(const Document *document) {
    return document->text;
}

bool document_commit(Document *document) {
    if (!document->root->touched)
        return false;
    document->root->touched = false;
    char *text = lay_out(document);
    if (strcmp(text, document->text) == 0) {
        free(text);
        return false;
    }
    if (!document->step_start)
        document->step_start = memory_text(document->text);
    free(document->text);
    document->text = text;
    return true;
}

static Step step_between(const char *before, const char *after) {
    const size_t before_length = strlen(before);
    const size_t after_length = strlen(after);
    const size_t shorter = before_length < after_length ? before_length : after_length;
    Step step = {0};
    while (step.head < shorter && before[step.head] == after[step.head])
        step.head++;
    while (step.head + step.tail < shorter &&
           before[before_length - step.tail - 1] == after[after_length - step.tail - 1])
        step.tail++;
    step.middle = text_part(before + step.head, before_length - step.head - step.tail);
    return step;
}

bool document_step_is_open(const Document *document) {
    return document->step_start != NULL;
}

static bool step_has_changes(const Document *document) {
    return document->step_start && strcmp(document->step_start, document->text) != 0;
}

bool document_close_step(Document *document) {
    const bool changed = step_has_changes(document);
    if (changed) {
        forget_steps_from(document, document->done);
        arrput(document->steps, step_between(document->step_start, document->text));
        if (arrlen(document->steps) > DOCUMENT_MAX_STEPS) {
            free(document->steps[0].middle);
            arrdel(document->steps, 0);
        }
        document->done = arrlen(document->steps);
    }
    if (document->step_start)
        adopt(document, memory_text(document->text));
    free(document->step_start);
    document->step_start = NULL;
    return changed;
}

bool document_replace(Document *document, const char *text, const char *file, Diagnostics *out) {
    document_close_step(document);
    Node *root = node_parse(&document->arena, text, strlen(text), file, out);
    if (!root)
        return false;
    document->root = root;
    keep_conventions(document, text, strlen(text));
    root->touched = true;
    document_commit(document);
    document_close_step(document);
    return true;
}

static void apply(Document *document, Step *step) {
    const char *text = document->text;
    char *removed = text_part(text + step->head, strlen(text) - step->head - step->tail);
    adopt(document, text_splice(text, step->head, step->middle, step->tail));
    free(step->middle);
    step->middle = removed;
}

bool document_can_undo(const Document *document) {
    return document->done > 0 || step_has_changes(document);
}

bool document_can_redo(const Document *document) {
    return document->done < arrlen(document->steps) && !step_has_changes(document);
}

bool document_undo(Document *document) {
    document_close_step(document);
    if (!document_can_undo(document))
        return false;
    apply(document, &document->steps[--document->done]);
    return true;
}

bool document_redo(Document *document) {
    document_close_step(document);
    if (!document_can_redo(document))
        return false;
    apply(document, &document->steps[document->done++]);
    return true;
}
