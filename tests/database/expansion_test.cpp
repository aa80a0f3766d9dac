#include "core/cards/sentences/sentences.h"
#include "core/cards/starter_set.h"
#include "core/decks/deck_search.h"
#include "core/decks/legality.h"
#include "core/lab/match_ups.h"
#include "database/expansion.h"
#include "database/pack_store.h"
#include "tests/support/library_probe.h"
#include "tests/support/scratch_library.h"
#include "tests/support/test.h"

#include <QJsonObject>

#include <set>

namespace everzone::test {

class ExpansionTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;
    PackTarget m_new; ///< A new library.
    QList<Card> m_cards;
    QList<Deck> m_decks;

    static PackTarget heldBy(const ScratchLibrary& scratch) { return *packTargetOf(*openLibrary(scratch.path())); }

    static int legalDecksIn(const PackTarget& library, const QString& formatName)
    {
        const auto format = std::ranges::find(library.formats, formatName, &Format::name);
        return static_cast<int>(std::ranges::count_if(library.decks, [&](const Deck& deck) {
            return format != library.formats.end() && deck.format == formatName &&
                   isLegal(deck, library.catalogue, *format);
        }));
    }

private slots:
    void initTestCase()
    {
        const auto library = Library::open(m_folder.filePath("new.db"), Library::Contents::StarterAndExpansion);
        VERIFY_OK(library);
        m_new = *packTargetOf(**library);
        for (const Card* card : m_new.catalogue.cards()) {
            if (card->set == expansionName)
                m_cards << *card;
        }
        m_decks = m_new.decks.mid(6);
    }

    void aNewLibraryHasItAfterTheStarterSet()
    {
        QVERIFY(m_cards.size() >= 120);
        QCOMPARE(m_new.catalogue.size() - m_cards.size(), 152);
        QCOMPARE(m_new.decks.first().name, "Armada");
        const Format format{.name = "Antares", .copyLimit = 4, .allowedSets = {"Starter", "Antares"}};
        QVERIFY(m_new.formats == QList{format});
        QCOMPARE(legalDecksIn(m_new, "Antares"), 6);
        QVERIFY(!hasOwnCards(m_new.catalogue));
    }

    void everyCardIsCompleteInBothLanguages()
    {
        for (const Card& card : std::as_const(m_cards)) {
            const QByteArray code = card.code.toUtf8();
            QVERIFY2(!card.types.isEmpty() && !card.abilities.isEmpty() && card.text.isEmpty(), code);
            QVERIFY2(!card.flavour.it.isEmpty() && !card.flavour.en.isEmpty() && card.flavour.it != card.flavour.en,
                     code);
            for (const QString& name : {card.name.it, card.name.en})
                QVERIFY2(m_new.catalogue.named(name).size() == 1, code);
            for (const Language language : {Language::Italian, Language::English}) {
                const auto read = abilitiesFromSentences(sentencesOf(card.abilities, language), card.kind);
                QVERIFY2(read && *read == card.abilities, code);
            }
        }
    }

    void itUsesEveryTriggerAndEffect()
    {
        QList<Ability> all;
        for (const Card& card : std::as_const(m_cards))
            all << card.abilities;
        for (int when = 0; when <= static_cast<int>(engine::When::OtherFalls); ++when)
            QVERIFY2(std::ranges::count(all, engine::When(when), &Ability::when) > 0, QByteArray::number(when));
        for (int effect = 0; effect <= static_cast<int>(engine::Effect::Look); ++effect)
            QVERIFY2(std::ranges::count(all, engine::Effect(effect), &Ability::effect) > 0, QByteArray::number(effect));
        const auto has = [&](bool (*fits)(const Ability&)) { return std::ranges::any_of(all, fits); };
        QVERIFY(has([](const Ability& ability) { return ability.pay && ability.pay->points > 0; }));
        QVERIFY(has([](const Ability& ability) { return ability.pay && ability.pay->points == 0; }));
        QVERIFY(has([](const Ability& ability) { return ability.top > 0; }));
        QVERIFY(has([](const Ability& ability) { return ability.bans.surrender; }));
        QVERIFY(has([](const Ability& ability) { return ability.bans.supports; }));
    }

    void eachRaceHasTwoDecksOfDifferentTypes()
    {
        std::set<QString> types;
        QMap<Race, int> decksByRace;
        for (const Deck& deck : std::as_const(m_decks)) {
            ++decksByRace[deck.race];
            types.insert(leaderOf(deck, m_new.catalogue)->types.value(0));
        }
        QCOMPARE(decksByRace.values(), (QList{2, 2, 2}));
        QCOMPARE(types.size(), 6U);
    }

