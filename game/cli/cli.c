#include "game/cli/cli.h"

#include <assert.h>
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/names.h"
#include "game/cli/help.h"
#include "game/platform/files.h"

// What getopt_long returns for an operand, and for the option at index 0.
enum { OPERAND = 1, FIRST_OPTION = 256 };

PRINTF_LIKE(1, 0) static void print_message(const char *format, va_list arguments) {
    char text[DIAGNOSTIC_TEXT_SIZE];
    vsnprintf(text, sizeof text, format, arguments);
    text_make_printable(text);
    fprintf(stderr, "rekka: %s\n", text);
}

ExitCode cli_wrong_call(const Call *call, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'rekka %s%s--help'.\n", call ? call->command->name : "", call ? " " : "");
    return EXIT_WRONG_CALL;
}

ExitCode cli_fail(const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    print_message(format, arguments);
    va_end(arguments);
    return EXIT_FAILED;
}

void cli_print_json(cJSON *value) {
    char *text = cJSON_PrintUnformatted(value);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(value);
}

void cli_print_problems(const Diagnostics *problems) {
    for (int32_t i = 0; i < problems->count; i++) {
        char text[DIAGNOSTIC_TEXT_SIZE];
        diagnostic_format(&problems->items[i], text);
        fprintf(stderr, "%s\n", text);
    }
}

Library *cli_open_library(const Call *call) {
    Library *library = library_open(&call->folders, false);
    if (library_problems(library)->errors == 0)
        return library;
    cli_print_problems(library_problems(library));
    library_close(library);
    return NULL;
}

static int option_index(const Call *call, const char *name) {
    int index = 0;
    while (call->options[index] && strcmp(call->options[index]->name, name) != 0)
        index++;
    assert(call->options[index]);
    return index;
}

const char *cli_option(const Call *call, const char *name) {
    return call->values[option_index(call, name)][0];
}

const char *cli_option_second(const Call *call, const char *name) {
    return call->values[option_index(call, name)][1];
}

bool cli_number(const Call *call, const char *name, int32_t min, int32_t max, int32_t *value) {
    const char *text = cli_option(call, name);
    if (!text)
        return true;
    char *end = NULL;
    const long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < min || number > max) {
        cli_wrong_call(call, "--%s needs a whole number from %d to %d, not \"%s\"", name, min, max,
                       text);
        return false;
    }
    *value = (int32_t)number;
    return true;
}

static void list_options(Call *call, struct option longs[CLI_MAX_OPTIONS]) {
    int count = 0;
    const CliOption *lists[] = {call->command->options, cli_common_options};
    for (int i = 0; i < 2; i++) {
        for (const CliOption *option = lists[i]; option && option->name; option++, count++) {
            assert(count + 1 < CLI_MAX_OPTIONS);
            call->options[count] = option;
            longs[count] =
                (struct option){option->name, option->arguments ? required_argument : no_argument,
                                NULL, FIRST_OPTION + count};
        }
    }
}

static ExitCode refuse_option(const Call *call, const char *typed) {
    if (optopt >= FIRST_OPTION) {
        const CliOption *option = call->options[optopt - FIRST_OPTION];
        return option->arguments
                   ? cli_wrong_call(call, "--%s needs %s", option->name, option->arguments)
                   : cli_wrong_call(call, "--%s takes no value", option->name);
    }
    Suggestion suggestion = {.typed = typed + strspn(typed, "-")};
    for (int i = 0; call->options[i]; i++)
        suggestion_offer(&suggestion, call->options[i]->name);
    return cli_wrong_call(call, "unknown option %s%s", typed, suggestion_text(&suggestion));
}

// `name_at` is where the command's own name stands among the arguments, or 0.
static ExitCode parse(Call *call, int argc, char **argv, int name_at) {
    struct option longs[CLI_MAX_OPTIONS] = {0};
    list_options(call, longs);
    optind = opterr = 0;
    for (int at = 1, found; (found = getopt_long(argc, argv, "-h", longs, NULL)) != -1;
         at = optind) {
        if (found == OPERAND) {
            if (at != name_at)
                arrput(call->operands, optarg);
            continue;
        }
        const int index = found == 'h' ? option_index(call, "help") : found - FIRST_OPTION;
        const CliOption *option = index >= 0 ? call->options[index] : NULL;
        if (!option)
            return refuse_option(call, argv[at]);
        const char **values = call->values[index];
        values[0] = option->arguments ? optarg : "";
        if (option->arguments && strchr(option->arguments, ' ')) {
            if (optind == argc || strncmp(argv[optind], "--", 2) == 0)
                return cli_wrong_call(call, "--%s needs %s", option->name, option->arguments);
            values[1] = argv[optind++];
        }
    }
    while (optind < argc)
        arrput(call->operands, argv[optind++]);
    call->operand_count = (int32_t)arrlen(call->operands);
    return EXIT_OK;
}

