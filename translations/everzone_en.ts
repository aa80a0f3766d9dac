<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>AbilityQuestion</name>
    <message numerus="yes">
        <source>To pay, choose %n of your cards to go %1.</source>
        <translation>
            <numerusform>To pay, choose %n of your cards to go %1.</numerusform>
            <numerusform>To pay, choose %n of your cards to go %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n of your cards to go %1.</source>
        <translation>
            <numerusform>Choose %n of your cards to go %1.</numerusform>
            <numerusform>Choose %n of your cards to go %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) of %2 to go %1.</source>
        <translation>
            <numerusform>Choose %n card of %2 to go %1.</numerusform>
            <numerusform>Choose %n cards of %2 to go %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs %n command point(s).</source>
        <translation>
            <numerusform>It costs %n command point.</numerusform>
            <numerusform>It costs %n command points.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs %n of your cards, to go %1.</source>
        <translation>
            <numerusform>It costs %n of your cards, which goes %1.</numerusform>
            <numerusform>It costs %n of your cards, which go %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AbilityWords</name>
    <message numerus="yes">
        <source>This ability takes %n card(s), not %1.</source>
        <translation>
            <numerusform>This ability takes %n card, not %1.</numerusform>
            <numerusform>This ability takes %n cards, not %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message numerus="yes">
        <source>Advice for %1 against %n deck(s)</source>
        <translation>
            <numerusform>Advice for %1 against %n deck</numerusform>
            <numerusform>Advice for %1 against %n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search tried %n card(s) in %1 matches. Gains are measured on fresh matches that had no part in choosing the swaps.</source>
        <translation>
            <numerusform>The search tried %n card in %1 matches. Gains are measured on fresh matches that had no part in choosing the swaps.</numerusform>
            <numerusform>The search tried %n cards in %1 matches. Gains are measured on fresh matches that had no part in choosing the swaps.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnalysisWords</name>
    <message numerus="yes">
        <source>The strong bot agrees with %1 of %n decision(s).</source>
        <translation>
            <numerusform>The strong bot agrees with %1 of %n decision.</numerusform>
            <numerusform>The strong bot agrees with %1 of %n decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the following clearly cost something.</source>
        <translation>
            <numerusform>Only this one clearly cost something.</numerusform>
            <numerusform>Only these clearly cost something.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>AnswerDetails</name>
    <message numerus="yes">
        <source>You lack %n copy(s) for this deck: the list is below.</source>
        <translation>
            <numerusform>You lack %n copy for this deck: the list is below.</numerusform>
            <numerusform>You lack %n copies for this deck: the list is below.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleLineWords</name>
    <message numerus="yes">
        <source>%1 is eliminated</source>
        <translation>
            <numerusform>%1 is eliminated</numerusform>
            <numerusform>%1 are eliminated</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 surrenders</source>
        <translation>
            <numerusform>%1 surrenders</numerusform>
            <numerusform>%1 surrender</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardFigures</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardRemoval</name>
    <message numerus="yes">
        <source>%n deck(s) now with unknown cards: %1.</source>
        <translation>
            <numerusform>%n deck now has unknown cards: %1.</numerusform>
            <numerusform>%n decks now have unknown cards: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardTransfer</name>
    <message numerus="yes">
        <source>Export %Ln card(s)</source>
        <translation>
            <numerusform>Export %Ln card</numerusform>
            <numerusform>Export %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln card(s) to %1.</source>
        <translation>
            <numerusform>Exported %Ln card to %1.</numerusform>
            <numerusform>Exported %Ln cards to %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>Copied %Ln row.</numerusform>
            <numerusform>Copied %Ln rows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) changed.</source>
        <translation>
            <numerusform>%Ln card changed.</numerusform>
            <numerusform>%Ln cards changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardUseWords</name>
    <message numerus="yes">
        <source>The cards of %1 against %n deck(s)</source>
        <translation>
            <numerusform>The cards of %1 against %n deck</numerusform>
            <numerusform>The cards of %1 against %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardsExportCommand</name>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>Wrote %n card to %1.</numerusform>
            <numerusform>Wrote %n cards to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardsListCommand</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Decision</name>
    <message numerus="yes">
        <source>Mulligan to %n card(s)</source>
        <translation>
            <numerusform>Mulligan to %n card</numerusform>
            <numerusform>Mulligan to %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deploy %n card(s)</source>
        <translation>
            <numerusform>Deploy %n card</numerusform>
            <numerusform>Deploy %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Activate %n unit(s)</source>
        <translation>
            <numerusform>Activate %n unit</numerusform>
            <numerusform>Activate %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deactivate %n unit(s)</source>
        <translation>
            <numerusform>Deactivate %n unit</numerusform>
            <numerusform>Deactivate %n units</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your units can fight here.</source>
        <translation>
            <numerusform>%n of your units can fight here.</numerusform>
            <numerusform>%n of your units can fight here.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Free %n more resource(s).</source>
        <translation>
            <numerusform>Free %n more resource.</numerusform>
            <numerusform>Free %n more resources.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) left.</source>
        <translation>
            <numerusform>%n resource left.</numerusform>
            <numerusform>%n resources left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) over the limit: you would have to deactivate units.</source>
        <translation>
            <numerusform>%n resource over the limit: you would have to deactivate units.</numerusform>
            <numerusform>%n resources over the limit: you would have to deactivate units.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can fight here, taking %1 resources; the limit is %2.</source>
        <translation>
            <numerusform>%n unit can fight here, taking %1 resources; the limit is %2.</numerusform>
            <numerusform>%n units can fight here, taking %1 resources; the limit is %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n unit(s) left to fight with, against attack %1.</source>
        <translation>
            <numerusform>You have %n unit left to fight with, against attack %1.</numerusform>
            <numerusform>You have %n units left to fight with, against attack %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckHandout</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckJudge</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), at least %1</source>
        <translation>
            <numerusform>%n card, at least %1</numerusform>
            <numerusform>%n cards, at least %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>%1 of %n card</numerusform>
            <numerusform>%1 of %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s) in a %2 deck: %3</source>
        <translation>
            <numerusform>%n %1 card in a %2 deck: %3</numerusform>
            <numerusform>%n %1 cards in a %2 deck: %3</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) fit no card, or more than one: %1</source>
        <translation>
            <numerusform>%n line fits no card, or more than one: %1</numerusform>
            <numerusform>%n lines fit no card, or more than one: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n copies of a card</source>
        <translation>
            <numerusform>At most %n copy of a card</numerusform>
            <numerusform>At most %n copies of a card</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n copies: %1</source>
        <translation>
            <numerusform>More than %n copy: %1</numerusform>
            <numerusform>More than %n copies: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckSections</name>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckStatistics</name>
    <message numerus="yes">
        <source>%1: %2 of your %n unit(s) cannot fight there.</source>
        <translation>
            <numerusform>%1: %2 of your %n unit cannot fight there.</numerusform>
            <numerusform>%1: %2 of your %n units cannot fight there.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DifferenceWords</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventDialogs</name>
    <message numerus="yes">
        <source>Found %n list(s).</source>
        <translation>
            <numerusform>Found %n list.</numerusform>
            <numerusform>Found %n lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventOutput</name>
    <message numerus="yes">
        <source>Added %n deck(s):</source>
        <translation>
            <numerusform>Added %n deck:</numerusform>
            <numerusform>Added %n decks:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventOutputs</name>
    <message numerus="yes">
        <source>Put %n deck(s) on the shelf.</source>
        <translation>
            <numerusform>Put %n deck on the shelf.</numerusform>
            <numerusform>Put %n decks on the shelf.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventPlayers</name>
    <message numerus="yes">
        <source>Registered %n list(s).</source>
        <translation>
            <numerusform>Registered %n list.</numerusform>
            <numerusform>Registered %n lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) had been registered before.</source>
        <translation>
            <numerusform>%n file had been registered before.</numerusform>
            <numerusform>%n files had been registered before.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventRoster</name>
    <message numerus="yes">
        <source>%n list(s)</source>
        <translation>
            <numerusform>%n list</numerusform>
            <numerusform>%n lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legal</source>
        <translation>
            <numerusform>%n legal</numerusform>
            <numerusform>%n legal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not legal</source>
        <translation>
            <numerusform>%n not legal</numerusform>
            <numerusform>%n not legal</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unreadable</source>
        <translation>
            <numerusform>%n unreadable</numerusform>
            <numerusform>%n unreadable</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) with more than one list</source>
        <translation>
            <numerusform>%n player with more than one list</numerusform>
            <numerusform>%n players with more than one list</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventSchedule</name>
    <message numerus="yes">
        <source>Registration · %n player(s)</source>
        <translation>
            <numerusform>Registration · %n player</numerusform>
            <numerusform>Registration · %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) to come</source>
        <translation>
            <numerusform>%n result to come</numerusform>
            <numerusform>%n results to come</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n round</numerusform>
            <numerusform>%n rounds</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minute</numerusform>
            <numerusform>%n minutes</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ExplanationWords</name>
    <message numerus="yes">
        <source>At most %n copy(ies) of a card.</source>
        <translation>
            <numerusform>At most %n copy of a card.</numerusform>
            <numerusform>At most %n copies of a card.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FolderMatching</name>
    <message numerus="yes">
        <source>%n picture(s) matched to cards.</source>
        <translation>
            <numerusform>%n picture matched to a card.</numerusform>
            <numerusform>%n pictures matched to cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out.</source>
        <translation>
            <numerusform>%n file left out.</numerusform>
            <numerusform>%n files left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>FormatRules</name>
    <message numerus="yes">
        <source>at least %n card(s) with the leader</source>
        <translation>
            <numerusform>at least %n card with the leader</numerusform>
            <numerusform>at least %n cards with the leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n card(s) besides the leader</source>
        <translation>
            <numerusform>at least %n card besides the leader</numerusform>
            <numerusform>at least %n cards besides the leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %n copies</source>
        <translation>
            <numerusform>up to %n copy</numerusform>
            <numerusform>up to %n copies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n banned card(s)</source>
        <translation>
            <numerusform>%n banned card</numerusform>
            <numerusform>%n banned cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ImportPlanWords</name>
    <message numerus="yes">
        <source>%n row(s) can&apos;t be read, so nothing was imported.</source>
        <translation>
            <numerusform>%n row can&apos;t be read, so nothing was imported.</numerusform>
            <numerusform>%n rows can&apos;t be read, so nothing was imported.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>InitCommand</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>LabArguments</name>
    <message numerus="yes">
        <source>Name one bot for all, or one for each seat; there is %n seat(s) to fill.</source>
        <translation>
            <numerusform>Name one bot for all, or one for each seat; there is %n seat to fill.</numerusform>
            <numerusform>Name one bot for all, or one for each seat; there are %n seats to fill.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchSession</name>
    <message numerus="yes">
        <source>%n combat turn(s)</source>
        <translation>
            <numerusform>%n combat turn</numerusform>
            <numerusform>%n combat turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battle</numerusform>
            <numerusform>%n battles</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MatchUpWords</name>
    <message numerus="yes">
        <source>%1 against %n deck(s)</source>
        <translation>
            <numerusform>%1 against %n deck</numerusform>
            <numerusform>%1 against %n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) at one table</source>
        <translation>
            <numerusform>%n deck at one table</numerusform>
            <numerusform>%n decks at one table</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All against all: %n deck(s)</source>
        <translation>
            <numerusform>All against all: %n deck</numerusform>
            <numerusform>All against all: %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MetagameWords</name>
    <message numerus="yes">
        <source>The metagame: %n deck(s) worth playing</source>
        <translation>
            <numerusform>The metagame: %n deck worth playing</numerusform>
            <numerusform>The metagame: %n decks worth playing</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message numerus="yes">
        <source>Take a mulligan to %n card(s)</source>
        <translation>
            <numerusform>Take a mulligan to %n card</numerusform>
            <numerusform>Take a mulligan to %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message numerus="yes">
        <source>Attack %1 against no defence: %n damage.</source>
        <translation>
            <numerusform>Attack %1 against no defence: %n damage.</numerusform>
            <numerusform>Attack %1 against no defence: %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Attack %1 against defence %2: army destroyed, %n damage.</source>
        <translation>
            <numerusform>Attack %1 against defence %2: army destroyed, %n damage.</numerusform>
            <numerusform>Attack %1 against defence %2: army destroyed, %n damage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n resource</numerusform>
            <numerusform>%n resources</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turn</numerusform>
            <numerusform>%n turns</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>You draw %n card.</numerusform>
            <numerusform>You draw %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 draws %n card.</numerusform>
            <numerusform>%1 draws %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You keep %n card(s).</source>
        <translation>
            <numerusform>You keep %n card.</numerusform>
            <numerusform>You keep %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 keeps %n card(s).</source>
        <translation>
            <numerusform>%1 keeps %n card.</numerusform>
            <numerusform>%1 keeps %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You deploy %n card(s).</source>
        <translation>
            <numerusform>You deploy %n card.</numerusform>
            <numerusform>You deploy %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 deploys %n card(s).</source>
        <translation>
            <numerusform>%1 deploys %n card.</numerusform>
            <numerusform>%1 deploys %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You have %n command point(s) left.</source>
        <translation>
            <numerusform>You have %n command point left.</numerusform>
            <numerusform>You have %n command points left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n command point(s) left.</source>
        <translation>
            <numerusform>%1 has %n command point left.</numerusform>
            <numerusform>%1 has %n command points left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You retreat with %n card(s).</source>
        <translation>
            <numerusform>You retreat with %n card.</numerusform>
            <numerusform>You retreat with %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 retreats with %n card(s).</source>
        <translation>
            <numerusform>%1 retreats with %n card.</numerusform>
            <numerusform>%1 retreats with %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 go(es) %2.</source>
        <translation>
            <numerusform>%n card of %1 goes %2.</numerusform>
            <numerusform>%n cards of %1 go %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your cards, %1 go(es) %2.</source>
        <translation>
            <numerusform>Of your cards, %1 goes %2.</numerusform>
            <numerusform>Of your cards, %1 go %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the cards of %3, %1 go(es) %2.</source>
        <translation>
            <numerusform>Of the cards of %3, %1 goes %2.</numerusform>
            <numerusform>Of the cards of %3, %1 go %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>OptimumReport</name>
    <message numerus="yes">
        <source>The best deck found from %1 against %n deck(s)</source>
        <translation>
            <numerusform>The best deck found from %1 against %n deck</numerusform>
            <numerusform>The best deck found from %1 against %n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best deck found against %n deck(s)</source>
        <translation>
            <numerusform>The best deck found against %n deck</numerusform>
            <numerusform>The best deck found against %n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The search tried %n card(s). The scores come from fresh matches that had no part in it.</source>
        <translation>
            <numerusform>The search tried %n card. The scores come from fresh matches that had no part in it.</numerusform>
            <numerusform>The search tried %n cards. The scores come from fresh matches that had no part in it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PackCommands</name>
    <message numerus="yes">
        <source>Wrote the pack “%1”, version %2, with %n card(s), to %3.</source>
        <translation>
            <numerusform>Wrote the pack “%1”, version %2, with %n card, to %3.</numerusform>
            <numerusform>Wrote the pack “%1”, version %2, with %n cards, to %3.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message numerus="yes">
        <source>Accept %n suggestion(s)</source>
        <translation>
            <numerusform>Accept %n suggestion</numerusform>
            <numerusform>Accept %n suggestions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n picture(s)</source>
        <translation>
            <numerusform>Use %n picture</numerusform>
            <numerusform>Use %n pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PictureActions</name>
    <message numerus="yes">
        <source>Remove %n picture(s)</source>
        <translation>
            <numerusform>Remove %n picture</numerusform>
            <numerusform>Remove %n pictures</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PlayedWords</name>
    <message numerus="yes">
        <source>%1 of %n card(s) played in full</source>
        <translation>
            <numerusform>%1 of %n card played in full</numerusform>
            <numerusform>%1 of %n cards played in full</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundDialogs</name>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RoundSteps</name>
    <message numerus="yes">
        <source>%n round(s) have been paired already.</source>
        <translation>
            <numerusform>%n round has been paired already.</numerusform>
            <numerusform>%n rounds have been paired already.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) of this round still have no result.</source>
        <translation>
            <numerusform>%n table of this round still has no result.</numerusform>
            <numerusform>%n tables of this round still have no result.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchPartWords</name>
    <message numerus="yes">
        <source>at most %n copy(ies) of a card</source>
        <translation>
            <numerusform>at most %n copy of a card</numerusform>
            <numerusform>at most %n copies of a card</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There were too many cards to try them all: %n less promising one(s) were left out.</source>
        <translation>
            <numerusform>There were too many cards to try them all: %n less promising one was left out.</numerusform>
            <numerusform>There were too many cards to try them all: %n less promising ones were left out.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SheetSetter</name>
    <message numerus="yes">
        <source>Total: %n card(s)</source>
        <translation>
            <numerusform>Total: %n card</numerusform>
            <numerusform>Total: %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ShelfTile</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message numerus="yes">
        <source>%n command point(s)</source>
        <translation>
            <numerusform>%n command point</numerusform>
            <numerusform>%n command points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>WholeMatchWords</name>
    <message numerus="yes">
        <source>Damage: %1 in %n turn(s).</source>
        <translation>
            <numerusform>Damage: %1 in %n turn.</numerusform>
            <numerusform>Damage: %1 in %n turns.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::BulkEditDialog</name>
    <message numerus="yes">
        <source>Change %n card(s)</source>
        <translation>
            <numerusform>Change %n card</numerusform>
            <numerusform>Change %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n card changed.</numerusform>
            <numerusform>%n cards changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::CardActions</name>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::CardBrowser</name>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln card</numerusform>
            <numerusform>%Ln cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::CardButton</name>
    <message numerus="yes">
        <source>takes %n resource(s) in this turn</source>
        <translation>
            <numerusform>takes %n resource in this turn</numerusform>
            <numerusform>takes %n resources in this turn</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::CardDialog</name>
    <message numerus="yes">
        <source>Saved %1 (%2). %n card(s) entered so far.</source>
        <translation>
            <numerusform>Saved %1 (%2). %n card entered so far.</numerusform>
            <numerusform>Saved %1 (%2). %n cards entered so far.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::CardsPage</name>
    <message numerus="yes">
        <source>%n copy(ies) owned</source>
        <translation>
            <numerusform>%n copy owned</numerusform>
            <numerusform>%n copies owned</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n deck(s): %1</source>
        <translation>
            <numerusform>In %n deck: %1</numerusform>
            <numerusform>In %n decks: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::DeckActions</name>
    <message numerus="yes">
        <source>Import %n deck(s)</source>
        <translation>
            <numerusform>Import %n deck</numerusform>
            <numerusform>Import %n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n deck(s).</source>
        <translation>
            <numerusform>Imported %n deck.</numerusform>
            <numerusform>Imported %n decks.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::DeckShelf</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n deck</numerusform>
            <numerusform>%n decks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n put away</source>
        <translation>
            <numerusform>%n put away</numerusform>
            <numerusform>%n put away</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::DeckTiles</name>
    <message numerus="yes">
        <source>%n goldfish match(es)</source>
        <translation>
            <numerusform>%n goldfish match</numerusform>
            <numerusform>%n goldfish matches</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>best %n turn(s)</source>
        <translation>
            <numerusform>best %n turn</numerusform>
            <numerusform>best %n turns</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::EventDesk</name>
    <message numerus="yes">
        <source>Register %n list(s)</source>
        <translation>
            <numerusform>Register %n list</numerusform>
            <numerusform>Register %n lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Registered %n list(s).</source>
        <translation>
            <numerusform>Registered %n list.</numerusform>
            <numerusform>Registered %n lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) had been registered before.</source>
        <translation>
            <numerusform>%n file had been registered before.</numerusform>
            <numerusform>%n files had been registered before.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n list(s)</source>
        <translation>
            <numerusform>Remove %n list</numerusform>
            <numerusform>Remove %n lists</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n list(s).</source>
        <translation>
            <numerusform>Removed %n list.</numerusform>
            <numerusform>Removed %n lists.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) not registered.</source>
        <translation>
            <numerusform>%n picture not registered.</numerusform>
            <numerusform>%n pictures not registered.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::EventInspector</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::HallScreen</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::HandPanel</name>
    <message numerus="yes">
        <source>First hand: %n card(s)</source>
        <translation>
            <numerusform>First hand: %n card</numerusform>
            <numerusform>First hand: %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mulligan %1: %n card(s)</source>
        <translation>
            <numerusform>Mulligan %1: %n card</numerusform>
            <numerusform>Mulligan %1: %n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::ImportDialog</name>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln new</numerusform>
            <numerusform>%Ln new</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln changed</numerusform>
            <numerusform>%Ln changed</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln unchanged</numerusform>
            <numerusform>%Ln unchanged</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translation>
            <numerusform>%Ln wrong</numerusform>
            <numerusform>%Ln wrong</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skip %Ln wrong row(s) and import the rest</source>
        <translation>
            <numerusform>Skip %Ln wrong row and import the rest</numerusform>
            <numerusform>Skip %Ln wrong rows and import the rest</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln skipped</numerusform>
            <numerusform>%Ln skipped</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have the code of a different card of yours. For all:</source>
        <translation>
            <numerusform>%Ln row has the code of a different card of yours. What to do:</numerusform>
            <numerusform>%Ln rows have the codes of different cards of yours. For all:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::LegalityPanel</name>
    <message numerus="yes">
        <source>Not legal: %n problem(s)</source>
        <translation>
            <numerusform>Not legal: %n problem</numerusform>
            <numerusform>Not legal: %n problems</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::LiveLine</name>
    <message numerus="yes">
        <source>Score %1 against %n deck(s)</source>
        <translation>
            <numerusform>Score %1 against %n deck</numerusform>
            <numerusform>Score %1 against %n decks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::MainWindow</name>
    <message numerus="yes">
        <source>The library is still busy, and %n change(s) would be lost.</source>
        <translation>
            <numerusform>The library is still busy, and %n change would be lost.</numerusform>
            <numerusform>The library is still busy, and %n changes would be lost.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::MissingPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your collection lacks %n card(s) of this deck. Enter the copies that you own on the Cards page.</source>
        <translation>
            <numerusform>Your collection lacks %n card of this deck. Enter the copies that you own on the Cards page.</numerusform>
            <numerusform>Your collection lacks %n cards of this deck. Enter the copies that you own on the Cards page.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To play it, you would take %n card(s) from your other decks.</source>
        <translation>
            <numerusform>To play it, you would take %n card from your other decks.</numerusform>
            <numerusform>To play it, you would take %n cards from your other decks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Copied a list of %n missing card(s).</source>
        <translation>
            <numerusform>Copied a list of %n missing card.</numerusform>
            <numerusform>Copied a list of %n missing cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::NextStepBar</name>
    <message numerus="yes">
        <source>%n player(s) with no legal list. They are paired all the same, unless you drop them.</source>
        <translation>
            <numerusform>%n player has no legal list. They are paired all the same, unless you drop them.</numerusform>
            <numerusform>%n players have no legal list. They are paired all the same, unless you drop them.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::OddsPanel</name>
    <message numerus="yes">
        <source>that the first hand holds at least %1 of these %n card(s), from a deck of %2. The leader is already in hand and does not count.</source>
        <translation>
            <numerusform>that the first hand holds at least %1 of %n card, from a deck of %2. The leader is already in hand and does not count.</numerusform>
            <numerusform>that the first hand holds at least %1 of these %n cards, from a deck of %2. The leader is already in hand and does not count.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>After %n mulligan(s)</source>
        <translation>
            <numerusform>After %n mulligan</numerusform>
            <numerusform>After %n mulligans</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::OpenDeck</name>
    <message numerus="yes">
        <source>Added %n card(s).</source>
        <translation>
            <numerusform>Added %n card.</numerusform>
            <numerusform>Added %n cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n card(s) that broke a rule to the maybe list.</source>
        <translation>
            <numerusform>Moved %n card that broke a rule to the maybe list.</numerusform>
            <numerusform>Moved %n cards that broke a rule to the maybe list.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::OutputBar</name>
    <message numerus="yes">
        <source>Saved “%1” and %n more file(s) beside it.</source>
        <translation>
            <numerusform>Saved “%1” and %n more file beside it.</numerusform>
            <numerusform>Saved “%1” and %n more files beside it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PackDialog</name>
    <message numerus="yes">
        <source>%Ln code(s) belong to other cards of yours:</source>
        <translation>
            <numerusform>%Ln code belongs to another card of yours:</numerusform>
            <numerusform>%Ln codes belong to other cards of yours:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) that you entered or edited differ:</source>
        <translation>
            <numerusform>%Ln card that you entered or edited differs:</numerusform>
            <numerusform>%Ln cards that you entered or edited differ:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PhotosStep</name>
    <message numerus="yes">
        <source>%n file(s) left out, such as %1</source>
        <translation>
            <numerusform>%n file left out: %1</numerusform>
            <numerusform>%n files left out, such as %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PileButton</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Units for this terrain: %1 of %n card(s).</source>
        <translation>
            <numerusform>Units for this terrain: %1 of %n card.</numerusform>
            <numerusform>Units for this terrain: %1 of %n cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PlayersView</name>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Add %n player</numerusform>
            <numerusform>Add %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Remove %n player(s)</source>
        <translation>
            <numerusform>Remove %n player</numerusform>
            <numerusform>Remove %n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n player(s).</source>
        <translation>
            <numerusform>Removed %n player.</numerusform>
            <numerusform>Removed %n players.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PoolPanel</name>
    <message numerus="yes">
        <source>Add %n copies</source>
        <translation>
            <numerusform>Add %n copy</numerusform>
            <numerusform>Add %n copies</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PrintedTextsDialog</name>
    <message numerus="yes">
        <source>Give abilities to %n card(s)</source>
        <translation>
            <numerusform>Give abilities to %n card</numerusform>
            <numerusform>Give abilities to %n cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n card changed.</numerusform>
            <numerusform>%n cards changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::ProxyPicker</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n card</numerusform>
            <numerusform>%n cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::ScanDialog</name>
    <message numerus="yes">
        <source>Add the %n confirmed so far</source>
        <translation>
            <numerusform>Add the %n confirmed so far</numerusform>
            <numerusform>Add the %n confirmed so far</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) to the library</source>
        <translation>
            <numerusform>Add %n card to the library</numerusform>
            <numerusform>Add %n cards to the library</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n confirmed card(s) must be checked again, because other cards have changed.</source>
        <translation>
            <numerusform>%n confirmed card must be checked again, because other cards have changed.</numerusform>
            <numerusform>%n confirmed cards must be checked again, because other cards have changed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::SearchRun</name>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>About %n minute left</numerusform>
            <numerusform>About %n minutes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>About %n second left</numerusform>
            <numerusform>About %n seconds left</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::SeatPlate</name>
    <message numerus="yes">
        <source>%n command point(s)</source>
        <translation>
            <numerusform>%n command point</numerusform>
            <numerusform>%n command points</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::SetupDialog</name>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n seat</numerusform>
            <numerusform>%n seats</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::SidePanel</name>
    <message numerus="yes">
        <source>%n turn(s) to fight</source>
        <translation>
            <numerusform>%n turn to fight</numerusform>
            <numerusform>%n turns to fight</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n more</numerusform>
            <numerusform>%n more</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The battle deck also holds %n location(s) that you do not know.</source>
        <translation>
            <numerusform>The battle deck also holds %n location that you do not know.</numerusform>
            <numerusform>The battle deck also holds %n locations that you do not know.</numerusform>
        </translation>
    </message>
</context>
</TS>
