// stb_ds's growable arrays and hash maps. Its macros spell `typeof` as GNU C does, which C11 lacks.
#pragma once

#ifndef typeof
#define typeof __typeof__
#endif

#include <stb_ds.h>
