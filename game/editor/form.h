// Inside the inspector: rows, and the widgets for each type of field.
#pragma once

#include "game/editor/editor.h"

#define FORM_ROW_HEIGHT 27.0F
#define FORM_BUTTON_WIDTH 22.0F

typedef struct {
    Editor *editor;
    Ui *ui;
    Rect view, rest;
    int indent;
    float revealed_y; // of the deepest row so far on the way to what is revealed; else NAN
} Form;

typedef struct {
    UiId id;
    Rect whole, value;
    bool visible, open;
} Row;

typedef struct {
    const char *label;
    const Field *field; // for its help; may be NULL
    Color color;        // of the label, if it is not the usual
    bool folds;         // a click on the label opens what lies under it
    bool is_group;      // the rows under it show its problems
} RowStyle;

// A label, and room for a value and after it one button.
Row form_row(Form *form, const Slot *slot, RowStyle style);

// A button after the row's value. True when clicked.
bool form_button(Form *form, Row row, const char *label, const char *hint);

void form_heading(Form *form, const char *text);

// The place of a value on a line of its own, under the last row.
Rect form_line(Form *form);

// Every field of the table, the note, and any key that does not belong.
void form_object(Form *form, const Slot *object, const FieldTable *table);
void form_field(Form *form, const Slot *object, const Field *field);

// The widget of a field that holds no objects.
void form_value(Form *form, const Slot *slot, const Field *field, Row row);

// The value as JSON, to mend one of the wrong type.
void form_raw(Form *form, const Slot *slot, Row row);

// A state's `next`, or a root map.
void form_branches(Form *form, const Slot *map, const Field *field);

// The roots and switch attacks that start the selected state.
void form_entries(Form *form);

// Dim text that takes a click: what a field comes to when it is left out.
bool form_placeholder(Form *form, UiId id, Rect rect, const char *text);
