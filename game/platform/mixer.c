#include "game/platform/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#include "engine/content/ds.h"
#include "engine/content/memory.h"
#include "game/platform/files.h"
#include "game/platform/paths.h"
#include "game/platform/watcher.h"
#include "game/platform/worker.h"

enum {
    CHANNELS = 24,
    SAMPLE_RATE = 44100,
    BUFFER_SAMPLES = 512, // 12 ms: under one frame

    MUSIC_FADE_IN_MS = 600,
};

typedef struct {
    char *key;
    Mix_Chunk *value; // NULL for a file that could not be read
} Sound;

struct Mixer {
    Path folder;
    Worker *opener;
    Watcher *watcher;
    bool device_opened; // the opener's own until it is collected
    bool ready;
    Sound *sounds;
    Mix_Music *music;
    FileData music_file;
    Voice voices[CHANNELS];
    Voice last_voice;
    float sound_volume, music_volume;
};

Mixer *mixer_open(const char *assets_folder) {
    Mixer *mixer = memory_alloc(sizeof *mixer);
    mixer->folder = path_join(assets_folder, "sounds");
    mixer->sound_volume = mixer->music_volume = 1;
    sh_new_strdup(mixer->sounds);
    return mixer;
}

static void stop_music(Mixer *mixer) {
    if (mixer->music) {
        Mix_HaltMusic();
        Mix_FreeMusic(mixer->music);
    }
    free(mixer->music_file.bytes);
    mixer->music = NULL;
    mixer->music_file = (FileData){0};
}

