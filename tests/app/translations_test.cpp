#include "app/language.h"
#include "app/main_window.h"
#include "core/base/errors.h"
#include "widgets/document/text.h"
#include "widgets/tweak/keyer.h"

#include <QTest>

using namespace clipweave;

class TranslationsTest : public QObject {
    Q_OBJECT

private slots:
    void translatesWidgetsAndCore_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("error");
        QTest::addColumn<QString>("singular");
        QTest::addColumn<QString>("plural");
        QTest::newRow("German") << "de" << "Inspektor" << "Die Spur „Base“ ist gesperrt."
                                << "1 Kanal in Frame 7 gekeyt" << "3 Kanäle in Frame 7 gekeyt";
        QTest::newRow("Japanese") << "ja" << "インスペクター" << "トラック「Base」はロックされています。"
                                  << "フレーム 7 で 1 チャンネルにキーを打ちました"
                                  << "フレーム 7 で 3 チャンネルにキーを打ちました";
        // Last, so that it also shows that a language replaces the one before.
        QTest::newRow("English") << "en" << "Inspector" << "Track \"Base\" is locked."
                                 << "Keyed 1 channel at frame 7" << "Keyed 3 channels at frame 7";
    }

    void translatesWidgetsAndCore() {
        QFETCH(const QString, language);
        app::installLanguage(language);
        const auto keyed = [](int count) {
            return widgets::Keyer::tr("Keyed %n channel(s) at frame %1", "", count).arg(7);
        };

        QTEST(app::MainWindow::tr("Inspector"), "title");
        QTEST(widgets::translated(badInput("Track \"%1\" is locked.", "Base")), "error");
        QTEST(keyed(1), "singular");
        QTEST(keyed(3), "plural");
    }
};

QTEST_GUILESS_MAIN(TranslationsTest)
#include "translations_test.moc"