    void eachDeckSaysHowToPlayItInTheUsersLanguage()
    {
        const LanguageScope italian(Language::Italian);
        const Pack pack = *expansionFor(m_new);
        for (int index = 0; index < m_decks.size(); ++index) {
            for (const QString& notes : {m_decks[index].notes, pack.decks[index].notes})
                QCOMPARE(notes.split(u'\n', Qt::SkipEmptyParts).size(), 2);
            QVERIFY(m_decks[index].notes.contains("It beats") && pack.decks[index].notes.contains("Batte"));
            QCOMPARE(shownNotesOf(m_decks[index]), pack.decks[index].notes);
        }
        Deck edited = m_decks.first();
        edited.notes += " Or not.";
        QCOMPARE(shownNotesOf(edited), edited.notes);
    }

    void eachDeckHasItsPreyAndItsPredator()
    {
        Progress progress;
        for (const Deck& deck : std::as_const(m_decks)) {
            const lab::MatchUps matchUps = lab::playMatchUps(
                *lab::Series::make(lab::seatingsAgainst(deck, m_decks), m_new.catalogue, {.matches = 100}), progress);
            QList<double> scores;
            for (const auto& table : matchUps.tables)
                scores << table.seats[0].score.estimate().value;
            QVERIFY2(std::ranges::max(scores) > 0.6 && std::ranges::min(scores) < 0.4, qPrintable(deck.name));
        }
    }

    void hidingTheStarterCardsPutsItAwayToo()
    {
        QList<CardSet> sets;
        for (const auto& [before, after] : hidingOfStarterSet(m_new.catalogue))
            sets << *after;
        QCOMPARE(sets.size(), 2);
        QVERIFY(decksInUse(m_new.decks, m_new.catalogue.edited({}, sets)).isEmpty());
    }

    void theCommandAddsItOnce()
    {
        const ScratchLibrary scratch(Seed::Starter);
        const QString before = contentsOfLibrary(scratch.path());
        QCOMPARE(scratch.run({"cards", "expansion", "--dry-run", "--json"}).json()["added"].toInt(), m_cards.size());
        QCOMPARE(contentsOfLibrary(scratch.path()), before);

        QCOMPARE(scratch.run({"cards", "expansion"}).status, 0);
        const QString after = contentsOfLibrary(scratch.path());
        QCOMPARE(after, contentsOfLibrary(m_folder.filePath("new.db")));
        QCOMPARE(scratch.run({"cards", "expansion", "--json"}).json()["unchanged"].toInt(), m_cards.size());
        QCOMPARE(contentsOfLibrary(scratch.path()), after);
    }

    void itOverwritesNothingAndBringsWhatItsDecksNeed()
    {
        const ScratchLibrary scratch(Seed::Empty);
        const Card card{.code = "AN-N01", .name = {"Ancora", "Anchor"}, .race = Race::Uthron, .terrain = Terrain::Sea};
        const Deck deck{.id = newId(), .name = "Bora", .lines = {{card.code}}};
        const Format format{.name = "Antares", .minimumCards = 30};
        VERIFY_OK(openLibrary(scratch.path())
                      ->apply({.cards = {{std::nullopt, card}},
                               .decks = {{std::nullopt, deck}},
                               .formats = {{std::nullopt, format}}}));

        for (int time = 0; time < 2; ++time) {
            const CliRun run = scratch.run({"cards", "expansion"});
            QVERIFY2(run.status == 0 && !run.messages.contains("replace"), qPrintable(run.messages));
            const PackTarget library = heldBy(scratch);
            QVERIFY(*library.catalogue.find(card.code) == card);
            QCOMPARE(library.decks.size(), 7);
            QCOMPARE(library.decks.first().name, "Bora");
            QCOMPARE(library.formats.size(), 2);
            QVERIFY(library.formats.contains(format));
            QCOMPARE(legalDecksIn(library, "Antares (2)"), 6);
        }
    }

    void aFormatThatTheUserChangedStaysSo()
    {
        PackTarget library = m_new;
        library.formats.first().bannedCodes << "AN-N01";
        const Pack pack = *expansionFor(library);
        QVERIFY(PackImport(pack, library).preview().formats.isEmpty());
    }
};

EVERZONE_TEST(ExpansionTest)

} // namespace everzone::test

#include "expansion_test.moc"
