#include "game/cli/launch.h"

#include <stdlib.h>

#include "engine/timeline/timeline.h"
#include "game/platform/clock.h"
#include "game/platform/files.h"

ExitCode launch_try_record_path(const char *path) {
    if (!path)
        return EXIT_OK;
    FileData data;
    FileError error;
    // An empty file, as mktemp makes, holds nothing to lose.
    if (files_read(path, 0, &data, NULL)) {
        free(data.bytes);
        files_remove(path, NULL);
    }
    FILE *trial = files_create(path, &error);
    if (!trial)
        return cli_fail("%s: %s%s", path, error.text,
                        error.kind == FILE_EXISTS ? "; a recording never replaces a file" : "");
    fclose(trial);
    files_remove(path, NULL);
    return EXIT_OK;
}

ExitCode launch_options(const Call *call, Launch *launch) {
    int32_t ticks = 0;
    if (!cli_number(call, "ticks", 1, TIMELINE_MAX_TICKS, &ticks))
        return EXIT_WRONG_CALL;
    launch->app.quit_after_ticks = ticks;
    launch->app.record_path = cli_option(call, "record");
    return launch_try_record_path(launch->app.record_path);
}

static ExitCode run_window(const Launch *launch, const AppOptions *options) {
    // A signal during start-up must still leave whole files.
    clock_catch_stop_signals();
    App *app = app_open(options);
    Screen *first = app ? launch->open(app, launch->context) : NULL;
    if (!first) {
        app_close(app);
        return EXIT_FAILED;
    }
    app_push(app, first);
    app_run(app);
    return app_close(app) ? EXIT_FAILED : EXIT_OK;
}

ExitCode launch_run(const Call *call, const Launch *launch) {
    AppOptions options = launch->app;
    options.library = library_open(&call->folders, true);
    options.assets_folder = call->folders.assets.text;
    const bool playable = launch->own_weapons || library_content(options.library);
    if (!launch->own_weapons) {
        fprintf(stderr, "rekka: weapons from %s\n", path_resolve(call->folders.combos.text).text);
        cli_print_problems(library_problems(options.library));
    }
    const ExitCode code = playable ? run_window(launch, &options) : EXIT_FAILED;
    library_close(options.library);
    return code;
}
