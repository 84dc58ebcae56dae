#include "engine/content/writer.h"

#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "engine/content/text.h"

enum { WEAPON_LAYOUT = -1, ROOTS_ON_ONE_LINE = 2 };

typedef struct {
    char *text; // an stb_ds array
    int open_depth;
    const char *line_end;
} Writer;

static void put(Writer *writer, const char *text) {
    text_push(&writer->text, text);
}

static void new_line(Writer *writer, int depth) {
    put(writer, writer->line_end);
    for (int i = 0; i < depth; i++)
        put(writer, "  ");
}

static bool holds_objects(const Node *node) {
    NODE_EACH (item, node) {
        if (item->kind == NODE_OBJECT)
            return true;
    }
    return false;
}

static bool is_opened(const Writer *writer, const Node *node, int depth) {
    if (writer->open_depth != WEAPON_LAYOUT)
        return depth < writer->open_depth && holds_objects(node);
    if (depth != 1 || !node->key)
        return depth == 0;
    return name_equal(node->key, "actions") || name_equal(node->key, "states") ||
           (name_equal(node->key, "roots") && node_count(node) > ROOTS_ON_ONE_LINE);
}

static void write_value(Writer *writer, const Node *node, int depth) {
    if (node->spelling) {
        put(writer, node->spelling);
        return;
    }
    const bool opened = node->first && is_opened(writer, node, depth);
    put(writer, node->kind == NODE_LIST ? "[" : "{");
    NODE_EACH (item, node) {
        if (opened)
            new_line(writer, depth + 1);
        if (item->key) {
            put(writer, item->key_spelling);
            put(writer, ": ");
        }
        write_value(writer, item, depth + 1);
        put(writer, !item->next ? "" : opened ? "," : ", ");
    }
    if (opened)
        new_line(writer, depth);
    put(writer, node->kind == NODE_LIST ? "]" : "}");
}

static char *write_all(const Node *node, int open_depth, const char *line_end) {
    Writer writer = {NULL, open_depth, line_end};
    write_value(&writer, node, 0);
    put(&writer, line_end);
    arrput(writer.text, '\0');
    char *text = memory_text(writer.text);
    arrfree(writer.text);
    return text;
}

char *writer_file(const Node *root, const char *line_end) {
    return write_all(root, WEAPON_LAYOUT, line_end);
}

char *writer_line(const Node *node) {
    return write_all(node, 0, "");
}

char *writer_indented(const Node *root, int depth) {
    return write_all(root, depth, "\n");
}
