<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>AbilityCommands</name>
    <message>
        <source>Check the rules of this kind of card too: unit, leader, support or location.</source>
        <translation>Controlla anche le regole di questo tipo di carta: unit, leader, support o location.</translation>
    </message>
    <message>
        <source>“%1” is not a kind of card.</source>
        <translation>“%1” non è un tipo di carta.</translation>
    </message>
    <message>
        <source>Ability %1 can never act. %2</source>
        <translation>L&apos;abilità %1 non può mai agire. %2</translation>
    </message>
    <message>
        <source>Read abilities from sentences in Italian or English.</source>
        <translation>Legge le abilità da frasi in italiano o in inglese.</translation>
    </message>
    <message>
        <source>Prints what was understood, one ability a line, or as JSON with --json. What isn&apos;t understood is refused, with the nearest sentences that are.</source>
        <translation>Stampa ciò che ha capito, un&apos;abilità per riga, o in JSON con --json. Ciò che non capisce viene rifiutato, con le frasi comprensibili più vicine.</translation>
    </message>
    <message>
        <source>Write a JSON array of abilities as sentences.</source>
        <translation>Scrive in frasi un elenco JSON di abilità.</translation>
    </message>
    <message>
        <source>With --json the sentences come in both languages.</source>
        <translation>Con --json le frasi sono in entrambe le lingue.</translation>
    </message>
</context>
<context>
    <name>AbilityJson</name>
    <message>
        <source>A condition has one of the keys terrain, turn, points and cards.</source>
        <translation>Una condizione ha una delle chiavi terrain, turn, points e cards.</translation>
    </message>
    <message>
        <source>A count is at least 1.</source>
        <translation>La quantità è almeno 1.</translation>
    </message>
    <message>
        <source>Abilities must be a list, in square brackets.</source>
        <translation>Le abilità devono essere un elenco, tra parentesi quadre.</translation>
    </message>
</context>
<context>
    <name>AbilityQuestion</name>
    <message>
        <source>There is no card to choose in this step.</source>
        <translation>In questo passo non ci sono carte da scegliere.</translation>
    </message>
    <message>
        <source>This ability cannot take that card. Choose among those with a bright edge.</source>
        <translation>Questa abilità non può prendere quella carta. Scegli tra quelle con il bordo acceso.</translation>
    </message>
    <message>
        <source>You have chosen enough cards. Click one of them to put it back.</source>
        <translation>Hai già scelto abbastanza carte. Fai clic su una di esse per toglierla.</translation>
    </message>
    <message>
        <source>Do you use the ability of %1?</source>
        <translation>Vuoi usare l&apos;abilità di %1?</translation>
    </message>
    <message numerus="yes">
        <source>To pay, choose %n of your cards to go %1.</source>
        <translation>
            <numerusform>Per pagare, scegli %n tua carta da mettere %1.</numerusform>
            <numerusform>Per pagare, scegli %n tue carte da mettere %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n of your cards to go %1.</source>
        <translation>
            <numerusform>Scegli %n tua carta da mettere %1.</numerusform>
            <numerusform>Scegli %n tue carte da mettere %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) of %2 to go %1.</source>
        <translation>
            <numerusform>Scegli %n carta di %2 da mettere %1.</numerusform>
            <numerusform>Scegli %n carte di %2 da mettere %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Chosen: %1 of %2.</source>
        <translation>Scelte: %1 su %2.</translation>
    </message>
    <message>
        <source>It costs nothing.</source>
        <translation>Non costa nulla.</translation>
    </message>
    <message numerus="yes">
        <source>It costs %n command point(s).</source>
        <translation>
            <numerusform>Costa %n punto comando.</numerusform>
            <numerusform>Costa %n punti comando.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It costs %n of your cards, to go %1.</source>
        <translation>
            <numerusform>Costa %n tua carta, che va %1.</numerusform>
            <numerusform>Costa %n tue carte, che vanno %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>An ability of %1 has fired.</source>
        <translation>È scattata un&apos;abilità di %1.</translation>
    </message>
</context>
<context>
    <name>AbilityRules</name>
    <message>
        <source>The least, %1, is above the most, %2.</source>
        <translation>Il minimo, %1, supera il massimo, %2.</translation>
    </message>
    <message>
        <source>A location neither enters play nor falls.</source>
        <translation>Un luogo non entra in gioco e non cade.</translation>
    </message>
    <message>
        <source>Only a location can act at the start of the battle.</source>
        <translation>Solo un luogo può agire all&apos;inizio della battaglia.</translation>
    </message>
    <message>
        <source>This effect needs a moment at which to happen, such as “when this enters”.</source>
        <translation>A questo effetto serve un momento in cui avvenire, come “quando entra in gioco”.</translation>
    </message>
    <message>
        <source>This effect holds all the time, so it can&apos;t wait for a moment.</source>
        <translation>Questo effetto vale sempre, quindi non può dipendere da un momento.</translation>
    </message>
    <message>
        <source>Name at least one terrain.</source>
        <translation>Indica almeno un terreno.</translation>
    </message>
    <message>
        <source>Here the cards can&apos;t be narrowed down by where they are.</source>
        <translation>Qui non si può precisare dove si trovano le carte.</translation>
    </message>
    <message>
        <source>Name at least one place for the cards.</source>
        <translation>Indica almeno un posto in cui si trovano le carte.</translation>
    </message>
    <message>
        <source>The hand, the face-down cards, the deck and the retreat pile each stand alone.</source>
        <translation>La mano, le carte coperte, il mazzo e la pila ritirata vanno indicati da soli.</translation>
    </message>
    <message>
        <source>Only a hand or the face-down cards can be looked at.</source>
        <translation>Si possono guardare solo la mano o le carte coperte.</translation>
    </message>
    <message>
        <source>Here the cards must be your own.</source>
        <translation>Qui le carte devono essere le tue.</translation>
    </message>
    <message>
        <source>Here the cards must be the enemy&apos;s.</source>
        <translation>Qui le carte devono essere del nemico.</translation>
    </message>
    <message>
        <source>Hidden cards are counted or looked at only all together.</source>
        <translation>Le carte nascoste si contano o si guardano solo tutte insieme.</translation>
    </message>
    <message>
        <source>The cards that are watched are always other cards.</source>
        <translation>Le carte attese sono sempre altre carte.</translation>
    </message>
    <message>
        <source>“This” and “other” go only with your own cards.</source>
        <translation>“Questa” e “altra” valgono solo per le tue carte.</translation>
    </message>
    <message>
        <source>A location can&apos;t speak of “this” or “other” cards.</source>
        <translation>Un luogo non può parlare di “questa” carta o di “altre” carte.</translation>
    </message>
    <message>
        <source>A type has at most %1 characters.</source>
        <translation>Un sottotipo ha al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>Cards go to hand, face down, inactive, to the retreat pile or to the fallen pile.</source>
        <translation>Le carte vanno in mano, coperte, inattive, nella pila ritirata o nella pila caduti.</translation>
    </message>
    <message>
        <source>The cards can&apos;t go to a place that they come from.</source>
        <translation>Le carte non possono andare nello stesso posto da cui vengono.</translation>
    </message>
    <message>
        <source>What holds all the time can&apos;t be optional or paid for.</source>
        <translation>Ciò che vale sempre non può essere facoltativo né a pagamento.</translation>
    </message>
    <message>
        <source>An ability that is paid for is always optional.</source>
        <translation>Un&apos;abilità a pagamento è sempre facoltativa.</translation>
    </message>
    <message>
        <source>Pay with at least one card, and say how many.</source>
        <translation>Paga con almeno una carta, e indica quante.</translation>
    </message>
    <message>
        <source>Only a bonus given when a card enters, or each turn, can last for just that turn.</source>
        <translation>Solo un bonus dato quando una carta entra in gioco, o a ogni turno, può durare quel turno soltanto.</translation>
    </message>
    <message>
        <source>Name what is forbidden: surrender, supports or both.</source>
        <translation>Indica che cosa è vietato: la resa, i supporti o entrambi.</translation>
    </message>
    <message>
        <source>Move at least one card.</source>
        <translation>Sposta almeno una carta.</translation>
    </message>
    <message>
        <source>Only the deck has cards on top.</source>
        <translation>Solo il mazzo ha carte in cima.</translation>
    </message>
    <message>
        <source>The ability has a part that this effect doesn&apos;t take.</source>
        <translation>L&apos;abilità ha una parte che questo effetto non prevede.</translation>
    </message>
    <message>
        <source>ability %1</source>
        <translation>abilità %1</translation>
    </message>
    <message>
        <source>A card has at most %1 abilities.</source>
        <translation>Una carta ha al massimo %1 abilità.</translation>
    </message>
    <message>
        <source>The number must be from %1 to %2.</source>
        <translation>Il numero deve essere tra %1 e %2.</translation>
    </message>
</context>
<context>
    <name>AbilityScene</name>
    <message>
        <source>For this turn: %1</source>
        <translation>Per il turno: %1</translation>
    </message>
    <message>
        <source>For this battle: %1</source>
        <translation>Per la battaglia: %1</translation>
    </message>
    <message>
        <source>by hand</source>
        <translation>a mano</translation>
    </message>
    <message>
        <source>Never below 0</source>
        <translation>Mai sotto 0</translation>
    </message>
    <message>
        <source>From the enemy: %1</source>
        <translation>Dal nemico: %1</translation>
    </message>
    <message>
        <source>Ability: %1</source>
        <translation>Abilità: %1</translation>
    </message>
    <message>
        <source>Resources in this turn: %1 instead of %2.</source>
        <translation>Risorse in questo turno: %1 invece di %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 off the damage of each strike.</source>
        <translation>%1 riduce di %2 i danni di ogni colpo.</translation>
    </message>
    <message>
        <source>Without abilities for now: %1.</source>
        <translation>Per ora senza abilità: %1.</translation>
    </message>
</context>
<context>
    <name>AbilityTerms</name>
    <message>
        <source>“%1” is not known here. Use %2.</source>
        <translation>“%1” qui non vale. Usa %2.</translation>
    </message>
    <message>
        <source>draw, destroy, move, modify, shield, resources, cost, terrain, points, protect, endure, forbid, silence, look or anything</source>
        <translation>pesca, distrugge, sposta, modifica, scudo, risorse, costo, terreno, punti, protegge, resiste, vieta, annulla, guarda o qualcosa</translation>
    </message>
    <message>
        <source>played, partly or unplayed</source>
        <translation>giocata, in-parte o non-giocata</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>At the start of the battle</source>
        <translation>All&apos;inizio della battaglia</translation>
    </message>
    <message>
        <source>When this card enters play</source>
        <translation>Quando questa carta entra in gioco</translation>
    </message>
    <message>
        <source>Each turn</source>
        <translation>A ogni turno</translation>
    </message>
    <message>
        <source>When your army hits</source>
        <translation>Quando la tua armata colpisce</translation>
    </message>
    <message>
        <source>When your army withstands a strike</source>
        <translation>Quando la tua armata resiste a un colpo</translation>
    </message>
    <message>
        <source>When this card falls</source>
        <translation>Quando questa carta cade</translation>
    </message>
    <message>
        <source>When another card enters play</source>
        <translation>Quando un&apos;altra carta entra in gioco</translation>
    </message>
    <message>
        <source>When another card falls</source>
        <translation>Quando un&apos;altra carta cade</translation>
    </message>
    <message>
        <source>Change attack, defence or range</source>
        <translation>Modifica attacco, difesa o gittata</translation>
    </message>
    <message>
        <source>Take less damage</source>
        <translation>Riduci i danni subiti</translation>
    </message>
    <message>
        <source>Change the resources</source>
        <translation>Modifica le risorse</translation>
    </message>
    <message>
        <source>Change what units cost</source>
        <translation>Modifica il costo delle unità</translation>
    </message>
    <message>
        <source>Fight on any terrain</source>
        <translation>Combatti su ogni terreno</translation>
    </message>
    <message>
        <source>Change the command points</source>
        <translation>Modifica i punti comando</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Pesca carte</translation>
    </message>
    <message>
        <source>Destroy, discard or move cards</source>
        <translation>Distruggi, scarta o sposta carte</translation>
    </message>
    <message>
        <source>Protect from enemy abilities</source>
        <translation>Proteggi dalle abilità nemiche</translation>
    </message>
    <message>
        <source>Survive the first fall</source>
        <translation>Salva dalla prima caduta</translation>
    </message>
    <message>
        <source>Forbid</source>
        <translation>Vieta</translation>
    </message>
    <message>
        <source>Take abilities away</source>
        <translation>Togli le abilità</translation>
    </message>
    <message>
        <source>Look at hidden cards</source>
        <translation>Guarda carte nascoste</translation>
    </message>
    <message>
        <source>active</source>
        <translation>attive</translation>
    </message>
    <message>
        <source>inactive</source>
        <translation>inattive</translation>
    </message>
    <message>
        <source>supports in play</source>
        <translation>supporti in gioco</translation>
    </message>
    <message>
        <source>in the fallen pile</source>
        <translation>nella pila caduti</translation>
    </message>
    <message>
        <source>in hand</source>
        <translation>in mano</translation>
    </message>
    <message>
        <source>face down</source>
        <translation>coperte</translation>
    </message>
    <message>
        <source>in the deck</source>
        <translation>nel mazzo</translation>
    </message>
    <message>
        <source>in the retreat pile</source>
        <translation>nella pila ritirata</translation>
    </message>
</context>
<context>
    <name>AbilityWarnings</name>
    <message>
        <source>Its conditions can never hold.</source>
        <translation>Le sue condizioni non possono mai avverarsi.</translation>
    </message>
    <message>
        <source>It changes nothing, as its number is 0.</source>
        <translation>Non cambia nulla, perché il suo numero è 0.</translation>
    </message>
    <message>
        <source>No card fits what it waits for.</source>
        <translation>Nessuna carta corrisponde a ciò che aspetta.</translation>
    </message>
    <message>
        <source>No card fits what it counts.</source>
        <translation>Nessuna carta corrisponde a ciò che conta.</translation>
    </message>
    <message>
        <source>It can never be paid for.</source>
        <translation>Non può mai essere pagata.</translation>
    </message>
    <message>
        <source>No card fits what it acts on.</source>
        <translation>Nessuna carta corrisponde a ciò su cui agisce.</translation>
    </message>
    <message>
        <source>It is aimed at supports, and acts only on units.</source>
        <translation>È rivolta ai supporti, ma agisce solo sulle unità.</translation>
    </message>
</context>
<context>
    <name>AbilityWords</name>
    <message>
        <source>Name at least one card to move. Of another player&apos;s cards, only those that are face up or fallen can be moved.</source>
        <translation>Indica almeno una carta da spostare. Di un altro giocatore si possono spostare solo le carte scoperte o cadute.</translation>
    </message>
    <message>
        <source>Card %1 is not one that this ability can take. %2</source>
        <translation>La carta %1 non è tra quelle che questa abilità può prendere. %2</translation>
    </message>
    <message>
        <source>from the army</source>
        <translation>dall&apos;armata</translation>
    </message>
    <message>
        <source>from the inactive units</source>
        <translation>dalle unità inattive</translation>
    </message>
    <message>
        <source>from the supports</source>
        <translation>dai supporti</translation>
    </message>
    <message>
        <source>from the fallen pile</source>
        <translation>dalla pila caduti</translation>
    </message>
    <message>
        <source>from the hand</source>
        <translation>dalla mano</translation>
    </message>
    <message>
        <source>from the face-down cards</source>
        <translation>dalle carte coperte</translation>
    </message>
    <message>
        <source>from the deck</source>
        <translation>dal mazzo</translation>
    </message>
    <message>
        <source>from the retreat pile</source>
        <translation>dalla pila ritirata</translation>
    </message>
    <message>
        <source>to the inactive units</source>
        <translation>tra le unità inattive</translation>
    </message>
    <message>
        <source>to the hand</source>
        <translation>in mano</translation>
    </message>
    <message>
        <source>to the face-down cards</source>
        <translation>tra le carte coperte</translation>
    </message>
    <message>
        <source>to the retreat pile</source>
        <translation>nella pila ritirata</translation>
    </message>
    <message>
        <source>to the fallen pile</source>
        <translation>nella pila caduti</translation>
    </message>
    <message>
        <source>%1 attack</source>
        <translation>%1 attacco</translation>
    </message>
    <message>
        <source>%1 defence</source>
        <translation>%1 difesa</translation>
    </message>
    <message>
        <source>%1 range</source>
        <translation>%1 gittata</translation>
    </message>
    <message>
        <source>Supports are forbidden by %1.</source>
        <translation>I supporti sono vietati da %1.</translation>
    </message>
    <message>
        <source>Surrender is forbidden by %1.</source>
        <translation>La resa è vietata da %1.</translation>
    </message>
    <message numerus="yes">
        <source>This ability takes %n card(s), not %1.</source>
        <translation>
            <numerusform>Questa abilità prende %n carta, non %1.</numerusform>
            <numerusform>Questa abilità prende %n carte, non %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>The player cannot pay for this ability, and must decline. %1</source>
        <translation>Il giocatore non può pagare questa abilità e deve rinunciare. %1</translation>
    </message>
    <message>
        <source>Nothing can be done by hand in the step “%1”.</source>
        <translation>Nel passo “%1” non si può fare nulla a mano.</translation>
    </message>
    <message>
        <source>That player is not in this battle.</source>
        <translation>Quel giocatore non è in questa battaglia.</translation>
    </message>
    <message>
        <source>A number must be from −99 to 99, and a draw cannot be below 0.</source>
        <translation>I numeri vanno da −99 a 99, e non si possono pescare meno di 0 carte.</translation>
    </message>
    <message>
        <source>A card can go to the hand, face down, to the retreat or fallen pile or, if it is a unit, to the inactive units; and not to where it is already.</source>
        <translation>Una carta può andare in mano, tra le coperte, nella pila ritirata, nella pila caduti o, se è un&apos;unità, tra le inattive; ma non dove si trova già.</translation>
    </message>
    <message>
        <source>Hand and table hold at most %1 cards besides the leader.</source>
        <translation>Tra mano e tavolo stanno al massimo %1 carte oltre al leader.</translation>
    </message>
</context>
<context>
    <name>AdviceDialog</name>
    <message>
        <source>Advice for %1</source>
        <translation>Consigli per %1</translation>
    </message>
    <message>
        <source>Suggested swaps</source>
        <translation>Sostituzioni consigliate</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Apply the best swap and search again, until nothing is clearly better.</source>
        <translation>Applica la sostituzione migliore e cerca di nuovo, finché non c&apos;è più niente di chiaramente migliore.</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Ricerca interrotta</translation>
    </message>
    <message>
        <source>The search was stopped before it found anything.</source>
        <translation>La ricerca è stata interrotta prima che trovasse qualcosa.</translation>
    </message>
    <message>
        <source>No advice yet</source>
        <translation>Ancora nessun consiglio</translation>
    </message>
    <message>
        <source>Trying swaps…</source>
        <translation>Prova delle sostituzioni…</translation>
    </message>
    <message>
        <source>Bots are playing a few hundred thousand matches with other cards, leaders and locations.</source>
        <translation>I bot stanno giocando qualche centinaio di migliaia di partite con altre carte, altri leader e altri luoghi.</translation>
    </message>
    <message>
        <source>The swap could not be saved</source>
        <translation>Non è stato possibile salvare la sostituzione</translation>
    </message>
    <message>
        <source>The deck is as it was.</source>
        <translation>Il mazzo è rimasto com&apos;era.</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Cerca di nuovo</translation>
    </message>
    <message>
        <source>Score now: %1</source>
        <translation>Punteggio attuale: %1</translation>
    </message>
    <message>
        <source>Undo the last swap</source>
        <translation>Annulla l&apos;ultima sostituzione</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>Salva…</translation>
    </message>
    <message>
        <source>Keep improving</source>
        <translation>Continua a migliorare</translation>
    </message>
    <message>
        <source>Find the best deck</source>
        <translation>Trova il mazzo migliore</translation>
    </message>
    <message>
        <source>Single swaps miss the cards that only work together.</source>
        <translation>Le singole sostituzioni non trovano le carte che funzionano solo insieme.</translation>
    </message>
</context>
<context>
    <name>AdviceSearchWords</name>
    <message>
        <source>Advice needs at least one deck to play against.</source>
        <translation>Per avere consigli serve almeno un mazzo avversario.</translation>
    </message>
</context>
<context>
    <name>AdviceWords</name>
    <message>
        <source>There is no swap to try. Unlock some cards, or allow more copies or cards you don&apos;t own.</source>
        <translation>Non ci sono sostituzioni da provare. Sblocca qualche carta, oppure ammetti più copie o carte che non possiedi.</translation>
    </message>
    <message>
        <source>No swap is clearly better than the deck as it is.</source>
        <translation>Nessuna sostituzione è chiaramente migliore del mazzo così com&apos;è.</translation>
    </message>
    <message>
        <source>Each of these swaps, on its own, clearly raises the score. The best comes first.</source>
        <translation>Ognuna di queste sostituzioni, da sola, alza chiaramente il punteggio. La prima è la migliore.</translation>
    </message>
    <message>
        <source>Replace %1 × %2 with %3</source>
        <translation>Sostituisci %1 × %2 con %3</translation>
    </message>
    <message>
        <source>Swaps</source>
        <translation>Sostituzioni</translation>
    </message>
    <message>
        <source>Take out</source>
        <translation>Togli</translation>
    </message>
    <message>
        <source>Put in</source>
        <translation>Metti</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Gain in score</source>
        <translation>Guadagno di punteggio</translation>
    </message>
    <message numerus="yes">
        <source>Advice for %1 against %n deck(s)</source>
        <translation>
            <numerusform>Consigli per %1 contro %n mazzo</numerusform>
            <numerusform>Consigli per %1 contro %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Score now</source>
        <translation>Punteggio attuale</translation>
    </message>
    <message>
        <source>Best gain</source>
        <translation>Guadagno migliore</translation>
    </message>
    <message numerus="yes">
        <source>The search tried %n card(s) in %1 matches. Gains are measured on fresh matches that had no part in choosing the swaps.</source>
        <translation>
            <numerusform>La ricerca ha provato %n carta in %1 partite. I guadagni sono misurati su partite nuove, che non hanno influito sulla scelta delle sostituzioni.</numerusform>
            <numerusform>La ricerca ha provato %n carte in %1 partite. I guadagni sono misurati su partite nuove, che non hanno influito sulla scelta delle sostituzioni.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Alternatives</name>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
</context>
<context>
    <name>AnalysisWords</name>
    <message>
        <source>Battle %1 · %2</source>
        <translation>Battaglia %1 · %2</translation>
    </message>
    <message>
        <source>Battle %1, turn %2 · %3</source>
        <translation>Battaglia %1, turno %2 · %3</translation>
    </message>
    <message>
        <source>Played: %1</source>
        <translation>Mossa giocata: %1</translation>
    </message>
    <message>
        <source>Strong bot: %1</source>
        <translation>Bot forte: %1</translation>
    </message>
    <message>
        <source>Chances to win %1 instead of %2. The loss is between %3 and %4.</source>
        <translation>Probabilità di vittoria %1 anziché %2. La perdita è tra %3 e %4.</translation>
    </message>
    <message>
        <source>%1 has made no decision in this match.</source>
        <translation>In questa partita %1 non ha preso decisioni.</translation>
    </message>
    <message>
        <source>No decision clearly cost anything.</source>
        <translation>Nessuna decisione ha avuto un costo evidente.</translation>
    </message>
    <message>
        <source>The match is long: %1 of its %2 decisions were examined.</source>
        <translation>La partita è lunga: sono state esaminate %1 decisioni su %2.</translation>
    </message>
    <message numerus="yes">
        <source>The strong bot agrees with %1 of %n decision(s).</source>
        <translation>
            <numerusform>Decisioni condivise dal bot forte: %1 su %n.</numerusform>
            <numerusform>Decisioni condivise dal bot forte: %1 su %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only the following clearly cost something.</source>
        <translation>
            <numerusform>Solo questa ha avuto un costo evidente.</numerusform>
            <numerusform>Solo queste hanno avuto un costo evidente.</numerusform>
        </translation>
    </message>
    <message>
        <source>A goldfish never strikes back, so hardly any move can lose the match.</source>
        <translation>In solitario nessuno risponde ai colpi, quindi è difficile che una mossa costi la partita.</translation>
    </message>
    <message>
        <source>Standard bots play on from both moves, guessing all that the player could not see. The intervals are 95% and allow for luck, not for a wrong guess at the enemy&apos;s deck.</source>
        <translation>Dopo ciascuna mossa proseguono i bot standard, ipotizzando ciò che il giocatore non vedeva. Gli intervalli, al 95%, tengono conto del caso ma non di un&apos;ipotesi sbagliata sul mazzo nemico.</translation>
    </message>
</context>
<context>
    <name>AnswerDetails</name>
    <message>
        <source>%1: measuring…</source>
        <translation>%1: misura in corso…</translation>
    </message>
    <message>
        <source>%1: not measured.</source>
        <translation>%1: non misurato.</translation>
    </message>
    <message>
        <source>With the strong bot</source>
        <translation>Con il bot forte</translation>
    </message>
    <message>
        <source>Against a reply with no copy limit</source>
        <translation>Contro una risposta senza limite di copie</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Il mazzo</translation>
    </message>
    <message>
        <source>What each card gives you, if you play it</source>
        <translation>Che cosa ti dà ogni carta, se lo giochi tu</translation>
    </message>
    <message>
        <source>What changes</source>
        <translation>Che cosa cambia</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Il motivo</translation>
    </message>
    <message>
        <source>You own every card of this deck.</source>
        <translation>Possiedi tutte le carte di questo mazzo.</translation>
    </message>
    <message numerus="yes">
        <source>You lack %n copy(s) for this deck: the list is below.</source>
        <translation>
            <numerusform>Per questo mazzo ti manca %n copia: la lista è più sotto.</numerusform>
            <numerusform>Per questo mazzo ti mancano %n copie: la lista è più sotto.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy the list</source>
        <translation>Copia la lista</translation>
    </message>
    <message>
        <source>Copies to get</source>
        <translation>Copie da procurarti</translation>
    </message>
    <message>
        <source>The decks worth playing</source>
        <translation>I mazzi che vale la pena giocare</translation>
    </message>
    <message>
        <source>Share: %1</source>
        <translation>Quota: %1</translation>
    </message>
</context>
<context>
    <name>BackupCommand</name>
    <message>
        <source>Saved and verified the backup %1.</source>
        <translation>Backup salvato e verificato: %1.</translation>
    </message>
    <message>
        <source>Save a verified copy of the whole library.</source>
        <translation>Salva una copia verificata dell&apos;intera libreria.</translation>
    </message>
    <message>
        <source>The one file holds cards, pictures, decks, matches and events. To move to another computer, take it there and restore it.</source>
        <translation>Un solo file contiene carte, immagini, mazzi, partite ed eventi. Per cambiare computer, copialo su quello nuovo e ripristinalo.</translation>
    </message>
</context>
<context>
    <name>Backups</name>
    <message>
        <source>Daily</source>
        <translation>Giornaliero</translation>
    </message>
    <message>
        <source>Before an import</source>
        <translation>Prima di un&apos;importazione</translation>
    </message>
    <message>
        <source>Before an update</source>
        <translation>Prima di un aggiornamento</translation>
    </message>
    <message>
        <source>Before a restore</source>
        <translation>Prima di un ripristino</translation>
    </message>
    <message>
        <source>This is the library itself. Choose another file for the backup.</source>
        <translation>Questo file è la libreria stessa. Scegline un altro per il backup.</translation>
    </message>
</context>
<context>
    <name>BackupsCommand</name>
    <message>
        <source>There is no automatic backup yet.</source>
        <translation>Non c&apos;è ancora nessun backup automatico.</translation>
    </message>
    <message>
        <source>List the automatic backups, newest first.</source>
        <translation>Elenca i backup automatici, dal più recente.</translation>
    </message>
</context>
<context>
    <name>BattleLineWords</name>
    <message>
        <source>%1 concedes</source>
        <translation>%1 abbandona</translation>
    </message>
    <message numerus="yes">
        <source>%1 is eliminated</source>
        <translation>
            <numerusform>%1 è fuori</numerusform>
            <numerusform>%1 sono fuori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 surrenders</source>
        <translation>
            <numerusform>%1 si arrende</numerusform>
            <numerusform>%1 si arrendono</numerusform>
        </translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Non conclusa</translation>
    </message>
    <message>
        <source>Fought to the end</source>
        <translation>Fino all&apos;ultimo turno</translation>
    </message>
</context>
<context>
    <name>CardArgument</name>
    <message>
        <source>Several cards have this name. Use a code: %1.</source>
        <translation>Più carte hanno questo nome. Usa un codice: %1.</translation>
    </message>
    <message>
        <source>No card has this code or name.</source>
        <translation>Nessuna carta ha questo codice o nome.</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Forse intendevi %1?</translation>
    </message>
</context>
<context>
    <name>CardEditing</name>
    <message>
        <source>Two cards can&apos;t have the same code.</source>
        <translation>Due carte non possono avere lo stesso codice.</translation>
    </message>
    <message>
        <source>%1 already has this code.</source>
        <translation>Questo codice è già di %1.</translation>
    </message>
    <message>
        <source>A card needs a code.</source>
        <translation>Una carta deve avere un codice.</translation>
    </message>
</context>
<context>
    <name>CardExport</name>
    <message>
        <source>The file&apos;s name must end in .csv, .tsv, .xlsx, .json or .xml.</source>
        <translation>Il nome del file deve finire con .csv, .tsv, .xlsx, .json o .xml.</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>Unofficial card</source>
        <translation>Carta non ufficiale</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Nemico</translation>
    </message>
    <message>
        <source>Per unit</source>
        <translation>Per unità</translation>
    </message>
</context>
<context>
    <name>CardField</name>
    <message>
        <source>Code</source>
        <translation>Codice</translation>
    </message>
    <message>
        <source>Italian name</source>
        <translation>Nome italiano</translation>
    </message>
    <message>
        <source>English name</source>
        <translation>Nome inglese</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Risorse</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Applies to</source>
        <translation>Si applica a</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Italian text</source>
        <translation>Testo italiano</translation>
    </message>
    <message>
        <source>English text</source>
        <translation>Testo inglese</translation>
    </message>
    <message>
        <source>Italian flavour</source>
        <translation>Citazione italiana</translation>
    </message>
    <message>
        <source>English flavour</source>
        <translation>Citazione inglese</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Sottotipi</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rarità</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Illustratore</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Si gioca come</translation>
    </message>
    <message>
        <source>Your own field</source>
        <translation>Campo personale</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>The picture is the whole card</source>
        <translation>L&apos;immagine è la carta intera</translation>
    </message>
</context>
<context>
    <name>CardFigures</name>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 army</source>
        <translation>%1 armata</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>%1 per unità</translation>
    </message>
    <message>
        <source>%1 enemy</source>
        <translation>%1 nemici</translation>
    </message>
</context>
<context>
    <name>CardGroups</name>
    <message>
        <source>%1: not given</source>
        <translation>%1: nessun valore</translation>
    </message>
</context>
<context>
    <name>CardJson</name>
    <message>
        <source>A card must be a JSON object.</source>
        <translation>Una carta deve essere un oggetto JSON.</translation>
    </message>
    <message>
        <source>A card needs a code.</source>
        <translation>Una carta deve avere un codice.</translation>
    </message>
</context>
<context>
    <name>CardMenu</name>
    <message>
        <source>Move %1</source>
        <translation>Metti %1</translation>
    </message>
</context>
<context>
    <name>CardPicture</name>
    <message>
        <source>A picture can have at most %1 megapixels.</source>
        <translation>Un&apos;immagine può avere al massimo %1 megapixel.</translation>
    </message>
    <message>
        <source>This picture is cut short. Copy or download it again.</source>
        <translation>Questa immagine è incompleta. Copiala o scaricala di nuovo.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, TIFF or HEIC picture, or it is damaged.</source>
        <translation>Non è un&apos;immagine PNG, JPEG, WebP, TIFF o HEIC, oppure è danneggiata.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG or WebP picture, or it is damaged.</source>
        <translation>Non è un&apos;immagine PNG, JPEG o WebP, oppure è danneggiata.</translation>
    </message>
    <message>
        <source>This picture is larger than %1 pixels a side.</source>
        <translation>Questa immagine supera i %1 pixel di lato.</translation>
    </message>
</context>
<context>
    <name>CardRemoval</name>
    <message numerus="yes">
        <source>%n deck(s) now with unknown cards: %1.</source>
        <translation>
            <numerusform>%n mazzo ora ha carte sconosciute: %1.</numerusform>
            <numerusform>%n mazzi ora hanno carte sconosciute: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CardRowWords</name>
    <message>
        <source>This cell&apos;s formula has no result. Correct it in the spreadsheet, and save the file again.</source>
        <translation>La formula di questa cella non ha un risultato. Correggila nel foglio di calcolo e salva di nuovo il file.</translation>
    </message>
    <message>
        <source>Another column gives “%1” for this. Keep only one of the two.</source>
        <translation>Un&apos;altra colonna dà “%1” per questo valore. Tienine una sola.</translation>
    </message>
    <message>
        <source>This row has more cells than there are headings. Put quotation marks around a value that holds the separator.</source>
        <translation>Questa riga ha più celle delle intestazioni. Metti tra virgolette i valori che contengono il separatore.</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>carta %1</translation>
    </message>
    <message>
        <source>sheet “%1”, row %2</source>
        <translation>foglio “%1”, riga %2</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>%1, missing column “%2”</source>
        <translation>%1, manca la colonna “%2”</translation>
    </message>
    <message>
        <source>%1, column “%2”, empty</source>
        <translation>%1, colonna “%2”, vuota</translation>
    </message>
    <message>
        <source>%1, column “%2”, value “%3”</source>
        <translation>%1, colonna “%2”, valore “%3”</translation>
    </message>
</context>
<context>
    <name>CardSets</name>
    <message>
        <source>A set needs a name.</source>
        <translation>Un set deve avere un nome.</translation>
    </message>
    <message>
        <source>There already is a set called “%1”.</source>
        <translation>C&apos;è già un set che si chiama “%1”.</translation>
    </message>
</context>
<context>
    <name>CardTile</name>
    <message>
        <source>Per unit</source>
        <translation>Per unità</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Nemico</translation>
    </message>
</context>
<context>
    <name>CardTransfer</name>
    <message>
        <source>Import cards</source>
        <translation>Importa carte</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lettura di %1</translation>
    </message>
    <message>
        <source>There are no rows in it.</source>
        <translation>Non contiene nessuna riga.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Scrittura di %1</translation>
    </message>
    <message numerus="yes">
        <source>Export %Ln card(s)</source>
        <translation>
            <numerusform>Esporta %Ln carta</numerusform>
            <numerusform>Esporta %Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Everzone cards</source>
        <translation>Carte di Everzone</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv);;JSON (*.json);;Cockatrice card file (*.xml)</source>
        <translation>Cartella di Excel (*.xlsx);;CSV (*.csv);;JSON (*.json);;File di carte per Cockatrice (*.xml)</translation>
    </message>
    <message numerus="yes">
        <source>Exported %Ln card(s) to %1.</source>
        <translation>
            <numerusform>%Ln carta esportata in %1.</numerusform>
            <numerusform>%Ln carte esportate in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Save a blank template</source>
        <translation>Salva un modello vuoto</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Le mie carte</translation>
    </message>
    <message>
        <source>Excel workbook (*.xlsx);;CSV (*.csv)</source>
        <translation>Cartella di Excel (*.xlsx);;CSV (*.csv)</translation>
    </message>
    <message>
        <source>Template saved. Fill it in, one card a row, and import it.</source>
        <translation>Modello salvato. Compilalo, una carta per riga, e poi importalo.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %Ln row(s).</source>
        <translation>
            <numerusform>%Ln riga copiata.</numerusform>
            <numerusform>%Ln righe copiate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy some rows in a spreadsheet, or a picture, and then paste.</source>
        <translation>Copia delle righe da un foglio di calcolo, o un&apos;immagine, e poi incolla.</translation>
    </message>
    <message>
        <source>Pasted rows</source>
        <translation>Righe incollate</translation>
    </message>
    <message>
        <source>There are more rows to paste than cards from here down.</source>
        <translation>Le righe da incollare sono più delle carte da qui in giù.</translation>
    </message>
    <message>
        <source>Paste into the table</source>
        <translation>Incolla nella tabella</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) changed.</source>
        <translation>
            <numerusform>%Ln carta modificata.</numerusform>
            <numerusform>%Ln carte modificate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card lists and packs (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods *.json *.ezpack);;All files (*)</source>
        <translation>Elenchi di carte e pacchetti (*.csv *.tsv *.txt *.xlsx *.xlsm *.ods *.json *.ezpack);;Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>CardTypes</name>
    <message>
        <source>A card can have %1 types of up to %2 characters, with commas between them.</source>
        <translation>Una carta può avere %1 sottotipi di %2 caratteri al massimo, separati da virgole.</translation>
    </message>
</context>
<context>
    <name>CardUseWords</name>
    <message>
        <source>Active</source>
        <translation>Attiva</translation>
    </message>
    <message>
        <source>In reserve</source>
        <translation>In riserva</translation>
    </message>
    <message>
        <source>Useless</source>
        <translation>Inutile</translation>
    </message>
    <message>
        <source>What becomes of a card in hand</source>
        <translation>Che fine fa una carta in mano</translation>
    </message>
    <message>
        <source>Resources that it takes</source>
        <translation>Risorse richieste</translation>
    </message>
    <message>
        <source>Card by card</source>
        <translation>Carta per carta</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Pescata</translation>
    </message>
    <message>
        <source>The cards of %1 against a goldfish</source>
        <translation>Le carte di %1 in solitario</translation>
    </message>
    <message numerus="yes">
        <source>The cards of %1 against %n deck(s)</source>
        <translation>
            <numerusform>Le carte di %1 contro %n mazzo</numerusform>
            <numerusform>Le carte di %1 contro %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>A card in hand is active if it joins an army, and useless if the terrain or the location&apos;s resources rule it out. Otherwise it stays in reserve.</source>
        <translation>Una carta in mano è attiva se entra in un&apos;armata, e inutile se il terreno o le risorse del luogo la escludono. Altrimenti resta in riserva.</translation>
    </message>
    <message>
        <source>“Drawn” is the share of battles with at least one copy in the hand kept. The other columns are shares of the copies in those hands.</source>
        <translation>“Pescata” è la quota di battaglie con almeno una copia nella mano tenuta. Le altre colonne sono quote delle copie presenti in quelle mani.</translation>
    </message>
    <message>
        <source>Each card&apos;s effect on the damage</source>
        <translation>L&apos;effetto di ogni carta sui danni</translation>
    </message>
    <message>
        <source>Each card&apos;s effect on the score</source>
        <translation>L&apos;effetto di ogni carta sul punteggio</translation>
    </message>
    <message>
        <source>All its copies</source>
        <translation>Tutte le copie</translation>
    </message>
    <message>
        <source>Per copy</source>
        <translation>Per copia</translation>
    </message>
    <message>
        <source>A card&apos;s effect is the damage that the deck loses over a whole match when all its copies are replaced by cards that can never be played. Matches for each card: %1.</source>
        <translation>L&apos;effetto di una carta sono i danni che il mazzo perde in una partita intera se tutte le sue copie diventano carte impossibili da giocare. Partite per ogni carta: %1.</translation>
    </message>
    <message>
        <source>A card&apos;s effect is the score that the deck loses when all its copies are replaced by cards that can never be played, or a location is left out. A card that others can stand in for shows little. Matches for each card: %1.</source>
        <translation>L&apos;effetto di una carta è il punteggio che il mazzo perde se tutte le sue copie diventano carte impossibili da giocare o, per un luogo, se lo si toglie. Una carta che altre possono rimpiazzare ha poco effetto. Partite per ogni carta: %1.</translation>
    </message>
</context>
<context>
    <name>CardWords</name>
    <message>
        <source>Unit</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Supporto</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Luogo</translation>
    </message>
    <message>
        <source>Base location</source>
        <translation>Luogo base</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Leaders</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Supporti</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Luoghi</translation>
    </message>
    <message>
        <source>Base locations</source>
        <translation>Luoghi base</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutrale</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terra</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mare</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Own army</source>
        <translation>Propria armata</translation>
    </message>
    <message>
        <source>Each own unit</source>
        <translation>Ogni propria unità</translation>
    </message>
    <message>
        <source>Enemy armies</source>
        <translation>Armate nemiche</translation>
    </message>
</context>
<context>
    <name>CardsExpansionCommand</name>
    <message>
        <source>Add the unofficial expansion %1, with its format and decks.</source>
        <translation>Aggiunge l&apos;espansione non ufficiale %1, con il suo formato e i suoi mazzi.</translation>
    </message>
    <message>
        <source>A new library has it already. It is opened like a pack, and overwrites nothing of yours: where one of its codes or names is taken, its card, deck or format gets another.</source>
        <translation>Una nuova libreria la contiene già. Si apre come un pacchetto e non sovrascrive niente di tuo: se un suo codice o nome è già usato, la carta, il mazzo o il formato ne riceve un altro.</translation>
    </message>
    <message>
        <source>Show what would change, and write nothing.</source>
        <translation>Mostra che cosa cambierebbe, senza scrivere niente.</translation>
    </message>
</context>
<context>
    <name>CardsExportCommand</name>
    <message>
        <source>Wrote a blank template to %1.</source>
        <translation>Modello vuoto scritto in %1.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>%n carta scritta in %1.</numerusform>
            <numerusform>%n carte scritte in %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>FILE [QUERY]</source>
        <translation>FILE [RICERCA]</translation>
    </message>
    <message>
        <source>Write all cards, or those that match a search, to a file.</source>
        <translation>Scrive in un file tutte le carte, o quelle trovate da una ricerca.</translation>
    </message>
    <message>
        <source>The file&apos;s ending chooses the format: .csv, .tsv, .xlsx and .json read back to the same cards; .xml is a card file for Cockatrice. QUERY is as in “cards list”.</source>
        <translation>Il formato dipende dall&apos;estensione: .csv, .tsv, .xlsx e .json, riletti, danno le stesse carte; .xml è un file di carte per Cockatrice. RICERCA è come in “cards list”.</translation>
    </message>
    <message>
        <source>Write only the headings, as a list to fill in.</source>
        <translation>Scrive solo le intestazioni, come elenco da compilare.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” non è tra i valori ammessi: %2.</translation>
    </message>
    <message>
        <source>Write a table&apos;s headings and values in Italian or English words. Default: ids, the same in every language.</source>
        <translation>Scrive intestazioni e valori della tabella in italiano o in inglese. Predefinito: ids, gli identificatori uguali in ogni lingua.</translation>
    </message>
    <message>
        <source>Leave out the copies owned, notes and your own fields, so that whoever imports the list keeps theirs.</source>
        <translation>Omette le copie possedute, le note e i campi personali, così chi importa l&apos;elenco conserva i propri.</translation>
    </message>
    <message>
        <source>A file that ends in .ezpack is a pack: the cards with their pictures and abilities, and nothing private, to give to someone else.</source>
        <translation>Un file che termina in .ezpack è un pacchetto da dare ad altri: le carte con immagini e abilità, senza nulla di privato.</translation>
    </message>
</context>
<context>
    <name>CardsImportCommand</name>
    <message>
        <source>Skipped %1</source>
        <translation>Saltata: %1</translation>
    </message>
    <message>
        <source>Added: %1. Updated: %2. Unchanged: %3.</source>
        <translation>Aggiunte: %1. Aggiornate: %2. Invariate: %3.</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was written.</source>
        <translation>Era solo una prova: non è stato scritto niente.</translation>
    </message>
    <message>
        <source>Columns can stand in any order, under Italian or English headings. A row updates the card with its code, or with its name if it has no code; any other row is a new card. A column that the file lacks is left alone. One bad row refuses the whole file. “cards export --template” writes a list to fill in.</source>
        <translation>Le colonne possono stare in qualsiasi ordine, con intestazioni in italiano o in inglese. Una riga aggiorna la carta con il suo codice o, se non ha un codice, con il suo nome; ogni altra riga è una carta nuova. I valori delle colonne che mancano restano come sono. Basta una riga con un errore per rifiutare tutto il file. “cards export --template” scrive un elenco da compilare.</translation>
    </message>
    <message>
        <source>Show what would change, and write nothing.</source>
        <translation>Mostra che cosa cambierebbe, senza scrivere niente.</translation>
    </message>
    <message>
        <source>Import the good rows, and list the others.</source>
        <translation>Importa le righe valide ed elenca le altre.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>Read only this sheet of a workbook.</source>
        <translation>Legge solo questo foglio del file.</translation>
    </message>
    <message>
        <source>Put new cards that name no set into this one.</source>
        <translation>Mette in questo set le carte nuove che non ne indicano uno.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” non è tra i valori ammessi: %2.</translation>
    </message>
    <message>
        <source>Conflict in %1: %2</source>
        <translation>Conflitto (%1): %2</translation>
    </message>
    <message>
        <source>Warning: the list&apos;s cards replace the library&apos;s. Use --on-conflict keep-both to keep both, or --on-conflict skip to leave such rows out.</source>
        <translation>Attenzione: le carte dell&apos;elenco sostituiscono quelle della libreria. Usa --on-conflict keep-both per tenerle entrambe, o --on-conflict skip per saltare queste righe.</translation>
    </message>
    <message>
        <source>What to do with a row whose code belongs to a plainly different card. Default: replace, with a warning.</source>
        <translation>Che cosa fare di una riga il cui codice appartiene a una carta chiaramente diversa. Predefinito: replace, con un avviso.</translation>
    </message>
    <message>
        <source>Read a text file in this encoding, such as macintosh or ibm850. Default: Unicode, or else Windows-1252.</source>
        <translation>Legge un file di testo con questa codifica, per esempio macintosh o ibm850. Predefinita: Unicode, altrimenti Windows-1252.</translation>
    </message>
    <message>
        <source>Add and update cards from a CSV, TSV, XLSX, ODS or JSON list, or from a pack.</source>
        <translation>Aggiunge e aggiorna carte da un elenco CSV, TSV, XLSX, ODS o JSON, o da un pacchetto.</translation>
    </message>
</context>
<context>
    <name>CardsListCommand</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>[QUERY]</source>
        <translation>[RICERCA]</translation>
    </message>
    <message>
        <source>List the cards, or those that match a search, by code.</source>
        <translation>Elenca per codice le carte, o quelle trovate da una ricerca.</translation>
    </message>
    <message>
        <source>Plain words match names and ability texts in both languages. The keys are kind, race, terrain, resources, attack, defence, range, turns, applies, owned, set, code, name, text, flavour, type, rarity, artist, notes, has, without, is, does, and the names of your own fields. A minus leaves out; “or” and brackets combine. For example:
  everzone-cli cards list &apos;race:slurr attack&gt;=3 -terrain:sea (kind:unit or kind:leader)&apos;</source>
        <translation>Le parole semplici cercano nei nomi e nei testi delle abilità, in entrambe le lingue. Le chiavi sono tipo, razza, terreno, risorse, attacco, difesa, gittata, turni, applica, copie, set, codice, nome, testo, citazione, sottotipo, rarità, illustratore, note, ha, senza, è, fa e i nomi dei tuoi campi personali. Il meno esclude; “o” e le parentesi combinano. Per esempio:
  everzone-cli cards list &apos;razza:slurr attacco&gt;=3 -terreno:mare (tipo:unità o tipo:leader)&apos;</translation>
    </message>
</context>
<context>
    <name>CardsPictureCommand</name>
    <message>
        <source>A picture turns by 90, 180 or 270 degrees.</source>
        <translation>Un&apos;immagine si ruota di 90, 180 o 270 gradi.</translation>
    </message>
    <message>
        <source>Give the left, top, right and bottom of the part to keep, as fractions of the picture: 0.1,0.1,0.9,0.8.</source>
        <translation>Indica i bordi sinistro, superiore, destro e inferiore della parte da tenere, in frazioni dell&apos;immagine: 0.1,0.1,0.9,0.8.</translation>
    </message>
    <message>
        <source>--whole and --art exclude each other, and --remove goes with nothing else.</source>
        <translation>--whole e --art si escludono a vicenda, e --remove si usa da sola.</translation>
    </message>
    <message>
        <source>This card has no picture.</source>
        <translation>Questa carta non ha un&apos;immagine.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Salvato %1.</translation>
    </message>
    <message>
        <source>%1 has no picture.</source>
        <translation>%1 non ha un&apos;immagine.</translation>
    </message>
    <message>
        <source>%1 has a picture of %2×%3 pixels, shown as the whole card.</source>
        <translation>%1 ha un&apos;immagine di %2×%3 pixel, mostrata come carta intera.</translation>
    </message>
    <message>
        <source>%1 has a picture of %2×%3 pixels, shown as its art.</source>
        <translation>%1 ha un&apos;immagine di %2×%3 pixel, mostrata come illustrazione.</translation>
    </message>
    <message>
        <source>CARD [FILE]</source>
        <translation>CARTA [FILE]</translation>
    </message>
    <message>
        <source>Set a card&apos;s picture from a file, change it, or write it out.</source>
        <translation>Dà a una carta l&apos;immagine di un file, la modifica o la salva.</translation>
    </message>
    <message>
        <source>CARD is a code or a name. FILE is a PNG, JPEG, WebP, TIFF or HEIC picture. One with a card&apos;s proportions is shown as the whole card, and any other as its art. Without FILE, the options change the picture that the card has.</source>
        <translation>CARTA è un codice o un nome. FILE è un&apos;immagine PNG, JPEG, WebP, TIFF o HEIC. Se ha le proporzioni di una carta viene mostrata come carta intera, altrimenti come illustrazione. Senza FILE, le opzioni modificano l&apos;immagine che la carta ha già.</translation>
    </message>
    <message>
        <source>Write the picture to a .png, .jpg or .webp file.</source>
        <translation>Salva l&apos;immagine in un file .png, .jpg o .webp.</translation>
    </message>
    <message>
        <source>Show the picture in place of the drawn card.</source>
        <translation>Mostra l&apos;immagine al posto della carta disegnata.</translation>
    </message>
    <message>
        <source>Show the picture inside the drawn card.</source>
        <translation>Mostra l&apos;immagine dentro la carta disegnata.</translation>
    </message>
    <message>
        <source>Turn the picture clockwise.</source>
        <translation>Ruota l&apos;immagine in senso orario.</translation>
    </message>
    <message>
        <source>Keep this part of the turned picture, in fractions: 0.1,0.1,0.9,0.8.</source>
        <translation>Tiene questa parte dell&apos;immagine ruotata, in frazioni: 0.1,0.1,0.9,0.8.</translation>
    </message>
    <message>
        <source>Remove the picture.</source>
        <translation>Toglie l&apos;immagine.</translation>
    </message>
</context>
<context>
    <name>CardsScanCommand</name>
    <message>
        <source>“%1” is neither it nor en.</source>
        <translation>“%1” non è né it né en.</translation>
    </message>
    <message>
        <source>check: %1</source>
        <translation>da controllare: %1</translation>
    </message>
    <message>
        <source>Cards found: %1. Complete %2, then import it with “cards import”.</source>
        <translation>Carte trovate: %1. Completa %2, poi importalo con “cards import”.</translation>
    </message>
    <message>
        <source>Name a folder for the cards with -o FOLDER.</source>
        <translation>Indica una cartella per le carte con -o CARTELLA.</translation>
    </message>
    <message>
        <source>The list that was in the folder is kept as %1.</source>
        <translation>L&apos;elenco che era nella cartella è stato conservato come %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>PICTURE…</source>
        <translation>IMMAGINE…</translation>
    </message>
    <message>
        <source>Cut the cards out of photos, scans or PDFs, and read them.</source>
        <translation>Ritaglia le carte da foto, scansioni o PDF, e le legge.</translation>
    </message>
    <message>
        <source>Each card becomes an upright picture in the folder, and a row of its cards.csv, to complete and import. The library is not changed. A folder stands for the pictures and PDFs in it.</source>
        <translation>Ogni carta diventa un&apos;immagine raddrizzata nella cartella e una riga del suo cards.csv, da completare e importare. La libreria non cambia. Una cartella vale per le immagini e i PDF che contiene.</translation>
    </message>
    <message>
        <source>FOLDER</source>
        <translation>CARTELLA</translation>
    </message>
    <message>
        <source>Where the pictures and the list go.</source>
        <translation>Dove scrivere le immagini e l&apos;elenco.</translation>
    </message>
    <message>
        <source>Where each value stands on a card. Without it, nothing is read.</source>
        <translation>La posizione di ogni valore sulla carta. Senza, non viene letto nulla.</translation>
    </message>
    <message>
        <source>The language of the cards. The default is it.</source>
        <translation>La lingua delle carte. Se non la indichi, it.</translation>
    </message>
    <message>
        <source>Write this kind in every row.</source>
        <translation>Scrive questo tipo in ogni riga.</translation>
    </message>
    <message>
        <source>Write this race in every row.</source>
        <translation>Scrive questa razza in ogni riga.</translation>
    </message>
    <message>
        <source>Write this terrain in every row.</source>
        <translation>Scrive questo terreno in ogni riga.</translation>
    </message>
    <message>
        <source>Write this set in every row.</source>
        <translation>Scrive questo set in ogni riga.</translation>
    </message>
</context>
<context>
    <name>ChangeTables</name>
    <message>
        <source>Gain in score against each opponent</source>
        <translation>Guadagno di punteggio contro ogni avversario</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>The changes</source>
        <translation>Le modifiche</translation>
    </message>
    <message>
        <source>Each change&apos;s gain in score</source>
        <translation>Il guadagno di punteggio di ogni modifica</translation>
    </message>
    <message>
        <source>With the others</source>
        <translation>Con le altre</translation>
    </message>
    <message>
        <source>On its own</source>
        <translation>Da sola</translation>
    </message>
    <message>
        <source>“On its own” makes only that change to the earlier deck; “With the others” makes it last. Elsewhere a change shows the first if it clearly pays so, and else the second. The gains need not add up.</source>
        <translation>“Da sola” applica al mazzo di partenza solo quella modifica; “Con le altre” la applica per ultima. Altrove una modifica mostra il primo valore se già così rende chiaramente, altrimenti il secondo. I guadagni non si sommano.</translation>
    </message>
    <message>
        <source>A change&apos;s gain is what the deck found loses without it, with cards that can never be played in the places left empty. The gains need not add up.</source>
        <translation>Il guadagno di una modifica è ciò che il mazzo trovato perde senza di essa, con carte impossibili da giocare nei posti rimasti vuoti. I guadagni non si sommano.</translation>
    </message>
</context>
<context>
    <name>ChoiceMenus</name>
    <message>
        <source>of any kind</source>
        <translation>di ogni tipo</translation>
    </message>
    <message>
        <source>units</source>
        <translation>unità</translation>
    </message>
    <message>
        <source>leader</source>
        <translation>leader</translation>
    </message>
    <message>
        <source>supports</source>
        <translation>supporti</translation>
    </message>
    <message>
        <source>of any type</source>
        <translation>di ogni sottotipo</translation>
    </message>
    <message>
        <source>Race, terrain, values</source>
        <translation>Razza, terreno, valori</translation>
    </message>
    <message>
        <source>of any race</source>
        <translation>di ogni razza</translation>
    </message>
    <message>
        <source>of any terrain</source>
        <translation>di ogni terreno</translation>
    </message>
    <message>
        <source>Your cards</source>
        <translation>Le tue carte</translation>
    </message>
    <message>
        <source>Your other cards</source>
        <translation>Le tue altre carte</translation>
    </message>
    <message>
        <source>This card</source>
        <translation>Questa carta</translation>
    </message>
    <message>
        <source>Enemy cards</source>
        <translation>Le carte nemiche</translation>
    </message>
</context>
<context>
    <name>CliContext</name>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>“%1” non è un numero intero tra %2 e %3.</translation>
    </message>
    <message>
        <source>Today&apos;s automatic backup failed. %1</source>
        <translation>Il backup automatico di oggi non è riuscito. %1</translation>
    </message>
</context>
<context>
    <name>CliHelp</name>
    <message>
        <source>Options:</source>
        <translation>Opzioni:</translation>
    </message>
    <message>
        <source>Usage: everzone-cli %1 [options]</source>
        <translation>Uso: everzone-cli %1 [opzioni]</translation>
    </message>
    <message>
        <source>Commands:</source>
        <translation>Comandi:</translation>
    </message>
    <message>
        <source>Usage: everzone-cli COMMAND [options]</source>
        <translation>Uso: everzone-cli COMANDO [opzioni]</translation>
    </message>
    <message>
        <source>The command line of Everzone Deck Builder. It works on the same library as the window.</source>
        <translation>La riga di comando di Everzone Deck Builder. Lavora sulla stessa libreria della finestra.</translation>
    </message>
    <message>
        <source>DECK is a file, the name of a deck in the library, or a deck code. “everzone-cli COMMAND --help” tells more about a command.</source>
        <translation>DECK è un file, il nome di un mazzo della libreria o un codice mazzo. “everzone-cli COMANDO --help” spiega il singolo comando.</translation>
    </message>
    <message>
        <source>Exit status: 0 done or legal, 1 a deck is illegal, 2 refused, and nothing was changed.</source>
        <translation>Codice di uscita: 0 fatto o mazzo legale, 1 mazzo non legale, 2 richiesta rifiutata senza modificare nulla.</translation>
    </message>
</context>
<context>
    <name>CliOptions</name>
    <message>
        <source>The library to work on. Default: the one that the window opens.</source>
        <translation>La libreria su cui lavorare. Predefinita: quella che apre la finestra.</translation>
    </message>
    <message>
        <source>The language. Default: the saved choice, else the system&apos;s.</source>
        <translation>La lingua. Predefinita: quella scelta, altrimenti quella del sistema.</translation>
    </message>
    <message>
        <source>Print the result as one JSON value, with the same keys in every language.</source>
        <translation>Stampa il risultato come un unico valore JSON, con le stesse chiavi in ogni lingua.</translation>
    </message>
    <message>
        <source>Show this help.</source>
        <translation>Mostra questo aiuto.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Mostra la versione.</translation>
    </message>
    <message>
        <source>This command has no such option. See --help.</source>
        <translation>Questo comando non ha questa opzione. Vedi --help.</translation>
    </message>
    <message>
        <source>This option takes no value.</source>
        <translation>Questa opzione non accetta valori.</translation>
    </message>
    <message>
        <source>This option needs a value: %1.</source>
        <translation>Questa opzione richiede un valore: %1.</translation>
    </message>
</context>
<context>
    <name>CliProgram</name>
    <message>
        <source>The latest good backup is %1. “everzone-cli restore FILE” brings it back and keeps the present file aside.</source>
        <translation>L&apos;ultimo backup integro è %1. “everzone-cli restore FILE” lo ripristina e mette da parte il file attuale.</translation>
    </message>
    <message>
        <source>An argument is missing.</source>
        <translation>Manca un argomento.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many. Put a name that has spaces in quotes.</source>
        <translation>“%1” è un argomento di troppo. Metti tra virgolette i nomi che contengono spazi.</translation>
    </message>
    <message>
        <source>There is no command “%1”. “everzone-cli --help” lists them.</source>
        <translation>Il comando “%1” non esiste. Trovi l&apos;elenco con “everzone-cli --help”.</translation>
    </message>
    <message>
        <source>“%1” is neither it nor en.</source>
        <translation>“%1” non è né it né en.</translation>
    </message>
    <message>
        <source>The latest good backup is %1. “everzone-cli restore FILE” brings it back; “everzone-cli init” begins a new library.</source>
        <translation>L&apos;ultimo backup integro è %1. “everzone-cli restore FILE” lo ripristina; “everzone-cli init” crea una nuova libreria.</translation>
    </message>
</context>
<context>
    <name>Cockatrice</name>
    <message>
        <source>Resources %1, turns %2</source>
        <translation>Risorse %1, turni %2</translation>
    </message>
    <message>
        <source>Attack %1, defence %2, range %3</source>
        <translation>Attacco %1, difesa %2, gittata %3</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>This is not valid XML (%1).</source>
        <translation>Questo non è XML valido (%1).</translation>
    </message>
    <message>
        <source>This XML file is not a Cockatrice deck.</source>
        <translation>Questo file XML non è un mazzo di Cockatrice.</translation>
    </message>
</context>
<context>
    <name>CompareCommand</name>
    <message>
        <source>Say whether one deck does better than another against the same opponents.</source>
        <translation>Dice se un mazzo va meglio di un altro contro gli stessi avversari.</translation>
    </message>
    <message>
        <source>Both decks play the same seeds. The verdict is on the first: better, worse, or too close to call.</source>
        <translation>I due mazzi giocano con gli stessi semi. Il verdetto riguarda il primo: migliore, peggiore o troppo vicino per dirlo.</translation>
    </message>
    <message>
        <source>How many matches for each deck and opponent. Default: 10000.</source>
        <translation>Quante partite per ogni mazzo e avversario. Predefinito: 10000.</translation>
    </message>
</context>
<context>
    <name>ComparisonWords</name>
    <message>
        <source>Better: %1 scores more than %2.</source>
        <translation>Migliore: %1 ha un punteggio più alto di %2.</translation>
    </message>
    <message>
        <source>Worse: %1 scores less than %2.</source>
        <translation>Peggiore: %1 ha un punteggio più basso di %2.</translation>
    </message>
    <message>
        <source>Too close to call: these matches cannot tell %1 from %2.</source>
        <translation>Troppo vicini per dirlo: queste partite non bastano a distinguere %1 da %2.</translation>
    </message>
    <message>
        <source>Score against each opponent</source>
        <translation>Punteggio contro ogni avversario</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Matches each</source>
        <translation>Partite a testa</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenza</translation>
    </message>
    <message>
        <source>%1 compared with %2</source>
        <translation>%1 a confronto con %2</translation>
    </message>
    <message>
        <source>Both decks play the same seeds, and the cards that they share lie in the same places, so the difference is sharper than either score.</source>
        <translation>I due mazzi giocano con gli stessi semi e le carte in comune occupano gli stessi posti: così la differenza è più precisa dei singoli punteggi.</translation>
    </message>
    <message>
        <source>A match that only %1 wins</source>
        <translation>Una partita che vince solo %1</translation>
    </message>
    <message>
        <source>The same match, lost by %1</source>
        <translation>La stessa partita, persa da %1</translation>
    </message>
</context>
<context>
    <name>ConditionMenus</name>
    <message>
        <source>The terrain is</source>
        <translation>Il terreno è</translation>
    </message>
    <message>
        <source>The turn is</source>
        <translation>Il turno è</translation>
    </message>
    <message>
        <source>Your command points are</source>
        <translation>I tuoi punti comando sono</translation>
    </message>
    <message>
        <source>The number of cards is</source>
        <translation>Il numero di carte è</translation>
    </message>
    <message>
        <source>Remove the condition</source>
        <translation>Togli la condizione</translation>
    </message>
</context>
<context>
    <name>DatabaseErrors</name>
    <message>
        <source>Another program has locked the library, so nothing was saved. Let it finish or close it, then try again.</source>
        <translation>Un altro programma ha bloccato la libreria, quindi non è stato salvato nulla. Aspetta che finisca o chiudilo, poi riprova.</translation>
    </message>
    <message>
        <source>The library or its folder is read-only, or the file was moved, so nothing was saved.</source>
        <translation>La libreria o la sua cartella è in sola lettura, oppure il file è stato spostato: non è stato salvato nulla.</translation>
    </message>
    <message>
        <source>The disk is full or failing, so nothing was saved. Free some space, then try again.</source>
        <translation>Il disco è pieno o guasto, quindi non è stato salvato nulla. Libera un po&apos; di spazio e riprova.</translation>
    </message>
    <message>
        <source>The file can&apos;t be opened or written. Check that its folder exists and is not read-only.</source>
        <translation>Impossibile aprire o scrivere il file. Controlla che la cartella esista e non sia in sola lettura.</translation>
    </message>
    <message>
        <source>The library refused the request (%1).</source>
        <translation>La libreria ha rifiutato la richiesta (%1).</translation>
    </message>
    <message>
        <source>The file is damaged, or is not an Everzone library. It was left as it is.</source>
        <translation>Il file è danneggiato o non è una libreria di Everzone. Non è stato toccato.</translation>
    </message>
    <message>
        <source>“%1” has been changed in the meantime, so your change was not saved. Look at it again, and redo the change if you still want it.</source>
        <translation>“%1” nel frattempo è cambiato, quindi la tua modifica non è stata salvata. Ricontrollalo e, se ti serve ancora, rifai la modifica.</translation>
    </message>
    <message>
        <source>“%1” is already in use. Choose another.</source>
        <translation>“%1” è già in uso. Scegline un altro.</translation>
    </message>
    <message>
        <source>The library is missing, but its backups are still here. It may have been moved, renamed or deleted.</source>
        <translation>La libreria non c&apos;è più, ma i suoi backup sono ancora qui. Forse è stata spostata, rinominata o eliminata.</translation>
    </message>
</context>
<context>
    <name>Decision</name>
    <message>
        <source>There is no card to choose in this step.</source>
        <translation>In questo passo non ci sono carte da scegliere.</translation>
    </message>
    <message numerus="yes">
        <source>Mulligan to %n card(s)</source>
        <translation>
            <numerusform>Mulligan a %n carta</numerusform>
            <numerusform>Mulligan a %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep the hand</source>
        <translation>Tieni la mano</translation>
    </message>
    <message>
        <source>Deploy all</source>
        <translation>Schiera tutto</translation>
    </message>
    <message>
        <source>Deploy nothing</source>
        <translation>Non schierare nulla</translation>
    </message>
    <message numerus="yes">
        <source>Deploy %n card(s)</source>
        <translation>
            <numerusform>Schiera %n carta</numerusform>
            <numerusform>Schiera %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Activate nothing</source>
        <translation>Non attivare nulla</translation>
    </message>
    <message numerus="yes">
        <source>Activate %n unit(s)</source>
        <translation>
            <numerusform>Attiva %n unità</numerusform>
            <numerusform>Attiva %n unità</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Deactivate %n unit(s)</source>
        <translation>
            <numerusform>Disattiva %n unità</numerusform>
            <numerusform>Disattiva %n unità</numerusform>
        </translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Nessun supporto</translation>
    </message>
    <message>
        <source>Play the support</source>
        <translation>Gioca il supporto</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>Colpisci</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Arrenditi</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Resta</translation>
    </message>
    <message>
        <source>Keep this hand, or take a mulligan.</source>
        <translation>Tieni questa mano o fai un mulligan.</translation>
    </message>
    <message>
        <source>Deploy your cards face down.</source>
        <translation>Schiera le tue carte, coperte.</translation>
    </message>
    <message>
        <source>Choose the units of your army.</source>
        <translation>Scegli le unità della tua armata.</translation>
    </message>
    <message>
        <source>You are over the limit: choose units to deactivate.</source>
        <translation>Sei oltre il limite: scegli le unità da disattivare.</translation>
    </message>
    <message>
        <source>Choose one support, or go on without.</source>
        <translation>Scegli un supporto, o prosegui senza.</translation>
    </message>
    <message>
        <source>Choose the player to strike.</source>
        <translation>Scegli il giocatore da colpire.</translation>
    </message>
    <message>
        <source>Stay for the next turn, or surrender this battle.</source>
        <translation>Resta per il prossimo turno, o arrenditi in questa battaglia.</translation>
    </message>
    <message>
        <source>Dimmed cards are of no use on this terrain. A mulligan swaps your hand for one card fewer; the leader stays.</source>
        <translation>Le carte spente non servono su questo terreno. Con un mulligan cambi la mano e peschi una carta in meno; il leader resta.</translation>
    </message>
    <message>
        <source>Deploying takes no resources and face-down cards cannot be hit. Only deployed units can be activated.</source>
        <translation>Schierare non costa risorse e le carte coperte non vengono colpite. Puoi attivare solo le unità schierate.</translation>
    </message>
    <message>
        <source>Active units add up their attack, defence and range. Everyone chooses in secret, then the longest range strikes first.</source>
        <translation>Le unità attive sommano attacco, difesa e gittata. Tutti scelgono in segreto, poi colpisce per prima la gittata più lunga.</translation>
    </message>
    <message>
        <source>Active units and supports may not take more resources than the location gives.</source>
        <translation>Unità attive e supporti non possono impegnare più risorse di quante ne dà il luogo.</translation>
    </message>
    <message>
        <source>A support must work on this terrain and fit in the resources that are left. It stays for the whole battle.</source>
        <translation>Un supporto deve funzionare su questo terreno e rientrare nelle risorse rimaste. Resta in gioco per tutta la battaglia.</translation>
    </message>
    <message>
        <source>A strike destroys an army whose defence is no higher than your attack, and the difference is damage.</source>
        <translation>Un colpo distrugge l&apos;armata la cui difesa non supera il tuo attacco, e la differenza è il danno.</translation>
    </message>
    <message>
        <source>Surrender costs no command points: your cards retreat and you sit out the rest of this battle.</source>
        <translation>Arrendersi non costa punti comando: le tue carte si ritirano e salti il resto della battaglia.</translation>
    </message>
    <message>
        <source>None of your units can fight here.</source>
        <translation>Nessuna delle tue unità può combattere qui.</translation>
    </message>
    <message numerus="yes">
        <source>%n of your units can fight here.</source>
        <translation>
            <numerusform>Qui può combattere %n tua unità.</numerusform>
            <numerusform>Qui possono combattere %n tue unità.</numerusform>
        </translation>
    </message>
    <message>
        <source>Deploy all, or pick the cards that you want on the table.</source>
        <translation>Schiera tutto, oppure scegli le carte da mettere sul tavolo.</translation>
    </message>
    <message numerus="yes">
        <source>Free %n more resource(s).</source>
        <translation>
            <numerusform>Libera ancora %n risorsa.</numerusform>
            <numerusform>Libera ancora %n risorse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) left.</source>
        <translation>
            <numerusform>Resta %n risorsa.</numerusform>
            <numerusform>Restano %n risorse.</numerusform>
        </translation>
    </message>
    <message>
        <source>You have no unit left that can fight here.</source>
        <translation>Non ti resta nessuna unità che possa combattere qui.</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s) over the limit: you would have to deactivate units.</source>
        <translation>
            <numerusform>%n risorsa oltre il limite: dovresti poi disattivare delle unità.</numerusform>
            <numerusform>%n risorse oltre il limite: dovresti poi disattivare delle unità.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 cannot fight on this terrain: it would lie inactive, and could fall.</source>
        <translation>%1 non può combattere su questo terreno: l&apos;unità resterebbe inattiva e potrebbe cadere.</translation>
    </message>
    <message>
        <source>Your attack is %1. Pick one of the marked players.</source>
        <translation>Il tuo attacco è %1. Scegli uno dei giocatori evidenziati.</translation>
    </message>
    <message>
        <source>Your attack is %1; the defence of %2 is %3.</source>
        <translation>Il tuo attacco è %1; la difesa di %2 è %3.</translation>
    </message>
    <message>
        <source>Hint: take a mulligan.</source>
        <translation>Consiglio: fai un mulligan.</translation>
    </message>
    <message>
        <source>Hint: keep this hand.</source>
        <translation>Consiglio: tieni questa mano.</translation>
    </message>
    <message>
        <source>Hint: strike %1.</source>
        <translation>Consiglio: colpisci %1.</translation>
    </message>
    <message>
        <source>Hint: stay in the battle.</source>
        <translation>Consiglio: resta in battaglia.</translation>
    </message>
    <message>
        <source>Hint: surrender this battle.</source>
        <translation>Consiglio: arrenditi in questa battaglia.</translation>
    </message>
    <message>
        <source>Hint: choose no card this time.</source>
        <translation>Consiglio: stavolta non scegliere nessuna carta.</translation>
    </message>
    <message>
        <source>Hint: go on with the ticked cards.</source>
        <translation>Consiglio: prosegui con le carte spuntate.</translation>
    </message>
    <message>
        <source>Your picks</source>
        <translation>Le tue scelte</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Conferma</translation>
    </message>
    <message>
        <source>Do not use it</source>
        <translation>Non usarla</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usala</translation>
    </message>
    <message>
        <source>Forecast from what is face up. %1</source>
        <translation>Previsione con le carte scoperte. %1</translation>
    </message>
    <message>
        <source>Hint: use the ability.</source>
        <translation>Consiglio: usa l&apos;abilità.</translation>
    </message>
    <message>
        <source>Hint: do not use the ability.</source>
        <translation>Consiglio: non usare l&apos;abilità.</translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s) can fight here, taking %1 resources; the limit is %2.</source>
        <translation>
            <numerusform>Qui può combattere %n unità, per %1 risorse; il limite è %2.</numerusform>
            <numerusform>Qui possono combattere %n unità, per %1 risorse; il limite è %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Face-down cards take no resources and cannot be hit.</source>
        <translation>Le carte coperte non impegnano risorse e non vengono colpite.</translation>
    </message>
    <message>
        <source>A card that stays hidden cannot fall in this clash.</source>
        <translation>Una carta che resta nascosta non può cadere in questo scontro.</translation>
    </message>
    <message>
        <source>The army then has attack %1, defence %2 and range %3, with %4 of %5 resources.</source>
        <translation>L&apos;armata avrà attacco %1, difesa %2 e gittata %3, con %4 risorse su %5.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n unit(s) left to fight with, against attack %1.</source>
        <translation>
            <numerusform>Ti resta %n unità per combattere, contro attacco %1.</numerusform>
            <numerusform>Ti restano %n unità per combattere, contro attacco %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Of the answers that the bot tried, it led to the best position.</source>
        <translation>Tra le risposte provate dal bot, è quella che porta alla posizione migliore.</translation>
    </message>
    <message>
        <source>Chances to win: %1</source>
        <translation>Probabilità di vittoria: %1</translation>
    </message>
    <message>
        <source>keeping the hand: %1</source>
        <translation>tenendo la mano: %1</translation>
    </message>
    <message>
        <source>with a mulligan: %1</source>
        <translation>con un mulligan: %1</translation>
    </message>
    <message>
        <source>staying: %1</source>
        <translation>restando: %1</translation>
    </message>
    <message>
        <source>surrendering: %1</source>
        <translation>arrendendoti: %1</translation>
    </message>
    <message>
        <source>using it: %1</source>
        <translation>usandola: %1</translation>
    </message>
    <message>
        <source>not using it: %1</source>
        <translation>senza usarla: %1</translation>
    </message>
    <message>
        <source>with your picks: %1</source>
        <translation>con la tua scelta: %1</translation>
    </message>
    <message>
        <source>the next best: %1</source>
        <translation>con l&apos;alternativa: %1</translation>
    </message>
    <message>
        <source>with no support: %1</source>
        <translation>senza supporto: %1</translation>
    </message>
    <message>
        <source>much the same</source>
        <translation>quasi uguale</translation>
    </message>
    <message>
        <source>%1 (before you)</source>
        <translation>%1 (prima di te)</translation>
    </message>
    <message>
        <source>You could destroy no army.</source>
        <translation>Non puoi distruggere nessuna armata.</translation>
    </message>
    <message>
        <source>You could destroy: %1.</source>
        <translation>Puoi distruggere: %1.</translation>
    </message>
    <message>
        <source>No army could destroy yours.</source>
        <translation>Nessuna armata può distruggere la tua.</translation>
    </message>
    <message>
        <source>Could destroy your army: %1.</source>
        <translation>Chi può distruggere la tua armata: %1.</translation>
    </message>
</context>
<context>
    <name>DeckArgument</name>
    <message>
        <source>This is not a file, a deck in the library or a deck code. “deck list” shows the library&apos;s decks.</source>
        <translation>Non è un file, un mazzo della libreria o un codice mazzo. “deck list” elenca i mazzi della libreria.</translation>
    </message>
    <message>
        <source>One of the library&apos;s formats, or a format file. Default: the deck&apos;s own.</source>
        <translation>Un formato della libreria o un file di formato. Predefinito: quello del mazzo.</translation>
    </message>
    <message>
        <source>This is neither a format in the library nor a file. “format list” shows the library&apos;s formats.</source>
        <translation>Non è un formato della libreria né un file. “format list” elenca i formati della libreria.</translation>
    </message>
</context>
<context>
    <name>DeckCheckCommand</name>
    <message>
        <source>Say whether a deck is legal, rule by rule.</source>
        <translation>Dice se un mazzo è legale, regola per regola.</translation>
    </message>
    <message>
        <source>DECK is a file, the name of a deck in the library, or a deck code. The exit status is 0 for a legal deck and 1 for an illegal one.</source>
        <translation>DECK è un file, il nome di un mazzo della libreria o un codice mazzo. Il codice di uscita è 0 se il mazzo è legale, 1 se non lo è.</translation>
    </message>
</context>
<context>
    <name>DeckCode</name>
    <message>
        <source>This deck code is of version %1. Update the program to read it.</source>
        <translation>Questo codice mazzo è della versione %1. Aggiorna il programma per leggerlo.</translation>
    </message>
    <message>
        <source>This deck code is mistyped or incomplete. Copy it again, all of it.</source>
        <translation>Questo codice mazzo è sbagliato o incompleto. Copialo di nuovo, per intero.</translation>
    </message>
</context>
<context>
    <name>DeckEntries</name>
    <message>
        <source>The card has neither a code nor a name.</source>
        <translation>La carta non ha né un codice né un nome.</translation>
    </message>
    <message>
        <source>The card&apos;s code or name is too long.</source>
        <translation>Il codice o il nome della carta è troppo lungo.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies from 1 to %2.</source>
        <translation>“%1” non è un numero di copie da 1 a %2.</translation>
    </message>
    <message>
        <source>A deck can hold at most %1 copies of a card.</source>
        <translation>Un mazzo può avere al massimo %1 copie di una carta.</translation>
    </message>
    <message>
        <source>A deck can hold at most %1 different cards.</source>
        <translation>Un mazzo può avere al massimo %1 carte diverse.</translation>
    </message>
</context>
<context>
    <name>DeckExportCommand</name>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” non è tra questi: %2.</translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation>Salvato %1.</translation>
    </message>
    <message>
        <source>The deck&apos;s name gives its leader away.</source>
        <translation>Il nome del mazzo ne svela il leader.</translation>
    </message>
    <message>
        <source>What to export. Default: what the ending of PATH says, else text.</source>
        <translation>Che cosa esportare. Predefinito: ciò che indica l&apos;estensione di PATH, altrimenti text.</translation>
    </message>
    <message>
        <source>The file to write; for cockatrice and tts, the folder.</source>
        <translation>Il file da scrivere; per cockatrice e tts, la cartella.</translation>
    </message>
    <message>
        <source>Leave the leader out, from the code and the fingerprint too.</source>
        <translation>Ometti il leader, anche dal codice e dall&apos;impronta.</translation>
    </message>
    <message>
        <source>Print proxies only of the copies that you don&apos;t own.</source>
        <translation>Stampa i proxy solo delle copie che non possiedi.</translation>
    </message>
    <message>
        <source>Where you will put Tabletop Simulator&apos;s pictures online.</source>
        <translation>L&apos;indirizzo a cui metterai online le immagini per Tabletop Simulator.</translation>
    </message>
    <message>
        <source>The player&apos;s name. Default: the one last used in the window.</source>
        <translation>Il nome del giocatore. Predefinito: l&apos;ultimo usato nella finestra.</translation>
    </message>
    <message>
        <source>The player&apos;s ID. Default: the one last used in the window.</source>
        <translation>La tessera del giocatore. Predefinita: l&apos;ultima usata nella finestra.</translation>
    </message>
    <message>
        <source>Export a deck as a list, code, sheet, proxies, picture or for online play.</source>
        <translation>Esporta un mazzo come lista, codice, scheda, proxy, immagine o per giocare online.</translation>
    </message>
    <message>
        <source>KIND is text, markdown, json, code, sheet (a PDF for registration), proxies (a PDF), image (a PNG), cockatrice or tts (Tabletop Simulator). Without -o, the first four are printed and the others are saved here under the deck&apos;s name. --lang gives the document&apos;s language.

An illegal deck is exported too, marked as such, and the exit status is 1.</source>
        <translation>KIND è text, markdown, json, code, sheet (la scheda di registrazione in PDF), proxies (un PDF), image (un PNG), cockatrice o tts (Tabletop Simulator). Senza -o, i primi quattro sono mostrati a schermo e gli altri sono salvati qui con il nome del mazzo. --lang sceglie la lingua del documento.

Anche un mazzo non legale viene esportato, segnato come tale, e il codice di uscita è 1.</translation>
    </message>
    <message>
        <source>This option goes with “--as proxies”.</source>
        <translation>Questa opzione si usa con “--as proxies”.</translation>
    </message>
    <message>
        <source>Print proxies only of this card, or of “2 CARD”. Can be repeated.</source>
        <translation>Stampa i proxy solo di questa carta, o di “2 CARD”. Si può ripetere.</translation>
    </message>
    <message>
        <source>Print proxies on white, with no pictures.</source>
        <translation>Stampa i proxy su fondo bianco, senza immagini.</translation>
    </message>
</context>
<context>
    <name>DeckExports</name>
    <message>
        <source>“%1” is not the address of a folder on the web, such as https://example.org/everzone/.</source>
        <translation>“%1” non è l&apos;indirizzo di una cartella sul web, come https://example.org/everzone/.</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>proxies</source>
        <translation>proxy</translation>
    </message>
    <message>
        <source>code</source>
        <translation>codice</translation>
    </message>
    <message>
        <source>public</source>
        <translation>versione pubblica</translation>
    </message>
    <message>
        <source>There is nothing to print: the deck has no cards.</source>
        <translation>Non c&apos;è nulla da stampare: il mazzo non ha carte.</translation>
    </message>
    <message>
        <source>There is nothing to print: you own every card of this deck.</source>
        <translation>Non c&apos;è nulla da stampare: possiedi tutte le carte di questo mazzo.</translation>
    </message>
    <message>
        <source>There is nothing to print: no card is chosen.</source>
        <translation>Non c&apos;è nulla da stampare: non hai scelto nessuna carta.</translation>
    </message>
</context>
<context>
    <name>DeckFile</name>
    <message>
        <source>There are several deck codes here. Copy only one of them.</source>
        <translation>Qui ci sono più codici di mazzo. Copiane uno solo.</translation>
    </message>
</context>
<context>
    <name>DeckFiller</name>
    <message>
        <source>There is no base location for: %1.</source>
        <translation>Non c&apos;è un luogo base per %1.</translation>
    </message>
    <message>
        <source>There are only %1 of the %2 locations that a deck needs.</source>
        <translation>Luoghi disponibili: solo %1 sui %2 che servono a un mazzo.</translation>
    </message>
    <message>
        <source>There is no %1 leader.</source>
        <translation>Non c&apos;è nessun leader %1.</translation>
    </message>
    <message>
        <source>The %1 and neutral cards come to only %2 of the %3 that the deck needs.</source>
        <translation>Le carte %1 e neutrali arrivano solo a %2 delle %3 che servono al mazzo.</translation>
    </message>
    <message>
        <source>Only cards that you own were counted: enter your copies on the Cards page, or complete the deck from all cards.</source>
        <translation>Sono state contate solo le carte che possiedi: inserisci le tue copie nella pagina Carte, oppure completa il mazzo con tutte le carte.</translation>
    </message>
    <message>
        <source>Hidden sets and cards that the format forbids were left out: add cards, show a set or choose another format.</source>
        <translation>I set nascosti e le carte vietate dal formato sono esclusi: aggiungi carte, mostra un set o scegli un altro formato.</translation>
    </message>
</context>
<context>
    <name>DeckFixes</name>
    <message>
        <source>Keep only %1</source>
        <translation>Tieni solo %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Togli %1</translation>
    </message>
    <message>
        <source>Add the base locations</source>
        <translation>Aggiungi i luoghi base</translation>
    </message>
    <message>
        <source>Keep one for each terrain</source>
        <translation>Tienine uno per terreno</translation>
    </message>
    <message>
        <source>Remove cards of other races</source>
        <translation>Togli le carte di altre razze</translation>
    </message>
    <message>
        <source>Remove the unknown lines</source>
        <translation>Togli le righe sconosciute</translation>
    </message>
    <message>
        <source>Remove the extra copies</source>
        <translation>Togli le copie in più</translation>
    </message>
    <message>
        <source>Remove these cards</source>
        <translation>Togli queste carte</translation>
    </message>
    <message>
        <source>Use %1 [%2]</source>
        <translation>Usa %1 [%2]</translation>
    </message>
</context>
<context>
    <name>DeckHandout</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Not legal: %1</source>
        <translation>Non legale · %1</translation>
    </message>
    <message>
        <source>A rule that concerns the leader is not met</source>
        <translation>Una regola che riguarda il leader non è rispettata</translation>
    </message>
</context>
<context>
    <name>DeckImport</name>
    <message>
        <source>There are no cards here. A deck list has one card on each line, such as “3 Orbital Trooper”.</source>
        <translation>Qui non ci sono carte. Una lista ha una carta per riga, per esempio “3 Fante orbitale”.</translation>
    </message>
    <message>
        <source>Imported deck</source>
        <translation>Mazzo importato</translation>
    </message>
</context>
<context>
    <name>DeckImportCommand</name>
    <message>
        <source>A deck needs a name of up to %1 characters.</source>
        <translation>A un mazzo serve un nome di %1 caratteri al massimo.</translation>
    </message>
    <message>
        <source>Imported “%1”.</source>
        <translation>Mazzo “%1” importato.</translation>
    </message>
    <message>
        <source>Add a deck to the library, from a file or a deck code.</source>
        <translation>Aggiunge un mazzo alla libreria, da un file o da un codice mazzo.</translation>
    </message>
    <message>
        <source>An illegal deck is added too, and a line that fits no card is kept as typed. No deck is replaced: a name that is taken gets a number.</source>
        <translation>Aggiunge anche un mazzo non legale; una riga che non corrisponde a nessuna carta resta com&apos;è scritta. Nessun mazzo viene sostituito: un nome già usato riceve un numero.</translation>
    </message>
    <message>
        <source>The deck&apos;s name. Default: the one in the file, else the file&apos;s.</source>
        <translation>Il nome del mazzo. Predefinito: quello scritto nel file, altrimenti il nome del file.</translation>
    </message>
</context>
<context>
    <name>DeckJson</name>
    <message>
        <source>This JSON is not a deck: a deck has a name and a list called “cards”.</source>
        <translation>Questo JSON non è un mazzo: un mazzo ha un nome e un elenco chiamato “cards”.</translation>
    </message>
    <message>
        <source>card %1</source>
        <translation>carta %1</translation>
    </message>
</context>
<context>
    <name>DeckJudge</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e un&apos;altra</numerusform>
            <numerusform>e altre %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s), at least %1</source>
        <translation>
            <numerusform>%n carta, minimo %1</numerusform>
            <numerusform>%n carte, minimo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>Carte: %1 su %n</numerusform>
            <numerusform>Carte: %1 su %n</numerusform>
        </translation>
    </message>
    <message>
        <source>One race</source>
        <translation>Una sola razza</translation>
    </message>
    <message>
        <source>One race: %1</source>
        <translation>Una sola razza: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s) in a %2 deck: %3</source>
        <translation>
            <numerusform>%n carta %1 in un mazzo %2: %3</numerusform>
            <numerusform>%n carte %1 in un mazzo %2: %3</numerusform>
        </translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Manca il leader</translation>
    </message>
    <message>
        <source>One leader</source>
        <translation>Un leader</translation>
    </message>
    <message>
        <source>%1 leaders instead of one: %2</source>
        <translation>%1 leader invece di uno: %2</translation>
    </message>
    <message>
        <source>%1 locations instead of %2: %3</source>
        <translation>%1 luoghi invece di %2: %3</translation>
    </message>
    <message>
        <source>%1 of %2 locations</source>
        <translation>Luoghi: %1 su %2</translation>
    </message>
    <message>
        <source>No base location for: %1</source>
        <translation>Manca il luogo base per %1</translation>
    </message>
    <message>
        <source>More than one base location for a terrain: %1</source>
        <translation>Più di un luogo base per lo stesso terreno (%1)</translation>
    </message>
    <message>
        <source>Three base locations</source>
        <translation>Tre luoghi base</translation>
    </message>
    <message>
        <source>Every card is known</source>
        <translation>Nessuna carta sconosciuta</translation>
    </message>
    <message numerus="yes">
        <source>%n line(s) fit no card, or more than one: %1</source>
        <translation>
            <numerusform>%n riga non corrisponde a una carta precisa: %1</numerusform>
            <numerusform>%n righe non corrispondono a una carta precisa: %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>At most %n copies of a card</source>
        <translation>
            <numerusform>Al massimo %n copia per carta</numerusform>
            <numerusform>Al massimo %n copie per carta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>More than %n copies: %1</source>
        <translation>
            <numerusform>Più di %n copia: %1</numerusform>
            <numerusform>Più di %n copie: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>No banned cards</source>
        <translation>Nessuna carta bandita</translation>
    </message>
    <message>
        <source>Banned in this format: %1</source>
        <translation>Carte bandite in questo formato: %1</translation>
    </message>
    <message>
        <source>Allowed sets only</source>
        <translation>Solo set ammessi</translation>
    </message>
    <message>
        <source>From a set that this format does not allow: %1</source>
        <translation>Da un set non ammesso in questo formato: %1</translation>
    </message>
</context>
<context>
    <name>DeckListCommand</name>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Legale</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etichette</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>sì</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>The library has no decks. Add one with “deck import”.</source>
        <translation>La libreria non ha mazzi. Aggiungine uno con “deck import”.</translation>
    </message>
    <message>
        <source>List the library&apos;s decks, and whether each is legal.</source>
        <translation>Elenca i mazzi della libreria e dice quali sono legali.</translation>
    </message>
</context>
<context>
    <name>DeckListReader</name>
    <message>
        <source>A deck list can be at most %1 MiB.</source>
        <translation>Una lista può pesare al massimo %1 MiB.</translation>
    </message>
    <message>
        <source>A deck list can have at most %1 lines.</source>
        <translation>Una lista può avere al massimo %1 righe.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>This line is too long to be a card. Write one card on each line.</source>
        <translation>Questa riga è troppo lunga per essere una carta. Scrivi una carta per riga.</translation>
    </message>
</context>
<context>
    <name>DeckReader</name>
    <message>
        <source>No deck&apos;s QR code can be read here. Use a sharper picture that shows all of the code, or the list itself.</source>
        <translation>Qui non si legge il codice QR di nessun mazzo. Usa un&apos;immagine più nitida, in cui il codice si veda per intero, oppure la lista stessa.</translation>
    </message>
    <message>
        <source>page %1</source>
        <translation>pagina %1</translation>
    </message>
    <message>
        <source>This shows several decks. Use a picture of just one.</source>
        <translation>Qui ci sono più mazzi. Usa un&apos;immagine che ne mostri uno solo.</translation>
    </message>
</context>
<context>
    <name>DeckSections</name>
    <message>
        <source>Unknown cards</source>
        <translation>Carte sconosciute</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n risorsa</numerusform>
            <numerusform>%n risorse</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckStatistics</name>
    <message numerus="yes">
        <source>%1: %2 of your %n unit(s) cannot fight there.</source>
        <translation>
            <numerusform>%1: lì non può combattere %2 unità su %n.</numerusform>
            <numerusform>%1: lì non possono combattere %2 unità su %n.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DeckStatsCommand</name>
    <message>
        <source>Units: %1. Supports: %2. Mean resources: %3.</source>
        <translation>Unità: %1. Supporti: %2. Risorse in media: %3.</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Risorse</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Supporti</translation>
    </message>
    <message>
        <source>Terrain</source>
        <translation>Terreno</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Battaglie</translation>
    </message>
    <message>
        <source>A unit in the first hand</source>
        <translation>Un&apos;unità nella prima mano</translation>
    </message>
    <message>
        <source>Typical army at</source>
        <translation>Armata tipica in</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>Cards in hand</source>
        <translation>Carte in mano</translation>
    </message>
    <message>
        <source>At least %1 of these %2</source>
        <translation>Almeno %1 di queste %2</translation>
    </message>
    <message>
        <source>In this hand or an earlier one</source>
        <translation>In questa mano o in una precedente</translation>
    </message>
    <message>
        <source>Show a deck&apos;s resource curve, terrains, typical armies and exact odds.</source>
        <translation>Mostra curva delle risorse, terreni, armate tipiche e probabilità esatte di un mazzo.</translation>
    </message>
    <message>
        <source>The leader starts in hand, so the odds leave it out of the deck.</source>
        <translation>Il leader parte in mano, quindi le probabilità non lo contano nel mazzo.</translation>
    </message>
    <message>
        <source>Add the odds of drawing cards that fit this search, hand by hand.</source>
        <translation>Aggiunge la probabilità di pescare le carte trovate da questa ricerca, mano per mano.</translation>
    </message>
    <message>
        <source>How many such cards the hand must hold. Default: 1.</source>
        <translation>Quante di quelle carte deve contenere la mano. Predefinito: 1.</translation>
    </message>
</context>
<context>
    <name>DeckTable</name>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>Several columns of this table could hold the number of copies. Give the right one the heading “In deck”.</source>
        <translation>Più colonne di questa tabella potrebbero contenere il numero di copie. Intitola “Nel mazzo” quella giusta.</translation>
    </message>
    <message>
        <source>%1 has no number of copies. Write one, or 0 to leave the card out.</source>
        <translation>Manca il numero di copie di %1. Scrivilo, oppure scrivi 0 per lasciare fuori la carta.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation>“%1” non è un numero di copie.</translation>
    </message>
</context>
<context>
    <name>DeckText</name>
    <message>
        <source>Public version, without the leader</source>
        <translation>Versione pubblica, senza il leader</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Mazzo: %1</translation>
    </message>
</context>
<context>
    <name>DifferenceWords</name>
    <message>
        <source>New leader: %1</source>
        <translation>Nuovo leader: %1</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translation>
            <numerusform>%1 e un&apos;altra modifica</numerusform>
            <numerusform>%1 e altre %n modifiche</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DocumentChoices</name>
    <message>
        <source>Language of the document</source>
        <translation>Lingua del documento</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Formato del foglio</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
</context>
<context>
    <name>DocumentOptions</name>
    <message>
        <source>The event&apos;s name, for printed pages.</source>
        <translation>Il nome dell&apos;evento, per le pagine stampate.</translation>
    </message>
    <message>
        <source>The event&apos;s date, as 2027-03-14.</source>
        <translation>La data dell&apos;evento, nella forma 2027-03-14.</translation>
    </message>
    <message>
        <source>The paper&apos;s size. Default: a4.</source>
        <translation>Il formato del foglio. Predefinito: a4.</translation>
    </message>
    <message>
        <source>“%1” is not a date. Write it as 2027-03-14.</source>
        <translation>“%1” non è una data. Scrivila nella forma 2027-03-14.</translation>
    </message>
    <message>
        <source>“%1” is neither a4 nor letter.</source>
        <translation>“%1” non è né a4 né letter.</translation>
    </message>
</context>
<context>
    <name>EntryCheck</name>
    <message>
        <source>A card needs a name, in one language at least.</source>
        <translation>Una carta deve avere un nome, almeno in una lingua.</translation>
    </message>
    <message>
        <source>A card of the kind “%1” has no such value: leave it empty.</source>
        <translation>Una carta di tipo “%1” non ha questo valore: lascialo vuoto.</translation>
    </message>
    <message>
        <source>The kind must be unit, leader, support, location or base location.</source>
        <translation>Il tipo deve essere unità, leader, supporto, luogo o luogo base.</translation>
    </message>
    <message>
        <source>The race must be Numan, Slurr or Uthron.</source>
        <translation>La razza deve essere Numan, Slurr o Uthron.</translation>
    </message>
    <message>
        <source>The race must be Numan, Slurr, Uthron or neutral.</source>
        <translation>La razza deve essere Numan, Slurr, Uthron o neutrale.</translation>
    </message>
    <message>
        <source>A whole number from %1 to %2 is needed.</source>
        <translation>Serve un numero intero da %1 a %2.</translation>
    </message>
    <message>
        <source>Put an X for yes, or leave it empty for no.</source>
        <translation>Metti una X per il sì, o lascia vuoto per il no.</translation>
    </message>
    <message>
        <source>The terrain must be land, sea, space, or several of them.</source>
        <translation>Il terreno deve essere terra, mare, spazio o più di uno di questi.</translation>
    </message>
    <message>
        <source>Another column of this row gives a different terrain.</source>
        <translation>Un&apos;altra colonna di questa riga indica un terreno diverso.</translation>
    </message>
    <message>
        <source>A location has exactly one terrain: land, sea or space.</source>
        <translation>Un luogo ha un solo terreno: terra, mare o spazio.</translation>
    </message>
    <message>
        <source>A unit needs at least one terrain: land, sea or space.</source>
        <translation>Un&apos;unità deve avere almeno un terreno: terra, mare o spazio.</translation>
    </message>
    <message>
        <source>A support applies to “army”, “each” or “enemy”.</source>
        <translation>Un supporto si applica ad “armata”, “ogni unità” o “nemico”.</translation>
    </message>
    <message>
        <source>This is too long: at most %1 characters fit.</source>
        <translation>È troppo lungo: ci stanno al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>This holds a character that can&apos;t be printed. Type it again.</source>
        <translation>Contiene un carattere che non si può stampare. Riscrivilo.</translation>
    </message>
    <message>
        <source>A code can&apos;t hold square brackets: deck lists put them around it.</source>
        <translation>Un codice non può contenere parentesi quadre: nelle liste dei mazzi servono a racchiuderlo.</translation>
    </message>
</context>
<context>
    <name>EventAnswers</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impronta</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>No list</source>
        <translation>Senza lista</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Ritiro</translation>
    </message>
    <message>
        <source>The last of %1 lists counts</source>
        <translation>Vale l&apos;ultima di %1 liste</translation>
    </message>
    <message>
        <source>Corrected: %1</source>
        <translation>Correzione: %1</translation>
    </message>
    <message>
        <source>Seed</source>
        <comment>of the top cut</comment>
        <translation>Testa di serie</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Già incontrati</translation>
    </message>
    <message>
        <source>W–L–D</source>
        <translation>V–S–P</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Avversari</translation>
    </message>
    <message>
        <source>Their opponents</source>
        <translation>Loro avversari</translation>
    </message>
</context>
<context>
    <name>EventArgument</name>
    <message>
        <source>The library has no such event. “event list” shows its events.</source>
        <translation>Nella libreria non c&apos;è questo evento. “event list” mostra quelli che ci sono.</translation>
    </message>
    <message>
        <source>Several events have this name. Add the date, as in “%1”, or give the id that “event list” shows.</source>
        <translation>Più eventi hanno questo nome. Aggiungi la data, come in “%1”, oppure indica l&apos;id mostrato da “event list”.</translation>
    </message>
</context>
<context>
    <name>EventCheckCommand</name>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Indica un file in una cartella che esiste.</translation>
    </message>
    <message>
        <source>This is not a folder that can be read.</source>
        <translation>Questa non è una cartella leggibile.</translation>
    </message>
    <message>
        <source>Save every registration sheet in one PDF, in order of player.</source>
        <translation>Salva tutte le schede di registrazione in un solo PDF, in ordine di giocatore.</translation>
    </message>
    <message>
        <source>Save the judges&apos; deck-check list as a PDF.</source>
        <translation>Salva in PDF l&apos;elenco per il controllo dei mazzi.</translation>
    </message>
    <message>
        <source>Save the roster as CSV.</source>
        <translation>Salva l&apos;elenco degli iscritti come CSV.</translation>
    </message>
    <message>
        <source>Save the breakdown by race and leader as CSV.</source>
        <translation>Salva la ripartizione per razza e leader come CSV.</translation>
    </message>
    <message>
        <source>Check every deck list in a folder.</source>
        <translation>Controlla tutte le liste di una cartella.</translation>
    </message>
    <message>
        <source>Each file is one player&apos;s list, in any form that “deck import” reads. The player is the one named on a line “Player: …”, else the file&apos;s name. The library is not changed.

The exit status is 0 if every list is legal, and 1 if any is illegal or can&apos;t be read.</source>
        <translation>Ogni file è la lista di un giocatore, in una qualsiasi delle forme che “deck import” legge. Il giocatore è quello indicato in una riga “Giocatore: …”, altrimenti il nome del file. La libreria non viene modificata.

Il codice di uscita è 0 se tutte le liste sono legali, 1 se almeno una non è legale o è illeggibile.</translation>
    </message>
</context>
<context>
    <name>EventDialogs</name>
    <message>
        <source>New event</source>
        <translation>Nuovo evento</translation>
    </message>
    <message>
        <source>Edit event</source>
        <translation>Modifica evento</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Crea</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>%1 (as it was when chosen)</source>
        <translation>%1 (com&apos;era quando è stato scelto)</translation>
    </message>
    <message>
        <source>Paste codes or a list</source>
        <translation>Incolla codici o una lista</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registra</translation>
    </message>
    <message>
        <source>One deck code a line, after its player&apos;s name (“Ada Rossi: EZ1…”), or one whole list.</source>
        <translation>Un codice mazzo per riga, dopo il nome del giocatore (“Ada Rossi: EZ1…”), oppure una lista intera.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>For a list that has no name beside it</source>
        <translation>Per una lista che non ha un nome accanto</translation>
    </message>
    <message numerus="yes">
        <source>Found %n list(s).</source>
        <translation>
            <numerusform>Trovata %n lista.</numerusform>
            <numerusform>Trovate %n liste.</numerusform>
        </translation>
    </message>
    <message>
        <source>Register a deck from the shelf</source>
        <translation>Registra uno dei tuoi mazzi</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>The list is frozen as it is now: later changes to the deck don&apos;t reach it.</source>
        <translation>La lista viene congelata com&apos;è adesso: le modifiche successive al mazzo non la toccano.</translation>
    </message>
    <message>
        <source>Add players</source>
        <translation>Aggiungi giocatori</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Aggiungi</translation>
    </message>
    <message>
        <source>One name a line; Ctrl+Enter adds them. Their lists can be attached later.</source>
        <translation>Un nome per riga; Ctrl+Invio li aggiunge. Le liste si possono allegare in seguito.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nomi</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventDocuments</name>
    <message>
        <source>Checked by</source>
        <translation>Controllato da</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1 (segue)</translation>
    </message>
    <message>
        <source>Registration sheets</source>
        <translation>Schede di registrazione</translation>
    </message>
    <message>
        <source>Deck-check list</source>
        <translation>Controllo dei mazzi</translation>
    </message>
    <message>
        <source>Sort the deck by kind, then by name. The figure on the right is the running total of its kind.</source>
        <translation>Ordina il mazzo per tipo, poi per nome. Il numero a destra è il totale progressivo del tipo.</translation>
    </message>
    <message>
        <source>For judges only: it shows every leader.</source>
        <translation>Solo per gli arbitri: mostra tutti i leader.</translation>
    </message>
</context>
<context>
    <name>EventOutput</name>
    <message>
        <source>This event has no lists.</source>
        <translation>Questo evento non ha liste.</translation>
    </message>
    <message>
        <source>With -o FILE.csv choose one of: %1. With -o FILE.pdf: %2.</source>
        <translation>Con -o FILE.csv scegli tra: %1. Con -o FILE.pdf: %2.</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Salvato “%1”.</translation>
    </message>
    <message>
        <source>The event has no list that isn&apos;t among your decks already.</source>
        <translation>L&apos;evento non ha liste che non siano già tra i tuoi mazzi.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n deck(s):</source>
        <translation>
            <numerusform>Aggiunto %n mazzo:</numerusform>
            <numerusform>Aggiunti %n mazzi:</numerusform>
        </translation>
    </message>
    <message>
        <source>As CSV: %1. As PDF: %2. Default: standings.</source>
        <translation>In CSV: %1. In PDF: %2. Predefinito: standings.</translation>
    </message>
    <message>
        <source>The file to write, ending in .csv or .pdf. Default: CSV on standard output.</source>
        <translation>Il file da scrivere, con estensione .csv o .pdf. Predefinito: CSV sullo standard output.</translation>
    </message>
    <message>
        <source>Show the standings.</source>
        <translation>Mostra la classifica.</translation>
    </message>
    <message>
        <source>A win gives 3 points and a draw 1. Ties are broken by the opponents&apos; match-win rate, and then by that of their opponents. The players of the top cut come first.</source>
        <translation>Una vittoria vale 3 punti e un pareggio 1. A pari punti decide la percentuale di vittorie degli avversari, poi quella dei loro avversari. Chi è entrato nella fase finale viene prima degli altri.</translation>
    </message>
    <message>
        <source>As they were after this round.</source>
        <translation>Com&apos;era dopo questo turno.</translation>
    </message>
    <message>
        <source>Save standings, pairings or lists as CSV or PDF.</source>
        <translation>Salva classifica, abbinamenti o liste in CSV o PDF.</translation>
    </message>
    <message>
        <source>Add an event&apos;s lists to the library&apos;s decks.</source>
        <translation>Aggiunge le liste di un evento ai mazzi della libreria.</translation>
    </message>
    <message>
        <source>This option goes with pairings and slips.</source>
        <translation>Questa opzione vale per gli abbinamenti e i referti.</translation>
    </message>
    <message>
        <source>The round of pairings and slips. Default: the last one paired.</source>
        <translation>Il turno di abbinamenti e referti. Predefinito: l&apos;ultimo abbinato.</translation>
    </message>
</context>
<context>
    <name>EventOutputs</name>
    <message>
        <source>Pairings by name</source>
        <translation>Abbinamenti per nome</translation>
    </message>
    <message>
        <source>Pairings by table</source>
        <translation>Abbinamenti per tavolo</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Referti</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>All registration sheets…</source>
        <translation>Tutte le schede di registrazione…</translation>
    </message>
    <message>
        <source>Registration sheets</source>
        <translation>Schede di registrazione</translation>
    </message>
    <message>
        <source>Deck-check list…</source>
        <translation>Elenco per il controllo dei mazzi…</translation>
    </message>
    <message>
        <source>Deck-check list</source>
        <translation>Controllo dei mazzi</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Stampa</translation>
    </message>
    <message>
        <source>Standings as CSV…</source>
        <translation>Classifica in CSV…</translation>
    </message>
    <message>
        <source>Results as CSV…</source>
        <translation>Risultati in CSV…</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Lists as CSV…</source>
        <translation>Liste in CSV…</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>Liste</translation>
    </message>
    <message>
        <source>Roster as CSV…</source>
        <translation>Iscritti in CSV…</translation>
    </message>
    <message>
        <source>Roster</source>
        <translation>Iscritti</translation>
    </message>
    <message>
        <source>Breakdown as CSV…</source>
        <translation>Ripartizione in CSV…</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Ripartizione</translation>
    </message>
    <message>
        <source>Lists to the shelf</source>
        <translation>Liste tra i tuoi mazzi</translation>
    </message>
    <message>
        <source>Lists to the Lab</source>
        <translation>Liste in Laboratorio</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>CSV files</source>
        <translation>File CSV</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Salvato “%1”.</translation>
    </message>
    <message>
        <source>These lists are on the shelf already.</source>
        <translation>Queste liste sono già tra i tuoi mazzi.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n deck(s) on the shelf.</source>
        <translation>
            <numerusform>%n mazzo aggiunto ai tuoi.</numerusform>
            <numerusform>%n mazzi aggiunti ai tuoi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>EventPlayers</name>
    <message>
        <source>Say with --player whose list this is.</source>
        <translation>Indica con --player di chi è questa lista.</translation>
    </message>
    <message>
        <source>This option goes with one list, and there are several.</source>
        <translation>Questa opzione vale per una sola lista, e qui ce ne sono di più.</translation>
    </message>
    <message>
        <source>There is no list here to register.</source>
        <translation>Qui non c&apos;è nessuna lista da registrare.</translation>
    </message>
    <message numerus="yes">
        <source>Registered %n list(s).</source>
        <translation>
            <numerusform>Registrata %n lista.</numerusform>
            <numerusform>Registrate %n liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) had been registered before.</source>
        <translation>
            <numerusform>%n file era già registrato.</numerusform>
            <numerusform>%n file erano già registrati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Added to the event: %1.</source>
        <translation>Nuove iscrizioni: %1.</translation>
    </message>
    <message>
        <source>%1 has no list. “event register” takes one.</source>
        <translation>%1 non ha una lista. Puoi registrarla con “event register”.</translation>
    </message>
    <message>
        <source>Corrected the list of %1: %2.</source>
        <translation>Corretta la lista di %1: %2.</translation>
    </message>
    <message>
        <source>Changed the name of %1.</source>
        <translation>Cambiato il nome di %1.</translation>
    </message>
    <message>
        <source>%1 has dropped, and will be paired no more.</source>
        <translation>%1 ha lasciato l&apos;evento e non comparirà nei prossimi abbinamenti.</translation>
    </message>
    <message>
        <source>%1 is back in the event.</source>
        <translation>%1 è di nuovo in gara.</translation>
    </message>
    <message>
        <source>Removed %1 from the event.</source>
        <translation>Annullata l&apos;iscrizione di %1.</translation>
    </message>
    <message>
        <source>%1 has no list.</source>
        <translation>%1 non ha una lista.</translation>
    </message>
    <message>
        <source>Removed the last list of %1.</source>
        <translation>Rimossa l&apos;ultima lista di %1.</translation>
    </message>
    <message>
        <source>Register lists, and add their players.</source>
        <translation>Registra delle liste e iscrive i loro giocatori.</translation>
    </message>
    <message>
        <source>LIST is a folder, a file, a picture with a deck&apos;s QR code, or a DECK. Its player is found as in “event check”. A file that was registered before is skipped, and a player&apos;s last list counts.

The exit status is 1 if a list is illegal, which is registered all the same, or if a file can&apos;t be read, which is left out.</source>
        <translation>LIST è una cartella, un file, un&apos;immagine con il codice QR di un mazzo oppure un DECK. Il giocatore si ricava come in “event check”. Un file già registrato viene saltato, e di ogni giocatore vale l&apos;ultima lista.

Il codice di uscita è 1 se una lista non è legale (viene registrata lo stesso) o se un file è illeggibile (resta fuori).</translation>
    </message>
    <message>
        <source>The whole name of the list&apos;s player.</source>
        <translation>Il nome completo di chi gioca la lista.</translation>
    </message>
    <message>
        <source>Add players who have no list.</source>
        <translation>Iscrive giocatori senza lista.</translation>
    </message>
    <message>
        <source>Put each name in quotes. A late player joins the next round with no points; “event seat” puts them in the one under way.</source>
        <translation>Metti ogni nome tra virgolette. Chi arriva in ritardo entra dal turno successivo, senza punti; per farlo entrare in quello in corso usa “event seat”.</translation>
    </message>
    <message>
        <source>Correct a player&apos;s list, and record the changes.</source>
        <translation>Corregge la lista di un giocatore e annota le modifiche.</translation>
    </message>
    <message>
        <source>Why, or who allowed it.</source>
        <translation>Il motivo, o chi l&apos;ha autorizzata.</translation>
    </message>
    <message>
        <source>Change a player&apos;s name.</source>
        <translation>Cambia il nome di un giocatore.</translation>
    </message>
    <message>
        <source>Leave a player out of the rounds to come.</source>
        <translation>Ritira un giocatore dai prossimi turni.</translation>
    </message>
    <message>
        <source>They stay in the standings. A match of theirs that is under way still needs its result.</source>
        <translation>Resta in classifica. Se ha una partita in corso, il risultato va inserito comunque.</translation>
    </message>
    <message>
        <source>Bring back a player who dropped.</source>
        <translation>Annulla il ritiro di un giocatore.</translation>
    </message>
    <message>
        <source>Remove a player who has never been paired.</source>
        <translation>Toglie un giocatore che non è mai stato abbinato.</translation>
    </message>
    <message>
        <source>Remove only their last list, also after they have been paired.</source>
        <translation>Toglie solo la sua ultima lista, anche dopo gli abbinamenti.</translation>
    </message>
</context>
<context>
    <name>EventRoster</name>
    <message>
        <source>(no name)</source>
        <translation>(senza nome)</translation>
    </message>
    <message>
        <source>List %1 of %2</source>
        <translation>Lista %1 di %2</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>Illeggibile</translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Legale</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Non legale</translation>
    </message>
    <message numerus="yes">
        <source>%n list(s)</source>
        <translation>
            <numerusform>%n lista</numerusform>
            <numerusform>%n liste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n legal</source>
        <translation>
            <numerusform>%n legale</numerusform>
            <numerusform>%n legali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n not legal</source>
        <translation>
            <numerusform>%n non legale</numerusform>
            <numerusform>%n non legali</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unreadable</source>
        <translation>
            <numerusform>%n illeggibile</numerusform>
            <numerusform>%n illeggibili</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) with more than one list</source>
        <translation>
            <numerusform>%n giocatore con più di una lista</numerusform>
            <numerusform>%n giocatori con più di una lista</numerusform>
        </translation>
    </message>
    <message>
        <source>No leader</source>
        <translation>Nessun leader</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impronta</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Reasons</source>
        <translation>Motivi</translation>
    </message>
    <message>
        <source>Several lists</source>
        <translation>Più liste</translation>
    </message>
    <message>
        <source>File</source>
        <translation>File</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Share (%)</source>
        <translation>Quota (%)</translation>
    </message>
    <message>
        <source>Players of the race</source>
        <translation>Giocatori della razza</translation>
    </message>
    <message>
        <source>Share of the race (%)</source>
        <translation>Quota della razza (%)</translation>
    </message>
</context>
<context>
    <name>EventRounds</name>
    <message>
        <source>“%1” is not a result. Write 1 if %2 won, 2 if %3 won, or x for a draw.</source>
        <translation>“%1” non è un risultato. Scrivi 1 se ha vinto %2, 2 se ha vinto %3, x per il pareggio.</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tavolo %1</translation>
    </message>
    <message>
        <source>Give each table and then its result. Put a name that has spaces in quotes.</source>
        <translation>Indica ogni tavolo seguito dal suo risultato. Metti tra virgolette i nomi che contengono spazi.</translation>
    </message>
    <message>
        <source>“%1” is not the number of a table.</source>
        <translation>“%1” non è il numero di un tavolo.</translation>
    </message>
    <message>
        <source>Table %1 is given twice.</source>
        <translation>Il tavolo %1 è indicato due volte.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>replaces “%1”</source>
        <translation>al posto di “%1”</translation>
    </message>
    <message>
        <source>This round has results. To take them back too, add --with-results.</source>
        <translation>Questo turno ha dei risultati. Per annullare anche quelli, aggiungi --with-results.</translation>
    </message>
    <message>
        <source>The last round was taken back.</source>
        <translation>L&apos;ultimo turno è stato annullato.</translation>
    </message>
    <message>
        <source>“%1” is not start, pause or reset.</source>
        <translation>“%1” non è start, pause o reset.</translation>
    </message>
    <message>
        <source>the clock is running</source>
        <translation>il tempo scorre</translation>
    </message>
    <message>
        <source>the clock is stopped</source>
        <translation>il tempo è fermo</translation>
    </message>
    <message>
        <source>An earlier round. Default: the last one paired.</source>
        <translation>Un turno precedente. Predefinito: l&apos;ultimo abbinato.</translation>
    </message>
    <message>
        <source>Pair the next round.</source>
        <translation>Abbina il prossimo turno.</translation>
    </message>
    <message>
        <source>Show a round&apos;s pairings and results.</source>
        <translation>Mostra abbinamenti e risultati di un turno.</translation>
    </message>
    <message>
        <source>Enter or correct results.</source>
        <translation>Inserisce o corregge dei risultati.</translation>
    </message>
    <message>
        <source>RESULT is 1 or 2 for a win of the table&apos;s first or second player, the winner&apos;s name, x for a draw, both-lose, or clear. More tables may follow: “1 x 2 Rossi 3 1”.

Correcting an earlier round changes points and tie-breaks, but no pairing.</source>
        <translation>RESULT è 1 o 2 se vince il primo o il secondo giocatore del tavolo, il nome di chi ha vinto, x per il pareggio, both-lose per la doppia sconfitta o clear per cancellarlo. Possono seguire altri tavoli: “1 x 2 Rossi 3 1”.

Correggere un turno precedente cambia punti e spareggi, ma non gli abbinamenti.</translation>
    </message>
    <message>
        <source>Make two players change seats in the last round.</source>
        <translation>Scambia di posto due giocatori nell&apos;ultimo turno.</translation>
    </message>
    <message>
        <source>Put a late player into the round under way.</source>
        <translation>Inserisce un ritardatario nel turno in corso.</translation>
    </message>
    <message>
        <source>They meet the player who has the bye, or else get a bye.</source>
        <translation>Incontra chi ha il bye; se non c&apos;è nessuno, riceve un bye.</translation>
    </message>
    <message>
        <source>Take back the last round.</source>
        <translation>Annulla l&apos;ultimo turno.</translation>
    </message>
    <message>
        <source>Also if it has results, which are lost.</source>
        <translation>Anche se ha dei risultati, che vanno persi.</translation>
    </message>
    <message>
        <source>Show or work the round&apos;s clock.</source>
        <translation>Mostra o comanda il cronometro del turno.</translation>
    </message>
</context>
<context>
    <name>EventSchedule</name>
    <message>
        <source>Round %1</source>
        <translation>Turno %1</translation>
    </message>
    <message>
        <source>Final</source>
        <translation>Finale</translation>
    </message>
    <message>
        <source>Semi-finals</source>
        <translation>Semifinali</translation>
    </message>
    <message>
        <source>Quarter-finals</source>
        <translation>Quarti di finale</translation>
    </message>
    <message>
        <source>Round of 16</source>
        <translation>Ottavi di finale</translation>
    </message>
    <message>
        <source>Top %1</source>
        <translation>Top %1</translation>
    </message>
    <message numerus="yes">
        <source>Registration · %n player(s)</source>
        <translation>
            <numerusform>Iscrizioni · %n giocatore</numerusform>
            <numerusform>Iscrizioni · %n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished · won by %1</source>
        <translation>Concluso · ha vinto %1</translation>
    </message>
    <message>
        <source>Round %1 of %2</source>
        <translation>Turno %1 di %2</translation>
    </message>
    <message numerus="yes">
        <source>%n result(s) to come</source>
        <translation>
            <numerusform>manca %n risultato</numerusform>
            <numerusform>mancano %n risultati</numerusform>
        </translation>
    </message>
    <message>
        <source>all results are in</source>
        <translation>risultati completi</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>top %1</source>
        <translation>top %1</translation>
    </message>
    <message numerus="yes">
        <source>%n minute(s)</source>
        <translation>
            <numerusform>%n minuto</numerusform>
            <numerusform>%n minuti</numerusform>
        </translation>
    </message>
    <message>
        <source>Swiss</source>
        <translation>Svizzera</translation>
    </message>
    <message>
        <source>Round robin</source>
        <translation>Girone all&apos;italiana</translation>
    </message>
    <message>
        <source>Bye</source>
        <translation>Bye</translation>
    </message>
    <message>
        <source>Rests</source>
        <translation>Riposa</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vince %1</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Both lose</source>
        <translation>Doppia sconfitta</translation>
    </message>
</context>
<context>
    <name>EventSetup</name>
    <message>
        <source>“%1” is neither swiss nor round-robin.</source>
        <translation>“%1” non è né swiss né round-robin.</translation>
    </message>
    <message>
        <source>A round robin has as many rounds as its players need.</source>
        <translation>In un girone all&apos;italiana il numero dei turni dipende dai giocatori.</translation>
    </message>
    <message>
        <source>An event needs a name of up to %1 characters.</source>
        <translation>Un evento deve avere un nome di non più di %1 caratteri.</translation>
    </message>
    <message>
        <source>The library already has an event of this name on this date.</source>
        <translation>Nella libreria c&apos;è già un evento con questo nome in questa data.</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Stato</translation>
    </message>
    <message>
        <source>The library has no events. Make one with “event new”.</source>
        <translation>La libreria non ha eventi. Creane uno con “event new”.</translation>
    </message>
    <message>
        <source>Deleted “%1”. The newest of “everzone-cli backups” still has it.</source>
        <translation>Eliminato “%1”. Resta nella copia più recente tra quelle di “everzone-cli backups”.</translation>
    </message>
    <message>
        <source>The event&apos;s date, as 2027-03-14. At first, today.</source>
        <translation>La data dell&apos;evento, nella forma 2027-03-14. All&apos;inizio è oggi.</translation>
    </message>
    <message>
        <source>One of the library&apos;s formats, or a format file. At first, the standard one.</source>
        <translation>Un formato della libreria o un file di formato. All&apos;inizio è quello standard.</translation>
    </message>
    <message>
        <source>How players are paired. At first, swiss.</source>
        <translation>La formula: svizzera o girone all&apos;italiana. All&apos;inizio è swiss.</translation>
    </message>
    <message>
        <source>The Swiss rounds. At first 0, which is as many as suit the players.</source>
        <translation>I turni di svizzera. All&apos;inizio è 0, cioè quanti ne servono per i giocatori iscritti.</translation>
    </message>
    <message>
        <source>The players of the top cut: 2, 4, 8… At first 0, which is no cut.</source>
        <translation>I giocatori della fase finale: 2, 4, 8… All&apos;inizio è 0, cioè senza fase finale.</translation>
    </message>
    <message>
        <source>A round&apos;s length. At first, %1.</source>
        <translation>La durata di un turno. All&apos;inizio è %1.</translation>
    </message>
    <message>
        <source>The same seed, players and results give the same pairings.</source>
        <translation>Con lo stesso seme, gli stessi giocatori e gli stessi risultati si ottengono gli stessi abbinamenti.</translation>
    </message>
    <message>
        <source>The event&apos;s new name.</source>
        <translation>Il nuovo nome dell&apos;evento.</translation>
    </message>
    <message>
        <source>List the library&apos;s events.</source>
        <translation>Elenca gli eventi della libreria.</translation>
    </message>
    <message>
        <source>Make an event.</source>
        <translation>Crea un evento.</translation>
    </message>
    <message>
        <source>Then come “event register” and “event add”; “event pair” and “event result” for each round; and “event standings”.

In those commands EVENT is the event&apos;s name, and PLAYER is a player&apos;s name, a word of it that nobody else has, or their number.</source>
        <translation>Poi vengono “event register” e “event add”; “event pair” e “event result” per ogni turno; infine “event standings”.

In quei comandi EVENT è il nome dell&apos;evento, e PLAYER è il nome di un giocatore, una parola del nome che nessun altro ha, oppure il suo numero.</translation>
    </message>
    <message>
        <source>Show an event, its players and their lists.</source>
        <translation>Mostra un evento, i giocatori e le loro liste.</translation>
    </message>
    <message>
        <source>Change an event&apos;s name, date, format or rounds.</source>
        <translation>Cambia nome, data, formato o turni di un evento.</translation>
    </message>
    <message>
        <source>Delete an event, after an automatic backup.</source>
        <translation>Elimina un evento, dopo una copia di sicurezza automatica.</translation>
    </message>
</context>
<context>
    <name>EventStandings</name>
    <message>
        <source>Winner</source>
        <translation>Primo posto</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Ritiro</translation>
    </message>
</context>
<context>
    <name>EventTables</name>
    <message>
        <source>Rank</source>
        <translation>Posizione</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Sconfitte</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Pareggi</translation>
    </message>
    <message>
        <source>Opponents&apos; match-win rate (%)</source>
        <translation>Vittorie degli avversari (%)</translation>
    </message>
    <message>
        <source>Their opponents&apos; rate (%)</source>
        <translation>Vittorie dei loro avversari (%)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Leader</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Codice</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
</context>
<context>
    <name>ExplanationWords</name>
    <message>
        <source>on land</source>
        <translation>a terra</translation>
    </message>
    <message>
        <source>at sea</source>
        <translation>in mare</translation>
    </message>
    <message>
        <source>in space</source>
        <translation>nello spazio</translation>
    </message>
    <message>
        <source>You lose fewer battles %3: %1 instead of %2.</source>
        <translation>Perdi meno battaglie %3: %1 invece di %2.</translation>
    </message>
    <message>
        <source>Fewer first hands have no unit that can fight %3: %1 instead of %2.</source>
        <translation>Meno mani iniziali sono senza unità che combattano %3: %1 invece di %2.</translation>
    </message>
    <message>
        <source>More of the battles are %3, where you do better: %1 instead of %2.</source>
        <translation>Più battaglie si combattono %3, dove rendi di più: %1 invece di %2.</translation>
    </message>
    <message>
        <source>Fewer of the battles are %3, where you do worse: %1 instead of %2.</source>
        <translation>Meno battaglie si combattono %3, dove rendi di meno: %1 invece di %2.</translation>
    </message>
    <message>
        <source>You strike first in more clashes: %1 instead of %2.</source>
        <translation>Colpisci per primo in più scontri: %1 invece di %2.</translation>
    </message>
    <message>
        <source>More of your strikes break through: %1 instead of %2.</source>
        <translation>I tuoi colpi vanno a segno più spesso: %1 invece di %2.</translation>
    </message>
    <message>
        <source>Your armies withstand more strikes: %1 instead of %2.</source>
        <translation>Le tue armate resistono a più colpi: %1 invece di %2.</translation>
    </message>
    <message>
        <source>You leave fewer resources unused in a battle&apos;s first clash: %1 instead of %2.</source>
        <translation>Ti avanzano meno risorse nel primo scontro di una battaglia: %1 invece di %2.</translation>
    </message>
    <message>
        <source>Abilities shift more command points your way: %1 a match instead of %2.</source>
        <translation>Le abilità spostano più punti comando a tuo favore: %1 a partita invece di %2.</translation>
    </message>
    <message>
        <source>You take a mulligan in fewer battles: %1 instead of %2.</source>
        <translation>Fai mulligan in meno battaglie: %1 invece di %2.</translation>
    </message>
    <message>
        <source>Your leader falls in fewer matches: %1 instead of %2.</source>
        <translation>Il tuo leader cade in meno partite: %1 invece di %2.</translation>
    </message>
    <message>
        <source>You do more damage: %1 a battle instead of %2.</source>
        <translation>Infliggi più danni: %1 a battaglia invece di %2.</translation>
    </message>
    <message>
        <source>You take less damage: %1 a battle instead of %2.</source>
        <translation>Subisci meno danni: %1 a battaglia invece di %2.</translation>
    </message>
    <message>
        <source>You score more against %3: %1 instead of %2.</source>
        <translation>Il tuo punteggio contro %3 sale: %1 invece di %2.</translation>
    </message>
    <message>
        <source>The gain holds with the strong bot: %1, against %2 with the standard one.</source>
        <translation>Il guadagno regge con il bot forte: %1, contro %2 con quello standard.</translation>
    </message>
    <message>
        <source>The gain is much smaller with the strong bot: %1, against %2 with the standard one.</source>
        <translation>Con il bot forte il guadagno è molto più piccolo: %1, contro %2 con quello standard.</translation>
    </message>
    <message>
        <source>The gain does not hold with the strong bot: %1, against %2 with the standard one. The deck may only exploit the standard bot.</source>
        <translation>Il guadagno non regge con il bot forte: %1, contro %2 con quello standard. Forse il mazzo sfrutta solo i difetti del bot standard.</translation>
    </message>
    <message>
        <source>The strong bot&apos;s few matches cannot tell whether the gain holds: %1, against %2 with the standard one.</source>
        <translation>Le poche partite del bot forte non bastano a dire se il guadagno regge: %1, contro %2 con quello standard.</translation>
    </message>
    <message>
        <source>The deck wins with the strong bot too: %1, against %2 with the standard one.</source>
        <translation>Il mazzo vince anche con il bot forte: %1, contro %2 con quello standard.</translation>
    </message>
    <message>
        <source>The deck wins much less with the strong bot: %1, against %2 with the standard one.</source>
        <translation>Con il bot forte il mazzo vince molto meno: %1, contro %2 con quello standard.</translation>
    </message>
    <message>
        <source>The deck&apos;s edge does not hold with the strong bot: %1, against %2 with the standard one. It may only exploit the standard bot.</source>
        <translation>Il vantaggio del mazzo non regge con il bot forte: %1, contro %2 con quello standard. Forse sfrutta solo i difetti del bot standard.</translation>
    </message>
    <message>
        <source>The strong bot&apos;s few matches cannot tell whether the deck wins: %1, against %2 with the standard one.</source>
        <translation>Le poche partite del bot forte non bastano a dire se il mazzo vince: %1, contro %2 con quello standard.</translation>
    </message>
    <message>
        <source>Its effect on the new deck&apos;s score is too small to measure.</source>
        <translation>Il suo effetto sul punteggio del nuovo mazzo è troppo piccolo per essere misurato.</translation>
    </message>
    <message>
        <source>It raises the score, but no single cause stands out.</source>
        <translation>Alza il punteggio, ma non c&apos;è una causa che spicchi.</translation>
    </message>
    <message>
        <source>It pays together with the other changes, though not clearly on its own.</source>
        <translation>Rende insieme alle altre modifiche; da sola non dà un guadagno chiaro.</translation>
    </message>
    <message>
        <source>It pays together with %1, though not clearly on its own.</source>
        <translation>Rende insieme a %1; da sola non dà un guadagno chiaro.</translation>
    </message>
    <message>
        <source>Without %1</source>
        <translation>Senza %1</translation>
    </message>
    <message>
        <source>%1 in place of %2</source>
        <translation>%1 al posto di %2</translation>
    </message>
    <message>
        <source>There is no clear gain for the strong bot to check.</source>
        <translation>Non c&apos;è un guadagno chiaro da far verificare al bot forte.</translation>
    </message>
    <message>
        <source>Against the best reply that a short search found with no copy limit, this deck scores %1.</source>
        <translation>Punteggio di questo mazzo contro la migliore risposta senza limite di copie trovata da una ricerca breve: %1.</translation>
    </message>
    <message>
        <source>Any number of copies of a card.</source>
        <translation>Un numero qualsiasi di copie per carta.</translation>
    </message>
    <message numerus="yes">
        <source>At most %n copy(ies) of a card.</source>
        <translation>
            <numerusform>Al massimo %n copia per carta.</numerusform>
            <numerusform>Al massimo %n copie per carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>The format has no limit.</source>
        <translation>Il formato non pone limiti.</translation>
    </message>
    <message>
        <source>The format allows %1.</source>
        <translation>Il formato ne ammette %1.</translation>
    </message>
    <message>
        <source>The new deck would score more without this change.</source>
        <translation>Senza questa modifica il nuovo mazzo avrebbe un punteggio più alto.</translation>
    </message>
</context>
<context>
    <name>ExportDialog</name>
    <message>
        <source>Export “%1”</source>
        <translation>Esporta “%1”</translation>
    </message>
    <message>
        <source>What to export</source>
        <translation>Che cosa esportare</translation>
    </message>
    <message>
        <source>You can share its code all the same.</source>
        <translation>Puoi condividerne il codice lo stesso.</translation>
    </message>
    <message>
        <source>You can export it all the same: it will be marked as not legal.</source>
        <translation>Puoi esportarlo lo stesso: sarà segnato come non legale.</translation>
    </message>
    <message>
        <source>The deck&apos;s name gives its leader away.</source>
        <translation>Il nome del mazzo ne svela il leader.</translation>
    </message>
    <message>
        <source>Drawing the picture…</source>
        <translation>Creazione dell&apos;immagine…</translation>
    </message>
    <message>
        <source>Copied to the clipboard.</source>
        <translation>Copiato negli appunti.</translation>
    </message>
    <message>
        <source>Reading the pictures…</source>
        <translation>Lettura delle immagini…</translation>
    </message>
</context>
<context>
    <name>ExportKinds</name>
    <message>
        <source>Registration sheet</source>
        <translation>Scheda per il torneo</translation>
    </message>
    <message>
        <source>To sign and hand to the judge. What you leave empty can be written in by hand.</source>
        <translation>Da firmare e consegnare all&apos;arbitro. Ciò che lasci vuoto si può scrivere a mano.</translation>
    </message>
    <message>
        <source>PDF documents</source>
        <translation>Documenti PDF</translation>
    </message>
    <message>
        <source>Proxies</source>
        <translation>Proxy</translation>
    </message>
    <message>
        <source>Cards at true size, nine a page, with cut marks. Print at 100%, not “fit to page”.</source>
        <translation>Carte a grandezza naturale, nove per pagina, con i segni di taglio. Stampa al 100%, senza “adatta alla pagina”.</translation>
    </message>
    <message>
        <source>Text list</source>
        <translation>Lista di testo</translation>
    </message>
    <message>
        <source>A plain list that anyone can read, and that imports as the same deck.</source>
        <translation>Una lista semplice, che chiunque può leggere e che si reimporta come lo stesso mazzo.</translation>
    </message>
    <message>
        <source>Text files</source>
        <translation>File di testo</translation>
    </message>
    <message>
        <source>Deck code</source>
        <translation>Codice mazzo</translation>
    </message>
    <message>
        <source>One line for a chat message. Whoever pastes it onto their deck shelf gets these cards.</source>
        <translation>Una riga da mandare in chat. Chi la incolla tra i suoi mazzi ottiene queste carte.</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>The whole deck at a glance, to post or send.</source>
        <translation>Tutto il mazzo a colpo d&apos;occhio, da pubblicare o inviare.</translation>
    </message>
    <message>
        <source>PNG pictures</source>
        <translation>Immagini PNG</translation>
    </message>
    <message>
        <source>A list with headings and bullets, for forums and articles.</source>
        <translation>Una lista con titoli ed elenchi puntati, per forum e articoli.</translation>
    </message>
    <message>
        <source>Markdown files</source>
        <translation>File Markdown</translation>
    </message>
    <message>
        <source>The deck as data, for other programs.</source>
        <translation>Il mazzo come dati, per altri programmi.</translation>
    </message>
    <message>
        <source>JSON files</source>
        <translation>File JSON</translation>
    </message>
    <message>
        <source>The deck, a card file and the pictures, to play online. Save the deck in Cockatrice&apos;s data folder: the rest goes into “customsets” and “pics” beside it.</source>
        <translation>Il mazzo, un file di carte e le immagini, per giocare online. Salva il mazzo nella cartella dei dati di Cockatrice: il resto va lì accanto, in “customsets” e “pics”.</translation>
    </message>
    <message>
        <source>Cockatrice decks</source>
        <translation>Mazzi di Cockatrice</translation>
    </message>
    <message>
        <source>A saved object and its card sheets. Save it in the simulator&apos;s “Saved Objects” folder. Other players see the cards only if you put the pictures online and give their address here.</source>
        <translation>Un oggetto salvato e i suoi fogli di carte. Salvalo nella cartella “Saved Objects” del simulatore. Gli altri giocatori vedono le carte solo se metti le immagini online e ne indichi qui l&apos;indirizzo.</translation>
    </message>
</context>
<context>
    <name>FieldChoices</name>
    <message>
        <source>No set</source>
        <translation>Nessun set</translation>
    </message>
    <message>
        <source>%1 (unofficial)</source>
        <translation>%1 (non ufficiale)</translation>
    </message>
</context>
<context>
    <name>FieldEditors</name>
    <message>
        <source>As printed. Shift+Enter starts a new line.</source>
        <translation>Com&apos;è stampato. Maiusc+Invio va a capo.</translation>
    </message>
    <message>
        <source>Only for you: left out of packs and match files</source>
        <translation>Solo per te: non finiscono nei pacchetti né nelle partite</translation>
    </message>
    <message>
        <source>From the name</source>
        <translation>Dal nome</translation>
    </message>
    <message>
        <source>Such as Drone, Infantry</source>
        <translation>Per esempio Drone, Fanteria</translation>
    </message>
</context>
<context>
    <name>FileBundle</name>
    <message>
        <source>Nothing was saved: %1</source>
        <translation>Non è stato salvato nulla: %1</translation>
    </message>
    <message>
        <source>this is a file, and a folder is needed here.</source>
        <translation>questo è un file, ma qui serve una cartella.</translation>
    </message>
    <message>
        <source>the folder can&apos;t be made. Check that the one above it exists and that you may write there.</source>
        <translation>impossibile creare la cartella. Controlla che quella superiore esista e che tu possa scriverci.</translation>
    </message>
    <message>
        <source>a folder has this file&apos;s name.</source>
        <translation>una cartella ha già il nome di questo file.</translation>
    </message>
    <message>
        <source>this name would lead outside the folder.</source>
        <translation>questo nome porterebbe fuori dalla cartella.</translation>
    </message>
    <message>
        <source>this file can&apos;t be replaced. If it is open in another program, close it there and try again.</source>
        <translation>questo file non si può sostituire. Se è aperto in un altro programma, chiudilo e riprova.</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>The file is larger than the limit of %1 MB.</source>
        <translation>Il file supera il limite di %1 MB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>È una cartella, non un file.</translation>
    </message>
    <message>
        <source>The file can&apos;t be read (%1).</source>
        <translation>Impossibile leggere il file (%1).</translation>
    </message>
    <message>
        <source>The file can&apos;t be saved: its folder doesn&apos;t exist.</source>
        <translation>Impossibile salvare il file: la cartella non esiste.</translation>
    </message>
    <message>
        <source>The file can&apos;t be saved (%1).</source>
        <translation>Impossibile salvare il file (%1).</translation>
    </message>
    <message>
        <source>There is not enough memory for this. Split the file, or close other programs.</source>
        <translation>Non c&apos;è abbastanza memoria. Dividi il file, oppure chiudi altri programmi.</translation>
    </message>
    <message>
        <source>The file can&apos;t be saved: the disk is full.</source>
        <translation>Impossibile salvare il file: il disco è pieno.</translation>
    </message>
    <message>
        <source>The file can&apos;t be replaced, and was left as it is. If it is open in another program, such as Excel, close it there and try again.</source>
        <translation>Il file non si può sostituire ed è rimasto com&apos;era. Se è aperto in un altro programma, per esempio Excel, chiudilo e riprova.</translation>
    </message>
</context>
<context>
    <name>FirstStart</name>
    <message>
        <source>Hide the starter cards</source>
        <translation>Nascondi le carte iniziali</translation>
    </message>
    <message>
        <source>Your cards are in, so the starter cards and their decks are hidden. You can show them again under Sets and collection.</source>
        <translation>Ora che ci sono le tue carte, quelle iniziali e i loro mazzi sono nascosti. Puoi mostrarli di nuovo da Set e collezione.</translation>
    </message>
</context>
<context>
    <name>FolderMatching</name>
    <message>
        <source>Matching pictures to cards</source>
        <translation>Abbinamento delle immagini alle carte</translation>
    </message>
    <message>
        <source>There are no pictures in this folder.</source>
        <translation>In questa cartella non ci sono immagini.</translation>
    </message>
    <message>
        <source>Match pictures to cards</source>
        <translation>Abbina le immagini alle carte</translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) matched to cards.</source>
        <translation>
            <numerusform>%n immagine abbinata a una carta.</numerusform>
            <numerusform>%n immagini abbinate alle carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out.</source>
        <translation>
            <numerusform>%n file lasciato fuori.</numerusform>
            <numerusform>%n file lasciati fuori.</numerusform>
        </translation>
    </message>
    <message>
        <source>Pair the rest…</source>
        <translation>Abbina le altre…</translation>
    </message>
</context>
<context>
    <name>FormatExportCommand</name>
    <message>
        <source>Saved the format “%1” as %2.</source>
        <translation>Formato “%1” salvato in %2.</translation>
    </message>
    <message>
        <source>Write a format as a file to hand out.</source>
        <translation>Scrive un formato in un file da distribuire.</translation>
    </message>
    <message>
        <source>Export “standard” to get a file to start your own from.</source>
        <translation>Esporta “standard” per avere un file da cui partire.</translation>
    </message>
    <message>
        <source>The file to write. Default: standard output.</source>
        <translation>Il file da scrivere. Predefinito: lo standard output.</translation>
    </message>
</context>
<context>
    <name>FormatImportCommand</name>
    <message>
        <source>The library already has the format “%1”.</source>
        <translation>La libreria ha già il formato “%1”.</translation>
    </message>
    <message>
        <source>Updated the format “%1”: %2.</source>
        <translation>Formato “%1” aggiornato: %2.</translation>
    </message>
    <message>
        <source>Added the format “%1”: %2.</source>
        <translation>Formato “%1” aggiunto: %2.</translation>
    </message>
    <message>
        <source>Add a format from a file, or update the one of its name.</source>
        <translation>Aggiunge un formato da un file, o aggiorna quello con lo stesso nome.</translation>
    </message>
</context>
<context>
    <name>FormatKeys</name>
    <message>
        <source>This is not a format file: one has a &quot;name&quot; and its rules.</source>
        <translation>Questo non è un file di formato: servono un &quot;name&quot; e le sue regole.</translation>
    </message>
    <message>
        <source>This format was saved by a newer release. Update the program to read it.</source>
        <translation>Questo formato è stato salvato da una versione più recente. Aggiorna il programma per leggerlo.</translation>
    </message>
    <message>
        <source>A format has no such key. Check its spelling.</source>
        <translation>Un formato non ha questa chiave. Controlla come è scritta.</translation>
    </message>
</context>
<context>
    <name>FormatListCommand</name>
    <message>
        <source>List the formats and their rules.</source>
        <translation>Elenca i formati e le loro regole.</translation>
    </message>
</context>
<context>
    <name>FormatRules</name>
    <message numerus="yes">
        <source>at least %n card(s) with the leader</source>
        <translation>
            <numerusform>almeno %n carta compreso il leader</numerusform>
            <numerusform>almeno %n carte compreso il leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>at least %n card(s) besides the leader</source>
        <translation>
            <numerusform>almeno %n carta oltre al leader</numerusform>
            <numerusform>almeno %n carte oltre al leader</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>up to %n copies</source>
        <translation>
            <numerusform>al massimo %n copia</numerusform>
            <numerusform>al massimo %n copie</numerusform>
        </translation>
    </message>
    <message>
        <source>no copy limit</source>
        <translation>nessun limite di copie</translation>
    </message>
    <message numerus="yes">
        <source>%n banned card(s)</source>
        <translation>
            <numerusform>%n carta bandita</numerusform>
            <numerusform>%n carte bandite</numerusform>
        </translation>
    </message>
    <message>
        <source>sets: %1</source>
        <translation>set: %1</translation>
    </message>
    <message>
        <source>%1 command points</source>
        <translation>%1 punti comando</translation>
    </message>
    <message>
        <source>A format needs a name of up to %1 characters.</source>
        <translation>A un formato serve un nome di %1 caratteri al massimo.</translation>
    </message>
    <message>
        <source>“Standard” is the built-in format. Choose another name.</source>
        <translation>“Standard” è il formato predefinito. Scegli un altro nome.</translation>
    </message>
</context>
<context>
    <name>FreeReplyWords</name>
    <message>
        <source>Looking for the best reply with no limit…</source>
        <translation>Ricerca della migliore risposta senza limite…</translation>
    </message>
</context>
<context>
    <name>GoldfishCommand</name>
    <message>
        <source>An account is printed alone, without --cards or --output.</source>
        <translation>La cronaca si stampa da sola, senza --cards né --output.</translation>
    </message>
    <message>
        <source>Show how fast a deck beats an opponent that does nothing.</source>
        <translation>Mostra quanto in fretta un mazzo batte un avversario che non fa nulla.</translation>
    </message>
    <message>
        <source>DECK is a file, the name of a deck in the library, or a deck code. It need not be legal. A goldfish rewards attack alone: to judge the rest, use simulate.</source>
        <translation>DECK è un file, il nome di un mazzo della libreria o un codice mazzo. Non serve che sia legale. La prova in solitario premia solo l&apos;attacco: per valutare il resto usa simulate.</translation>
    </message>
    <message>
        <source>How many matches to play. Default: 10000.</source>
        <translation>Quante partite giocare. Predefinito: 10000.</translation>
    </message>
    <message>
        <source>Tell one match battle by battle: the first, or the one that --match names.</source>
        <translation>Racconta una partita battaglia per battaglia: la prima, o quella indicata da --match.</translation>
    </message>
    <message>
        <source>Report how often each card is drawn, active or useless.</source>
        <translation>Indica quanto spesso ogni carta è pescata, attiva o inutile.</translation>
    </message>
</context>
<context>
    <name>GoldfishWords</name>
    <message>
        <source>Turns to win</source>
        <translation>Turni per vincere</translation>
    </message>
    <message>
        <source>Combat turn</source>
        <translation>Turno di combattimento</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Mai</translation>
    </message>
    <message>
        <source>Turn by turn</source>
        <translation>Turno per turno</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Danni</translation>
    </message>
    <message>
        <source>Won on this turn</source>
        <translation>Vinte in questo turno</translation>
    </message>
    <message>
        <source>Won by this turn</source>
        <translation>Vinte entro questo turno</translation>
    </message>
    <message>
        <source>The army fielded at each location</source>
        <translation>L&apos;armata schierata in ogni luogo</translation>
    </message>
    <message>
        <source>Location</source>
        <translation>Luogo</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unità</translation>
    </message>
    <message>
        <source>Unused resources</source>
        <translation>Risorse avanzate</translation>
    </message>
    <message>
        <source>The hands at each location</source>
        <translation>Le mani in ogni luogo</translation>
    </message>
    <message>
        <source>Battles</source>
        <translation>Battaglie</translation>
    </message>
    <message>
        <source>Mulligan</source>
        <translation>Mulligan</translation>
    </message>
    <message>
        <source>Drew no usable unit</source>
        <translation>Nessuna unità utile pescata</translation>
    </message>
    <message>
        <source>Could not fight</source>
        <translation>Non poteva combattere</translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation>%1 in solitario</translation>
    </message>
    <message>
        <source>A goldfish never fights back, so this rewards attack alone. To judge defence and range, play match-ups against real decks.</source>
        <translation>In solitario l&apos;avversario non reagisce mai, quindi questa prova premia solo l&apos;attacco. Per valutare difesa e gittata, gioca delle sfide contro mazzi veri.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Battles to win</source>
        <translation>Battaglie per vincere</translation>
    </message>
    <message>
        <source>Mulligans a match</source>
        <translation>Mulligan a partita</translation>
    </message>
    <message>
        <source>A win brings the goldfish to 0. “Drew no usable unit” is the hand before any mulligan, the leader aside; “Could not fight” is the hand kept, leader and all.</source>
        <translation>Si vince portando l&apos;avversario a 0. “Nessuna unità utile pescata” è la mano prima di ogni mulligan, leader escluso; “Non poteva combattere” è la mano tenuta, leader compreso.</translation>
    </message>
    <message>
        <source>The fastest win</source>
        <translation>La vittoria più rapida</translation>
    </message>
    <message>
        <source>The slowest win</source>
        <translation>La vittoria più lenta</translation>
    </message>
    <message>
        <source>A match that the goldfish survived</source>
        <translation>Una prova finita senza vittoria</translation>
    </message>
</context>
<context>
    <name>HeatMapWords</name>
    <message>
        <source>%1 against %2: %3 ±%4</source>
        <translation>%1 contro %2: %3 ±%4</translation>
    </message>
</context>
<context>
    <name>Heic</name>
    <message>
        <source>This copy of the program can&apos;t read HEIC photos. Save the photo as JPEG; on an iPhone, Settings, Camera, Formats, Most Compatible does so from then on.</source>
        <translation>Questa copia del programma non legge le foto HEIC. Salva la foto come JPEG; su un iPhone, per le prossime, scegli Impostazioni, Fotocamera, Formati, Più compatibile.</translation>
    </message>
</context>
<context>
    <name>ImportPlanWords</name>
    <message>
        <source>%1 is “%2” in the library, and “%3” in the list.</source>
        <translation>%1 è “%2” nella libreria e “%3” nell&apos;elenco.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) can&apos;t be read, so nothing was imported.</source>
        <translation>
            <numerusform>%n riga non si può leggere, perciò non è stato importato niente.</numerusform>
            <numerusform>%n righe non si possono leggere, perciò non è stato importato niente.</numerusform>
        </translation>
    </message>
    <message>
        <source>These are the first %1 faults.</source>
        <translation>Questi sono i primi %1 errori.</translation>
    </message>
    <message>
        <source>Fields that change: %1.</source>
        <translation>Campi che cambiano: %1.</translation>
    </message>
    <message>
        <source>The picture changes</source>
        <translation>Cambia l&apos;immagine</translation>
    </message>
</context>
<context>
    <name>ImportPlanner</name>
    <message>
        <source>A row needs a name or a code.</source>
        <translation>Una riga deve avere un nome o un codice.</translation>
    </message>
    <message>
        <source>The same card is also in %1. List each card once, or give each its own code.</source>
        <translation>La stessa carta compare anche qui: %1. Elenca ogni carta una volta sola, o dai a ognuna il suo codice.</translation>
    </message>
    <message>
        <source>The code in %1 was read as %2.</source>
        <translation>Il codice (%1) è stato letto come %2.</translation>
    </message>
    <message>
        <source>More like this are not listed.</source>
        <translation>Gli altri casi simili non sono elencati.</translation>
    </message>
</context>
<context>
    <name>InitCommand</name>
    <message>
        <source>This library already exists and is not empty; it was left as it is. Name a new file with --library.</source>
        <translation>Questa libreria esiste già e non è vuota: non è stata toccata. Indica un nuovo file con --library.</translation>
    </message>
    <message>
        <source>The library %1 already exists: %2, %3.</source>
        <translation>La libreria %1 esiste già: %2, %3.</translation>
    </message>
    <message>
        <source>Created the library %1: %2, %3.</source>
        <translation>Creata la libreria %1: %2, %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n mazzo</numerusform>
            <numerusform>%n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Create a library with the unofficial starter cards and decks.</source>
        <translation>Crea una libreria con le carte e i mazzi iniziali (non ufficiali).</translation>
    </message>
    <message>
        <source>Any other command does the same if the library doesn&apos;t exist yet. An existing library is never changed.</source>
        <translation>Se la libreria non esiste ancora, lo fa anche qualsiasi altro comando. Una libreria esistente non viene mai modificata.</translation>
    </message>
    <message>
        <source>Create it with no cards and no decks.</source>
        <translation>Creala senza carte né mazzi.</translation>
    </message>
    <message>
        <source>The backups of the library that was here before are in %1.</source>
        <translation>I backup della libreria che c&apos;era prima sono in %1.</translation>
    </message>
</context>
<context>
    <name>Json</name>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>The JSON is nested more than %1 levels deep.</source>
        <translation>Il JSON ha più di %1 livelli di annidamento.</translation>
    </message>
    <message>
        <source>This is not valid JSON (%1).</source>
        <translation>Non è un JSON valido (%1).</translation>
    </message>
    <message>
        <source>The JSON has more than %1 values.</source>
        <translation>Il JSON ha più di %1 valori.</translation>
    </message>
</context>
<context>
    <name>JsonWords</name>
    <message>
        <source>This is missing. It must be %1.</source>
        <translation>Questo valore manca. Deve essere %1.</translation>
    </message>
    <message>
        <source>Found %1 where there should be %2.</source>
        <translation>C&apos;è %1 dove serve %2.</translation>
    </message>
    <message>
        <source>This must be %1, not %2.</source>
        <translation>Questo valore deve essere %1, non %2.</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un numero intero da %1 a %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>un valore tra %1</translation>
    </message>
    <message>
        <source>a text of 1 to %1 characters</source>
        <translation>un testo da 1 a %1 caratteri</translation>
    </message>
    <message>
        <source>an object, in { }</source>
        <translation>un oggetto, tra { }</translation>
    </message>
    <message>
        <source>There is no such key here. Check its spelling.</source>
        <translation>Qui non esiste questa chiave. Controlla come è scritta.</translation>
    </message>
    <message>
        <source>a list, in [ ]</source>
        <translation>un elenco, tra [ ]</translation>
    </message>
    <message>
        <source>This list has %1 entries, and the most allowed is %2.</source>
        <translation>Questo elenco ha %1 voci, ma il massimo è %2.</translation>
    </message>
</context>
<context>
    <name>LabArguments</name>
    <message>
        <source>“%1” is not random, standard or strong.</source>
        <translation>“%1” non è random, standard o strong.</translation>
    </message>
    <message numerus="yes">
        <source>Name one bot for all, or one for each seat; there is %n seat(s) to fill.</source>
        <translation>
            <numerusform>Indica un solo bot per tutti, oppure uno per ogni posto; c&apos;è %n posto da occupare.</numerusform>
            <numerusform>Indica un solo bot per tutti, oppure uno per ogni posto; ci sono %n posti da occupare.</numerusform>
        </translation>
    </message>
    <message>
        <source>One seed gives one result, on any number of threads. Default: 1.</source>
        <translation>Lo stesso seme dà lo stesso risultato, con qualunque numero di thread. Predefinito: 1.</translation>
    </message>
    <message>
        <source>The command points. Default: the format&apos;s.</source>
        <translation>I punti comando. Predefinito: quelli del formato.</translation>
    </message>
    <message>
        <source>Who plays: random, standard or strong, for all or seat by seat. Default: standard.</source>
        <translation>Chi gioca: random, standard o strong, per tutti o posto per posto. Predefinito: standard.</translation>
    </message>
    <message>
        <source>How many threads to use. Default: one for each core.</source>
        <translation>Quanti thread usare. Predefinito: uno per ogni core.</translation>
    </message>
    <message>
        <source>Also save the report, as .csv or .pdf.</source>
        <translation>Salva anche il rapporto, come .csv o .pdf.</translation>
    </message>
    <message>
        <source>In place of the report, print or save that match as a file, to be replayed.</source>
        <translation>Al posto del rapporto, stampa o salva quella partita come file da rivedere.</translation>
    </message>
    <message>
        <source>The decks to play against.</source>
        <translation>I mazzi contro cui giocare.</translation>
    </message>
    <message>
        <source>“%1” is not %2.</source>
        <translation>“%1” non è %2.</translation>
    </message>
</context>
<context>
    <name>LegalityReport</name>
    <message>
        <source>Closest to “%1”: %2</source>
        <translation>Più simili a “%1”: %2</translation>
    </message>
    <message>
        <source>The deck</source>
        <translation>Il mazzo</translation>
    </message>
    <message>
        <source>%1 is legal in the %2 format.</source>
        <translation>%1 è legale nel formato %2.</translation>
    </message>
    <message>
        <source>%1 is not legal in the %2 format.</source>
        <translation>%1 non è legale nel formato %2.</translation>
    </message>
</context>
<context>
    <name>LibraryFiles</name>
    <message>
        <source>This file is a library, or part of one, and was left as it is. Choose another file.</source>
        <translation>Questo file è una libreria, o una sua parte, e non è stato toccato. Scegli un altro file.</translation>
    </message>
</context>
<context>
    <name>LibraryOpening</name>
    <message>
        <source>The library can&apos;t be opened</source>
        <translation>Impossibile aprire la libreria</translation>
    </message>
    <message>
        <source>The latest good backup is of %1. Restoring it keeps the present file aside.</source>
        <translation>L&apos;ultimo backup integro risale al %1. Se lo ripristini, il file attuale viene messo da parte.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Ripristina il backup</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Open another…</source>
        <translation>Aprine un&apos;altra…</translation>
    </message>
    <message>
        <source>New library…</source>
        <translation>Nuova libreria…</translation>
    </message>
    <message>
        <source>New library</source>
        <translation>Nuova libreria</translation>
    </message>
    <message>
        <source>Open a library</source>
        <translation>Apri una libreria</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Ripristina un backup</translation>
    </message>
    <message>
        <source>Restoring the backup…</source>
        <translation>Ripristino del backup…</translation>
    </message>
    <message>
        <source>The latest good backup is of %1.</source>
        <translation>L&apos;ultimo backup integro risale al %1.</translation>
    </message>
    <message>
        <source>Begin anew</source>
        <translation>Ricomincia da capo</translation>
    </message>
    <message>
        <source>Opening the library…</source>
        <translation>Apertura della libreria…</translation>
    </message>
</context>
<context>
    <name>ListIntake</name>
    <message>
        <source>At most %1 lists can be taken at once, and there are more here.</source>
        <translation>Si possono prendere al massimo %1 liste alla volta, e qui ce ne sono di più.</translation>
    </message>
    <message>
        <source>There are no cards in it.</source>
        <translation>Non contiene carte.</translation>
    </message>
    <message>
        <source>There is no deck code on this line.</source>
        <translation>In questa riga non c&apos;è un codice mazzo.</translation>
    </message>
    <message>
        <source>There is no deck code here, and no list of known cards.</source>
        <translation>Qui non c&apos;è né un codice mazzo né una lista di carte conosciute.</translation>
    </message>
</context>
<context>
    <name>ListPictureWords</name>
    <message>
        <source>The picture must be in the list&apos;s folder, or in a folder inside it.</source>
        <translation>L&apos;immagine deve stare nella cartella dell&apos;elenco o in una sua sottocartella.</translation>
    </message>
    <message>
        <source>There is no such file in the list&apos;s folder.</source>
        <translation>Questo file non c&apos;è nella cartella dell&apos;elenco.</translation>
    </message>
</context>
<context>
    <name>ListSteps</name>
    <message>
        <source>This list is no longer in the event.</source>
        <translation>Questa lista non è più nell&apos;evento.</translation>
    </message>
    <message>
        <source>The corrected list has no cards.</source>
        <translation>La lista corretta non ha carte.</translation>
    </message>
    <message>
        <source>The corrected list is the same as the registered one.</source>
        <translation>La lista corretta è uguale a quella registrata.</translation>
    </message>
    <message>
        <source>before round 1</source>
        <translation>prima del turno 1</translation>
    </message>
    <message>
        <source>round %1</source>
        <translation>turno %1</translation>
    </message>
</context>
<context>
    <name>ListedCards</name>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>“%1”: a deck holds from 1 to %2 copies of a card.</source>
        <translation>“%1”: un mazzo contiene da 1 a %2 copie di una carta.</translation>
    </message>
</context>
<context>
    <name>MatchFile</name>
    <message>
        <source>This match was saved by a newer version of the program. Update the program to open it.</source>
        <translation>Questa partita è stata salvata da una versione più recente del programma. Aggiornalo per aprirla.</translation>
    </message>
    <message>
        <source>null or a whole number (in quotes if it is very large)</source>
        <translation>null o un numero intero (tra virgolette se è molto grande)</translation>
    </message>
    <message>
        <source>This is not a match file: it has no players and no moves.</source>
        <translation>Questo non è il file di una partita: non contiene né giocatori né mosse.</translation>
    </message>
    <message>
        <source>Two cards have the code “%1”.</source>
        <translation>Due carte hanno il codice “%1”.</translation>
    </message>
    <message>
        <source>the code of one of this file&apos;s cards</source>
        <translation>il codice di una delle carte di questo file</translation>
    </message>
    <message>
        <source>a location</source>
        <translation>un luogo</translation>
    </message>
    <message>
        <source>a unit, leader or support</source>
        <translation>un&apos;unità, un leader o un supporto</translation>
    </message>
    <message>
        <source>a short text</source>
        <translation>un testo breve</translation>
    </message>
    <message>
        <source>A match file can be at most %1 MiB.</source>
        <translation>Il file di una partita non può superare i %1 MiB.</translation>
    </message>
</context>
<context>
    <name>MatchReview</name>
    <message>
        <source>The start of the match. Step forward to see it played.</source>
        <translation>Inizio della partita. Vai avanti per vederla giocare.</translation>
    </message>
    <message>
        <source>Move %1 of %2</source>
        <translation>Mossa %1 di %2</translation>
    </message>
    <message>
        <source>The record ends here, before the end of the match.</source>
        <translation>La registrazione finisce qui, prima della fine della partita.</translation>
    </message>
    <message>
        <source>Next step: %1.</source>
        <translation>Segue il passo “%1”.</translation>
    </message>
    <message>
        <source>This match is not finished.</source>
        <translation>Questa partita non è conclusa.</translation>
    </message>
</context>
<context>
    <name>MatchSession</name>
    <message>
        <source>Pass the screen to %1.</source>
        <translation>Passa lo schermo a %1.</translation>
    </message>
    <message>
        <source>Next step: %1. The others look away.</source>
        <translation>Segue il passo “%1”. Gli altri non guardino.</translation>
    </message>
    <message>
        <source>Hands and face-down cards stay covered until their player asks to see them.</source>
        <translation>Mani e carte coperte restano nascoste finché il loro giocatore non chiede di vederle.</translation>
    </message>
    <message>
        <source>Show my cards</source>
        <translation>Mostra le mie carte</translation>
    </message>
    <message>
        <source>The bots are thinking…</source>
        <translation>I bot stanno pensando…</translation>
    </message>
    <message>
        <source>The others fight on. Continue when you have seen the clash.</source>
        <translation>Gli altri continuano a combattere. Prosegui quando hai visto lo scontro.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Prosegui</translation>
    </message>
    <message>
        <source>The battle is over. Go on to the next one.</source>
        <translation>La battaglia è finita. Passa alla prossima.</translation>
    </message>
    <message>
        <source>Surviving cards go to the retreat pile, and the leader returns to hand.</source>
        <translation>Le carte superstiti vanno nella pila ritirata e il leader torna in mano.</translation>
    </message>
    <message>
        <source>Next battle</source>
        <translation>Prossima battaglia</translation>
    </message>
    <message>
        <source>%1 in %2.</source>
        <translation>%1 in %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n combat turn(s)</source>
        <translation>
            <numerusform>%n turno di combattimento</numerusform>
            <numerusform>%n turni di combattimento</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n battle(s)</source>
        <translation>
            <numerusform>%n battaglia</numerusform>
            <numerusform>%n battaglie</numerusform>
        </translation>
    </message>
    <message>
        <source>Your turn, %1</source>
        <translation>Tocca a te, %1</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Partita finita</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody won</comment>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Sconfitta</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Vittoria</translation>
    </message>
    <message>
        <source>Battle %1 ended with the surrender of %2.</source>
        <translation>La battaglia %1 è finita con la resa di %2.</translation>
    </message>
    <message>
        <source>Abilities fire after this clash. Continue to see them.</source>
        <translation>Dopo questo scontro scattano delle abilità. Continua per vederle.</translation>
    </message>
    <message>
        <source>Then the next battle begins.</source>
        <translation>Poi comincia la prossima battaglia.</translation>
    </message>
    <message>
        <source>Continue when you have seen the clash.</source>
        <translation>Continua quando hai visto lo scontro.</translation>
    </message>
    <message>
        <source>Moves by hand are made while it is your turn to decide.</source>
        <translation>Le mosse a mano si fanno quando tocca a te decidere.</translation>
    </message>
</context>
<context>
    <name>MatchSetup</name>
    <message>
        <source>A match takes from %1 to %2 players, not %3.</source>
        <translation>Una partita richiede da %1 a %2 giocatori, non %3.</translation>
    </message>
    <message>
        <source>All the players are on one side. A match needs at least two.</source>
        <translation>Tutti i giocatori sono nella stessa fazione. Per una partita ne servono almeno due.</translation>
    </message>
    <message>
        <source>Sides must be numbered from 0, with no gaps.</source>
        <translation>Le fazioni vanno numerate a partire da 0, senza salti.</translation>
    </message>
    <message>
        <source>This deck has %1 cards, locations aside, and a match takes at most %2. Remove some to play it.</source>
        <translation>Questo mazzo ha %1 carte, luoghi esclusi, ma in partita il massimo è %2. Togline alcune per giocarlo.</translation>
    </message>
    <message>
        <source>“%1” is a location, so it cannot be in an army deck.</source>
        <translation>“%1” è un luogo, quindi non può stare in un mazzo esercito.</translation>
    </message>
    <message>
        <source>This deck has %1 leaders (%2). Keep just one to play it.</source>
        <translation>Questo mazzo ha %1 leader (%2). Tienine uno solo per giocarlo.</translation>
    </message>
    <message>
        <source>There is nowhere to fight. Add a location or a base location.</source>
        <translation>Non c&apos;è un posto in cui combattere. Aggiungi un luogo o un luogo base.</translation>
    </message>
    <message>
        <source>There are %1 locations, and a match takes at most %2. Remove some to play.</source>
        <translation>Ci sono %1 luoghi, ma in partita il massimo è %2. Togline alcuni per giocare.</translation>
    </message>
    <message>
        <source>“%1” is not a location, so it cannot be a battle.</source>
        <translation>“%1” non è un luogo, quindi non può essere una battaglia.</translation>
    </message>
    <message>
        <source>A match can describe at most %1 different cards.</source>
        <translation>Una partita può descrivere al massimo %1 carte diverse.</translation>
    </message>
    <message>
        <source>A match is played to %1 command points, not %2.</source>
        <translation>Una partita si gioca a %1 punti comando, non a %2.</translation>
    </message>
</context>
<context>
    <name>MatchStoreWords</name>
    <message>
        <source>This match is no longer in the library.</source>
        <translation>Questa partita non è più nella libreria.</translation>
    </message>
    <message>
        <source>Saved match</source>
        <translation>Partita salvata</translation>
    </message>
</context>
<context>
    <name>MatchUpWords</name>
    <message>
        <source>Draws</source>
        <translation>Pareggi</translation>
    </message>
    <message>
        <source>Battles a match</source>
        <translation>Battaglie a partita</translation>
    </message>
    <message>
        <source>Score, and battles won on each terrain</source>
        <translation>Punteggio e battaglie vinte su ogni terreno</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>In a score, a draw is half a win. A battle is won by losing fewer command points in it than the opponent does.</source>
        <translation>Nel punteggio un pareggio vale mezza vittoria. Vince una battaglia chi vi perde meno punti comando dell&apos;avversario.</translation>
    </message>
    <message>
        <source>Battles won on each terrain</source>
        <translation>Battaglie vinte su ogni terreno</translation>
    </message>
    <message>
        <source>Battles in the match</source>
        <translation>Battaglie nella partita</translation>
    </message>
    <message>
        <source>Length of the matches</source>
        <translation>Durata delle partite</translation>
    </message>
    <message>
        <source>Score by length of the match</source>
        <translation>Punteggio secondo la durata della partita</translation>
    </message>
    <message>
        <source>By length of the match</source>
        <translation>Per durata della partita</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Up to 3 battles</source>
        <translation>Fino a 3 battaglie</translation>
    </message>
    <message>
        <source>4 to 6 battles</source>
        <translation>Da 4 a 6 battaglie</translation>
    </message>
    <message>
        <source>7 battles or more</source>
        <translation>7 battaglie o più</translation>
    </message>
    <message>
        <source>Score of each row against each column</source>
        <translation>Punteggio di ogni riga contro ogni colonna</translation>
    </message>
    <message>
        <source>Pairings</source>
        <translation>Abbinamenti</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>The fastest win of %1</source>
        <translation>La vittoria più rapida di %1</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message numerus="yes">
        <source>%1 against %n deck(s)</source>
        <translation>
            <numerusform>%1 contro %n mazzo</numerusform>
            <numerusform>%1 contro %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Score against each opponent</source>
        <translation>Punteggio contro ogni avversario</translation>
    </message>
    <message>
        <source>The fastest win</source>
        <translation>La vittoria più rapida</translation>
    </message>
    <message>
        <source>The fastest loss to %1</source>
        <translation>La sconfitta più rapida contro %1</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s) at one table</source>
        <translation>
            <numerusform>%n mazzo allo stesso tavolo</numerusform>
            <numerusform>%n mazzi allo stesso tavolo</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All against all: %n deck(s)</source>
        <translation>
            <numerusform>Tutti contro tutti: %n mazzo</numerusform>
            <numerusform>Tutti contro tutti: %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Score against all the others</source>
        <translation>Punteggio contro tutti gli altri</translation>
    </message>
</context>
<context>
    <name>MatchWords</name>
    <message>
        <source>That card is neither in hand nor on the table.</source>
        <translation>Quella carta non è né in mano né sul tavolo.</translation>
    </message>
    <message>
        <source>“%1” is not in hand.</source>
        <translation>“%1” non è in mano.</translation>
    </message>
    <message>
        <source>“%1” was not deployed, and only units on the table can be activated.</source>
        <translation>La carta “%1” non è stata schierata: si possono attivare solo le unità sul tavolo.</translation>
    </message>
    <message>
        <source>“%1” is a support. Supports are played after the units are activated.</source>
        <translation>“%1” è un supporto. I supporti si giocano dopo l&apos;attivazione delle unità.</translation>
    </message>
    <message>
        <source>“%1” is not an active unit.</source>
        <translation>“%1” non è un&apos;unità attiva.</translation>
    </message>
    <message>
        <source>“%1” is a unit, not a support.</source>
        <translation>“%1” è un&apos;unità, non un supporto.</translation>
    </message>
    <message>
        <source>“%1” is already in play.</source>
        <translation>“%1” è già in gioco.</translation>
    </message>
    <message>
        <source>“%1” does not work on this terrain.</source>
        <translation>“%1” non funziona su questo terreno.</translation>
    </message>
    <message>
        <source>The load would still be %1, and the limit here is %2. Deactivate more units.</source>
        <translation>Le risorse impegnate sarebbero ancora %1, ma qui il limite è %2. Disattiva altre unità.</translation>
    </message>
    <message>
        <source>With that support the load would be %1, and the limit here is %2.</source>
        <translation>Con quel supporto le risorse impegnate sarebbero %1, ma qui il limite è %2.</translation>
    </message>
    <message>
        <source>The match is already over.</source>
        <translation>La partita è già finita.</translation>
    </message>
    <message>
        <source>It is the turn of %1 (step: %2).</source>
        <translation>Tocca a %1 (passo “%2”).</translation>
    </message>
    <message>
        <source>That move belongs to the step “%1”, and this step is “%2”.</source>
        <translation>Quella mossa appartiene al passo “%1”, ma ora il passo è “%2”.</translation>
    </message>
    <message>
        <source>A mulligan needs at least two cards in hand besides the leader.</source>
        <translation>Per un mulligan servono almeno due carte in mano oltre al leader.</translation>
    </message>
    <message>
        <source>Only one support can be played in a turn.</source>
        <translation>Si può giocare un solo supporto per turno.</translation>
    </message>
    <message>
        <source>The target must be a player of another side who is still in the battle.</source>
        <translation>Il bersaglio deve essere un giocatore di un&apos;altra fazione ancora in battaglia.</translation>
    </message>
    <message>
        <source>Mulligan</source>
        <translation>Mulligan</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Schieramento</translation>
    </message>
    <message>
        <source>Activation</source>
        <translation>Attivazione</translation>
    </message>
    <message>
        <source>Deactivation</source>
        <translation>Disattivazione</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Supporto</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Bersaglio</translation>
    </message>
    <message>
        <source>Surrender</source>
        <translation>Resa</translation>
    </message>
    <message>
        <source>Match over</source>
        <translation>Partita finita</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Avversario passivo</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot casuale</translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation>Bot standard</translation>
    </message>
    <message>
        <source>Strong bot</source>
        <translation>Bot forte</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Giocatore %1</translation>
    </message>
    <message>
        <source>move %1</source>
        <translation>mossa %1</translation>
    </message>
    <message>
        <source>Choice of cards</source>
        <translation>Scelta di carte</translation>
    </message>
    <message>
        <source>Optional ability</source>
        <translation>Abilità facoltativa</translation>
    </message>
    <message>
        <source>Ability text is not played, or only in part, on these cards: %1.</source>
        <translation>Il testo di queste carte non viene giocato, o solo in parte: %1.</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Luoghi</translation>
    </message>
    <message>
        <source>Every card is played in full.</source>
        <translation>Ogni carta è giocata per intero.</translation>
    </message>
</context>
<context>
    <name>MeantAbilities</name>
    <message>
        <source>It isn&apos;t clear which words go with which effect. Write a sentence for each.</source>
        <translation>Non è chiaro quali parole valgano per quale effetto. Scrivi una frase per ciascuno.</translation>
    </message>
    <message>
        <source>What is optional or paid for has just one effect.</source>
        <translation>Ciò che è facoltativo o a pagamento ha un solo effetto.</translation>
    </message>
    <message>
        <source>Only a change to attack, defence or range can last for a time.</source>
        <translation>Solo una modifica ad attacco, difesa o gittata può avere una durata.</translation>
    </message>
    <message>
        <source>Say when it happens, such as “each turn”.</source>
        <translation>Indica quando avviene, per esempio “a ogni turno”.</translation>
    </message>
    <message>
        <source>This effect has no number that “for each” could multiply.</source>
        <translation>Questo effetto non ha un numero che “per ogni” possa moltiplicare.</translation>
    </message>
    <message>
        <source>An effect can&apos;t act on the card that set it off. For this card, write “this card”.</source>
        <translation>Un effetto non può agire sulla carta che lo ha fatto scattare. Se intendi questa, scrivi “questa carta”.</translation>
    </message>
    <message>
        <source>You choose among cards that all can see; among hidden cards, their owner does.</source>
        <translation>Tra le carte visibili a tutti scegli tu; tra quelle nascoste sceglie chi le possiede.</translation>
    </message>
    <message>
        <source>Only a location acts for each player. Write a sentence for you, and one for the enemies.</source>
        <translation>Solo un luogo agisce per ogni giocatore. Scrivi una frase per te e una per i nemici.</translation>
    </message>
</context>
<context>
    <name>MeantCards</name>
    <message>
        <source>Say “at least”, “at most” or “exactly” before the number.</source>
        <translation>Scrivi “almeno”, “al massimo” o “esattamente” prima del numero.</translation>
    </message>
    <message>
        <source>Say where the cards are: in play, in hand, in the fallen pile…</source>
        <translation>Indica dove sono le carte: in gioco, in mano, nella pila caduti…</translation>
    </message>
    <message>
        <source>Here the cards can&apos;t be narrowed down by where they are.</source>
        <translation>Qui non si può precisare dove si trovano le carte.</translation>
    </message>
    <message>
        <source>Say whose cards they are: yours or the enemy&apos;s.</source>
        <translation>Indica di chi sono le carte: tue o del nemico.</translation>
    </message>
    <message>
        <source>Only the cards that an effect moves can be picked by their values, or from the top of the deck.</source>
        <translation>Solo le carte che un effetto sposta si possono scegliere per valore o dalla cima del mazzo.</translation>
    </message>
    <message>
        <source>Say how many cards, from 1 up.</source>
        <translation>Indica quante carte, da 1 in su.</translation>
    </message>
</context>
<context>
    <name>MendDialog</name>
    <message>
        <source>Mend the list of %1</source>
        <translation>Correggi la lista di %1</translation>
    </message>
    <message>
        <source>Mend</source>
        <translation>Correggi</translation>
    </message>
    <message>
        <source>Correct the text. What changes is kept on record with the list.</source>
        <translation>Correggi il testo. Ogni modifica resta annotata insieme alla lista.</translation>
    </message>
    <message>
        <source>This file couldn&apos;t be read. Type or paste its list or code.</source>
        <translation>Questo file non è leggibile. Scrivi o incolla la sua lista o il suo codice.</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Optional, for the record</source>
        <translation>Facoltativo, resta annotato</translation>
    </message>
</context>
<context>
    <name>MetagameCommand</name>
    <message>
        <source>Name a folder, or a new one inside a folder that exists.</source>
        <translation>Indica una cartella, oppure una nuova dentro una cartella che esiste.</translation>
    </message>
    <message>
        <source>The decks are in the library, and are the Lab&apos;s usual opponents.</source>
        <translation>I mazzi sono nella libreria e sono gli avversari abituali del Laboratorio.</translation>
    </message>
    <message>
        <source>Save the decks there, as lists.</source>
        <translation>Salva lì i mazzi, come liste.</translation>
    </message>
    <message>
        <source>Add the decks to the library, as the Lab&apos;s usual opponents.</source>
        <translation>Aggiunge i mazzi alla libreria, come avversari abituali del Laboratorio.</translation>
    </message>
    <message>
        <source>How many matches the whole search plays. Default: %1.</source>
        <translation>Quante partite gioca l&apos;intera ricerca. Predefinito: %1.</translation>
    </message>
    <message>
        <source>[QUERY]</source>
        <translation>[RICERCA]</translation>
    </message>
    <message>
        <source>Find the decks worth playing, and how often to play each.</source>
        <translation>Trova i mazzi che vale la pena giocare, e quanto spesso giocare ciascuno.</translation>
    </message>
    <message>
        <source>It needs no opponents: it adds the best reply to its own mix of decks again and again. It gives the decks and their shares, what beats what, the score of the best deck found against the mix, and the cards that all or none of the decks play. QUERY narrows the cards, as in “cards list”.

It takes some minutes. Ctrl+C stops it, and gives the mix so far.</source>
        <translation>Non servono avversari: aggiunge più e più volte la migliore risposta al proprio insieme di mazzi. Dà i mazzi con le loro quote, chi batte chi, il punteggio del miglior mazzo trovato contro l&apos;insieme e le carte giocate da tutti i mazzi o da nessuno. RICERCA restringe le carte, come in “cards list”.

Richiede qualche minuto. Ctrl+C lo ferma e dà l&apos;insieme trovato fin lì.</translation>
    </message>
</context>
<context>
    <name>MetagameWords</name>
    <message>
        <source>Played in these shares, the decks are hard to beat: no deck found does much better than even against them.</source>
        <translation>Giocati in queste quote, i mazzi sono difficili da battere: nessun mazzo trovato va molto oltre la parità contro di loro.</translation>
    </message>
    <message>
        <source>A deck was found that clearly beats this mix, so it is not settled. Search with more matches.</source>
        <translation>È stato trovato un mazzo che batte chiaramente questo insieme, che quindi non è stabile. Ripeti la ricerca con più partite.</translation>
    </message>
    <message>
        <source>The best deck found against this mix may have a small edge. A longer search would settle it.</source>
        <translation>Il miglior mazzo trovato contro questo insieme potrebbe avere un piccolo vantaggio. Una ricerca più lunga toglierebbe il dubbio.</translation>
    </message>
    <message>
        <source>The decks worth playing</source>
        <translation>I mazzi che vale la pena giocare</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Quota</translation>
    </message>
    <message>
        <source>Score of each row against each column</source>
        <translation>Punteggio di ogni riga contro ogni colonna</translation>
    </message>
    <message>
        <source>What beats what</source>
        <translation>Chi batte chi</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contro</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>By race: %1.</source>
        <translation>Per razza: %1.</translation>
    </message>
    <message>
        <source>“What beats what” lists the pairings that are clearly above 55%.</source>
        <translation>“Chi batte chi” elenca gli abbinamenti chiaramente sopra il 55%.</translation>
    </message>
    <message>
        <source>Any race</source>
        <translation>Qualsiasi razza</translation>
    </message>
    <message>
        <source>There are none.</source>
        <translation>Non ce ne sono.</translation>
    </message>
    <message numerus="yes">
        <source>The metagame: %n deck(s) worth playing</source>
        <translation>
            <numerusform>Il metagame: %n mazzo che vale la pena giocare</numerusform>
            <numerusform>Il metagame: %n mazzi che vale la pena giocare</numerusform>
        </translation>
    </message>
    <message>
        <source>The best reply&apos;s score</source>
        <translation>Punteggio della migliore risposta</translation>
    </message>
    <message>
        <source>Cards that every good deck plays, if its race can</source>
        <translation>Carte giocate da ogni buon mazzo, se la sua razza può</translation>
    </message>
    <message>
        <source>Cards that no good deck plays</source>
        <translation>Carte che nessun buon mazzo gioca</translation>
    </message>
    <message>
        <source>The best reply: %1</source>
        <translation>La migliore risposta: %1</translation>
    </message>
    <message>
        <source>Decks tried: %1. Cards tried: %2. The best reply&apos;s score comes from fresh matches that had no part in the search.</source>
        <translation>Mazzi provati: %1. Carte provate: %2. Il punteggio della migliore risposta viene da partite nuove, che non hanno influito sulla ricerca.</translation>
    </message>
</context>
<context>
    <name>MoveJson</name>
    <message>
        <source>This player has no cards.</source>
        <translation>Questo giocatore non ha carte.</translation>
    </message>
    <message>
        <source>Card %1 (“%2”) is named twice.</source>
        <translation>La carta %1 (“%2”) è indicata due volte.</translation>
    </message>
    <message>
        <source>Card %1 (“%2”) is neither in hand nor on the table.</source>
        <translation>La carta %1 (“%2”) non è né in mano né sul tavolo.</translation>
    </message>
</context>
<context>
    <name>MoveWords</name>
    <message>
        <source>%1 (attack %2, defence %3, range %4)</source>
        <translation>%1 (attacco %2, difesa %3, gittata %4)</translation>
    </message>
    <message>
        <source>Deploy all</source>
        <translation>Schiera tutto</translation>
    </message>
    <message>
        <source>Deploy nothing</source>
        <translation>Non schierare nulla</translation>
    </message>
    <message>
        <source>Deploy all but %1</source>
        <translation>Schiera tutto tranne %1</translation>
    </message>
    <message>
        <source>Deploy only %1</source>
        <translation>Schiera solo %1</translation>
    </message>
    <message>
        <source>Use the ability of %1</source>
        <translation>Usa l&apos;abilità di %1</translation>
    </message>
    <message>
        <source>Do not use the ability of %1</source>
        <translation>Non usare l&apos;abilità di %1</translation>
    </message>
    <message>
        <source>Choose %1 for the ability of %2</source>
        <translation>Scegli %1 per l&apos;abilità di %2</translation>
    </message>
    <message>
        <source>Keep the hand</source>
        <translation>Tieni la mano</translation>
    </message>
    <message>
        <source>Activate %1</source>
        <translation>Attiva %1</translation>
    </message>
    <message>
        <source>Activate nothing</source>
        <translation>Non attivare nulla</translation>
    </message>
    <message>
        <source>Deactivate %1</source>
        <translation>Disattiva %1</translation>
    </message>
    <message>
        <source>Play the support %1</source>
        <translation>Gioca il supporto %1</translation>
    </message>
    <message>
        <source>No support</source>
        <translation>Nessun supporto</translation>
    </message>
    <message>
        <source>Strike %1</source>
        <translation>Colpisci %1</translation>
    </message>
    <message>
        <source>Stay in the battle</source>
        <translation>Resta in battaglia</translation>
    </message>
    <message>
        <source>Surrender the battle</source>
        <translation>Arrenditi in questa battaglia</translation>
    </message>
    <message>
        <source>Concede the match</source>
        <translation>Abbandona la partita</translation>
    </message>
    <message numerus="yes">
        <source>Take a mulligan to %n card(s)</source>
        <translation>
            <numerusform>Fai un mulligan a %n carta</numerusform>
            <numerusform>Fai un mulligan a %n carte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>No unit is active, so nobody strikes.</source>
        <translation>Nessuna unità è attiva, quindi nessuno colpisce.</translation>
    </message>
    <message>
        <source>you strike</source>
        <translation>colpisci</translation>
    </message>
    <message>
        <source>%1 strikes</source>
        <translation>%1 colpisce</translation>
    </message>
    <message>
        <source>you strike %1</source>
        <translation>colpisci %1</translation>
    </message>
    <message>
        <source>%1 strikes you</source>
        <translation>%1 ti colpisce</translation>
    </message>
    <message>
        <source>%1 strikes %2</source>
        <translation>%1 colpisce %2</translation>
    </message>
    <message>
        <source>No army stands in the way: %1.</source>
        <translation>Nessuna armata sbarra la strada: %1.</translation>
    </message>
    <message>
        <source>Range %1 against %2: %3 first.</source>
        <translation>Gittata %1 contro %2: %3 per primo.</translation>
    </message>
    <message>
        <source>Range %1 against %2: %3 at the same moment.</source>
        <translation>Gittata %1 contro %2: %3 nello stesso momento.</translation>
    </message>
    <message>
        <source>Range %1 against %2: %3 back.</source>
        <translation>Gittata %1 contro %2: %3 in risposta.</translation>
    </message>
    <message>
        <source>Range %1 against %2: %3 later.</source>
        <translation>Gittata %1 contro %2: %3 dopo.</translation>
    </message>
    <message numerus="yes">
        <source>Attack %1 against no defence: %n damage.</source>
        <translation>
            <numerusform>Attacco %1 contro nessuna difesa: %n danno.</numerusform>
            <numerusform>Attacco %1 contro nessuna difesa: %n danni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Attack %1 against defence %2: the army holds.</source>
        <translation>Attacco %1 contro difesa %2: l&apos;armata resiste.</translation>
    </message>
    <message numerus="yes">
        <source>Attack %1 against defence %2: army destroyed, %n damage.</source>
        <translation>
            <numerusform>Attacco %1 contro difesa %2: armata distrutta, %n danno.</numerusform>
            <numerusform>Attacco %1 contro difesa %2: armata distrutta, %n danni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Battle %1: %2</source>
        <translation>Battaglia %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>%n resource(s)</source>
        <translation>
            <numerusform>%n risorsa</numerusform>
            <numerusform>%n risorse</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s)</source>
        <translation>
            <numerusform>%n turno</numerusform>
            <numerusform>%n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>You shuffle your retreat pile into a new army deck.</source>
        <translation>Mescoli la pila ritirata in un nuovo mazzo esercito.</translation>
    </message>
    <message>
        <source>%1 shuffles the retreat pile into a new army deck.</source>
        <translation>%1 mescola la pila ritirata in un nuovo mazzo esercito.</translation>
    </message>
    <message>
        <source>You draw %1.</source>
        <translation>Peschi %1.</translation>
    </message>
    <message>
        <source>%2 draws %1.</source>
        <translation>%2 pesca %1.</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>Peschi %n carta.</numerusform>
            <numerusform>Peschi %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 pesca %n carta.</numerusform>
            <numerusform>%1 pesca %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>You take a mulligan.</source>
        <translation>Fai un mulligan.</translation>
    </message>
    <message>
        <source>%1 takes a mulligan.</source>
        <translation>%1 fa un mulligan.</translation>
    </message>
    <message numerus="yes">
        <source>You keep %n card(s).</source>
        <translation>
            <numerusform>Tieni %n carta.</numerusform>
            <numerusform>Tieni %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 keeps %n card(s).</source>
        <translation>
            <numerusform>%1 tiene %n carta.</numerusform>
            <numerusform>%1 tiene %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You deploy %n card(s).</source>
        <translation>
            <numerusform>Schieri %n carta.</numerusform>
            <numerusform>Schieri %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 deploys %n card(s).</source>
        <translation>
            <numerusform>%1 schiera %n carta.</numerusform>
            <numerusform>%1 schiera %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2</source>
        <translation>Turno %1 di %2</translation>
    </message>
    <message>
        <source>You activate %1.</source>
        <translation>Attivi %1.</translation>
    </message>
    <message>
        <source>%2 activates %1.</source>
        <translation>%2 attiva %1.</translation>
    </message>
    <message>
        <source>You turn up %1, unable to fight here.</source>
        <translation>Scopri %1, che qui non puoi far combattere.</translation>
    </message>
    <message>
        <source>%2 turns up %1, unable to fight here.</source>
        <translation>%2 scopre %1, che qui non può far combattere.</translation>
    </message>
    <message>
        <source>You are over the limit and deactivate %1.</source>
        <translation>Sei oltre il limite e disattivi %1.</translation>
    </message>
    <message>
        <source>%2 is over the limit and deactivates %1.</source>
        <translation>%2 è oltre il limite e disattiva %1.</translation>
    </message>
    <message>
        <source>You play the support %1.</source>
        <translation>Giochi il supporto %1.</translation>
    </message>
    <message>
        <source>%2 plays the support %1.</source>
        <translation>%2 gioca il supporto %1.</translation>
    </message>
    <message>
        <source>Your army: attack %1, defence %2, range %3.</source>
        <translation>La tua armata: attacco %1, difesa %2, gittata %3.</translation>
    </message>
    <message>
        <source>Army of %4: attack %1, defence %2, range %3.</source>
        <translation>%4 ha un&apos;armata con attacco %1, difesa %2, gittata %3.</translation>
    </message>
    <message>
        <source>You have no army.</source>
        <translation>Non hai un&apos;armata.</translation>
    </message>
    <message>
        <source>%1 has no army.</source>
        <translation>%1 non ha un&apos;armata.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n command point(s) left.</source>
        <translation>
            <numerusform>Ti resta %n punto comando.</numerusform>
            <numerusform>Ti restano %n punti comando.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 has %n command point(s) left.</source>
        <translation>
            <numerusform>%1 resta con %n punto comando.</numerusform>
            <numerusform>%1 resta con %n punti comando.</numerusform>
        </translation>
    </message>
    <message>
        <source>You lose %1.</source>
        <translation>Perdi %1.</translation>
    </message>
    <message>
        <source>%2 loses %1.</source>
        <translation>%2 perde %1.</translation>
    </message>
    <message>
        <source>Out of the match: %1.</source>
        <translation>Fuori dalla partita: %1.</translation>
    </message>
    <message>
        <source>You surrender.</source>
        <translation>Ti arrendi.</translation>
    </message>
    <message>
        <source>%1 surrenders.</source>
        <translation>%1 si arrende.</translation>
    </message>
    <message numerus="yes">
        <source>You retreat with %n card(s).</source>
        <translation>
            <numerusform>Ti ritiri con %n carta.</numerusform>
            <numerusform>Ti ritiri con %n carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 retreats with %n card(s).</source>
        <translation>
            <numerusform>%1 si ritira con %n carta.</numerusform>
            <numerusform>%1 si ritira con %n carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 retreats with %2.</source>
        <translation>%1 si ritira con %2.</translation>
    </message>
    <message>
        <source>The last battle is over.</source>
        <translation>L&apos;ultima battaglia è finita.</translation>
    </message>
    <message>
        <source>The match is a draw.</source>
        <translation>La partita finisce in pareggio.</translation>
    </message>
    <message>
        <source>You win the match!</source>
        <translation>Hai vinto la partita!</translation>
    </message>
    <message>
        <source>Your side wins the match!</source>
        <translation>La tua fazione vince la partita!</translation>
    </message>
    <message>
        <source>%1 wins the match.</source>
        <translation>%1 vince la partita.</translation>
    </message>
    <message>
        <source>%1 win the match.</source>
        <translation>%1 vincono la partita.</translation>
    </message>
    <message>
        <source>Ability of %1, for you. %2</source>
        <translation>Abilità di %1, per te. %2</translation>
    </message>
    <message>
        <source>Ability of %1, for %3. %2</source>
        <translation>Abilità di %1, per %3. %2</translation>
    </message>
    <message>
        <source>You use it.</source>
        <translation>La usi.</translation>
    </message>
    <message>
        <source>%1 uses it.</source>
        <translation>%1 la usa.</translation>
    </message>
    <message>
        <source>You do not use it.</source>
        <translation>Non la usi.</translation>
    </message>
    <message>
        <source>%1 does not use it.</source>
        <translation>%1 non la usa.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 go(es) %2.</source>
        <translation>
            <numerusform>%n carta di %1 va %2.</numerusform>
            <numerusform>%n carte di %1 vanno %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your cards, %1 go(es) %2.</source>
        <translation>
            <numerusform>Delle tue carte, %1 va %2.</numerusform>
            <numerusform>Delle tue carte, %1 vanno %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the cards of %3, %1 go(es) %2.</source>
        <translation>
            <numerusform>Delle carte di %3, %1 va %2.</numerusform>
            <numerusform>Delle carte di %3, %1 vanno %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your army has %1 for this turn.</source>
        <translation>La tua armata ha %1 per questo turno.</translation>
    </message>
    <message>
        <source>The army of %2 has %1 for this turn.</source>
        <translation>Per questo turno %2 ha %1.</translation>
    </message>
    <message>
        <source>Your army has %1 for this battle.</source>
        <translation>La tua armata ha %1 per questa battaglia.</translation>
    </message>
    <message>
        <source>The army of %2 has %1 for this battle.</source>
        <translation>Per questa battaglia %2 ha %1.</translation>
    </message>
    <message>
        <source>Your command points: %1, which makes %2.</source>
        <translation>I tuoi punti comando: %1, ora sono %2.</translation>
    </message>
    <message>
        <source>Command points of %3: %1, which makes %2.</source>
        <translation>Punti comando di %3: %1, ora sono %2.</translation>
    </message>
    <message>
        <source>Of your cards, %1 would fall, but endures.</source>
        <translation>Delle tue carte, %1 dovrebbe cadere ma resiste.</translation>
    </message>
    <message>
        <source>Of the cards of %2, %1 would fall, but endures.</source>
        <translation>Delle carte di %2, %1 dovrebbe cadere ma resiste.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>You see the hand of %1: %2.</source>
        <translation>Vedi la mano di %1: %2.</translation>
    </message>
    <message>
        <source>%3 sees the hand of %1: %2.</source>
        <translation>%3 vede la mano di %1: %2.</translation>
    </message>
    <message>
        <source>You see the face-down cards of %1: %2.</source>
        <translation>Vedi le carte coperte di %1: %2.</translation>
    </message>
    <message>
        <source>%3 sees the face-down cards of %1: %2.</source>
        <translation>%3 vede le carte coperte di %1: %2.</translation>
    </message>
    <message>
        <source>You concede.</source>
        <translation>Abbandoni la partita.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 abbandona la partita.</translation>
    </message>
    <message>
        <source>You apply a card&apos;s text by hand.</source>
        <translation>Applichi a mano il testo di una carta.</translation>
    </message>
    <message>
        <source>%1 applies a card&apos;s text by hand.</source>
        <translation>%1 applica a mano il testo di una carta.</translation>
    </message>
    <message>
        <source>Shields stop %1.</source>
        <translation>Gli scudi ne fermano %1.</translation>
    </message>
</context>
<context>
    <name>OpponentArguments</name>
    <message>
        <source>The list of %1 cannot be played, and is left out.</source>
        <translation>La lista di %1 non si può giocare e resta esclusa.</translation>
    </message>
    <message>
        <source>There is no list here that can be played.</source>
        <translation>Qui non c&apos;è nessuna lista che si possa giocare.</translation>
    </message>
    <message>
        <source>Also play against the lists of that event in the library, or of that folder.</source>
        <translation>Gioca anche contro le liste di quel torneo della libreria, o di quella cartella.</translation>
    </message>
    <message>
        <source>How often each opponent is met, in their order, such as 3,1,1. Default: evenly.</source>
        <translation>Quanto spesso si incontra ogni avversario, nel loro ordine, per esempio 3,1,1. Predefinito: tutti allo stesso modo.</translation>
    </message>
    <message>
        <source>With weights, name all the opponents after one --against.</source>
        <translation>Con i pesi, indica tutti gli avversari dopo un solo --against.</translation>
    </message>
</context>
<context>
    <name>OppositionWords</name>
    <message>
        <source>Save the metagame</source>
        <translation>Salva il metagame</translation>
    </message>
</context>
<context>
    <name>Optimise</name>
    <message>
        <source>The best deck depends on what it meets. Choose at least one opponent.</source>
        <translation>Il mazzo migliore dipende da chi affronta. Scegli almeno un avversario.</translation>
    </message>
</context>
<context>
    <name>OptimiseCommand</name>
    <message>
        <source>Name a deck to start from, or give --new to start from nothing.</source>
        <translation>Indica un mazzo da cui partire, oppure usa --new per partire da zero.</translation>
    </message>
    <message>
        <source>Best deck</source>
        <translation>Mazzo migliore</translation>
    </message>
    <message>
        <source>Start from nothing, in any race. Every deck named is then an opponent.</source>
        <translation>Parte da zero, con qualsiasi razza. Ogni mazzo indicato è allora un avversario.</translation>
    </message>
    <message>
        <source>Leave out the reasons, the strong bot&apos;s check and the best reply.</source>
        <translation>Tralascia i motivi, la verifica del bot forte e la migliore risposta.</translation>
    </message>
    <message>
        <source>Save the deck found, as a list.</source>
        <translation>Salva il mazzo trovato, come lista.</translation>
    </message>
    <message>
        <source>How many matches the whole search plays. Default: %1.</source>
        <translation>Quante partite gioca l&apos;intera ricerca. Predefinito: %1.</translation>
    </message>
    <message>
        <source>Find the best deck against some opponents.</source>
        <translation>Trova il mazzo migliore contro certi avversari.</translation>
    </message>
    <message>
        <source>It searches whole legal decks of DECK&apos;s race: leader, units, supports and locations. DECK may be unfinished, and is not changed; --lock may also name a card that it lacks. The score comes from fresh matches. Then each change is measured and explained, and the strong bot checks the gain.

Ctrl+C stops the search, and gives the best deck so far.</source>
        <translation>Cerca interi mazzi legali della razza di DECK: leader, unità, supporti e luoghi. DECK può essere incompleto e non viene modificato; --lock può indicare anche una carta che non contiene. Il punteggio viene da partite nuove. Poi ogni modifica viene misurata e spiegata, e il bot forte verifica il guadagno.

Ctrl+C ferma la ricerca e dà il mazzo migliore trovato fin lì.</translation>
    </message>
</context>
<context>
    <name>OptimumReport</name>
    <message>
        <source>The deck found</source>
        <translation>Il mazzo trovato</translation>
    </message>
    <message numerus="yes">
        <source>The best deck found from %1 against %n deck(s)</source>
        <translation>
            <numerusform>Il miglior mazzo trovato a partire da %1 contro %n mazzo</numerusform>
            <numerusform>Il miglior mazzo trovato a partire da %1 contro %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>The best deck found against %1</source>
        <translation>Il miglior mazzo trovato contro %1</translation>
    </message>
    <message numerus="yes">
        <source>The best deck found against %n deck(s)</source>
        <translation>
            <numerusform>Il miglior mazzo trovato contro %n mazzo</numerusform>
            <numerusform>Il miglior mazzo trovato contro %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punteggio</translation>
    </message>
    <message>
        <source>The search found nothing better than the deck as it is.</source>
        <translation>La ricerca non ha trovato nulla di meglio del mazzo così com&apos;è.</translation>
    </message>
    <message>
        <source>Score before</source>
        <translation>Punteggio prima</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Guadagno</translation>
    </message>
    <message>
        <source>On fresh matches, the deck found is not clearly better than yours.</source>
        <translation>Su partite nuove, il mazzo trovato non è chiaramente migliore del tuo.</translation>
    </message>
    <message numerus="yes">
        <source>The search tried %n card(s). The scores come from fresh matches that had no part in it.</source>
        <translation>
            <numerusform>La ricerca ha provato %n carta. I punteggi vengono da partite nuove, che non hanno influito sulla ricerca.</numerusform>
            <numerusform>La ricerca ha provato %n carte. I punteggi vengono da partite nuove, che non hanno influito sulla ricerca.</numerusform>
        </translation>
    </message>
    <message>
        <source>At a real table</source>
        <translation>A un tavolo vero</translation>
    </message>
    <message>
        <source>In its check the strong bot plays both sides, and thinks less than usual.</source>
        <translation>Nella sua verifica il bot forte gioca da entrambe le parti e riflette meno del solito.</translation>
    </message>
    <message>
        <source>The best reply with no copy limit</source>
        <translation>La migliore risposta senza limite di copie</translation>
    </message>
    <message>
        <source>The changes</source>
        <translation>Le modifiche</translation>
    </message>
    <message>
        <source>Score against each opponent</source>
        <translation>Punteggio contro ogni avversario</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Why it does better</source>
        <translation>Perché rende di più</translation>
    </message>
    <message>
        <source>Copies still to get: %1</source>
        <translation>Copie da procurarsi: %1</translation>
    </message>
    <message>
        <source>You own every card.</source>
        <translation>Possiedi tutte le carte.</translation>
    </message>
</context>
<context>
    <name>OutputFile</name>
    <message>
        <source>This is the library itself. Choose another file.</source>
        <translation>Questo file è la libreria stessa. Scegline un altro.</translation>
    </message>
</context>
<context>
    <name>OwnFields</name>
    <message>
        <source>A field of your own needs a name.</source>
        <translation>Un campo personale deve avere un nome.</translation>
    </message>
    <message>
        <source>A card can have at most %1 fields of your own.</source>
        <translation>Una carta può avere al massimo %1 campi personali.</translation>
    </message>
</context>
<context>
    <name>PackCommands</name>
    <message>
        <source>Warning: this is version %1 of the pack, and the library has had version %2.</source>
        <translation>Attenzione: questa è la versione %1 del pacchetto, e la libreria ha già ricevuto la %2.</translation>
    </message>
    <message>
        <source>Conflict: %1 is “%2” in the library and “%3” in the pack.</source>
        <translation>Conflitto: %1 è “%2” nella libreria e “%3” nel pacchetto.</translation>
    </message>
    <message>
        <source>Kept %1 “%2” as you edited it. Use --replace-edited to take the pack&apos;s.</source>
        <translation>%1 “%2” resta come l&apos;hai modificata. Usa --replace-edited per prendere quella del pacchetto.</translation>
    </message>
    <message>
        <source>Warning: the pack&apos;s cards replace the library&apos;s. Use --on-conflict keep-both to keep both, or --on-conflict skip to leave such cards out.</source>
        <translation>Attenzione: le carte del pacchetto sostituiscono quelle della libreria. Usa --on-conflict keep-both per tenerle entrambe, o --on-conflict skip per saltarle.</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, versione %2</translation>
    </message>
    <message>
        <source>Added: %1. Updated: %2. Unchanged: %3.</source>
        <translation>Aggiunte: %1. Aggiornate: %2. Invariate: %3.</translation>
    </message>
    <message>
        <source>New deck: %1</source>
        <translation>Nuovo mazzo: %1</translation>
    </message>
    <message>
        <source>Replaced format: %1</source>
        <translation>Formato sostituito: %1</translation>
    </message>
    <message>
        <source>New format: %1</source>
        <translation>Nuovo formato: %1</translation>
    </message>
    <message>
        <source>Your decks that this touches: %1</source>
        <translation>I tuoi mazzi interessati: %1</translation>
    </message>
    <message>
        <source>This was a dry run: nothing was written.</source>
        <translation>Era solo una prova: non è stato scritto niente.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NOME</translation>
    </message>
    <message>
        <source>A pack&apos;s name. Default: that of its cards&apos; set, or else the file&apos;s.</source>
        <translation>Il nome del pacchetto. Predefinito: quello del set delle sue carte, altrimenti quello del file.</translation>
    </message>
    <message>
        <source>A pack&apos;s version, such as 2 or 1.3. Default: 1.</source>
        <translation>La versione del pacchetto, per esempio 2 o 1.3. Predefinita: 1.</translation>
    </message>
    <message>
        <source>Put this deck in the pack, with its cards and format. Can be repeated.</source>
        <translation>Mette nel pacchetto questo mazzo, con le sue carte e il suo formato. Si può ripetere.</translation>
    </message>
    <message>
        <source>Put this format in the pack. Can be repeated.</source>
        <translation>Mette nel pacchetto questo formato. Si può ripetere.</translation>
    </message>
    <message numerus="yes">
        <source>Wrote the pack “%1”, version %2, with %n card(s), to %3.</source>
        <translation>
            <numerusform>Il pacchetto “%1”, versione %2, con %n carta, è stato scritto in %3.</numerusform>
            <numerusform>Il pacchetto “%1”, versione %2, con %n carte, è stato scritto in %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>Let a pack overwrite the cards that you have edited since an earlier pack.</source>
        <translation>Lascia che un pacchetto sovrascriva le carte che hai modificato dopo un pacchetto precedente.</translation>
    </message>
    <message>
        <source>Leave out a pack&apos;s decks and formats.</source>
        <translation>Tralascia i mazzi e i formati del pacchetto.</translation>
    </message>
</context>
<context>
    <name>PackJson</name>
    <message>
        <source>Another card of the pack has the code %1 too.</source>
        <translation>Anche un&apos;altra carta del pacchetto ha il codice %1.</translation>
    </message>
    <message>
        <source>This pack was made by a newer version of Everzone Deck Builder. Update the program to open it.</source>
        <translation>Questo pacchetto è stato creato con una versione più recente di Everzone Deck Builder. Aggiorna il programma per aprirlo.</translation>
    </message>
    <message>
        <source>The pack has no cards.</source>
        <translation>Il pacchetto non contiene carte.</translation>
    </message>
    <message>
        <source>This is far too long to be the layouts of cards.</source>
        <translation>È troppo lungo per essere la disposizione dei valori sulle carte.</translation>
    </message>
</context>
<context>
    <name>PackReading</name>
    <message>
        <source>The pack is damaged or incomplete, or is not a pack. Ask for it again, or download it again.</source>
        <translation>Il pacchetto è danneggiato o incompleto, oppure non è un pacchetto. Fattelo rimandare o scaricalo di nuovo.</translation>
    </message>
    <message>
        <source>Unpacked, this is larger than the limit of %1 MB.</source>
        <translation>Una volta estratto supera il limite di %1 MB.</translation>
    </message>
    <message>
        <source>The pack has a password. Ask for one without.</source>
        <translation>Il pacchetto è protetto da password. Chiedine uno senza.</translation>
    </message>
    <message>
        <source>This zip file is not a pack: it has no pack.json.</source>
        <translation>Questo file zip non è un pacchetto: manca pack.json.</translation>
    </message>
    <message>
        <source>The pack lacks this file.</source>
        <translation>Nel pacchetto manca questo file.</translation>
    </message>
</context>
<context>
    <name>PackWords</name>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 e altri %2</translation>
    </message>
    <message>
        <source>Everzone packs (*.ezpack)</source>
        <translation>Pacchetti di Everzone (*.ezpack)</translation>
    </message>
    <message>
        <source>New cards: %1.</source>
        <translation>Carte nuove: %1.</translation>
    </message>
    <message>
        <source>Updated cards: %1.</source>
        <translation>Carte aggiornate: %1.</translation>
    </message>
    <message>
        <source>Kept as you have them: %1.</source>
        <translation>Lasciate come le hai tu: %1.</translation>
    </message>
    <message>
        <source>Already the same: %1.</source>
        <translation>Già uguali: %1.</translation>
    </message>
    <message>
        <source>the format %1 (replaces yours)</source>
        <translation>il formato %1 (sostituisce il tuo)</translation>
    </message>
    <message>
        <source>the format %1</source>
        <translation>il formato %1</translation>
    </message>
    <message>
        <source>the deck %1</source>
        <translation>il mazzo %1</translation>
    </message>
    <message>
        <source>Also add %1</source>
        <translation>Aggiungi anche %1</translation>
    </message>
    <message>
        <source>%1 (becomes legal)</source>
        <translation>%1 (diventa legale)</translation>
    </message>
    <message>
        <source>%1 (stops being legal)</source>
        <translation>%1 (non sarà più legale)</translation>
    </message>
    <message>
        <source>Your decks that this touches: %1</source>
        <translation>I tuoi mazzi interessati: %1</translation>
    </message>
</context>
<context>
    <name>PackWriting</name>
    <message>
        <source>A pack holds at most %1 cards, %2 decks and %3 MB. Make one for each set.</source>
        <translation>Un pacchetto contiene al massimo %1 carte, %2 mazzi e %3 MB. Creane uno per ogni set.</translation>
    </message>
    <message>
        <source>A pack needs a name of at most %1 characters.</source>
        <translation>Un pacchetto deve avere un nome di al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>There are no cards to put in the pack.</source>
        <translation>Non ci sono carte da mettere nel pacchetto.</translation>
    </message>
</context>
<context>
    <name>Packs</name>
    <message>
        <source>“%1” is not a version. Write one such as 2 or 1.3.</source>
        <translation>“%1” non è una versione. Scrivi per esempio 2 o 1.3.</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Start</source>
        <translation>Inizio</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazzi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Torneo</translation>
    </message>
</context>
<context>
    <name>PairingDialog</name>
    <message>
        <source>Pair</source>
        <translation>Abbina</translation>
    </message>
    <message>
        <source>Pair pictures with cards</source>
        <translation>Abbina le immagini alle carte</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Immagini</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>The card&apos;s name or code</source>
        <translation>Nome o codice della carta</translation>
    </message>
    <message>
        <source>&amp;Leave out</source>
        <translation>&amp;Tralascia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Which card is this? Type part of its name, and press Enter to pair it and see the next picture.</source>
        <translation>Che carta è? Scrivi una parte del nome e premi Invio per abbinarla e passare all&apos;immagine successiva.</translation>
    </message>
    <message>
        <source>Perhaps %1</source>
        <translation>Forse %1</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Nessuna carta</translation>
    </message>
    <message numerus="yes">
        <source>Accept %n suggestion(s)</source>
        <translation>
            <numerusform>Accetta %n suggerimento</numerusform>
            <numerusform>Accetta %n suggerimenti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Use %n picture(s)</source>
        <translation>
            <numerusform>Usa %n immagine</numerusform>
            <numerusform>Usa %n immagini</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2 · has a picture</source>
        <translation>%1 · %2 · ha già un&apos;immagine</translation>
    </message>
    <message>
        <source>Use the pictures paired so far?</source>
        <translation>Vuoi usare le immagini abbinate finora?</translation>
    </message>
</context>
<context>
    <name>PictureActions</name>
    <message>
        <source>Reading the picture</source>
        <translation>Lettura dell&apos;immagine</translation>
    </message>
    <message>
        <source>Choose a picture</source>
        <translation>Scegli un&apos;immagine</translation>
    </message>
    <message>
        <source>Pictures (%1)</source>
        <translation>Immagini (%1)</translation>
    </message>
    <message>
        <source>Choose the card that the picture is for.</source>
        <translation>Scegli la carta a cui va l&apos;immagine.</translation>
    </message>
    <message>
        <source>Change the picture of %1</source>
        <translation>Cambia l&apos;immagine di %1</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n picture(s)</source>
        <translation>
            <numerusform>Togli %n immagine</numerusform>
            <numerusform>Togli %n immagini</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose a folder of pictures</source>
        <translation>Scegli una cartella di immagini</translation>
    </message>
    <message>
        <source>None of the selected cards has a picture.</source>
        <translation>Nessuna delle carte selezionate ha un&apos;immagine.</translation>
    </message>
    <message>
        <source>Show pictures as whole cards</source>
        <translation>Mostra le immagini come carte intere</translation>
    </message>
    <message>
        <source>Show pictures as art</source>
        <translation>Mostra le immagini come illustrazioni</translation>
    </message>
</context>
<context>
    <name>PictureDialog</name>
    <message>
        <source>The card&apos;s &amp;art</source>
        <translation>l&apos;&amp;illustrazione della carta</translation>
    </message>
    <message>
        <source>The &amp;whole card</source>
        <translation>la &amp;carta intera</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>The picture of %1</source>
        <translation>Immagine di %1</translation>
    </message>
    <message>
        <source>The picture is</source>
        <translation>L&apos;immagine è</translation>
    </message>
    <message>
        <source>Drag the frame around the part to keep. The arrow keys move it, and with Shift they resize it.</source>
        <translation>Trascina la cornice attorno alla parte da tenere. Le frecce la spostano; con Maiusc la ridimensionano.</translation>
    </message>
    <message>
        <source>Turn &amp;left</source>
        <translation>Ruota a &amp;sinistra</translation>
    </message>
    <message>
        <source>Turn &amp;right</source>
        <translation>Ruota a &amp;destra</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Use the picture</source>
        <translation>Usa l&apos;immagine</translation>
    </message>
</context>
<context>
    <name>PictureMatching</name>
    <message>
        <source>Its card already gets %1.</source>
        <translation>Alla sua carta va già %1.</translation>
    </message>
    <message>
        <source>No card has this code or name.</source>
        <translation>Nessuna carta ha questo codice o nome.</translation>
    </message>
    <message>
        <source>Several cards fit this name.</source>
        <translation>Il nome corrisponde a più carte.</translation>
    </message>
</context>
<context>
    <name>PlayedLabel</name>
    <message>
        <source>Played: the engine plays its abilities.</source>
        <translation>Si gioca per intero, con le sue abilità.</translation>
    </message>
    <message>
        <source>Partly played: some of its text has no ability under “Plays as”.</source>
        <translation>Si gioca in parte: a un pezzo del testo manca l&apos;abilità in “Si gioca come”.</translation>
    </message>
    <message>
        <source>Not played: the engine uses only its numbers.</source>
        <translation>Testo non giocato: contano solo i suoi valori.</translation>
    </message>
</context>
<context>
    <name>PlayedWords</name>
    <message>
        <source>Played</source>
        <translation>Si gioca per intero</translation>
    </message>
    <message>
        <source>Partly played</source>
        <translation>Si gioca in parte</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Testo non giocato</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s) played in full</source>
        <translation>
            <numerusform>%1 su %n carta giocata per intero</numerusform>
            <numerusform>%1 carte su %n giocate per intero</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, %2 in part</source>
        <translation>%1, %2 in parte</translation>
    </message>
</context>
<context>
    <name>PlayerSteps</name>
    <message>
        <source>This event has no player “%1”.</source>
        <translation>In questo evento non c&apos;è nessun giocatore “%1”.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Un giocatore deve avere un nome.</translation>
    </message>
    <message>
        <source>“%1” is already in this event. If this is someone else, add a word to the name, such as their town.</source>
        <translation>“%1” è già in questo evento. Se è un&apos;altra persona, aggiungi una parola al nome, per esempio la città.</translation>
    </message>
    <message>
        <source>%1 has already dropped.</source>
        <translation>%1 ha già lasciato l&apos;evento.</translation>
    </message>
    <message>
        <source>%1 hasn&apos;t dropped.</source>
        <translation>%1 non ha lasciato l&apos;evento.</translation>
    </message>
    <message>
        <source>Nobody can join once the top cut has begun.</source>
        <translation>A fase finale iniziata non si può più iscrivere nessuno.</translation>
    </message>
    <message>
        <source>%1 has been paired, so they can drop but not be removed.</source>
        <translation>%1 compare già negli abbinamenti: può ritirarsi, ma non si può togliere dall&apos;evento.</translation>
    </message>
    <message>
        <source>“%1” fits more than one player: %2.</source>
        <translation>“%1” corrisponde a più giocatori: %2.</translation>
    </message>
</context>
<context>
    <name>Poster</name>
    <message>
        <source>Secret leader</source>
        <translation>Leader segreto</translation>
    </message>
</context>
<context>
    <name>PrintedValues</name>
    <message>
        <source>%1 is printed as %2, and counts as %3.</source>
        <translation>%1 %2 in partita vale %3.</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Printing…</source>
        <translation>Stampa in corso…</translation>
    </message>
    <message>
        <source>The printer didn&apos;t take the pages. Check it, or save a PDF and print that.</source>
        <translation>La stampante non ha accettato le pagine. Controllala, oppure salva un PDF e stampa quello.</translation>
    </message>
</context>
<context>
    <name>ProxySheets</name>
    <message>
        <source>Print at 100%: a card is 63 × 88 mm</source>
        <translation>Stampa al 100%: una carta è 63 × 88 mm</translation>
    </message>
    <message>
        <source>Proxies</source>
        <translation>Proxy</translation>
    </message>
</context>
<context>
    <name>QueryParser</name>
    <message>
        <source>A search can have at most %1 characters.</source>
        <translation>Una ricerca può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>This bracket closes nothing.</source>
        <translation>Questa parentesi non ne chiude nessuna.</translation>
    </message>
    <message>
        <source>“%1” needs something to look for on either side.</source>
        <translation>“%1” vuole qualcosa da cercare sia prima sia dopo.</translation>
    </message>
    <message>
        <source>Brackets can be at most %1 deep.</source>
        <translation>Le parentesi possono avere al massimo %1 livelli.</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Queste parentesi sono vuote.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Questa parentesi non viene chiusa.</translation>
    </message>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Queste virgolette non vengono chiuse.</translation>
    </message>
    <message>
        <source>A value is missing after this.</source>
        <translation>Qui dopo manca un valore.</translation>
    </message>
    <message>
        <source>search, character %1</source>
        <translation>ricerca, carattere %1</translation>
    </message>
    <message>
        <source>“%1” is not something to search by. Try race, kind, terrain, attack, defence, range, resources, turns, owned, set, name, text, type or rarity.</source>
        <translation>Non si può cercare per “%1”. Prova con razza, tipo, terreno, attacco, difesa, gittata, risorse, turni, copie, set, nome, testo, sottotipo o rarità.</translation>
    </message>
</context>
<context>
    <name>QueryTerms</name>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>“%1” non è un numero intero.</translation>
    </message>
    <message>
        <source>unit, leader, support, location or base</source>
        <translation>unità, leader, supporto, luogo o base</translation>
    </message>
    <message>
        <source>numan, slurr, uthron or neutral</source>
        <translation>numan, slurr, uthron o neutrale</translation>
    </message>
    <message>
        <source>army, each or enemy</source>
        <translation>armata, ogni o nemico</translation>
    </message>
    <message>
        <source>land, sea or space</source>
        <translation>terra, mare o spazio</translation>
    </message>
    <message>
        <source>“%1” is not known here. Use %2.</source>
        <translation>“%1” qui non vale. Usa %2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon, as in race:slurr.</source>
        <translation>“%1” non è un numero, quindi vuole i due punti, come in razza:slurr.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>“%1” non è un numero.</translation>
    </message>
    <message>
        <source>picture, text, types, rarity, artist or notes</source>
        <translation>immagine, testo, sottotipi, rarità, illustratore o note</translation>
    </message>
</context>
<context>
    <name>QuestionWords</name>
    <message>
        <source>The metagame</source>
        <translation>Il metagame</translation>
    </message>
    <message>
        <source>The best deck for %1</source>
        <translation>Il mazzo migliore al posto di %1</translation>
    </message>
    <message>
        <source>What beats %1</source>
        <translation>Che cosa batte %1</translation>
    </message>
    <message>
        <source>The found deck&apos;s score against %1</source>
        <translation>Punteggio del mazzo trovato contro %1</translation>
    </message>
    <message>
        <source>With no copy limit</source>
        <translation>Senza limite di copie</translation>
    </message>
    <message>
        <source>The best reply with no copy limit</source>
        <translation>La migliore risposta senza limite di copie</translation>
    </message>
</context>
<context>
    <name>RecordWords</name>
    <message>
        <source>Save the match</source>
        <translation>Salva la partita</translation>
    </message>
    <message>
        <source>Delete match</source>
        <translation>Elimina partita</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Conserva questa versione</translation>
    </message>
</context>
<context>
    <name>ReplayCommand</name>
    <message>
        <source>Next to move: %1 (step: %2).</source>
        <translation>Tocca a %1 (passo “%2”).</translation>
    </message>
    <message>
        <source>The match is over: it is a draw.</source>
        <translation>La partita è finita in pareggio.</translation>
    </message>
    <message>
        <source>The match is over. Won by: %1.</source>
        <translation>La partita è finita con la vittoria di %1.</translation>
    </message>
    <message>
        <source>%1, side %2. Command points: %3.</source>
        <translation>%1, fazione %2. Punti comando: %3.</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Coperte</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Attive</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inattive</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Supporti</translation>
    </message>
    <message>
        <source>Army deck</source>
        <translation>Mazzo esercito</translation>
    </message>
    <message>
        <source>Retreat pile</source>
        <translation>Pila ritirata</translation>
    </message>
    <message>
        <source>Fallen pile</source>
        <translation>Pila caduti</translation>
    </message>
    <message>
        <source>Battle %1 of %2: %3 (%4). Turn %5 of %6.</source>
        <translation>Battaglia %1 di %2: %3 (%4). Turno %5 di %6.</translation>
    </message>
    <message>
        <source>Play a match file&apos;s moves and print the position.</source>
        <translation>Gioca le mosse del file di una partita e mostra la posizione.</translation>
    </message>
    <message>
        <source>A match file holds its own cards, so no library is needed. The position shows every player&apos;s cards, hidden ones too. An illegal move is refused with its number, counted from 1, and the reason.</source>
        <translation>Il file di una partita contiene le proprie carte, quindi non serve una libreria. La posizione mostra le carte di tutti i giocatori, anche quelle nascoste. Una mossa non valida viene rifiutata indicandone il numero, contato da 1, e il motivo.</translation>
    </message>
    <message>
        <source>Stop after the first N moves.</source>
        <translation>Fermati dopo le prime N mosse.</translation>
    </message>
</context>
<context>
    <name>ReportFileWords</name>
    <message>
        <source>%1, low</source>
        <translation>%1, minimo</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, massimo</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Misura</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>The name of a report must end in .csv or .pdf.</source>
        <translation>Il nome di un rapporto deve finire in .csv o .pdf.</translation>
    </message>
</context>
<context>
    <name>ReportViewWords</name>
    <message>
        <source>Save the report</source>
        <translation>Salva il rapporto</translation>
    </message>
    <message>
        <source>PDF document (*.pdf);;CSV for spreadsheets (*.csv)</source>
        <translation>Documento PDF (*.pdf);;CSV per fogli di calcolo (*.csv)</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Salvato %1</translation>
    </message>
</context>
<context>
    <name>ReportWords</name>
    <message>
        <source>%1 to %2</source>
        <translation>da %1 a %2</translation>
    </message>
    <message>
        <source>Ranges, whiskers and ± are 95% intervals: more matches make them narrower.</source>
        <translation>Gli estremi, le barre d&apos;errore e i ± sono intervalli al 95%: con più partite si restringono.</translation>
    </message>
    <message>
        <source>Nothing on the cards is left out: %1.</source>
        <translation>Nulla di ciò che dicono le carte è tralasciato: %1.</translation>
    </message>
    <message>
        <source>Opponents are met in proportion to their weights, in every overall figure.</source>
        <translation>In ogni dato complessivo gli avversari contano in proporzione al loro peso.</translation>
    </message>
</context>
<context>
    <name>Restore</name>
    <message>
        <source>There is no such file.</source>
        <translation>Il file non esiste.</translation>
    </message>
    <message>
        <source>The damaged file can&apos;t be set aside (%1), so nothing was changed.</source>
        <translation>Impossibile mettere da parte il file danneggiato (%1), quindi non è stato modificato nulla.</translation>
    </message>
</context>
<context>
    <name>RestoreCommand</name>
    <message>
        <source>Restored the library from %1.</source>
        <translation>Libreria ripristinata da %1.</translation>
    </message>
    <message>
        <source>What it held before is kept in %1.</source>
        <translation>Il contenuto precedente è conservato in %1.</translation>
    </message>
    <message>
        <source>Replace the library with a backup.</source>
        <translation>Sostituisce la libreria con un backup.</translation>
    </message>
    <message>
        <source>The backup is checked first. The present library is backed up, or set aside if it is damaged, so a restore loses nothing.</source>
        <translation>Il backup viene prima verificato. La libreria attuale viene salvata, o messa da parte se è danneggiata: con un ripristino non si perde nulla.</translation>
    </message>
</context>
<context>
    <name>ResultSteps</name>
    <message>
        <source>The top cut has gone on from this result. To change its winner, take back the later rounds first.</source>
        <translation>La fase finale è andata avanti con questo risultato. Per cambiare chi ha vinto, annulla prima i turni successivi.</translation>
    </message>
    <message>
        <source>Round %1 has no table %2.</source>
        <translation>Nel turno %1 non c&apos;è il tavolo %2.</translation>
    </message>
    <message>
        <source>%1 has no opponent in this round, so there is no result to enter.</source>
        <translation>%1 non ha avversario in questo turno, quindi non c&apos;è un risultato da inserire.</translation>
    </message>
    <message>
        <source>An earlier round&apos;s result can be corrected, but not cleared.</source>
        <translation>Il risultato di un turno precedente si può correggere, ma non cancellare.</translation>
    </message>
    <message>
        <source>A match of the top cut needs a winner.</source>
        <translation>Nella fase finale ogni partita deve avere un vincitore.</translation>
    </message>
    <message>
        <source>The new winner takes the other&apos;s seat in the next round.</source>
        <translation>Chi ha vinto prende il posto dell&apos;avversario nel turno successivo.</translation>
    </message>
    <message>
        <source>Points and tie-breaks follow the correction. The top cut keeps its players and seeds; to seed it again, take back its rounds.</source>
        <translation>Punti e spareggi tengono conto della correzione. La fase finale mantiene giocatori e teste di serie; per rifare il tabellone, annullane i turni.</translation>
    </message>
    <message>
        <source>Points and tie-breaks follow the correction. Rounds that are already paired stay as they are.</source>
        <translation>Punti e spareggi tengono conto della correzione. I turni già abbinati restano come sono.</translation>
    </message>
</context>
<context>
    <name>ReviewCommand</name>
    <message>
        <source>Battle</source>
        <translation>Battaglia</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Com&apos;è finita</translation>
    </message>
    <message>
        <source>The decisions of %1 (seat %2)</source>
        <translation>Le decisioni di %1 (posto %2)</translation>
    </message>
    <message>
        <source>Sum up a match file&apos;s battles, and find the decisions that cost most.</source>
        <translation>Riepiloga le battaglie di un file di partita e trova le decisioni costate di più.</translation>
    </message>
    <message>
        <source>For up to three decisions it gives what was played, what the strong bot would have played knowing only what the player knew, and the difference in the chances of winning. No library is needed.</source>
        <translation>Per un massimo di tre decisioni indica la mossa giocata, quella che avrebbe fatto il bot forte sapendo solo ciò che sapeva il giocatore, e la differenza nelle probabilità di vittoria. Non serve una libreria.</translation>
    </message>
    <message>
        <source>Whose decisions, counted from 0 as in the file. Default: a person before a bot.</source>
        <translation>Il posto di cui esaminare le decisioni, contato da 0 come nel file. Predefinito: una persona prima di un bot.</translation>
    </message>
</context>
<context>
    <name>RoundDialogs</name>
    <message>
        <source>Type or choose a name</source>
        <translation>Scrivi o scegli un nome</translation>
    </message>
    <message>
        <source>No seat</source>
        <translation>Senza tavolo</translation>
    </message>
    <message>
        <source>Table %1</source>
        <translation>Tavolo %1</translation>
    </message>
    <message>
        <source>Table %1: %2 – %3</source>
        <translation>Tavolo %1: %2 – %3</translation>
    </message>
    <message>
        <source>(they have already met)</source>
        <translation>(si sono già incontrati)</translation>
    </message>
    <message>
        <source>Start the tournament</source>
        <translation>Inizia il torneo</translation>
    </message>
    <message>
        <source>Rounds and top cut</source>
        <translation>Turni e fase finale</translation>
    </message>
    <message>
        <source>Pair round 1</source>
        <translation>Abbina il turno 1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Formula</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>As many as the players need</source>
        <translation>In base al numero di giocatori</translation>
    </message>
    <message>
        <source>Top cut</source>
        <translation>Fase finale</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>The best %1, by knockout</source>
        <translation>I primi %1, a eliminazione diretta</translation>
    </message>
    <message>
        <source>Minutes a round</source>
        <translation>Minuti per turno</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n giocatore</numerusform>
            <numerusform>%n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Change a pairing</source>
        <translation>Cambia un abbinamento</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Scambia</translation>
    </message>
    <message>
        <source>The two players take each other&apos;s seats.</source>
        <translation>I due giocatori si scambiano di posto.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Swap with</source>
        <translation>Scambia con</translation>
    </message>
</context>
<context>
    <name>RoundDocuments</name>
    <message>
        <source>Table %1</source>
        <translation>Tavolo %1</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Vince</translation>
    </message>
    <message>
        <source>Drops out</source>
        <translation>Si ritira</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Firma</translation>
    </message>
    <message>
        <source>Pairings by table</source>
        <translation>Abbinamenti per tavolo</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Pairings by name</source>
        <translation>Abbinamenti per nome</translation>
    </message>
    <message>
        <source>Your points</source>
        <translation>I tuoi punti</translation>
    </message>
    <message>
        <source>Result slips</source>
        <translation>Referti</translation>
    </message>
    <message>
        <source>Player (points)</source>
        <translation>Giocatore (punti)</translation>
    </message>
    <message>
        <source>Opponent (points)</source>
        <translation>Avversario (punti)</translation>
    </message>
</context>
<context>
    <name>RoundSteps</name>
    <message>
        <source>An event has from 1 to %1 Swiss rounds.</source>
        <translation>Un evento ha da 1 a %1 turni di svizzera.</translation>
    </message>
    <message>
        <source>A top cut has 2, 4, 8… up to %1 players.</source>
        <translation>Una fase finale ha 2, 4, 8… fino a %1 giocatori.</translation>
    </message>
    <message>
        <source>A round lasts from 1 to %1 minutes.</source>
        <translation>Un turno dura da 1 a %1 minuti.</translation>
    </message>
    <message>
        <source>A round needs at least two players.</source>
        <translation>Per un turno servono almeno due giocatori.</translation>
    </message>
    <message>
        <source>A round robin is for at most %1 players. Choose Swiss.</source>
        <translation>Un girone all&apos;italiana ammette al massimo %1 giocatori. Scegli la svizzera.</translation>
    </message>
    <message>
        <source>At most %1 players can be paired.</source>
        <translation>Si possono abbinare al massimo %1 giocatori.</translation>
    </message>
    <message>
        <source>Player #%1 has a list but no name. Name them first.</source>
        <translation>Il giocatore #%1 ha una lista ma non un nome. Inserisci prima il nome.</translation>
    </message>
    <message>
        <source>Table %1 has a result. Clear it first.</source>
        <translation>Il tavolo %1 ha già un risultato. Prima cancellalo.</translation>
    </message>
    <message>
        <source>%1 is not in this round of the top cut.</source>
        <translation>%1 non gioca questo turno della fase finale.</translation>
    </message>
    <message>
        <source>%1 has dropped. Readmit them first.</source>
        <translation>%1 ha lasciato l&apos;evento. Prima annulla il ritiro.</translation>
    </message>
    <message>
        <source>The system can&apos;t change once a round is paired.</source>
        <translation>Dopo il primo abbinamento la formula non si può cambiare.</translation>
    </message>
    <message>
        <source>Once the top cut has begun, only a round&apos;s length can change.</source>
        <translation>A fase finale iniziata si può cambiare solo la durata del turno.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) have been paired already.</source>
        <translation>
            <numerusform>È già stato abbinato %n turno.</numerusform>
            <numerusform>Sono già stati abbinati %n turni.</numerusform>
        </translation>
    </message>
    <message>
        <source>No round has been paired yet.</source>
        <translation>Non è ancora stato abbinato nessun turno.</translation>
    </message>
    <message>
        <source>There is no round %1: the last one paired is round %2.</source>
        <translation>Il turno %1 non esiste: l&apos;ultimo abbinato è il turno %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n table(s) of this round still have no result.</source>
        <translation>
            <numerusform>In questo turno manca ancora il risultato di %n tavolo.</numerusform>
            <numerusform>In questo turno mancano ancora i risultati di %n tavoli.</numerusform>
        </translation>
    </message>
    <message>
        <source>The event is over.</source>
        <translation>L&apos;evento è concluso.</translation>
    </message>
    <message>
        <source>The event is over. To go on, give it more rounds or a top cut.</source>
        <translation>L&apos;evento è concluso. Per continuare, aggiungi dei turni o una fase finale.</translation>
    </message>
    <message>
        <source>Choose two players who sit at different tables.</source>
        <translation>Scegli due giocatori seduti a tavoli diversi.</translation>
    </message>
    <message>
        <source>%1 is in this round already.</source>
        <translation>%1 è già in questo turno.</translation>
    </message>
</context>
<context>
    <name>RowIdentities</name>
    <message>
        <source>A spreadsheet may have made this number or date out of the code %1. Format the column as text, and type the code again.</source>
        <translation>Un foglio di calcolo può aver ricavato questo numero o questa data dal codice %1. Imposta la colonna come testo e riscrivi il codice.</translation>
    </message>
    <message>
        <source>Several cards have this name, such as %1 and %2. Add a column with the code.</source>
        <translation>Più carte hanno questo nome, per esempio %1 e %2. Aggiungi una colonna con il codice.</translation>
    </message>
    <message>
        <source>Only the unofficial starter card %1 has this name: give that code if you mean it. To add your own, the list needs its kind and its values.</source>
        <translation>Solo la carta iniziale non ufficiale %1 ha questo nome: se intendi quella, indica il suo codice. Per aggiungere la tua servono il tipo e i valori.</translation>
    </message>
    <message>
        <source>There is no such card yet. To add it, the list needs its kind and its values.</source>
        <translation>Questa carta non esiste ancora. Per aggiungerla, l&apos;elenco deve darne il tipo e i valori.</translation>
    </message>
</context>
<context>
    <name>RowScanner</name>
    <message>
        <source>A quotation mark (&quot;) opens a cell here and never closes it. Close it, or remove it.</source>
        <translation>Qui le virgolette (&quot;) aprono una cella e non la chiudono. Chiudile, oppure toglile.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>riga %1</translation>
    </message>
</context>
<context>
    <name>RuleOptions</name>
    <message>
        <source>An army&apos;s range is its highest unit&apos;s, not the sum</source>
        <translation>La gittata di un&apos;armata è quella più alta tra le unità, non la somma</translation>
    </message>
    <message>
        <source>highest range</source>
        <translation>gittata più alta</translation>
    </message>
    <message>
        <source>Cards left in hand are kept for the next battle</source>
        <translation>Le carte rimaste in mano si tengono per la prossima battaglia</translation>
    </message>
    <message>
        <source>hands are kept</source>
        <translation>la mano si conserva</translation>
    </message>
    <message>
        <source>%1 (quick)</source>
        <translation>%1 (veloce)</translation>
    </message>
    <message>
        <source>%1 (medium)</source>
        <translation>%1 (media)</translation>
    </message>
    <message>
        <source>%1 (intense)</source>
        <translation>%1 (intensa)</translation>
    </message>
</context>
<context>
    <name>RulebookOf</name>
    <message>
        <source>These cards&apos; abilities name %1 different types, and a match takes at most %2.</source>
        <translation>Le abilità di queste carte nominano %1 sottotipi diversi e una partita ne ammette al massimo %2.</translation>
    </message>
</context>
<context>
    <name>RulesHelp</name>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>How to play Everzone</source>
        <translation>Come si gioca a Everzone</translation>
    </message>
</context>
<context>
    <name>ScanLayout</name>
    <message>
        <source>four numbers from 0 to 1: left, top, right and bottom</source>
        <translation>un elenco di quattro numeri da 0 a 1: sinistra, alto, destra e basso</translation>
    </message>
    <message>
        <source>The right must be greater than the left, and the bottom than the top.</source>
        <translation>Il valore di destra deve superare quello di sinistra, e quello in basso quello in alto.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Testo</translation>
    </message>
</context>
<context>
    <name>ScanOcr</name>
    <message>
        <source>Cards are cut out but not read, because Tesseract 5 is missing. On Debian and Ubuntu, install libtesseract5, tesseract-ocr-ita and tesseract-ocr-eng.</source>
        <translation>Le carte vengono ritagliate ma non lette, perché manca Tesseract 5. Su Debian e Ubuntu installa libtesseract5, tesseract-ocr-ita e tesseract-ocr-eng.</translation>
    </message>
    <message>
        <source>Cards are cut out but not read, because some of the program&apos;s files are missing. Install it again; your library is kept.</source>
        <translation>Le carte vengono ritagliate ma non lette, perché mancano alcuni file del programma. Reinstallalo: la libreria resta com&apos;è.</translation>
    </message>
</context>
<context>
    <name>ScanOutput</name>
    <message>
        <source>This folder can&apos;t be made.</source>
        <translation>Non è possibile creare questa cartella.</translation>
    </message>
</context>
<context>
    <name>ScanPages</name>
    <message>
        <source>PDFs can&apos;t be read here. Scan to JPEG instead or, on Debian and Ubuntu, install qt6-image-formats-plugin-pdf.</source>
        <translation>Qui i PDF non si possono leggere. Scansiona in JPEG oppure, su Debian e Ubuntu, installa qt6-image-formats-plugin-pdf.</translation>
    </message>
    <message>
        <source>This PDF is damaged, or needs a password.</source>
        <translation>Questo PDF è danneggiato o richiede una password.</translation>
    </message>
    <message>
        <source>%1, page %2</source>
        <translation>%1, pagina %2</translation>
    </message>
    <message>
        <source>This folder holds no pictures or PDFs.</source>
        <translation>In questa cartella non ci sono immagini né PDF.</translation>
    </message>
    <message>
        <source>At most %1 pictures and pages can be scanned at once.</source>
        <translation>Si possono scansionare al massimo %1 tra immagini e pagine alla volta.</translation>
    </message>
    <message>
        <source>This page is damaged, or stored in a way that can&apos;t be read here. Scan to JPEG instead.</source>
        <translation>Questa pagina è danneggiata, oppure è salvata in un modo che qui non si può leggere. Ripeti la scansione in JPEG.</translation>
    </message>
</context>
<context>
    <name>ScanPlanText</name>
    <message>
        <source>This is the code of “%1”. Correct the code or the name.</source>
        <translation>Questo è il codice di “%1”. Correggi il codice o il nome.</translation>
    </message>
    <message>
        <source>Several cards have this name. Type the code to tell which.</source>
        <translation>Più carte hanno questo nome. Scrivi il codice per indicare quale.</translation>
    </message>
</context>
<context>
    <name>ScanSession</name>
    <message>
        <source>It is already in this scan.</source>
        <translation>Fa già parte di questa scansione.</translation>
    </message>
</context>
<context>
    <name>Scanner</name>
    <message>
        <source>No card was found. Lay the cards a little apart on a plain ground of another colour, with all four edges of each in the picture.</source>
        <translation>Nessuna carta trovata. Disponi le carte un po&apos; distanziate su un fondo uniforme di un altro colore, con tutti e quattro i bordi nell&apos;inquadratura.</translation>
    </message>
</context>
<context>
    <name>SceneWords</name>
    <message>
        <source>Draw</source>
        <comment>phase</comment>
        <translation>Pescaggio</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Battaglia</translation>
    </message>
    <message>
        <source>Deployment</source>
        <translation>Schieramento</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combattimento</translation>
    </message>
    <message>
        <source>Retreat</source>
        <translation>Ritirata</translation>
    </message>
    <message>
        <source>Active</source>
        <translation>Attive</translation>
    </message>
    <message>
        <source>Supports</source>
        <translation>Supporti</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inattive</translation>
    </message>
    <message>
        <source>Face down</source>
        <translation>Coperte</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Army deck</source>
        <translation>Mazzo esercito</translation>
    </message>
    <message>
        <source>Retreat pile</source>
        <translation>Pila ritirata</translation>
    </message>
    <message>
        <source>Fallen pile</source>
        <translation>Pila caduti</translation>
    </message>
    <message>
        <source>Seen at your last look: %1.</source>
        <translation>Viste l&apos;ultima volta che hai guardato: %1.</translation>
    </message>
</context>
<context>
    <name>Schema</name>
    <message>
        <source>This is another program&apos;s database, not an Everzone library. It was left as it is.</source>
        <translation>È il database di un altro programma, non una libreria di Everzone. Non è stato toccato.</translation>
    </message>
    <message>
        <source>This library was saved by a newer version of Everzone Deck Builder. It was left as it is: update the program to open it.</source>
        <translation>Questa libreria è stata salvata da una versione più recente di Everzone Deck Builder. Non è stata toccata: aggiorna il programma per aprirla.</translation>
    </message>
</context>
<context>
    <name>SearchArguments</name>
    <message>
        <source>Put in only copies that you own.</source>
        <translation>Inserisce solo copie che possiedi.</translation>
    </message>
    <message>
        <source>The most copies of a card, or “any”. Default: the format&apos;s limit, or else 4.</source>
        <translation>Il massimo di copie di una carta, oppure “any” per nessun limite. Predefinito: il limite del formato, altrimenti 4.</translation>
    </message>
    <message>
        <source>Keep this card, by code or name. Can be repeated.</source>
        <translation>Tiene questa carta, indicata per codice o per nome. Si può ripetere.</translation>
    </message>
    <message>
        <source>The deck has no card “%1”.</source>
        <translation>Nel mazzo non c&apos;è la carta “%1”.</translation>
    </message>
    <message>
        <source>Name a file in a folder that exists.</source>
        <translation>Indica un file in una cartella che esiste.</translation>
    </message>
</context>
<context>
    <name>SearchPartWords</name>
    <message>
        <source>no copy limit</source>
        <translation>nessun limite di copie</translation>
    </message>
    <message numerus="yes">
        <source>at most %n copy(ies) of a card</source>
        <translation>
            <numerusform>al massimo %n copia per carta</numerusform>
            <numerusform>al massimo %n copie per carta</numerusform>
        </translation>
    </message>
    <message>
        <source>owned cards only</source>
        <translation>solo carte possedute</translation>
    </message>
    <message numerus="yes">
        <source>There were too many cards to try them all: %n less promising one(s) were left out.</source>
        <translation>
            <numerusform>Le carte erano troppe per provarle tutte: ne è stata esclusa %n, la meno promettente.</numerusform>
            <numerusform>Le carte erano troppe per provarle tutte: sono state escluse le %n meno promettenti.</numerusform>
        </translation>
    </message>
    <message>
        <source>The search was stopped early: this is the best that it had found.</source>
        <translation>La ricerca è stata fermata prima della fine: questo è il meglio che aveva trovato.</translation>
    </message>
</context>
<context>
    <name>SentenceWords</name>
    <message>
        <source>The sentence stops short.</source>
        <translation>La frase è incompleta.</translation>
    </message>
    <message>
        <source>The sentence is too long. Write a sentence for each effect.</source>
        <translation>La frase è troppo lunga. Scrivi una frase per ogni effetto.</translation>
    </message>
    <message>
        <source>This can mean more than one thing. Write a sentence for each effect.</source>
        <translation>Può voler dire più cose. Scrivi una frase per ogni effetto.</translation>
    </message>
    <message>
        <source>The words are understood, but they don&apos;t make one ability.</source>
        <translation>Le parole sono chiare, ma non formano un&apos;abilità.</translation>
    </message>
</context>
<context>
    <name>Sentences</name>
    <message>
        <source>It isn&apos;t clear whether the words before the semicolon hold here too. Use “and”, or a full stop.</source>
        <translation>Non è chiaro se le parole prima del punto e virgola valgano anche qui. Usa “e”, oppure un punto.</translation>
    </message>
    <message>
        <source>“%1” is not understood here.</source>
        <translation>Qui non si capisce “%1”.</translation>
    </message>
    <message>
        <source>The text is longer than %1 characters.</source>
        <translation>Il testo supera i %1 caratteri.</translation>
    </message>
    <message>
        <source>The nearest that can be read: “%1”</source>
        <translation>Le forme comprensibili più vicine: “%1”</translation>
    </message>
    <message>
        <source>sentence %1</source>
        <translation>frase %1</translation>
    </message>
</context>
<context>
    <name>SeriesWords</name>
    <message>
        <source>Give one weight for each opponent. Opponents: %1; weights: %2.</source>
        <translation>Indica un peso per ogni avversario. Avversari: %1; pesi: %2.</translation>
    </message>
    <message>
        <source>A weight is a whole number from 1 to %1.</source>
        <translation>Un peso è un numero intero da 1 a %1.</translation>
    </message>
</context>
<context>
    <name>SheetChoice</name>
    <message>
        <source>There is no sheet “%1”. The sheets are: %2.</source>
        <translation>Non c&apos;è un foglio “%1”. I fogli sono: %2.</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonna %1</translation>
    </message>
</context>
<context>
    <name>SheetSetter</name>
    <message>
        <source>Deck registration sheet</source>
        <translation>Scheda di registrazione del mazzo</translation>
    </message>
    <message>
        <source>Public version, without the leader</source>
        <translation>Versione pubblica, senza il leader</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Player ID</source>
        <translation>Tessera</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>This list is too long for a QR code.</source>
        <translation>Questa lista è troppo lunga per un codice QR.</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impronta</translation>
    </message>
    <message>
        <source>%1, continued</source>
        <translation>%1 (segue)</translation>
    </message>
    <message>
        <source>Kept secret</source>
        <translation>Segreto</translation>
    </message>
    <message>
        <source>at least %1, leader included, locations aside</source>
        <translation>almeno %1, leader compreso, luoghi esclusi</translation>
    </message>
    <message>
        <source>at least %1, leader and locations aside</source>
        <translation>almeno %1, leader e luoghi esclusi</translation>
    </message>
    <message numerus="yes">
        <source>Total: %n card(s)</source>
        <translation>
            <numerusform>Totale: %n carta</numerusform>
            <numerusform>Totale: %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>For the player</source>
        <translation>Per il giocatore</translation>
    </message>
    <message>
        <source>I will play this deck, unchanged, for the whole event.</source>
        <translation>Giocherò questo mazzo, senza modifiche, per tutto l&apos;evento.</translation>
    </message>
    <message>
        <source>Player&apos;s signature</source>
        <translation>Firma del giocatore</translation>
    </message>
    <message>
        <source>For the judge</source>
        <translation>Per l&apos;arbitro</translation>
    </message>
    <message>
        <source>The deck matches this list</source>
        <translation>Il mazzo corrisponde a questa lista</translation>
    </message>
    <message>
        <source>Cards and sleeves are unmarked</source>
        <translation>Carte e bustine non sono segnate</translation>
    </message>
    <message>
        <source>Cards counted</source>
        <translation>Carte contate</translation>
    </message>
    <message>
        <source>Judge&apos;s signature</source>
        <translation>Firma dell&apos;arbitro</translation>
    </message>
</context>
<context>
    <name>SheetStamps</name>
    <message>
        <source>This PDF is not one player&apos;s registration sheet as this program saves it. Use the deck code or the list instead.</source>
        <translation>Questo PDF non è la scheda di registrazione di un giocatore come la salva questo programma. Usa invece il codice mazzo o la lista.</translation>
    </message>
</context>
<context>
    <name>SheetWalker</name>
    <message>
        <source>The sheet “%1” was not read.</source>
        <translation>Il foglio “%1” non è stato letto.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>foglio “%1”</translation>
    </message>
    <message>
        <source>No column gives the cards&apos; names or codes.</source>
        <translation>Nessuna colonna dà i nomi o i codici delle carte.</translation>
    </message>
    <message>
        <source>Passed over as a total or a title: %1.</source>
        <translation>Tralasciata perché è un totale o un titolo: %1.</translation>
    </message>
    <message>
        <source>Kept as fields of your own: %1.</source>
        <translation>Colonne tenute come campi personali: %1.</translation>
    </message>
    <message>
        <source>Ignored columns: %1.</source>
        <translation>Colonne ignorate: %1.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Il file è vuoto.</translation>
    </message>
    <message>
        <source>No row of headings was found. A card list needs one, with a column “Name” or “Code”, and commas, semicolons or tabs between the columns.</source>
        <translation>Non c&apos;è una riga di intestazioni. A un elenco di carte ne serve una, con una colonna “Nome” o “Codice”, e virgole, punti e virgola o tabulazioni tra le colonne.</translation>
    </message>
</context>
<context>
    <name>ShelfTile</name>
    <message>
        <source>No leader yet</source>
        <translation>Ancora senza leader</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Legal</source>
        <translation>Legale</translation>
    </message>
    <message>
        <source>Not legal</source>
        <translation>Non legale</translation>
    </message>
</context>
<context>
    <name>SimulateCommand</name>
    <message>
        <source>“%1” is not table, match-ups, all or cards.</source>
        <translation>“%1” non è table, match-ups, all o cards.</translation>
    </message>
    <message>
        <source>table: all the decks at one table, up to six (the default). match-ups: the first deck against each of the others. all: all against all, two at a time. cards: what becomes of the first deck&apos;s cards against the others.</source>
        <translation>table: tutti i mazzi allo stesso tavolo, fino a sei (predefinito). match-ups: il primo mazzo contro ciascuno degli altri. all: tutti contro tutti, due alla volta. cards: che fine fanno le carte del primo mazzo contro gli altri.</translation>
    </message>
    <message>
        <source>Have bots play decks against each other, many times.</source>
        <translation>Fa giocare ai bot dei mazzi l&apos;uno contro l&apos;altro, molte volte.</translation>
    </message>
    <message>
        <source>DECK is a file, the name of a deck in the library, or a deck code. The matches follow the first deck&apos;s format.</source>
        <translation>DECK è un file, il nome di un mazzo della libreria o un codice mazzo. Le partite seguono il formato del primo mazzo.</translation>
    </message>
    <message>
        <source>How many matches for each pairing. Default: 10000.</source>
        <translation>Quante partite per ogni abbinamento. Predefinito: 10000.</translation>
    </message>
    <message>
        <source>At one table every deck plays every match, so weights mean nothing.</source>
        <translation>A un solo tavolo ogni mazzo gioca ogni partita, quindi i pesi non hanno senso.</translation>
    </message>
</context>
<context>
    <name>SpanMenus</name>
    <message>
        <source>any</source>
        <translation>qualsiasi</translation>
    </message>
    <message>
        <source>at least</source>
        <translation>almeno</translation>
    </message>
    <message>
        <source>at most</source>
        <translation>al massimo</translation>
    </message>
    <message>
        <source>exactly</source>
        <translation>esattamente</translation>
    </message>
    <message>
        <source>between</source>
        <translation>tra</translation>
    </message>
</context>
<context>
    <name>StagedCopies</name>
    <message>
        <source>The file can&apos;t be saved (%1).</source>
        <translation>Impossibile salvare il file (%1).</translation>
    </message>
</context>
<context>
    <name>StandingsTable</name>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Classifica finale</translation>
    </message>
    <message>
        <source>Provisional standings</source>
        <translation>Classifica provvisoria</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>W–L–D</source>
        <translation>V–S–P</translation>
    </message>
    <message>
        <source>Opp.</source>
        <translation>Avv.</translation>
    </message>
    <message>
        <source>Opp. of opp.</source>
        <translation>Avv. degli avv.</translation>
    </message>
    <message>
        <source>A win is 3 points and a draw 1. Ties go to the higher match-win rate of a player&apos;s opponents (Opp.), then of those opponents&apos; opponents (Opp. of opp.).</source>
        <translation>La vittoria vale 3 punti, il pareggio 1. A pari punti conta la percentuale di vittorie degli avversari (Avv.), poi quella dei loro avversari (Avv. degli avv.).</translation>
    </message>
</context>
<context>
    <name>Stationery</name>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
    <message>
        <source>NOT LEGAL</source>
        <translation>NON LEGALE</translation>
    </message>
</context>
<context>
    <name>StockTaker</name>
    <message>
        <source>“%1” is locked, but the format does not allow it.</source>
        <translation>La carta “%1” è bloccata, ma il formato non la ammette.</translation>
    </message>
    <message>
        <source>“%1” is locked, but is of another race than the deck.</source>
        <translation>La carta “%1” è bloccata, ma è di una razza diversa da quella del mazzo.</translation>
    </message>
    <message>
        <source>“%1” is locked, but a deck has only one leader.</source>
        <translation>La carta “%1” è bloccata, ma un mazzo ha un solo leader.</translation>
    </message>
    <message>
        <source>“%1” is locked, but a deck has only three locations.</source>
        <translation>La carta “%1” è bloccata, ma un mazzo ha solo tre luoghi.</translation>
    </message>
    <message>
        <source>There is no base location for: %1.</source>
        <translation>Non c&apos;è un luogo base per %1.</translation>
    </message>
    <message>
        <source>There is no %1 leader.</source>
        <translation>Non c&apos;è nessun leader %1.</translation>
    </message>
    <message>
        <source>There are only %1 of the %2 locations that a deck needs.</source>
        <translation>Luoghi disponibili: solo %1 sui %2 che servono a un mazzo.</translation>
    </message>
    <message>
        <source>With a copy limit of %1, the %2 and neutral cards come to only %3 of the %4 that a deck needs.</source>
        <translation>Con il limite di copie a %1, le carte %2 e quelle neutrali arrivano solo a %3 delle %4 che servono per un mazzo.</translation>
    </message>
    <message>
        <source>Only cards that you own were counted: enter your copies on the Cards page, or search among all cards.</source>
        <translation>Contano solo le carte che possiedi: segna le tue copie nella pagina Carte, oppure cerca tra tutte le carte.</translation>
    </message>
    <message>
        <source>Hidden sets and cards that the format forbids were left out: search among more cards, allow more copies or choose another format.</source>
        <translation>I set nascosti e le carte vietate dal formato restano esclusi: cerca tra più carte, ammetti più copie o scegli un altro formato.</translation>
    </message>
</context>
<context>
    <name>StoredOptions</name>
    <message>
        <source>This rule option comes from a newer version of the program. Update the program to open the library.</source>
        <translation>Questa opzione di gioco viene da una versione più recente del programma. Aggiornalo per aprire la libreria.</translation>
    </message>
</context>
<context>
    <name>StrictObject</name>
    <message>
        <source>This must be an object, in curly brackets.</source>
        <translation>Qui serve un oggetto, tra parentesi graffe.</translation>
    </message>
    <message>
        <source>This key is missing.</source>
        <translation>Manca questa chiave.</translation>
    </message>
    <message>
        <source>This key doesn&apos;t belong here. These do: %1.</source>
        <translation>Questa chiave non è prevista qui. Sono previste: %1.</translation>
    </message>
    <message>
        <source>This must be true or false.</source>
        <translation>Qui serve true o false.</translation>
    </message>
    <message>
        <source>This must be a word, in quotes.</source>
        <translation>Qui serve una parola, tra virgolette.</translation>
    </message>
    <message>
        <source>This must be the least and the most, such as [0, 2].</source>
        <translation>Qui servono il minimo e il massimo, come [0, 2].</translation>
    </message>
    <message>
        <source>This must be a list, in square brackets.</source>
        <translation>Qui serve un elenco, tra parentesi quadre.</translation>
    </message>
    <message>
        <source>This must be a whole number, without quotes.</source>
        <translation>Qui serve un numero intero, senza virgolette.</translation>
    </message>
    <message>
        <source>This number is too large.</source>
        <translation>Questo numero è troppo grande.</translation>
    </message>
    <message>
        <source>This must be one of: %1.</source>
        <translation>Qui serve uno tra: %1.</translation>
    </message>
    <message>
        <source>“%1” is not one of: %2.</source>
        <translation>“%1” non è uno tra: %2.</translation>
    </message>
</context>
<context>
    <name>StudyWords</name>
    <message>
        <source>Choose at least one deck to play against.</source>
        <translation>Scegli almeno un mazzo contro cui giocare.</translation>
    </message>
    <message>
        <source>Not legal, but played all the same: %1.</source>
        <translation>Mazzi non legali, giocati comunque: %1.</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 partita</translation>
    </message>
    <message>
        <source>%1 matches</source>
        <translation>%1 partite</translation>
    </message>
    <message>
        <source>seed %1</source>
        <translation>seme %1</translation>
    </message>
    <message numerus="yes">
        <source>%n command point(s)</source>
        <translation>
            <numerusform>%n punto comando</numerusform>
            <numerusform>%n punti comando</numerusform>
        </translation>
    </message>
    <message>
        <source>format: %1</source>
        <translation>formato: %1</translation>
    </message>
    <message>
        <source>Text that is not played, or only in part: %1.</source>
        <translation>Testo non giocato, o solo in parte: %1.</translation>
    </message>
    <message>
        <source>weights %1</source>
        <translation>pesi %1</translation>
    </message>
</context>
<context>
    <name>SuggestCommand</name>
    <message>
        <source>Find the swaps of cards that raise a deck&apos;s score.</source>
        <translation>Trova le sostituzioni di carte che alzano il punteggio di un mazzo.</translation>
    </message>
    <message>
        <source>It tries cards, leaders and locations that keep the deck legal, then measures the best on fresh matches. Only swaps that are clearly better are listed, best first. The deck is not changed.</source>
        <translation>Prova carte, leader e luoghi che lasciano il mazzo legale, poi misura i migliori su partite nuove. Elenca solo le sostituzioni chiaramente migliori, a partire dalla più utile. Il mazzo non viene modificato.</translation>
    </message>
    <message>
        <source>How many matches measure each finalist; the search takes about twenty times as many. Default: 20000.</source>
        <translation>Con quante partite misurare ogni finalista; la ricerca ne richiede circa venti volte tante. Predefinito: 20000.</translation>
    </message>
</context>
<context>
    <name>SuggestionWords</name>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Score %1</source>
        <translation>Punteggio %1</translation>
    </message>
</context>
<context>
    <name>TextDecoding</name>
    <message>
        <source>line %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>This is not a text file, or it is damaged.</source>
        <translation>Non è un file di testo, oppure è danneggiato.</translation>
    </message>
    <message>
        <source>There is no encoding “%1”. The usual ones are: %2.</source>
        <translation>Non esiste la codifica “%1”. Quelle più comuni sono: %2.</translation>
    </message>
    <message>
        <source>This line is not valid %1. Retype it, or save the file again as UTF-8.</source>
        <translation>Questa riga non è testo %1 valido. Riscrivila, oppure salva di nuovo il file in UTF-8.</translation>
    </message>
</context>
<context>
    <name>Trial</name>
    <message>
        <source>Proving ground</source>
        <translation>Campo di prova</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nuova carta</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Prova</translation>
    </message>
    <message>
        <source>Sparring partner</source>
        <translation>Allenatore</translation>
    </message>
    <message>
        <source>Test striker</source>
        <translation>Assaltatore di prova</translation>
    </message>
    <message>
        <source>Test guard</source>
        <translation>Guardia di prova</translation>
    </message>
    <message>
        <source>Test opponent</source>
        <translation>Avversario di prova</translation>
    </message>
    <message>
        <source>Test support</source>
        <translation>Supporto di prova</translation>
    </message>
    <message>
        <source>Stand-in</source>
        <translation>Controfigura</translation>
    </message>
    <message>
        <source>Test %1</source>
        <translation>%1 di prova</translation>
    </message>
</context>
<context>
    <name>TrialDialog</name>
    <message>
        <source>Trying “%1”</source>
        <translation>Prova di “%1”</translation>
    </message>
    <message>
        <source>Back to the card</source>
        <translation>Torna alla carta</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Indietro</translation>
    </message>
</context>
<context>
    <name>VersionWords</name>
    <message>
        <source>First version</source>
        <translation>Prima versione</translation>
    </message>
    <message>
        <source>Same cards as before</source>
        <translation>Stesse carte di prima</translation>
    </message>
</context>
<context>
    <name>WholeMatchWords</name>
    <message>
        <source>Damage by turn over a whole match</source>
        <translation>Danni per turno in una partita intera</translation>
    </message>
    <message>
        <source>Combat turn</source>
        <translation>Turno di combattimento</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Danni</translation>
    </message>
    <message>
        <source>Damage so far</source>
        <translation>Danni fin qui</translation>
    </message>
    <message numerus="yes">
        <source>Damage: %1 in %n turn(s).</source>
        <translation>
            <numerusform>Danni: %1 in %n turno.</numerusform>
            <numerusform>Danni: %1 in %n turni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Mulligans in a battle</source>
        <translation>Mulligan in una battaglia</translation>
    </message>
    <message>
        <source>Mulligans</source>
        <translation>Mulligan</translation>
    </message>
    <message>
        <source>Battles that begin with a mulligan: %1.</source>
        <translation>Battaglie che iniziano con un mulligan: %1.</translation>
    </message>
    <message>
        <source>Dead cards</source>
        <translation>Carte morte</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Dead in hand</source>
        <translation>Morta in mano</translation>
    </message>
    <message>
        <source>Usable, but not played</source>
        <translation>Utile, ma non giocata</translation>
    </message>
    <message>
        <source>Dead cards in the hands kept, ruled out by the terrain or the resources: %1.</source>
        <translation>Carte morte nelle mani tenute, escluse dal terreno o dalle risorse: %1.</translation>
    </message>
    <message>
        <source>Over a whole match, as if the goldfish never fell</source>
        <translation>In una partita intera, come se l&apos;avversario non cadesse mai</translation>
    </message>
    <message>
        <source>Whole matches played: %1. They fight every battle, and their damage includes what abilities take. The tables by location and “Turn by turn” end with the kill.</source>
        <translation>Partite intere giocate: %1. Vi si combattono tutte le battaglie, e i danni comprendono i punti tolti dalle abilità. Le tabelle per luogo e “Turno per turno” si fermano alla vittoria.</translation>
    </message>
    <message>
        <source>Most often: %1.</source>
        <translation>Le più frequenti: %1.</translation>
    </message>
</context>
<context>
    <name>WindowOptions</name>
    <message>
        <source>The window of Everzone Deck Builder. For scripts, see everzone-cli.</source>
        <translation>La finestra di Everzone Deck Builder. Per gli script c&apos;è everzone-cli.</translation>
    </message>
    <message>
        <source>The library to open. Default: the one last chosen.</source>
        <translation>La libreria da aprire. Predefinita: l&apos;ultima scelta.</translation>
    </message>
    <message>
        <source>The language. Default: the saved choice, else the system&apos;s.</source>
        <translation>La lingua. Predefinita: quella scelta, altrimenti quella del sistema.</translation>
    </message>
    <message>
        <source>“%1” is neither it nor en.</source>
        <translation>“%1” non è né it né en.</translation>
    </message>
    <message>
        <source>Give one file at a time.</source>
        <translation>Indica un file alla volta.</translation>
    </message>
    <message>
        <source>A pack, a match file or a card list to open.</source>
        <translation>Un pacchetto, un file di partita o un elenco di carte da aprire.</translation>
    </message>
</context>
<context>
    <name>WorkbookReading</name>
    <message>
        <source>card %1</source>
        <translation>carta %1</translation>
    </message>
    <message>
        <source>This is not a card list that can be read. Save it as XLSX, ODS or CSV, with no password.</source>
        <translation>Non è un elenco di carte leggibile. Salvalo come XLSX, ODS o CSV, senza password.</translation>
    </message>
    <message>
        <source>A card list can have at most %1 MB.</source>
        <translation>Un elenco di carte può occupare al massimo %1 MB.</translation>
    </message>
    <message>
        <source>This is an old Excel file (XLS), or one with a password. Save it as XLSX, with no password.</source>
        <translation>È un vecchio file di Excel (XLS), oppure ha una password. Salvalo come XLSX, senza password.</translation>
    </message>
    <message>
        <source>A card list can have at most %1 rows.</source>
        <translation>Un elenco di carte può avere al massimo %1 righe.</translation>
    </message>
    <message>
        <source>A card list can have at most %1 columns.</source>
        <translation>Un elenco di carte può avere al massimo %1 colonne.</translation>
    </message>
    <message>
        <source>A card list can have at most %1 cells.</source>
        <translation>Un elenco di carte può avere al massimo %1 celle.</translation>
    </message>
    <message>
        <source>A cell can have at most %1 characters.</source>
        <translation>Una cella può avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>riga %1</translation>
    </message>
    <message>
        <source>Cancelled: nothing was changed.</source>
        <translation>Annullato: non è cambiato niente.</translation>
    </message>
</context>
<context>
    <name>XlsxWriting</name>
    <message>
        <source>Leave it empty and the card is given one.</source>
        <translation>Se lo lasci vuoto, la carta ne riceve uno.</translation>
    </message>
    <message>
        <source>A name in one language is enough.</source>
        <translation>Basta il nome in una lingua.</translation>
    </message>
    <message>
        <source>Empty for locations and neutral supports.</source>
        <translation>Vuota per i luoghi e i supporti neutrali.</translation>
    </message>
    <message>
        <source>Empty for locations. A support&apos;s may be negative.</source>
        <translation>Vuoto per i luoghi. Nei supporti può essere negativo.</translation>
    </message>
    <message>
        <source>Only for supports: own army, each own unit, or enemy armies.</source>
        <translation>Solo per i supporti: la tua armata (army), ogni tua unità (each) o le armate nemiche (enemy).</translation>
    </message>
    <message>
        <source>Only for locations.</source>
        <translation>Solo per i luoghi.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>The workbook could not be written: %1</source>
        <translation>Non è stato possibile scrivere il file: %1</translation>
    </message>
    <message>
        <source>Words such as Drone, with commas between them.</source>
        <translation>Parole come Drone, separate da virgole.</translation>
    </message>
</context>
<context>
    <name>ZipReading</name>
    <message>
        <source>Unpacked, this workbook has more than the %1 MB allowed.</source>
        <translation>Una volta decompresso, questo file supera i %1 MB consentiti.</translation>
    </message>
    <message>
        <source>This is not a workbook, or it is damaged, or it has a password. Save it again as XLSX or ODS, with no password.</source>
        <translation>Non è un foglio di calcolo, oppure è danneggiato o ha una password. Salvalo di nuovo come XLSX o ODS, senza password.</translation>
    </message>
</context>
<context>
    <name>ZipWriting</name>
    <message>
        <source>The file can&apos;t be saved (%1).</source>
        <translation>Impossibile salvare il file (%1).</translation>
    </message>
</context>
<context>
    <name>everzone::AbilityEditor</name>
    <message>
        <source>Use the printed text</source>
        <translation>Usa il testo stampato</translation>
    </message>
    <message>
        <source>Abilities, as sentences</source>
        <translation>Abilità, in frasi</translation>
    </message>
    <message>
        <source>What the card does in a match, such as “+2 attack at sea”. Press ↓ for examples.</source>
        <translation>Che cosa fa la carta in partita, come “+2 attacco in mare”. Premi ↓ per degli esempi.</translation>
    </message>
    <message>
        <source>Add from menus…</source>
        <translation>Componi dai menu…</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Provala</translation>
    </message>
    <message>
        <source>Open a table with this card in hand. Nothing that you typed is lost.</source>
        <translation>Apre un tavolo con questa carta in mano. Ciò che hai scritto non va perso.</translation>
    </message>
    <message>
        <source>“%1” can never act. %2</source>
        <translation>“%1” non può mai agire. %2</translation>
    </message>
    <message>
        <source>The nearest that can be read:</source>
        <translation>Le frasi comprensibili più vicine:</translation>
    </message>
    <message>
        <source>Understood as “%1”</source>
        <translation>Intesa come “%1”</translation>
    </message>
</context>
<context>
    <name>everzone::AbilityMenusDialog</name>
    <message>
        <source>to the fallen pile (destroy)</source>
        <translation>nella pila caduti (distruggi)</translation>
    </message>
    <message>
        <source>to the retreat pile (discard)</source>
        <translation>nella pila ritirata (scarta)</translation>
    </message>
    <message>
        <source>to hand</source>
        <translation>in mano</translation>
    </message>
    <message>
        <source>to the table, inactive</source>
        <translation>sul tavolo, inattive</translation>
    </message>
    <message>
        <source>to the table, face down</source>
        <translation>sul tavolo, coperte</translation>
    </message>
    <message>
        <source>&amp;Add the ability</source>
        <translation>&amp;Aggiungi l&apos;abilità</translation>
    </message>
    <message>
        <source>Put an ability together</source>
        <translation>Componi un&apos;abilità</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>One of</source>
        <translation>Una tra</translation>
    </message>
    <message>
        <source>Add a condition</source>
        <translation>Aggiungi una condizione</translation>
    </message>
    <message>
        <source>Only if</source>
        <translation>Solo se</translation>
    </message>
    <message>
        <source>for you</source>
        <translation>per te</translation>
    </message>
    <message>
        <source>for each enemy</source>
        <translation>per ogni nemico</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effetto</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>How much</source>
        <translation>Quanto</translation>
    </message>
    <message>
        <source>Once for each of some cards</source>
        <translation>Moltiplica per il numero di certe carte</translation>
    </message>
    <message>
        <source>For each of</source>
        <translation>Per ognuna tra</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Fino a</translation>
    </message>
    <message>
        <source>surrendering</source>
        <translation>arrendersi</translation>
    </message>
    <message>
        <source>playing supports</source>
        <translation>giocare supporti</translation>
    </message>
    <message>
        <source>both</source>
        <translation>entrambe le cose</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Che cosa</translation>
    </message>
    <message>
        <source>all of them</source>
        <translation>tutte</translation>
    </message>
    <message>
        <source>by choice</source>
        <translation>a scelta</translation>
    </message>
    <message>
        <source>with the highest</source>
        <translation>con il valore più alto di</translation>
    </message>
    <message>
        <source>with the lowest</source>
        <translation>con il valore più basso di</translation>
    </message>
    <message>
        <source>from the whole deck</source>
        <translation>da tutto il mazzo</translation>
    </message>
    <message>
        <source>from the top</source>
        <translation>tra le prime</translation>
    </message>
    <message>
        <source>How many</source>
        <translation>Quante</translation>
    </message>
    <message>
        <source>Where to</source>
        <translation>Dove</translation>
    </message>
    <message>
        <source>No, it just happens</source>
        <translation>No, avviene sempre</translation>
    </message>
    <message>
        <source>Yes, for free</source>
        <translation>Sì, senza costo</translation>
    </message>
    <message>
        <source>Yes, by paying command points</source>
        <translation>Sì, pagando punti comando</translation>
    </message>
    <message>
        <source>Yes, by giving up cards</source>
        <translation>Sì, rinunciando a delle carte</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>Facoltativa</translation>
    </message>
    <message>
        <source>Pay with</source>
        <translation>Paga con</translation>
    </message>
    <message>
        <source>the end of the turn</source>
        <translation>fine turno</translation>
    </message>
    <message>
        <source>the end of the battle</source>
        <translation>fine battaglia</translation>
    </message>
</context>
<context>
    <name>everzone::AdviceLimits</name>
    <message>
        <source>Opponents</source>
        <translation>Avversari</translation>
    </message>
</context>
<context>
    <name>everzone::ArmiesPanel</name>
    <message>
        <source>Typical armies</source>
        <translation>Armate tipiche</translation>
    </message>
    <message>
        <source>Resources</source>
        <translation>Risorse</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>The strongest army that a first hand fields within each location&apos;s resources, with the leader and up to one support: the mean of %1 hands.</source>
        <translation>L&apos;armata più forte che la prima mano schiera entro le risorse di ogni luogo, con il leader e al massimo un supporto: media di %1 mani.</translation>
    </message>
    <message>
        <source>Add locations to see the armies that the deck fields there.</source>
        <translation>Aggiungi dei luoghi per vedere le armate che il mazzo vi schiera.</translation>
    </message>
    <message>
        <source>The first 10 cards hold a unit for: %1</source>
        <translation>Almeno un&apos;unità nelle prime 10 carte: %1</translation>
    </message>
</context>
<context>
    <name>everzone::ArmySheet</name>
    <message>
        <source>Total</source>
        <translation>Totale</translation>
    </message>
    <message>
        <source>With no active unit there is no army.</source>
        <translation>Senza unità attive non c&apos;è un&apos;armata.</translation>
    </message>
    <message>
        <source>The army, line by line</source>
        <translation>L&apos;armata, riga per riga</translation>
    </message>
</context>
<context>
    <name>everzone::BattlesPanel</name>
    <message>
        <source>Battles</source>
        <translation>Battaglie</translation>
    </message>
    <message>
        <source>Command points, battle by battle</source>
        <translation>Punti comando, battaglia per battaglia</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Battaglia</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>How it ended</source>
        <translation>Com&apos;è finita</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Punti comando</translation>
    </message>
</context>
<context>
    <name>everzone::BracketView</name>
    <message>
        <source>Top cut</source>
        <translation>Fase finale</translation>
    </message>
</context>
<context>
    <name>everzone::BulkEditDialog</name>
    <message numerus="yes">
        <source>Change %n card(s)</source>
        <translation>
            <numerusform>Modifica %n carta</numerusform>
            <numerusform>Modifica %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>unchanged</source>
        <translation>invariato</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n carta modificata.</numerusform>
            <numerusform>%n carte modificate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Fill in only what is to change; a dash empties a text. A card whose kind doesn&apos;t have a value is left without it.</source>
        <translation>Compila solo ciò che deve cambiare; un trattino svuota un testo. Un valore che il tipo di una carta non prevede non le viene dato.</translation>
    </message>
    <message>
        <source>+Drone adds, -Drone removes</source>
        <translation>+Drone aggiunge, -Drone toglie</translation>
    </message>
</context>
<context>
    <name>everzone::ByHandDialog</name>
    <message>
        <source>Apply a card&apos;s text by hand</source>
        <translation>Applica a mano il testo di una carta</translation>
    </message>
    <message>
        <source>%1 (you)</source>
        <translation>%1 (tu)</translation>
    </message>
    <message>
        <source>Move cards</source>
        <translation>Sposta carte</translation>
    </message>
    <message>
        <source>Cards to draw</source>
        <translation>Carte da pescare</translation>
    </message>
    <message>
        <source>An empty deck is made anew from the retreat pile.</source>
        <translation>Se il mazzo finisce, viene rifatto con la pila ritirata.</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Pesca</translation>
    </message>
    <message>
        <source>Points to add</source>
        <translation>Punti da aggiungere</translation>
    </message>
    <message>
        <source>A negative number takes points away. A side at 0 is out of the match.</source>
        <translation>Un numero negativo toglie punti. Una fazione a 0 è fuori dalla partita.</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Punti comando</translation>
    </message>
    <message>
        <source>Army&apos;s values</source>
        <translation>Valori dell&apos;armata</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>For text that the program does not play. The move is recorded, fires no ability, and can be taken back.</source>
        <translation>Per il testo che il programma non gioca. La mossa viene registrata, non fa scattare abilità e si può ritirare.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Cards to move</source>
        <translation>Carte da spostare</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Destinazione</translation>
    </message>
    <message>
        <source>For this turn</source>
        <translation>Per questo turno</translation>
    </message>
    <message>
        <source>For this battle</source>
        <translation>Per questa battaglia</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attacco</translation>
    </message>
    <message>
        <source>Defence</source>
        <translation>Difesa</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Gittata</translation>
    </message>
    <message>
        <source>Lasts</source>
        <translation>Durata</translation>
    </message>
    <message>
        <source>These are added to the army&apos;s values; a negative number takes away.</source>
        <translation>Si sommano ai valori dell&apos;armata; un numero negativo li riduce.</translation>
    </message>
</context>
<context>
    <name>everzone::CardActions</name>
    <message>
        <source>New card…</source>
        <translation>Nuova carta…</translation>
    </message>
    <message>
        <source>Edit the card…</source>
        <translation>Modifica la carta…</translation>
    </message>
    <message>
        <source>Duplicate the card…</source>
        <translation>Duplica la carta…</translation>
    </message>
    <message>
        <source>Change the selected cards…</source>
        <translation>Modifica le carte selezionate…</translation>
    </message>
    <message>
        <source>One more copy owned</source>
        <translation>Una copia in più</translation>
    </message>
    <message>
        <source>One fewer copy owned</source>
        <translation>Una copia in meno</translation>
    </message>
    <message>
        <source>Delete the selected cards</source>
        <translation>Elimina le carte selezionate</translation>
    </message>
    <message>
        <source>Choose a picture…</source>
        <translation>Scegli un&apos;immagine…</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Togli l&apos;immagine</translation>
    </message>
    <message>
        <source>Match a folder of pictures…</source>
        <translation>Abbina una cartella di immagini…</translation>
    </message>
    <message>
        <source>Copy as rows</source>
        <translation>Copia come righe</translation>
    </message>
    <message>
        <source>Paste rows or a picture</source>
        <translation>Incolla righe o un&apos;immagine</translation>
    </message>
    <message>
        <source>Import a card list…</source>
        <translation>Importa un elenco di carte…</translation>
    </message>
    <message>
        <source>Save a blank template…</source>
        <translation>Salva un modello vuoto…</translation>
    </message>
    <message>
        <source>Export all cards…</source>
        <translation>Esporta tutte le carte…</translation>
    </message>
    <message>
        <source>Export the cards shown…</source>
        <translation>Esporta le carte mostrate…</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Switch between grid and table</source>
        <translation>Alterna griglia e tabella</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Carte più grandi</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Carte più piccole</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifica %1</translation>
    </message>
    <message>
        <source>Change the copies owned</source>
        <translation>Cambia le copie possedute</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln carta</numerusform>
            <numerusform>%Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Elimina %1</translation>
    </message>
    <message>
        <source>Deleted: %1.</source>
        <translation>Hai eliminato %1.</translation>
    </message>
    <message>
        <source>Export the cards shown, without quantities…</source>
        <translation>Esporta le carte mostrate, senza quantità…</translation>
    </message>
    <message>
        <source>Crop and turn the picture…</source>
        <translation>Ritaglia e ruota l&apos;immagine…</translation>
    </message>
    <message>
        <source>Switch between art and whole card</source>
        <translation>Alterna illustrazione e carta intera</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Apri un pacchetto…</translation>
    </message>
    <message>
        <source>Make a pack, with pictures…</source>
        <translation>Crea un pacchetto, con le immagini…</translation>
    </message>
    <message>
        <source>Abilities from the printed text…</source>
        <translation>Abilità dal testo stampato…</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Immagini</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
</context>
<context>
    <name>everzone::CardBrowser</name>
    <message>
        <source>Clear the search and filters</source>
        <translation>Azzera ricerca e filtri</translation>
    </message>
    <message>
        <source>No card matches</source>
        <translation>Nessuna carta corrisponde</translation>
    </message>
    <message>
        <source>Try fewer words, or turn off a filter.</source>
        <translation>Prova con meno parole, o togli un filtro.</translation>
    </message>
    <message>
        <source>No cards to show</source>
        <translation>Nessuna carta da mostrare</translation>
    </message>
    <message>
        <source>Enter or import cards on the Cards page.</source>
        <translation>Inserisci o importa le carte nella pagina Carte.</translation>
    </message>
    <message>
        <source>Grid of cards</source>
        <translation>Griglia di carte</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabella</translation>
    </message>
    <message>
        <source>Highest first</source>
        <translation>Ordine decrescente</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordina per</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s)</source>
        <translation>
            <numerusform>%Ln carta</numerusform>
            <numerusform>%Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Getting the cards ready to search…</source>
        <translation>Preparo le carte per la ricerca…</translation>
    </message>
</context>
<context>
    <name>everzone::CardButton</name>
    <message>
        <source>Hidden card</source>
        <translation>Carta nascosta</translation>
    </message>
    <message>
        <source>resources %1, attack %2, defence %3, range %4</source>
        <translation>risorse %1, attacco %2, difesa %3, gittata %4</translation>
    </message>
    <message>
        <source>of no use on this terrain</source>
        <translation>non serve su questo terreno</translation>
    </message>
    <message>
        <source>destroyed</source>
        <translation>distrutta</translation>
    </message>
    <message numerus="yes">
        <source>takes %n resource(s) in this turn</source>
        <translation>
            <numerusform>in questo turno impegna %n risorsa</numerusform>
            <numerusform>in questo turno impegna %n risorse</numerusform>
        </translation>
    </message>
    <message>
        <source>its ability has fired</source>
        <translation>la sua abilità è scattata</translation>
    </message>
    <message>
        <source>seen by an ability</source>
        <translation>vista grazie a un&apos;abilità</translation>
    </message>
</context>
<context>
    <name>everzone::CardComparison</name>
    <message>
        <source>Differences</source>
        <translation>Differenze</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>In your library</source>
        <translation>Nella tua libreria</translation>
    </message>
    <message>
        <source>In the pack</source>
        <translation>Nel pacchetto</translation>
    </message>
    <message>
        <source>as on the left</source>
        <translation>come a sinistra</translation>
    </message>
    <message>
        <source>as on the right</source>
        <translation>come a destra</translation>
    </message>
</context>
<context>
    <name>everzone::CardDialog</name>
    <message>
        <source>Edit card</source>
        <translation>Modifica carta</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nuova carta</translation>
    </message>
    <message>
        <source>&amp;Picture…</source>
        <translation>&amp;Immagine…</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Incolla</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Togli l&apos;immagine</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation>Prima copia un&apos;immagine.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Salva</translation>
    </message>
    <message>
        <source>&amp;Save and close</source>
        <translation>&amp;Salva e chiudi</translation>
    </message>
    <message>
        <source>Save and &amp;next</source>
        <translation>Salva e &amp;continua</translation>
    </message>
    <message>
        <source>The card %1 has this name too.</source>
        <translation>Anche la carta %1 ha questo nome.</translation>
    </message>
    <message>
        <source>Edit %1</source>
        <translation>Modifica %1</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
    <message numerus="yes">
        <source>Saved %1 (%2). %n card(s) entered so far.</source>
        <translation>
            <numerusform>Hai salvato %1 (%2). Finora %n carta inserita.</numerusform>
            <numerusform>Hai salvato %1 (%2). Finora %n carte inserite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Enter saves and starts the next card, from any box. Space ticks a terrain. Tab skips the other language, and Shift+Tab goes back to it.</source>
        <translation>Invio salva e passa alla prossima carta, da ogni casella. Spazio spunta un terreno. Tab salta l&apos;altra lingua, Maiusc+Tab ci torna.</translation>
    </message>
    <message>
        <source>This card has not been saved.</source>
        <translation>Questa carta non è stata salvata.</translation>
    </message>
    <message>
        <source>&amp;Save it</source>
        <translation>&amp;Salvala</translation>
    </message>
    <message>
        <source>&amp;Discard it</source>
        <translation>Sca&amp;rtala</translation>
    </message>
    <message>
        <source>&amp;Keep typing</source>
        <translation>&amp;Continua a scrivere</translation>
    </message>
    <message>
        <source>Crop and turn the picture…</source>
        <translation>Ritaglia e ruota l&apos;immagine…</translation>
    </message>
</context>
<context>
    <name>everzone::CardForm</name>
    <message>
        <source>Terrain (none ticked: all three)</source>
        <translation>Terreno (nessuna spunta: tutti e tre)</translation>
    </message>
    <message>
        <source>&amp;More: flavour, artist, notes, your own fields</source>
        <translation>&amp;Altro: citazione, illustratore, note, campi personali</translation>
    </message>
</context>
<context>
    <name>everzone::CardGrid</name>
    <message>
        <source>Own %1</source>
        <translation>Ne hai %1</translation>
    </message>
    <message>
        <source>Not owned</source>
        <translation>Non ne hai</translation>
    </message>
</context>
<context>
    <name>everzone::CardModel</name>
    <message>
        <source>In the deck</source>
        <translation>Nel mazzo</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
</context>
<context>
    <name>everzone::CardNameBox</name>
    <message>
        <source>Cards that fit</source>
        <translation>Carte trovate</translation>
    </message>
    <message>
        <source>No card fits. Type part of a name.</source>
        <translation>Nessuna carta. Scrivi una parte del nome.</translation>
    </message>
    <message>
        <source>%1 res. · %2</source>
        <translation>%1 ris. · %2</translation>
    </message>
</context>
<context>
    <name>everzone::CardPreview</name>
    <message>
        <source>Plays as “%1”</source>
        <translation>Si gioca come “%1”</translation>
    </message>
</context>
<context>
    <name>everzone::CardsPage</name>
    <message>
        <source>The starter cards are unofficial: they are not those of the printed game.</source>
        <translation>Le carte iniziali non sono ufficiali: non sono quelle del gioco stampato.</translation>
    </message>
    <message>
        <source>Switch between cards and sets</source>
        <translation>Alterna carte e set</translation>
    </message>
    <message>
        <source>Cards or sets</source>
        <translation>Carte o set</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Sets and collection</source>
        <translation>Set e collezione</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Esporta</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nuova carta</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Modifica</translation>
    </message>
    <message>
        <source>No cards yet</source>
        <translation>Ancora nessuna carta</translation>
    </message>
    <message>
        <source>Type your cards in one by one, or import a spreadsheet. Cards of hidden sets come back under Sets and collection.</source>
        <translation>Inserisci le tue carte una per una, o importa un foglio di calcolo. Quelle dei set nascosti si fanno riapparire da Set e collezione.</translation>
    </message>
    <message>
        <source>Blank template</source>
        <translation>Modello vuoto</translation>
    </message>
    <message>
        <source>Not owned</source>
        <translation>Non ne hai</translation>
    </message>
    <message numerus="yes">
        <source>%n copy(ies) owned</source>
        <translation>
            <numerusform>Ne hai %n copia</numerusform>
            <numerusform>Ne hai %n copie</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In %n deck(s): %1</source>
        <translation>
            <numerusform>In %n mazzo: %1</numerusform>
            <numerusform>In %n mazzi: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The card %1 is in a hidden set, or is gone.</source>
        <translation>La carta %1 è in un set nascosto, o non c&apos;è più.</translation>
    </message>
    <message>
        <source>Scan cards…</source>
        <translation>Scansiona le carte…</translation>
    </message>
    <message>
        <source>Scan</source>
        <translation>Scansiona</translation>
    </message>
    <message>
        <source>Resume scan</source>
        <translation>Riprendi la scansione</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
</context>
<context>
    <name>everzone::ClockLabel</name>
    <message>
        <source>Time left in the round; with a plus, time over</source>
        <translation>Tempo rimasto nel turno; con il segno più, tempo oltre il limite</translation>
    </message>
</context>
<context>
    <name>everzone::CollectionView</name>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Completamento</translation>
    </message>
    <message>
        <source>Cards owned</source>
        <translation>Carte possedute</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>This set is hidden. Show it to see its cards.</source>
        <translation>Questo set è nascosto. Mostralo per vederne le carte.</translation>
    </message>
    <message>
        <source>Hide the set</source>
        <translation>Nascondi il set</translation>
    </message>
    <message>
        <source>New set…</source>
        <translation>Nuovo set…</translation>
    </message>
    <message>
        <source>Rename the set…</source>
        <translation>Rinomina il set…</translation>
    </message>
    <message>
        <source>Delete the set, keep its cards</source>
        <translation>Elimina il set, ma tieni le carte</translation>
    </message>
    <message>
        <source>Delete the set and its cards</source>
        <translation>Elimina il set e le sue carte</translation>
    </message>
    <message>
        <source>Delete the set</source>
        <translation>Elimina il set</translation>
    </message>
    <message>
        <source>Default base locations</source>
        <translation>Luoghi base predefiniti</translation>
    </message>
    <message>
        <source>Every new deck starts with these three.</source>
        <translation>Ogni nuovo mazzo parte con questi tre.</translation>
    </message>
    <message>
        <source>There is none yet</source>
        <translation>Non ce n&apos;è ancora nessuno</translation>
    </message>
    <message>
        <source>Do you have the printed cards?</source>
        <translation>Hai le carte stampate?</translation>
    </message>
    <message>
        <source>Enter or import them, hide the starter set, and choose your own base locations here. A hidden set is left out of searches, but decks keep its cards.</source>
        <translation>Inseriscile o importale, nascondi il set Starter e scegli qui i tuoi luoghi base. Un set nascosto resta fuori dalle ricerche, ma i mazzi ne conservano le carte.</translation>
    </message>
    <message>
        <source>%1 — hidden</source>
        <translation>%1 — nascosto</translation>
    </message>
    <message>
        <source>Neutral cards and locations</source>
        <translation>Carte neutrali e luoghi</translation>
    </message>
    <message>
        <source>Choose the default base locations</source>
        <translation>Scegli i luoghi base predefiniti</translation>
    </message>
    <message>
        <source>Show the set</source>
        <translation>Mostra il set</translation>
    </message>
    <message>
        <source>The set&apos;s name:</source>
        <translation>Nome del set:</translation>
    </message>
    <message>
        <source>Rename the set</source>
        <translation>Rinomina il set</translation>
    </message>
    <message>
        <source>New set</source>
        <translation>Nuovo set</translation>
    </message>
    <message>
        <source>Rename the set to %1</source>
        <translation>Rinomina il set in %1</translation>
    </message>
    <message>
        <source>Make the set %1</source>
        <translation>Crea il set %1</translation>
    </message>
    <message>
        <source>Show the set %1</source>
        <translation>Mostra il set %1</translation>
    </message>
    <message>
        <source>Hide the set %1</source>
        <translation>Nascondi il set %1</translation>
    </message>
    <message>
        <source>Delete the set %1</source>
        <translation>Elimina il set %1</translation>
    </message>
    <message>
        <source>Deleted the set %1.</source>
        <translation>Hai eliminato il set %1.</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>Raggruppa per</translation>
    </message>
</context>
<context>
    <name>everzone::ColumnMapping</name>
    <message>
        <source>What the column “%1” holds</source>
        <translation>Che cosa contiene la colonna “%1”</translation>
    </message>
    <message>
        <source>Ignore</source>
        <translation>Ignora</translation>
    </message>
    <message>
        <source>The file&apos;s rows</source>
        <translation>Le righe del file</translation>
    </message>
    <message>
        <source>Your own field, under another name…</source>
        <translation>Campo personale, con un altro nome…</translation>
    </message>
    <message>
        <source>Your own: %1</source>
        <translation>Personale: %1</translation>
    </message>
    <message>
        <source>Name of the field</source>
        <translation>Nome del campo</translation>
    </message>
</context>
<context>
    <name>everzone::CropView</name>
    <message>
        <source>The part of the picture to keep</source>
        <translation>La parte dell&apos;immagine da tenere</translation>
    </message>
</context>
<context>
    <name>everzone::DecisionsPanel</name>
    <message>
        <source>Stop</source>
        <translation>Interrompi</translation>
    </message>
    <message>
        <source>Analyse</source>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Whose decisions</source>
        <translation>Di chi sono le decisioni</translation>
    </message>
    <message>
        <source>The decisions that cost most</source>
        <translation>Le decisioni costate di più</translation>
    </message>
    <message>
        <source>The strong bot is going over every decision…</source>
        <translation>Il bot forte sta riesaminando ogni decisione…</translation>
    </message>
    <message>
        <source>The analysis was stopped.</source>
        <translation>L&apos;analisi è stata interrotta.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Gioca da qui</translation>
    </message>
</context>
<context>
    <name>everzone::DeckActions</name>
    <message>
        <source>New deck…</source>
        <translation>Nuovo mazzo…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importa…</translation>
    </message>
    <message>
        <source>Import decks</source>
        <translation>Importa mazzi</translation>
    </message>
    <message>
        <source>Paste a list or code</source>
        <translation>Incolla lista o codice</translation>
    </message>
    <message>
        <source>Copy a deck list or a deck code first, then paste it here.</source>
        <translation>Copia prima una lista o un codice mazzo, poi incollalo qui.</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formati…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Rinomina…</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplica</translation>
    </message>
    <message>
        <source>Duplicate %1</source>
        <translation>Duplica %1</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Elimina il mazzo</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Play a goldfish match</source>
        <translation>Gioca una prova in solitario</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Prova in solitario</translation>
    </message>
    <message>
        <source>Run many goldfish matches</source>
        <translation>Simula migliaia di prove in solitario</translation>
    </message>
    <message>
        <source>Many matches</source>
        <translation>Simula</translation>
    </message>
    <message>
        <source>Play against a bot…</source>
        <translation>Gioca contro un bot…</translation>
    </message>
    <message>
        <source>Advice…</source>
        <translation>Consigli…</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuovo mazzo</translation>
    </message>
    <message>
        <source>Rename the deck</source>
        <translation>Rinomina il mazzo</translation>
    </message>
    <message>
        <source>New name:</source>
        <translation>Nuovo nome:</translation>
    </message>
    <message>
        <source>Delete %1</source>
        <translation>Elimina %1</translation>
    </message>
    <message>
        <source>Deleted “%1”.</source>
        <translation>Mazzo “%1” eliminato.</translation>
    </message>
    <message>
        <source>Pasted text</source>
        <translation>Testo incollato</translation>
    </message>
    <message>
        <source>Reading decks…</source>
        <translation>Lettura dei mazzi…</translation>
    </message>
    <message numerus="yes">
        <source>Import %n deck(s)</source>
        <translation>
            <numerusform>Importa %n mazzo</numerusform>
            <numerusform>Importa %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Imported “%1”.</source>
        <translation>Mazzo “%1” importato.</translation>
    </message>
    <message numerus="yes">
        <source>Imported %n deck(s).</source>
        <translation>
            <numerusform>%n mazzo importato.</numerusform>
            <numerusform>%n mazzi importati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Decks (*.txt *.json *.md *.cod *.csv *.xlsx *.ods *.dec *.pdf *.png *.jpg *.jpeg *.webp *.heic);;All files (*)</source>
        <translation>Mazzi (*.txt *.json *.md *.cod *.csv *.xlsx *.ods *.dec *.pdf *.png *.jpg *.jpeg *.webp *.heic);;Tutti i file (*)</translation>
    </message>
    <message>
        <source>Find the best deck</source>
        <translation>Trova il mazzo migliore</translation>
    </message>
    <message>
        <source>What beats this deck?</source>
        <translation>Che cosa batte questo mazzo?</translation>
    </message>
    <message>
        <source>What beats it?</source>
        <translation>Che cosa lo batte?</translation>
    </message>
</context>
<context>
    <name>everzone::DeckColumn</name>
    <message>
        <source>Leader and battle deck</source>
        <translation>Leader e mazzo battaglie</translation>
    </message>
    <message>
        <source>Cards in the deck</source>
        <translation>Carte del mazzo</translation>
    </message>
    <message>
        <source>Add: 3 and a name, then Enter</source>
        <translation>Scrivi “3 fante” e premi Invio</translation>
    </message>
    <message>
        <source>The cards that count, and the least that the format asks</source>
        <translation>Le carte che contano e il minimo richiesto dal formato</translation>
    </message>
    <message>
        <source>Double-click a card in the pool or drag it here. Or type part of its name above.

“Complete” fills the deck for you.</source>
        <translation>Fai doppio clic su una carta a sinistra o trascinala qui. Oppure scrivi sopra una parte del suo nome.

“Completa” riempie il mazzo per te.</translation>
    </message>
    <message>
        <source>One more</source>
        <translation>Una copia in più</translation>
    </message>
    <message>
        <source>One fewer</source>
        <translation>Una copia in meno</translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation>Togli tutte le copie</translation>
    </message>
    <message>
        <source>Move to the maybe list</source>
        <translation>Sposta in Forse</translation>
    </message>
    <message>
        <source>Add a card by name</source>
        <translation>Aggiungi una carta per nome</translation>
    </message>
    <message>
        <source>Show as stacks of cards</source>
        <translation>Mostra a pile di carte</translation>
    </message>
    <message>
        <source>Group by kind</source>
        <translation>Raggruppa per tipo</translation>
    </message>
    <message>
        <source>Group by resources</source>
        <translation>Raggruppa per risorse</translation>
    </message>
    <message>
        <source>Group by terrain</source>
        <translation>Raggruppa per terreno</translation>
    </message>
    <message>
        <source>Group the cards</source>
        <translation>Raggruppa le carte</translation>
    </message>
    <message>
        <source>Move into the deck</source>
        <translation>Sposta nel mazzo</translation>
    </message>
    <message>
        <source>Show on the Cards page</source>
        <translation>Mostra nella pagina Carte</translation>
    </message>
    <message>
        <source>Group by types</source>
        <translation>Raggruppa per sottotipo</translation>
    </message>
    <message>
        <source>Group by rarity</source>
        <translation>Raggruppa per rarità</translation>
    </message>
    <message>
        <source>Group by artist</source>
        <translation>Raggruppa per illustratore</translation>
    </message>
</context>
<context>
    <name>everzone::DeckLimits</name>
    <message>
        <source>Only cards that I own</source>
        <translation>Solo carte che possiedo</translation>
    </message>
    <message>
        <source>Cards to keep</source>
        <translation>Carte da tenere</translation>
    </message>
    <message>
        <source>Most copies of a card</source>
        <translation>Copie massime per carta</translation>
    </message>
    <message>
        <source>%1, as in the format</source>
        <translation>%1, come nel formato</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Nessun limite</translation>
    </message>
    <message>
        <source>This format has no limit of its own.</source>
        <translation>Questo formato non ha un suo limite.</translation>
    </message>
    <message>
        <source>Cards to keep: %1</source>
        <translation>Carte da tenere: %1</translation>
    </message>
</context>
<context>
    <name>everzone::DeckRowDelegate</name>
    <message>
        <source>Drop cards here, or press M</source>
        <translation>Trascina qui le carte o premi M</translation>
    </message>
</context>
<context>
    <name>everzone::DeckRowModel</name>
    <message>
        <source>Choose a leader</source>
        <translation>Scegli un leader</translation>
    </message>
    <message>
        <source>Base: %1</source>
        <translation>%1 Base</translation>
    </message>
    <message>
        <source>Too many: %1</source>
        <translation>In più: %1</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Forse</translation>
    </message>
</context>
<context>
    <name>everzone::DeckShelf</name>
    <message>
        <source>Your decks</source>
        <translation>I tuoi mazzi</translation>
    </message>
    <message>
        <source>Search decks</source>
        <translation>Cerca tra i mazzi</translation>
    </message>
    <message>
        <source>Search by name, tag, note or card</source>
        <translation>Cerca per nome, etichetta, nota o carta</translation>
    </message>
    <message>
        <source>Tag</source>
        <translation>Etichetta</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Ordine</translation>
    </message>
    <message>
        <source>Newest first</source>
        <translation>Prima i più recenti</translation>
    </message>
    <message>
        <source>By name</source>
        <translation>Per nome</translation>
    </message>
    <message>
        <source>All races</source>
        <translation>Tutte le razze</translation>
    </message>
    <message>
        <source>Build your first deck</source>
        <translation>Costruisci il tuo primo mazzo</translation>
    </message>
    <message>
        <source>Show all decks</source>
        <translation>Mostra tutti i mazzi</translation>
    </message>
    <message>
        <source>No decks yet</source>
        <translation>Ancora nessun mazzo</translation>
    </message>
    <message>
        <source>Begin from a race and a leader. If you already have a deck list or a deck code, paste it here or drop its file.</source>
        <translation>Parti da una razza e da un leader. Se hai già una lista o un codice mazzo, incollalo qui o trascina il suo file.</translation>
    </message>
    <message>
        <source>No deck fits</source>
        <translation>Nessun mazzo trovato</translation>
    </message>
    <message>
        <source>Try fewer words, or another race or tag.</source>
        <translation>Prova con meno parole, o con un&apos;altra razza o etichetta.</translation>
    </message>
    <message>
        <source>All tags</source>
        <translation>Tutte le etichette</translation>
    </message>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n mazzo</numerusform>
            <numerusform>%n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 su %2</translation>
    </message>
    <message>
        <source>Decks made only of hidden sets. Click to show them, or to put them away again.</source>
        <translation>Mazzi fatti solo di set nascosti. Fai clic per mostrarli o per metterli di nuovo da parte.</translation>
    </message>
    <message numerus="yes">
        <source>%n put away</source>
        <translation>
            <numerusform>%n messo da parte</numerusform>
            <numerusform>%n messi da parte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::DeckTiles</name>
    <message>
        <source>Not legal, but you can try it</source>
        <translation>Non legale, ma puoi provarlo</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>In solitario</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Partita…</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazzi</translation>
    </message>
    <message>
        <source>No match finished yet</source>
        <translation>Nessuna partita conclusa</translation>
    </message>
    <message>
        <source>Won %1 · drawn %2 · lost %3</source>
        <translation>Vinte %1 · pari %2 · perse %3</translation>
    </message>
    <message numerus="yes">
        <source>%n goldfish match(es)</source>
        <translation>
            <numerusform>%n prova in solitario</numerusform>
            <numerusform>%n prove in solitario</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>best %n turn(s)</source>
        <translation>
            <numerusform>record di %n turno</numerusform>
            <numerusform>record di %n turni</numerusform>
        </translation>
    </message>
    <message>
        <source>No match against a deck yet</source>
        <translation>Nessuna partita contro un mazzo</translation>
    </message>
</context>
<context>
    <name>everzone::DeckWorkshop</name>
    <message>
        <source>The deck&apos;s name</source>
        <translation>Nome del mazzo</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Complete from all cards</source>
        <translation>Completa con tutte le carte</translation>
    </message>
    <message>
        <source>Complete from cards I own</source>
        <translation>Completa con le carte che ho</translation>
    </message>
    <message>
        <source>Complete</source>
        <translation>Completa</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Strumenti</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Armies</source>
        <translation>Armate</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>Probabilità</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mancanti</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Versioni</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Legality and statistics</source>
        <translation>Legalità e statistiche</translation>
    </message>
    <message>
        <source>Rename the deck</source>
        <translation>Rinomina il mazzo</translation>
    </message>
</context>
<context>
    <name>everzone::DecksPage</name>
    <message>
        <source>All decks</source>
        <translation>Tutti i mazzi</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Cerca</translation>
    </message>
    <message>
        <source>Build</source>
        <translation>Costruisci</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazzi</translation>
    </message>
</context>
<context>
    <name>everzone::ErrorBanner</name>
    <message>
        <source>Restore a backup…</source>
        <translation>Ripristina un backup…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Next (%1)</source>
        <translation>Successivo (%1)</translation>
    </message>
</context>
<context>
    <name>everzone::EventDesk</name>
    <message>
        <source>Create event %1</source>
        <translation>Crea l&apos;evento %1</translation>
    </message>
    <message>
        <source>Edit event %1</source>
        <translation>Modifica l&apos;evento %1</translation>
    </message>
    <message>
        <source>Delete event %1</source>
        <translation>Elimina l&apos;evento %1</translation>
    </message>
    <message>
        <source>Deleted “%1” and its lists.</source>
        <translation>Eliminato “%1” con le sue liste.</translation>
    </message>
    <message>
        <source>Reading the lists…</source>
        <translation>Lettura delle liste…</translation>
    </message>
    <message>
        <source>There are no files in that folder.</source>
        <translation>In quella cartella non ci sono file.</translation>
    </message>
    <message numerus="yes">
        <source>Register %n list(s)</source>
        <translation>
            <numerusform>Registra %n lista</numerusform>
            <numerusform>Registra %n liste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Registered %n list(s).</source>
        <translation>
            <numerusform>Registrata %n lista.</numerusform>
            <numerusform>Registrate %n liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) had been registered before.</source>
        <translation>
            <numerusform>%n file era già registrato.</numerusform>
            <numerusform>%n file erano già registrati.</numerusform>
        </translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>Rinomina il giocatore</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n list(s)</source>
        <translation>
            <numerusform>Rimuovi %n lista</numerusform>
            <numerusform>Rimuovi %n liste</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n list(s).</source>
        <translation>
            <numerusform>Rimossa %n lista.</numerusform>
            <numerusform>Rimosse %n liste.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) not registered.</source>
        <translation>
            <numerusform>%n immagine non registrata.</numerusform>
            <numerusform>%n immagini non registrate.</numerusform>
        </translation>
    </message>
    <message>
        <source>There are several lists here. Attach just one.</source>
        <translation>Qui ci sono più liste. Allegane una sola.</translation>
    </message>
</context>
<context>
    <name>everzone::EventInspector</name>
    <message>
        <source>Cards of the list</source>
        <translation>Carte della lista</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>Breakdown</source>
        <translation>Ripartizione</translation>
    </message>
    <message>
        <source>Race and leader</source>
        <translation>Razza e leader</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Giocatori</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>Each player counts once, with their last list.</source>
        <translation>Ogni giocatore conta una volta sola, con la sua ultima lista.</translation>
    </message>
    <message>
        <source>Choose a list to see its cards and its verdict.</source>
        <translation>Scegli una lista per vederne le carte e l&apos;esito.</translation>
    </message>
    <message>
        <source>Pasted</source>
        <translation>Incollata</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 from this player. Remove those that don&apos;t count.</source>
        <translation>%1 di questo giocatore. Rimuovi quelle che non valgono.</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>Correzioni</translation>
    </message>
    <message>
        <source>No list yet. They are paired all the same, and one can be attached at any time.</source>
        <translation>Non ha ancora una lista. Gioca comunque, e la lista si può allegare in qualsiasi momento.</translation>
    </message>
</context>
<context>
    <name>everzone::ExpansionOffer</name>
    <message>
        <source>Take a look…</source>
        <translation>Dai un&apos;occhiata…</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>No, grazie</translation>
    </message>
    <message>
        <source>%1 is an unofficial expansion: cards with abilities, and six decks to play.</source>
        <translation>%1 è un&apos;espansione non ufficiale: carte con abilità e sei mazzi pronti da giocare.</translation>
    </message>
    <message>
        <source>If you change your mind, the expansion is in the File menu.</source>
        <translation>Se cambi idea, trovi l&apos;espansione nel menu File.</translation>
    </message>
</context>
<context>
    <name>everzone::ExportOptions</name>
    <message>
        <source>Only the cards I don&apos;t own</source>
        <translation>Solo le carte che non possiedo</translation>
    </message>
    <message>
        <source>Public version, without the leader</source>
        <translation>Versione pubblica, senza il leader</translation>
    </message>
    <message>
        <source>The leader is left out of the list, the deck code, the QR code and the fingerprint.</source>
        <translation>Il leader è omesso dalla lista, dal codice mazzo, dal codice QR e dall&apos;impronta.</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Player ID</source>
        <translation>Tessera</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Address of the pictures (optional)</source>
        <translation>Indirizzo delle immagini (facoltativo)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>Save ink</source>
        <translation>Risparmia inchiostro</translation>
    </message>
</context>
<context>
    <name>everzone::ExportPreview</name>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
    <message>
        <source>Preparing the preview…</source>
        <translation>Preparazione dell&apos;anteprima…</translation>
    </message>
</context>
<context>
    <name>everzone::FaceView</name>
    <message>
        <source>No card</source>
        <translation>Nessuna carta</translation>
    </message>
</context>
<context>
    <name>everzone::FilterBar</name>
    <message>
        <source>More</source>
        <translation>Altri</translation>
    </message>
    <message>
        <source>More filters</source>
        <translation>Altri filtri</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Possedute</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Almeno</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>Al massimo</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Immagine</translation>
    </message>
    <message>
        <source>With</source>
        <translation>Con</translation>
    </message>
    <message>
        <source>Without</source>
        <translation>Senza</translation>
    </message>
    <message>
        <source>Ability text</source>
        <translation>Testo dell&apos;abilità</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mancanti</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collezione</translation>
    </message>
    <message>
        <source>%1, at least</source>
        <translation>%1, almeno</translation>
    </message>
    <message>
        <source>%1, at most</source>
        <translation>%1, al massimo</translation>
    </message>
    <message>
        <source>any</source>
        <translation>qualsiasi</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>Tutti i set</translation>
    </message>
</context>
<context>
    <name>everzone::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>everzone::FormatForm</name>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Minimum cards</source>
        <translation>Minimo di carte</translation>
    </message>
    <message>
        <source>The leader counts towards the minimum</source>
        <translation>Il leader conta per il minimo</translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation>Copie per carta</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Punti comando</translation>
    </message>
    <message>
        <source>Banned cards</source>
        <translation>Carte bandite</translation>
    </message>
    <message>
        <source>Allowed sets</source>
        <translation>Set ammessi</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Nessun limite</translation>
    </message>
    <message>
        <source>Type a card&apos;s name to ban it</source>
        <translation>Scrivi il nome di una carta da bandire</translation>
    </message>
    <message>
        <source>Allow the selected card again</source>
        <translation>Riammetti la carta selezionata</translation>
    </message>
    <message>
        <source>With none ticked, all are allowed.</source>
        <translation>Senza spunte sono ammessi tutti.</translation>
    </message>
</context>
<context>
    <name>everzone::FormatsDialog</name>
    <message>
        <source>Formats</source>
        <translation>Formati</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>New format</source>
        <translation>Nuovo formato</translation>
    </message>
    <message>
        <source>Read from a file…</source>
        <translation>Leggi da un file…</translation>
    </message>
    <message>
        <source>Save to a file…</source>
        <translation>Salva in un file…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Elimina</translation>
    </message>
    <message>
        <source>The standard format is fixed. “New format” makes a copy that you can change.</source>
        <translation>Il formato standard è fisso. “Nuovo formato” ne crea una copia che puoi modificare.</translation>
    </message>
    <message>
        <source>Changes are saved at once. Ctrl+Z undoes them.</source>
        <translation>Le modifiche sono salvate subito. Ctrl+Z le annulla.</translation>
    </message>
    <message>
        <source>Edit the format %1</source>
        <translation>Modifica il formato %1</translation>
    </message>
    <message>
        <source>My format</source>
        <translation>Il mio formato</translation>
    </message>
    <message>
        <source>Delete the format %1</source>
        <translation>Elimina il formato %1</translation>
    </message>
    <message>
        <source>Deleted “%1”; its decks are now standard. Ctrl+Z brings it back.</source>
        <translation>Formato “%1” eliminato: i suoi mazzi ora sono standard. Ctrl+Z lo ripristina.</translation>
    </message>
    <message>
        <source>Read a format</source>
        <translation>Leggi un formato</translation>
    </message>
    <message>
        <source>Format files (*.json)</source>
        <translation>File di formato (*.json)</translation>
    </message>
    <message>
        <source>Import the format %1</source>
        <translation>Importa il formato %1</translation>
    </message>
    <message>
        <source>“%1” is now as in the file.</source>
        <translation>“%1” ora è come nel file.</translation>
    </message>
    <message>
        <source>Added “%1”.</source>
        <translation>Formato “%1” aggiunto.</translation>
    </message>
    <message>
        <source>Save the format</source>
        <translation>Salva il formato</translation>
    </message>
    <message>
        <source>Saved as %1.</source>
        <translation>Salvato in %1.</translation>
    </message>
</context>
<context>
    <name>everzone::HallScreen</name>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n punti</numerusform>
        </translation>
    </message>
    <message>
        <source>Space: start or pause the clock · Tab: pairings, standings, clock · Esc: close</source>
        <translation>Spazio: avvia o ferma il tempo · Tab: abbinamenti, classifica, orologio · Esc: chiudi</translation>
    </message>
    <message>
        <source>Page %1 of %2</source>
        <translation>Pagina %1 di %2</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
</context>
<context>
    <name>everzone::HandPanel</name>
    <message>
        <source>New hand</source>
        <translation>Nuova mano</translation>
    </message>
    <message>
        <source>Mulligan</source>
        <translation>Mulligan</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Mano di prova</translation>
    </message>
    <message numerus="yes">
        <source>First hand: %n card(s)</source>
        <translation>
            <numerusform>Prima mano: %n carta</numerusform>
            <numerusform>Prima mano: %n carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mulligan %1: %n card(s)</source>
        <translation>
            <numerusform>Mulligan %1: %n carta</numerusform>
            <numerusform>Mulligan %1: %n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Add units and supports to draw a hand.</source>
        <translation>Aggiungi unità e supporti per pescare una mano.</translation>
    </message>
</context>
<context>
    <name>everzone::HistoryPanel</name>
    <message>
        <source>Name a version</source>
        <translation>Dai un nome a una versione</translation>
    </message>
    <message>
        <source>Name this version…</source>
        <translation>Dai un nome alla versione…</translation>
    </message>
    <message>
        <source>Restore this version</source>
        <translation>Ripristina la versione</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versioni</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Salvata</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Modifiche</translation>
    </message>
    <message>
        <source>Compare from</source>
        <translation>Confronta da</translation>
    </message>
    <message>
        <source>Compare to</source>
        <translation>Confronta con</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>Differenze</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Prima</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Differenza</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Da</translation>
    </message>
    <message>
        <source>to</source>
        <translation>a</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ora</translation>
    </message>
    <message>
        <source>Deck: %1</source>
        <translation>Mazzo: %1</translation>
    </message>
    <message>
        <source>The same cards. Choose another version or deck.</source>
        <translation>Stesse carte. Scegli un&apos;altra versione o un altro mazzo.</translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation>Carte entrate: %1. Carte uscite: %2.</translation>
    </message>
    <message>
        <source>Name this version</source>
        <translation>Dai un nome alla versione</translation>
    </message>
    <message>
        <source>A named version stays just as it is now:</source>
        <translation>Una versione con un nome resta così com&apos;è ora:</translation>
    </message>
    <message>
        <source>Restore %1</source>
        <translation>Ripristina %1</translation>
    </message>
    <message>
        <source>Restored the version “%1”.</source>
        <translation>Versione “%1” ripristinata.</translation>
    </message>
    <message>
        <source>Show older (%1)</source>
        <translation>Mostra le precedenti (%1)</translation>
    </message>
</context>
<context>
    <name>everzone::ImportDialog</name>
    <message>
        <source>Import</source>
        <translation>Importa</translation>
    </message>
    <message>
        <source>Import cards</source>
        <translation>Importa carte</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Checking the rows…</source>
        <translation>Controllo delle righe…</translation>
    </message>
    <message numerus="yes">
        <source>%Ln new</source>
        <translation>
            <numerusform>%Ln nuova</numerusform>
            <numerusform>%Ln nuove</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln changed</source>
        <translation>
            <numerusform>%Ln modificata</numerusform>
            <numerusform>%Ln modificate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln unchanged</source>
        <translation>
            <numerusform>%Ln invariata</numerusform>
            <numerusform>%Ln invariate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln wrong</source>
        <translation>
            <numerusform>%Ln con errori</numerusform>
            <numerusform>%Ln con errori</numerusform>
        </translation>
    </message>
    <message>
        <source>there is nothing to import</source>
        <translation>non c&apos;è niente da importare</translation>
    </message>
    <message numerus="yes">
        <source>Skip %Ln wrong row(s) and import the rest</source>
        <translation>
            <numerusform>Salta %Ln riga con errori e importa il resto</numerusform>
            <numerusform>Salta le %Ln righe con errori e importa il resto</numerusform>
        </translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importa %1</translation>
    </message>
    <message>
        <source>Imported: %1, %2.</source>
        <translation>Carte importate: %1, %2.</translation>
    </message>
    <message>
        <source>Check what each column holds. Double-click a cell to correct it, or untick a row to skip it: the file stays as it is.</source>
        <translation>Controlla che cosa contiene ogni colonna. Fai doppio clic su una cella per correggerla, o togli la spunta a una riga per saltarla: il file resta com&apos;è.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lettura di %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln skipped</source>
        <translation>
            <numerusform>%Ln riga saltata</numerusform>
            <numerusform>%Ln righe saltate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln row(s) have the code of a different card of yours. For all:</source>
        <translation>
            <numerusform>%Ln riga ha il codice di un&apos;altra tua carta. Che cosa fare:</numerusform>
            <numerusform>%Ln righe hanno il codice di altre tue carte. Per tutte:</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::ImportPreview</name>
    <message>
        <source>Wrong</source>
        <translation>Con errori</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modificata</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Nuova</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Card or row</source>
        <translation>Carta o riga</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Dettagli</translation>
    </message>
    <message>
        <source>Code in use, %1</source>
        <translation>Codice già in uso, %1</translation>
    </message>
</context>
<context>
    <name>everzone::JobBar</name>
    <message>
        <source>Matches played</source>
        <translation>Partite giocate</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Interrompi</translation>
    </message>
</context>
<context>
    <name>everzone::LabPage</name>
    <message>
        <source>Goldfish</source>
        <translation>In solitario</translation>
    </message>
    <message>
        <source>One goldfish match</source>
        <translation>Una prova in solitario</translation>
    </message>
    <message>
        <source>Match-ups</source>
        <translation>Sfide</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Tutti contro tutti</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Confronto</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Play again with another seed</source>
        <translation>Rigioca con un altro seme</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Interrompi</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>Salva il rapporto…</translation>
    </message>
    <message>
        <source>Get advice…</source>
        <translation>Chiedi consigli…</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Find the best deck</source>
        <translation>Trova il mazzo migliore</translation>
    </message>
    <message>
        <source>What beats this deck?</source>
        <translation>Che cosa batte questo mazzo?</translation>
    </message>
    <message>
        <source>Find the metagame</source>
        <translation>Trova il metagame</translation>
    </message>
</context>
<context>
    <name>everzone::LayoutStep</name>
    <message>
        <source>Italian</source>
        <translation>Italiano</translation>
    </message>
    <message>
        <source>English</source>
        <translation>Inglese</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valore</translation>
    </message>
    <message>
        <source>Read on this card</source>
        <translation>Letto su questa carta</translation>
    </message>
    <message>
        <source>Kind of card</source>
        <translation>Tipo di carta</translation>
    </message>
    <message>
        <source>Printed in</source>
        <translation>Stampata in</translation>
    </message>
    <message>
        <source>Not on these cards</source>
        <translation>Non c&apos;è su queste carte</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Carta precedente</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carta successiva</translation>
    </message>
    <message>
        <source>Do this once for each kind of card: the library remembers it. Leave room for the longest name and for two digits. To redo a box, choose its value and drag again.</source>
        <translation>Basta farlo una volta per ogni tipo di carta: la libreria ricorda lo schema. Lascia spazio per il nome più lungo e per due cifre. Per rifare un riquadro, scegli il suo valore e traccialo di nuovo.</translation>
    </message>
    <message>
        <source>(nothing)</source>
        <translation>(niente)</translation>
    </message>
    <message>
        <source>Done. Try it on another card, or go on.</source>
        <translation>Fatto. Provalo su un&apos;altra carta, o continua.</translation>
    </message>
    <message>
        <source>%1: drag a box round it</source>
        <translation>%1: traccia un riquadro sulla carta</translation>
    </message>
</context>
<context>
    <name>everzone::LegalityPanel</name>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Legal deck</source>
        <translation>Mazzo legale</translation>
    </message>
    <message numerus="yes">
        <source>Not legal: %n problem(s)</source>
        <translation>
            <numerusform>Non legale: %n problema</numerusform>
            <numerusform>Non legale: %n problemi</numerusform>
        </translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation>Cambia formato</translation>
    </message>
    <message>
        <source>Pick the card meant…</source>
        <translation>Scegli la carta giusta…</translation>
    </message>
    <message>
        <source>Choose which…</source>
        <translation>Scegli quale…</translation>
    </message>
    <message>
        <source>Complete this deck</source>
        <translation>Completa il mazzo</translation>
    </message>
    <message>
        <source>Choose a leader</source>
        <translation>Scegli un leader</translation>
    </message>
    <message>
        <source>Choose locations</source>
        <translation>Scegli i luoghi</translation>
    </message>
    <message>
        <source>Matches and reports play all that these cards say.</source>
        <translation>Partite e rapporti giocano tutto ciò che dicono queste carte.</translation>
    </message>
    <message>
        <source>Text that is not played, or only in part: %1.</source>
        <translation>Testo non giocato, o solo in parte: %1.</translation>
    </message>
</context>
<context>
    <name>everzone::LibraryMirror</name>
    <message>
        <source>Remember a choice</source>
        <translation>Ricorda una scelta</translation>
    </message>
</context>
<context>
    <name>everzone::LiveLine</name>
    <message>
        <source>The change since the last edit is too small to tell from luck.</source>
        <translation>La variazione dopo l&apos;ultima modifica è troppo piccola per distinguerla dal caso.</translation>
    </message>
    <message>
        <source>Clearly better than before the last edit.</source>
        <translation>Chiaramente meglio di prima dell&apos;ultima modifica.</translation>
    </message>
    <message>
        <source>Clearly worse than before the last edit.</source>
        <translation>Chiaramente peggio di prima dell&apos;ultima modifica.</translation>
    </message>
    <message>
        <source>Live test results</source>
        <translation>Risultati delle prove in tempo reale</translation>
    </message>
    <message>
        <source>Choose the opponents</source>
        <translation>Scegli gli avversari</translation>
    </message>
    <message>
        <source>This deck cannot be played yet.</source>
        <translation>Questo mazzo non si può ancora giocare.</translation>
    </message>
    <message>
        <source>Never beats a goldfish</source>
        <translation>In solitario non vince mai</translation>
    </message>
    <message>
        <source>Goldfish in %1 turns</source>
        <translation>In solitario vince in %1 turni</translation>
    </message>
    <message>
        <source>No opponent chosen</source>
        <translation>Nessun avversario scelto</translation>
    </message>
    <message numerus="yes">
        <source>Score %1 against %n deck(s)</source>
        <translation>
            <numerusform>Punteggio %1 contro %n mazzo</numerusform>
            <numerusform>Punteggio %1 contro %n mazzi</numerusform>
        </translation>
    </message>
    <message>
        <source>Likely range: %1</source>
        <translation>Intervallo probabile: %1</translation>
    </message>
    <message>
        <source>Open in the lab</source>
        <translation>Apri nel laboratorio</translation>
    </message>
    <message>
        <source>Goldfish in %1 turns, but only %2% won</source>
        <translation>In solitario vince il %2% delle volte, in %1 turni</translation>
    </message>
</context>
<context>
    <name>everzone::LiveTable</name>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Ritira la mossa</translation>
    </message>
    <message>
        <source>Play the rest for me</source>
        <translation>Gioca tu il resto</translation>
    </message>
    <message>
        <source>Play the rest</source>
        <translation>Gioca il resto</translation>
    </message>
    <message>
        <source>Again with the same seed</source>
        <translation>Rigioca con lo stesso seme</translation>
    </message>
    <message>
        <source>Again with a new shuffle</source>
        <translation>Rimescola e rigioca</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Conferma</translation>
    </message>
    <message>
        <source>Give the other answer</source>
        <translation>Scegli l&apos;altra risposta</translation>
    </message>
    <message>
        <source>Next card (Space picks it)</source>
        <translation>Carta successiva (Spazio la sceglie)</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Carta precedente</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Un momento…</translation>
    </message>
    <message>
        <source>Seed %1.</source>
        <translation>Seme %1.</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Rivedi</translation>
    </message>
    <message>
        <source>Same seed again</source>
        <translation>Stesso seme</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Gioca ancora</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Apply a card&apos;s text by hand…</source>
        <translation>Applica a mano il testo di una carta…</translation>
    </message>
    <message>
        <source>By hand</source>
        <translation>A mano</translation>
    </message>
    <message>
        <source>Concede the match</source>
        <translation>Abbandona la partita</translation>
    </message>
</context>
<context>
    <name>everzone::MainWindow</name>
    <message>
        <source>Back up the library</source>
        <translation>Backup della libreria</translation>
    </message>
    <message>
        <source>Backing up the library…</source>
        <translation>Backup della libreria in corso…</translation>
    </message>
    <message>
        <source>Saved and verified the backup %1. To move to another computer, restore it there.</source>
        <translation>Backup salvato e verificato: %1. Per cambiare computer, ripristinalo su quello nuovo.</translation>
    </message>
    <message>
        <source>The backup is restored. What the library held before is kept in %1.</source>
        <translation>Backup ripristinato. Il contenuto precedente della libreria è conservato in %1.</translation>
    </message>
    <message>
        <source>Today&apos;s automatic backup failed. %1</source>
        <translation>Il backup automatico di oggi non è riuscito. %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;File</translation>
    </message>
    <message>
        <source>&amp;New library…</source>
        <translation>&amp;Nuova libreria…</translation>
    </message>
    <message>
        <source>New library</source>
        <translation>Nuova libreria</translation>
    </message>
    <message>
        <source>This file already exists and was left as it is. Choose another name for the new library.</source>
        <translation>Questo file esiste già e non è stato toccato. Scegli un altro nome per la nuova libreria.</translation>
    </message>
    <message>
        <source>&amp;Open another library…</source>
        <translation>&amp;Apri un&apos;altra libreria…</translation>
    </message>
    <message>
        <source>Open a library</source>
        <translation>Apri una libreria</translation>
    </message>
    <message>
        <source>&amp;Back up, or move to another computer…</source>
        <translation>Fai un &amp;backup o cambia computer…</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>&amp;Ripristina un backup…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Esci</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>M&amp;odifica</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Visualizza</translation>
    </message>
    <message>
        <source>&amp;Dark theme</source>
        <translation>Tema &amp;scuro</translation>
    </message>
    <message>
        <source>&amp;Light theme</source>
        <translation>Tema &amp;chiaro</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aiuto</translation>
    </message>
    <message>
        <source>&amp;About Everzone Deck Builder</source>
        <translation>&amp;Informazioni su Everzone Deck Builder</translation>
    </message>
    <message>
        <source>Everzone is by Marco Mingozzi, published by WinterLair. This program is not affiliated with them, and its starter cards are unofficial and model-written.</source>
        <translation>Everzone è un gioco di Marco Mingozzi, pubblicato da WinterLair. Questo programma non è affiliato né all&apos;autore né all&apos;editore; le sue carte iniziali non sono ufficiali e sono state scritte da un modello di IA.</translation>
    </message>
    <message>
        <source>Your library: %1</source>
        <translation>La tua libreria: %1</translation>
    </message>
    <message>
        <source>About Everzone Deck Builder</source>
        <translation>Informazioni su Everzone Deck Builder</translation>
    </message>
    <message>
        <source>&amp;Rules of the game</source>
        <translation>&amp;Regole del gioco</translation>
    </message>
    <message numerus="yes">
        <source>The library is still busy, and %n change(s) would be lost.</source>
        <translation>
            <numerusform>La libreria è ancora occupata e %n modifica andrebbe persa.</numerusform>
            <numerusform>La libreria è ancora occupata e %n modifiche andrebbero perse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave without saving</source>
        <translation>Esci senza salvare</translation>
    </message>
    <message>
        <source>Open a &amp;pack…</source>
        <translation>Apri un &amp;pacchetto…</translation>
    </message>
    <message>
        <source>&amp;Make a pack…</source>
        <translation>&amp;Crea un pacchetto…</translation>
    </message>
    <message>
        <source>Add the %1 &amp;expansion…</source>
        <translation>A&amp;ggiungi l&apos;espansione %1…</translation>
    </message>
    <message>
        <source>Built with Qt %1, SQLite, libzip, libxlsxwriter, QR Code generator, ZBar and LEMON.</source>
        <translation>Realizzato con Qt %1, SQLite, libzip, libxlsxwriter, QR Code generator, ZBar e LEMON.</translation>
    </message>
</context>
<context>
    <name>everzone::MakePackDialog</name>
    <message>
        <source>Include where the values stand on the printed cards, for scanning</source>
        <translation>Includi la posizione dei valori sulle carte stampate, per la scansione</translation>
    </message>
    <message>
        <source>Save the pack…</source>
        <translation>Salva il pacchetto…</translation>
    </message>
    <message>
        <source>Make a pack</source>
        <translation>Crea un pacchetto</translation>
    </message>
    <message>
        <source>The pack&apos;s name</source>
        <translation>Nome del pacchetto</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versione</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Decks, with their cards</source>
        <translation>Mazzi, con le loro carte</translation>
    </message>
    <message>
        <source>Formats</source>
        <translation>Formati</translation>
    </message>
    <message>
        <source>A pack is one file that gives your cards, with their pictures and abilities, to someone else. Your copies owned, notes and own fields stay out. To correct a pack, make a later version with the same name.</source>
        <translation>Un pacchetto è un solo file con cui dai ad altri le tue carte, complete di immagini e abilità. Le copie che possiedi, le note e i tuoi campi restano fuori. Per correggere un pacchetto, creane una versione successiva con lo stesso nome.</translation>
    </message>
    <message>
        <source>No set</source>
        <translation>Nessun set</translation>
    </message>
    <message>
        <source>Cards: %1. With a picture: %2.</source>
        <translation>Carte: %1. Con immagine: %2.</translation>
    </message>
    <message>
        <source>Tick a set or a deck.</source>
        <translation>Spunta un set o un mazzo.</translation>
    </message>
    <message>
        <source>Give the pack a name.</source>
        <translation>Dai un nome al pacchetto.</translation>
    </message>
    <message>
        <source>Writing %1</source>
        <translation>Scrittura di %1</translation>
    </message>
    <message>
        <source>Saved %1. Whoever you send it to opens it with a double click.</source>
        <translation>Hai salvato %1. Chi lo riceve lo apre con un doppio clic.</translation>
    </message>
</context>
<context>
    <name>everzone::MatchList</name>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contro %2</translation>
    </message>
    <message>
        <source>Draw</source>
        <comment>nobody won</comment>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Won by %1</source>
        <translation>Vinta da %1</translation>
    </message>
    <message>
        <source>In progress, battle %1</source>
        <translation>In corso, battaglia %1</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
</context>
<context>
    <name>everzone::MatchLog</name>
    <message>
        <source>Match log</source>
        <translation>Cronaca della partita</translation>
    </message>
</context>
<context>
    <name>everzone::MissingPanel</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>e un altro</numerusform>
            <numerusform>e altri %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Copy shopping list</source>
        <translation>Copia la lista della spesa</translation>
    </message>
    <message>
        <source>The deck&apos;s cards in the collection</source>
        <translation>Le carte del mazzo nella collezione</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Needed</source>
        <translation>Usate</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Tue</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>Mancano</translation>
    </message>
    <message>
        <source>Also in</source>
        <translation>Anche in</translation>
    </message>
    <message>
        <source>You own every card of this deck.</source>
        <translation>Possiedi tutte le carte di questo mazzo.</translation>
    </message>
    <message numerus="yes">
        <source>Your collection lacks %n card(s) of this deck. Enter the copies that you own on the Cards page.</source>
        <translation>
            <numerusform>Alla tua collezione manca %n carta di questo mazzo. Inserisci le copie che possiedi nella pagina Carte.</numerusform>
            <numerusform>Alla tua collezione mancano %n carte di questo mazzo. Inserisci le copie che possiedi nella pagina Carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>To play it, you would take %n card(s) from your other decks.</source>
        <translation>
            <numerusform>Per giocarlo dovresti prendere %n carta dagli altri tuoi mazzi.</numerusform>
            <numerusform>Per giocarlo dovresti prendere %n carte dagli altri tuoi mazzi.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add cards to see which of them you own.</source>
        <translation>Aggiungi delle carte per vedere quali possiedi.</translation>
    </message>
    <message numerus="yes">
        <source>Copied a list of %n missing card(s).</source>
        <translation>
            <numerusform>Copiata la lista con %n carta mancante.</numerusform>
            <numerusform>Copiata la lista con %n carte mancanti.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::NewDeckDialog</name>
    <message>
        <source>Leaders</source>
        <translation>Leader</translation>
    </message>
    <message>
        <source>There is no leader of this race to choose. You can begin without one.</source>
        <translation>Non c&apos;è nessun leader di questa razza da scegliere. Puoi cominciare anche senza.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuovo mazzo</translation>
    </message>
    <message>
        <source>Create the deck</source>
        <translation>Crea il mazzo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>The three base locations are added for you.</source>
        <translation>I tre luoghi base vengono aggiunti da soli.</translation>
    </message>
    <message>
        <source>Choose a race and a leader</source>
        <translation>Scegli razza e leader</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nome</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>%1 deck</source>
        <translation>Mazzo %1</translation>
    </message>
</context>
<context>
    <name>everzone::NextStepBar</name>
    <message>
        <source>Rounds and top cut…</source>
        <translation>Turni e fase finale…</translation>
    </message>
    <message>
        <source>Rounds and top cut</source>
        <translation>Turni e fase finale</translation>
    </message>
    <message>
        <source>Take back the last round</source>
        <translation>Annulla l&apos;ultimo turno</translation>
    </message>
    <message>
        <source>Reset the clock</source>
        <translation>Azzera il tempo</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Ferma il tempo</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Avvia il tempo</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>Aggiungi giocatori…</translation>
    </message>
    <message>
        <source>Start the tournament…</source>
        <translation>Inizia il torneo…</translation>
    </message>
    <message>
        <source>Enter results</source>
        <translation>Inserisci i risultati</translation>
    </message>
    <message>
        <source>Print the standings…</source>
        <translation>Stampa la classifica…</translation>
    </message>
    <message>
        <source>Pair round %1</source>
        <translation>Abbina il turno %1</translation>
    </message>
    <message>
        <source>Go on: %1</source>
        <translation>Prosegui: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) with no legal list. They are paired all the same, unless you drop them.</source>
        <translation>
            <numerusform>%n giocatore non ha una lista legale. Viene abbinato comunque, se non lo ritiri.</numerusform>
            <numerusform>%n giocatori non hanno una lista legale. Vengono abbinati comunque, se non li ritiri.</numerusform>
        </translation>
    </message>
    <message>
        <source>When everyone is in, start: you choose the rounds and the top cut next.</source>
        <translation>Quando ci sono tutti, inizia: subito dopo scegli i turni e la fase finale.</translation>
    </message>
    <message>
        <source>Print or show the pairings, then start the clock.</source>
        <translation>Stampa o mostra gli abbinamenti, poi avvia il tempo.</translation>
    </message>
    <message>
        <source>Enter each result as it comes in.</source>
        <translation>Inserisci i risultati man mano che arrivano.</translation>
    </message>
    <message>
        <source>A result can still be corrected, under Rounds.</source>
        <translation>In Turni puoi ancora correggere un risultato.</translation>
    </message>
    <message>
        <source>Every result is in. Drop whoever is leaving before you go on.</source>
        <translation>Prima di proseguire, ritira chi lascia il torneo.</translation>
    </message>
</context>
<context>
    <name>everzone::NotesPanel</name>
    <message>
        <source>Tags</source>
        <translation>Etichette</translation>
    </message>
    <message>
        <source>Separated by commas: tournament, fast, to try</source>
        <translation>Separate da virgole: torneo, veloce, da provare</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>How the deck wins, when to mulligan, what to try next…</source>
        <translation>Come vince il mazzo, quando fare mulligan, che cosa provare…</translation>
    </message>
    <message>
        <source>Edit the tags</source>
        <translation>Modifica le etichette</translation>
    </message>
    <message>
        <source>Notes can have at most %1 characters.</source>
        <translation>Le note possono avere al massimo %1 caratteri.</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Modifica le note</translation>
    </message>
</context>
<context>
    <name>everzone::OddsPanel</name>
    <message>
        <source>Odds hand by hand</source>
        <translation>Probabilità mano per mano</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>In this hand</source>
        <translation>In questa mano</translation>
    </message>
    <message>
        <source>By this hand</source>
        <translation>Entro questa</translation>
    </message>
    <message>
        <source>The cards to draw</source>
        <translation>Le carte da pescare</translation>
    </message>
    <message>
        <source>Search, or select cards in the deck</source>
        <translation>Cerca, o seleziona carte nel mazzo</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Almeno</translation>
    </message>
    <message>
        <source>In this hand or an earlier one, if you mulligan until you have them.</source>
        <translation>In questa mano o in una precedente, se fai mulligan finché non le trovi.</translation>
    </message>
    <message>
        <source>of</source>
        <translation>tra</translation>
    </message>
    <message>
        <source>kind:unit terrain:%1</source>
        <translation>tipo:unità terreno:%1</translation>
    </message>
    <message>
        <source>kind:support</source>
        <translation>tipo:supporto</translation>
    </message>
    <message>
        <source>Add units and supports to the deck first.</source>
        <translation>Prima aggiungi al mazzo unità e supporti.</translation>
    </message>
    <message>
        <source>Which cards do you want to draw? Pick a group above, type a search such as “attack&gt;=4”, or select cards in the deck (Ctrl+click for several).</source>
        <translation>Quali carte vuoi pescare? Scegli un gruppo qui sopra, scrivi una ricerca come “attacco&gt;=4” o seleziona delle carte nel mazzo (Ctrl+clic per più di una).</translation>
    </message>
    <message numerus="yes">
        <source>that the first hand holds at least %1 of these %n card(s), from a deck of %2. The leader is already in hand and does not count.</source>
        <translation>
            <numerusform>che la prima mano contenga almeno %1 di %n carta, su un mazzo di %2. Il leader è già in mano e non conta.</numerusform>
            <numerusform>che la prima mano contenga almeno %1 di queste %n carte, su un mazzo di %2. Il leader è già in mano e non conta.</numerusform>
        </translation>
    </message>
    <message>
        <source>First hand</source>
        <translation>Prima mano</translation>
    </message>
    <message numerus="yes">
        <source>After %n mulligan(s)</source>
        <translation>
            <numerusform>Dopo %n mulligan</numerusform>
            <numerusform>Dopo %n mulligan</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::OpenDeck</name>
    <message>
        <source>Add %1</source>
        <translation>Aggiungi %1</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>Togli %1</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Sposta %1</translation>
    </message>
    <message>
        <source>Done: %1</source>
        <translation>“%1”: fatto</translation>
    </message>
    <message>
        <source>The deck cannot be completed</source>
        <translation>Impossibile completare il mazzo</translation>
    </message>
    <message>
        <source>The deck is already complete.</source>
        <translation>Il mazzo è già completo.</translation>
    </message>
    <message>
        <source>Complete the deck</source>
        <translation>Completa il mazzo</translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s).</source>
        <translation>
            <numerusform>%n carta aggiunta.</numerusform>
            <numerusform>%n carte aggiunte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Moved %n card(s) that broke a rule to the maybe list.</source>
        <translation>
            <numerusform>%n carta violava una regola ed è ora in Forse.</numerusform>
            <numerusform>%n carte violavano una regola e sono ora in Forse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::OpponentList</name>
    <message>
        <source>Opponents</source>
        <translation>Avversari</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>A deck of weight ×2 is met twice as often. Click it, or press F2.</source>
        <translation>Un mazzo di peso ×2 si incontra il doppio delle volte. Fai clic sul peso, o premi F2.</translation>
    </message>
</context>
<context>
    <name>everzone::OpponentPicker</name>
    <message>
        <source>Where the opponents come from</source>
        <translation>Da dove vengono gli avversari</translation>
    </message>
    <message>
        <source>The saved metagame</source>
        <translation>Il metagame salvato</translation>
    </message>
    <message>
        <source>The usual decks</source>
        <translation>I soliti mazzi</translation>
    </message>
    <message>
        <source>My own choice</source>
        <translation>La mia scelta</translation>
    </message>
</context>
<context>
    <name>everzone::OutcomeTable</name>
    <message>
        <source>What to do about a code in use</source>
        <translation>Che cosa fare di un codice già in uso</translation>
    </message>
    <message>
        <source>Replace mine</source>
        <translation>Sostituisci la mia</translation>
    </message>
    <message>
        <source>Keep both</source>
        <translation>Tieni entrambe</translation>
    </message>
    <message>
        <source>Skip the row</source>
        <translation>Salta la riga</translation>
    </message>
    <message>
        <source>What the import will do</source>
        <translation>Che cosa farà l&apos;importazione</translation>
    </message>
</context>
<context>
    <name>everzone::OutputBar</name>
    <message>
        <source>&amp;Open</source>
        <translation>&amp;Apri</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copia</translation>
    </message>
    <message>
        <source>&amp;Print…</source>
        <translation>Stam&amp;pa…</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Salva…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Inviato alla stampante.</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Salva</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Salvataggio in corso…</translation>
    </message>
    <message>
        <source>Saved “%1”.</source>
        <translation>Salvato “%1”.</translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” and %n more file(s) beside it.</source>
        <translation>
            <numerusform>Salvato “%1”, con accanto %n altro file.</numerusform>
            <numerusform>Salvato “%1”, con accanto altri %n file.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::OwnFieldsForm</name>
    <message>
        <source>Add a field of your own…</source>
        <translation>Aggiungi un campo personale…</translation>
    </message>
    <message>
        <source>Add a field of your own</source>
        <translation>Aggiungi un campo personale</translation>
    </message>
    <message>
        <source>Its name, such as Price or Shelf:</source>
        <translation>Il suo nome, per esempio Prezzo o Scaffale:</translation>
    </message>
</context>
<context>
    <name>everzone::PackCardList</name>
    <message>
        <source>Code</source>
        <translation>Codice</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>What happens</source>
        <translation>Che cosa succede</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nuova carta</translation>
    </message>
    <message>
        <source>No change</source>
        <translation>Non cambia</translation>
    </message>
    <message>
        <source>Yours stays</source>
        <translation>Resta la tua</translation>
    </message>
    <message>
        <source>Added beside yours</source>
        <translation>Si aggiunge alla tua</translation>
    </message>
    <message>
        <source>Is updated</source>
        <translation>Viene aggiornata</translation>
    </message>
    <message>
        <source>Replaces yours</source>
        <translation>Sostituisce la tua</translation>
    </message>
</context>
<context>
    <name>everzone::PackDialog</name>
    <message>
        <source>Keep both</source>
        <translation>Tieni entrambe</translation>
    </message>
    <message>
        <source>Keep mine</source>
        <translation>Tieni la mia</translation>
    </message>
    <message>
        <source>Take the pack&apos;s</source>
        <translation>Prendi quella del pacchetto</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Apri un pacchetto</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>Lettura di %1</translation>
    </message>
    <message>
        <source>What to do with this card</source>
        <translation>Che cosa fare con questa carta</translation>
    </message>
    <message>
        <source>Hide the unofficial starter cards and their decks</source>
        <translation>Nascondi le carte iniziali non ufficiali e i loro mazzi</translation>
    </message>
    <message>
        <source>Add to my library</source>
        <translation>Aggiungi alla mia libreria</translation>
    </message>
    <message>
        <source>%1, version %2</source>
        <translation>%1, versione %2</translation>
    </message>
    <message>
        <source>You already have version %1, which is later. Its corrections would be lost.</source>
        <translation>Hai già la versione %1, che è più recente. Le sue correzioni andrebbero perse.</translation>
    </message>
    <message>
        <source>The pack&apos;s cards</source>
        <translation>Le carte del pacchetto</translation>
    </message>
    <message numerus="yes">
        <source>%Ln code(s) belong to other cards of yours:</source>
        <translation>
            <numerusform>%Ln codice è già di un&apos;altra tua carta:</numerusform>
            <numerusform>%Ln codici sono già di altre tue carte:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) that you entered or edited differ:</source>
        <translation>
            <numerusform>%Ln carta inserita o modificata da te è diversa:</numerusform>
            <numerusform>%Ln carte inserite o modificate da te sono diverse:</numerusform>
        </translation>
    </message>
    <message>
        <source>This card:</source>
        <translation>Questa carta:</translation>
    </message>
    <message>
        <source>Open the pack %1</source>
        <translation>Apri il pacchetto %1</translation>
    </message>
    <message>
        <source>“%1” is in your library. %2</source>
        <translation>“%1” è nella tua libreria. %2</translation>
    </message>
</context>
<context>
    <name>everzone::PagePreview</name>
    <message>
        <source>Previous page</source>
        <translation>Pagina precedente</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Pagina successiva</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Ingrandisci</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Anteprima</translation>
    </message>
</context>
<context>
    <name>everzone::PairingsModel</name>
    <message>
        <source>Playing</source>
        <translation>In corso</translation>
    </message>
    <message>
        <source>they have already met</source>
        <translation>si sono già incontrati</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>ritiro</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punti</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Avversario</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
</context>
<context>
    <name>everzone::PhaseStrip</name>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
</context>
<context>
    <name>everzone::PhotosStep</name>
    <message>
        <source>Add photos…</source>
        <translation>Aggiungi foto…</translation>
    </message>
    <message>
        <source>Drop photos of your cards here</source>
        <translation>Trascina qui le foto delle tue carte</translation>
    </message>
    <message>
        <source>Phone photos, scans or PDFs: of one card, of cards laid a little apart on a plain table, or of a binder page. Shoot from above, in even light and without flash. Nothing leaves this computer.</source>
        <translation>Foto del telefono, scansioni o PDF: di una carta, di più carte un po&apos; distanziate su un tavolo o della pagina di un raccoglitore. Scatta dall&apos;alto, con luce uniforme e senza flash. Nulla esce da questo computer.</translation>
    </message>
    <message>
        <source>Choose photos…</source>
        <translation>Scegli le foto…</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carta successiva</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Carta precedente</translation>
    </message>
    <message>
        <source>Photos</source>
        <translation>Foto</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Throw out</source>
        <translation>Escludi</translation>
    </message>
    <message>
        <source>Add a missed card</source>
        <translation>Aggiungi una carta mancante</translation>
    </message>
    <message>
        <source>Choose photos of cards</source>
        <translation>Scegli le foto delle carte</translation>
    </message>
    <message>
        <source>Pictures and PDFs (%1)</source>
        <translation>Immagini e PDF (%1)</translation>
    </message>
    <message>
        <source>Looking for cards</source>
        <translation>Ricerca delle carte</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out, such as %1</source>
        <translation>
            <numerusform>%n file tralasciato, cioè %1</numerusform>
            <numerusform>%n file tralasciati, tra cui %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Nessuna carta</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>Click a card to see its cut, and drag a corner that is off. The arrow keys go through cards and photos.</source>
        <translation>Clicca una carta per vederne il ritaglio e trascina gli angoli fuori posto. Con le frecce scorri carte e foto.</translation>
    </message>
</context>
<context>
    <name>everzone::PileButton</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2. Click to look.</source>
        <translation>%1: %2. Fai clic per guardare.</translation>
    </message>
    <message>
        <source>Deck</source>
        <comment>the army deck</comment>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Retreat</source>
        <comment>the retreat pile</comment>
        <translation>Ritirata</translation>
    </message>
    <message>
        <source>Fallen</source>
        <comment>the fallen pile</comment>
        <translation>Caduti</translation>
    </message>
    <message>
        <source>%1: %2. Click for the cards seen so far.</source>
        <translation>%1: %2. Fai clic per le carte viste finora.</translation>
    </message>
    <message>
        <source>%1 · cards seen so far</source>
        <translation>%1 · carte viste finora</translation>
    </message>
    <message>
        <source>The cards that this player has shown in the match, wherever they are now.</source>
        <translation>Le carte che questo giocatore ha mostrato nella partita, ovunque si trovino adesso.</translation>
    </message>
    <message>
        <source>What is left to draw, in no order.</source>
        <translation>Le carte che restano da pescare, non in ordine.</translation>
    </message>
    <message>
        <source>The number is the most copies seen at once.</source>
        <translation>Il numero indica quante copie se ne sono viste insieme al massimo.</translation>
    </message>
    <message numerus="yes">
        <source>Units for this terrain: %1 of %n card(s).</source>
        <translation>
            <numerusform>Unità adatte a questo terreno: %1 su %n carta.</numerusform>
            <numerusform>Unità adatte a questo terreno: %1 su %n carte.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PlayPage</name>
    <message>
        <source>New match…</source>
        <translation>Nuova partita…</translation>
    </message>
    <message>
        <source>Open match file…</source>
        <translation>Apri file di partita…</translation>
    </message>
    <message>
        <source>Save match file…</source>
        <translation>Salva file di partita…</translation>
    </message>
    <message>
        <source>Leave the table</source>
        <translation>Lascia il tavolo</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Animate the table</source>
        <translation>Anima il tavolo</translation>
    </message>
    <message>
        <source>A match needs a deck. Build or import one first.</source>
        <translation>Per una partita serve un mazzo. Prima creane o importane uno.</translation>
    </message>
    <message>
        <source>Open match file</source>
        <translation>Apri file di partita</translation>
    </message>
    <message>
        <source>Save match file</source>
        <translation>Salva file di partita</translation>
    </message>
    <message>
        <source>Match saved to %1.</source>
        <translation>Partita salvata in %1.</translation>
    </message>
    <message>
        <source>Match files (*.ezmatch *.json)</source>
        <translation>File di partita (*.ezmatch *.json)</translation>
    </message>
</context>
<context>
    <name>everzone::PlayersView</name>
    <message>
        <source>Who is playing?</source>
        <translation>Chi gioca?</translation>
    </message>
    <message>
        <source>Drop the players&apos; lists here: text files, deck codes, their sheets or deck pictures, even as photos. Or just type their names.</source>
        <translation>Trascina qui le liste dei giocatori: file di testo, codici mazzo, schede o immagini dei mazzi, anche fotografate. Oppure scrivi soltanto i nomi.</translation>
    </message>
    <message>
        <source>Rename player</source>
        <translation>Rinomina il giocatore</translation>
    </message>
    <message>
        <source>Add players…</source>
        <translation>Aggiungi giocatori…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Aggiungi una cartella…</translation>
    </message>
    <message>
        <source>Folder of deck lists</source>
        <translation>Cartella delle liste</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Aggiungi file…</translation>
    </message>
    <message>
        <source>Deck lists</source>
        <translation>Liste dei mazzi</translation>
    </message>
    <message>
        <source>Paste codes…</source>
        <translation>Incolla codici…</translation>
    </message>
    <message>
        <source>Add a deck from the shelf…</source>
        <translation>Aggiungi uno dei tuoi mazzi…</translation>
    </message>
    <message>
        <source>Add lists</source>
        <translation>Aggiungi liste</translation>
    </message>
    <message>
        <source>Mend…</source>
        <translation>Correggi…</translation>
    </message>
    <message>
        <source>From a file or picture…</source>
        <translation>Da un file o da un&apos;immagine…</translation>
    </message>
    <message>
        <source>From a code or text…</source>
        <translation>Da un codice o da un testo…</translation>
    </message>
    <message>
        <source>From the shelf…</source>
        <translation>Dai tuoi mazzi…</translation>
    </message>
    <message>
        <source>Attach a list</source>
        <translation>Allega lista</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>Ritira</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Selected player</source>
        <translation>Giocatore selezionato</translation>
    </message>
    <message>
        <source>Readmit</source>
        <translation>Riammetti</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Aggiungi %n giocatore</numerusform>
            <numerusform>Aggiungi %n giocatori</numerusform>
        </translation>
    </message>
    <message>
        <source>Mend the list of %1</source>
        <translation>Correggi la lista di %1</translation>
    </message>
    <message>
        <source>Readmit %1</source>
        <translation>Riammetti %1</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Ritira %1</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n player(s)</source>
        <translation>
            <numerusform>Rimuovi %n giocatore</numerusform>
            <numerusform>Rimuovi %n giocatori</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n player(s).</source>
        <translation>
            <numerusform>%n giocatore rimosso.</numerusform>
            <numerusform>%n giocatori rimossi.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PointsChart</name>
    <message>
        <source>Command points over the match</source>
        <translation>Punti comando nel corso della partita</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Battaglia %1</translation>
    </message>
</context>
<context>
    <name>everzone::PoolPanel</name>
    <message>
        <source>Only cards that suit the deck</source>
        <translation>Solo carte adatte al mazzo</translation>
    </message>
    <message>
        <source>One kind of card</source>
        <translation>Un solo tipo di carta</translation>
    </message>
    <message>
        <source>Add the pool&apos;s card to the maybe list</source>
        <translation>Aggiungi a Forse la carta scelta a sinistra</translation>
    </message>
    <message>
        <source>Cards of the deck&apos;s race or of none, that its format allows</source>
        <translation>Carte della razza del mazzo o neutrali, ammesse dal suo formato</translation>
    </message>
    <message>
        <source>Only %1 and neutral cards</source>
        <translation>Solo carte %1 e neutrali</translation>
    </message>
    <message numerus="yes">
        <source>Add %n copies</source>
        <translation>
            <numerusform>Aggiungi %n copia</numerusform>
            <numerusform>Aggiungi %n copie</numerusform>
        </translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Togli una copia</translation>
    </message>
    <message>
        <source>Add to the maybe list</source>
        <translation>Aggiungi a Forse</translation>
    </message>
</context>
<context>
    <name>everzone::PrintedTextsDialog</name>
    <message>
        <source>Can&apos;t be read</source>
        <translation>Non si può leggere</translation>
    </message>
    <message>
        <source>Abilities from the printed text</source>
        <translation>Abilità dal testo stampato</translation>
    </message>
    <message>
        <source>All sets</source>
        <translation>Tutti i set</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Printed text</source>
        <translation>Testo stampato</translation>
    </message>
    <message>
        <source>Afterwards</source>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>No card here has printed text that isn&apos;t played yet.</source>
        <translation>Qui nessuna carta ha un testo ancora non giocato.</translation>
    </message>
    <message>
        <source>Cards whose text isn&apos;t played yet: %1. Those that can be read, in full or in part: %2. Write the rest in each card&apos;s form.</source>
        <translation>Carte con un testo ancora non giocato: %1. Leggibili, in tutto o in parte: %2. Il resto si scrive nella scheda di ogni carta.</translation>
    </message>
    <message numerus="yes">
        <source>Give abilities to %n card(s)</source>
        <translation>
            <numerusform>Dai le abilità a %n carta</numerusform>
            <numerusform>Dai le abilità a %n carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n carta modificata.</numerusform>
            <numerusform>%n carte modificate.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::PromptBar</name>
    <message>
        <source>Of winning the match, as far as you can tell: standard bots play on from here, guessing all that you cannot see.</source>
        <translation>Di vincere la partita, per quanto puoi saperne: i bot standard proseguono da qui, ipotizzando tutto ciò che non vedi.</translation>
    </message>
</context>
<context>
    <name>everzone::ProxyPicker</name>
    <message>
        <source>Cards to print</source>
        <translation>Carte da stampare</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copie</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Tutte</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n carte</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::ReportPane</name>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Watch a match</source>
        <translation>Guarda una partita</translation>
    </message>
    <message>
        <source>Nothing to play yet</source>
        <translation>Non c&apos;è ancora niente da giocare</translation>
    </message>
    <message>
        <source>Playing…</source>
        <translation>Partite in corso…</translation>
    </message>
    <message>
        <source>The report appears here as soon as the bots have finished.</source>
        <translation>Il rapporto compare qui appena i bot hanno finito.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>Prova interrotta</translation>
    </message>
    <message>
        <source>Fewer matches, or the standard bot, take less time.</source>
        <translation>Con meno partite, o con il bot standard, ci vuole meno tempo.</translation>
    </message>
    <message>
        <source>Build a deck</source>
        <translation>Costruisci un mazzo</translation>
    </message>
    <message>
        <source>Nothing to compare with</source>
        <translation>Niente con cui confrontarlo</translation>
    </message>
    <message>
        <source>No deck to test</source>
        <translation>Nessun mazzo da provare</translation>
    </message>
    <message>
        <source>Edit this deck or build another, then compare the two here.</source>
        <translation>Modifica questo mazzo o costruiscine un altro, poi confrontali qui.</translation>
    </message>
    <message>
        <source>The lab plays thousands of matches with a deck and shows how it does.</source>
        <translation>Il laboratorio gioca migliaia di partite con un mazzo e ti mostra come se la cava.</translation>
    </message>
    <message>
        <source>This match</source>
        <translation>Questa partita</translation>
    </message>
    <message>
        <source>Any match, by its number…</source>
        <translation>Una partita qualsiasi, per numero…</translation>
    </message>
    <message>
        <source>Its number, from 1 to %1:</source>
        <translation>Il suo numero, da 1 a %1:</translation>
    </message>
    <message>
        <source>Playing the match again</source>
        <translation>Ricostruzione della partita</translation>
    </message>
</context>
<context>
    <name>everzone::RestoreDialog</name>
    <message>
        <source>Restore a backup</source>
        <translation>Ripristina un backup</translation>
    </message>
    <message>
        <source>Automatic backups</source>
        <translation>Backup automatici</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quando</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Dimensione</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Da un file…</translation>
    </message>
    <message>
        <source>The library goes back to how it was at that time. What it holds now is backed up first, so you can change your mind.</source>
        <translation>La libreria torna com&apos;era in quel momento. Prima viene fatto un backup del contenuto attuale, così puoi sempre ripensarci.</translation>
    </message>
    <message>
        <source>Coming from another computer? Choose “From a file…” and pick the backup that you saved there.</source>
        <translation>Arrivi da un altro computer? Scegli “Da un file…” e indica il backup che hai salvato lì.</translation>
    </message>
    <message>
        <source>Everzone libraries (*.db);;All files (*)</source>
        <translation>Librerie di Everzone (*.db);;Tutti i file (*)</translation>
    </message>
</context>
<context>
    <name>everzone::ResultBox</name>
    <message>
        <source>Type a table or a name, then press ← or → for the winner, = for a draw</source>
        <translation>Scrivi un tavolo o un nome, poi premi ← o → per chi vince, = per il pareggio</translation>
    </message>
</context>
<context>
    <name>everzone::ReviewForm</name>
    <message>
        <source>Unsure: check it against the picture.</source>
        <translation>Valore incerto: confrontalo con l&apos;immagine.</translation>
    </message>
</context>
<context>
    <name>everzone::ReviewStep</name>
    <message>
        <source>Mark this kind&apos;s layout</source>
        <translation>Segna lo schema di questo tipo</translation>
    </message>
    <message>
        <source>Enter: confirm · Tab: next unsure value · F2: kind · F3: race · Ctrl+1, 2, 3: land, sea, space
PgUp, PgDown: other cards · Ctrl+R: turn · F8: throw out</source>
        <translation>Invio: conferma · Tab: valore incerto · F2: tipo · F3: razza · Ctrl+1, 2, 3: terra, mare, spazio
Pag su, Pag giù: altre carte · Ctrl+R: ruota · F8: escludi</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Ruota</translation>
    </message>
    <message>
        <source>Throw out</source>
        <translation>Escludi</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Carta precedente</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carta successiva</translation>
    </message>
    <message>
        <source>Card %1 of %2</source>
        <translation>Carta %1 di %2</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Riprendi</translation>
    </message>
    <message>
        <source>This card is thrown out.</source>
        <translation>Questa carta è esclusa.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lettura…</translation>
    </message>
    <message>
        <source>Another copy of “%1”, which is not counted.</source>
        <translation>Un&apos;altra copia di “%1”, che non viene contata.</translation>
    </message>
    <message>
        <source>Another copy of “%1”: that makes %2 owned. Its values stay as they are.</source>
        <translation>Un&apos;altra copia di “%1”: in tutto ne hai %2. I suoi valori non cambiano.</translation>
    </message>
    <message>
        <source>“%1” is known with the code %2. With another code, this is a new card.</source>
        <translation>“%1” esiste già con il codice %2. Con un altro codice, questa è una carta nuova.</translation>
    </message>
    <message>
        <source>Confirmed.</source>
        <translation>Confermata.</translation>
    </message>
    <message>
        <source>Nothing is read until you mark where the values stand.</source>
        <translation>Non viene letto nulla finché non segni la posizione dei valori.</translation>
    </message>
    <message>
        <source>Read with the layout of another kind.</source>
        <translation>Letta con lo schema di un altro tipo.</translation>
    </message>
    <message>
        <source>Another copy</source>
        <translation>Un&apos;altra copia</translation>
    </message>
    <message>
        <source>“%1” is already among your cards. Count further copies as owned?</source>
        <translation>“%1” è già tra le tue carte. Vuoi contare le altre copie tra quelle possedute?</translation>
    </message>
    <message>
        <source>Your answer holds for the rest of this scan. Either way, a card that has no picture gets the scanned one.</source>
        <translation>La risposta vale per il resto di questa scansione. In ogni caso, una carta senza immagine riceve quella scansionata.</translation>
    </message>
    <message>
        <source>Count them</source>
        <translation>Contale</translation>
    </message>
    <message>
        <source>Don&apos;t count them</source>
        <translation>Non contarle</translation>
    </message>
</context>
<context>
    <name>everzone::ReviewTable</name>
    <message>
        <source>To the start</source>
        <translation>All&apos;inizio</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Un passo indietro</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Un passo avanti</translation>
    </message>
    <message>
        <source>To the end</source>
        <translation>Alla fine</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Whose cards to show</source>
        <translation>Di chi mostrare le carte</translation>
    </message>
    <message>
        <source>Position in the match</source>
        <translation>Punto della partita</translation>
    </message>
    <message>
        <source>All cards shown</source>
        <translation>Tutte le carte visibili</translation>
    </message>
    <message>
        <source>As seen by %1</source>
        <translation>Vista da %1</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Click a battle to see it on the table, or step through the match.</source>
        <translation>Fai clic su una battaglia per vederla sul tavolo, o scorri la partita.</translation>
    </message>
</context>
<context>
    <name>everzone::RosterModel</name>
    <message>
        <source>Player</source>
        <translation>Giocatore</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Razza</translation>
    </message>
    <message>
        <source>Fingerprint</source>
        <translation>Impronta</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Esito</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Note</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>Ritiro</translation>
    </message>
    <message>
        <source>Mended</source>
        <translation>Corretta</translation>
    </message>
    <message>
        <source>No list</source>
        <translation>Senza lista</translation>
    </message>
</context>
<context>
    <name>everzone::RosterView</name>
    <message>
        <source>Only problems</source>
        <translation>Solo problemi</translation>
    </message>
    <message>
        <source>Registered lists</source>
        <translation>Liste registrate</translation>
    </message>
    <message>
        <source>Player, deck, race or fingerprint</source>
        <translation>Giocatore, mazzo, razza o impronta</translation>
    </message>
</context>
<context>
    <name>everzone::RoundView</name>
    <message>
        <source>Pairings</source>
        <translation>Abbinamenti</translation>
    </message>
    <message>
        <source>No table of this round has that number or name.</source>
        <translation>In questo turno nessun tavolo ha quel numero o quel nome.</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pareggio</translation>
    </message>
    <message>
        <source>Both lose</source>
        <translation>Doppia sconfitta</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Cancella il risultato</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
    <message>
        <source>Change a pairing…</source>
        <translation>Cambia un abbinamento…</translation>
    </message>
    <message>
        <source>Change a pairing</source>
        <translation>Cambia un abbinamento</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Dai un posto a %1</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Turno</translation>
    </message>
    <message>
        <source>An earlier round: a result entered here is a correction.</source>
        <translation>Turno precedente: un risultato inserito qui è una correzione.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Vince %1</translation>
    </message>
    <message>
        <source>Drop %1</source>
        <translation>Ritira %1</translation>
    </message>
    <message>
        <source>Result of table %1</source>
        <translation>Risultato del tavolo %1</translation>
    </message>
    <message>
        <source>Table %1 · %2.</source>
        <translation>Tavolo %1 · %2.</translation>
    </message>
    <message>
        <source>No result</source>
        <translation>Nessun risultato</translation>
    </message>
    <message>
        <source>%1 won&apos;t be paired again.</source>
        <translation>%1 non giocherà i prossimi turni.</translation>
    </message>
</context>
<context>
    <name>everzone::RuleRow</name>
    <message>
        <source>Show these cards in the deck</source>
        <translation>Mostra queste carte nel mazzo</translation>
    </message>
    <message>
        <source>Rule met</source>
        <translation>Regola rispettata</translation>
    </message>
    <message>
        <source>Problem</source>
        <translation>Problema</translation>
    </message>
</context>
<context>
    <name>everzone::ScanDialog</name>
    <message>
        <source>Start over</source>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Scan cards</source>
        <translation>Scansiona le carte</translation>
    </message>
    <message>
        <source>1. Photos</source>
        <translation>1. Foto</translation>
    </message>
    <message>
        <source>2. Where the values stand</source>
        <translation>2. Posizione dei valori</translation>
    </message>
    <message>
        <source>3. Review</source>
        <translation>3. Revisione</translation>
    </message>
    <message>
        <source>The unfinished scan can&apos;t be taken up again. %1</source>
        <translation>La scansione lasciata a metà non si può riprendere. %1</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Nothing is lost: the scan opens again where you left it.</source>
        <translation>Non perdi nulla: la scansione riprende da dove l&apos;hai lasciata.</translation>
    </message>
    <message>
        <source>Confirmed: %1 of %2</source>
        <translation>Confermate: %1 su %2</translation>
    </message>
    <message numerus="yes">
        <source>Add the %n confirmed so far</source>
        <translation>
            <numerusform>Aggiungi %n carta confermata</numerusform>
            <numerusform>Aggiungi le %n confermate</numerusform>
        </translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Conferma</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s) to the library</source>
        <translation>
            <numerusform>Aggiungi %n carta alla libreria</numerusform>
            <numerusform>Aggiungi %n carte alla libreria</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n confirmed card(s) must be checked again, because other cards have changed.</source>
        <translation>
            <numerusform>%n carta confermata va ricontrollata, perché altre carte sono cambiate.</numerusform>
            <numerusform>%n carte confermate vanno ricontrollate, perché altre carte sono cambiate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Preparing the pictures</source>
        <translation>Preparazione delle immagini</translation>
    </message>
    <message>
        <source>Add scanned cards</source>
        <translation>Aggiungi le carte scansionate</translation>
    </message>
    <message>
        <source>New cards: %1. Further copies: %2.</source>
        <translation>Carte nuove: %1. Altre copie: %2.</translation>
    </message>
    <message>
        <source>Discard this scan and what you have typed in it? Your photos and the layouts are kept.</source>
        <translation>Vuoi eliminare questa scansione e ciò che vi hai scritto? Le tue foto e gli schemi restano.</translation>
    </message>
</context>
<context>
    <name>everzone::ScoreCurve</name>
    <message>
        <source>Matches played: %1</source>
        <translation>Partite giocate: %1</translation>
    </message>
</context>
<context>
    <name>everzone::SearchBox</name>
    <message>
        <source>Search cards</source>
        <translation>Cerca carte</translation>
    </message>
    <message>
        <source>Search by name or text, or try attack&gt;=3</source>
        <translation>Cerca per nome o testo, o prova attacco&gt;=3</translation>
    </message>
    <message>
        <source>Examples of searches</source>
        <translation>Esempi di ricerca</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Al carattere %1: %2</translation>
    </message>
    <message>
        <source>race:slurr attack&gt;=3</source>
        <translation>razza:slurr attacco&gt;=3</translation>
    </message>
    <message>
        <source>Both must hold</source>
        <translation>Devono valere entrambe</translation>
    </message>
    <message>
        <source>kind:unit or kind:leader</source>
        <translation>tipo:unità o tipo:leader</translation>
    </message>
    <message>
        <source>Either may hold</source>
        <translation>Ne basta una</translation>
    </message>
    <message>
        <source>-terrain:sea</source>
        <translation>-terreno:mare</translation>
    </message>
    <message>
        <source>A minus leaves out</source>
        <translation>Il meno esclude</translation>
    </message>
    <message>
        <source>terrain:land+space resources&lt;=2</source>
        <translation>terreno:terra+spazio risorse&lt;=2</translation>
    </message>
    <message>
        <source>Cheap, and fights on both</source>
        <translation>Costa poco e combatte su entrambi i terreni</translation>
    </message>
    <message>
        <source>(race:numan or race:neutral) kind:support</source>
        <translation>(razza:numan o razza:neutrale) tipo:supporto</translation>
    </message>
    <message>
        <source>Brackets group</source>
        <translation>Le parentesi raggruppano</translation>
    </message>
    <message>
        <source>attack&gt;defence</source>
        <translation>attacco&gt;difesa</translation>
    </message>
    <message>
        <source>One value against another</source>
        <translation>Un valore contro un altro</translation>
    </message>
    <message>
        <source>turns&gt;3</source>
        <translation>turni&gt;3</translation>
    </message>
    <message>
        <source>Long battles</source>
        <translation>Battaglie lunghe</translation>
    </message>
    <message>
        <source>text:&quot;draw a card&quot;</source>
        <translation>testo:&quot;pesca una carta&quot;</translation>
    </message>
    <message>
        <source>These words, in this order</source>
        <translation>Queste parole, in quest&apos;ordine</translation>
    </message>
    <message>
        <source>owned=0 set:starter</source>
        <translation>copie=0 set:starter</translation>
    </message>
    <message>
        <source>Missing from a set</source>
        <translation>Quelle che ti mancano di un set</translation>
    </message>
    <message>
        <source>type:drone rarity:rare</source>
        <translation>sottotipo:drone rarità:rara</translation>
    </message>
    <message>
        <source>By type and rarity</source>
        <translation>Per sottotipo e rarità</translation>
    </message>
    <message>
        <source>without:picture</source>
        <translation>senza:immagine</translation>
    </message>
    <message>
        <source>Still to be photographed</source>
        <translation>Ancora da fotografare</translation>
    </message>
    <message>
        <source>does:draw</source>
        <translation>fa:pesca</translation>
    </message>
    <message>
        <source>By what its abilities do</source>
        <translation>Per quello che fanno le abilità</translation>
    </message>
    <message>
        <source>is:unplayed</source>
        <translation>è:non-giocata</translation>
    </message>
    <message>
        <source>Text that matches don&apos;t play yet</source>
        <translation>Testo che in partita non ha ancora effetto</translation>
    </message>
</context>
<context>
    <name>everzone::SearchForm</name>
    <message>
        <source>The deck as it is</source>
        <translation>Il mazzo com&apos;è</translation>
    </message>
    <message>
        <source>Its race and the cards to keep</source>
        <translation>La razza e le carte da tenere</translation>
    </message>
    <message>
        <source>Nothing: any race</source>
        <translation>Zero: qualsiasi razza</translation>
    </message>
    <message>
        <source>Quick</source>
        <translation>Rapida</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Thorough</source>
        <translation>Approfondita</translation>
    </message>
    <message>
        <source>A quick search takes a fifth of the time, and a thorough one four times as long.</source>
        <translation>Una ricerca rapida dura un quinto del tempo, una approfondita il quadruplo.</translation>
    </message>
    <message>
        <source>A search, as on the Cards page</source>
        <translation>Come nella pagina Carte</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Parti da</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Only those that match</source>
        <translation>Filtra le carte</translation>
    </message>
    <message>
        <source>Search</source>
        <comment>how thorough</comment>
        <translation>Ricerca</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Tutte le carte</translation>
    </message>
</context>
<context>
    <name>everzone::SearchPane</name>
    <message>
        <source>Bots try whole decks, with other leaders, cards and locations, against the chosen opponents. Your deck changes only if you apply the result.</source>
        <translation>I bot provano mazzi interi, con altri leader, carte e luoghi, contro gli avversari scelti. Il tuo mazzo cambia solo se applichi il risultato.</translation>
    </message>
    <message>
        <source>Bots try decks of every race against yours, to find the one that it fears most.</source>
        <translation>I bot provano mazzi di ogni razza contro il tuo, per trovare quello che teme di più.</translation>
    </message>
    <message>
        <source>Bots look for a deck that beats those found so far, again and again. When the best new deck scores about 50%, the decks worth playing are known.</source>
        <translation>I bot cercano ogni volta un mazzo che batta quelli trovati fin lì. Quando il miglior mazzo nuovo si ferma intorno al 50%, si sa quali vale la pena giocare.</translation>
    </message>
    <message>
        <source>The deck has been edited since this search. Search again, or save this as a new deck.</source>
        <translation>Il mazzo è stato modificato dopo questa ricerca. Cerca di nuovo, o salva il risultato come nuovo mazzo.</translation>
    </message>
    <message>
        <source>The deck has been deleted. You can still save this as a new deck.</source>
        <translation>Il mazzo è stato eliminato. Puoi ancora salvare il risultato come nuovo mazzo.</translation>
    </message>
    <message>
        <source>The cards or the format have changed, and this deck is no longer legal.</source>
        <translation>Le carte o il formato sono cambiati, e questo mazzo non è più legale.</translation>
    </message>
    <message>
        <source>Save as decks and opponents</source>
        <translation>Salva come mazzi e avversari</translation>
    </message>
    <message>
        <source>Save as a new deck</source>
        <translation>Salva come nuovo mazzo</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Applica</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Risultati</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>Cerca di nuovo</translation>
    </message>
    <message>
        <source>Start the search</source>
        <translation>Avvia la ricerca</translation>
    </message>
    <message>
        <source>The search could not start</source>
        <translation>La ricerca non è partita</translation>
    </message>
    <message>
        <source>Score of each new deck against those before it</source>
        <translation>Punteggio di ogni nuovo mazzo contro i precedenti</translation>
    </message>
    <message>
        <source>Score of the best deck so far</source>
        <translation>Punteggio del miglior mazzo trovato finora</translation>
    </message>
    <message>
        <source>Measuring the best so far…</source>
        <translation>Misura del migliore trovato finora…</translation>
    </message>
    <message>
        <source>Stop and keep the best so far</source>
        <translation>Interrompi e tieni il migliore</translation>
    </message>
    <message>
        <source>You can go on working on other pages. The curve is the search&apos;s own estimate: the result is measured on fresh matches.</source>
        <translation>Intanto puoi lavorare nelle altre pagine. La curva è una stima della ricerca: il risultato si misura su partite nuove.</translation>
    </message>
    <message>
        <source>These changes are in your deck.</source>
        <translation>Queste modifiche sono nel tuo mazzo.</translation>
    </message>
    <message>
        <source>The deck or the choices have changed since this search began.</source>
        <translation>Il mazzo o le scelte sono cambiati da quando è partita questa ricerca.</translation>
    </message>
</context>
<context>
    <name>everzone::SearchRun</name>
    <message>
        <source>The lab has finished: %1.</source>
        <translation>“%1”: il risultato ti aspetta nel laboratorio.</translation>
    </message>
    <message>
        <source>Improve %1</source>
        <translation>Migliora %1</translation>
    </message>
    <message>
        <source>“%1” has its new cards.</source>
        <translation>“%1” ha le sue nuove carte.</translation>
    </message>
    <message>
        <source>The metagame&apos;s decks are saved, and are the lab&apos;s opponents.</source>
        <translation>I mazzi del metagame sono salvati e fanno da avversari nel laboratorio.</translation>
    </message>
    <message>
        <source>%1, improved</source>
        <translation>%1, migliorato</translation>
    </message>
    <message>
        <source>Answer to %1</source>
        <translation>Risposta a %1</translation>
    </message>
    <message>
        <source>Save the found deck</source>
        <translation>Salva il mazzo trovato</translation>
    </message>
    <message>
        <source>Saved as “%1”.</source>
        <translation>Salvato come “%1”.</translation>
    </message>
    <message>
        <source>Working out the time left…</source>
        <translation>Calcolo del tempo che manca…</translation>
    </message>
    <message>
        <source>Nearly done</source>
        <translation>Quasi finito</translation>
    </message>
    <message numerus="yes">
        <source>About %n minute(s) left</source>
        <translation>
            <numerusform>Manca circa %n minuto</numerusform>
            <numerusform>Mancano circa %n minuti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>About %n second(s) left</source>
        <translation>
            <numerusform>Manca circa %n secondo</numerusform>
            <numerusform>Mancano circa %n secondi</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::SeatPlate</name>
    <message>
        <source>Side %1 · %2</source>
        <translation>Fazione %1 · %2</translation>
    </message>
    <message numerus="yes">
        <source>%n command point(s)</source>
        <translation>
            <numerusform>%n punto comando</numerusform>
            <numerusform>%n punti comando</numerusform>
        </translation>
    </message>
    <message>
        <source>Army: attack %1, defence %2, range %3</source>
        <translation>Armata: attacco %1, difesa %2, gittata %3</translation>
    </message>
    <message>
        <source>Resources in use: %1 of %2</source>
        <translation>Risorse impegnate: %1 su %2</translation>
    </message>
    <message>
        <source>Has surrendered</source>
        <translation>Resa</translation>
    </message>
    <message>
        <source>Out of the match</source>
        <translation>Fuori dalla partita</translation>
    </message>
    <message>
        <source>Has no cards</source>
        <translation>Non ha carte</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tu</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Punti comando</translation>
    </message>
</context>
<context>
    <name>everzone::SetupDialog</name>
    <message>
        <source>Start the match</source>
        <translation>Inizia la partita</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regole</translation>
    </message>
    <message>
        <source>Number of seats</source>
        <translation>Numero di posti</translation>
    </message>
    <message numerus="yes">
        <source>%n seat(s)</source>
        <translation>
            <numerusform>%n posto</numerusform>
            <numerusform>%n posti</numerusform>
        </translation>
    </message>
    <message>
        <source>Who plays</source>
        <translation>Chi gioca</translation>
    </message>
    <message>
        <source>Seat %1</source>
        <translation>Posto %1</translation>
    </message>
    <message>
        <source>Player of seat %1</source>
        <translation>Giocatore del posto %1</translation>
    </message>
    <message>
        <source>Deck of seat %1</source>
        <translation>Mazzo del posto %1</translation>
    </message>
    <message>
        <source>Side of seat %1</source>
        <translation>Fazione del posto %1</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Persona</translation>
    </message>
    <message>
        <source>%1 (not legal)</source>
        <translation>%1 (non legale)</translation>
    </message>
    <message>
        <source>Side %1</source>
        <translation>Fazione %1</translation>
    </message>
    <message>
        <source>Seats on the same side are allies, and share their command points.</source>
        <translation>I posti della stessa fazione sono alleati e hanno in comune i punti comando.</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Punti comando</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>Random. The same number deals the same cards.</source>
        <translation>Casuale. Con lo stesso numero escono le stesse carte.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opzioni</translation>
    </message>
    <message>
        <source>With no person at the table you watch the bots, with all their cards shown.</source>
        <translation>Senza persone al tavolo guardi giocare i bot, con tutte le carte visibili.</translation>
    </message>
    <message>
        <source>The people share this screen. Hands are covered between their turns.</source>
        <translation>Le persone giocano su questo schermo. Tra un turno e l&apos;altro le mani vengono coperte.</translation>
    </message>
    <message>
        <source>A random deck</source>
        <translation>Un mazzo a caso</translation>
    </message>
</context>
<context>
    <name>everzone::ShapePanel</name>
    <message>
        <source>Resources: mean %1</source>
        <translation>Risorse: media %1</translation>
    </message>
    <message>
        <source>Terrain coverage</source>
        <translation>Copertura dei terreni</translation>
    </message>
    <message>
        <source>Your battles</source>
        <translation>Battaglie</translation>
    </message>
    <message>
        <source>Add units to see the deck&apos;s resource curve and terrains.</source>
        <translation>Aggiungi unità per vedere la curva delle risorse e i terreni del mazzo.</translation>
    </message>
</context>
<context>
    <name>everzone::SheetModel</name>
    <message>
        <source>Row</source>
        <translation>Riga</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Colonna %1</translation>
    </message>
</context>
<context>
    <name>everzone::ShelfView</name>
    <message>
        <source>Your decks</source>
        <translation>I tuoi mazzi</translation>
    </message>
    <message>
        <source>Play a goldfish match</source>
        <translation>Gioca una prova in solitario</translation>
    </message>
    <message>
        <source>Run many goldfish matches</source>
        <translation>Simula migliaia di prove in solitario</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Altro</translation>
    </message>
</context>
<context>
    <name>everzone::SidePanel</name>
    <message>
        <source>Battle %1 of %2</source>
        <translation>Battaglia %1 di %2</translation>
    </message>
    <message numerus="yes">
        <source>%n turn(s) to fight</source>
        <translation>
            <numerusform>%n turno da combattere</numerusform>
            <numerusform>%n turni da combattere</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn %1 of %2 · %3</source>
        <translation>Turno %1 di %2 · %3</translation>
    </message>
    <message>
        <source>the last</source>
        <translation>l&apos;ultimo</translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>ne resta %n</numerusform>
            <numerusform>ne restano %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Locations fought and to come</source>
        <translation>Luoghi già usciti e in arrivo</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>Luoghi</translation>
    </message>
    <message>
        <source>Text that is not played can be applied with “By hand”.</source>
        <translation>Il testo che non viene giocato si può applicare con “A mano”.</translation>
    </message>
    <message>
        <source>Battle %1</source>
        <translation>Battaglia %1</translation>
    </message>
    <message>
        <source>Still to come</source>
        <translation>Deve ancora uscire</translation>
    </message>
    <message numerus="yes">
        <source>The battle deck also holds %n location(s) that you do not know.</source>
        <translation>
            <numerusform>Nel mazzo battaglie c&apos;è anche %n luogo che non conosci.</numerusform>
            <numerusform>Nel mazzo battaglie ci sono anche %n luoghi che non conosci.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>everzone::SourceBar</name>
    <message>
        <source>Import this sheet</source>
        <translation>Importa questo foglio</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Foglio</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Intestazioni</translation>
    </message>
    <message>
        <source>Set for new cards</source>
        <translation>Set delle carte nuove</translation>
    </message>
    <message>
        <source>if they name none</source>
        <translation>se non è indicato</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codifica</translation>
    </message>
    <message>
        <source>Try another one if accented letters look wrong.</source>
        <translation>Provane un&apos;altra se le lettere accentate sono sbagliate.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Nessuna</translation>
    </message>
    <message>
        <source>Row %1: %2</source>
        <translation>Riga %1: %2</translation>
    </message>
</context>
<context>
    <name>everzone::StandingsView</name>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Find a player</source>
        <translation>Cerca un giocatore</translation>
    </message>
</context>
<context>
    <name>everzone::StartPage</name>
    <message>
        <source>Add your cards</source>
        <translation>Aggiungi le tue carte</translation>
    </message>
    <message>
        <source>Enter cards</source>
        <translation>Inserisci carte</translation>
    </message>
    <message>
        <source>Import a list…</source>
        <translation>Importa un elenco…</translation>
    </message>
    <message>
        <source>Build a deck</source>
        <translation>Costruisci un mazzo</translation>
    </message>
    <message>
        <source>Choose a race and a leader. The rules are checked at every card, and all is saved as you go.</source>
        <translation>Scegli razza e leader. Le regole vengono controllate a ogni carta e tutto si salva da sé.</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuovo mazzo</translation>
    </message>
    <message>
        <source>See the decks</source>
        <translation>Guarda i mazzi</translation>
    </message>
    <message>
        <source>Try a match</source>
        <translation>Prova una partita</translation>
    </message>
    <message>
        <source>Play a deck by hand against a goldfish or a bot, or let the lab play thousands of matches for you.</source>
        <translation>Gioca un mazzo in solitario o contro un bot, oppure fai giocare al laboratorio migliaia di partite.</translation>
    </message>
    <message>
        <source>Go to the table</source>
        <translation>Vai al tavolo</translation>
    </message>
    <message>
        <source>Open the lab</source>
        <translation>Apri il laboratorio</translation>
    </message>
    <message>
        <source>The deck builder that knows the rules and can play the deck.</source>
        <translation>Il deck builder che conosce le regole e sa giocare il tuo mazzo.</translation>
    </message>
    <message>
        <source>The starter cards are unofficial: they were made for this program and are not the printed ones.
Everzone is by Marco Mingozzi, published by WinterLair; this program is not affiliated with them.</source>
        <translation>Le carte iniziali non sono ufficiali: sono state create per questo programma e non sono quelle stampate.
Everzone è di Marco Mingozzi, pubblicato da WinterLair; questo programma non è affiliato né all&apos;autore né all&apos;editore.</translation>
    </message>
    <message>
        <source>Open a pack</source>
        <translation>Apri un pacchetto</translation>
    </message>
    <message>
        <source>Has someone sent you an .ezpack file? It holds a whole set of cards, pictures and all. You can also drop it on this window.</source>
        <translation>Qualcuno ti ha mandato un file .ezpack? Contiene un intero set di carte, immagini comprese. Puoi anche trascinarlo in questa finestra.</translation>
    </message>
    <message>
        <source>Open a pack…</source>
        <translation>Apri un pacchetto…</translation>
    </message>
    <message>
        <source>Scan or import my cards</source>
        <translation>Usa le tue carte</translation>
    </message>
    <message>
        <source>Once your own cards are in, ours are hidden.</source>
        <translation>Quelle iniziali verranno nascoste.</translation>
    </message>
    <message>
        <source>Scan cards…</source>
        <translation>Scansiona le carte…</translation>
    </message>
    <message>
        <source>Try the starter set</source>
        <translation>Prova il set iniziale</translation>
    </message>
    <message>
        <source>From photos, a spreadsheet or a friend&apos;s pack.</source>
        <translation>Da foto, da un foglio di calcolo o da un pacchetto.</translation>
    </message>
    <message>
        <source>Our own cards, and decks that are ready to play.</source>
        <translation>Le nostre carte e i mazzi già pronti da giocare.</translation>
    </message>
</context>
<context>
    <name>everzone::StartView</name>
    <message>
        <source>Delete match</source>
        <translation>Elimina partita</translation>
    </message>
    <message>
        <source>Goldfish match</source>
        <translation>Prova in solitario</translation>
    </message>
    <message>
        <source>Resume or review the selected match</source>
        <translation>Riprendi o rivedi la partita selezionata</translation>
    </message>
    <message>
        <source>Delete the selected match</source>
        <translation>Elimina la partita selezionata</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuovo mazzo</translation>
    </message>
    <message>
        <source>No deck to play yet</source>
        <translation>Non hai ancora un mazzo da giocare</translation>
    </message>
    <message>
        <source>Build a deck, and try it here at once: it need not be finished.</source>
        <translation>Costruisci un mazzo e provalo subito qui: non serve che sia finito.</translation>
    </message>
    <message>
        <source>Try a deck against a goldfish, which never fights back, or set up a match with bots and friends.</source>
        <translation>Prova un mazzo in solitario, contro un avversario che non risponde mai, oppure prepara una partita con bot e amici.</translation>
    </message>
    <message>
        <source>Matches are kept here, move by move. Leave one at any time and resume it later.</source>
        <translation>Qui restano le tue partite, mossa per mossa. Puoi lasciarne una quando vuoi e riprenderla più tardi.</translation>
    </message>
    <message>
        <source>Your matches</source>
        <translation>Le tue partite</translation>
    </message>
    <message>
        <source>Review the match</source>
        <translation>Rivedi la partita</translation>
    </message>
    <message>
        <source>Resume the match</source>
        <translation>Riprendi la partita</translation>
    </message>
    <message>
        <source>Match deleted.</source>
        <translation>Partita eliminata.</translation>
    </message>
</context>
<context>
    <name>everzone::StudyForm</name>
    <message>
        <source>Pick another seed</source>
        <translation>Scegli un altro seme</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Compared with</source>
        <translation>A confronto con</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Avversari</translation>
    </message>
    <message>
        <source>Command points</source>
        <translation>Punti comando</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Seme</translation>
    </message>
    <message>
        <source>For each pairing of decks.</source>
        <translation>Per ogni abbinamento di mazzi.</translation>
    </message>
    <message>
        <source>Who plays the decks. The strong bot is far slower: give it fewer matches.</source>
        <translation>Chi gioca i mazzi. Il bot forte è molto più lento: dagli meno partite.</translation>
    </message>
    <message>
        <source>The same seed gives the same shuffles, and so the same results.</source>
        <translation>Lo stesso seme dà lo stesso ordine delle carte, e quindi gli stessi risultati.</translation>
    </message>
</context>
<context>
    <name>everzone::TableView</name>
    <message>
        <source>Table</source>
        <translation>Tavolo</translation>
    </message>
    <message>
        <source>Hit</source>
        <translation>Colpita</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Resiste</translation>
    </message>
</context>
<context>
    <name>everzone::Toast</name>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
</context>
<context>
    <name>everzone::TournamentPage</name>
    <message>
        <source>Run a tournament</source>
        <translation>Organizza un torneo</translation>
    </message>
    <message>
        <source>New event…</source>
        <translation>Nuovo evento…</translation>
    </message>
    <message>
        <source>Edit event…</source>
        <translation>Modifica evento…</translation>
    </message>
    <message>
        <source>Delete event</source>
        <translation>Elimina evento</translation>
    </message>
    <message>
        <source>Event</source>
        <translation>Evento</translation>
    </message>
    <message>
        <source>Make an event and drop in the players&apos; lists. Then pair the rounds, enter the results and print the standings.</source>
        <translation>Crea un evento e trascina qui le liste dei giocatori. Poi abbina i turni, inserisci i risultati e stampa la classifica.</translation>
    </message>
    <message>
        <source>Find a player</source>
        <translation>Cerca un giocatore</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Turni</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classifica</translation>
    </message>
    <message>
        <source>Top cut</source>
        <translation>Fase finale</translation>
    </message>
    <message>
        <source>Players (%1)</source>
        <translation>Giocatori (%1)</translation>
    </message>
</context>
<context>
    <name>everzone::UndoActions</name>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Ripeti</translation>
    </message>
    <message>
        <source>&amp;Undo: %1</source>
        <translation>&amp;Annulla “%1”</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Annulla</translation>
    </message>
    <message>
        <source>&amp;Redo: %1</source>
        <translation>&amp;Ripeti “%1”</translation>
    </message>
    <message>
        <source>Undid “%1” in the deck %2.</source>
        <translation>Hai annullato “%1” nel mazzo %2.</translation>
    </message>
    <message>
        <source>Redid “%1” in the deck %2.</source>
        <translation>Hai ripetuto “%1” nel mazzo %2.</translation>
    </message>
    <message>
        <source>Undid “%1”.</source>
        <translation>Hai annullato “%1”.</translation>
    </message>
    <message>
        <source>Redid “%1”.</source>
        <translation>Hai ripetuto “%1”.</translation>
    </message>
</context>
<context>
    <name>everzone::WaitingSign</name>
    <message>
        <source>The library is busy with a backup or another program. Carry on: your changes will be saved as soon as it is free.</source>
        <translation>La libreria è occupata da un backup o da un altro programma. Continua pure: le modifiche saranno salvate appena si libera.</translation>
    </message>
    <message>
        <source>To save: %1</source>
        <translation>Da salvare: %1</translation>
    </message>
</context>
<context>
    <name>everzone::Workspace</name>
    <message>
        <source>New deck</source>
        <translation>Nuovo mazzo</translation>
    </message>
</context>
<context>
    <name>everzone::WriteQueue</name>
    <message>
        <source>Waiting for the library, to save your changes…</source>
        <translation>In attesa della libreria, per salvare le modifiche…</translation>
    </message>
    <message>
        <source>“%1” was not saved. %2</source>
        <translation>Non è stato possibile salvare “%1”. %2</translation>
    </message>
</context>
</TS>