// A folder of the user's is recognised by what it must hold.
static Path choose_folder(const char *given, const char *name, const char *sign) {
    if (given)
        return path_from(given);
    return files_exists(path_join(name, sign).text) ? path_from(name)
                                                    : path_join(paths_shipped().text, name);
}

Path cli_default_combos(void) {
    return choose_folder(NULL, "combos", ".");
}

static ExitCode run(Call *call) {
    const CliCommand *command = call->command;
    if (cli_option(call, "help")) {
        help_print_command(command);
        return EXIT_OK;
    }
    if (call->operand_count < command->min_operands)
        return cli_wrong_call(call, "%s needs %s", command->name, command->operands);
    if (call->operands && call->operand_count > command->max_operands)
        return cli_wrong_call(call, "unexpected argument \"%s\"",
                              call->operands[command->max_operands]);
    const char *assets = cli_option(call, "assets");
    if (assets && !files_is_folder(assets))
        return cli_fail("%s: there is no such folder", assets);
    call->folders.combos = choose_folder(cli_option(call, "combos"), "combos", ".");
    call->folders.assets = choose_folder(assets, "assets", FIGHTER_FILE);

    const char *weapons = cli_option(call, "weapons");
    char *list = weapons ? memory_text(weapons) : NULL;
    const char **only = NULL;
    char *rest = NULL;
    for (char *name = list ? strtok_r(list, ",", &rest) : NULL; name;
         name = strtok_r(NULL, ",", &rest))
        arrput(only, name + strspn(name, " "));
    if (only)
        arrput(only, NULL);
    call->folders.only = only;
    const ExitCode code =
        weapons && !only ? cli_wrong_call(call, "--weapons needs A,B") : command->run(call);
    arrfree(only);
    free(list);
    return code;
}

// The place of the command's name, which only common options may come before; else 0.
static int find_command_name(int argc, char **argv) {
    for (int at = 1; at < argc; at++) {
        if (argv[at][0] != '-')
            return at;
        const CliOption *option = cli_common_options;
        const char *name = argv[at] + strspn(argv[at], "-");
        while (option->arguments && strncmp(name, option->name, strlen(option->name)) != 0)
            option++;
        if (!option->arguments)
            break;
        at += !strchr(name, '=');
    }
    return 0;
}

static const CliCommand *find_command(const char *name) {
    Suggestion suggestion = {.typed = name};
    for (const CliCommand *const *command = cli_commands; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
        suggestion_offer(&suggestion, (*command)->name);
    }
    cli_wrong_call(NULL, "unknown command \"%s\"%s", name, suggestion_text(&suggestion));
    return NULL;
}

static ExitCode dispatch(int argc, char **argv) {
    if (argc == 2 && name_find((const char *const[]){"--help", "-h", "help", NULL}, argv[1]) >= 0) {
        help_print_program();
        return EXIT_OK;
    }
    if (argc == 2 && strcmp(argv[1], "--version") == 0) {
        puts("rekka " REKKA_VERSION);
        return EXIT_OK;
    }
    const int name_at = find_command_name(argc, argv);
    Call call = {.command = name_at ? find_command(argv[name_at]) : cli_commands[0]};
    ExitCode code = call.command ? parse(&call, argc, argv, name_at) : EXIT_WRONG_CALL;
    if (code == EXIT_OK)
        code = run(&call);
    arrfree(call.operands);
    return code;
}

ExitCode cli_main(int argc, char **argv) {
    files_survive_size_limit();
    const ExitCode code = dispatch(argc, argv);
    if (fflush(stdout) == EOF || ferror(stdout))
        return cli_fail("the output could not be written: %s", strerror(errno));
    return code;
}
