#include "core/math/least_squares.h"
#include "core/math/placement.h"
#include "core/math/polygon.h"
#include "tests/support/random_stacks.h"

#include <QTest>

using namespace clipweave;
using stacks::Dice;

class GeometryTest : public QObject {
    Q_OBJECT

private slots:
    void xyzTurnsAboutXFirst() {
        QVERIFY(distance(fromEuler({pi / 2, pi / 2, 0}, RotationMode::Xyz) * Vec3{0, 1, 0}, {1, 0, 0}) < 1e-12);
    }

    void trianglesCoverAConcavePolygonOnce() {
        Dice dice(2);
        for (int round = 0; round < 300; ++round) {
            const Quat plane = fromEuler(dice.vector(pi), RotationMode::Xyz);
            const int count = 3 + round;
            std::vector<Vec3> star;
            for (int corner = 0; corner < count; ++corner) {
                const double angle = 2 * pi * corner / count;
                star.push_back(plane * Vec3{std::cos(angle), std::sin(angle), 0} * (1.2 + dice.vector(1).x));
            }
            double area = 0;
            for (int corner = 0; corner < count; ++corner) {
                area += length(cross(star[corner], star[(corner + 1) % count]));
            }
            const std::vector<std::uint32_t> cut = triangulate(star);
            QCOMPARE(cut.size(), 3 * (star.size() - 2));
            for (size_t at = 0; at < cut.size(); at += 3) {
                const Vec3 normal = cross(star[cut[at + 1]] - star[cut[at]], star[cut[at + 2]] - star[cut[at]]);
                QVERIFY(dot(normal, plane * Vec3{0, 0, 1}) > 0);
                area -= length(normal);
            }
            QVERIFY(std::abs(area) < 1e-9);
        }
    }

    void eulerAnglesComeBackInEveryOrder() {
        Dice dice(1);
        for (int round = 0; round < 3000; ++round) {
            const auto order = static_cast<RotationMode>(1 + round % 6);
            Vec3 angles = dice.vector(9);
            if (round % 5 == 0) {
                angles[dice.upTo(2)] = pi / 2;
            }
            const Quat q = fromEuler(angles, order);
            QVERIFY(distance(toEuler(q, order, angles), angles) < 1e-5);
            QVERIFY(angleBetween(fromEuler(toEuler(-q, order), order), q) < 1e-6);
        }
    }

    void matricesAndTransformsAgree() {
        Dice dice(2);
        for (int round = 0; round < 500; ++round) {
            const Transform transform{dice.vector(2), dice.rotation(pi), Vec3{1, 1, 1} + dice.vector(0.5)};
            const Vec3 point = dice.vector(1);
            QVERIFY(distance(toMatrix(transform) * point, transform * point) < 1e-5);
            QVERIFY(distance(toTransform(toMatrix(transform)) * point, transform * point) < 1e-5);
            QVERIFY(distance(inverse(toMatrix(transform)) * (transform * point), point) < 1e-5);
            QVERIFY(angleBetween(rotationBetween(point, -point) * point, -point) < 1e-6);
        }
    }

    void aPlacementsPowerIsThatManyPlacements() {
        Dice dice(3);
        for (int round = 0; round < 200; ++round) {
            const Placement step{dice.vector(2), round % 4 == 0 ? 0 : dice.between(-3, 3)};
            QVERIFY(distance(power(step, 3).move, (step * step * step).move) < 1e-9);
            QVERIFY(distance(power(step, -1).move, inverse(step).move) < 1e-9);
            QVERIFY(distance((power(step, 0.5) * power(step, 0.5)).move, step.move) < 1e-9);
            QVERIFY(distance(step * Vec3{1, 2, 3}, toTransform(step) * Vec3{1, 2, 3}) < 1e-9);
        }
    }

    void theSearchFollowsACurvedValley() {
        std::vector point{-1.2, 1.0};
        const auto misses = [](const std::vector<double>& p) {
            return std::vector{10 * (p[1] - p[0] * p[0]), 1 - p[0]};
        };
        QVERIFY(solveLeastSquares(misses, point, {1e-9, 1e-7, 200}) < 1e-8);
        QVERIFY(std::abs(point[0] - 1) < 1e-6 && std::abs(point[1] - 1) < 1e-6);
    }
};

QTEST_GUILESS_MAIN(GeometryTest)
#include "geometry_test.moc"
