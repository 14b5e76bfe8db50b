// Plays the file that it is given on the mannequin for a second, and succeeds if that took it forwards.

#include <clipweave/player.h>

#include <cstdio>

// NOLINTNEXTLINE(bugprone-exception-escape): an exception fails the test, as it should.
int main(int count, char** words) {
    clipweave::Player player;
    if (count != 2 || !player.addMannequin("Hero") || !player.loadAnimation("Walk", words[1]) ||
        !player.play("Walk", "Hero")) {
        return 2;
    }
    for (int step = 0; step < 60; ++step) {
        if (!player.advance(1.0 / 60)) {
            return 2;
        }
    }
    const double metres = player.bonePose("Hero", "Hips")->world.translation.z;
    std::printf("Walked %.2f m\n", metres);
    return metres > 0.5 ? 0 : 1;
}
