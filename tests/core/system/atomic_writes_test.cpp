#include "core/base/errors.h"
#include "core/mannequin/mannequin.h"
#include "tests/core/io/io_checks.h"

#include <csignal>
#include <random>
#include <thread>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace clipweave;
using namespace clipweave::io_checks;
namespace fs = std::filesystem;

class AtomicWritesTest : public QObject {
    Q_OBJECT

    static std::ptrdiff_t filesIn(const fs::path& folder) { return std::distance(fs::directory_iterator(folder), {}); }

#ifndef _WIN32
    /// Whether `work` is true in a process of its own, where it may lower limits and rights.
    static bool holdsInChild(const std::function<bool()>& work) {
        const pid_t child = fork();
        if (child == 0) {
            _exit(work() ? 0 : 1);
        }
        int status = -1;
        return child > 0 && waitpid(child, &status, 0) == child && status == 0;
    }
#endif

private slots:
    void aSaveKeepsThePreviousOne() {
        const Scratch scratch;
        const fs::path path = scratch / "Tänzer 1.clipweave";
        Project project = mannequin::mannequinProject();
        valueOf(io::project_file::saveProject(project, path));
        QVERIFY(!fs::exists(system::backupPathOf(path)));
        for (const double last : {50.0, 60.0}) {
            project.range.last = last;
            valueOf(io::project_file::saveProject(project, path));
        }
        QCOMPARE(valueOf(io::project_file::loadProject(path)).range.last, 60.0);
        QCOMPARE(valueOf(io::project_file::loadProject(system::backupPathOf(path))).range.last, 50.0);
        QCOMPARE(filesIn(path.parent_path()), 2);
    }

    void aProjectThatCouldNotBeOpenedIsNotSaved() {
        const Scratch scratch;
        const fs::path path = scratch.write("a.clipweave", "old");
        Project project = mannequin::demoProject();
        project.clips.clear();
        VERIFY_REFUSED(io::project_file::saveProject(project, path), "missing");
        QCOMPARE(valueOf(system::readFile(path)), "old");
    }

    void oneFailureAmongSeveralFilesReplacesNone() {
        const Scratch scratch;
        const fs::path first = scratch.write("first.json", "old");
        const Status written = system::writeFilesAtomically({{first, "new"}, {scratch / "gone/second.json", "new"}});
        VERIFY_REFUSED(written, "second.json");
        QCOMPARE(written.error().kind, ErrorKind::File);
        QCOMPARE(valueOf(system::readFile(first)), "old");
        QCOMPARE(filesIn(first.parent_path()), 1);
    }

    void aFolderIsNeitherReadNorReplaced() {
        const Scratch scratch;
        const fs::path folder = scratch.write("walk.bvh/inside", "").parent_path();
        VERIFY_REFUSED(system::writeFileAtomically(folder, "new"), "folder");
        VERIFY_REFUSED(system::readFile(folder), "folder");
    }

    void namesAreMadeSafeForFiles() {
        QCOMPARE(system::safeFileName("../a:b\n"), ".._a_b_");
        QCOMPARE(system::safeFileName(".."), "_");
    }

#ifndef _WIN32
    void linksAndPermissionsStay() {
        const Scratch scratch;
        const fs::path real = scratch.write("real.bvh", "old");
        fs::permissions(real, fs::perms::owner_read | fs::perms::owner_write);
        fs::create_symlink("real.bvh", scratch / "link.bvh");
        valueOf(system::writeFileAtomically(scratch / "link.bvh", "new"));
        QVERIFY(fs::is_symlink(scratch / "link.bvh"));
        QCOMPARE(valueOf(system::readFile(real)), "new");
        QVERIFY(fs::status(real).permissions() == (fs::perms::owner_read | fs::perms::owner_write));
    }

    void aDamagedFileDoesNotReplaceTheBackup() {
        const Scratch scratch;
        const std::string good = io::project_file::projectToText(mannequin::demoProject());
        const fs::path path = scratch.write("a.clipweave", good.substr(0, 5000));
        scratch.write("a.clipweave.bak", good);
        valueOf(io::project_file::saveProject({}, path));
        QVERIFY(valueOf(system::readFile(system::backupPathOf(path))) == good);
        valueOf(io::project_file::saveProject({}, path));
        QCOMPARE(valueOf(system::readFile(system::backupPathOf(path))), io::project_file::projectToText({}));
    }

