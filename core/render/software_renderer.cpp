#include "core/render/software_renderer.h"

#include "core/base/parallel.h"
#include "core/render/backdrop.h"
#include "core/render/surface.h"

namespace clipweave::render {
namespace {

constexpr int bandHeight = 16;
/// After the bins of the layers comes that of what is see-through in solid figures.
constexpr size_t seeThroughBin = 4;

struct BinnedTriangle {
    const Surface* surface = nullptr;
    const std::uint32_t* indices = nullptr;

    std::array<const SurfacePoint*, 3> corners() const {
        return {&surface->points[indices[0]], &surface->points[indices[1]], &surface->points[indices[2]]};
    }
};

/// The triangles that touch one band of rows, by layer.
using BandBin = std::array<std::vector<BinnedTriangle>, seeThroughBin + 1>;

void binSurface(const Surface& surface, const Lens& lens, size_t bin, std::vector<BandBin>& bins) {
    const auto& indices = *surface.indices;
    const auto bandAt = [&](float y) {
        return static_cast<size_t>(std::clamp<double>(y, 0, lens.height - 1)) / bandHeight;
    };
    for (size_t index = 0; index + 2 < indices.size(); index += 3) {
        const BinnedTriangle triangle{&surface, &indices[index]};
        const auto [a, b, c] = triangle.corners();
        const bool isBehindEye = a->pixel.nearness == 0 || b->pixel.nearness == 0 || c->pixel.nearness == 0;
        if (isBehindEye || (!surface.part->doubleSided && signedArea(a->pixel, b->pixel, c->pixel) >= 0)) {
            continue;
        }
        const size_t last = bandAt(std::max({a->pixel.y, b->pixel.y, c->pixel.y}));
        for (size_t band = bandAt(std::min({a->pixel.y, b->pixel.y, c->pixel.y})); band <= last; ++band) {
            bins[band][bin].push_back(triangle);
        }
    }
}

/// Some rows of the picture, with a depth and a colour for each sample.
class Band {
public:
    Band(Image& image, int top, const SurfaceShader& shader)
        : image_(image), shader_(shader), top_(top), bottom_(std::min(top + bandHeight, image.height)),
          pixels_(static_cast<size_t>(image.width) * (bottom_ - top_)) {}

    void draw(const BandBin& bin) {
        const auto layer = [&](DrawLayer which) -> const auto& { return bin[static_cast<size_t>(which)]; };
        paint(layer(DrawLayer::Floor));
        forgetDepth();
        paint(layer(DrawLayer::Solid));
        paint(bin[seeThroughBin], true);
        findNearest(layer(DrawLayer::Ghost));
        paint(layer(DrawLayer::Ghost));
        forgetDepth();
        paint(layer(DrawLayer::OnTop));
        resolve();
    }

private:
    struct Pixel {
        std::array<float, samplesPerPixel> nearness{};
        std::array<Rgb, samplesPerPixel> colours{};
        bool isPainted = false;
    };

    Pixel& pixelAt(int x, int y) { return pixels_[static_cast<size_t>(y - top_) * image_.width + x]; }

    template <class Visit>
    void scan(const BinnedTriangle& triangle, const Visit& visit) {
        const auto [a, b, c] = triangle.corners();
        rasterise({a->pixel, b->pixel, c->pixel}, image_.width, top_, bottom_, visit);
    }

    void forgetDepth() {
        for (Pixel& pixel : pixels_) {
            pixel.nearness.fill(0);
        }
    }

    /// Leaves the depth just behind the nearest of these triangles, so that only that one will be painted.
    void findNearest(const std::vector<BinnedTriangle>& triangles) {
        for (const BinnedTriangle& triangle : triangles) {
            scan(triangle, [&](const Fragment& fragment) {
                auto& nearness = pixelAt(fragment.x, fragment.y).nearness;
                for (size_t sample = 0; sample < samplesPerPixel; ++sample) {
                    nearness[sample] = std::max(nearness[sample], fragment.nearness[sample] * 0.99999F);
                }
            });
        }
    }

    void paint(const std::vector<BinnedTriangle>& triangles, bool isSeeThrough = false) {
        for (const BinnedTriangle& triangle : triangles) {
            scan(triangle, [&](const Fragment& fragment) { paintFragment(triangle, fragment, isSeeThrough); });
        }
    }

    void paintFragment(const BinnedTriangle& triangle, const Fragment& fragment, bool isSeeThrough) {
        Pixel& pixel = pixelAt(fragment.x, fragment.y);
        if (std::ranges::equal(fragment.nearness, pixel.nearness, std::less_equal{})) {
            return;
        }
        const Paint shaded = shader_.shade(*triangle.surface, triangle.corners(), fragment.shares, isSeeThrough);
        if (shaded.opacity <= 0) {
            return;
        }
        if (!std::exchange(pixel.isPainted, true)) {
            pixel.colours.fill(image_.at(fragment.x, fragment.y));
        }
        const Rgb solid = toRgb(shaded.colour);
        for (size_t sample = 0; sample < samplesPerPixel; ++sample) {
            if (fragment.nearness[sample] > pixel.nearness[sample]) {
                pixel.nearness[sample] = isSeeThrough ? pixel.nearness[sample] : fragment.nearness[sample];
                pixel.colours[sample] =
                    shaded.opacity < 1 ? mixRgb(pixel.colours[sample], solid, shaded.opacity) : solid;
            }
        }
    }

    void resolve() {
        for (int y = top_; y < bottom_; ++y) {
            for (int x = 0; x < image_.width; ++x) {
                if (const Pixel& pixel = pixelAt(x, y); pixel.isPainted) {
                    Colour sum;
                    for (const Rgb colour : pixel.colours) {
                        sum = sum + toColour(colour);
                    }
                    image_.at(x, y) = 0xff000000 | toRgb(sum * (1.0F / samplesPerPixel));
                }
            }
        }
    }

    Image& image_;
    const SurfaceShader& shader_;
    int top_;
    int bottom_;
    std::vector<Pixel> pixels_;
};

} // namespace

Image renderScene(const Scene& scene, const Camera& camera, int width, int height) {
    const Lens lens(camera, width, height);
    Image image = renderBackdrop(scene, lens);

    std::vector<std::vector<Surface>> surfaces(scene.figures.size());
    parallelFor(surfaces.size(), 1, [&](size_t begin, size_t end) {
        for (size_t index = begin; index < end; ++index) {
            surfaces[index] = projectFigure(scene.figures[index], lens);
        }
    });
    std::vector<BandBin> bins(static_cast<size_t>(image.height + bandHeight - 1) / bandHeight);
    std::vector<const Surface*> blended;
    for (const auto& parts : surfaces) {
        for (const Surface& surface : parts) {
            binSurface(surface, lens, static_cast<size_t>(surface.figure->layer), bins);
            if (surface.blends()) {
                blended.push_back(&surface);
            }
        }
    }
    std::ranges::stable_sort(blended, std::greater(), &Surface::depth);
    for (const Surface* surface : blended) {
        binSurface(*surface, lens, seeThroughBin, bins);
    }

    const SurfaceShader shader(scene, lens);
    parallelFor(bins.size(), 1, [&](size_t begin, size_t end) {
        for (size_t band = begin; band < end; ++band) {
            if (!std::ranges::all_of(bins[band], &std::vector<BinnedTriangle>::empty)) {
                Band(image, static_cast<int>(band) * bandHeight, shader).draw(bins[band]);
            }
        }
    });
    return image;
}

} // namespace clipweave::render
