#include "core/base/language.h"
#include "core/base/result.h"
#include "core/cards/card_words.h"
#include "tests/support/platform.h"
#include "tests/support/test.h"

#include <QProcess>
#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace everzone;
using namespace everzone::test;

class TranslationsTest : public QObject {
    Q_OBJECT

    struct Message {
        QString source;
        QStringList translations;
        bool isFinished = true;
    };

    /// The catalogue as it would be after gathering today's texts from the source.
    static QList<Message> updatedCatalogue(const QString& language, const QStringList& options)
    {
        const QTemporaryDir folder;
        const QString name = "everzone_" + language + ".ts";
        const QString copy = writtenFile(folder.filePath(name), contentsOf(sourcePath("translations/" + name)));
        if (QProcess::execute(qEnvironmentVariable("EVERZONE_LUPDATE", "/usr/lib/qt6/bin/lupdate"),
                              options + QStringList{"-silent", "-no-obsolete", "-I", sourcePath("."), sourcePath("app"),
                                                    sourcePath("core"), sourcePath("database"), "-ts", copy}) != 0)
            qFatal("lupdate failed");

        QList<Message> messages;
        for (QXmlStreamReader xml(contentsOf(copy)); !xml.atEnd();) {
            if (xml.readNext() != QXmlStreamReader::StartElement)
                continue;
            if (xml.name() == u"source")
                messages.append({xml.readElementText()});
            if (xml.name() != u"translation")
                continue;
            messages.last().isFinished = !xml.attributes().hasAttribute("type");
            messages.last().translations = formsOf(xml);
        }
        return messages;
    }

    static QStringList formsOf(QXmlStreamReader& xml)
    {
        QStringList plurals;
        QString single;
        while (xml.readNext() != QXmlStreamReader::EndElement && !xml.atEnd()) {
            if (xml.isStartElement())
                plurals << xml.readElementText();
            else
                single += xml.text();
        }
        return plurals.isEmpty() ? QStringList{single} : plurals;
    }

    static QSet<QString> placeholdersOf(const QString& text)
    {
        static const QRegularExpression placeholder(R"(%L?\d)");
        QSet<QString> found;
        for (const auto& match : placeholder.globalMatch(text))
            found << match.captured();
        return found;
    }

    static void verifyComplete(const QList<Message>& messages)
    {
        QStringList faults;
        for (const Message& message : messages) {
            for (const QString& translation : message.translations) {
                if (!message.isFinished || translation.isEmpty() ||
                    placeholdersOf(translation) != placeholdersOf(message.source) || translation.contains("(s)"))
                    faults << message.source;
            }
        }
        QVERIFY(!messages.isEmpty());
        QVERIFY2(faults.isEmpty(), qPrintable("Untranslated, or with other placeholders: " + faults.join('\n')));
    }

private slots:
    void everyTextHasItsItalian()
    {
        SKIP_ON_WINDOWS("lupdate is a Debian program");
        const QList<Message> messages = updatedCatalogue("it", {});
        verifyComplete(messages);
        // In quotes or after the program's name, “goldfish” is the command.
        static const QRegularExpression slip(
            R"((?<!“|cli )\b[Gg]oldfish|:\h+(?:Il|L[aeo]|Gli|Un[ao]?|Non|Nessun[ao]?|Quest[aeio]|Manca|Serve)\b)");
        for (const Message& message : messages)
            QVERIFY2(!message.translations.join(' ').contains(slip), qPrintable(message.translations.first()));
    }

    void anItalianSentenceLosesItsCapitalAfterAColon()
    {
        QCOMPARE(afterColon("There is no such file."), "There is no such file.");
        const LanguageScope italian(Language::Italian);
        const Error error{"is-folder", "È una cartella.", "Foto"};
        QCOMPARE(error.text(), "Foto: è una cartella.");
        QCOMPARE(afterColon("L'abilità è vuota."), "l'abilità è vuota.");
        QCOMPARE(afterColon("JSON non valido."), "JSON non valido.");
        QCOMPARE(afterColon("Numan non è un tipo."), "Numan non è un tipo.");
    }

    void everyPluralHasItsEnglishForms()
    {
        SKIP_ON_WINDOWS("lupdate is a Debian program");
        verifyComplete(updatedCatalogue("en", {"-pluralonly"}));
    }

    void oneThreadCanSpeakTheOtherLanguage()
    {
        {
            const LanguageScope italian(Language::Italian);
            QCOMPARE(nameOf(Terrain::Sea), "Mare");
            QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Annulla");
        }
        QCOMPARE(nameOf(Terrain::Sea), "Sea");
    }
};

EVERZONE_TEST(TranslationsTest)
#include "translations_test.moc"
