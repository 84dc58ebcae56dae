#include "game/screens/online_screen.h"

#include <stdlib.h>

#include "game/screens/join_screen.h"
#include "game/screens/online_fight.h"
#include "game/screens/online_panels.h"
#include "game/screens/online_server.h"

enum {
    CLOSING_PATIENCE_MS = 300,
    DEAF_TICKS = 45, // after an ending, so that a press meant for the fight does not dismiss it
};

typedef struct {
    Screen screen;
    ClientOptions options;
    bool command;
    Client *client;
    OnlineFight fight;
    int32_t ended_ticks;
    char address[SOCKET_HOST_SIZE + 8]; // to show: the server's, as the other player would type it

    Server *server;      // if hosting
    double server_ticks; // owed: the screen's rate follows the server, so the server cannot use it
} Online;

static void connect_client(Online *self) {
    self->client = client_open(&self->options, online_fight_viewer(&self->fight));
    self->fight.predictor = self->client->predictor;
    self->ended_ticks = 0;
}

static void disconnect_client(Online *self) {
    online_fight_close(&self->fight);
    client_close(self->client);
    self->client = NULL;
}

static void report_ending(Online *self, App *app) {
    const Predictor *predictor = self->client->predictor;
    if (!self->command)
        return;
    if (!client_saw_the_end(self->client)) {
        fprintf(stderr, "rekka: %s: %s\n", self->address, predictor_ending_text(predictor));
        app->exit_code = 1;
    }
    if (!predictor_content(predictor) || predictor_status(predictor).ending == ENDING_FINISHED)
        app_quit(app);
}

static void tick(Screen *screen, App *app) {
    Online *self = (Online *)screen;
    self->server_ticks += 1 / screen->rate;
    const int due = (int)self->server_ticks;
    self->server_ticks -= due;
    for (int i = 0; self->server && i < due; i++)
        server_tick(self->server, library_content(app->library));
    online_fight_prepare(&self->fight);
    client_tick(self->client, input_take(app->input, 0));
    screen->rate = online_fight_follow(&self->fight);
    if (predictor_status(self->client->predictor).ending && self->ended_ticks < DEAF_TICKS &&
        self->ended_ticks++ == 0)
        report_ending(self, app);
}

static void draw_lobby(const Online *self, App *app, NetStage stage) {
    char joined[sizeof self->address + 64];
    snprintf(joined, sizeof joined, stage == STAGE_CONNECTING ? "calling %s" : "you have joined %s",
             self->address);
    OnlinePanel panel = {.title = stage == STAGE_STARTING  ? "Get ready"
                                  : stage == STAGE_WAITING ? "Waiting for an opponent"
                                                           : "Connecting",
                         .text = stage == STAGE_STARTING ? "both players are here" : joined};
    if (self->server && stage != STAGE_STARTING)
        panel = (OnlinePanel){
            .title = "Waiting for an opponent",
            .text = "the other player chooses Join in the menu, and types these",
            .facts = {{"Address", self->address}, {"Join code", self->server->code}},
            .note = "From outside your network they need your public address, and your router must "
                    "forward this UDP port. Traffic is not encrypted."};
    online_draw_panel(app, &panel);
}

static void draw_ending(Online *self, App *app) {
    const Session *session = self->fight.session;
    char kept[PATH_SIZE + 32];
    if (session)
        snprintf(kept, sizeof kept, "The recording is kept: %s", session->recording_path.text);
    const OnlinePanel panel = {.tone = client_saw_the_end(self->client) ? TONE_INFO : TONE_ERROR,
                               .title = session ? "The match has ended" : "Could not join",
                               .text = predictor_ending_text(self->client->predictor),
                               .note = session && session->recording_path.text[0] ? kept : NULL,
                               .action = self->server ? "Host again" : "Join again"};
    if (!online_draw_panel(app, &panel) || self->ended_ticks < (session ? DEAF_TICKS : 0))
        return;
    if (!self->server) {
        join_screen_show_for(app, &self->options);
        return;
    }
    disconnect_client(self);
    authority_close(self->server->authority);
    authority_reopen(self->server->authority);
    connect_client(self);
}

static void draw(Screen *screen, App *app) {
    Online *self = (Online *)screen;
    const NetStage stage = predictor_status(self->client->predictor).stage;
    online_fight_draw(&self->fight);
    if (app_top(app) != screen)
        return;
    if (stage == STAGE_ENDED)
        draw_ending(self, app);
    else if (!self->fight.session)
        draw_lobby(self, app, stage);
}

static bool event(Screen *screen, App *app, const SDL_Event *event) {
    (void)app;
    return online_fight_event(&((Online *)screen)->fight, event);
}

static void destroy(Screen *screen, App *app) {
    (void)app;
    Online *self = (Online *)screen;
    if (self->server)
        authority_close(self->server->authority);
    disconnect_client(self);
    server_close(self->server, CLOSING_PATIENCE_MS);
    free(self);
}

static const ScreenType type = {
    .title = "Online", .event = event, .tick = tick, .draw = draw, .destroy = destroy};

Screen *online_join(App *app, const ClientOptions *options, bool command) {
    Online *self = memory_alloc(sizeof *self);
    self->screen = (Screen){.type = &type, .rate = 1, .runs_when_covered = true};
    self->options = *options;
    self->command = command;
    self->fight = (OnlineFight){.app = app, .kind = "online", .remote_weapons = true};
    snprintf(self->address, sizeof self->address, "%s:%d", options->address.host,
             options->address.port);
    connect_client(self);
    return &self->screen;
}

Screen *online_host(App *app, const SocketAddress *address, char reason[SOCKET_REASON_SIZE]) {
    Content *content = app_content(app);
    snprintf(reason, SOCKET_REASON_SIZE, "no weapon file loads, so there is nothing to host");
    const ServerOptions hosting = {.address = *address,
                                   .options = sim_versus_options(),
                                   .log = online_show_refusal,
                                   .context = app};
    Server *server = content ? server_open(&hosting, content, reason) : NULL;
    if (!server)
        return NULL;
    ClientOptions own = {.address = {SOCKET_LOOPBACK, socket_port(server->socket)}};
    memcpy(own.code, server->code, sizeof own.code);
    Online *self = (Online *)online_join(app, &own, false);
    self->server = server;
    self->fight.remote_weapons = false;
    char host[SOCKET_HOST_SIZE];
    if (socket_own_address(host))
        snprintf(self->address, sizeof self->address, "%s:%d", host, own.address.port);
    return &self->screen;
}

void online_stop_hosting(Screen *screen) {
    if (screen && screen->type == &type) {
        server_close(((Online *)screen)->server, CLOSING_PATIENCE_MS);
        ((Online *)screen)->server = NULL;
    }
}
