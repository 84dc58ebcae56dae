// A weapon file being edited: a tree, its text as the writer lays it out, and the way back. It
// need only be JSON; whether it is a good weapon is for content.h to say.
//
// Change the tree, then commit. Commits gather into one undo step until the step is closed, so a
// drag is many commits and one step.
#pragma once

#include "engine/content/document_node.h"

enum { DOCUMENT_MAX_STEPS = 2000 };

typedef struct Document Document;

// NULL, after one error, if the text is not JSON.
Document *document_open(const char *text, size_t size, const char *file, Diagnostics *out);
void document_close(Document *document); // takes NULL

// Its nodes last until a step is closed, undone or redone.
Node *document_root(const Document *document);

// As of the last commit. It differs from the text that was opened in white space alone.
const char *document_text(const Document *document);

// Returns whether the text changed. It costs nothing if no node was set.
bool document_commit(Document *document);

// Whether there have been commits since the last step was closed.
bool document_step_is_open(const Document *document);

// Ends the undo step. Returns whether there was anything in it.
bool document_close_step(Document *document);

// Puts another text in its place, as a step of its own. False, after an error, if it is not JSON.
bool document_replace(Document *document, const char *text, const char *file, Diagnostics *out);

// Both close the open step first, and return false if there is nowhere to go.
bool document_undo(Document *document);
bool document_redo(Document *document);
bool document_can_undo(const Document *document);
bool document_can_redo(const Document *document);