void mixer_close(Mixer *mixer) {
    if (!mixer) {
        return;
    }
    worker_close(mixer->opener);
    watcher_close(mixer->watcher);
    stop_music(mixer);
    for (size_t i = 0; i < shlenu(mixer->sounds); i++) {
        Mix_FreeChunk(mixer->sounds[i].value);
    }
    shfree(mixer->sounds);
    if (mixer->device_opened) {
        Mix_CloseAudio();
        Mix_Quit();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
    free(mixer);
}

typedef void AlsaHandler(const char *file, int line, const char *function, int code,
                         const char *format, ...);

static void ignore_alsa(const char *file, int line, const char *function, int code,
                        const char *format, ...) {
    (void)file, (void)line, (void)function, (void)code, (void)format;
}

// With no card, ALSA would bury our one line under eight of its own. It is SDL's dependency and not
// ours, so it is found by name; it stays loaded, as it holds the handler.
static void quieten_alsa(void) {
    void *alsa = SDL_LoadObject("libasound.so.2");
    void *found = alsa ? SDL_LoadFunction(alsa, "snd_lib_error_set_handler") : NULL;
    int (*set_handler)(AlsaHandler *) = NULL;
    memcpy((void *)&set_handler, (const void *)&found, sizeof set_handler);
    if (set_handler) {
        set_handler(ignore_alsa);
    }
}

static void open_device(void *data, Worker *worker) {
    (void)worker;
    Mixer *mixer = data;
    quieten_alsa();
    // The channel count is fixed because panning means something else on more than two.
    mixer->device_opened = Mix_OpenAudioDevice(SAMPLE_RATE, MIX_DEFAULT_FORMAT, 2, BUFFER_SAMPLES,
                                               NULL, SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) == 0;
    if (!mixer->device_opened) {
        fputs("rekka: no sound device, so there will be no sound\n", stderr);
    }
}

void mixer_start(Mixer *mixer) {
    if (!mixer->opener && (mixer->opener = worker_open()) != NULL) {
        worker_submit(mixer->opener, (WorkerJob){.run = open_device, .data = mixer});
    }
}

static int mix_volume(float volume) {
    return (int)lroundf(SDL_clamp(volume, 0.0F, 1.0F) * MIX_MAX_VOLUME);
}

// Played from memory, since the file may be rewritten meanwhile.
static void start_music(Mixer *mixer) {
    stop_music(mixer);
    FileData *file = &mixer->music_file;
    if (files_read(path_join(mixer->folder.text, "music.ogg").text, SOUND_MAX_SIZE, file, NULL)) {
        mixer->music = Mix_LoadMUS_RW(SDL_RWFromConstMem(file->bytes, (int)file->size), 1);
    }
    if (mixer->music) {
        Mix_VolumeMusic(mix_volume(mixer->music_volume));
        Mix_FadeInMusic(mixer->music, -1, MUSIC_FADE_IN_MS);
    }
}

bool mixer_update(Mixer *mixer) {
    if (mixer->opener && worker_collect(mixer->opener) && mixer->device_opened) {
        mixer->ready = true;
        mixer->watcher = watcher_open(mixer->folder.text);
        Mix_AllocateChannels(CHANNELS);
        start_music(mixer);
    }
    const char *const *names = NULL;
    const size_t count = watcher_poll(mixer->watcher, &names);
    for (size_t i = 0; i < count; i++) {
        Path name = path_from(names[i]);
        if (path_has_extension(name.text, ".wav") || path_has_extension(name.text, ".ogg")) {
            name.text[strlen(name.text) - strlen(".wav")] = '\0';
            mixer_reload(mixer, name.text);
        }
    }
    return mixer->ready;
}

// Names in weapon files ignore letter case. Matching against the listing also keeps paths out.
static Mix_Chunk *load_sound(const Mixer *mixer, const char *name) {
    char wanted[PATH_SIZE];
    snprintf(wanted, sizeof wanted, "%s.wav", name);
    FileList list;
    FileData file = {0};
    files_list(mixer->folder.text, &list, NULL);
    for (size_t i = 0; i < list.count && !file.bytes; i++) {
        if (SDL_strcasecmp(list.names[i], wanted) == 0) {
            files_read(path_join(mixer->folder.text, list.names[i]).text, SOUND_MAX_SIZE, &file,
                       NULL);
        }
    }
    files_list_free(&list);
    // Asked to close the stream itself, SDL_mixer 2.6 leaks it when the format is unknown.
    SDL_RWops *stream = SDL_RWFromConstMem(file.bytes, (int)file.size);
    Mix_Chunk *chunk = NULL;
    if (stream) {
        chunk = Mix_LoadWAV_RW(stream, 0);
        SDL_RWclose(stream);
    }
    free(file.bytes);
    return chunk;
}

static Mix_Chunk *sound_named(Mixer *mixer, const char *name) {
    Path key = path_from(name);
    SDL_strlwr(key.text);
    if (shgeti(mixer->sounds, key.text) < 0) {
        Mix_Chunk *chunk = load_sound(mixer, name);
        shput(mixer->sounds, key.text, chunk);
    }
    return shget(mixer->sounds, key.text);
}

Voice mixer_play(Mixer *mixer, const char *name, float pan, float gain) {
    Mix_Chunk *chunk = mixer->ready && name ? sound_named(mixer, name) : NULL;
    if (!chunk) {
        return 0;
    }
    int channel = Mix_GroupAvailable(-1);
    if (channel < 0) {
        channel = SDL_max(Mix_GroupOldest(-1), 0);
        Mix_HaltChannel(channel);
    }
    pan = SDL_clamp(pan, -1.0F, 1.0F);
    Mix_SetPanning(channel, (Uint8)(255 * fminf(1 - pan, 1)), (Uint8)(255 * fminf(1 + pan, 1)));
    Mix_Volume(channel, mix_volume(gain * mixer->sound_volume));
    if (Mix_PlayChannel(channel, chunk, 0) < 0) {
        return 0;
    }
    return mixer->voices[channel] = ++mixer->last_voice;
}

static int channel_of(const Mixer *mixer, Voice voice) {
    for (int channel = 0; channel < CHANNELS && voice; channel++) {
        if (mixer->voices[channel] == voice && Mix_Playing(channel)) {
            return channel;
        }
    }
    return -1;
}

void mixer_fade_out(Mixer *mixer, Voice voice, int duration_ms) {
    const int channel = channel_of(mixer, voice);
    if (channel >= 0) {
        Mix_FadeOutChannel(channel, duration_ms);
    }
}

bool mixer_is_playing(const Mixer *mixer, Voice voice) {
    return channel_of(mixer, voice) >= 0;
}

void mixer_reload(Mixer *mixer, const char *name) {
    Path key = path_from(name);
    SDL_strlwr(key.text);
    Mix_FreeChunk(shget(mixer->sounds, key.text));
    (void)shdel(mixer->sounds, key.text);
    if (mixer->ready && strcmp(key.text, "music") == 0) {
        start_music(mixer);
    }
}

void mixer_set_volumes(Mixer *mixer, float sounds, float music) {
    mixer->sound_volume = sounds;
    mixer->music_volume = music;
    if (mixer->ready) {
        Mix_VolumeMusic(mix_volume(music));
    }
}
