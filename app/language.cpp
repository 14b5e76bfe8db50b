#include "app/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace clipweave::app {

namespace {

/// The first of the user's languages that we have, so that someone who prefers English to German gets English.
QString systemLanguage() {
    for (const QString& name : QLocale::system().uiLanguages()) {
        if (QString code = name.section(u'-', 0, 0); code == u"en" || code == u"de" || code == u"ja") {
            return code;
        }
    }
    return QStringLiteral("en");
}

void loadTranslation(const QString& file, const QString& folder) {
    auto* translator = new QTranslator(QCoreApplication::instance());
    if (translator->load(file, folder)) {
        QCoreApplication::installTranslator(translator);
    }
}

} // namespace

void installLanguage(const QString& code) {
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    const QString language = code.isEmpty() ? systemLanguage() : code;
    loadTranslation("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    loadTranslation("clipweave_" + language, QStringLiteral(":/i18n"));
}

} // namespace clipweave::app
