// Edges are smoothed by a fringe of triangles, one pixel wide, that fades to nothing.
#include <stdlib.h>

#include "game/ui/painter.h"

#define MITRE_LIMIT_SQUARED 9.0F

typedef struct {
    SDL_Vertex vertices[(PAINTER_MAX_POINTS + 1) * 4];
    int indices[(PAINTER_MAX_POINTS + 1) * 18];
    int vertex_count, index_count;
} Mesh;

static Point normal_of(Point from, Point to) {
    const float dx = to.x - from.x;
    const float dy = to.y - from.y;
    const float length = sqrtf(dx * dx + dy * dy);
    return length > 0 ? (Point){dy / length, -dx / length} : (Point){0, 0};
}

void painter_joints(const Point *points, int count, bool closed, Point *joints) {
    Point before =
        closed ? normal_of(points[count - 1], points[0]) : normal_of(points[0], points[1]);
    for (int i = 0; i < count; i++) {
        const Point after =
            closed || i + 1 < count ? normal_of(points[i], points[(i + 1) % count]) : before;
        const Point mean = {(before.x + after.x) / 2, (before.y + after.y) / 2};
        const float square = mean.x * mean.x + mean.y * mean.y;
        const float stretch = square * MITRE_LIMIT_SQUARED > 1 ? 1 / square : MITRE_LIMIT_SQUARED;
        joints[i] = (Point){mean.x * stretch, mean.y * stretch};
        before = after;
    }
}

static void add_vertex(Mesh *mesh, Point point, Point joint, float offset, Color color) {
    mesh->vertices[mesh->vertex_count++] = (SDL_Vertex){
        .position = {point.x + joint.x * offset, point.y + joint.y * offset},
        .color = {(Uint8)(color >> 24), (Uint8)(color >> 16), (Uint8)(color >> 8), (Uint8)color}};
}

static void add_triangle(Mesh *mesh, int a, int b, int c) {
    mesh->indices[mesh->index_count++] = a;
    mesh->indices[mesh->index_count++] = b;
    mesh->indices[mesh->index_count++] = c;
}

// Joins the vertices a, a + 1 to b, b + 1.
static void add_band(Mesh *mesh, int a, int b) {
    add_triangle(mesh, a, a + 1, b + 1);
    add_triangle(mesh, a, b + 1, b);
}

static void submit(const Painter *painter, const Mesh *mesh) {
    SDL_SetRenderDrawBlendMode(painter->frame.renderer, SDL_BLENDMODE_BLEND);
    SDL_RenderGeometry(painter->frame.renderer, NULL, mesh->vertices, mesh->vertex_count,
                       mesh->indices, mesh->index_count);
}

static Color color_at(Gradient fill, Rect bounds, Point point) {
    return color_mix(fill.from, fill.to,
                     fill.across ? (point.x - bounds.x) / bounds.w
                                 : (point.y - bounds.y) / bounds.h);
}

static void paint_rect(Painter *painter, SDL_Rect rect, Gradient fill) {
    const Rect bounds = {(float)rect.x, (float)rect.y, (float)rect.w, (float)rect.h};
    Mesh mesh;
    mesh.vertex_count = mesh.index_count = 0;
    for (int i = 0; i < 4; i++) {
        const Point corner = {bounds.x + (i & 1 ? bounds.w : 0), bounds.y + (i & 2 ? bounds.h : 0)};
        add_vertex(&mesh, corner, corner, 0, color_at(fill, bounds, corner));
    }
    add_band(&mesh, 0, 2);
    submit(painter, &mesh);
}

static void paint_convex(Painter *painter, const Point *points, int count, Rect bounds,
                         Gradient fill) {
    Point joints[PAINTER_MAX_POINTS];
    painter_joints(points, count, true, joints);
    float area = 0;
    for (int i = 0; i < count; i++) {
        const Point next = points[(i + 1) % count];
        area += (points[i].x - bounds.x) * (next.y - bounds.y) -
                (next.x - bounds.x) * (points[i].y - bounds.y);
    }
    const float outward = area > 0 ? 0.5F : -0.5F;
    Mesh mesh;
    mesh.vertex_count = mesh.index_count = 0;
    for (int i = 0; i < count; i++) {
        const Color color = color_at(fill, bounds, points[i]);
        add_vertex(&mesh, points[i], joints[i], -outward, color);
        add_vertex(&mesh, points[i], joints[i], outward, color_fade(color, 0));
        add_band(&mesh, 2 * i, 2 * ((i + 1) % count));
        if (i >= 2) {
            add_triangle(&mesh, 0, 2 * i - 2, 2 * i);
        }
    }
    submit(painter, &mesh);
}

static void paint_stroke(Painter *painter, const Point *points, const Point *joints, int count,
                         float width, Color color) {
    const float core = (width - 1) / 2;
    Mesh mesh;
    mesh.vertex_count = mesh.index_count = 0;
    for (int i = 0; i < count; i++) {
        add_vertex(&mesh, points[i], joints[i], -core - 1, color_fade(color, 0));
        add_vertex(&mesh, points[i], joints[i], -core, color);
        add_vertex(&mesh, points[i], joints[i], core, color);
        add_vertex(&mesh, points[i], joints[i], core + 1, color_fade(color, 0));
        for (int band = 0; band < 3 && i > 0; band++) {
            add_band(&mesh, 4 * i - 4 + band, 4 * i + band);
        }
    }
    submit(painter, &mesh);
}

static SDL_Texture *texture_of(SDL_Renderer *renderer, Image *image) {
    if (image->pixels) {
        image->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STATIC, image->width, image->height);
        SDL_UpdateTexture(image->texture, NULL, image->pixels, image->width * 4);
        free(image->pixels);
        image->pixels = NULL;
    }
    return image->texture;
}

static void paint_image(Painter *painter, Image *image, SDL_Rect part, Rect place,
                        ImageStyle style) {
    SDL_Texture *texture = texture_of(painter->frame.renderer, image);
    if (!texture) {
        return;
    }
    const SDL_BlendFactor kept =
        style.additive ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_SetTextureBlendMode(
        texture, SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD,
                                            SDL_BLENDFACTOR_ONE, kept, SDL_BLENDOPERATION_ADD));
    const Color tint = color_mix(0, style.tint, (float)(style.tint & 0xFFU) / 255);
    SDL_SetTextureColorMod(texture, (Uint8)(tint >> 24), (Uint8)(tint >> 16), (Uint8)(tint >> 8));
    SDL_SetTextureAlphaMod(texture, (Uint8)style.tint);
    const SDL_ScaleMode wanted = style.nearest ? SDL_ScaleModeNearest : SDL_ScaleModeLinear;
    SDL_ScaleMode mode = wanted;
    SDL_GetTextureScaleMode(texture, &mode);
    if (mode != wanted) {
        // This acts at once, on queued draws too.
        SDL_RenderFlush(painter->frame.renderer);
        SDL_SetTextureScaleMode(texture, wanted);
    }
    SDL_RenderCopyExF(painter->frame.renderer, texture, &part,
                      &(SDL_FRect){place.x, place.y, place.w, place.h}, 0, NULL,
                      style.flip ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

const PainterOps painter_gpu = {paint_rect, paint_convex, paint_stroke, paint_image};
