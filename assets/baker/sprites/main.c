// Bakes a fighter's sprite sheet, or a contact sheet of some of its clips, from key poses.
#include "assets/baker/sprites/cel.h"
#include "assets/baker/sprites/contact.h"
#include "engine/content/ds.h"

#include <stdio.h>

static void write_sheet(const Script *script, const char *folder, const char *name) {
    AtlasCel *cels = NULL;
    for (const Clip *clip = script->clips; clip < script->clips + arrlen(script->clips); clip++)
        for (int i = 0; i < arrlen(clip->cels); i++)
            arrput(cels, cel_draw(&clip->cels[i], script->gear, clip->name));
    atlas_write(cels, (int)arrlen(cels), folder, name);
    arrfree(cels);
}

int main(int argc, char **argv) {
    if (argc < 4) {
        fputs("usage: bake_sprites POSE_FOLDER SHEET OUTPUT_FOLDER\n"
              "       bake_sprites POSE_FOLDER SHEET CONTACT.png CLIP...\n",
              stderr);
        return 2;
    }
    Script script = script_load(argv[1], argv[2]);
    if (argc == 4)
        write_sheet(&script, argv[3], argv[2]);
    else
        contact_write(&script, argv[3], argv + 4, argc - 4);
    script_free(&script);
    return 0;
}
