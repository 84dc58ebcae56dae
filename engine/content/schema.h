// The weapon file's JSON Schema (draft 7), made from the field table. It knows keys and keywords in
// lower case only, and cannot tell whether a name points anywhere.
#pragma once

// For free().
char *schema_text(void);
