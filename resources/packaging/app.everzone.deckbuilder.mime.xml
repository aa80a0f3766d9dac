<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-everzone-pack">
    <comment>Everzone card pack</comment>
    <comment xml:lang="it">Pacchetto di carte di Everzone</comment>
    <sub-class-of type="application/zip"/>
    <icon name="everzone"/>
    <glob pattern="*.ezpack"/>
  </mime-type>
  <mime-type type="application/x-everzone-match">
    <comment>Everzone match</comment>
    <comment xml:lang="it">Partita di Everzone</comment>
    <sub-class-of type="application/json"/>
    <icon name="everzone"/>
    <glob pattern="*.ezmatch"/>
  </mime-type>
</mime-info>
