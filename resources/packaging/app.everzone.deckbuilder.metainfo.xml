<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.everzone.deckbuilder</id>
  <metadata_license>CC0-1.0</metadata_license>
  <name>Everzone Deck Builder</name>
  <summary>Build, test and export decks for the card game Everzone</summary>
  <summary xml:lang="it">Costruisci, prova ed esporta mazzi per il gioco di carte Everzone</summary>
  <description>
    <p>
      Keep your Everzone cards and decks, check decks against the rules, play them against a goldfish or bots,
      and print them for a tournament.
    </p>
    <p xml:lang="it">
      Tieni in ordine carte e mazzi di Everzone, controlla che i mazzi rispettino le regole, provali in solitario
      o contro i bot e stampali per un torneo.
    </p>
    <p>
      The starter cards are unofficial. Everzone is by Marco Mingozzi, published by WinterLair; this program is not
      affiliated with them.
    </p>
    <p xml:lang="it">
      Le carte iniziali non sono ufficiali. Everzone è di Marco Mingozzi, pubblicato da WinterLair; questo programma
      non è affiliato né all'autore né all'editore.
    </p>
  </description>
  <launchable type="desktop-id">everzone.desktop</launchable>
  <provides>
    <binary>everzone</binary>
    <binary>everzone-cli</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
