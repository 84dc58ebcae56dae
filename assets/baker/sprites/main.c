// Bakes a fighter's sprite sheet, or a contact sheet of some of its clips, from key poses.
#include "assets/baker/sprites/contact.h"
#include "assets/baker/sprites/sheet.h"

#include <stdio.h>

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("usage: bake_sprites POSE_FOLDER SHEET OUTPUT_FOLDER\n"
              "       bake_sprites POSE_FOLDER SHEET CONTACT.png CLIP...\n",
              stderr);
        return 2;
    }
    Script script = script_load(argv[1], argv[2]);
    if (argc == 4)
        sheet_write(&script, argv[3], argv[2]);
    else
        contact_write(&script, argv[3], argv + 4, argc - 4);
    script_free(&script);
    return 0;
}
