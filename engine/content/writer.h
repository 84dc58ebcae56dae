// The one layout of weapon files. It is decided by structure and never by width, so a changed
// number changes one line: each key of the top object, each action and each state has its own.
#pragma once

#include "engine/content/document_node.h"

// Both are for free().
char *writer_file(const Node *root, const char *line_end);
char *writer_line(const Node *node);

// For a file that is not a weapon: each value less than `depth` deep that holds objects is opened.
char *writer_indented(const Node *root, int depth);