    void aFullDiskLeavesTheOldFileAndItsBackup() {
        const Scratch scratch;
        const fs::path path = scratch.write("a.clipweave", "old");
        scratch.write("a.clipweave.bak", "older");
        const Project project = mannequin::demoProject();
        const rlim_t size = io::project_file::projectToText(project).size();
        for (const rlim_t room : {rlim_t{0}, rlim_t{1}, size / 2, size - 1}) {
            QVERIFY(holdsInChild([&] {
                const rlimit limit{room, room};
                const bool isLimited = std::signal(SIGXFSZ, SIG_IGN) != SIG_ERR && setrlimit(RLIMIT_FSIZE, &limit) == 0;
                const Status saved = io::project_file::saveProject(project, path);
                return isLimited && !saved && saved.error().kind == ErrorKind::File;
            }));
            QCOMPARE(valueOf(system::readFile(path)), "old");
            QCOMPARE(valueOf(system::readFile(system::backupPathOf(path))), "older");
            QCOMPARE(filesIn(path.parent_path()), 2);
        }
    }

    void aReadOnlyFolderOrFileIsRefused() {
        constexpr auto anyoneWrites = fs::perms::owner_write | fs::perms::group_write | fs::perms::others_write;
        for (const bool lockFolder : {true, false}) {
            const Scratch scratch;
            const fs::path path = scratch.write("a.bvh", "old");
            fs::permissions(path, fs::perms::all);
            fs::permissions(path.parent_path(), fs::perms::all);
            fs::permissions(lockFolder ? path.parent_path() : path, anyoneWrites, fs::perm_options::remove);
            QVERIFY(holdsInChild([&] {
                constexpr uid_t nobody = 65534; // Permissions do not bind root.
                return (geteuid() != 0 || setuid(nobody) == 0) && !system::writeFileAtomically(path, "new");
            }));
            QCOMPARE(valueOf(system::readFile(path)), "old");
            fs::permissions(path.parent_path(), fs::perms::owner_all);
        }
    }

    void twoHundredKillsInASaveLoseNothing_data() {
        QTest::addColumn<bool>("onlyWrites");
        QTest::newRow("anywhere") << false;
        // On a fast disk, most of a save goes into making its text.
        QTest::newRow("in its writing") << true;
    }

    void twoHundredKillsInASaveLoseNothing() {
        QFETCH(bool, onlyWrites);
        const Scratch scratch;
        const fs::path path = scratch / "a.clipweave";
        std::array versions{mannequin::demoProject(), mannequin::mannequinProject()};
        const std::array texts{io::project_file::projectToText(versions[0]),
                               io::project_file::projectToText(versions[1])};
        const auto saveVersion = [&](size_t which) {
            return onlyWrites ? system::writeFileAtomically(path, texts[which], system::Backup::Keep)
                              : io::project_file::saveProject(versions[which], path);
        };
        valueOf(saveVersion(0));
        valueOf(saveVersion(1));
        const auto start = std::chrono::steady_clock::now();
        valueOf(saveVersion(0));
        const auto oneSave = std::chrono::steady_clock::now() - start;

        std::mt19937 random(9);
        for (int round = 0; round < 200; ++round) {
            std::array<int, 2> started{};
            QCOMPARE(pipe(started.data()), 0);
            const pid_t child = fork();
            QVERIFY(child >= 0);
            if (child == 0) {
                close(started[1]);
                for (size_t save = 0; save < 100000 && saveVersion(save % 2); ++save) {
                }
                _exit(1);
            }
            close(started[1]);
            char none = 0;
            QCOMPARE(read(started[0], &none, 1), 0);
            close(started[0]);
            std::this_thread::sleep_for(oneSave * std::uniform_real_distribution(0.0, 3.0)(random));
            int status = 0;
            QCOMPARE(kill(child, SIGKILL), 0);
            QCOMPARE(waitpid(child, &status, 0), child);
            QVERIFY(WIFSIGNALED(status));
            for (const fs::path& file : {path, system::backupPathOf(path)}) {
                QCOMPARE(std::ranges::count(texts, valueOf(system::readFile(file))), 1);
            }
        }
        qInfo("%d of the kills came while a file was being written", static_cast<int>(filesIn(path.parent_path()) - 2));
    }
#endif
};

QTEST_GUILESS_MAIN(AtomicWritesTest)
#include "atomic_writes_test.moc"
