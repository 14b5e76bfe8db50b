<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>BasicActions</name>
    <message>
        <source>Undo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Undo %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wiederherstellen: %1</translation>
    </message>
    <message>
        <source>Play or Pause</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Start again at the end of the playback range.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beginnt am Ende des Wiedergabebereichs von vorn.</translation>
    </message>
    <message>
        <source>Previous Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Voriges Frame</translation>
    </message>
    <message>
        <source>Next Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächstes Frame</translation>
    </message>
    <message>
        <source>Go to Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Go to End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum Ende</translation>
    </message>
</context>
<context>
    <name>FileActions</name>
    <message>
        <source>New</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Open…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Opens a project, or motion files as a new one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Öffnet ein Projekt oder Bewegungsdateien als neues Projekt.</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gespeicherten Stand laden</translation>
    </message>
    <message>
        <source>Opens the project again as it is on the disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Öffnet das Projekt erneut so, wie es gespeichert ist.</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Adds clips or a character from BVH, glTF, FBX or TaleSpire files. You can also drop files on a track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fügt Clips oder eine Figur aus BVH-, glTF-, FBX- oder TaleSpire-Dateien hinzu. Dateien lassen sich auch auf eine Spur ziehen.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Clear This List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Liste leeren</translation>
    </message>
    <message>
        <source>Open Recent</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zuletzt geöffnet</translation>
    </message>
    <message>
        <source>Export…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Export Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erneut exportieren</translation>
    </message>
    <message>
        <source>Writes what the preview shows as BVH, glTF, FBX or TaleSpire.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schreibt, was die Vorschau zeigt, als BVH, glTF, FBX oder TaleSpire.</translation>
    </message>
    <message>
        <source>Writes the export list or, if that is empty, repeats the last export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schreibt die Exportliste oder wiederholt, wenn sie leer ist, den letzten Export.</translation>
    </message>
</context>
<context>
    <name>FileDialogs</name>
    <message>
        <source>“%1” cannot be written: the name must end in %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ kann nicht geschrieben werden: Der Name muss auf %2 enden.</translation>
    </message>
    <message>
        <source>Change the Name…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namen ändern…</translation>
    </message>
    <message>
        <source>“%1” is already there. Replace it?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ existiert bereits. Ersetzen?</translation>
    </message>
    <message>
        <source>%1 files, from “%2” to “%3”, are already there. Replace them?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Dateien, von „%2“ bis „%3“, sind bereits vorhanden. Ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ersetzen</translation>
    </message>
</context>
<context>
    <name>FileFilters</name>
    <message>
        <source>Projects and motion files (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Projekte und Bewegungsdateien (%1)</translation>
    </message>
    <message>
        <source>Motion files (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegungsdateien (%1)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Backups of projects (*.clipweave.bak)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sicherungen von Projekten (*.clipweave.bak)</translation>
    </message>
</context>
<context>
    <name>History</name>
    <message>
        <source>History</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>As opened</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie geöffnet</translation>
    </message>
    <message>
        <source>Each edit is listed here. Click one to go back to it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hier steht jede Änderung. Ein Klick führt zu ihr zurück.</translation>
    </message>
</context>
<context>
    <name>Manipulator</name>
    <message>
        <source>X, Y, Z: one axis, and again for the other axes  ·  Type a value  ·  Ctrl: snap  ·  Enter: done  ·  Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>X, Y, Z: eine Achse, erneut für die anderen Achsen  ·  Wert eingeben  ·  Strg: einrasten  ·  Enter: fertig  ·  Esc: abbrechen</translation>
    </message>
    <message>
        <source>%1 m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 m</translation>
    </message>
    <message>
        <source>%1°</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1°</translation>
    </message>
    <message>
        <source>× %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>× %1</translation>
    </message>
    <message>
        <source>%1, local %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, lokal %2</translation>
    </message>
    <message>
        <source>%1, world %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, global %2</translation>
    </message>
    <message>
        <source>Place Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip platzieren</translation>
    </message>
    <message>
        <source>Move Target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziel verschieben</translation>
    </message>
    <message>
        <source>Place Object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Objekt platzieren</translation>
    </message>
</context>
<context>
    <name>Menus</name>
    <message>
        <source>&amp;File</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dat&amp;ei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sp&amp;ur</translation>
    </message>
    <message>
        <source>Str&amp;ip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Str&amp;ip</translation>
    </message>
    <message>
        <source>P&amp;ose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>P&amp;ose</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>&amp;Key</translation>
    </message>
    <message>
        <source>&amp;Crowd</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>&amp;Crowd</translation>
    </message>
    <message>
        <source>Pla&amp;y</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>&amp;Wiedergabe</translation>
    </message>
    <message>
        <source>View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>&amp;Window</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>&amp;Fenster</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Viewport</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Motio&amp;n</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegu&amp;ng</translation>
    </message>
    <message>
        <source>He&amp;lp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hi&amp;lfe</translation>
    </message>
    <message>
        <source>Scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Szene</translation>
    </message>
</context>
<context>
    <name>MotionAids</name>
    <message>
        <source>Earlier frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frühere Frames</translation>
    </message>
    <message>
        <source>Later frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spätere Frames</translation>
    </message>
    <message>
        <source>Placing %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird platziert</translation>
    </message>
    <message>
        <source>Ghost: without the layers above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geist: ohne die Ebenen darüber</translation>
    </message>
    <message>
        <source>Placing %1: move the playhead into it to see its handle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 platzieren: Abspielkopf hineinsetzen, um den Griff zu sehen</translation>
    </message>
</context>
<context>
    <name>Toolbar</name>
    <message>
        <source>Toolbar</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Import</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Tweak</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak</translation>
    </message>
    <message>
        <source>Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Crowd</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Export</translation>
    </message>
</context>
<context>
    <name>WindowActions</name>
    <message>
        <source>Preferences…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Theme, language, autosave, keymap and shortcuts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Design, Sprache, automatisches Speichern, Tastenbelegung und Kürzel.</translation>
    </message>
    <message>
        <source>Focus Next Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum nächsten Panel</translation>
    </message>
    <message>
        <source>Focus Previous Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum vorigen Panel</translation>
    </message>
    <message>
        <source>Focus Message</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zur Meldung</translation>
    </message>
    <message>
        <source>Moves the keyboard focus to the buttons of the newest message.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Setzt den Tastaturfokus auf die Schaltflächen der neuesten Meldung.</translation>
    </message>
    <message>
        <source>Full Screen</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Reset Layout</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Layout zurücksetzen</translation>
    </message>
    <message>
        <source>Puts every panel back where it started.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bringt jedes Panel an seinen ursprünglichen Platz.</translation>
    </message>
    <message>
        <source>Search Commands…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehle suchen…</translation>
    </message>
    <message>
        <source>Finds any command by name, and shows its shortcut.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Findet jeden Befehl nach Namen und zeigt sein Kürzel.</translation>
    </message>
    <message>
        <source>About Clipweave</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Über Clipweave</translation>
    </message>
    <message>
        <source>A non-linear animation editor.

It uses Qt %1 under the GNU LGPL 3. The German and Japanese texts are machine-translated.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Editor für nichtlineare Animation.

Er verwendet Qt %1 unter der GNU LGPL 3. Die deutschen und japanischen Texte sind maschinell übersetzt.</translation>
    </message>
</context>
<context>
    <name>clipweave::app::Autosave</name>
    <message>
        <source>Clipweave closed with unsaved work on “%1”. There is a copy from %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clipweave wurde mit ungespeicherter Arbeit an „%1“ beendet. Es gibt eine Kopie von %2.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Recover</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Autosave failed, so save by hand. %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Automatisches Speichern fehlgeschlagen, bitte selbst speichern. %1</translation>
    </message>
    <message>
        <source>Recovering</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wird wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>clipweave::app::Drafts</name>
    <message>
        <source>Unsaved Work</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>The pose on screen is not keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für die angezeigte Pose ist kein Key gesetzt.</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose keyen</translation>
    </message>
    <message>
        <source>The crowd recipe has changes that no battle was generated from.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Rezept hat Änderungen, aus denen noch keine Schlacht erzeugt wurde.</translation>
    </message>
    <message>
        <source>Save Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rezept speichern…</translation>
    </message>
</context>
<context>
    <name>clipweave::app::Importer</name>
    <message>
        <source>Add %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hinzufügen</translation>
    </message>
    <message>
        <source>Add %1 Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Clips hinzufügen</translation>
    </message>
    <message>
        <source>The library already has these clips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bibliothek enthält diese Clips bereits.</translation>
    </message>
    <message>
        <source>Import</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>The project was edited meanwhile, so the file was not opened over it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt wurde inzwischen bearbeitet, daher wurde die Datei nicht geöffnet.</translation>
    </message>
    <message>
        <source>Imported %1 files.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Dateien importiert.</translation>
    </message>
    <message>
        <source>Imported “%1”. Its %2 clips are in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ importiert. Die %2 Clips liegen in der Bibliothek.</translation>
    </message>
    <message>
        <source>Imported “%1”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ importiert.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Use Centimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zentimeter verwenden</translation>
    </message>
</context>
<context>
    <name>clipweave::app::MainWindow</name>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Inspektor</translation>
    </message>
    <message>
        <source>Quit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>“%1” has not finished.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist noch nicht fertig.</translation>
    </message>
    <message>
        <source>Stop It and Quit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abbrechen und beenden</translation>
    </message>
    <message>
        <source>play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>abspielen</translation>
    </message>
    <message>
        <source>tweak a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip tweaken</translation>
    </message>
    <message>
        <source>key the pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose keyen</translation>
    </message>
    <message>
        <source>find any command</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehl suchen</translation>
    </message>
    <message>
        <source>Start Page</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Shows the demos and recent files.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt die Demos und die letzten Dateien.</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>The sounds were left out. Drop them again once the project is open.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Töne wurden ausgelassen. Erneut ablegen, sobald das Projekt geöffnet ist.</translation>
    </message>
</context>
<context>
    <name>clipweave::app::PreferencesDialog</name>
    <message>
        <source>Preferences</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Theme</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Design</translation>
    </message>
    <message>
        <source>Language</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>A new language shows from the next start.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine neue Sprache gilt ab dem nächsten Start.</translation>
    </message>
    <message>
        <source>Autosave</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Autospeichern</translation>
    </message>
    <message>
        <source>Keymap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tastenbelegung</translation>
    </message>
    <message>
        <source>Dark</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hell</translation>
    </message>
    <message>
        <source>As the system</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>%1 (machine-translated)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 (maschinell übersetzt)</translation>
    </message>
    <message>
        <source> s after a change</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> s nach einer Änderung</translation>
    </message>
    <message>
        <source>Never</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nie</translation>
    </message>
</context>
<context>
    <name>clipweave::app::ProjectFiles</name>
    <message>
        <source>“%1” is no longer on the disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist nicht mehr auf dem Datenträger.</translation>
    </message>
    <message>
        <source>Save Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Open</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>A window holds one project, so only “%1” is opened.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Fenster enthält ein Projekt, daher wird nur „%1“ geöffnet.</translation>
    </message>
    <message>
        <source>Go back to “%1” as it is on the disk? The changes since the last save will be lost.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum gespeicherten Stand von „%1“ zurückkehren? Die Änderungen seit dem letzten Speichern gehen verloren.</translation>
    </message>
    <message>
        <source>Revert</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gespeicherten Stand laden</translation>
    </message>
    <message>
        <source>Save As</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichern unter</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unbenannt</translation>
    </message>
    <message>
        <source>Unsaved Work</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ungespeicherte Arbeit</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Änderungen an „%1“ speichern?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Save</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>Saving %1…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird gespeichert…</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save As…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichern unter…</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Reload</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Keep Mine</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Meine behalten</translation>
    </message>
    <message>
        <source>“%1” is a backup, so it opens as a new project. Save it to keep it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist eine Sicherung und wird daher als neues Projekt geöffnet. Speichern Sie es, um es zu behalten.</translation>
    </message>
    <message>
        <source>Open the Backup</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sicherung öffnen</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk. Save over it?</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde auf dem Datenträger geändert. Überschreiben?</translation>
    </message>
    <message>
        <source>“%1” has changed on the disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde auf dem Datenträger geändert.</translation>
    </message>
</context>
<context>
    <name>clipweave::app::ShortcutEditor</name>
    <message>
        <source>Search commands and keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehle und Tasten suchen</translation>
    </message>
    <message>
        <source>Commands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Menu</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Menü</translation>
    </message>
    <message>
        <source>Shortcut</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kürzel</translation>
    </message>
    <message>
        <source>Click in the field and press the new keys.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Klicken Sie ins Feld und drücken Sie die neuen Tasten.</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neues Kürzel</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Reset All</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle zurücksetzen</translation>
    </message>
    <message>
        <source>Changed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geändert.</translation>
    </message>
    <message>
        <source>Changed, and taken from: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geändert und entfernt bei: %1.</translation>
    </message>
</context>
<context>
    <name>clipweave::app::StartPage</name>
    <message>
        <source>Start page</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Startseite</translation>
    </message>
    <message>
        <source>Back to the Scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zurück zur Szene</translation>
    </message>
    <message>
        <source>Import…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Drop BVH, glTF, FBX or TaleSpire files anywhere in this window, or start from a demo.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Legen Sie BVH-, glTF-, FBX- oder TaleSpire-Dateien in diesem Fenster ab oder beginnen Sie mit einer Demo.</translation>
    </message>
    <message>
        <source>Recent files</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Letzte Dateien</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Actions</name>
    <message>
        <source>There is nothing for it to work on.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt nichts, worauf es wirken könnte.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Audition</name>
    <message>
        <source>Auditioning “%1”. The project does not change.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vorschau von „%1“. Das Projekt bleibt unverändert.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BakeDialog</name>
    <message>
        <source>keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys</translation>
    </message>
    <message>
        <source>worst error</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>größter Fehler</translation>
    </message>
    <message>
        <source>Progress</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>The furthest that any point of the body may move</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>So weit darf ein Punkt des Körpers höchstens abweichen</translation>
    </message>
    <message>
        <source> mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> mm</translation>
    </message>
    <message>
        <source>keys, from %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys, vorher %1</translation>
    </message>
    <message>
        <source>at worst: %1, frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>höchstens: %1, Frame %2</translation>
    </message>
    <message>
        <source>Ghost: the result</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geist: das Ergebnis</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>The result cannot be kept on frames %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In den Frames %1 lässt sich das Ergebnis nicht erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>• %1, like %n more channel(s).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>• %1, ebenso %n weiterer Kanal.</numerusform>
            <numerusform>• %1, ebenso %n weitere Kanäle.</numerusform>
        </translation>
    </message>
    <message>
        <source>• %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>• %1.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BarTool</name>
    <message>
        <source>Move Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton verschieben</translation>
    </message>
    <message>
        <source>Trim Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton trimmen</translation>
    </message>
    <message>
        <source>Edit Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot bearbeiten</translation>
    </message>
    <message>
        <source>Edit Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraint bearbeiten</translation>
    </message>
    <message>
        <source>Ease %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ein-/ausblenden</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames %1 bis %2</translation>
    </message>
    <message>
        <source>a place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>einen Ort</translation>
    </message>
    <message>
        <source>Attached to %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befestigt an %1</translation>
    </message>
    <message>
        <source>Follows %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Folgt %1</translation>
    </message>
    <message>
        <source>Looks at %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blickt auf %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 an %2</translation>
    </message>
    <message>
        <source>Out of reach where it is red, by up to %1 cm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Im roten Bereich außer Reichweite, um bis zu %1 cm</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BattlePage</name>
    <message>
        <source>Generate Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlacht erzeugen</translation>
    </message>
    <message>
        <source>Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Fighters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kämpfer</translation>
    </message>
    <message>
        <source>Seed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Choosing a character suggests its clips and distances.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Wahl einer Figur schlägt ihre Clips und Abstände vor.</translation>
    </message>
    <message>
        <source>Mannequin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>How many in all, shared among the teams.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gesamtzahl, auf die Teams verteilt.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Stand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Walk</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>Cheer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jubeln</translation>
    </message>
    <message>
        <source>Hide parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teile verbergen</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source>Distances</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abstände</translation>
    </message>
    <message>
        <source>Fight at</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kampf bei</translation>
    </message>
    <message>
        <source>Engage at</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Angriff ab</translation>
    </message>
    <message>
        <source>Free enemies who come this near pair off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Freie Gegner, die sich so nahe kommen, bilden ein Paar.</translation>
    </message>
    <message>
        <source>Clearance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Freiraum</translation>
    </message>
    <message>
        <source>What walkers keep from everyone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abstand, den Gehende zu allen halten.</translation>
    </message>
    <message>
        <source>Run beyond</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Laufen ab</translation>
    </message>
    <message>
        <source>Flock within</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schwarmradius</translation>
    </message>
    <message>
        <source>How far a fighter heeds its own team.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit ein Kämpfer auf sein Team achtet.</translation>
    </message>
    <message>
        <source>Flocking</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schwarmverhalten</translation>
    </message>
    <message>
        <source>Separation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Trennung</translation>
    </message>
    <message>
        <source>Steer away from those who are close.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Nahestehenden ausweichen.</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Head the way that the team does.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Richtung des Teams folgen.</translation>
    </message>
    <message>
        <source>Cohesion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zusammenhalt</translation>
    </message>
    <message>
        <source>Keep to the middle of the team.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In der Mitte des Teams bleiben.</translation>
    </message>
    <message>
        <source>Seek</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verfolgung</translation>
    </message>
    <message>
        <source>Make for the nearest enemy.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf den nächsten Gegner zuhalten.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>The length of each fade.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Länge jeder Blende.</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> Frames</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The fight stops then, decided or not.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dann endet der Kampf, ob entschieden oder nicht.</translation>
    </message>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> s</translation>
    </message>
    <message>
        <source>For clips that do not start and end in the same stance.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für Clips, die nicht in derselben Haltung beginnen und enden.</translation>
    </message>
    <message>
        <source>Foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre</translation>
    </message>
    <message>
        <source>Winning team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Siegerteam</translation>
    </message>
    <message>
        <source>That team wins, with losses of its own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Team gewinnt, mit eigenen Verlusten.</translation>
    </message>
    <message>
        <source>As the dice fall</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie die Würfel fallen</translation>
    </message>
    <message>
        <source>The scale of a duel. Each blow has its own range, from its clip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Maßstab eines Duells. Jeder Schlag hat seine eigene Reichweite aus seinem Clip.</translation>
    </message>
    <message>
        <source>Further than this from a duel, spare fighters run.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Weiter als so von einem Duell entfernt laufen freie Kämpfer.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BoneChoices</name>
    <message>
        <source>(none)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>(keiner)</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BoneMapPage</name>
    <message>
        <source>Change all clips from this rig</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Clips dieses Rigs ändern</translation>
    </message>
    <message>
        <source>A change makes a clip again from its source, without keys set on it since.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Änderung erzeugt den Clip neu aus seiner Quelle, ohne die seither gesetzten Keys.</translation>
    </message>
    <message>
        <source>Guess</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Pair the bones again, by their roles and names.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ordnet die Knochen nach Rollen und Namen neu zu.</translation>
    </message>
    <message>
        <source>Load…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Laden…</translation>
    </message>
    <message>
        <source>Use a saved preset.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verwendet eine gespeicherte Vorlage.</translation>
    </message>
    <message>
        <source>Save…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichern…</translation>
    </message>
    <message>
        <source>Save this map as a preset.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichert diese Zuordnung als Vorlage.</translation>
    </message>
    <message>
        <source>Drop a clip from another rig on a character and select its strip, to see how the bones are paired.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen Sie einen Clip eines anderen Rigs auf eine Figur und wählen Sie seinen Strip, um die Zuordnung der Knochen zu sehen.</translation>
    </message>
    <message>
        <source>%1 follows %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 folgt %2</translation>
    </message>
    <message>
        <source>, …</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>, …</translation>
    </message>
    <message>
        <source>Every bone that moves is bound.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jeder bewegte Knochen ist zugeordnet.</translation>
    </message>
    <message>
        <source>%1 unbound: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 nicht zugeordnet: %2</translation>
    </message>
    <message>
        <source>Change Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnung ändern</translation>
    </message>
    <message>
        <source>Load Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnung laden</translation>
    </message>
    <message>
        <source>Bone maps (*.json)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnungen (*.json)</translation>
    </message>
    <message>
        <source>Save Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnung speichern</translation>
    </message>
    <message>
        <source>Keep contact</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kontakt halten</translation>
    </message>
    <message>
        <source>Hands that touch still touch, and arms stay out of the trunk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hände, die etwas berühren, berühren es weiter, und die Arme bleiben außerhalb des Rumpfs.</translation>
    </message>
    <message>
        <source>Arm spacing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Armabstand</translation>
    </message>
    <message>
        <source>Fit Arms</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Arme anpassen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BoneNamesField</name>
    <message>
        <source>Bone name map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zuordnung der Knochennamen</translation>
    </message>
    <message>
        <source>None: the names stay as they are</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine: Die Namen bleiben</translation>
    </message>
    <message>
        <source>A JSON file such as %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine JSON-Datei wie %1</translation>
    </message>
    <message>
        <source>Choose a Bone Name Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namenszuordnung wählen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::BonePicker</name>
    <message>
        <source>Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>All bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Knochen</translation>
    </message>
    <message>
        <source>Choose bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen wählen</translation>
    </message>
    <message numerus="yes">
        <source>The %n selected bone(s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>Der gewählte Knochen</numerusform>
            <numerusform>Die %n gewählten Knochen</numerusform>
        </translation>
    </message>
    <message>
        <source>Bones to merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zu vereinende Knochen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ChannelTree</name>
    <message>
        <source>Channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kanäle</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Time warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Time-Warp</translation>
    </message>
    <message>
        <source>Location %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>Rotation %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rotation %1</translation>
    </message>
    <message>
        <source>Euler %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Euler %1</translation>
    </message>
    <message>
        <source>Scale %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung %1</translation>
    </message>
    <message>
        <source>All keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Keys</translation>
    </message>
    <message>
        <source>Morph weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Morph-Gewicht</translation>
    </message>
    <message>
        <source>Visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sichtbarkeit</translation>
    </message>
    <message>
        <source>Lens</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Objektiv</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CommandSearch</name>
    <message>
        <source>Search Commands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehle suchen</translation>
    </message>
    <message>
        <source>Type a command, such as “split” or “export”</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehl eingeben, etwa „teilen“ oder „exportieren“</translation>
    </message>
    <message>
        <source>Command</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Matching commands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Passende Befehle</translation>
    </message>
    <message>
        <source>No command has all of these words.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Befehl enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ConstraintForm</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Target %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziel %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein-/Ausblenden</translation>
    </message>
    <message>
        <source>Ease In</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source>Ease Out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Hold Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehung halten</translation>
    </message>
    <message>
        <source>Snap to Socket</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am Sockel einrasten</translation>
    </message>
    <message>
        <source>A place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Ort</translation>
    </message>
    <message>
        <source>Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraint</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ContactLanes</name>
    <message>
        <source>Foot contacts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußkontakte</translation>
    </message>
    <message>
        <source>Left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rechts</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CrowdCommands</name>
    <message>
        <source>Generate Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlacht erzeugen</translation>
    </message>
    <message>
        <source>Makes the recipe&apos;s fight as strips, in place of the last one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erzeugt den Kampf des Rezepts als Strips und ersetzt den letzten.</translation>
    </message>
    <message>
        <source>Open Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rezept öffnen…</translation>
    </message>
    <message>
        <source>Save Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rezept speichern…</translation>
    </message>
    <message>
        <source>Re-roll from Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ab Abspielkopf neu würfeln</translation>
    </message>
    <message>
        <source>Plays the battle on with other dice. All before the playhead stays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Setzt die Schlacht mit anderen Würfeln fort. Alles vor dem Abspielkopf bleibt.</translation>
    </message>
    <message>
        <source>Let This Fighter Win</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diesen Kämpfer siegen lassen</translation>
    </message>
    <message>
        <source>The selected fighter wins the duel at the playhead, or its next.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der gewählte Kämpfer gewinnt das Duell am Abspielkopf oder sein nächstes.</translation>
    </message>
    <message>
        <source>Pin Fighter</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kämpfer anheften</translation>
    </message>
    <message>
        <source>Fighter&apos;s Previous Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Voriges Ereignis des Kämpfers</translation>
    </message>
    <message>
        <source>Fighter&apos;s Next Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächstes Ereignis des Kämpfers</translation>
    </message>
    <message>
        <source>Save Battle Log…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlachtprotokoll speichern…</translation>
    </message>
    <message>
        <source>The battle of %1 fighters lasts %2 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Schlacht mit %1 Kämpfern dauert %2 Sekunden.</translation>
    </message>
    <message>
        <source>Remove Other Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Andere Figuren entfernen</translation>
    </message>
    <message>
        <source>Re-roll Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlacht neu würfeln</translation>
    </message>
    <message>
        <source>Choose Winner</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sieger wählen</translation>
    </message>
    <message>
        <source>Unpin Fighter</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kämpfer lösen</translation>
    </message>
    <message>
        <source>Open Recipe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rezept öffnen</translation>
    </message>
    <message>
        <source>Recipes (*.json)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rezepte (*.json)</translation>
    </message>
    <message>
        <source>Save Recipe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rezept speichern</translation>
    </message>
    <message>
        <source>Save Battle Log</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlachtprotokoll speichern</translation>
    </message>
    <message>
        <source>Logs (*.json)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Protokolle (*.json)</translation>
    </message>
    <message>
        <source>Crowd</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Crowd</translation>
    </message>
    <message>
        <source>Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Direct</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Regie</translation>
    </message>
    <message>
        <source>Fill</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Füllen</translation>
    </message>
    <message>
        <source>Stage a battle, direct it, or fill the scene with copies.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Schlacht inszenieren, Regie führen oder die Szene mit Kopien füllen.</translation>
    </message>
    <message>
        <source>Battle Recipe…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlachtrezept…</translation>
    </message>
    <message>
        <source>Direct Battle…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlachtregie…</translation>
    </message>
    <message>
        <source>Random Fill…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zufällig füllen…</translation>
    </message>
    <message>
        <source>The battle now lasts %1 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Schlacht dauert jetzt %1 Sekunden.</translation>
    </message>
    <message>
        <source>Duels of pinned fighters keep their dice.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Duelle angehefteter Kämpfer behalten ihre Würfe.</translation>
    </message>
    <message>
        <source>The project has no battle.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Schlacht.</translation>
    </message>
    <message>
        <source>No fighter of a battle is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Kämpfer einer Schlacht ist ausgewählt.</translation>
    </message>
    <message>
        <source>A re-roll keeps the dice of this fighter&apos;s duels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neues Würfeln behält die Würfel in den Duellen dieses Kämpfers.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurveActions</name>
    <message>
        <source>Dope Sheet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dope Sheet</translation>
    </message>
    <message>
        <source>Graph</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Graph</translation>
    </message>
    <message>
        <source>Edit Influence Curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einflusskurve bearbeiten</translation>
    </message>
    <message>
        <source>Edit Time Warp Curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Time-Warp-Kurve bearbeiten</translation>
    </message>
    <message>
        <source>Edit Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys bearbeiten</translation>
    </message>
    <message>
        <source>Insert Keys in Curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in Kurven einfügen</translation>
    </message>
    <message>
        <source>Adds a key at the playhead to the curves of the selected channels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Setzt am Abspielkopf einen Key in die Kurven der gewählten Kanäle.</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Scale Keys About Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys um Abspielkopf skalieren</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys kopieren</translation>
    </message>
    <message>
        <source>Paste Keys at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys am Abspielkopf einfügen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Nudge Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys versetzen</translation>
    </message>
    <message>
        <source>Keys a Frame Earlier</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys ein Frame früher</translation>
    </message>
    <message>
        <source>Keys a Frame Later</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys ein Frame später</translation>
    </message>
    <message>
        <source>Raise Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys anheben</translation>
    </message>
    <message>
        <source>Lower Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys absenken</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>%1 Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Interpolation: %1</translation>
    </message>
    <message>
        <source>Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfasser</translation>
    </message>
    <message>
        <source>%1 Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfasser: %1</translation>
    </message>
    <message>
        <source>Continue Beyond End Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach End-Keys fortsetzen</translation>
    </message>
    <message>
        <source>Hold Beyond End Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach End-Keys halten</translation>
    </message>
    <message>
        <source>Set Extrapolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Extrapolation setzen</translation>
    </message>
    <message>
        <source>Select Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys auswählen</translation>
    </message>
    <message>
        <source>Select All Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Keys auswählen</translation>
    </message>
    <message>
        <source>Deselect All Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Keys abwählen</translation>
    </message>
    <message>
        <source>Select Keys at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys am Abspielkopf auswählen</translation>
    </message>
    <message>
        <source>Select Keys up to Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys bis Abspielkopf auswählen</translation>
    </message>
    <message>
        <source>Select Keys from Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys ab Abspielkopf auswählen</translation>
    </message>
    <message>
        <source>Select Baked Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gebackene Keys auswählen</translation>
    </message>
    <message>
        <source>View Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key-Ansicht</translation>
    </message>
    <message>
        <source>Go to Next Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum nächsten Key</translation>
    </message>
    <message>
        <source>Go to Previous Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zum vorigen Key</translation>
    </message>
    <message>
        <source>Frame All Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Keys einpassen</translation>
    </message>
    <message>
        <source>Frame Selected Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewählte Keys einpassen</translation>
    </message>
    <message>
        <source>Zoom In on Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys vergrößern</translation>
    </message>
    <message>
        <source>Zoom Out from Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys verkleinern</translation>
    </message>
    <message>
        <source>Show the Whole Stack&apos;s Curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kurve des ganzen Stapels zeigen</translation>
    </message>
    <message>
        <source>Draws what all tracks together give, behind the strip&apos;s own curve.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeichnet hinter der Kurve des Strips, was alle Spuren zusammen ergeben.</translation>
    </message>
    <message>
        <source>No key is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Key ist ausgewählt.</translation>
    </message>
    <message>
        <source>No strip is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Strip ist gewählt.</translation>
    </message>
    <message>
        <source>Nothing has been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>The graph is not on show.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Graph wird nicht angezeigt.</translation>
    </message>
    <message>
        <source>Rotations as Euler Angles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehungen als Euler-Winkel</translation>
    </message>
    <message>
        <source>Shows and edits rotations as angles about X, Y and Z, and not as quaternions.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt und bearbeitet Drehungen als Winkel um X, Y und Z statt als Quaternionen.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurvePanel</name>
    <message>
        <source>Select or tweak a strip to see its keys.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen oder tweaken Sie einen Strip, um seine Keys zu sehen.</translation>
    </message>
    <message>
        <source>Filter bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen filtern</translation>
    </message>
    <message>
        <source>List only the selected bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur gewählte Knochen auflisten</translation>
    </message>
    <message>
        <source>Tweaking %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak: %1</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip %1</translation>
    </message>
    <message>
        <source>Action %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktion %1</translation>
    </message>
    <message numerus="yes">
        <source>%Ln key(s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%Ln Key</numerusform>
            <numerusform>%Ln Keys</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln selected</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%Ln gewählt</numerusform>
            <numerusform>%Ln gewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kurven</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::CurveSession</name>
    <message>
        <source>Paste Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys einfügen</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys setzen</translation>
    </message>
    <message>
        <source>Set Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Interpolation setzen</translation>
    </message>
    <message>
        <source>Set Handle Type</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfassertyp setzen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::DirectPage</name>
    <message>
        <source>Duels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Duelle</translation>
    </message>
    <message>
        <source>Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Winner</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sieger</translation>
    </message>
    <message>
        <source>Loser</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verlierer</translation>
    </message>
    <message>
        <source>Wins Duel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewinnt</translation>
    </message>
    <message>
        <source>Pin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Re-roll from Here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ab hier neu würfeln</translation>
    </message>
    <message>
        <source>No fighter</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Kämpfer</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Lösen</translation>
    </message>
    <message>
        <source>Standing: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es stehen: %1</translation>
    </message>
    <message>
        <source>Generate a battle. Then re-roll it from any frame, or choose who wins a duel. Your edits are kept.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erzeugen Sie eine Schlacht. Danach können Sie ab jedem Frame neu würfeln oder Sieger bestimmen. Ihre Änderungen bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Docks</name>
    <message>
        <source>Panels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Panels</translation>
    </message>
    <message>
        <source>Dock Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Panel andocken</translation>
    </message>
    <message>
        <source>Float Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Panel lösen</translation>
    </message>
    <message>
        <source>Close Panel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Panel schließen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::DopeSheet</name>
    <message>
        <source>Dope sheet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dope Sheet</translation>
    </message>
    <message>
        <source>Double-click to add a key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Doppelklick setzt einen Key</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::EdgeTool</name>
    <message>
        <source>Scale Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip skalieren</translation>
    </message>
    <message>
        <source>Repeat Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip wiederholen</translation>
    </message>
    <message>
        <source>Trim Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip trimmen</translation>
    </message>
    <message>
        <source>Length %1 (%2)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Länge %1 (%2)</translation>
    </message>
    <message>
        <source>speed %1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tempo %1 %</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::EditCommands</name>
    <message>
        <source>Cut Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips ausschneiden</translation>
    </message>
    <message>
        <source>Copy Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips kopieren</translation>
    </message>
    <message>
        <source>Paste Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips einfügen</translation>
    </message>
    <message>
        <source>At the playhead, on the selected track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am Abspielkopf, auf der gewählten Spur.</translation>
    </message>
    <message>
        <source>Nothing has been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>Move the pointer, press the arrow keys or type frames; then click or press Enter.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeiger bewegen, Pfeiltasten drücken oder Frames eingeben; dann klicken oder Enter drücken.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Move Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips verschieben</translation>
    </message>
    <message>
        <source>Scale Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip skalieren</translation>
    </message>
    <message>
        <source>Repeat Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip wiederholen</translation>
    </message>
    <message>
        <source>Slip Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip-Inhalt verschieben</translation>
    </message>
    <message>
        <source>Rename Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip umbenennen</translation>
    </message>
    <message>
        <source>No track is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Spur ist ausgewählt.</translation>
    </message>
    <message>
        <source>Rename Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur umbenennen</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur umbenennen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::EditTool</name>
    <message>
        <source>Ctrl: snapping on or off · Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strg: Einrasten ein/aus · Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ErrorPlot</name>
    <message>
        <source>%1 mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 mm</translation>
    </message>
    <message>
        <source>Error over time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fehler im Zeitverlauf</translation>
    </message>
    <message>
        <source>The furthest that any point of the body moves, frame by frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die größte Abweichung eines Körperpunkts, Frame für Frame</translation>
    </message>
    <message>
        <source>Frames that would change</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames, die sich ändern würden</translation>
    </message>
    <message>
        <source>Tolerance %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Toleranz %1</translation>
    </message>
    <message>
        <source>Exact on every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exakt in jedem Frame</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportDialog</name>
    <message>
        <source>First frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erstes Frame</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Letztes Frame</translation>
    </message>
    <message>
        <source>In place, without the root&apos;s travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf der Stelle, ohne Root-Bewegung</translation>
    </message>
    <message>
        <source>Export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>File</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Choose the File</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Datei wählen</translation>
    </message>
    <message>
        <source>Format</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Format</translation>
    </message>
    <message>
        <source>The whole scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die ganze Szene</translation>
    </message>
    <message>
        <source>Those with selected strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die mit gewählten Strips</translation>
    </message>
    <message>
        <source>Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figuren</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wiedergabebereich</translation>
    </message>
    <message>
        <source>All strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Strips</translation>
    </message>
    <message>
        <source>Current frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktuelles Frame</translation>
    </message>
    <message>
        <source>These frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Frames</translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>%1 alone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur %1</translation>
    </message>
    <message>
        <source>%1 edit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 bearbeitet</translation>
    </message>
    <message>
        <source>The game&apos;s, 60 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die des Spiels, 60 fps</translation>
    </message>
    <message>
        <source>The project&apos;s, %L1 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die des Projekts, %L1 fps</translation>
    </message>
    <message>
        <source>The last frame is before the first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das letzte Frame liegt vor dem ersten.</translation>
    </message>
    <message>
        <source>Writes %L1 s of what the preview shows, with all tracks that play.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schreibt %L1 s der Vorschau, mit allen aktiven Spuren.</translation>
    </message>
    <message>
        <source>Name the file to write.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie die Zieldatei an.</translation>
    </message>
    <message>
        <source>The pose on screen is not keyed, so it is not in the export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die angezeigte Pose hat keinen Key und fehlt daher im Export.</translation>
    </message>
    <message>
        <source>Exporting %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird exportiert</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 exportiert</translation>
    </message>
    <message>
        <source>Exported %1 files to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Dateien nach %2 exportiert</translation>
    </message>
    <message>
        <source>Scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Szene</translation>
    </message>
    <message>
        <source>This format holds one character, so each gets a file of its own: “%1” to “%2”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Format fasst eine Figur, daher erhält jede eine eigene Datei: „%1“ bis „%2“.</translation>
    </message>
    <message>
        <source>Every clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Clips</translation>
    </message>
    <message>
        <source>Writes each clip of %1 as it is in the library, without tracks or layers: %2 in all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schreibt jeden Clip von %1 so, wie er in der Bibliothek ist, ohne Spuren und Ebenen: insgesamt %2.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportListPanel</name>
    <message>
        <source>A file each</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Je eine Datei</translation>
    </message>
    <message>
        <source>Mesh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mesh</translation>
    </message>
    <message>
        <source>Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportliste</translation>
    </message>
    <message>
        <source>Show Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportliste zeigen</translation>
    </message>
    <message>
        <source>The set of clips that a game gets, with root motion, cycles and events.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips für ein Spiel, mit Root Motion, Zyklen und Ereignissen.</translation>
    </message>
    <message>
        <source>Export the List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Liste exportieren</translation>
    </message>
    <message>
        <source>Reloads the clips whose files have changed, and writes every row.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Lädt die Clips neu, deren Dateien sich geändert haben, und schreibt jede Zeile.</translation>
    </message>
    <message>
        <source>The export list has no rows.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Exportliste hat keine Zeilen.</translation>
    </message>
    <message>
        <source>No row is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Zeile ist gewählt.</translation>
    </message>
    <message>
        <source>Remove Rows</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeilen entfernen</translation>
    </message>
    <message>
        <source>Move Rows</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeilen verschieben</translation>
    </message>
    <message>
        <source>Move Rows Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeilen nach oben</translation>
    </message>
    <message>
        <source>Move Rows Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeilen nach unten</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>The foot that cycles start on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Fuß, mit dem Zyklen beginnen</translation>
    </message>
    <message>
        <source>Cycles that start on the same foot blend without a stumble.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklen, die mit demselben Fuß beginnen, überblenden ohne Stolpern.</translation>
    </message>
    <message>
        <source>Cycles start as they are</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklen beginnen unverändert</translation>
    </message>
    <message>
        <source>Cycles start on the left foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklen beginnen links</translation>
    </message>
    <message>
        <source>Cycles start on the right foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklen beginnen rechts</translation>
    </message>
    <message>
        <source>Choose File…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Where the list is written</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wohin die Liste geschrieben wird</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips</translation>
    </message>
    <message>
        <source>glTF or FBX (*.glb *.gltf *.fbx)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF oder FBX (*.glb *.gltf *.fbx)</translation>
    </message>
    <message>
        <source>Exporting the list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Liste wird exportiert</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n clip(s) to “%1”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n Clip nach „%1“ exportiert.</numerusform>
            <numerusform>%n Clips nach „%1“ exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>The program that an FBX is for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Programm, für das eine FBX ist</translation>
    </message>
    <message>
        <source>Gives an FBX that program&apos;s unit and axes. A glTF is the same for all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gibt einer FBX Einheit und Achsen dieses Programms. Eine glTF ist für alle gleich.</translation>
    </message>
    <message>
        <source>For any program</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für jedes Programm</translation>
    </message>
    <message>
        <source>For Unity</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für Unity</translation>
    </message>
    <message>
        <source>For Unreal</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für Unreal</translation>
    </message>
    <message>
        <source>For Blender</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für Blender</translation>
    </message>
    <message>
        <source>Samples a second</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Samples pro Sekunde</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportPage</name>
    <message>
        <source>As the skeleton came in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie beim Import des Skeletts</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source> mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> mm</translation>
    </message>
    <message>
        <source>None: a key on every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine: ein Key pro Frame</translation>
    </message>
    <message>
        <source>With mesh and materials</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit Mesh und Materialien</translation>
    </message>
    <message>
        <source>Drops keys while no point of the body moves further.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entfernt Keys, solange kein Körperpunkt weiter abweicht.</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Toleranz</translation>
    </message>
    <message>
        <source>Takes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Takes</translation>
    </message>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> s</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>A single pose: the first frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine einzelne Pose: das erste Frame</translation>
    </message>
    <message>
        <source>Absolute angles, for a mini&apos;s own rig</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Absolute Winkel, für das eigene Rig eines Minis</translation>
    </message>
    <message>
        <source>From the idle pose and back, so that the mini does not snap.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aus der Idle-Pose und zurück, damit das Mini nicht springt.</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein-/Ausblenden</translation>
    </message>
    <message>
        <source>Idle pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Idle-Pose</translation>
    </message>
    <message>
        <source>Bone names</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochennamen</translation>
    </message>
    <message>
        <source>The rest pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Ruhepose</translation>
    </message>
    <message>
        <source>Bones only: the figure on screen is a stand-in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur Knochen: Die sichtbare Figur ist ein Platzhalter</translation>
    </message>
    <message>
        <source>Any program</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beliebiges Programm</translation>
    </message>
    <message>
        <source>Second Life: its joints, inches and reference frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life: dessen Gelenke, Zoll und Referenzframe</translation>
    </message>
    <message>
        <source>For</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für</translation>
    </message>
    <message>
        <source>Compress with meshopt</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit meshopt komprimieren</translation>
    </message>
    <message>
        <source>A much smaller file, within the tolerance. The program that opens it must know EXT_meshopt_compression.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine viel kleinere Datei, innerhalb der Toleranz. Das öffnende Programm muss EXT_meshopt_compression kennen.</translation>
    </message>
    <message>
        <source>Any program: as its FBX came in, or cm and Y up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beliebiges Programm: wie die importierte FBX, sonst cm und Y oben</translation>
    </message>
    <message>
        <source>Unity: metres, Y up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unity: Meter, Y oben</translation>
    </message>
    <message>
        <source>Unreal: centimetres, Z up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unreal: Zentimeter, Z oben</translation>
    </message>
    <message>
        <source>Blender: metres, Z up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blender: Meter, Z oben</translation>
    </message>
    <message>
        <source>Also both characters in one file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch beide Figuren in einer Datei</translation>
    </message>
    <message>
        <source>With travel and crouches, off the mini&apos;s base</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit Fortbewegung und Ducken, vom Sockel der Miniatur weg</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportRowsModel</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spielt</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Root</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Root</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Turn rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehrate</translation>
    </message>
    <message>
        <source>Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Closes the cycle. Of a take that is no cycle yet, the best one in it is exported.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schließt den Zyklus. Ist ein Take noch kein Zyklus, wird der beste darin exportiert.</translation>
    </message>
    <message>
        <source>The parts of the path that go on the root bone, or are taken out.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Anteile des Weges, die auf den Wurzelknochen gehen oder entfernt werden.</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Clip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip %1</translation>
    </message>
    <message>
        <source>Strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip %1</translation>
    </message>
    <message>
        <source>Frames %L1 to %L2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames %L1 bis %L2</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 m/s</translation>
    </message>
    <message>
        <source>%L1°/s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1°/s</translation>
    </message>
    <message>
        <source>Double-click a clip or a range to choose its frames, as FIRST:LAST.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Doppelklicken Sie auf einen Clip oder Bereich, um seine Frames als ERSTER:LETZTER zu wählen.</translation>
    </message>
    <message>
        <source>%L1 to %L2 of %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 bis %L2 von %3</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ExportRowsView</name>
    <message>
        <source>Rows of the export list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeilen der Exportliste</translation>
    </message>
    <message>
        <source>Each row becomes one animation for a game. Drop clips here, or select strips and add them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jede Zeile wird eine Animation für ein Spiel. Legen Sie Clips hier ab, oder wählen Sie Strips und fügen Sie sie hinzu.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FacePanel</name>
    <message>
        <source>These morphs are empty in the character&apos;s file, so they move nothing.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Morphs sind in der Datei der Figur leer und bewegen daher nichts.</translation>
    </message>
    <message>
        <source>A character with morph targets has a slider here for each, such as a smile or a blink.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur mit Morph-Zielen hat hier für jedes einen Regler, etwa für Lächeln oder Blinzeln.</translation>
    </message>
    <message>
        <source>Search morphs</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Morphs suchen</translation>
    </message>
    <message>
        <source>In use</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In Gebrauch</translation>
    </message>
    <message>
        <source>Lists only the morphs that are not at rest, and the selected ones.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt nur die Morphs, die nicht in Ruhe sind, und die gewählten.</translation>
    </message>
    <message>
        <source>Morph weights</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Morph-Gewichte</translation>
    </message>
    <message>
        <source>Reset</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zurücksetzen</translation>
    </message>
    <message>
        <source>Puts the listed morphs back to rest. Delete does so for the selected ones.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Setzt die gezeigten Morphs in Ruhe zurück. Entf tut das für die gewählten.</translation>
    </message>
    <message>
        <source>Face</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gesicht</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FeetPage</name>
    <message>
        <source>Foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre</translation>
    </message>
    <message>
        <source>Pins planted feet through this strip and the fade into it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fixiert aufgesetzte Füße in diesem Strip und der Blende hinein.</translation>
    </message>
    <message>
        <source>Detect Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu erkennen</translation>
    </message>
    <message>
        <source>Drag from an empty place to plant a foot, and from a bar to lift it. Every strip of this clip shares its contacts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen auf freier Fläche setzt einen Fuß auf, Ziehen auf einem Balken hebt ihn. Alle Strips dieses Clips teilen die Kontakte.</translation>
    </message>
    <message>
        <source>Detect Contacts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kontakte erkennen</translation>
    </message>
    <message>
        <source>Plant Foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fuß aufsetzen</translation>
    </message>
    <message>
        <source>Lift Foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fuß heben</translation>
    </message>
    <message>
        <source>Select a clip strip, to see and correct when its feet are planted.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Clip-Strip, um seine Fußkontakte zu sehen und zu korrigieren.</translation>
    </message>
    <message>
        <source>No legs were found in this skeleton. Choose them under Motion &gt; Bone Roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In diesem Skelett wurden keine Beine gefunden. Wählen Sie sie unter Bewegung &gt; Knochenrollen.</translation>
    </message>
    <message>
        <source>Contacts of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kontakte von %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FillPage</name>
    <message>
        <source>Add Copies</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopien hinzufügen</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> Frames</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source>All</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Copies</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopien</translation>
    </message>
    <message>
        <source>Clips each</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips je Kopie</translation>
    </message>
    <message>
        <source>Overlap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Überlappung</translation>
    </message>
    <message>
        <source>Spacing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Seed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seed</translation>
    </message>
    <message>
        <source>Weights of the clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewichte der Clips</translation>
    </message>
    <message>
        <source>Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Copies of %1, each with clips drawn at random.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopien von %1, jede mit zufällig gezogenen Clips.</translation>
    </message>
    <message>
        <source>Add a character to copy.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fügen Sie eine Figur zum Kopieren hinzu.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::FrameTool</name>
    <message>
        <source>Frame %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::GraphView</name>
    <message>
        <source>Graph editor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Graph-Editor</translation>
    </message>
    <message>
        <source>Whole stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ganzer Stapel</translation>
    </message>
    <message>
        <source>Own curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eigene Kurve</translation>
    </message>
    <message>
        <source>Double-click to add a key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Doppelklick setzt einen Key</translation>
    </message>
    <message>
        <source>After Clean Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach der Bereinigung</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::HeaderView</name>
    <message>
        <source>Tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spuren</translation>
    </message>
    <message>
        <source>pinned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>angeheftet</translation>
    </message>
    <message>
        <source>Fold or unfold</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Add a track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur hinzufügen</translation>
    </message>
    <message>
        <source>Push down: turn the action into a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ablegen: die Aktion in einen Strip umwandeln</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Solo: play only the solo tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Solo: nur Solo-Spuren abspielen</translation>
    </message>
    <message>
        <source>Lock against edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gegen Änderungen sperren</translation>
    </message>
    <message>
        <source>Reorder Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur umordnen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ImportDialog</name>
    <message>
        <source>Import</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>What was found in the files</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was in den Dateien gefunden wurde</translation>
    </message>
    <message>
        <source>Keep the height, even if the feet are off the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Höhe behalten, auch wenn die Füße nicht am Boden sind</translation>
    </message>
    <message>
        <source>Import the mesh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mesh importieren</translation>
    </message>
    <message>
        <source>Read buffers and images outside the file&apos;s folder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Puffer und Bilder außerhalb des Dateiordners lesen</translation>
    </message>
    <message>
        <source>Angles are absolute, not from the rest pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Winkel sind absolut, nicht relativ zur Ruhepose</translation>
    </message>
    <message>
        <source>Bone names</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochennamen</translation>
    </message>
    <message>
        <source>Raw: keep the file&apos;s unit, axes and every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Roh: Einheit, Achsen und alle Frames der Datei behalten</translation>
    </message>
    <message>
        <source>As suits the file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Passend zur Datei</translation>
    </message>
    <message>
        <source>As strips of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Als Strips von %1</translation>
    </message>
    <message>
        <source>As a new character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Als neue Figur</translation>
    </message>
    <message>
        <source>Into the library only</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur in die Bibliothek</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Detect</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erkennen</translation>
    </message>
    <message>
        <source>Unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Up axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hochachse</translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>Rate of the file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate der Datei</translation>
    </message>
    <message>
        <source>Drop it: it is a T-pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verwerfen: Es ist eine T-Pose</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>First frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erstes Frame</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>1 clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 Clip</translation>
    </message>
    <message>
        <source>%1 clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Clips</translation>
    </message>
    <message>
        <source>Second Life: inches, and a reference frame first</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life: Zoll, und zuerst ein Referenzframe</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::JobBar</name>
    <message>
        <source>Progress</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1, and %2 more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 und %2 weitere</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::JoinPage</name>
    <message>
        <source>Foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre</translation>
    </message>
    <message>
        <source>Take Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> Frames</translation>
    </message>
    <message>
        <source>Best cut points</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beste Schnittpunkte</translation>
    </message>
    <message>
        <source>Select a strip that has a neighbour on its track, to see how well they join and where to cut them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Strip mit einem Nachbarn auf seiner Spur, um Anschluss und Schnittpunkte zu sehen.</translation>
    </message>
    <message>
        <source>%1 into %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 zu %2</translation>
    </message>
    <message>
        <source>They do not touch yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sie berühren sich noch nicht.</translation>
    </message>
    <message>
        <source>Good</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gut</translation>
    </message>
    <message>
        <source>Fair</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mäßig</translation>
    </message>
    <message>
        <source>Poor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlecht</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>With a bridge:</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit einer Brücke:</translation>
    </message>
    <message>
        <source>Best cut</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bester Schnitt</translation>
    </message>
    <message>
        <source>Kind of join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Art des Anschlusses</translation>
    </message>
    <message>
        <source>Length of the join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Länge des Anschlusses</translation>
    </message>
    <message>
        <source>Lets the strips be trimmed to where they join best.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erlaubt, die Strips dort zu trimmen, wo sie am besten anschließen.</translation>
    </message>
    <message>
        <source>Pins planted feet through the later strip, and through a plain fade.
A natural join holds them itself.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hält aufgesetzte Füße im späteren Strip und in einer einfachen Blende fest.
Ein natürlicher Anschluss hält sie selbst.</translation>
    </message>
    <message>
        <source>Best length</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beste Länge</translation>
    </message>
    <message>
        <source>It would pass for capture.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Er ginge als Aufnahme durch.</translation>
    </message>
    <message>
        <source>No trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Trimmen</translation>
    </message>
    <message>
        <source>Second strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zweiter Strip %1</translation>
    </message>
    <message>
        <source>First strip %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erster Strip %1</translation>
    </message>
    <message>
        <source>First %1, second %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erster %1, zweiter %2</translation>
    </message>
    <message>
        <source>%1 frames long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Frames lang</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyControls</name>
    <message>
        <source>Keying set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keying-Set</translation>
    </message>
    <message>
        <source>Keying set: which channels a key writes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keying-Set: welche Kanäle ein Key schreibt</translation>
    </message>
    <message>
        <source>Changed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Whole</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alles</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abfall</translation>
    </message>
    <message>
        <source>Falloff: the frames to each side over which a key eases in and out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abfall: die Frames je Seite, über die ein Key ein- und ausblendet</translation>
    </message>
    <message>
        <source>Falloff </source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abfall </translation>
    </message>
    <message>
        <source>No falloff</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Abfall</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyDestinationBadge</name>
    <message>
        <source>The pose on screen is not keyed yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die angezeigte Pose hat noch keinen Key.</translation>
    </message>
    <message>
        <source>Keys go to “%1” on %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in „%1“ auf %2</translation>
    </message>
    <message>
        <source>Keys go to “%1” on %2, upper tracks off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in „%1“ auf %2, obere Spuren aus</translation>
    </message>
    <message>
        <source>Keys go to the action of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in die Aktion von %1</translation>
    </message>
    <message>
        <source>Nothing to key yet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Noch kein Ziel für Keys</translation>
    </message>
    <message>
        <source>Keys go to “%1” and all users of its clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys gehen in „%1“ und alle Nutzer seines Clips</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyFields</name>
    <message>
        <source>Constant</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Konstant</translation>
    </message>
    <message>
        <source>Linear</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Bezier</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bézier</translation>
    </message>
    <message>
        <source>Free</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frei</translation>
    </message>
    <message>
        <source>Aligned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausgerichtet</translation>
    </message>
    <message>
        <source>Auto</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auto</translation>
    </message>
    <message>
        <source>Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Interpolation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Interpolation</translation>
    </message>
    <message>
        <source>Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfasser</translation>
    </message>
    <message>
        <source>Where the first selected key is in the scene. The others move with it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Lage des ersten gewählten Keys in der Szene. Die anderen wandern mit.</translation>
    </message>
    <message>
        <source>The value of the first selected key. Typing one gives it to all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Wert des ersten gewählten Keys. Eine Eingabe gilt für alle.</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key-Wert setzen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::KeyView</name>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Move by %1 frames   Ctrl: no snapping   Type a number   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Um %1 Frames verschieben   Strg: nicht einrasten   Zahl eingeben   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move by %1 frames and %2   Shift, X or Y: one axis   Ctrl: no snapping   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Um %1 Frames und %2 verschieben   Umschalt, X oder Y: eine Achse   Strg: nicht einrasten   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>Scale values by %1   Type a number   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Werte mit %1 skalieren   Zahl eingeben   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Scale by %1 about frame %2   Ctrl: no snapping   Type a number   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit %1 um Frame %2 skalieren   Strg: nicht einrasten   Zahl eingeben   Esc: abbrechen</translation>
    </message>
    <message>
        <source>Move Handle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfasser verschieben</translation>
    </message>
    <message>
        <source>Shift: level   Esc: cancel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Umschalt: waagerecht   Esc: abbrechen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Keyer</name>
    <message>
        <source>There is nothing to key. Pose or select a bone first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt nichts zu keyen. Bewegen oder wählen Sie zuerst einen Knochen.</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose keyen</translation>
    </message>
    <message numerus="yes">
        <source>Keyed %n channel(s) at frame %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n Kanal in Frame %1 gekeyt</numerusform>
            <numerusform>%n Kanäle in Frame %1 gekeyt</numerusform>
        </translation>
    </message>
    <message>
        <source>Key on New Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key auf neuer Ebene</translation>
    </message>
    <message>
        <source>Nothing was keyed: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Key gesetzt: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n more channel(s) cannot be reached.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n weiterer Kanal ist nicht erreichbar.</numerusform>
            <numerusform>%n weitere Kanäle sind nicht erreichbar.</numerusform>
        </translation>
    </message>
    <message>
        <source>Select its bar on the timeline, and move its target, trim it or mute it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie den Balken in der Zeitleiste, und verschieben Sie sein Ziel, kürzen Sie ihn oder schalten Sie ihn stumm.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LanePainter</name>
    <message>
        <source>Drop motion files here, or clips from the library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegungsdateien oder Clips aus der Bibliothek hier ablegen</translation>
    </message>
    <message>
        <source>No character or team has that name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Figur und kein Team heißt so</translation>
    </message>
    <message>
        <source>Drop a clip here from the library, or a motion file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip aus der Bibliothek oder Bewegungsdatei hier ablegen</translation>
    </message>
    <message>
        <source>The action has no keys yet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Aktion hat noch keine Keys</translation>
    </message>
    <message>
        <source>%1, influence %2%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Einfluss %2 %</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LibraryModel</name>
    <message>
        <source>This project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Projekt</translation>
    </message>
    <message>
        <source>Looking for clips in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Suche Clips in %1</translation>
    </message>
    <message>
        <source>The library lists only %L1 of the files in “%2”.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bibliothek zeigt nur %L1 der Dateien in „%2“.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LibraryPanel</name>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Add Folder to Library…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ordner zur Bibliothek hinzufügen…</translation>
    </message>
    <message>
        <source>Lists the motion files in a folder and below it, in every project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Listet in jedem Projekt die Bewegungsdateien eines Ordners samt Unterordnern auf.</translation>
    </message>
    <message>
        <source>Add Folder to Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ordner zur Bibliothek hinzufügen</translation>
    </message>
    <message>
        <source>Search Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>Read Folders Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ordner neu einlesen</translation>
    </message>
    <message>
        <source>Audition Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip probespielen</translation>
    </message>
    <message>
        <source>Plays the selected clip on the selected character, without changing the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spielt den gewählten Clip auf der gewählten Figur, ohne das Projekt zu ändern.</translation>
    </message>
    <message>
        <source>Add Clip to Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip zur Spur hinzufügen</translation>
    </message>
    <message>
        <source>Puts the selected clips after the last strip of the selected track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Setzt die gewählten Clips hinter den letzten Strip der gewählten Spur.</translation>
    </message>
    <message>
        <source>Colour Clip…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip einfärben…</translation>
    </message>
    <message>
        <source>Colour Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip einfärben</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip löschen</translation>
    </message>
    <message>
        <source>Takes the clip out of the project, with every strip that plays it. Its file stays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entfernt den Clip samt allen seinen Strips aus dem Projekt. Die Datei bleibt.</translation>
    </message>
    <message>
        <source>Search clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips suchen</translation>
    </message>
    <message>
        <source>No clip has that in its name.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clipname enthält das.</translation>
    </message>
    <message>
        <source>Imported clips are listed here. Add a folder to browse its files, then drag one onto a track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hier stehen importierte Clips. Fügen Sie einen Ordner hinzu und ziehen Sie eine seiner Dateien auf eine Spur.</translation>
    </message>
    <message>
        <source>Remove “%1” from Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ aus Bibliothek entfernen</translation>
    </message>
    <message>
        <source>The strips that played the clip were deleted with it. Undo brings them back.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Strips des Clips wurden mit gelöscht. „Rückgängig“ holt sie zurück.</translation>
    </message>
    <message>
        <source>No clip is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip ist ausgewählt.</translation>
    </message>
    <message>
        <source>No clip of the project is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip des Projekts ist ausgewählt.</translation>
    </message>
    <message>
        <source>Select a strip to see the clips that follow well from it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Strip, um die Clips zu sehen, die gut auf ihn folgen.</translation>
    </message>
    <message>
        <source>Reading the clips…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips werden gelesen…</translation>
    </message>
    <message>
        <source>No clip moves like that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip bewegt sich so.</translation>
    </message>
    <message>
        <source>Search by motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach Bewegung suchen</translation>
    </message>
    <message>
        <source>Any motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jede Bewegung</translation>
    </message>
    <message>
        <source>Follows the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Folgt auf den Strip</translation>
    </message>
    <message>
        <source>Clips that follow well from the selected strip, the best first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips, die gut auf den gewählten Strip folgen, die besten zuerst.</translation>
    </message>
    <message>
        <source>Sort clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips sortieren</translation>
    </message>
    <message>
        <source>As listed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie aufgeführt</translation>
    </message>
    <message>
        <source>By length</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach Länge</translation>
    </message>
    <message>
        <source>By speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach Tempo</translation>
    </message>
    <message>
        <source>Replace Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip ersetzen</translation>
    </message>
    <message>
        <source>Swaps the clip that is selected in the library under the selected strip, and keeps its edits.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Legt den in der Bibliothek gewählten Clip unter den gewählten Strip und behält dessen Bearbeitungen.</translation>
    </message>
    <message>
        <source>Select a strip, and a clip in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Strip und einen Clip in der Bibliothek.</translation>
    </message>
    <message>
        <source>Add Clips to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips zur Exportliste hinzufügen</translation>
    </message>
    <message>
        <source>Tag Clips…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips verschlagworten…</translation>
    </message>
    <message>
        <source>Gives the selected clips words that the search finds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gibt den gewählten Clips Wörter, die die Suche findet.</translation>
    </message>
    <message>
        <source>Tag Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips verschlagworten</translation>
    </message>
    <message>
        <source>Tags, with spaces between</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlagwörter, durch Leerzeichen getrennt</translation>
    </message>
    <message>
        <source>Makes a row of each clip that is selected in the library, for the selected character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Macht aus jedem in der Bibliothek gewählten Clip eine Zeile für die gewählte Figur.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LibraryView</name>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Cannot be read</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nicht lesbar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 s</translation>
    </message>
    <message>
        <source>Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose</translation>
    </message>
    <message>
        <source>%L1 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 fps</translation>
    </message>
    <message>
        <source>%L1 m/s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%L1 m/s</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::LoopPage</name>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> s</translation>
    </message>
    <message>
        <source>Cycle of %1 s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklus von %1 s</translation>
    </message>
    <message>
        <source>Frames %1 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames %1 bis %2</translation>
    </message>
    <message>
        <source>Ends differ by %1 cm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Enden weichen %1 cm ab</translation>
    </message>
    <message>
        <source>Shortest cycle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kürzester Zyklus</translation>
    </message>
    <message>
        <source>Longest cycle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Längster Zyklus</translation>
    </message>
    <message>
        <source>Make Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleife erzeugen</translation>
    </message>
    <message>
        <source>To fill the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip ausfüllen</translation>
    </message>
    <message>
        <source>Straight if it nearly is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gerade, wenn fast gerade</translation>
    </message>
    <message>
        <source>Straight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gerade</translation>
    </message>
    <message>
        <source>Keeps its turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Behält die Kurve</translation>
    </message>
    <message>
        <source>Best cycles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beste Zyklen</translation>
    </message>
    <message>
        <source>to</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>bis</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklus</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Select a clip strip, to find a cycle in it that repeats with no seam.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Clip-Strip, um darin einen nahtlosen Zyklus zu finden.</translation>
    </message>
    <message>
        <source>Cycles in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zyklen in %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MaskPage</name>
    <message>
        <source>Upper Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oberkörper</translation>
    </message>
    <message>
        <source>Lower Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unterkörper</translation>
    </message>
    <message>
        <source>Left Arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Linker Arm</translation>
    </message>
    <message>
        <source>Right Arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rechter Arm</translation>
    </message>
    <message>
        <source>Head</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>And below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit Kindern</translation>
    </message>
    <message>
        <source>Custom</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Whole Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ganzer Körper</translation>
    </message>
    <message>
        <source>Bones and their weights</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen und ihre Gewichte</translation>
    </message>
    <message>
        <source>Weight of the selected bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewicht der gewählten Knochen</translation>
    </message>
    <message>
        <source>%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%</translation>
    </message>
    <message>
        <source>A change to a bone also applies to all bones below it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Änderung an einem Knochen gilt auch für alle Knochen darunter.</translation>
    </message>
    <message>
        <source>Moves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegt</translation>
    </message>
    <message>
        <source>Weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewicht</translation>
    </message>
    <message>
        <source>Select a strip, to choose which bones it moves. The tracks below it move the rest.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Strip, um festzulegen, welche Knochen er bewegt. Den Rest bewegen die Spuren darunter.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Set Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maske setzen</translation>
    </message>
    <message>
        <source>In the character&apos;s space</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Im Raum der Figur</translation>
    </message>
    <message>
        <source>The bones keep the lean and swing of this clip&apos;s own hips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Knochen behalten Neigung und Schwung der Hüfte dieses Clips.</translation>
    </message>
    <message>
        <source>Mesh parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mesh-Teile</translation>
    </message>
    <message>
        <source>Morphs</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Morphs</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MergeActions</name>
    <message>
        <source>Strips cannot be merged in tweak mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Im Tweak-Modus lassen sich Strips nicht vereinen.</translation>
    </message>
    <message>
        <source>Leave Tweak Mode and Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak-Modus verlassen und vereinen</translation>
    </message>
    <message>
        <source>There are no strips to merge.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Strips zum Vereinen.</translation>
    </message>
    <message>
        <source>Merge to New Track…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In neuer Spur vereinen…</translation>
    </message>
    <message>
        <source>Bakes the selected strips, or all of them, into one. The result stays the same.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Backt die gewählten oder alle Strips zu einem. Das Ergebnis bleibt gleich.</translation>
    </message>
    <message>
        <source>Convert…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Umwandeln…</translation>
    </message>
    <message>
        <source>Gives a strip another blend mode or influence, with no visible change.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gibt einem Strip ohne sichtbare Änderung einen anderen Mischmodus oder Einfluss.</translation>
    </message>
    <message>
        <source>Simplify…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinfachen…</translation>
    </message>
    <message>
        <source>Fits few keys to a clip, within a tolerance in millimetres.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nähert einen Clip mit wenigen Keys an, innerhalb einer Toleranz in Millimetern.</translation>
    </message>
    <message>
        <source>This takes exactly one strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dafür ist genau ein Strip nötig.</translation>
    </message>
    <message>
        <source>The project has no clips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Clips.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MergeDialog</name>
    <message>
        <source>Merge to New Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In neuer Spur vereinen</translation>
    </message>
    <message>
        <source>Convert Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip umwandeln</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Convert</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Umwandeln</translation>
    </message>
    <message>
        <source>Merged</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereint</translation>
    </message>
    <message>
        <source>Reduce, to within</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Reduzieren, bis auf</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%1 und %n weiterer</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips</translation>
    </message>
    <message>
        <source>Blend</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Influence </source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss </translation>
    </message>
    <message>
        <source>Above or below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Darüber oder darunter</translation>
    </message>
    <message>
        <source>Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Über</translation>
    </message>
    <message>
        <source>Below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unter</translation>
    </message>
    <message>
        <source>Beside which track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neben welcher Spur</translation>
    </message>
    <message>
        <source>the selection</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Auswahl</translation>
    </message>
    <message>
        <source>New track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neue Spur</translation>
    </message>
    <message>
        <source>Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung</translation>
    </message>
    <message>
        <source>Properties</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eigenschaften</translation>
    </message>
    <message>
        <source>Fits few Bezier keys. Without it, every frame is kept exactly.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nähert mit wenigen Bézier-Keys an. Sonst bleibt jedes Frame exakt erhalten.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys</translation>
    </message>
    <message>
        <source>%1 converted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 umgewandelt</translation>
    </message>
    <message>
        <source> %</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> %</translation>
    </message>
    <message>
        <source>Use %1 at %2 % influence, above %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 mit %2 % Einfluss über %3 verwenden</translation>
    </message>
    <message>
        <source>Use %1 at %2 % influence, below %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 mit %2 % Einfluss unter %3 verwenden</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MorphSliders</name>
    <message>
        <source>“%1” moves no vertex.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ bewegt keinen Vertex.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MotionDocks</name>
    <message>
        <source>Motion tools</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegungswerkzeuge</translation>
    </message>
    <message>
        <source>Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Best Join…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bester Anschluss…</translation>
    </message>
    <message>
        <source>See how well two strips join, and pick the best cut points.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt, wie gut zwei Strips aneinander anschließen, und die besten Schnittpunkte.</translation>
    </message>
    <message>
        <source>Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleife</translation>
    </message>
    <message>
        <source>Find Loop…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleife finden…</translation>
    </message>
    <message>
        <source>Pick a cycle from the strip, and repeat it with no seam.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählt einen Zyklus aus dem Strip und wiederholt ihn nahtlos.</translation>
    </message>
    <message>
        <source>Feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Füße</translation>
    </message>
    <message>
        <source>Foot Contacts…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußkontakte…</translation>
    </message>
    <message>
        <source>Correct when each foot is planted.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Korrigiert, wann jeder Fuß aufgesetzt ist.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Edit Mask…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maske bearbeiten…</translation>
    </message>
    <message>
        <source>Choose which bones the strip moves, and how much.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Legt fest, welche Knochen der Strip wie stark bewegt.</translation>
    </message>
    <message>
        <source>Motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegung</translation>
    </message>
    <message>
        <source>Rig tools</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rig-Werkzeuge</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>Bone Map…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnung…</translation>
    </message>
    <message>
        <source>See and correct how a clip from another rig was retargeted.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt und korrigiert das Retargeting eines Clips von einem anderen Rig.</translation>
    </message>
    <message>
        <source>Roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Bone Roles…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenrollen…</translation>
    </message>
    <message>
        <source>Say which bones are the character&apos;s hips, legs and arms.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Legt fest, welche Knochen Hüfte, Beine und Arme der Figur sind.</translation>
    </message>
    <message>
        <source>Rig</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rig</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::MoveTool</name>
    <message>
        <source>Move Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips verschieben</translation>
    </message>
    <message>
        <source>Start %1 (%2)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Start %1 (%2)</translation>
    </message>
    <message>
        <source>fade %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blende %1</translation>
    </message>
    <message>
        <source>in step</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>im Tritt</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::NoticeCards</name>
    <message>
        <source>Close this message</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Meldung schließen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Notices</name>
    <message>
        <source>… and %1 more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>… und %1 weitere</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ObjectForm</name>
    <message>
        <source>Tilt</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neigung</translation>
    </message>
    <message>
        <source>Roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Lens</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Objektiv</translation>
    </message>
    <message>
        <source>Prop or Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Requisite oder Kamera</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Größe</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::OfferList</name>
    <message>
        <source>Searching…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Suche läuft…</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::OperationDialog</name>
    <message>
        <source>Yes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nein</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::OutcomeList</name>
    <message>
        <source>Later team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Späteres Team</translation>
    </message>
    <message>
        <source>Earlier team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Früheres Team</translation>
    </message>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 kills</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 tötet</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausgänge</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Attack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Angriff</translation>
    </message>
    <message>
        <source>Reaction</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Reaktion</translation>
    </message>
    <message>
        <source>It is a death</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Endet tödlich</translation>
    </message>
    <message>
        <source>Weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewicht</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Outliner</name>
    <message>
        <source>Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>The selected character&apos;s bones are listed here.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hier stehen die Knochen der gewählten Figur.</translation>
    </message>
    <message>
        <source>Search bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen suchen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PartsPanel</name>
    <message>
        <source>Parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teile</translation>
    </message>
    <message>
        <source>Choose Parts…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teile wählen…</translation>
    </message>
    <message>
        <source>Chooses what the character holds, and which parts of its mesh show.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählt, was die Figur hält und welche Teile ihres Meshs sichtbar sind.</translation>
    </message>
    <message>
        <source>The parts of the selected character&apos;s mesh are listed here.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hier stehen die Teile des Meshs der gewählten Figur.</translation>
    </message>
    <message>
        <source>Several things</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mehrere Dinge</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hand links</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hand rechts</translation>
    </message>
    <message>
        <source>Mesh parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mesh-Teile</translation>
    </message>
    <message>
        <source>Part</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teil</translation>
    </message>
    <message>
        <source>Shows now</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jetzt sichtbar</translation>
    </message>
    <message>
        <source>A part with no tick is neither drawn nor exported.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Teil ohne Haken wird weder gezeichnet noch exportiert.</translation>
    </message>
    <message>
        <source>Change this and key it, to hide or show a part from this frame on.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ändern und keyen Sie dies, um ein Teil ab diesem Frame zu verbergen oder zu zeigen.</translation>
    </message>
    <message>
        <source>“%1” holds several things in one hand.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hält mehrere Dinge in einer Hand.</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Its file hides it, unless a clip shows it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seine Datei verbirgt es, sofern kein Clip es zeigt.</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nichts</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathActions</name>
    <message>
        <source>Draw Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Click points on the floor, and the character walks through them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Klicken Sie Punkte auf den Boden, und die Figur geht hindurch.</translation>
    </message>
    <message>
        <source>Bend Along Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entlang Pfad biegen</translation>
    </message>
    <message>
        <source>Click points on the floor, and the selected strip travels through them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Klicken Sie Punkte auf den Boden, und der gewählte Strip führt hindurch.</translation>
    </message>
    <message>
        <source>Select a Replace strip that travels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen ersetzenden Strip, der sich fortbewegt.</translation>
    </message>
    <message>
        <source>Select a path first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie zuerst einen Pfad.</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfadpunkt hinzufügen</translation>
    </message>
    <message>
        <source>After the picked point. With no path selected it begins one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach dem gewählten Punkt. Ist kein Pfad gewählt, beginnt einer.</translation>
    </message>
    <message>
        <source>Delete Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfadpunkt löschen</translation>
    </message>
    <message>
        <source>Path Clips…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips des Pfads…</translation>
    </message>
    <message>
        <source>Chooses the clips in which the path&apos;s steps are searched for.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählt die Clips, in denen die Schritte des Pfads gesucht werden.</translation>
    </message>
    <message>
        <source>Select a character first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie zuerst eine Figur.</translation>
    </message>
    <message>
        <source>Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips</translation>
    </message>
    <message>
        <source>Path Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips des Pfads</translation>
    </message>
    <message>
        <source>The ticked clips are searched for starts, strides, turns and stops. With none ticked, all that walk, run or stand are.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In den angehakten Clips werden Starts, Schritte, Drehungen und Stopps gesucht. Ohne Haken in allen, die gehen, laufen oder stehen.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathForm</name>
    <message>
        <source>Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfad</translation>
    </message>
    <message>
        <source>Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>Add a point after this one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Punkt nach diesem hinzufügen</translation>
    </message>
    <message>
        <source>Delete this point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diesen Punkt löschen</translation>
    </message>
    <message>
        <source>Follow the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dem Boden folgen</translation>
    </message>
    <message>
        <source>Choose the clips that are searched</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die durchsuchten Clips wählen</translation>
    </message>
    <message>
        <source>Solve the whole path again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den ganzen Pfad neu lösen</translation>
    </message>
    <message>
        <source> of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> von %1</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Point X, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt X, in Metern</translation>
    </message>
    <message>
        <source>Point Z, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt Z, in Metern</translation>
    </message>
    <message>
        <source>Facing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fest</translation>
    </message>
    <message>
        <source>Arrival</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ankunft</translation>
    </message>
    <message>
        <source>Gait</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gangart</translation>
    </message>
    <message>
        <source>Wait</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Warten</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathSession</name>
    <message>
        <source>Click the floor to add a point, and drag one to move it. Enter or Esc ends.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Klicken Sie auf den Boden, um einen Punkt hinzuzufügen, und ziehen Sie, um ihn zu verschieben. Eingabe oder Esc beendet.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PathTool</name>
    <message>
        <source>frame %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame %1</translation>
    </message>
    <message>
        <source>wait %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>warten %1</translation>
    </message>
    <message>
        <source>run</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>laufen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PlanView</name>
    <message>
        <source>Plan view</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Draufsicht</translation>
    </message>
    <message>
        <source>%1 m grid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1-m-Raster</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PlayblastDialog</name>
    <message>
        <source>Rendered %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 gerendert.</translation>
    </message>
    <message>
        <source>Rendered %1 pictures into %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Bilder nach %2 gerendert.</translation>
    </message>
    <message>
        <source>First frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Erstes Frame</translation>
    </message>
    <message>
        <source>Last frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Letztes Frame</translation>
    </message>
    <message>
        <source>Width</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>With the sound track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit Tonspur</translation>
    </message>
    <message>
        <source>Playblast</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Playblast</translation>
    </message>
    <message>
        <source>Video</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Video</translation>
    </message>
    <message>
        <source>A PNG for each frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein PNG pro Frame</translation>
    </message>
    <message>
        <source>A PNG of this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein PNG dieses Frames</translation>
    </message>
    <message>
        <source>Follow the action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dem Geschehen folgen</translation>
    </message>
    <message>
        <source>Follow the selected character, from the view&apos;s angle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der gewählten Figur folgen, im Winkel der Ansicht</translation>
    </message>
    <message>
        <source>Stand still and show all the action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stillstehen und alles zeigen</translation>
    </message>
    <message>
        <source>Stand where the view is now</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stehen, wo die Ansicht jetzt ist</translation>
    </message>
    <message>
        <source>Make</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Install ffmpeg to make videos.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Installieren Sie ffmpeg, um Videos zu erzeugen.</translation>
    </message>
    <message>
        <source>Render…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rendern…</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>PNG-Bilder (*.png)</translation>
    </message>
    <message>
        <source>playblast</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>playblast</translation>
    </message>
    <message>
        <source>Rendering %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird gerendert</translation>
    </message>
    <message>
        <source>Videos (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Videos (%1)</translation>
    </message>
    <message>
        <source>Follow the shots</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Shots folgen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PropertyForm</name>
    <message>
        <source>Set %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>%1 Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Anfang</translation>
    </message>
    <message>
        <source>%1 End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Ende</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::PythonHistory</name>
    <message numerus="yes">
        <source>Copied as Python, without %n step(s) that no call can repeat. A comment marks each.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>Als Python kopiert, ohne %n Schritt, den kein Aufruf wiederholen kann. Ein Kommentar markiert ihn.</numerusform>
            <numerusform>Als Python kopiert, ohne %n Schritte, die kein Aufruf wiederholen kann. Je ein Kommentar markiert sie.</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied as Python.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Als Python kopiert.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ausführen</translation>
    </message>
    <message>
        <source>Python</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Python</translation>
    </message>
    <message>
        <source>Nothing has been edited yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Noch wurde nichts bearbeitet.</translation>
    </message>
    <message>
        <source>Copy Last Step as Python</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Letzten Schritt als Python kopieren</translation>
    </message>
    <message>
        <source>Copies the call that repeats the last edit.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopiert den Aufruf, der die letzte Bearbeitung wiederholt.</translation>
    </message>
    <message>
        <source>Copy History as Python</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verlauf als Python kopieren</translation>
    </message>
    <message>
        <source>Copies a script of the edits since the project was opened.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopiert ein Skript der Bearbeitungen seit dem Öffnen des Projekts.</translation>
    </message>
    <message>
        <source>Run Script…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skript ausführen…</translation>
    </message>
    <message>
        <source>Runs a Python script on the project, as one undo step.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Führt ein Python-Skript auf dem Projekt aus, als einen Rückgängig-Schritt.</translation>
    </message>
    <message>
        <source>Run Script</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skript ausführen</translation>
    </message>
    <message>
        <source>Python scripts (*.py)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Python-Skripte (*.py)</translation>
    </message>
    <message>
        <source>Left out: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausgelassen: %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RampTool</name>
    <message>
        <source>Set Ramp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rampe setzen</translation>
    </message>
    <message>
        <source>Ramp in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einblenden %1</translation>
    </message>
    <message>
        <source>Ramp out %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausblenden %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RecipeDraft</name>
    <message>
        <source>None</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>%1 +%2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 +%2</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RecipeList</name>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entfernen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ReferenceView</name>
    <message>
        <source>Reference pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Referenzpose</translation>
    </message>
    <message>
        <source>In the file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In der Datei</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RolesPage</name>
    <message>
        <source>Guess Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu erkennen</translation>
    </message>
    <message>
        <source>Guess Roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rollen erkennen</translation>
    </message>
    <message>
        <source>Set Role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rolle setzen</translation>
    </message>
    <message>
        <source>Add a character, to see which of its bones are its hips, legs and arms.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fügen Sie eine Figur hinzu, um zu sehen, welche Knochen Hüfte, Beine und Arme sind.</translation>
    </message>
    <message>
        <source>Foot lock, masks and retargeting go by these roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre, Masken und Retargeting richten sich nach diesen Rollen.</translation>
    </message>
    <message>
        <source>Foot lock needs the hips, and a thigh, shin and foot on each side.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Fußsperre braucht die Hüfte und je Seite Oberschenkel, Unterschenkel und Fuß.</translation>
    </message>
    <message>
        <source>Bone to roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zu rollender Knochen</translation>
    </message>
    <message>
        <source>Roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rollen</translation>
    </message>
    <message>
        <source>Turn this bone about its length in the reference pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dreht diesen Knochen in der Referenzpose um seine Längsachse.</translation>
    </message>
    <message>
        <source>Roll Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen rollen</translation>
    </message>
    <message>
        <source>The roll of these bones is a guess: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Rollung dieser Knochen ist geschätzt: %1</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>The character&apos;s skeleton, or that of a file whose clips it plays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Skelett der Figur oder das einer Datei, deren Clips sie spielt.</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Quelle: %1</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::RowPreview</name>
    <message>
        <source>Preview of the selected row</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vorschau der gewählten Zeile</translation>
    </message>
    <message>
        <source>What the engine will get. Click to pause.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was die Engine erhält. Klicken hält an.</translation>
    </message>
    <message>
        <source>Select a row to see what the engine will get.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie eine Zeile, um zu sehen, was die Engine erhält.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Ruler</name>
    <message>
        <source>Ruler</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Lineal</translation>
    </message>
    <message>
        <source>Move Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Marker verschieben</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich setzen</translation>
    </message>
    <message>
        <source>Drag to set the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen setzt den Wiedergabebereich</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SceneForm</name>
    <message>
        <source>Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur</translation>
    </message>
    <message>
        <source>Project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Projekt</translation>
    </message>
    <message numerus="yes">
        <source>%1, %n bone(s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%1, %n Knochen</numerusform>
            <numerusform>%1, %n Knochen</numerusform>
        </translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Track name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name der Spur</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Solo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Solo</translation>
    </message>
    <message>
        <source>Lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sperren</translation>
    </message>
    <message>
        <source>Blend</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Push down: turn the action into a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ablegen: die Aktion in einen Strip umwandeln</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Outside</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>Extension</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Extrapolation</translation>
    </message>
    <message>
        <source>Character name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name der Figur</translation>
    </message>
    <message>
        <source>Character Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Farbe der Figur</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Place X, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standort X in Metern</translation>
    </message>
    <message>
        <source>Place Y, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standort Y in Metern</translation>
    </message>
    <message>
        <source>Place Z, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Standort Z in Metern</translation>
    </message>
    <message>
        <source>Heading</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Frame Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate</translation>
    </message>
    <message>
        <source>Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Fit the range to all strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich an alle Strips anpassen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SceneModel</name>
    <message>
        <source>Mute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur stummschalten</translation>
    </message>
    <message>
        <source>Unmute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur einschalten</translation>
    </message>
    <message>
        <source>Solo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur solo schalten</translation>
    </message>
    <message>
        <source>Unsolo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Solo der Spur aufheben</translation>
    </message>
    <message>
        <source>Lock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur sperren</translation>
    </message>
    <message>
        <source>Unlock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur entsperren</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur umbenennen</translation>
    </message>
    <message>
        <source>Rename Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur umbenennen</translation>
    </message>
    <message>
        <source>Rename Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip umbenennen</translation>
    </message>
    <message>
        <source>Mute Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip stummschalten</translation>
    </message>
    <message>
        <source>Unmute Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip einschalten</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton stummschalten</translation>
    </message>
    <message>
        <source>Unmute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Shots</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shots</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ShotForm</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SimplifyDialog</name>
    <message>
        <source>Simplify Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip vereinfachen</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Only the curves with selected keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur Kurven mit gewählten Keys</translation>
    </message>
    <message>
        <source>Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Toleranz</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SlipTool</name>
    <message>
        <source>Slip Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip-Inhalt verschieben</translation>
    </message>
    <message>
        <source>Slip %1 · source %2 to %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Versatz %1 · Quelle %2 bis %3</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SoundForm</name>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Trimmen</translation>
    </message>
    <message>
        <source>Trim Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfang trimmen</translation>
    </message>
    <message>
        <source>Trim End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ende trimmen</translation>
    </message>
    <message>
        <source>Gain, dB</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verstärkung, dB</translation>
    </message>
    <message>
        <source>Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SoundPlayer</name>
    <message>
        <source>Add Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton hinzufügen</translation>
    </message>
    <message>
        <source>Add Sound…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton hinzufügen…</translation>
    </message>
    <message>
        <source>It plays with the timeline, and goes into videos.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Er läuft mit der Zeitleiste und kommt in Videos.</translation>
    </message>
    <message>
        <source>Sound (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton (%1)</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::SourceWatch</name>
    <message>
        <source>“%1” has changed on disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde auf dem Datenträger geändert.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” and %n more have changed on disk.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>„%1“ und %n weitere Datei wurden auf dem Datenträger geändert.</numerusform>
            <numerusform>„%1“ und %n weitere Dateien wurden auf dem Datenträger geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reload</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Reload and Export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu laden und exportieren</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StageView</name>
    <message>
        <source>Add Prop…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Requisite hinzufügen…</translation>
    </message>
    <message>
        <source>Puts a glTF or FBX model on the floor, in the middle of the view.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stellt ein glTF- oder FBX-Modell in der Mitte der Ansicht auf den Boden.</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Requisite hinzufügen</translation>
    </message>
    <message>
        <source>Models (%1)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Modelle (%1)</translation>
    </message>
    <message>
        <source>Add Camera from View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera aus Ansicht hinzufügen</translation>
    </message>
    <message>
        <source>The view is that of a camera already.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Ansicht ist bereits die einer Kamera.</translation>
    </message>
    <message>
        <source>Move Camera to View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera zur Ansicht bewegen</translation>
    </message>
    <message>
        <source>Select a camera first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie zuerst eine Kamera.</translation>
    </message>
    <message>
        <source>Look through Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Durch die Kamera blicken</translation>
    </message>
    <message>
        <source>Through the selected camera or, in playback, through the shots.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Durch die gewählte Kamera oder, bei der Wiedergabe, durch die Shots.</translation>
    </message>
    <message>
        <source>The project has no camera.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Kamera.</translation>
    </message>
    <message>
        <source>%1, %2 mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, %2 mm</translation>
    </message>
    <message>
        <source>Key Camera to View</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera auf Ansicht keyen</translation>
    </message>
    <message>
        <source>Keys the selected camera at the playhead, where the view is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keyt die gewählte Kamera am Abspielkopf dort, wo die Ansicht ist.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StagingCommands</name>
    <message>
        <source>The selected strip has no Clean Up.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der gewählte Strip hat keine Bereinigung.</translation>
    </message>
    <message>
        <source>Switch Clean Up On or Off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereinigung ein- oder ausschalten</translation>
    </message>
    <message>
        <source>Previous Suspect Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Voriger verdächtiger Frame</translation>
    </message>
    <message>
        <source>Next Suspect Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächster verdächtiger Frame</translation>
    </message>
    <message>
        <source>The character has no pin, look or attachment.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur hat keinen Pin, keinen Blick und keine Befestigung.</translation>
    </message>
    <message>
        <source>Select Next Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächstes Constraint wählen</translation>
    </message>
    <message>
        <source>The project has no shots.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Shots.</translation>
    </message>
    <message>
        <source>Select Shot at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot am Abspielkopf wählen</translation>
    </message>
    <message>
        <source>Export Cut List…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schnittliste exportieren…</translation>
    </message>
    <message>
        <source>Writes the shots and sounds as an OpenTimelineIO file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schreibt die Shots und Töne als OpenTimelineIO-Datei.</translation>
    </message>
    <message>
        <source>There are no more suspect frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine weiteren verdächtigen Frames.</translation>
    </message>
    <message>
        <source>A spike in %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Spitze in %1</translation>
    </message>
    <message>
        <source>A flip of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Umschlagen von %1</translation>
    </message>
    <message>
        <source>Frozen frames of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eingefrorene Frames von %1</translation>
    </message>
    <message>
        <source>Missing frames of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fehlende Frames von %1</translation>
    </message>
    <message>
        <source>Export Cut List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schnittliste exportieren</translation>
    </message>
    <message>
        <source>cuts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schnitte</translation>
    </message>
    <message>
        <source>Exported %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 exportiert.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripForm</name>
    <message numerus="yes">
        <source>%n selected</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n gewählt</numerusform>
            <numerusform>%n gewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>Body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Körper</translation>
    </message>
    <message>
        <source>Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips</translation>
    </message>
    <message>
        <source>Clip Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clipfarbe</translation>
    </message>
    <message>
        <source>Animate the influence in the graph</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss im Graphen animieren</translation>
    </message>
    <message>
        <source>Set the mask bone by bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maske je Knochen festlegen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripText</name>
    <message>
        <source>Tweaking</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak aktiv</translation>
    </message>
    <message>
        <source>In the way</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Im Weg</translation>
    </message>
    <message>
        <source>muted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>stumm</translation>
    </message>
    <message>
        <source>reversed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>rückwärts</translation>
    </message>
    <message>
        <source>time warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Time-Warp</translation>
    </message>
    <message>
        <source>speed %1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tempo %1 %</translation>
    </message>
    <message>
        <source>influence %1%</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss %1 %</translation>
    </message>
    <message>
        <source>mirrored</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>gespiegelt</translation>
    </message>
    <message>
        <source>additive</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>additiv</translation>
    </message>
    <message>
        <source>in place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>auf der Stelle</translation>
    </message>
    <message>
        <source>foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre</translation>
    </message>
    <message>
        <source>merged</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>vereint</translation>
    </message>
    <message>
        <source>Frames %1 to %2 (%3 s)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames %1 bis %2 (%3 s)</translation>
    </message>
    <message>
        <source>%1, from clip %2, frames %3 to %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, aus Clip %2, Frames %3 bis %4</translation>
    </message>
    <message>
        <source>Matched to the strip before</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am vorigen Strip ausgerichtet</translation>
    </message>
    <message>
        <source>Matched to the strip after</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am nächsten Strip ausgerichtet</translation>
    </message>
    <message>
        <source>%1, at frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, bei Frame %2</translation>
    </message>
    <message>
        <source>%1 in “%2”</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 in „%2“</translation>
    </message>
    <message>
        <source>linked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>verknüpft</translation>
    </message>
    <message>
        <source>merged: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>zusammengeführt: %1</translation>
    </message>
    <message>
        <source>Takes over %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Übernimmt %1</translation>
    </message>
    <message>
        <source>paired</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>gepaart</translation>
    </message>
    <message>
        <source>cleaned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>bereinigt</translation>
    </message>
    <message>
        <source>travel added</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortbewegung ergänzt</translation>
    </message>
    <message>
        <source>Matched to the tracks below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>An die Spuren darunter angeglichen</translation>
    </message>
    <message>
        <source>A good join: it would pass for capture.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein guter Anschluss: Er ginge als Aufnahme durch.</translation>
    </message>
    <message>
        <source>A fair join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein mäßiger Anschluss.</translation>
    </message>
    <message>
        <source>A poor join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein schlechter Anschluss.</translation>
    </message>
    <message>
        <source>partly cleaned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>teils bereinigt</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::StripWords</name>
    <message>
        <source>Masked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maskiert</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TakeTable</name>
    <message>
        <source>Takes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Takes</translation>
    </message>
    <message>
        <source>Take</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Take</translation>
    </message>
    <message>
        <source>From</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>A take of the playback range. Takes are written in place of the frames above.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Take des Wiedergabebereichs. Takes werden statt der Frames oben geschrieben.</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Take %1</translation>
    </message>
    <message>
        <source>From Markers</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aus Markern</translation>
    </message>
    <message>
        <source>One take from each marker to the next.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Take von jedem Marker zum nächsten.</translation>
    </message>
    <message>
        <source>From Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aus Strips</translation>
    </message>
    <message>
        <source>One take for each selected strip, or else for each strip of the character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Take je gewähltem Strip, sonst je Strip der Figur.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Removes the current take.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entfernt den aktuellen Take.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TeamList</name>
    <message>
        <source>Teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teams</translation>
    </message>
    <message>
        <source>Size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Team name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teamname</translation>
    </message>
    <message>
        <source>Team colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teamfarbe</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Team Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teamfarbe</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source>Centre</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mitte</translation>
    </message>
    <message>
        <source>Centre X</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mitte X</translation>
    </message>
    <message>
        <source>Centre Z</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mitte Z</translation>
    </message>
    <message>
        <source>Area</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Width</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Depth</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tiefe</translation>
    </message>
    <message>
        <source>Lay out to fit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Passend anordnen</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelineCommands</name>
    <message>
        <source>Unlock the track to rename it or its strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entsperren Sie die Spur, um sie oder ihre Strips umzubenennen.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelineMenus</name>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Timing</translation>
    </message>
    <message>
        <source>Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignisse</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelinePanel</name>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Filter characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figuren filtern</translation>
    </message>
    <message>
        <source>Frames in view</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sichtbare Frames</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TimelineView</name>
    <message>
        <source>Move Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton verschieben</translation>
    </message>
    <message>
        <source>Drag to ramp the strip in or out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen blendet den Strip ein oder aus</translation>
    </message>
    <message>
        <source>Drag to trim · Shift: change the speed · Alt: repeat</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen: trimmen · Umschalt: Tempo ändern · Alt: wiederholen</translation>
    </message>
    <message>
        <source>Drag to slip the motion inside the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen verschiebt die Bewegung im Strip</translation>
    </message>
    <message>
        <source>Drag to move, over another strip to fade · Alt: slip · Double click: tweak</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen: verschieben, über einen anderen Strip: überblenden · Alt: Inhalt verschieben · Doppelklick: Tweak</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>%1, on a new track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, auf neuer Spur</translation>
    </message>
    <message>
        <source>Drag to move · An edge: trim · A foot: ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen: verschieben · Kante: trimmen · Fuß: ein-/ausblenden</translation>
    </message>
    <message>
        <source>Drag to move · An edge: trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen: verschieben · Kante: trimmen</translation>
    </message>
    <message>
        <source>Event “%1”</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignis „%1“</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TransformFields</name>
    <message>
        <source>Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen</translation>
    </message>
    <message>
        <source>Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rotation</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TransportBar</name>
    <message>
        <source>Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip</translation>
    </message>
    <message>
        <source>Frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich</translation>
    </message>
    <message>
        <source>Start of the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfang des Wiedergabebereichs</translation>
    </message>
    <message>
        <source>End of the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ende des Wiedergabebereichs</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 s</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakActions</name>
    <message>
        <source>Tweak</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak</translation>
    </message>
    <message>
        <source>Keys go into the selected strip, while every track plays.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys gehen in den gewählten Strip, während alle Spuren spielen.</translation>
    </message>
    <message>
        <source>Tweak Without Upper Tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak ohne obere Spuren</translation>
    </message>
    <message>
        <source>Tweaks with the tracks above the strip off, or switches them while tweaking.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweakt mit ausgeschalteten oberen Spuren oder schaltet sie beim Tweaken um.</translation>
    </message>
    <message>
        <source>Make Private Copy</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eigene Kopie anlegen</translation>
    </message>
    <message>
        <source>Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key</translation>
    </message>
    <message>
        <source>Keys the pose that you see, through every track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keyt die sichtbare Pose, durch alle Spuren hindurch.</translation>
    </message>
    <message>
        <source>Key on New Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key auf neuer Ebene</translation>
    </message>
    <message>
        <source>Keys the pose on a new layer over all tracks, easing in and out.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keyt die Pose auf einer neuen Ebene über allen Spuren, weich ein- und ausgeblendet.</translation>
    </message>
    <message>
        <source>Autokey</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auto-Key</translation>
    </message>
    <message>
        <source>Keys every change of pose as soon as it is made.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keyt jede Änderung der Pose sofort.</translation>
    </message>
    <message>
        <source>Key Changed Channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geänderte Kanäle keyen</translation>
    </message>
    <message>
        <source>Key Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position keyen</translation>
    </message>
    <message>
        <source>Key Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rotation keyen</translation>
    </message>
    <message>
        <source>Key Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung keyen</translation>
    </message>
    <message>
        <source>Key Whole Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ganze Figur keyen</translation>
    </message>
    <message>
        <source>Keying Set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keying-Set</translation>
    </message>
    <message>
        <source>Save Pose to Library…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose in Bibliothek speichern…</translation>
    </message>
    <message>
        <source>Keeps the pose that you see as a one-frame clip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Speichert die sichtbare Pose als Clip mit einem Frame.</translation>
    </message>
    <message>
        <source>Tweaking</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweak aktiv</translation>
    </message>
    <message>
        <source>Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose</translation>
    </message>
    <message>
        <source>Only the selected bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur die gewählten Knochen</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose speichern</translation>
    </message>
    <message>
        <source>Gives the tweaked strip a clip of its own, and ends its link to other strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gibt dem bearbeiteten Strip einen eigenen Clip und löst seine Verknüpfung mit anderen Strips.</translation>
    </message>
    <message>
        <source>Key All Users of the Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Nutzer des Clips keyen</translation>
    </message>
    <message>
        <source>Keys change every strip that plays the tweaked strip&apos;s clip, on any character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys ändern jeden Strip, der den Clip des bearbeiteten Strips abspielt, bei jeder Figur.</translation>
    </message>
    <message>
        <source>Tweak a strip whose clip others play too, as after Duplicate Linked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bearbeiten Sie einen Strip, dessen Clip auch andere abspielen, etwa nach verknüpftem Duplizieren.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakMode</name>
    <message>
        <source>Select a clip strip to tweak, or add a layer.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Clip-Strip zum Tweaken oder fügen Sie eine Ebene hinzu.</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::TweakSection</name>
    <message>
        <source>Play the tracks above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Obere Spuren abspielen</translation>
    </message>
    <message>
        <source>Every channel can be keyed at this frame.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In diesem Frame lässt sich jeder Kanal keyen.</translation>
    </message>
    <message numerus="yes">
        <source>%n channel(s) cannot be keyed at this frame: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>%n Kanal lässt sich in diesem Frame nicht keyen: %1.</numerusform>
            <numerusform>%n Kanäle lassen sich in diesem Frame nicht keyen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Also key the %n other strip(s) of this clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>
            <numerusform>Auch %n anderen Strip dieses Clips keyen</numerusform>
            <numerusform>Auch die %n anderen Strips dieses Clips keyen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::UnitField</name>
    <message>
        <source>Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Meter</translation>
    </message>
    <message>
        <source>Decimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dezimeter</translation>
    </message>
    <message>
        <source>Centimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zentimeter</translation>
    </message>
    <message>
        <source>Millimetres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Millimeter</translation>
    </message>
    <message>
        <source>Inches</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zoll</translation>
    </message>
    <message>
        <source>Feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Füße</translation>
    </message>
    <message>
        <source>CMU units (5.64 cm)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>CMU-Einheiten (5,64 cm)</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::ViewCommands</name>
    <message>
        <source>Select Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips auswählen</translation>
    </message>
    <message>
        <source>Select All Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Strips auswählen</translation>
    </message>
    <message>
        <source>Select No Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Strips abwählen</translation>
    </message>
    <message>
        <source>Select the Track&apos;s Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips der Spur auswählen</translation>
    </message>
    <message>
        <source>Select Previous Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vorigen Strip auswählen</translation>
    </message>
    <message>
        <source>Select Next Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächsten Strip auswählen</translation>
    </message>
    <message>
        <source>Also Select Previous Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch vorigen Strip auswählen</translation>
    </message>
    <message>
        <source>Also Select Next Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch nächsten Strip auswählen</translation>
    </message>
    <message>
        <source>Select in Lane Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In Zeile darüber auswählen</translation>
    </message>
    <message>
        <source>Select in Lane Below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In Zeile darunter auswählen</translation>
    </message>
    <message>
        <source>Also Select in Lane Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch in Zeile darüber auswählen</translation>
    </message>
    <message>
        <source>Also Select in Lane Below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch in Zeile darunter auswählen</translation>
    </message>
    <message>
        <source>Select Inside Meta</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Im Meta-Strip auswählen</translation>
    </message>
    <message>
        <source>Select Meta Around</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Umgebenden Meta-Strip auswählen</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>Frame All Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Strips einpassen</translation>
    </message>
    <message>
        <source>Frame Selected Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewählte Strips einpassen</translation>
    </message>
    <message>
        <source>Zoom Timeline In</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitleiste vergrößern</translation>
    </message>
    <message>
        <source>Zoom Timeline Out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitleiste verkleinern</translation>
    </message>
    <message>
        <source>Fold or Unfold Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur ein- oder ausklappen</translation>
    </message>
    <message>
        <source>Fold All Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Figuren einklappen</translation>
    </message>
    <message>
        <source>Unfold All Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Figuren ausklappen</translation>
    </message>
    <message>
        <source>Filter Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figuren filtern</translation>
    </message>
    <message>
        <source>Dragging</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Move and Trim</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verschieben und trimmen</translation>
    </message>
    <message>
        <source>Drag a strip to move it, and an edge to trim it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen am Strip verschiebt ihn, Ziehen am Rand trimmt ihn.</translation>
    </message>
    <message>
        <source>Change Speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tempo ändern</translation>
    </message>
    <message>
        <source>Drag an edge to make a strip faster or slower. Shift does this in any mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen am Rand macht einen Strip schneller oder langsamer. Mit Umschalt geht das in jedem Modus.</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Drag the end of a strip to repeat it. Alt does this in any mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen am Ende wiederholt einen Strip. Mit Alt geht das in jedem Modus.</translation>
    </message>
    <message>
        <source>Slip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Inhalt verschieben</translation>
    </message>
    <message>
        <source>Drag a strip to shift the motion inside it. Alt does this in any mode.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ziehen am Strip verschiebt die Bewegung darin. Mit Alt geht das in jedem Modus.</translation>
    </message>
    <message>
        <source>Snap</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einrasten</translation>
    </message>
    <message>
        <source>Drags snap to strips, markers, the playhead and good joins. Ctrl switches this during a drag.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rastet an Strips, Markern, dem Abspielkopf und guten Anschlüssen ein. Strg schaltet das beim Ziehen um.</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aufrücken</translation>
    </message>
    <message>
        <source>Later strips on the track follow a move, a trim or a deletion.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spätere Strips der Spur folgen beim Verschieben, Trimmen und Löschen.</translation>
    </message>
    <message>
        <source>The project has no markers.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Marker.</translation>
    </message>
    <message>
        <source>Previous Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Voriger Marker</translation>
    </message>
    <message>
        <source>Next Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächster Marker</translation>
    </message>
</context>
<context>
    <name>clipweave::widgets::Viewport</name>
    <message>
        <source>Playblast…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Playblast…</translation>
    </message>
    <message>
        <source>Renders a video, a picture or a sequence of pictures.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rendert ein Video, ein Bild oder eine Bildfolge.</translation>
    </message>
    <message>
        <source>Move Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verschiebewerkzeug</translation>
    </message>
    <message>
        <source>Rotate Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehwerkzeug</translation>
    </message>
    <message>
        <source>Scale Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierwerkzeug</translation>
    </message>
    <message>
        <source>Place Strip Tool</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Platzierwerkzeug</translation>
    </message>
    <message>
        <source>Moves and turns the selected strip on the floor.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verschiebt und dreht den gewählten Strip auf dem Boden.</translation>
    </message>
    <message>
        <source>Local Axes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Lokale Achsen</translation>
    </message>
    <message>
        <source>The gizmo takes the bone&apos;s own axes, and not the world&apos;s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Gizmo nutzt die Achsen des Knochens statt der globalen.</translation>
    </message>
    <message>
        <source>Snap Gizmo</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gizmo einrasten</translation>
    </message>
    <message>
        <source>Steps of 5 cm, 5° and a tenth. Ctrl switches this during a drag.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schritte von 5 cm, 5° und einem Zehntel. Strg schaltet das beim Ziehen um.</translation>
    </message>
    <message>
        <source>Limbs Follow (IK)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gliedmaßen folgen (IK)</translation>
    </message>
    <message>
        <source>Moving a hand or a foot bends its limb, and moving an elbow or a knee swings it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hand oder Fuß zu bewegen beugt Arm oder Bein, Ellbogen oder Knie schwenkt sie.</translation>
    </message>
    <message>
        <source>Follows the pointer, or takes a typed value, until a click or Enter.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Folgt dem Zeiger oder einem eingegebenen Wert, bis Klick oder Enter.</translation>
    </message>
    <message>
        <source>Move</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verschieben</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehen</translation>
    </message>
    <message>
        <source>Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalieren</translation>
    </message>
    <message>
        <source>Copy Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose kopieren</translation>
    </message>
    <message>
        <source>Copies the selected bones, or the whole pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopiert die gewählten Knochen oder die ganze Pose.</translation>
    </message>
    <message>
        <source>Paste Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose einfügen</translation>
    </message>
    <message>
        <source>This character has none of the copied bones.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Figur hat keinen der kopierten Knochen.</translation>
    </message>
    <message>
        <source>Back to rest: the selected bones, or the whole figure where it stands.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zurück zur Ruhepose: die gewählten Knochen oder die ganze Figur an ihrem Ort.</translation>
    </message>
    <message>
        <source>Reset Location</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rotation zurücksetzen</translation>
    </message>
    <message>
        <source>Reset Scale</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung zurücksetzen</translation>
    </message>
    <message>
        <source>Discard Unkeyed Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose ohne Key verwerfen</translation>
    </message>
    <message>
        <source>Select</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auswählen</translation>
    </message>
    <message>
        <source>Select All Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Knochen auswählen</translation>
    </message>
    <message>
        <source>Select No Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Knochen abwählen</translation>
    </message>
    <message>
        <source>Select Parent Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Elternknochen auswählen</translation>
    </message>
    <message>
        <source>Select Child Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kindknochen auswählen</translation>
    </message>
    <message>
        <source>Onion Skins and Trails</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Onion Skins und Bahnen</translation>
    </message>
    <message>
        <source>Onion skins to each side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Onion Skins je Seite</translation>
    </message>
    <message>
        <source>Frames between skins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames zwischen Skins</translation>
    </message>
    <message>
        <source>Trail frames to each side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bahn-Frames je Seite</translation>
    </message>
    <message>
        <source>Frame All Characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Figuren einpassen</translation>
    </message>
    <message>
        <source>Frame Selected</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auswahl einpassen</translation>
    </message>
    <message>
        <source>Shows the selected bones, or the selected character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt die gewählten Knochen oder die gewählte Figur.</translation>
    </message>
    <message>
        <source>Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera</translation>
    </message>
    <message>
        <source>Look from the Front</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Look from the Side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Von der Seite</translation>
    </message>
    <message>
        <source>Look from Above</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Orbit Left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach links kreisen</translation>
    </message>
    <message>
        <source>Orbit Right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach rechts kreisen</translation>
    </message>
    <message>
        <source>Orbit Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach oben kreisen</translation>
    </message>
    <message>
        <source>Orbit Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach unten kreisen</translation>
    </message>
    <message>
        <source>Move Closer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Näher heran</translation>
    </message>
    <message>
        <source>Move Further</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Weiter weg</translation>
    </message>
    <message>
        <source>Follow Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur folgen</translation>
    </message>
    <message>
        <source>The camera travels with the selected character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Kamera fährt mit der gewählten Figur mit.</translation>
    </message>
    <message>
        <source>Onion Skins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Onion Skins</translation>
    </message>
    <message>
        <source>Ghosts of the frames before and after.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geister der Frames davor und danach.</translation>
    </message>
    <message>
        <source>Bone Trails</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenbahnen</translation>
    </message>
    <message>
        <source>The paths of the selected bones, or of the hands and feet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bahnen der gewählten Knochen oder der Hände und Füße.</translation>
    </message>
    <message>
        <source>Ghosts of a Fade</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geister einer Blende</translation>
    </message>
    <message>
        <source>In a fade, shows what each side would play alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt in einer Blende, was jede Seite allein spielen würde.</translation>
    </message>
    <message>
        <source>Ghost of the Tweaked Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geist des getweakten Strips</translation>
    </message>
    <message>
        <source>Shows the tweaked strip without the layers above it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeigt den getweakten Strip ohne die Ebenen darüber.</translation>
    </message>
    <message>
        <source>Onion Skins and Trails…</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Onion Skins und Bahnen…</translation>
    </message>
    <message>
        <source>Skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skelett</translation>
    </message>
    <message>
        <source>Draws the selected character&apos;s bones over its body.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeichnet die Knochen der gewählten Figur über ihren Körper.</translation>
    </message>
    <message>
        <source>Meshes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Meshes</translation>
    </message>
    <message>
        <source>Without them, each character is a plain figure, which plays faster.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ohne sie ist jede Figur eine einfache Puppe, die schneller abspielt.</translation>
    </message>
    <message>
        <source>Root Trail</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Root-Bahn</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schatten</translation>
    </message>
    <message>
        <source>Floor Grid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bodenraster</translation>
    </message>
    <message>
        <source>3D view</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>3D-Ansicht</translation>
    </message>
    <message>
        <source>Drop a BVH, glTF or FBX file here to see it move.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Legen Sie hier eine BVH-, glTF- oder FBX-Datei ab, um sie abzuspielen.</translation>
    </message>
    <message>
        <source>%1 fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fps</translation>
    </message>
    <message>
        <source>Not keyed yet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Noch kein Key</translation>
    </message>
    <message>
        <source>Not keyed yet: press %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Noch kein Key: %1 drücken</translation>
    </message>
    <message>
        <source>Select a strip to place it on the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie einen Strip, um ihn auf dem Boden zu platzieren</translation>
    </message>
    <message>
        <source>More to show</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Weitere Anzeigen</translation>
    </message>
    <message>
        <source>No bone is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Knochen ist ausgewählt.</translation>
    </message>
    <message>
        <source>Nothing has been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es wurde nichts kopiert.</translation>
    </message>
    <message>
        <source>Reset Transforms</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Transformationen zurücksetzen</translation>
    </message>
    <message>
        <source>The pose on show is already keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die gezeigte Pose ist schon gekeyt.</translation>
    </message>
</context>
<context>
    <name>core</name>
    <message>
        <source>Cancelled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>skeleton: a fighter needs hips and two legs, and &quot;%1&quot; has no bones in those roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>skeleton: Ein Kämpfer braucht Hüfte und zwei Beine, und „%1“ hat keine Knochen in diesen Rollen</translation>
    </message>
    <message>
        <source>this number is out of range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>diese Zahl liegt außerhalb des Bereichs</translation>
    </message>
    <message>
        <source>this needs two points or more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier sind mindestens zwei Punkte nötig</translation>
    </message>
    <message>
        <source>The project has no battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Schlacht</translation>
    </message>
    <message>
        <source>The record of the battle is damaged. Generate the battle again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Aufzeichnung der Schlacht ist beschädigt. Erzeugen Sie die Schlacht neu</translation>
    </message>
    <message>
        <source>skeleton: the project has none called &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>skeleton: Im Projekt heißt keines „%1“</translation>
    </message>
    <message>
        <source>there is no clip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt keinen Clip „%1“</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>hide: the character has no part &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hide: Die Figur hat kein Teil „%1“</translation>
    </message>
    <message>
        <source>Edited strips that no longer fit the fight went to the muted track &quot;Kept edits&quot;: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bearbeitete Strips, die nicht mehr zum Kampf passen, liegen auf der stummen Spur „Kept edits“: %1</translation>
    </message>
    <message>
        <source>The battle is over by frame %1; it ends at frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bei Frame %1 ist die Schlacht vorbei; sie endet bei Frame %2</translation>
    </message>
    <message>
        <source>That character is not in the battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Figur ist nicht in der Schlacht</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no duel to the death at or after frame %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat ab Frame %2 kein Duell auf Leben und Tod</translation>
    </message>
    <message>
        <source>There is no character to copy</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur zum Kopieren</translation>
    </message>
    <message>
        <source>There must be from 1 to the limit of %1 copies</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es müssen 1 bis höchstens %1 Kopien sein</translation>
    </message>
    <message>
        <source>Each copy needs a clip, and all together no more than the limit of %1 strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jede Kopie braucht einen Clip, und alle zusammen dürfen höchstens %1 Strips haben</translation>
    </message>
    <message>
        <source>The overlap must be 0 or more, and the spacing from 0 to 1000 m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Überlappung muss mindestens 0 sein, der Abstand 0 bis 1000 m</translation>
    </message>
    <message>
        <source>Each weight needs a clip, and must be from 0 to a million</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jedes Gewicht braucht einen Clip und muss zwischen 0 und einer Million liegen</translation>
    </message>
    <message>
        <source>No clip has both motion and a weight above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip hat Bewegung und zugleich ein Gewicht über 0</translation>
    </message>
    <message>
        <source>The clips of one copy last longer than the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips einer Kopie dauern länger als die Grenze von %1 Frames</translation>
    </message>
    <message>
        <source>%1: the clip &quot;%2&quot; has no step of each foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Clip „%2“ hat nicht mit jedem Fuß einen Schritt</translation>
    </message>
    <message>
        <source>%1: a step of the clip &quot;%2&quot; is too short for an overlap of %3 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Ein Schritt des Clips „%2“ ist zu kurz für eine Überlappung von %3 Frames</translation>
    </message>
    <message>
        <source>overlap is %1 frames, more than half of the clip &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>overlap ist %1 Frames, mehr als die Hälfte des Clips „%2“</translation>
    </message>
    <message>
        <source>%1 is %2, but must be from %3 to %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist %2, muss aber zwischen %3 und %4 liegen</translation>
    </message>
    <message>
        <source>teams has %1 entries, but must have from 2 to %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>teams hat %1 Einträge, muss aber 2 bis %2 haben</translation>
    </message>
    <message>
        <source>%1 is empty, or is that of another team</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist leer oder gehört schon einem anderen Team</translation>
    </message>
    <message>
        <source>teams has %1 fighters in all, over the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>teams hat insgesamt %1 Kämpfer, mehr als die Grenze von %2</translation>
    </message>
    <message>
        <source>%1 is too small for %2 fighters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist zu klein für %2 Kämpfer</translation>
    </message>
    <message>
        <source>%1 overlaps %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 überlappt %2</translation>
    </message>
    <message>
        <source>%1 must name a clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 muss einen Clip nennen</translation>
    </message>
    <message>
        <source>outcomes needs an entry with a weight above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>outcomes braucht einen Eintrag mit einem Gewicht über 0</translation>
    </message>
    <message>
        <source>There must be from %1 fighters, one for each team, to the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es müssen mindestens %1 Kämpfer sein, einer je Team, und höchstens %2</translation>
    </message>
    <message>
        <source>a recipe has no such field here; there are %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ein Rezept hat hier kein solches Feld; es gibt %1</translation>
    </message>
    <message>
        <source>this should be a whole number from 0 up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine ganze Zahl ab 0 erwartet</translation>
    </message>
    <message>
        <source>time_limit gives a battle longer than the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>time_limit ergibt eine Schlacht über der Grenze von %1 Frames</translation>
    </message>
    <message>
        <source>Walk, run and jump</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gehen, laufen, springen</translation>
    </message>
    <message>
        <source>Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Two teams of twelve, as strips to scrub, tweak and re-roll</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zwei Zwölferteams als Strips zum Scrubben, Tweaken und Neuwürfeln</translation>
    </message>
    <message>
        <source>Random fill</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>Sixteen copies, each with six clips drawn at random</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sechzehn Kopien mit je sechs zufällig gezogenen Clips</translation>
    </message>
    <message>
        <source>Mannequin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gliederpuppe</translation>
    </message>
    <message>
        <source>An empty track, and five clips to drop on it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine leere Spur und fünf Clips zum Ablegen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no action.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keine Aktion.</translation>
    </message>
    <message>
        <source>Influence must be from 0 to 1, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Einfluss muss zwischen 0 und 1 liegen, nicht bei %1.</translation>
    </message>
    <message>
        <source>That clip is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Clip ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>Action &quot;%1&quot; has no keys to push down.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Aktion „%1“ hat keine Keys zum Ablegen.</translation>
    </message>
    <message>
        <source>That skeleton is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Skelett ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>A character cannot stand %1 metres away.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur kann nicht %1 Meter entfernt stehen.</translation>
    </message>
    <message>
        <source>There is already a character called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt bereits eine Figur namens „%1“.</translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; is locked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spur „%1“ ist gesperrt.</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; is the reference pose of strip &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip „%1“ ist die Referenzpose des Strips „%2“.</translation>
    </message>
    <message>
        <source>There is already a clip called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt bereits einen Clip namens „%1“.</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; has no clip of its own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ hat keinen eigenen Clip.</translation>
    </message>
    <message>
        <source>No strips have been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es wurden keine Strips kopiert.</translation>
    </message>
    <message>
        <source>A transition cannot be copied without its neighbours.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Übergang lässt sich nicht ohne seine Nachbarn kopieren.</translation>
    </message>
    <message>
        <source>A transition needs two neighbouring strips with a gap between them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Übergang braucht zwei benachbarte Strips mit einer Lücke dazwischen.</translation>
    </message>
    <message>
        <source>An overlap cannot be %1 frames long.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Überlappung kann nicht %1 Frames lang sein.</translation>
    </message>
    <message>
        <source>Select two or more neighbouring strips to blend.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie mindestens zwei benachbarte Strips zum Überblenden.</translation>
    </message>
    <message>
        <source>That marker is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Marker ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>A meta cannot hold before its start, as &quot;%1&quot; does, and stop at its end, as &quot;%2&quot; does. Change the extension of one of them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Meta-Strip kann nicht wie „%1“ vor seinem Anfang halten und wie „%2“ an seinem Ende aufhören. Ändern Sie bei einem die Extrapolation.</translation>
    </message>
    <message>
        <source>Only strips of one track can be grouped.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur Strips einer Spur lassen sich gruppieren.</translation>
    </message>
    <message>
        <source>Metas cannot nest more than %1 deep.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Meta-Strips lassen sich höchstens %1 Ebenen tief verschachteln.</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; is not a meta.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ ist kein Meta-Strip.</translation>
    </message>
    <message>
        <source>Ungrouping &quot;%1&quot; would change frame %2. Reset its influence, ramps and direction, or merge it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Auflösen von „%1“ würde Frame %2 ändern. Setzen Sie Einfluss, Rampen und Richtung zurück oder vereinen Sie ihn.</translation>
    </message>
    <message>
        <source>No strip is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Strip ist gewählt.</translation>
    </message>
    <message>
        <source>That character is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Figur ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Name darf nicht leer sein.</translation>
    </message>
    <message>
        <source>Frame %1 is past the limit of %2 frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame %1 liegt jenseits der Grenze von %2 Frames.</translation>
    </message>
    <message>
        <source>The range cannot end at %1, before it starts at %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Bereich kann nicht bei %1 enden, bevor er bei %2 beginnt.</translation>
    </message>
    <message>
        <source>There are no strips to fit the range to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Strips, an die sich der Bereich anpassen ließe.</translation>
    </message>
    <message>
        <source>The rate must be from %1 to %2 frames a second, not %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bildrate muss zwischen %1 und %2 fps liegen, nicht bei %3.</translation>
    </message>
    <message>
        <source>Transition &quot;%1&quot; cannot be split.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Übergang „%1“ lässt sich nicht teilen.</translation>
    </message>
    <message>
        <source>Frame %1 is not inside strip &quot;%2&quot;, which runs from %3 to %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame %1 liegt nicht im Strip „%2“, der von %3 bis %4 reicht.</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; cannot be split at frame %2, which is in a fade.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ lässt sich bei Frame %2 nicht teilen, da dort eine Blende liegt.</translation>
    </message>
    <message>
        <source>Splitting &quot;%1&quot; there would change frame %2. Merge its meta first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ dort zu teilen würde Frame %2 ändern. Vereinen Sie zuerst den Meta-Strip.</translation>
    </message>
    <message>
        <source>Transition &quot;%1&quot; takes its timing from its neighbours.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Übergang „%1“ übernimmt sein Timing von seinen Nachbarn.</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; would have no length.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ hätte keine Länge.</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; is a meta, and has no clip of its own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ ist ein Meta-Strip und hat keinen eigenen Clip.</translation>
    </message>
    <message>
        <source>There is no track to move the strips to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Spur, auf die die Strips verschoben werden könnten.</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; cannot leave its meta. Ungroup that first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ kann seinen Meta-Strip nicht verlassen. Lösen Sie diesen zuerst auf.</translation>
    </message>
    <message>
        <source>A strip&apos;s scale must be more than 0, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Skalierung eines Strips muss über 0 liegen, nicht bei %1.</translation>
    </message>
    <message>
        <source>A strip must repeat more than 0 times, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Strip muss mehr als 0 Durchläufe haben, nicht %1.</translation>
    </message>
    <message>
        <source>The clip of strip &quot;%1&quot; is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip des Strips „%1“ ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a strip called &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat bereits einen Strip namens „%2“.</translation>
    </message>
    <message>
        <source>That track is not in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Spur ist nicht im Projekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; already has a track called &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat bereits eine Spur namens „%2“.</translation>
    </message>
    <message>
        <source>this is not a BVH file, which starts with HIERARCHY, but &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies ist keine BVH-Datei: Sie beginnt nicht mit HIERARCHY, sondern mit „%1“</translation>
    </message>
    <message>
        <source>joints are nested deeper than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gelenke sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>there are more bones than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt mehr Knochen als die Grenze von %1</translation>
    </message>
    <message>
        <source>a joint has 0 to 6 channels, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ein Gelenk hat 0 bis 6 Kanäle, nicht %1</translation>
    </message>
    <message>
        <source>the stated number of frames, %1, is not from 0 to the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die angegebene Frame-Anzahl %1 liegt nicht zwischen 0 und der Grenze von %2</translation>
    </message>
    <message>
        <source>the frame time %1 gives no rate within the limits of %2 and %3 frames a second</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Frame-Dauer %1 ergibt keine Bildrate zwischen den Grenzen %2 und %3 fps</translation>
    </message>
    <message>
        <source>the file is cut off in a row, after %1 of its %2 numbers</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Datei bricht in einer Zeile ab, nach %1 von %2 Zahlen</translation>
    </message>
    <message>
        <source>this row has %1 numbers, but the joints have %2 channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>diese Zeile hat %1 Zahlen, die Gelenke haben aber %2 Kanäle</translation>
    </message>
    <message>
        <source>there are more rows than the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt mehr Zeilen als die Grenze von %1 Frames</translation>
    </message>
    <message>
        <source>the file is cut off before its first row of motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Datei bricht vor der ersten Bewegungszeile ab</translation>
    </message>
    <message>
        <source>%1: the header says %2 frames, but there are %3 rows. Those were read.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Kopf nennt %2 Frames, es gibt aber %3 Zeilen. Diese wurden gelesen.</translation>
    </message>
    <message>
        <source>Rate: %1 frames a second, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate: %1 fps, wie angegeben.</translation>
    </message>
    <message>
        <source>Rate: %1 frames a second, from the file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate: %1 fps, aus der Datei.</translation>
    </message>
    <message>
        <source>The first frame was dropped, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das erste Frame wurde wie angegeben verworfen.</translation>
    </message>
    <message>
        <source>The first frame was kept, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das erste Frame wurde wie angegeben behalten.</translation>
    </message>
    <message>
        <source>The first frame is a T-pose, and was dropped.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das erste Frame ist eine T-Pose und wurde verworfen.</translation>
    </message>
    <message>
        <source>The first frame is part of the motion, and was kept.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das erste Frame gehört zur Bewegung und wurde behalten.</translation>
    </message>
    <message>
        <source>The %1 frames that blend out of it now hold the motion&apos;s first pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die %1 Frames, die daraus überblenden, halten nun die erste Pose der Bewegung.</translation>
    </message>
    <message>
        <source>The height was changed by %1 cm, to put the feet on the floor.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Höhe wurde um %1 cm geändert, damit die Füße auf dem Boden stehen.</translation>
    </message>
    <message>
        <source>%1, line %2: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: %3.</translation>
    </message>
    <message>
        <source>the file is cut off where %1 should follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Datei bricht ab, wo %1 folgen sollte</translation>
    </message>
    <message>
        <source>expected %1, but found &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 erwartet, aber „%2“ gefunden</translation>
    </message>
    <message>
        <source>the file is cut off where a number should follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Datei bricht ab, wo eine Zahl folgen sollte</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a finite number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist keine endliche Zahl</translation>
    </message>
    <message>
        <source>the number %1 is beyond the limit of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Zahl %1 liegt jenseits der Grenze von %2</translation>
    </message>
    <message>
        <source>Clipweave does not export this kind of file. It exports %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clipweave exportiert diesen Dateityp nicht. Möglich sind %1.</translation>
    </message>
    <message>
        <source>The range %1 to %2 is backwards, or beyond the limit of %3 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Bereich %1 bis %2 läuft rückwärts oder überschreitet die Grenze von %3 Frames</translation>
    </message>
    <message>
        <source>The rate is %1; the limits are %2 and %3 frames a second</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bildrate ist %1; die Grenzen sind %2 und %3 fps</translation>
    </message>
    <message>
        <source>The unit is %1; the limits are 0.000001 and 1000000 metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Einheit ist %1; die Grenzen sind 0,000001 und 1000000 Meter</translation>
    </message>
    <message>
        <source>A tolerance cannot be below 0, and an ease takes 0 to 60 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Toleranz darf nicht unter 0 liegen, und das Ein-/Ausblenden dauert 0 bis 60 Sekunden.</translation>
    </message>
    <message>
        <source>A character to export is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine zu exportierende Figur ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>There is no character to export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur zum Exportieren.</translation>
    </message>
    <message>
        <source>%1: the export would be larger than the limit of %2 MiB. Export fewer frames or characters.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Export wäre größer als die Grenze von %2 MiB. Exportieren Sie weniger Frames oder Figuren.</translation>
    </message>
    <message>
        <source>%1: a curve&apos;s keys are incomplete, or one is not a number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Keys einer Kurve sind unvollständig, oder einer ist keine Zahl.</translation>
    </message>
    <message>
        <source>%1, byte %2: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Byte %2: %3.</translation>
    </message>
    <message>
        <source>the file is cut off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>this is not valid FBX</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies ist kein gültiges FBX</translation>
    </message>
    <message>
        <source>records are nested deeper than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Datensätze sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>a texture that is neither PNG nor JPEG</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>eine Textur, die weder PNG noch JPEG ist</translation>
    </message>
    <message>
        <source>a texture: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>eine Textur: %1</translation>
    </message>
    <message>
        <source>%1: take &quot;%2&quot; is longer than the limit of %3 frames, or too long for a file of this size.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Take „%2“ ist länger als die Grenze von %3 Frames oder zu lang für eine Datei dieser Größe.</translation>
    </message>
    <message>
        <source>cameras and lights</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kameras und Lichter</translation>
    </message>
    <message>
        <source>constraints: only what is keyed plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraints: Nur Gekeytes wird abgespielt</translation>
    </message>
    <message>
        <source>%1: bone &quot;%2&quot; inherits an uneven scale in a way that Clipweave lacks. Joints are in the right places, but the skin may be skewed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Knochen „%2“ erbt eine ungleichmäßige Skalierung auf eine Art, die Clipweave nicht kennt. Die Gelenke sitzen richtig, aber das Mesh kann verzerrt sein.</translation>
    </message>
    <message>
        <source>%1: this is not an FBX file: it lacks the header.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist keine FBX-Datei: Der Kopf fehlt.</translation>
    </message>
    <message>
        <source>%1: the file is cut off before its connections.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Datei bricht vor ihren Verbindungen ab.</translation>
    </message>
    <message>
        <source>%1: there is no skeleton, mesh or animation in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Datei enthält weder Skelett noch Mesh noch Animation.</translation>
    </message>
    <message>
        <source>%1: there are more bones than the limit of %2, or they are nested deeper than the limit of %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Es gibt mehr Knochen als die Grenze von %2, oder sie sind tiefer verschachtelt als die Grenze von %3.</translation>
    </message>
    <message>
        <source>%1, at %2: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, bei %2: %3.</translation>
    </message>
    <message>
        <source>a value is not a number, or is too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ein Wert ist keine Zahl oder zu groß</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 lässt sich nicht lesen: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 lässt sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is a folder or a device, not a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 lässt sich nicht schreiben: Es ist ein Ordner oder Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>Cannot read %1: it is a folder or a device, not a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 lässt sich nicht lesen: Es ist ein Ordner oder Gerät, keine Datei.</translation>
    </message>
    <message>
        <source>%1: the file is larger than the limit of %2 MiB.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Datei ist größer als die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>%1: the file is cut off: it has %2 of its %3 bytes.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Datei ist abgeschnitten: Sie hat %2 von %3 Bytes.</translation>
    </message>
    <message>
        <source>%1: this is glTF %2. Clipweave reads glTF 2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist glTF %2. Clipweave liest glTF 2.</translation>
    </message>
    <message>
        <source>%1: a buffer cannot be read. %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Ein Puffer lässt sich nicht lesen. %2</translation>
    </message>
    <message>
        <source>the buffer &quot;%1&quot; is cut off: it has %2 of its %3 bytes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Puffer „%1“ ist abgeschnitten: Er hat %2 von %3 Bytes</translation>
    </message>
    <message>
        <source>%1: this is not a glTF file: it lacks &quot;asset&quot; and its &quot;version&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist keine glTF-Datei: &quot;asset&quot; mit &quot;version&quot; fehlt.</translation>
    </message>
    <message>
        <source>%1: this is not a GLB file, which starts with &quot;glTF&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist keine GLB-Datei; eine solche beginnt mit &quot;glTF&quot;.</translation>
    </message>
    <message>
        <source>the buffers are larger than the limit of %1 MiB</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Puffer sind größer als die Grenze von %1 MiB</translation>
    </message>
    <message>
        <source>this reaches past the end of its buffer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies reicht über das Ende seines Puffers hinaus</translation>
    </message>
    <message>
        <source>%1 is not a type of number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist kein Zahlentyp</translation>
    </message>
    <message>
        <source>the sparse values do not fit the accessor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Sparse-Werte passen nicht zum Accessor</translation>
    </message>
    <message>
        <source>this should have %1 numbers, not %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier werden %1 Zahlen erwartet, nicht %2</translation>
    </message>
    <message>
        <source>the data would unpack to more than the limit of %1 numbers for a file of this size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Daten ergäben entpackt mehr als die Grenze von %1 Zahlen für eine Datei dieser Größe</translation>
    </message>
    <message>
        <source>this is used, but does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies wird verwendet, existiert aber nicht</translation>
    </message>
    <message>
        <source>a skin needs joints, and a bind matrix for each</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ein Skin braucht Gelenke und für jedes eine Bind-Matrix</translation>
    </message>
    <message>
        <source>this has %1 items for %2 vertices</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies hat %1 Einträge für %2 Vertices</translation>
    </message>
    <message>
        <source>points and lines</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkte und Linien</translation>
    </message>
    <message>
        <source>this node has two parents, or is its own parent</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dieser Knoten hat zwei Elternknoten oder ist sein eigener</translation>
    </message>
    <message>
        <source>this node is its own parent, or lies in a loop of parents</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dieser Knoten ist sein eigener Elternknoten oder liegt in einer Elternschleife</translation>
    </message>
    <message>
        <source>the times of the keys do not rise</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Zeiten der Keys steigen nicht an</translation>
    </message>
    <message>
        <source>there are %1 values for %2 keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt %1 Werte für %2 Keys</translation>
    </message>
    <message>
        <source>cameras</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kameras</translation>
    </message>
    <message>
        <source>The skeleton is %1 m tall. If it was made in centimetres, set the unit to cm.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Skelett ist %1 m groß. Falls es in Zentimetern erstellt wurde, setzen Sie die Einheit auf cm.</translation>
    </message>
    <message>
        <source>%1, line 1: the name says %2, but the content is %3. Rename the file to end in %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile 1: Der Name besagt %2, der Inhalt ist aber %3. Geben Sie der Datei die Endung %4.</translation>
    </message>
    <message>
        <source>%1: this is not a kind of file that Clipweave reads (%2).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Diesen Dateityp liest Clipweave nicht (möglich: %2).</translation>
    </message>
    <message>
        <source>%1: this is a project, not a motion file. Open it instead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist ein Projekt, keine Bewegungsdatei. Öffnen Sie es stattdessen.</translation>
    </message>
    <message>
        <source>There is no clip &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keinen Clip „%1“. Vorhanden sind: %2.</translation>
    </message>
    <message>
        <source>%1, line %2: the file is cut off before the end of its JSON.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: Die Datei bricht vor dem Ende ihres JSON ab.</translation>
    </message>
    <message>
        <source>%1, line %2: this is not valid JSON: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: Dies ist kein gültiges JSON: %3.</translation>
    </message>
    <message>
        <source>%1, line %2: brackets are nested deeper than the limit of %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: Klammern sind tiefer verschachtelt als die Grenze von %3.</translation>
    </message>
    <message>
        <source>%1, line 1: the file should hold one JSON object, not %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile 1: Die Datei sollte ein JSON-Objekt enthalten, nicht %2.</translation>
    </message>
    <message>
        <source>this should be an object, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird ein Objekt erwartet, nicht %1</translation>
    </message>
    <message>
        <source>this field is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dieses Feld fehlt</translation>
    </message>
    <message>
        <source>this should be a finite number, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine endliche Zahl erwartet, nicht %1</translation>
    </message>
    <message>
        <source>this should be a whole number from %1 to %2, not %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine ganze Zahl von %1 bis %2 erwartet, nicht %3</translation>
    </message>
    <message>
        <source>this should be true or false, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird true oder false erwartet, nicht %1</translation>
    </message>
    <message>
        <source>this should be text, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird Text erwartet, nicht %1</translation>
    </message>
    <message>
        <source>this should be a list of names</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine Liste von Namen erwartet</translation>
    </message>
    <message>
        <source>this is not base64, or it is cut off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies ist kein Base64 oder abgeschnitten</translation>
    </message>
    <message>
        <source>this should be a list of numbers, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine Liste von Zahlen erwartet, nicht %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not one of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist keines von %2</translation>
    </message>
    <message>
        <source>this should be a list, not %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine Liste erwartet, nicht %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is a URL, and Clipweave reads none.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist eine URL, und Clipweave liest keine URLs.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is outside the file&apos;s folder. It is read only if you allow that (--allow-outside-files).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ liegt außerhalb des Dateiordners und wird nur gelesen, wenn Sie es erlauben (--allow-outside-files).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing. It belongs with this file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ fehlt. Es gehört zu dieser Datei.</translation>
    </message>
    <message>
        <source>Its data is not base64, or is cut off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Daten sind kein Base64 oder abgeschnitten.</translation>
    </message>
    <message>
        <source>%1: a mesh&apos;s bind matrix is not a number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Bind-Matrix eines Meshes enthält ungültige Zahlen.</translation>
    </message>
    <message>
        <source>%1: the meshes have more joints than the limit of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Meshes haben mehr Gelenke als die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1: mesh &quot;%2&quot; uses a vertex that does not exist.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Das Mesh „%2“ verwendet einen Vertex, der nicht existiert.</translation>
    </message>
    <message>
        <source>%1: a vertex of mesh &quot;%2&quot; is not a number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Ein Vertex des Meshes „%2“ ist keine Zahl.</translation>
    </message>
    <message>
        <source>samples need either &quot;values&quot; or &quot;float32&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Samples brauchen entweder &quot;values&quot; oder &quot;float32&quot;</translation>
    </message>
    <message>
        <source>these should be rising indices of samples</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier werden steigende Sample-Indizes erwartet</translation>
    </message>
    <message>
        <source>a curve needs either keys or samples</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>eine Kurve braucht entweder Keys oder Samples</translation>
    </message>
    <message>
        <source>%1: this is not a Clipweave project: it lacks &quot;format&quot;: &quot;clipweave&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist kein Clipweave-Projekt: &quot;format&quot;: &quot;clipweave&quot; fehlt.</translation>
    </message>
    <message>
        <source>%1: this project is of version %2, from a newer Clipweave. This one reads up to version %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dieses Projekt hat Version %2 und stammt aus einem neueren Clipweave. Dieses liest bis Version %3.</translation>
    </message>
    <message>
        <source>this lies beyond the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies liegt jenseits der Grenze von %1 Frames</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is missing from the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ fehlt im Projekt</translation>
    </message>
    <message>
        <source>a rotation cannot be all zeros</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>eine Rotation darf nicht nur aus Nullen bestehen</translation>
    </message>
    <message>
        <source>bone &quot;%1&quot; is its own parent</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Knochen „%1“ ist sein eigener Elternknochen</translation>
    </message>
    <message>
        <source>the parent &quot;%1&quot; of bone &quot;%2&quot; is missing, or comes after it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Elternknochen „%1“ von „%2“ fehlt oder folgt erst danach</translation>
    </message>
    <message>
        <source>the skeleton has no bone &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>das Skelett hat keinen Knochen „%1“</translation>
    </message>
    <message>
        <source>this should be a colour such as #ff8800, not &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>hier wird eine Farbe wie #ff8800 erwartet, nicht „%1“</translation>
    </message>
    <message>
        <source>%1: there is not enough memory for this file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Speicher reicht für diese Datei nicht aus.</translation>
    </message>
    <message>
        <source>Unit: %1, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einheit: %1, wie angegeben.</translation>
    </message>
    <message>
        <source>Unit: %1, detected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einheit: %1, erkannt.</translation>
    </message>
    <message>
        <source>Up axis: %1, as asked.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hochachse: %1, wie angegeben.</translation>
    </message>
    <message>
        <source>Up axis: %1, detected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hochachse: %1, erkannt.</translation>
    </message>
    <message>
        <source>this is not a TaleSpire animation, whose top-level keys are whole frame numbers</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies ist keine TaleSpire-Animation; deren oberste Schlüssel sind ganze Frame-Nummern</translation>
    </message>
    <message>
        <source>this is an older layout of the TaleSpire plugin, with a list at each frame, which the plugin itself no longer loads</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies ist ein älteres Format des TaleSpire-Plugins mit einer Liste je Frame, das auch das Plugin nicht mehr lädt</translation>
    </message>
    <message>
        <source>%1: a TaleSpire animation moves from 1 to the limit of 16 characters, and this moves %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Eine TaleSpire-Animation bewegt 1 bis höchstens 16 Figuren, diese aber %2.</translation>
    </message>
    <message>
        <source>%1: it moves no bone of &quot;%2&quot;. Give a map of bone names, or another skeleton. Its bones: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Kein Knochen von „%2“ wird bewegt. Geben Sie eine Namenszuordnung oder ein anderes Skelett an. Knochen der Datei: %3.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; has no bone for %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: „%2“ hat keinen Knochen für %3.</translation>
    </message>
    <message>
        <source>Rate: %1 updates of the game a second.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate: %1 Spiel-Updates pro Sekunde.</translation>
    </message>
    <message>
        <source>The file holds no skeleton, so it plays on &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Datei enthält kein Skelett und spielt daher auf „%1“.</translation>
    </message>
    <message>
        <source>The idle clip is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Idle-Clip ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>The map of bone names gives two bones the name &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Namenszuordnung gibt zwei Knochen den Namen „%1“.</translation>
    </message>
    <message>
        <source>A TaleSpire file for a pair needs two characters, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine TaleSpire-Datei für ein Paar braucht zwei Figuren, nicht %1.</translation>
    </message>
    <message>
        <source>Each of the %1 characters has a file of its own, such as %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jede der %1 Figuren hat eine eigene Datei, etwa %2.</translation>
    </message>
    <message>
        <source>The plugin looks for animations in the game&apos;s folder TaleSpire_CustomData/Animations.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Plugin sucht Animationen im Spielordner TaleSpire_CustomData/Animations.</translation>
    </message>
    <message>
        <source>%1: the file is empty.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Datei ist leer.</translation>
    </message>
    <message>
        <source>%1, line 1: this is a Git LFS pointer, not the file itself. Fetch it with &quot;git lfs pull&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile 1: Dies ist ein Git-LFS-Zeiger, nicht die Datei selbst. Holen Sie sie mit „git lfs pull“.</translation>
    </message>
    <message>
        <source>%1, line %2: this is a web page (HTML or XML), not the file itself. Download the raw file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: Dies ist eine Webseite (HTML oder XML), nicht die Datei selbst. Laden Sie die Rohdatei herunter.</translation>
    </message>
    <message>
        <source>%1: this is a compressed archive. Unpack it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Dies ist ein komprimiertes Archiv. Entpacken Sie es zuerst.</translation>
    </message>
    <message>
        <source>These keys have no curve to go into here.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Für diese Keys gibt es hier keine Kurve.</translation>
    </message>
    <message>
        <source>A key must lie within %1 frames of frame 0, and its value within %2 of 0.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Key darf höchstens %1 Frames von Frame 0 entfernt sein, sein Wert höchstens %2 von 0.</translation>
    </message>
    <message>
        <source>No keys are selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Keys sind gewählt.</translation>
    </message>
    <message>
        <source>Keys cannot be scaled in time by %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys lassen sich zeitlich nicht mit %1 skalieren.</translation>
    </message>
    <message>
        <source>There is no curve to key.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Kurve zum Keyen.</translation>
    </message>
    <message>
        <source>No keys have been copied.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es wurden keine Keys kopiert.</translation>
    </message>
    <message>
        <source>There is no character to add a layer to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur für eine neue Ebene.</translation>
    </message>
    <message>
        <source>A layer cannot run from frame %1 to frame %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Ebene kann nicht von Frame %1 bis Frame %2 reichen.</translation>
    </message>
    <message>
        <source>There is no character to take a pose from.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur, deren Pose sich übernehmen ließe.</translation>
    </message>
    <message>
        <source>The pose does not fit the skeleton of &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Pose passt nicht zum Skelett von „%1“.</translation>
    </message>
    <message>
        <source>The strip no longer exists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip existiert nicht mehr</translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; is locked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spur „%1“ ist gesperrt</translation>
    </message>
    <message>
        <source>the step between samples must be above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Abstand der Samples muss über 0 liegen</translation>
    </message>
    <message>
        <source>a key lies beyond the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ein Key liegt jenseits der Grenze von %1 Frames</translation>
    </message>
    <message>
        <source>the key at frame %1 is not after the one before it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Key bei Frame %1 liegt nicht nach dem vorigen</translation>
    </message>
    <message>
        <source>the influence must be from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Einfluss muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>a ramp must be from 0 to %1 frames long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>eine Rampe muss 0 bis %1 Frames lang sein</translation>
    </message>
    <message>
        <source>a mask&apos;s weights must be from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Gewichte einer Maske müssen zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>the clip range ends before it starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>der Clipbereich endet vor seinem Anfang</translation>
    </message>
    <message>
        <source>scale and repeat must be above 0, and within the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skalierung und Wiederholung müssen über 0 und innerhalb der Grenze von %1 Frames liegen</translation>
    </message>
    <message>
        <source>it reaches beyond the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>er reicht über die Grenze von %1 Frames hinaus</translation>
    </message>
    <message>
        <source>Transition &quot;%1&quot; needs a strip on each side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Übergang „%1“ braucht auf jeder Seite einen Strip</translation>
    </message>
    <message>
        <source>Strips &quot;%1&quot; and &quot;%2&quot; overlap, with a transition between them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Strips „%1“ und „%2“ überlappen, obwohl ein Übergang dazwischen liegt</translation>
    </message>
    <message>
        <source>Strips &quot;%1&quot; and &quot;%2&quot; are out of order, or one lies wholly inside the other</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Strips „%1“ und „%2“ sind vertauscht, oder einer liegt ganz im anderen</translation>
    </message>
    <message>
        <source>Three strips overlap: &quot;%1&quot;, &quot;%2&quot; and &quot;%3&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drei Strips überlappen: „%1“, „%2“ und „%3“</translation>
    </message>
    <message>
        <source>Metas nest deeper than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Meta-Strips sind tiefer verschachtelt als die Grenze von %1</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot;: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip „%1“: %2</translation>
    </message>
    <message>
        <source>Meta &quot;%1&quot; holds no strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Meta-Strip „%1“ enthält keine Strips</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is used twice</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name „%1“ kommt zweimal vor</translation>
    </message>
    <message>
        <source>The mesh is bound to a bone that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Mesh ist an einen Knochen gebunden, der nicht existiert</translation>
    </message>
    <message>
        <source>Material &quot;%1&quot; uses a texture that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Material „%1“ verwendet eine Textur, die nicht existiert</translation>
    </message>
    <message>
        <source>Mesh part &quot;%1&quot; uses a vertex, joint or material that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Mesh-Teil „%1“ verweist auf einen fehlenden Vertex, ein fehlendes Gelenk oder Material</translation>
    </message>
    <message>
        <source>It needs from 1 to the limit of %1 bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es braucht 1 bis höchstens %1 Knochen</translation>
    </message>
    <message>
        <source>The parent of bone &quot;%1&quot; does not come before it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Elternknochen von „%1“ steht nicht vor ihm</translation>
    </message>
    <message>
        <source>The rest transform of bone &quot;%1&quot; is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Ruhetransformation des Knochens „%1“ ist ungültig</translation>
    </message>
    <message>
        <source>A role names a bone that does not exist</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Rolle nennt einen Knochen, der nicht existiert</translation>
    </message>
    <message>
        <source>The unit must be above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Einheit muss über 0 liegen</translation>
    </message>
    <message>
        <source>the property has no such component</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Eigenschaft hat keine solche Komponente</translation>
    </message>
    <message>
        <source>there are two curves for it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt dafür zwei Kurven</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot;, %2[%3]: %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip „%1“, %2[%3]: %4</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; has a contact that ends before it starts, or is beyond the limit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip „%1“ hat einen Kontakt, der vor seinem Anfang endet oder jenseits der Grenze liegt</translation>
    </message>
    <message>
        <source>Its skeleton is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ihr Skelett fehlt</translation>
    </message>
    <message>
        <source>Its action needs a clip, and an influence from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ihre Aktion braucht einen Clip und einen Einfluss von 0 bis 1</translation>
    </message>
    <message>
        <source>The clip of strip &quot;%1&quot; is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip des Strips „%1“ fehlt</translation>
    </message>
    <message>
        <source>Skeleton &quot;%1&quot;: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skelett „%1“: %2</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot;: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur „%1“: %2</translation>
    </message>
    <message>
        <source>There are more strips than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt mehr Strips als die Grenze von %1</translation>
    </message>
    <message>
        <source>Frame %1 is not within &quot;%2&quot;, which runs from %3 to %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame %1 liegt nicht in „%2“ (%3 bis %4).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not additive.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist nicht additiv.</translation>
    </message>
    <message>
        <source>The map takes motion from &quot;%1&quot;, but the skeleton &quot;%2&quot; has no such bone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Zuordnung nimmt Bewegung von „%1“, aber das Skelett „%2“ hat keinen solchen Knochen.</translation>
    </message>
    <message>
        <source>The map gives motion to &quot;%1&quot;, but the skeleton &quot;%2&quot; has no such bone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Zuordnung gibt Bewegung an „%1“, aber das Skelett „%2“ hat keinen solchen Knochen.</translation>
    </message>
    <message>
        <source>%1 is no bone map: it has no object called &quot;bones&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist keine Knochenzuordnung: Das Objekt &quot;bones&quot; fehlt.</translation>
    </message>
    <message>
        <source>%1: the source of the bone &quot;%2&quot; must be a name.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Quelle des Knochens „%2“ muss ein Name sein.</translation>
    </message>
    <message>
        <source>A contact must end after it starts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Kontakt muss nach seinem Anfang enden.</translation>
    </message>
    <message>
        <source>A contact from %1 to %2 is not within &quot;%3&quot;, which runs from %4 to %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Kontakt von %1 bis %2 liegt nicht in „%3“ (%4 bis %5).</translation>
    </message>
    <message>
        <source>Foot lock needs hips and two legs, and none were found in the skeleton &quot;%1&quot;. Give its bones their roles first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Fußsperre braucht Hüfte und zwei Beine, die im Skelett „%1“ nicht gefunden wurden. Weisen Sie zuerst die Knochenrollen zu.</translation>
    </message>
    <message>
        <source>There is no strip before &quot;%1&quot; to join it to.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vor „%1“ gibt es keinen Strip zum Anschließen.</translation>
    </message>
    <message>
        <source>There is nothing to join. Select two or more clip strips, or one that follows another.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt nichts zu verbinden. Wählen Sie mindestens zwei Clip-Strips oder einen, der auf einen anderen folgt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays %2 s of its clip, which holds no cycle of %3 to %4 s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ spielt %2 s seines Clips, darin liegt kein Zyklus von %3 bis %4 s.</translation>
    </message>
    <message>
        <source>A cycle from %1 to %2 is not within &quot;%3&quot;, which runs from %4 to %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Zyklus von %1 bis %2 liegt nicht in „%3“ (%4 bis %5).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has a time warp, which cannot repeat. Remove that first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat einen Time-Warp, der sich nicht wiederholen lässt. Entfernen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>The skeleton &quot;%1&quot; has no bone in the role %2. Give it one, or choose the bones yourself.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Skelett „%1“ hat keinen Knochen in der Rolle %2. Weisen Sie einen zu oder wählen Sie die Knochen selbst.</translation>
    </message>
    <message>
        <source>The skeleton &quot;%1&quot; has no bone &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Skelett „%1“ hat keinen Knochen „%2“.</translation>
    </message>
    <message>
        <source>The weight of &quot;%1&quot; is %2. It must be from 0 to 1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Gewicht von „%1“ ist %2. Es muss zwischen 0 und 1 liegen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot play on &quot;%2&quot;: they share no bone name, and are not both figures with hips. Give both skeletons their roles first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ kann nicht auf „%2“ spielen: Sie teilen keinen Knochennamen und sind nicht beide Figuren mit Hüfte. Weisen Sie zuerst beiden Skeletten Rollen zu.</translation>
    </message>
    <message>
        <source>That clip is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Clip ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>That character is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Figur ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made for this skeleton, so it has no bone map.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde für dieses Skelett erstellt und hat daher keine Knochenzuordnung.</translation>
    </message>
    <message>
        <source>The clip that &quot;%1&quot; was retargeted from is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip, aus dem „%1“ übertragen wurde, ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>With that map no bone of &quot;%1&quot; would move.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit dieser Zuordnung würde sich kein Knochen von „%1“ bewegen.</translation>
    </message>
    <message>
        <source>That bone is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Knochen ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the %2: it is not below &quot;%3&quot;, the %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ kann nicht die Rolle %2 haben: Er liegt nicht unter „%3“ (%4).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be the root: the root is the hips or a bone above them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ kann nicht Root sein: Root ist die Hüfte oder ein Knochen darüber.</translation>
    </message>
    <message>
        <source>That skeleton is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Skelett ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no animation. To play clips on its skeleton, give it as --onto.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ enthält keine Animation. Um Clips auf dem Skelett zu spielen, geben Sie es mit --onto an.</translation>
    </message>
    <message>
        <source>There are no clips to lay out.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Clips zum Anordnen.</translation>
    </message>
    <message>
        <source>The overlap is %1 frames. It cannot be negative.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Überlappung ist %1 Frames. Sie darf nicht negativ sein.</translation>
    </message>
    <message>
        <source>The fade into &quot;%1&quot; is %2 frames long, since the clips are too short for %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Blende zu „%1“ ist %2 Frames lang, da die Clips für %3 zu kurz sind.</translation>
    </message>
    <message>
        <source>That strip is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Strip ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays no clip of its own. Choose a clip strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ spielt keinen eigenen Clip. Wählen Sie einen Clip-Strip.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; repeats, and a time warp plays a clip once. Split off the cycle to warp, or merge it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wiederholt sich, ein Time-Warp spielt einen Clip aber nur einmal. Trennen Sie den Zyklus ab oder vereinen Sie den Strip zuerst.</translation>
    </message>
    <message>
        <source>The speed is %1. It must be from 0.01 to 100, where 1 changes nothing.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Tempo ist %1. Es muss zwischen 0,01 und 100 liegen; 1 ändert nichts.</translation>
    </message>
    <message>
        <source>A change of pace needs a range of at least one frame.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Tempowechsel braucht einen Bereich von mindestens einem Frame.</translation>
    </message>
    <message>
        <source>A hold lasts at least one frame, not %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Halt dauert mindestens ein Frame, nicht %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time warp.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keinen Time-Warp.</translation>
    </message>
    <message>
        <source>The character has no bone &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur hat keinen Knochen „%1“</translation>
    </message>
    <message>
        <source>A fade must last from 0 to %1 seconds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Blende muss 0 bis %1 Sekunden dauern</translation>
    </message>
    <message>
        <source>The speed must be from 0.001 to 1000</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Tempo muss zwischen 0,001 und 1000 liegen</translation>
    </message>
    <message>
        <source>The weight must be from 0 to 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Gewicht muss zwischen 0 und 1 liegen</translation>
    </message>
    <message>
        <source>There is no character &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur „%1“</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; has no bone &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur „%1“ hat keinen Knochen „%2“</translation>
    </message>
    <message>
        <source>There is no animation &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Animation „%1“</translation>
    </message>
    <message>
        <source>The position or heading is not a number, or is too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Position oder Richtung ist keine Zahl oder zu groß</translation>
    </message>
    <message>
        <source>A pair needs two characters, but both are &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Paar braucht zwei Figuren, aber beide sind „%1“</translation>
    </message>
    <message>
        <source>The handle is stale: its animation is not playing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Handle ist veraltet: Seine Animation läuft nicht</translation>
    </message>
    <message>
        <source>The rotation is zero, or not a number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Rotation ist null oder keine Zahl</translation>
    </message>
    <message>
        <source>The offset is not a number, or is too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Versatz ist keine Zahl oder zu groß</translation>
    </message>
    <message>
        <source>A time step must be from 0 to %1 seconds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Zeitschritt muss 0 bis %1 Sekunden betragen</translation>
    </message>
    <message>
        <source>The pose is of another skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Pose gehört zu einem anderen Skelett</translation>
    </message>
    <message>
        <source>%1 has no animation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat keine Animation</translation>
    </message>
    <message>
        <source>%1 has no clip &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat keinen Clip „%2“</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; needs a skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur „%1“ braucht ein Skelett</translation>
    </message>
    <message>
        <source>There is already a character &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt bereits eine Figur „%1“</translation>
    </message>
    <message>
        <source>Animation &quot;%1&quot; needs a clip and a rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Animation „%1“ braucht einen Clip und eine Bildrate</translation>
    </message>
    <message>
        <source>%1 has no character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat keine Figur</translation>
    </message>
    <message>
        <source>The mannequin has no clip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Gliederpuppe hat keinen Clip „%1“</translation>
    </message>
    <message>
        <source>ffmpeg is not installed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ffmpeg ist nicht installiert.</translation>
    </message>
    <message>
        <source>%1 could not be started.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>ffmpeg failed: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ffmpeg ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>%1 could not be written: it is a folder.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ließ sich nicht schreiben: Es ist ein Ordner.</translation>
    </message>
    <message>
        <source>%1 could not be written: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ließ sich nicht schreiben: %2.</translation>
    </message>
    <message>
        <source>%1: a playblast&apos;s name must end in .png, .mp4, .mov, .mkv, .webm or .gif.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Name eines Playblasts muss auf .png, .mp4, .mov, .mkv, .webm oder .gif enden.</translation>
    </message>
    <message>
        <source>A playblast&apos;s sides must be from %1 to %2 pixels.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Seiten eines Playblasts müssen %1 bis %2 Pixel lang sein.</translation>
    </message>
    <message>
        <source>The playblast&apos;s last frame is before its first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das letzte Frame des Playblasts liegt vor dem ersten.</translation>
    </message>
    <message>
        <source>%1: a playblast may have at most %2 frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Ein Playblast darf höchstens %2 Frames haben.</translation>
    </message>
    <message>
        <source>%1 could not be written: a video needs ffmpeg, which is not installed. A PNG sequence does not.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ließ sich nicht schreiben: Ein Video braucht ffmpeg, das nicht installiert ist. Eine PNG-Folge geht auch ohne.</translation>
    </message>
    <message>
        <source>The character no longer exists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur existiert nicht mehr</translation>
    </message>
    <message>
        <source>The falloff must not be negative, and the key must lie within the limit of %1 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Abfall darf nicht negativ sein, und der Key muss innerhalb der Grenze von %1 Frames liegen</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; has no clip of its own to key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ hat keinen eigenen Clip zum Keyen</translation>
    </message>
    <message>
        <source>The bone no longer exists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Knochen existiert nicht mehr</translation>
    </message>
    <message>
        <source>Bone &quot;%1&quot; is turned by %2, not by %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Knochen „%1“ wird über %2 gedreht, nicht über %3</translation>
    </message>
    <message>
        <source>The value for %1 is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Wert für %1 ist ungültig</translation>
    </message>
    <message>
        <source>No key at frame %1 gives this pose: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Key bei Frame %1 ergibt diese Pose: %2</translation>
    </message>
    <message>
        <source>This merge cannot keep the result on frames %1: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Vereinen kann das Ergebnis in den Frames %1 nicht erhalten: %2</translation>
    </message>
    <message>
        <source>This merge cannot keep the result on frames %1: %2. It works with blend %3 and influence %4, just above the selection</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieses Vereinen kann das Ergebnis in den Frames %1 nicht erhalten: %2. Es gelingt mit Mischmodus %3 und Einfluss %4, direkt über der Auswahl</translation>
    </message>
    <message>
        <source>There are no strips to merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Strips zum Vereinen</translation>
    </message>
    <message>
        <source>The influence must be from 0 to 1, and the tolerance must not be negative</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Einfluss muss zwischen 0 und 1 liegen, und die Toleranz darf nicht negativ sein</translation>
    </message>
    <message>
        <source>A merged strip with zero influence could keep nothing. Choose an influence above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein vereinter Strip ohne Einfluss könnte nichts erhalten. Wählen Sie einen Einfluss über 0</translation>
    </message>
    <message>
        <source>The strips belong to several characters. Merge those of one at a time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Strips gehören zu mehreren Figuren. Vereinen Sie sie je Figur</translation>
    </message>
    <message>
        <source>Skeleton &quot;%1&quot; has no bone &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Skelett „%1“ hat keinen Knochen „%2“</translation>
    </message>
    <message>
        <source>The merge is beyond the limit of %1 values. Shorten the playback range, or merge fewer bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Vereinen überschreitet die Grenze von %1 Werten. Kürzen Sie den Wiedergabebereich oder vereinen Sie weniger Knochen</translation>
    </message>
    <message>
        <source>The selection has no curves to merge: strip &quot;%1&quot; plays none of the chosen channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Auswahl hat keine Kurven zum Vereinen: Der Strip „%1“ spielt keinen der gewählten Kanäle</translation>
    </message>
    <message>
        <source>Character &quot;%1&quot; has no such track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur „%1“ hat keine solche Spur</translation>
    </message>
    <message>
        <source>strip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip „%1“</translation>
    </message>
    <message>
        <source>the action &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktion „%1“</translation>
    </message>
    <message>
        <source>%1 is fully replaced by %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird durch %2 vollständig ersetzt</translation>
    </message>
    <message>
        <source>%1 is multiplied by zero in %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird in %2 mit null multipliziert</translation>
    </message>
    <message>
        <source>%1 is out of reach, as %2 has no influence on it here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist nicht erreichbar, da %2 hier keinen Einfluss darauf hat</translation>
    </message>
    <message>
        <source>%1 is out of reach, as %2 does not play here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist nicht erreichbar, da %2 hier nicht spielt</translation>
    </message>
    <message>
        <source>%1 is held in place by the root matching of %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird vom Root-Abgleich von %2 festgehalten</translation>
    </message>
    <message>
        <source>%1 would need a turn of more than 180 degrees, or one that the blend of %2 cannot give</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 bräuchte eine Drehung über 180 Grad oder eine, die der Mischmodus von %2 nicht liefern kann</translation>
    </message>
    <message>
        <source>%1 has no value that gives this result through %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat keinen Wert, der durch %2 dieses Ergebnis liefert</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1; and %2 more channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1; und %2 weitere Kanäle</translation>
    </message>
    <message>
        <source>The tolerance must be above 0</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Toleranz muss über 0 liegen</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; was not made by a merge, or its sources have been deleted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip „%1“ ist nicht durch Vereinen entstanden, oder seine Quellen wurden gelöscht</translation>
    </message>
    <message>
        <source>%1 has no sound in it, or is cut off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält keinen Ton oder ist abgeschnitten.</translation>
    </message>
    <message>
        <source>The project has no sound track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Tonspur.</translation>
    </message>
    <message>
        <source>%1 could not be converted: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ließ sich nicht umwandeln: %2.</translation>
    </message>
    <message>
        <source>%1 is too long: a sound track may be at most %2 MB as WAV.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist zu lang: Eine Tonspur darf als WAV höchstens %2 MB groß sein.</translation>
    </message>
    <message>
        <source>The sound must start within %1 frames of frame 0.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Ton muss höchstens %1 Frames von Frame 0 entfernt beginnen.</translation>
    </message>
    <message>
        <source>There is not enough memory for this</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Speicher reicht dafür nicht aus</translation>
    </message>
    <message>
        <source>The work stopped on an internal error: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Arbeit wurde durch einen internen Fehler abgebrochen: %1</translation>
    </message>
    <message>
        <source>Strips cannot be merged in tweak mode. Leave it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Im Tweak-Modus lassen sich Strips nicht vereinen. Verlassen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>Choose at least one bone and one property.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie mindestens einen Knochen und eine Eigenschaft.</translation>
    </message>
    <message>
        <source>No strip is selected, so there is no character to export</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Strip ist gewählt, daher gibt es keine Figur zum Exportieren</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; is no longer in the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip „%1“ ist nicht mehr im Projekt</translation>
    </message>
    <message>
        <source>%1 no longer has the clip &quot;%2&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält den Clip „%2“ nicht mehr</translation>
    </message>
    <message>
        <source>There is no character to play the clip. Import one first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur, die den Clip spielen könnte. Importieren Sie zuerst eine.</translation>
    </message>
    <message>
        <source>there are more nodes than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt mehr Knoten als die Grenze von %1</translation>
    </message>
    <message>
        <source>curves and NURBS surfaces</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kurven und NURBS-Flächen</translation>
    </message>
    <message>
        <source>Dropped on import: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beim Import ausgelassen: %1</translation>
    </message>
    <message>
        <source>The clip of the move &quot;%1&quot; is gone. Generate the battle again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip der Bewegung „%1“ fehlt. Erzeugen Sie die Schlacht neu</translation>
    </message>
    <message>
        <source>Merges that would have hidden the new fight were undone: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinte Strips, die den neuen Kampf verdeckt hätten, wurden wieder getrennt: %1</translation>
    </message>
    <message>
        <source>Track &quot;%1&quot; of &quot;%2&quot; is locked, and the new fight would change it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spur „%1“ von „%2“ ist gesperrt, und der neue Kampf würde sie ändern</translation>
    </message>
    <message>
        <source>the character&apos;s place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Position der Figur</translation>
    </message>
    <message>
        <source>foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre</translation>
    </message>
    <message>
        <source>%1 holds no mesh. Export %2 to keep it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält kein Mesh. Exportieren Sie %2, um es zu behalten.</translation>
    </message>
    <message>
        <source>%1 holds no scale, and &quot;%2&quot; is scaled. Export %3 to keep that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält keine Skalierung, und „%2“ ist skaliert. Exportieren Sie %3, um sie zu behalten.</translation>
    </message>
    <message>
        <source>%1 holds no locations of bones, and &quot;%2&quot; moves in its parent. Export %3 to keep that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält keine Positionen von Knochen, und „%2“ verschiebt sich gegenüber dem übergeordneten Knochen. Exportieren Sie %3, um das zu behalten.</translation>
    </message>
    <message>
        <source>The file does not show how these bones are rolled, so that is a guess: %1. Check them under Motion &gt; Bone Roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Datei zeigt nicht, wie diese Knochen gerollt sind; das ist daher geschätzt: %1. Prüfen Sie sie unter Bewegung &gt; Knochenrollen.</translation>
    </message>
    <message>
        <source>there should be one sample for each place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>für jede Stelle sollte es ein Sample geben</translation>
    </message>
    <message>
        <source>these should rise from 0, through every whole number up to the last</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>diese sollten von 0 an steigen, über jede ganze Zahl bis zur letzten</translation>
    </message>
    <message>
        <source>&quot;%1&quot; depends on an object that is missing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hängt von einem Objekt ab, das fehlt</translation>
    </message>
    <message>
        <source>An object cannot depend on itself: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Objekt kann nicht von sich selbst abhängen: %1</translation>
    </message>
    <message>
        <source>Replace</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Combine</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kombinieren</translation>
    </message>
    <message>
        <source>Add</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Subtrahieren</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Multiplizieren</translation>
    </message>
    <message>
        <source>Hold</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Halten</translation>
    </message>
    <message>
        <source>Hold forward</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Danach halten</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Weich</translation>
    </message>
    <message>
        <source>Linear</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Linear</translation>
    </message>
    <message>
        <source>Restart</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>Carry on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>In place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf der Stelle</translation>
    </message>
    <message>
        <source>Root</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Root</translation>
    </message>
    <message>
        <source>Hips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>Spine</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wirbelsäule</translation>
    </message>
    <message>
        <source>Chest</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Brust</translation>
    </message>
    <message>
        <source>Neck</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hals</translation>
    </message>
    <message>
        <source>Head</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Left shoulder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schulter links</translation>
    </message>
    <message>
        <source>Left upper arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oberarm links</translation>
    </message>
    <message>
        <source>Left forearm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unterarm links</translation>
    </message>
    <message>
        <source>Left hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hand links</translation>
    </message>
    <message>
        <source>Left thigh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oberschenkel links</translation>
    </message>
    <message>
        <source>Left shin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unterschenkel links</translation>
    </message>
    <message>
        <source>Left foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fuß links</translation>
    </message>
    <message>
        <source>Left toe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zehen links</translation>
    </message>
    <message>
        <source>Right shoulder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schulter rechts</translation>
    </message>
    <message>
        <source>Right upper arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oberarm rechts</translation>
    </message>
    <message>
        <source>Right forearm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unterarm rechts</translation>
    </message>
    <message>
        <source>Right hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hand rechts</translation>
    </message>
    <message>
        <source>Right thigh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oberschenkel rechts</translation>
    </message>
    <message>
        <source>Right shin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unterschenkel rechts</translation>
    </message>
    <message>
        <source>Right foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fuß rechts</translation>
    </message>
    <message>
        <source>Right toe</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zehen rechts</translation>
    </message>
    <message>
        <source>Tail</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schwanz</translation>
    </message>
    <message>
        <source>Off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Previous</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Voriger</translation>
    </message>
    <message>
        <source>Next</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>the step of foot lock is beyond what a change of rate can give</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Schrittweite der Fußsperre liegt außerhalb dessen, was ein Wechsel der Bildrate ergeben kann</translation>
    </message>
    <message>
        <source>The reference pose of bone &quot;%1&quot; is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Referenzpose des Knochens „%1“ ist ungültig</translation>
    </message>
    <message>
        <source>It has more morphs than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es hat mehr Morphs als die Obergrenze von %1</translation>
    </message>
    <message>
        <source>The arm spacing is %1 degrees. It must be from -45 to 45.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Armabstand beträgt %1 Grad. Er muss zwischen -45 und 45 liegen.</translation>
    </message>
    <message>
        <source>--%1 takes m, cm, mm, in, ft, cmu or a number above 0, not &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--%1 nimmt m, cm, mm, in, ft, cmu oder eine Zahl über 0, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1: there is no character in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Datei enthält keine Figur.</translation>
    </message>
    <message>
        <source>--%1 does not apply to %2 input.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--%1 gilt nicht für eine Eingabe vom Typ %2.</translation>
    </message>
    <message>
        <source>A motion file&apos;s clip or take, by name or index; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip oder Take einer Bewegungsdatei, nach Name oder Index; sonst der erste</translation>
    </message>
    <message>
        <source>The project&apos;s rate; the motion keeps its duration</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bildrate des Projekts; die Bewegung behält ihre Dauer</translation>
    </message>
    <message>
        <source>Keep a motion file&apos;s unit, axes and every frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einheit, Achsen und jeden Frame einer Bewegungsdatei behalten</translation>
    </message>
    <message>
        <source>A motion file&apos;s unit: m, cm, mm, in, ft, cmu, or metres per unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Einheit einer Bewegungsdatei: m, cm, mm, in, ft, cmu oder Meter pro Einheit</translation>
    </message>
    <message>
        <source>A motion file&apos;s up axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Hochachse einer Bewegungsdatei</translation>
    </message>
    <message>
        <source>The rate of a BVH or TaleSpire file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bildrate einer BVH- oder TaleSpire-Datei</translation>
    </message>
    <message>
        <source>Whether a BVH&apos;s first frame is motion (keep) or a T-pose (drop)</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob der erste Frame einer BVH Bewegung (keep) oder eine T-Pose (drop) ist</translation>
    </message>
    <message>
        <source>Do not move a BVH figure up or down to stand on the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine BVH-Figur nicht auf den Boden heben oder senken</translation>
    </message>
    <message>
        <source>Read a glTF&apos;s buffers and images from outside its folder</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Puffer und Bilder einer glTF auch außerhalb ihres Ordners lesen</translation>
    </message>
    <message>
        <source>A file whose first character a TaleSpire file plays on; the mannequin by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Datei, auf deren erster Figur eine TaleSpire-Datei spielt; sonst die Gliederpuppe</translation>
    </message>
    <message>
        <source>A JSON object from our bone names to those in a TaleSpire file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein JSON-Objekt von unseren Knochennamen zu denen einer TaleSpire-Datei</translation>
    </message>
    <message>
        <source>TaleSpire angles are the bones&apos; own, not their turn from the rest pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>TaleSpire-Winkel sind die der Knochen selbst, nicht ihre Drehung aus der Ruhepose</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no strip &quot;%2&quot;. There are: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keinen Strip „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>The project has no marker called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keinen Marker namens „%1“.</translation>
    </message>
    <message>
        <source>There is no sound &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keinen Ton „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>What this edit was meant for is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wofür diese Änderung gedacht war, ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>There is no character &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Figur „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no track &quot;%2&quot;. There are: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keine Spur „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no parameter &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keinen Parameter „%2“.</translation>
    </message>
    <message>
        <source>The project has no character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Figur.</translation>
    </message>
    <message>
        <source>No track is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Spur ist ausgewählt.</translation>
    </message>
    <message>
        <source>No bone is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Knochen ist ausgewählt.</translation>
    </message>
    <message>
        <source>No clip of the project is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip des Projekts ist ausgewählt.</translation>
    </message>
    <message>
        <source>There is no marker at the playhead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am Abspielkopf ist kein Marker.</translation>
    </message>
    <message>
        <source>This needs a value: %1 (%2).</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hier fehlt ein Wert: %1 (%2).</translation>
    </message>
    <message>
        <source>There is no operation &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keine Operation „%1“.</translation>
    </message>
    <message>
        <source>The character&apos;s name; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name der Figur; sonst die erste</translation>
    </message>
    <message>
        <source>The track&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name der Spur</translation>
    </message>
    <message>
        <source>The strip&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name des Strips</translation>
    </message>
    <message>
        <source>Names of strips, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namen von Strips, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Names of bones, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namen von Knochen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Later strips on the track follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spätere Strips der Spur rücken nach</translation>
    </message>
    <message>
        <source>The strip to key; without it, the character&apos;s action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip, der gekeyt wird; sonst die Aktion der Figur</translation>
    </message>
    <message>
        <source>When, in the scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wann, in der Szene</translation>
    </message>
    <message>
        <source>Leave out the tracks above the strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spuren über dem Strip weglassen</translation>
    </message>
    <message>
        <source>Key every strip that plays the clip, not this one alone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jeden Strip keyen, der den Clip spielt, nicht nur diesen</translation>
    </message>
    <message>
        <source>How far to each side the edit eases in and out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit die Änderung zu jeder Seite ein- und ausläuft</translation>
    </message>
    <message>
        <source>Generate Battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schlacht erzeugen</translation>
    </message>
    <message>
        <source>Generate a fight as ordinary strips, or direct one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Kampf aus gewöhnlichen Strips erzeugen oder ihn lenken</translation>
    </message>
    <message>
        <source>A character&apos;s file, a project, or a battle to direct; the mannequin by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Datei einer Figur, ein Projekt oder eine zu lenkende Schlacht; sonst die Gliederpuppe</translation>
    </message>
    <message>
        <source>How many in all, shared among the teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viele insgesamt, auf die Teams verteilt</translation>
    </message>
    <message>
        <source>The same seed gives the same result</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Derselbe Seed ergibt dasselbe Ergebnis</translation>
    </message>
    <message>
        <source>A JSON file of teams, clips, outcomes and distances</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine JSON-Datei mit Teams, Clips, Ausgängen und Abständen</translation>
    </message>
    <message>
        <source>Write the events, teams and survivors as JSON</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignisse, Teams und Überlebende als JSON schreiben</translation>
    </message>
    <message>
        <source>When the fight stops</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wann der Kampf endet</translation>
    </message>
    <message>
        <source>A fighter whose duels a re-roll leaves as they are</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Kämpfer, dessen Duelle ein Neuwürfeln unverändert lässt</translation>
    </message>
    <message>
        <source>A fighter to release</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Kämpfer, der gelöst wird</translation>
    </message>
    <message>
        <source>Play the battle on with another seed from this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Schlacht ab diesem Frame mit einem anderen Seed fortsetzen</translation>
    </message>
    <message>
        <source>The seed of that re-roll; a new one by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Seed dafür; sonst ein neuer</translation>
    </message>
    <message>
        <source>NAME@FRAME: that fighter wins its duel at or after that frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>NAME@FRAME: Dieser Kämpfer gewinnt sein Duell in oder nach diesem Frame</translation>
    </message>
    <message>
        <source>Write the recipe with every field</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Rezept mit allen Feldern schreiben</translation>
    </message>
    <message>
        <source>How many to use; all cores by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viele; sonst alle Kerne</translation>
    </message>
    <message>
        <source>The project has no skeleton called &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat kein Skelett namens „%1“.</translation>
    </message>
    <message>
        <source>The mesh has no part &quot;%1&quot;. Its parts are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Mesh hat keinen Teil „%1“. Seine Teile sind: %2.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no mesh.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat kein Mesh.</translation>
    </message>
    <message>
        <source>Add Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur hinzufügen</translation>
    </message>
    <message>
        <source>Add a character with one empty track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur mit einer leeren Spur hinzufügen</translation>
    </message>
    <message>
        <source>Its name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name</translation>
    </message>
    <message>
        <source>The name of its skeleton; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name des Skeletts; sonst das erste</translation>
    </message>
    <message>
        <source>Duplicate Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur duplizieren</translation>
    </message>
    <message>
        <source>Copy a character with its tracks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur mit ihren Spuren kopieren</translation>
    </message>
    <message>
        <source>The copy&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name der Kopie</translation>
    </message>
    <message>
        <source>To the side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zur Seite</translation>
    </message>
    <message>
        <source>The copy shares the clips, and stands a metre aside.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Kopie teilt die Clips und steht einen Meter daneben.</translation>
    </message>
    <message>
        <source>Delete Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur löschen</translation>
    </message>
    <message>
        <source>Delete a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur löschen</translation>
    </message>
    <message>
        <source>Rename Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur umbenennen</translation>
    </message>
    <message>
        <source>Rename a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur umbenennen</translation>
    </message>
    <message>
        <source>A new name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein neuer Name</translation>
    </message>
    <message>
        <source>Place Character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Figur platzieren</translation>
    </message>
    <message>
        <source>Set where a character stands, with all that it plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Festlegen, wo eine Figur steht, mit allem, was sie spielt</translation>
    </message>
    <message>
        <source>Upwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Forwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nach vorn</translation>
    </message>
    <message>
        <source>About the vertical</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Um die Senkrechte</translation>
    </message>
    <message>
        <source>Show or Hide Mesh Parts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mesh-Teile zeigen oder verbergen</translation>
    </message>
    <message>
        <source>Show or hide parts of a character&apos;s mesh</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teile des Meshs einer Figur zeigen oder verbergen</translation>
    </message>
    <message>
        <source>The parts to show, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die zu zeigenden Teile, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>The parts to hide, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die zu verbergenden Teile, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>%1 is at %2 frames a second, and the files before it at %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat %2 Frames pro Sekunde, die Dateien davor haben %3</translation>
    </message>
    <message>
        <source>--weight takes CLIP=NUMBER, not &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--weight nimmt CLIP=ZAHL, nicht „%1“</translation>
    </message>
    <message>
        <source>Random Fill</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zufällig füllen</translation>
    </message>
    <message>
        <source>Make copies of a character, each with clips drawn at random</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopien einer Figur anlegen, jede mit zufällig gezogenen Clips</translation>
    </message>
    <message>
        <source>Motion files or projects. The first gives the character; with none, the mannequin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegungsdateien oder Projekte. Die erste liefert die Figur; ohne Datei die Gliederpuppe</translation>
    </message>
    <message>
        <source>How many characters</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viele Figuren</translation>
    </message>
    <message>
        <source>How many strips each gets</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viele Strips jede erhält</translation>
    </message>
    <message>
        <source>CLIP=NUMBER: how often that clip is drawn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>CLIP=ZAHL: wie oft dieser Clip gezogen wird</translation>
    </message>
    <message>
        <source>The weight of the other clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Gewicht der übrigen Clips</translation>
    </message>
    <message>
        <source>The length of each fade</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Länge jeder Blende</translation>
    </message>
    <message>
        <source>How far apart the copies start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit die Kopien anfangs auseinanderstehen</translation>
    </message>
    <message>
        <source>--pick is %1, but the choices are 1 to %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--pick ist %1, zur Wahl stehen aber 1 bis %2.</translation>
    </message>
    <message>
        <source>--pick chooses for one join: give only its later strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--pick wählt für einen Anschluss: Geben Sie nur dessen späteren Strip an.</translation>
    </message>
    <message>
        <source>Give --foot and --source, or --detect.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --foot und --source an, oder --detect.</translation>
    </message>
    <message>
        <source>Blend at Best Joins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>An besten Anschlüssen überblenden</translation>
    </message>
    <message>
        <source>Overlap strips at their best cut points, with foot lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips an ihren besten Schnittpunkten überlappen, mit Fußsperre</translation>
    </message>
    <message>
        <source>Whether to trim to the best cut points</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob auf die besten Schnittpunkte getrimmt wird</translation>
    </message>
    <message>
        <source>Whether to switch foot lock on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Fußsperre eingeschaltet wird</translation>
    </message>
    <message>
        <source>Which of the offers that `joins` lists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welcher der Vorschläge, die `joins` auflistet</translation>
    </message>
    <message>
        <source>Foot Lock</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußsperre</translation>
    </message>
    <message>
        <source>Pin planted feet through strips and their fades</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aufgesetzte Füße in Strips und ihren Blenden festhalten</translation>
    </message>
    <message>
        <source>Switch it off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausschalten</translation>
    </message>
    <message>
        <source>Find Loop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleife finden</translation>
    </message>
    <message>
        <source>Make a strip repeat its best cycle, with no seam</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Strip seinen besten Zyklus nahtlos wiederholen lassen</translation>
    </message>
    <message>
        <source>How often; by default it stays about as long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie oft; sonst bleibt er etwa gleich lang</translation>
    </message>
    <message>
        <source>The shortest cycle to look for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der kürzeste gesuchte Zyklus</translation>
    </message>
    <message>
        <source>The longest cycle to look for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der längste gesuchte Zyklus</translation>
    </message>
    <message>
        <source>Which of the best cycles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welcher der besten Zyklen</translation>
    </message>
    <message>
        <source>A cycle of your own, in clip time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein eigener Zyklus, in Clip-Zeit</translation>
    </message>
    <message>
        <source>Whether to take the cycle&apos;s turn out; by default if under 8 degrees</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Drehung des Zyklus entfernt wird; sonst bei unter 8 Grad</translation>
    </message>
    <message>
        <source>Foot Contacts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fußkontakte</translation>
    </message>
    <message>
        <source>Correct when a foot is planted in a strip&apos;s clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Korrigieren, wann ein Fuß im Clip eines Strips aufgesetzt ist</translation>
    </message>
    <message>
        <source>Which foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welcher Fuß</translation>
    </message>
    <message>
        <source>When, in clip time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wann, in Clip-Zeit</translation>
    </message>
    <message>
        <source>Whether it is planted then</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob er dann aufgesetzt ist</translation>
    </message>
    <message>
        <source>Detect all contacts again instead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stattdessen alle Kontakte neu erkennen</translation>
    </message>
    <message>
        <source>Give --value, --interpolation, --handles or --extrapolation.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --value, --interpolation, --handles oder --extrapolation an.</translation>
    </message>
    <message>
        <source>Whose curves; by default those of the character&apos;s action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wessen Kurven; sonst die der Aktion der Figur</translation>
    </message>
    <message>
        <source>The curves of this clip, in clip time, instead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stattdessen die Kurven dieses Clips, in Clip-Zeit</translation>
    </message>
    <message>
        <source>Such as arm,hips.location,head.rotation.x or influence or time; by default all of the clip&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Etwa arm,hips.location,head.rotation.x oder influence oder time; sonst alle des Clips</translation>
    </message>
    <message>
        <source>Only the keys in these scene frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur die Keys in diesen Szenen-Frames</translation>
    </message>
    <message>
        <source>Move Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys verschieben</translation>
    </message>
    <message>
        <source>Move keys in time or in value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in der Zeit oder im Wert verschieben</translation>
    </message>
    <message>
        <source>How much later</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viel später</translation>
    </message>
    <message>
        <source>Added to each value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wird zu jedem Wert addiert</translation>
    </message>
    <message>
        <source>Scale Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys skalieren</translation>
    </message>
    <message>
        <source>Scale keys in time or in value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in der Zeit oder im Wert skalieren</translation>
    </message>
    <message>
        <source>The factor in time; a negative one turns the keys round</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Faktor in der Zeit; ein negativer kehrt die Keys um</translation>
    </message>
    <message>
        <source>The scene frame that stays; by default the first key&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Szenen-Frame, der bleibt; sonst der des ersten Keys</translation>
    </message>
    <message>
        <source>The factor in value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Faktor im Wert</translation>
    </message>
    <message>
        <source>The value that stays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Wert, der bleibt</translation>
    </message>
    <message>
        <source>Copy Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys kopieren</translation>
    </message>
    <message>
        <source>Copy keys to another frame or strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys in einen anderen Frame oder Strip kopieren</translation>
    </message>
    <message>
        <source>The scene frame on which the first key lands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Szenen-Frame, auf dem der erste Key landet</translation>
    </message>
    <message>
        <source>Paste into this strip&apos;s curves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In die Kurven dieses Strips einfügen</translation>
    </message>
    <message>
        <source>Delete Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Delete keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys löschen</translation>
    </message>
    <message>
        <source>Insert Keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keys setzen</translation>
    </message>
    <message>
        <source>Add a key to curves as they are, not through the stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kurven direkt einen Key hinzufügen, nicht durch den Stapel</translation>
    </message>
    <message>
        <source>By default, each curve&apos;s value there</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sonst der dortige Wert jeder Kurve</translation>
    </message>
    <message>
        <source>Set Key Value</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key-Wert setzen</translation>
    </message>
    <message>
        <source>Set the value, interpolation or handle type of keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wert, Interpolation oder Anfassertyp von Keys setzen</translation>
    </message>
    <message>
        <source>In the curve&apos;s unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In der Einheit der Kurve</translation>
    </message>
    <message>
        <source>Of the span after each key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Des Abschnitts nach jedem Key</translation>
    </message>
    <message>
        <source>How each key&apos;s handles behave</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie sich die Anfasser jedes Keys verhalten</translation>
    </message>
    <message>
        <source>What each curve does outside its keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was jede Kurve außerhalb ihrer Keys tut</translation>
    </message>
    <message>
        <source>Move Handles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfasser verschieben</translation>
    </message>
    <message>
        <source>Place one Bezier handle of keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Bézier-Anfasser von Keys setzen</translation>
    </message>
    <message>
        <source>Which handle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welcher Anfasser</translation>
    </message>
    <message>
        <source>How far from the key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit vom Key</translation>
    </message>
    <message>
        <source>Its value above the key&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sein Wert über dem des Keys</translation>
    </message>
    <message>
        <source>Give --preset, --bones or both; or --off alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --preset, --bones oder beides an; oder nur --off.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not BONE or BONE=WEIGHT.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist weder BONE noch BONE=WEIGHT.</translation>
    </message>
    <message>
        <source>Give --frames and --speed; or --frame and --hold; or --off.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --frames und --speed an; oder --frame und --hold; oder --off.</translation>
    </message>
    <message>
        <source>Set Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maske setzen</translation>
    </message>
    <message>
        <source>Let strips move only some bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips nur einige Knochen bewegen lassen</translation>
    </message>
    <message>
        <source>The part of the body that it moves</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Teil des Körpers, den er bewegt</translation>
    </message>
    <message>
        <source>BONE or BONE=WEIGHT, joined by commas; on top of the preset</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BONE oder BONE=WEIGHT, durch Kommas getrennt; zusätzlich zur Vorgabe</translation>
    </message>
    <message>
        <source>Leave the bones below those in --bones alone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Knochen unter denen in --bones unverändert lassen</translation>
    </message>
    <message>
        <source>Take the mask off</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Maske entfernen</translation>
    </message>
    <message>
        <source>Make Additive</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Additiv machen</translation>
    </message>
    <message>
        <source>Make a strip play its difference from a reference pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Strip seine Abweichung von einer Referenzpose spielen lassen</translation>
    </message>
    <message>
        <source>The clip that has the pose; by default the strip&apos;s own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip mit der Pose; sonst der des Strips</translation>
    </message>
    <message>
        <source>The pose&apos;s frame in that clip; by default its first</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Frame der Pose in diesem Clip; sonst sein erster</translation>
    </message>
    <message>
        <source>Make it a Replace strip again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wieder zu einem Ersetzen-Strip machen</translation>
    </message>
    <message>
        <source>The strip will add to the tracks below only how it differs from this reference pose.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip addiert zu den Spuren darunter nur seine Differenz zu dieser Referenzpose.</translation>
    </message>
    <message>
        <source>Remove Additive</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Additiv aufheben</translation>
    </message>
    <message>
        <source>Play the strip&apos;s whole motion again.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spielt wieder die ganze Bewegung des Strips.</translation>
    </message>
    <message>
        <source>Slow Motion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeitlupe</translation>
    </message>
    <message>
        <source>Add slow motion or a hold to a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einem Strip eine Zeitlupe oder einen Halt hinzufügen</translation>
    </message>
    <message>
        <source>The frames whose pace changes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Frames, deren Tempo sich ändert</translation>
    </message>
    <message>
        <source>Their new pace</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ihr neues Tempo</translation>
    </message>
    <message>
        <source>The frame whose pose is held</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Frame, dessen Pose gehalten wird</translation>
    </message>
    <message>
        <source>For how long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie lange</translation>
    </message>
    <message>
        <source>Remove the time warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Time-Warp entfernen</translation>
    </message>
    <message>
        <source>The strip eases into the new speed and out of it, and grows to fit.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip wechselt weich ins neue Tempo und zurück; seine Länge passt sich an.</translation>
    </message>
    <message>
        <source>Hold Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose halten</translation>
    </message>
    <message>
        <source>The strip eases to a stop, waits and goes on, and grows to fit.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip hält weich an, wartet und läuft weiter; seine Länge passt sich an.</translation>
    </message>
    <message>
        <source>Remove Time Warp</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Time-Warp entfernen</translation>
    </message>
    <message>
        <source>Play the strip evenly again.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spielt den Strip wieder gleichmäßig ab.</translation>
    </message>
    <message>
        <source>%1 keys; the worst error is %2 mm, at %3 on frame %4</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 Keys; der größte Fehler ist %2 mm, bei %3 in Frame %4</translation>
    </message>
    <message>
        <source>Give either --strips or --all</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie entweder --strips oder --all an</translation>
    </message>
    <message>
        <source>This is not a merged strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dies ist kein vereinter Strip.</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s clips with --name.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nennen Sie einen Clip des Projekts mit --name.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; has no channel &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip „%1“ hat keinen Kanal „%2“.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Merge strips into one on a new track, with no change to the result</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips auf einer neuen Spur zu einem vereinen, ohne das Ergebnis zu ändern</translation>
    </message>
    <message>
        <source>Every strip of the character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jeder Strip der Figur</translation>
    </message>
    <message>
        <source>How far the body may move; 0 is exact</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit sich der Körper bewegen darf; 0 ist exakt</translation>
    </message>
    <message>
        <source>The new strip&apos;s blend mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Mischmodus des neuen Strips</translation>
    </message>
    <message>
        <source>The new strip&apos;s influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Einfluss des neuen Strips</translation>
    </message>
    <message>
        <source>Where the new track goes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wohin die neue Spur kommt</translation>
    </message>
    <message>
        <source>The track that --place is measured from; the selection by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spur, von der aus --place gilt; sonst die Auswahl</translation>
    </message>
    <message>
        <source>Only these bones; the rest keep playing in the old strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur diese Knochen; die übrigen spielen in den alten Strips weiter</translation>
    </message>
    <message>
        <source>The name of its track, strip and clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name von Spur, Strip und Clip</translation>
    </message>
    <message>
        <source>Unmerge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinen aufheben</translation>
    </message>
    <message>
        <source>Remove a merged strip, and bring its sources back</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen vereinten Strip entfernen und seine Quellen zurückholen</translation>
    </message>
    <message>
        <source>Removes a merged strip and brings back its sources. Its keys stay, as a layer.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entfernt einen zusammengeführten Strip und stellt seine Quellen wieder her. Seine Keys bleiben als Ebene erhalten.</translation>
    </message>
    <message>
        <source>Simplify</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vereinfachen</translation>
    </message>
    <message>
        <source>Fit few keys to a clip, and keep those that you set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einem Clip wenige Keys anpassen und die selbst gesetzten behalten</translation>
    </message>
    <message>
        <source>The clip, if there are several</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip, wenn es mehrere gibt</translation>
    </message>
    <message>
        <source>How far the body may move</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit sich der Körper bewegen darf</translation>
    </message>
    <message>
        <source>Only these, such as Hips.location,Head.rotation</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur diese, etwa Hips.location,Head.rotation</translation>
    </message>
    <message>
        <source>--set: &quot;%1&quot; is not of the form BONE.PROPERTY=V,V,V</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set: „%1“ hat nicht die Form BONE.PROPERTY=V,V,V</translation>
    </message>
    <message>
        <source>Skeleton &quot;%1&quot; has no channel %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Skelett „%1“ hat keinen Kanal %2</translation>
    </message>
    <message>
        <source>--set: &quot;%1&quot; needs %2 numbers with commas between them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set: „%1“ braucht %2 Zahlen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a hand or a foot of &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist weder Hand noch Fuß von „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; stops %2 m short of that place, which is out of its reach.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ bleibt %2 m vor diesem Ort, der außer Reichweite liegt.</translation>
    </message>
    <message>
        <source>%1 does not apply with the other flags.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 gilt nicht zusammen mit den übrigen Angaben.</translation>
    </message>
    <message>
        <source>Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ebene</translation>
    </message>
    <message>
        <source>Key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Key</translation>
    </message>
    <message>
        <source>Key a strip so that the whole stack gives the values that you set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Strip so keyen, dass der ganze Stapel die gesetzten Werte ergibt</translation>
    </message>
    <message>
        <source>Key Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose keyen</translation>
    </message>
    <message>
        <source>Key a saved pose, or hold the one that plays, through the stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine gespeicherte oder die laufende Pose durch den Stapel keyen</translation>
    </message>
    <message>
        <source>The clip whose first pose to key; by default the pose that plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip, dessen erste Pose gekeyt wird; sonst die laufende Pose</translation>
    </message>
    <message>
        <source>Key on a new layer over all tracks instead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stattdessen auf einer neuen Ebene über allen Spuren keyen</translation>
    </message>
    <message>
        <source>Which channels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welche Kanäle</translation>
    </message>
    <message>
        <source>Reach</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Greifen</translation>
    </message>
    <message>
        <source>Key a hand or a foot to a place, with the limb following by IK</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Hand oder einen Fuß an einen Ort keyen; das Glied folgt per IK</translation>
    </message>
    <message>
        <source>The hand or foot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Hand oder der Fuß</translation>
    </message>
    <message>
        <source>X,Y,Z in the world</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>X,Y,Z in der Welt</translation>
    </message>
    <message>
        <source>Add Layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neue Ebene</translation>
    </message>
    <message>
        <source>Add an empty Combine strip on a new top track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen leeren Kombinieren-Strip auf einer neuen obersten Spur hinzufügen</translation>
    </message>
    <message>
        <source>Its span; the project&apos;s range by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spanne; sonst der Bereich des Projekts</translation>
    </message>
    <message>
        <source>Tweaks a new, empty layer over the selected strips or the playback range.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tweakt eine neue, leere Ebene über den gewählten Strips oder dem Wiedergabebereich.</translation>
    </message>
    <message>
        <source>Add Layer over Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Neue Ebene über Frames</translation>
    </message>
    <message>
        <source>Save Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose speichern</translation>
    </message>
    <message>
        <source>Keep the pose at a frame as a one-frame clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Pose eines Frames als Clip von einem Frame behalten</translation>
    </message>
    <message>
        <source>Reset Pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pose zurücksetzen</translation>
    </message>
    <message>
        <source>Key bones to their rest pose, through the stack</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen durch den Stapel auf ihre Ruhepose keyen</translation>
    </message>
    <message>
        <source>--set &quot;%1&quot; has no &quot;=&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set „%1“ enthält kein „=“.</translation>
    </message>
    <message>
        <source>Give --set or --guess.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --set oder --guess an.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no role. Roles are words such as hips, head and left_thigh.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist keine Rolle. Rollen sind Wörter wie hips, head und left_thigh.</translation>
    </message>
    <message>
        <source>Bone Roles</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenrollen</translation>
    </message>
    <message>
        <source>Say which bones are a character&apos;s hips, legs and so on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Angeben, welche Knochen Hüfte, Beine usw. einer Figur sind</translation>
    </message>
    <message>
        <source>ROLE=BONE; nothing after the = clears the role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ROLE=BONE; nichts nach dem = leert die Rolle</translation>
    </message>
    <message>
        <source>Start from a new guess</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Von einer neuen Schätzung ausgehen</translation>
    </message>
    <message>
        <source>Roll Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochen rollen</translation>
    </message>
    <message>
        <source>Correct how a bone is rolled in the reference pose</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Korrigiert die Rollung eines Knochens in der Referenzpose</translation>
    </message>
    <message>
        <source>The bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Knochen</translation>
    </message>
    <message>
        <source>About its length; 0 only settles a doubt</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Um seine Länge; 0 räumt nur einen Zweifel aus</translation>
    </message>
    <message>
        <source>Bone Map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Knochenzuordnung</translation>
    </message>
    <message>
        <source>Retarget a strip&apos;s clip again with a corrected map</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Clip eines Strips mit korrigierter Zuordnung neu übertragen</translation>
    </message>
    <message>
        <source>TARGET=SOURCE; nothing after the = unbinds the bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>TARGET=SOURCE; nichts nach dem = löst den Knochen</translation>
    </message>
    <message>
        <source>A saved bone map to start from</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine gespeicherte Knochenzuordnung als Ausgangspunkt</translation>
    </message>
    <message>
        <source>Whether hands keep their contacts, and arms stay out of the trunk</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob Hände ihre Kontakte halten und Arme außerhalb des Rumpfs bleiben</translation>
    </message>
    <message>
        <source>How far hanging arms swing outwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie weit hängende Arme nach außen schwingen</translation>
    </message>
    <message>
        <source>Also the other clips from the same skeleton</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch die anderen Clips desselben Skeletts</translation>
    </message>
    <message>
        <source>Add Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Marker hinzufügen</translation>
    </message>
    <message>
        <source>Add a marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Marker hinzufügen</translation>
    </message>
    <message>
        <source>Edit Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Marker bearbeiten</translation>
    </message>
    <message>
        <source>Move, rename or delete a marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Marker verschieben, umbenennen oder löschen</translation>
    </message>
    <message>
        <source>The marker&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name des Markers</translation>
    </message>
    <message>
        <source>A new frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein neuer Frame</translation>
    </message>
    <message>
        <source>Delete it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Rename Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Marker umbenennen</translation>
    </message>
    <message>
        <source>Delete Marker</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Marker löschen</translation>
    </message>
    <message>
        <source>Set Range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich setzen</translation>
    </message>
    <message>
        <source>Set the playback range</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Wiedergabebereich setzen</translation>
    </message>
    <message>
        <source>By default, from the first strip to the last</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sonst vom ersten bis zum letzten Strip</translation>
    </message>
    <message>
        <source>Start Range at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich am Abspielkopf beginnen</translation>
    </message>
    <message>
        <source>End Range at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich am Abspielkopf beenden</translation>
    </message>
    <message>
        <source>Range from Selected Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich aus gewählten Strips</translation>
    </message>
    <message>
        <source>Range from All Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich aus allen Strips</translation>
    </message>
    <message>
        <source>Set Frame Rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildrate setzen</translation>
    </message>
    <message>
        <source>Set the project&apos;s rate; motion keeps its duration</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bildrate des Projekts setzen; Bewegung behält ihre Dauer</translation>
    </message>
    <message>
        <source>The new rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die neue Bildrate</translation>
    </message>
    <message>
        <source>Rename Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip umbenennen</translation>
    </message>
    <message>
        <source>Rename a clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Clip umbenennen</translation>
    </message>
    <message>
        <source>The clip&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name des Clips</translation>
    </message>
    <message>
        <source>Library</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bibliothek</translation>
    </message>
    <message>
        <source>Delete Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip löschen</translation>
    </message>
    <message>
        <source>Delete a clip, with the strips that play it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Clip mit den Strips löschen, die ihn spielen</translation>
    </message>
    <message>
        <source>%1 holds no skeleton.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält kein Skelett.</translation>
    </message>
    <message>
        <source>Motion files, in the order in which they play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegungsdateien, in der Reihenfolge, in der sie spielen</translation>
    </message>
    <message>
        <source>A file whose skeleton plays the clips; by default the first FILE</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Datei, deren Skelett die Clips spielt; sonst die erste</translation>
    </message>
    <message>
        <source>A bone map to retarget with, in place of the guessed one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Knochenzuordnung anstelle der geschätzten</translation>
    </message>
    <message>
        <source>Leave each clip where it was captured</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jeden Clip dort lassen, wo er aufgenommen wurde</translation>
    </message>
    <message>
        <source>Sequence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aneinanderreihen</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s sounds with --sound: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit --sound einen der Töne des Projekts nennen: %1.</translation>
    </message>
    <message>
        <source>Edit Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton bearbeiten</translation>
    </message>
    <message>
        <source>Add this WAV, FLAC, Ogg, MP3, AIFF or, with ffmpeg, M4A file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese WAV-, FLAC-, Ogg-, MP3-, AIFF- oder, mit ffmpeg, M4A-Datei hinzufügen</translation>
    </message>
    <message>
        <source>The name of the sound to change, if the project has several</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name des zu ändernden Tons, wenn das Projekt mehrere hat</translation>
    </message>
    <message>
        <source>The sound starts at frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Ton beginnt bei Frame</translation>
    </message>
    <message>
        <source>Whether it is muted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob stummgeschaltet</translation>
    </message>
    <message>
        <source>Take it out of the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aus dem Projekt nehmen</translation>
    </message>
    <message>
        <source>Offset Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton versetzen</translation>
    </message>
    <message>
        <source>Mute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton stummschalten</translation>
    </message>
    <message>
        <source>Unmute Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton einschalten</translation>
    </message>
    <message>
        <source>Remove Sound</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton entfernen</translation>
    </message>
    <message>
        <source>Frame %1 is not inside any of these strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frame %1 liegt in keinem dieser Strips.</translation>
    </message>
    <message>
        <source>Split at Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am Abspielkopf teilen</translation>
    </message>
    <message>
        <source>Cut strips in two</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips in zwei teilen</translation>
    </message>
    <message>
        <source>Cuts the selected strips in two, or else the one on the selected track.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Teilt die gewählten Strips, sonst den auf der gewählten Spur.</translation>
    </message>
    <message>
        <source>Add Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip hinzufügen</translation>
    </message>
    <message>
        <source>Put one of the project&apos;s clips on a track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Clip des Projekts auf eine Spur legen</translation>
    </message>
    <message>
        <source>Its first frame; by default it follows the last strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sein erster Frame; sonst folgt er dem letzten Strip</translation>
    </message>
    <message>
        <source>The length of its fade with the last strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Länge seiner Blende mit dem letzten Strip</translation>
    </message>
    <message>
        <source>Leave it where the clip has it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dort lassen, wo der Clip ihn hat</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Put copies of strips after them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kopien von Strips hinter diese setzen</translation>
    </message>
    <message>
        <source>Share the clips with the originals</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips mit den Originalen teilen</translation>
    </message>
    <message>
        <source>The copies get clips of their own.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Kopien erhalten eigene Clips.</translation>
    </message>
    <message>
        <source>Duplicate Linked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verknüpft duplizieren</translation>
    </message>
    <message>
        <source>The copies share their clips with the originals.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Kopien teilen ihre Clips mit den Originalen.</translation>
    </message>
    <message>
        <source>Copy Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips kopieren</translation>
    </message>
    <message>
        <source>Copy strips, and paste them at a frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips kopieren und in einem Frame einfügen</translation>
    </message>
    <message>
        <source>Where the earliest copy starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wo die früheste Kopie beginnt</translation>
    </message>
    <message>
        <source>A new track by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sonst eine neue Spur</translation>
    </message>
    <message>
        <source>The same character by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sonst dieselbe Figur</translation>
    </message>
    <message>
        <source>Delete Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips löschen</translation>
    </message>
    <message>
        <source>Delete strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips löschen</translation>
    </message>
    <message>
        <source>Ripple Delete</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Löschen und aufrücken</translation>
    </message>
    <message>
        <source>Deletes the strips and closes the gaps.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Löscht die Strips und schließt die Lücken.</translation>
    </message>
    <message>
        <source>Make Private Copy</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eigene Kopie anlegen</translation>
    </message>
    <message>
        <source>Give a strip its own copy of a shared clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einem Strip eine eigene Kopie eines geteilten Clips geben</translation>
    </message>
    <message>
        <source>None of these strips is a meta.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keiner dieser Strips ist ein Meta-Strip.</translation>
    </message>
    <message>
        <source>This takes at least two strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dafür sind mindestens zwei Strips nötig.</translation>
    </message>
    <message>
        <source>Blend Overlapping</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Überlappend überblenden</translation>
    </message>
    <message>
        <source>Add Transition</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Übergang hinzufügen</translation>
    </message>
    <message>
        <source>Fill the gaps between strips with transitions</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Lücken zwischen Strips mit Übergängen füllen</translation>
    </message>
    <message>
        <source>Group into Meta</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zu Meta-Strip gruppieren</translation>
    </message>
    <message>
        <source>Group strips of one track into a meta</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips einer Spur zu einem Meta-Strip gruppieren</translation>
    </message>
    <message>
        <source>Ungroup</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gruppe auflösen</translation>
    </message>
    <message>
        <source>Replace a meta by its strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Meta-Strip durch seine Strips ersetzen</translation>
    </message>
    <message>
        <source>Give at least one property to set.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie mindestens eine Eigenschaft an.</translation>
    </message>
    <message>
        <source>Set Strip Properties</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip-Eigenschaften setzen</translation>
    </message>
    <message>
        <source>Set the properties of strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Eigenschaften von Strips setzen</translation>
    </message>
    <message>
        <source>Mute Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips stummschalten</translation>
    </message>
    <message>
        <source>Unmute Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips einschalten</translation>
    </message>
    <message>
        <source>A muted strip stays on its track, but does not play.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein stummer Strip bleibt auf seiner Spur, spielt aber nicht.</translation>
    </message>
    <message>
        <source>Mirror</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spiegeln</translation>
    </message>
    <message>
        <source>Swap left and right in the selected strips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vertauscht in den gewählten Strips links und rechts.</translation>
    </message>
    <message>
        <source>Give --start, --end or both.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --start, --end oder beides an.</translation>
    </message>
    <message>
        <source>Timing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Timing</translation>
    </message>
    <message>
        <source>The frame at which it should start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Frame, in dem er beginnen soll</translation>
    </message>
    <message>
        <source>The frame at which it should end</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Frame, in dem er enden soll</translation>
    </message>
    <message>
        <source>Trim Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips trimmen</translation>
    </message>
    <message>
        <source>Move a strip&apos;s edges, keeping its speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Ränder eines Strips verschieben, bei gleichem Tempo</translation>
    </message>
    <message>
        <source>Trim Start to Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anfang bis Abspielkopf trimmen</translation>
    </message>
    <message>
        <source>Trim End to Playhead</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ende bis Abspielkopf trimmen</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rückwärts</translation>
    </message>
    <message>
        <source>Play strips backwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips rückwärts spielen</translation>
    </message>
    <message>
        <source>Move Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips verschieben</translation>
    </message>
    <message>
        <source>Move strips in time, or to another track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips in der Zeit oder auf eine andere Spur verschieben</translation>
    </message>
    <message>
        <source>Where the first named strip starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wo der zuerst genannte Strip beginnt</translation>
    </message>
    <message>
        <source>The track for the first named strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Spur für den zuerst genannten Strip</translation>
    </message>
    <message>
        <source>How many tracks higher</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viele Spuren höher</translation>
    </message>
    <message>
        <source>One Frame Earlier</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Frame früher</translation>
    </message>
    <message>
        <source>One Frame Later</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Frame später</translation>
    </message>
    <message>
        <source>One Track Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Spur höher</translation>
    </message>
    <message>
        <source>One Track Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Spur tiefer</translation>
    </message>
    <message>
        <source>Scale Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip skalieren</translation>
    </message>
    <message>
        <source>Move a strip&apos;s edges by changing its speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Ränder eines Strips verschieben, indem sich sein Tempo ändert</translation>
    </message>
    <message>
        <source>Slip Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip-Inhalt verschieben</translation>
    </message>
    <message>
        <source>Shift the motion inside a strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bewegung in einem Strip verschieben</translation>
    </message>
    <message>
        <source>Repeat Strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip wiederholen</translation>
    </message>
    <message>
        <source>Set how often a strip plays its clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Festlegen, wie oft ein Strip seinen Clip spielt</translation>
    </message>
    <message>
        <source>May be a fraction</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Darf ein Bruch sein</translation>
    </message>
    <message>
        <source>Its place, from 0 at the bottom</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ihr Platz, ab 0 von unten</translation>
    </message>
    <message>
        <source>Add Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur hinzufügen</translation>
    </message>
    <message>
        <source>Add an empty track, on top by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine leere Spur hinzufügen, sonst ganz oben</translation>
    </message>
    <message>
        <source>Above the selected track, or on top.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Über der gewählten Spur oder ganz oben.</translation>
    </message>
    <message>
        <source>Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur</translation>
    </message>
    <message>
        <source>Set Track Properties</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur-Eigenschaften setzen</translation>
    </message>
    <message>
        <source>Rename, reorder, mute, solo or lock a track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Spur umbenennen, umordnen, stumm oder solo schalten oder sperren</translation>
    </message>
    <message>
        <source>Whether only solo tracks play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob nur Solo-Spuren spielen</translation>
    </message>
    <message>
        <source>Whether it is locked</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob gesperrt</translation>
    </message>
    <message>
        <source>Move Track Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur nach oben</translation>
    </message>
    <message>
        <source>Move Track Down</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur nach unten</translation>
    </message>
    <message>
        <source>Mute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur stummschalten</translation>
    </message>
    <message>
        <source>Unmute Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur einschalten</translation>
    </message>
    <message>
        <source>Solo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur solo schalten</translation>
    </message>
    <message>
        <source>Unsolo Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Solo der Spur aufheben</translation>
    </message>
    <message>
        <source>Lock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur sperren</translation>
    </message>
    <message>
        <source>Unlock Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur entsperren</translation>
    </message>
    <message>
        <source>Delete Track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur löschen</translation>
    </message>
    <message>
        <source>Delete a track with its strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Spur mit ihren Strips löschen</translation>
    </message>
    <message>
        <source>Push Down Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktion ablegen</translation>
    </message>
    <message>
        <source>Turn a character&apos;s action into a strip on a new track</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Aktion einer Figur zu einem Strip auf einer neuen Spur machen</translation>
    </message>
    <message>
        <source>Set Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktion setzen</translation>
    </message>
    <message>
        <source>Set the clip and the settings of a character&apos;s action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip und Einstellungen der Aktion einer Figur setzen</translation>
    </message>
    <message>
        <source>How it combines with the tracks below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie mit den Spuren darunter gemischt wird</translation>
    </message>
    <message>
        <source>Its weight</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Gewicht</translation>
    </message>
    <message>
        <source>What it does outside its keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was sie außerhalb ihrer Keys tut</translation>
    </message>
    <message>
        <source>Leave the character with no action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur ohne Aktion lassen</translation>
    </message>
    <message>
        <source>Clear Action</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aktion leeren</translation>
    </message>
    <message>
        <source>Its clip stays in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ihr Clip bleibt in der Bibliothek.</translation>
    </message>
    <message>
        <source>The roll must be a number of degrees.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Rollung muss eine Gradzahl sein.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no part of a figure&apos;s body, so it has no roll to correct.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ gehört nicht zum Körper einer Figur und hat daher keine Rollung, die sich korrigieren ließe.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a range of frames, such as 0:120</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist kein Frame-Bereich wie 0:120</translation>
    </message>
    <message>
        <source>The range %1 is beyond the limit of %2 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Bereich %1 überschreitet die Grenze von %2 Frames</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not &quot;%3&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 muss eines von %2 sein, nicht „%3“.</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a number</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: „%2“ ist keine Zahl</translation>
    </message>
    <message>
        <source>%1: &quot;%2&quot; is not a whole number from 0 up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: „%2“ ist keine ganze Zahl ab 0</translation>
    </message>
    <message>
        <source>%1 takes a place in the world, X,Y,Z in metres, not &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 nimmt einen Ort in der Welt, X,Y,Z in Metern, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 takes another kind of value.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 nimmt eine andere Art von Wert.</translation>
    </message>
    <message>
        <source>%1 must be at least %2, not %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 muss mindestens %2 sein, nicht %3.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 muss von %2 bis %3 sein, nicht %4.</translation>
    </message>
    <message>
        <source>%1 does not apply to this kind of strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 gilt nicht für diese Art von Strip.</translation>
    </message>
    <message>
        <source>Mask</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maske</translation>
    </message>
    <message>
        <source>Name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Name</translation>
    </message>
    <message>
        <source>A new name, for one strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein neuer Name, für einen Strip</translation>
    </message>
    <message>
        <source>Source</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>The part of the clip that it plays</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Teil des Clips, den er spielt</translation>
    </message>
    <message>
        <source>Speed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>1 is the clip&apos;s own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 ist das des Clips</translation>
    </message>
    <message>
        <source>Whether it plays backwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob er rückwärts spielt</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>How often it plays its clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie oft er seinen Clip spielt</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Durchläufe</translation>
    </message>
    <message>
        <source>What the root does when it repeats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was die Wurzel bei einer Wiederholung tut</translation>
    </message>
    <message>
        <source>Loop Mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schleifenmodus</translation>
    </message>
    <message>
        <source>Blend</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mischen</translation>
    </message>
    <message>
        <source>Blend Mode</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mischmodus</translation>
    </message>
    <message>
        <source>Influence</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfluss</translation>
    </message>
    <message>
        <source>Its weight; takes the place of an influence curve</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sein Gewicht; ersetzt eine Einflusskurve</translation>
    </message>
    <message>
        <source>Match</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abgleich</translation>
    </message>
    <message>
        <source>The neighbour that places it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Nachbar, der ihn platziert</translation>
    </message>
    <message>
        <source>The bone that is matched; empty for the body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der abgeglichene Knochen; leer für den Körper</translation>
    </message>
    <message>
        <source>Match Bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abgleichsknochen</translation>
    </message>
    <message>
        <source>Heading</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Richtung</translation>
    </message>
    <message>
        <source>Whether matching turns it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob der Abgleich ihn dreht</translation>
    </message>
    <message>
        <source>Match Heading</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Richtung abgleichen</translation>
    </message>
    <message>
        <source>Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Whether matching lifts it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob der Abgleich ihn anhebt</translation>
    </message>
    <message>
        <source>Match Height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Höhe abgleichen</translation>
    </message>
    <message>
        <source>Climb</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Steigen</translation>
    </message>
    <message>
        <source>Whether its match and repeats carry on from the height that stairs have reached</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob Angleichung und Wiederholungen auf der Höhe weitergehen, die eine Treppe erreicht hat</translation>
    </message>
    <message>
        <source>Facing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blickrichtung</translation>
    </message>
    <message>
        <source>Whether they go by where it faces and travels, and not by its hips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob sie sich nach Blick- und Laufrichtung richten statt nach der Hüfte</translation>
    </message>
    <message>
        <source>Keep Facing</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Blickrichtung halten</translation>
    </message>
    <message>
        <source>Custom</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Whether planted feet are pinned</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob aufgesetzte Füße festgehalten werden</translation>
    </message>
    <message>
        <source>Whether left and right are swapped</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob links und rechts vertauscht sind</translation>
    </message>
    <message>
        <source>Offset</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Versatz</translation>
    </message>
    <message>
        <source>Offset X, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Versatz X in Metern</translation>
    </message>
    <message>
        <source>Its place, or its offset from the match, to the side</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sein Ort oder sein Versatz zum Abgleich, zur Seite</translation>
    </message>
    <message>
        <source>Offset Y, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Versatz Y in Metern</translation>
    </message>
    <message>
        <source>The same, upwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dasselbe, nach oben</translation>
    </message>
    <message>
        <source>Offset Z, in Metres</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Versatz Z in Metern</translation>
    </message>
    <message>
        <source>The same, forwards</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dasselbe, nach vorn</translation>
    </message>
    <message>
        <source>Turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Drehung</translation>
    </message>
    <message>
        <source>Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames</translation>
    </message>
    <message>
        <source>Moves it to start here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Verschiebt ihn, sodass er hier beginnt</translation>
    </message>
    <message>
        <source>Start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Start</translation>
    </message>
    <message>
        <source>Trims it to end here</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Trimmt ihn, sodass er hier endet</translation>
    </message>
    <message>
        <source>End</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Ramps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rampen</translation>
    </message>
    <message>
        <source> in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> ein</translation>
    </message>
    <message>
        <source>The ramp at its start</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Rampe an seinem Anfang</translation>
    </message>
    <message>
        <source>Ramp In</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einblenden</translation>
    </message>
    <message>
        <source> out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> aus</translation>
    </message>
    <message>
        <source>The ramp at its end</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Rampe an seinem Ende</translation>
    </message>
    <message>
        <source>Ramp Out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Outside</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Außerhalb</translation>
    </message>
    <message>
        <source>What it does outside its span</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was er außerhalb seiner Spanne tut</translation>
    </message>
    <message>
        <source>Extension</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Extrapolation</translation>
    </message>
    <message>
        <source>Mute</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stumm</translation>
    </message>
    <message>
        <source>Whole body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ganzer Körper</translation>
    </message>
    <message>
        <source>Upper body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oberkörper</translation>
    </message>
    <message>
        <source>Lower body</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unterkörper</translation>
    </message>
    <message>
        <source>Left arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Linker Arm</translation>
    </message>
    <message>
        <source>Right arm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rechter Arm</translation>
    </message>
    <message>
        <source>%1 is held in place by %2 in %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird durch %2 in %3 festgehalten</translation>
    </message>
    <message>
        <source>%1 is held in place by %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wird durch %2 festgehalten</translation>
    </message>
    <message>
        <source>%1 has been merged into %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 wurde in %2 zusammengeführt</translation>
    </message>
    <message>
        <source>%1 has no curve in %2, and one would change the frames that the strip repeats or holds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat keine Kurve in %2, und eine würde die Frames ändern, die der Strip wiederholt oder hält</translation>
    </message>
    <message>
        <source>Strip &quot;%1&quot; was made from &quot;%2&quot; or its sources. Unmerge that first</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strip „%1“ entstand aus „%2“ oder dessen Quellen. Heben Sie zuerst diese Zusammenführung auf</translation>
    </message>
    <message>
        <source>The keys on strip &quot;%1&quot; cannot be kept as a layer: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Keys auf Strip „%1“ lassen sich nicht als Ebene erhalten: %2</translation>
    </message>
    <message>
        <source>%1 is not a WAV, FLAC, Ogg, MP3 or AIFF sound, or it is damaged.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist kein WAV-, FLAC-, Ogg-, MP3- oder AIFF-Ton oder ist beschädigt.</translation>
    </message>
    <message>
        <source>%1 has %2 samples a second; the limits are 1000 and 384000.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 hat %2 Abtastwerte pro Sekunde; die Grenzen sind 1000 und 384000.</translation>
    </message>
    <message>
        <source>The sound is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Ton ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>%1 could not be converted: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 konnte nicht umgewandelt werden: %2</translation>
    </message>
    <message>
        <source>No such file or directory</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Datei oder Ordner nicht gefunden</translation>
    </message>
    <message>
        <source>Permission denied</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Berechtigung</translation>
    </message>
    <message>
        <source>Operation not permitted</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Vorgang nicht erlaubt</translation>
    </message>
    <message>
        <source>No space left on device</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Platz mehr auf dem Datenträger</translation>
    </message>
    <message>
        <source>Read-only file system</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Dateisystem ist schreibgeschützt</translation>
    </message>
    <message>
        <source>Not a directory</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Ordner</translation>
    </message>
    <message>
        <source>File name too long</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Dateiname ist zu lang</translation>
    </message>
    <message>
        <source>File too large</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Datei ist zu groß</translation>
    </message>
    <message>
        <source>Input/output error</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein-/Ausgabefehler</translation>
    </message>
    <message>
        <source> frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> Frames</translation>
    </message>
    <message>
        <source> s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> s</translation>
    </message>
    <message>
        <source> m</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> m</translation>
    </message>
    <message>
        <source> mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> mm</translation>
    </message>
    <message>
        <source>°</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>°</translation>
    </message>
    <message>
        <source> %</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> %</translation>
    </message>
    <message>
        <source> ×</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> ×</translation>
    </message>
    <message>
        <source> fps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation> fps</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no clip strip with a mask.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist kein Clip-Strip mit einer Maske.</translation>
    </message>
    <message>
        <source>Whether the bones keep the lean and swing of the clip&apos;s own hips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Knochen Neigung und Schwung der Hüfte des Clips behalten</translation>
    </message>
    <message>
        <source>Five clips with natural joins, and a wave on a masked layer</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fünf Clips mit natürlichen Anschlüssen und ein Winken auf einer maskierten Ebene</translation>
    </message>
    <message>
        <source>Cutscene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zwischensequenz</translation>
    </message>
    <message>
        <source>A sword is picked up and handed over, with pins, looks and three shots</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Schwert wird aufgehoben und übergeben, mit Pins, Blicken und drei Shots</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is in neither hand. The hands hold: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist in keiner Hand. Die Hände halten: %2.</translation>
    </message>
    <message>
        <source>A meta repeats a whole number of times, not %1. Trim its end for a part of one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Meta-Strip wiederholt sich ganzzahlig oft, nicht %1-mal. Trimmen Sie sein Ende für einen Teil.</translation>
    </message>
    <message>
        <source>Splitting &quot;%1&quot; there would change frame %2. Merge it first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ dort zu teilen, würde Frame %2 ändern. Vereinen Sie ihn zuerst.</translation>
    </message>
    <message>
        <source>a pin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>einen Pin</translation>
    </message>
    <message>
        <source>the look &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>den Blick „%1“</translation>
    </message>
    <message>
        <source>the attachment &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Befestigung „%1“</translation>
    </message>
    <message>
        <source>a natural join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>einen natürlichen Anschluss</translation>
    </message>
    <message>
        <source>There is nothing to add to the export list.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt nichts, was zur Exportliste hinzugefügt werden könnte.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; play on different skeletons, and a set of clips has one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ und „%2“ spielen auf verschiedenen Skeletten, ein Clip-Satz hat aber nur eines.</translation>
    </message>
    <message>
        <source>The export list has no row &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Exportliste hat keine Zeile „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>The export list has no rows.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Exportliste hat keine Zeilen.</translation>
    </message>
    <message>
        <source>The export list has no file to write yet.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Exportliste hat noch keine Zieldatei.</translation>
    </message>
    <message>
        <source>%1: the clip &quot;%2&quot; is read from this file, so the export may not replace it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Clip „%2“ wird aus dieser Datei gelesen, daher darf der Export sie nicht ersetzen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is too long: its poses would take more than the limit of %2 MiB.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist zu lang: Die Posen bräuchten mehr als die Grenze von %2 MiB.</translation>
    </message>
    <message>
        <source>That foot never lands in &quot;%1&quot;, so the cycle starts where it did.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Fuß setzt in „%1“ nie auf, daher beginnt der Zyklus wie bisher.</translation>
    </message>
    <message>
        <source>The character of &quot;%1&quot; is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur von „%1“ ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>The clip of &quot;%1&quot; is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip von „%1“ ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>The strip of &quot;%1&quot; is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip von „%1“ ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>The first frame is Second Life&apos;s reference, and no part of the motion.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der erste Frame ist die Referenz von Second Life und gehört nicht zur Bewegung.</translation>
    </message>
    <message>
        <source>%1: Second Life takes one character, with a bone in the role of the hips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Second Life nimmt eine Figur mit einem Knochen in der Rolle der Hüfte.</translation>
    </message>
    <message>
        <source>The Second Life export has no joints for %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Export für Second Life hat keine Gelenke für %1.</translation>
    </message>
    <message>
        <source>Second Life moves the hips by at most %1 m, and they go %2 m. Export in place.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life bewegt die Hüfte höchstens %1 m, sie geht aber %2 m. Exportieren Sie auf der Stelle.</translation>
    </message>
    <message>
        <source>Second Life takes at most %1 seconds. Export fewer frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Second Life nimmt höchstens %1 Sekunden. Exportieren Sie weniger Frames.</translation>
    </message>
    <message>
        <source>Many programs read only one ROOT, so all roots hang from a new one, &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Viele Programme lesen nur ein ROOT, daher hängen alle Wurzeln an einer neuen, „%1“.</translation>
    </message>
    <message>
        <source>Only glTF and FBX hold several takes.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur glTF und FBX fassen mehrere Takes.</translation>
    </message>
    <message>
        <source>The preset for Second Life is for BVH, and the others are for FBX.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Vorgabe für Second Life gilt für BVH, die anderen gelten für FBX.</translation>
    </message>
    <message>
        <source>%1 holds one clip, and there are %2. Export glTF or FBX to keep them all.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst einen Clip, es sind aber %2. Exportieren Sie glTF oder FBX, um alle zu behalten.</translation>
    </message>
    <message>
        <source>%1 holds no props or cameras. Export glTF or FBX to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst keine Requisiten oder Kameras. Exportieren Sie glTF oder FBX, um sie zu behalten.</translation>
    </message>
    <message>
        <source>There is no take to export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keinen Take zum Exportieren.</translation>
    </message>
    <message>
        <source>%1 holds no maps of roughness, metal or occlusion, no tint or mirrored tiles of a texture, and no unlit material, so &quot;%2&quot; will look different. Export glTF to keep it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst keine Maps für Rauheit, Metall oder Verdeckung, keine Tönung oder gespiegelte Kachelung einer Textur und kein unbeleuchtetes Material, daher wird „%2“ anders aussehen. Exportieren Sie glTF, um es zu behalten.</translation>
    </message>
    <message>
        <source>Positions are switched off, and &quot;%1&quot; moves in its parent.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Positionen sind ausgeschaltet, und „%1“ bewegt sich in seinem Elternknochen.</translation>
    </message>
    <message>
        <source>%1 holds no events. Export %2 to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst keine Ereignisse. Exportieren Sie %2, um sie zu behalten.</translation>
    </message>
    <message>
        <source>A VRM animation holds only the bones of VRM&apos;s humanoid: no tail, twist bone or prop.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine VRM-Animation fasst nur die Knochen des VRM-Humanoiden: keinen Schwanz, keinen Twist-Knochen, keine Requisite.</translation>
    </message>
    <message>
        <source>%1, at %2: the array is damaged.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, bei %2: Das Array ist beschädigt.</translation>
    </message>
    <message>
        <source>%1: it unpacks to more than the limit of %2 numbers for a file of this size.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Sie entpackt sich zu mehr als der Grenze von %2 Zahlen für eine Datei dieser Größe.</translation>
    </message>
    <message>
        <source>textures other than colour, opacity, emission, normals, roughness and occlusion</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Texturen außer Farbe, Deckkraft, Emission, Normalen, Rauheit und Verdeckung</translation>
    </message>
    <message>
        <source>UV sets beyond two</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>mehr als zwei UV-Sätze</translation>
    </message>
    <message>
        <source>%1: mesh &quot;%2&quot; mixes linear and dual-quaternion skinning vertex by vertex. Clipweave uses the one that it has more of.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Mesh „%2“ mischt lineares und Dual-Quaternion-Skinning je Vertex. Clipweave nimmt das überwiegende.</translation>
    </message>
    <message>
        <source>%1: the skin of mesh &quot;%2&quot; does not say where its bones were bound. It is bound to them where they rest.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Skin von Mesh „%2“ sagt nicht, wo seine Knochen gebunden wurden. Er wird in ihrer Ruhelage gebunden.</translation>
    </message>
    <message>
        <source>images that are on no material</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bilder, die auf keinem Material liegen</translation>
    </message>
    <message>
        <source>point caches: their meshes stay as they were modelled</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt-Caches: Ihre Meshes bleiben wie modelliert</translation>
    </message>
    <message>
        <source>the animation of materials</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Animation von Materialien</translation>
    </message>
    <message>
        <source>layered and mixed textures: only the first image of each is kept</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>geschichtete und gemischte Texturen: Nur das jeweils erste Bild bleibt</translation>
    </message>
    <message>
        <source>%1: FBX cannot count to %2 seconds.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: FBX kann nicht bis %2 Sekunden zählen.</translation>
    </message>
    <message>
        <source>The clip &quot;%1&quot; also animated materials, lights or the like. Only a take of its name, from frame 0, keeps that.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip „%1“ animierte auch Materialien, Lichter oder Ähnliches. Nur ein Take seines Namens ab Frame 0 behält das.</translation>
    </message>
    <message>
        <source>Only the first character of a file keeps this, so &quot;%1&quot; loses it: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur die erste Figur einer Datei behält dies, daher verliert „%1“ es: %2.</translation>
    </message>
    <message>
        <source>the animation of materials, lights and the like</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Animation von Materialien, Lichtern und Ähnlichem</translation>
    </message>
    <message>
        <source>a texture that is no image</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>eine Textur, die kein Bild ist</translation>
    </message>
    <message>
        <source>the data that is packed with %1 is damaged, or of a later version</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die mit %1 gepackten Daten sind beschädigt oder aus einer neueren Version</translation>
    </message>
    <message>
        <source>glTF has one texture for colour and opacity, so the opacity of &quot;%1&quot; is mapped as its colour is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF hat eine Textur für Farbe und Deckkraft, daher wird die Deckkraft von „%1“ wie die Farbe abgebildet.</translation>
    </message>
    <message>
        <source>the data would unpack to more than the limit of %1 MiB for a file of this size</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Daten würden sich zu mehr als der Grenze von %1 MiB für eine Datei dieser Größe entpacken</translation>
    </message>
    <message>
        <source>glTF holds no dual-quaternion skin, so &quot;%1&quot; is skinned linearly.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>glTF fasst keinen Dual-Quaternion-Skin, daher wird „%1“ linear geskinnt.</translation>
    </message>
    <message>
        <source>Not shown, but kept in glTF exports: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nicht gezeigt, aber in glTF-Exporten erhalten: %1.</translation>
    </message>
    <message>
        <source>the scenes other than the default one</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Szenen außer der Standardszene</translation>
    </message>
    <message>
        <source>this should be a whole number, 0 or more</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies sollte eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>there are more morph targets than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es gibt mehr Morph-Ziele als die Grenze von %1</translation>
    </message>
    <message>
        <source>this should be a list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies sollte eine Liste sein</translation>
    </message>
    <message>
        <source>this should be an object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies sollte ein Objekt sein</translation>
    </message>
    <message>
        <source>this should be text</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>dies sollte Text sein</translation>
    </message>
    <message>
        <source>%1: a VRM animation needs a human figure, and &quot;%2&quot; has no bone for &quot;%3&quot;. Give it one under Motion &gt; Bone Roles.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Eine VRM-Animation braucht eine menschliche Figur, und „%2“ hat keinen Knochen für „%3“. Weisen Sie einen unter Bewegung &gt; Knochenrollen zu.</translation>
    </message>
    <message>
        <source>%1: a VRM animation holds one character. Choose which to export.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Eine VRM-Animation fasst eine Figur. Wählen Sie, welche exportiert wird.</translation>
    </message>
    <message>
        <source>These parts are hidden throughout, and are left out: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Teile sind durchgehend verborgen und werden weggelassen: %1.</translation>
    </message>
    <message>
        <source>%1: a VRM file holds one character that came in as VRM, with its mesh. Export .glb, or .vrma for the motion alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Eine VRM-Datei fasst eine als VRM importierte Figur mit ihrem Mesh. Exportieren Sie .glb, oder .vrma nur für die Bewegung.</translation>
    </message>
    <message>
        <source>%1: the meshes have more morphs than the limit of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Die Meshes haben mehr Morphs als die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1: there are more meshes than the limit of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Es gibt mehr Meshes als die Grenze von %2.</translation>
    </message>
    <message>
        <source>%1: the project has no shots.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Das Projekt hat keine Shots.</translation>
    </message>
    <message>
        <source>%1: there is no such file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 is the plugin&apos;s documented form for two characters, which its published source plays on the first alone.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist die dokumentierte Form des Plugins für zwei Figuren, die sein veröffentlichter Quelltext nur auf der ersten abspielt.</translation>
    </message>
    <message>
        <source>Loops</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Läuft als Schleife</translation>
    </message>
    <message>
        <source>Stays in place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bleibt auf der Stelle</translation>
    </message>
    <message>
        <source>Travels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegt sich fort</translation>
    </message>
    <message>
        <source>Turns left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dreht nach links</translation>
    </message>
    <message>
        <source>Turns right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dreht nach rechts</translation>
    </message>
    <message>
        <source>Objects depend on one another in a chain that is longer than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Objekte hängen in einer Kette voneinander ab, die länger ist als die Grenze von %1</translation>
    </message>
    <message>
        <source>Ease in</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sanft beginnen</translation>
    </message>
    <message>
        <source>Ease out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sanft enden</translation>
    </message>
    <message>
        <source>As it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Unverändert</translation>
    </message>
    <message>
        <source>On a root bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf einem Wurzelknochen</translation>
    </message>
    <message>
        <source>Add travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortbewegung ergänzen</translation>
    </message>
    <message>
        <source>Natural</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>Track below</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spur darunter</translation>
    </message>
    <message>
        <source>its frames are backwards, or beyond the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Frames sind verkehrt herum oder jenseits der Grenze von %1</translation>
    </message>
    <message>
        <source>it needs another object as its target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>es braucht ein anderes Objekt als Ziel</translation>
    </message>
    <message>
        <source>Shot &quot;%1&quot; needs a camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot „%1“ braucht eine Kamera</translation>
    </message>
    <message>
        <source>Shot &quot;%1&quot; is backwards, overlaps another, or is beyond the limit of %2 frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot „%1“ ist verkehrt herum, überlappt einen anderen oder liegt jenseits der Grenze von %2 Frames</translation>
    </message>
    <message>
        <source>&quot;%1&quot; of &quot;%2&quot;: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ von „%2“: %3</translation>
    </message>
    <message>
        <source>The picture must be from %1 to %2 times as wide as it is high</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Bild muss %1- bis %2-mal so breit wie hoch sein</translation>
    </message>
    <message>
        <source>A lens must be from %1 to %2 mm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Objektiv muss %1 bis %2 mm haben</translation>
    </message>
    <message>
        <source>Sound &quot;%1&quot; needs trims that are not negative, and a gain from %2 to %3 dB</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ton „%1“ braucht nicht negative Trimmwerte und eine Verstärkung von %2 bis %3 dB</translation>
    </message>
    <message>
        <source>Clean Up needs a strength from 0 to %1, and frames within the limits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bereinigung braucht eine Stärke von 0 bis %1 und Frames innerhalb der Grenzen</translation>
    </message>
    <message>
        <source>Mesh part &quot;%1&quot; has a morph target, weight, UV or visibility that is not valid</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mesh-Teil „%1“ hat ein ungültiges Morph-Ziel, Gewicht, UV oder eine ungültige Sichtbarkeit</translation>
    </message>
    <message>
        <source>Side, up and front must be three different axes</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seite, oben und vorn müssen drei verschiedene Achsen sein</translation>
    </message>
    <message>
        <source>It has more visibilities than the limit of %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es hat mehr Sichtbarkeiten als die Grenze von %1</translation>
    </message>
    <message>
        <source>Clip &quot;%1&quot; has an event or a cycle beyond the limit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip „%1“ hat ein Ereignis oder einen Zyklus jenseits der Grenze</translation>
    </message>
    <message>
        <source>No foot lands in these strips. Mark when each is planted under Motion &gt; Foot Contacts.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In diesen Strips setzt kein Fuß auf. Markieren Sie die Bodenkontakte unter Bewegung &gt; Fußkontakte.</translation>
    </message>
    <message>
        <source>A bridge cannot go inside a meta. Ungroup that first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Brücke kann nicht in einem Meta-Strip liegen. Lösen Sie ihn zuerst auf.</translation>
    </message>
    <message>
        <source>The feet skate %1 cm, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Füße rutschen %1 cm; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>A foot is dragged %1 cm, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Fuß schleift %1 cm; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>The hips surge at %1 m/s², where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Hüfte beschleunigt mit %1 m/s²; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>The head jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Kopf ruckt um %1 cm pro Frame; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>A knee jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Knie ruckt um %1 cm pro Frame; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>An ankle jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Knöchel ruckt um %1 cm pro Frame; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>A hand jolts by %1 cm a frame, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Hand ruckt um %1 cm pro Frame; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>The figure floats for %1 s, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur schwebt %1 s; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>A foot sinks %1 cm into the floor, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Fuß sinkt %1 cm in den Boden; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>skates</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>rutscht</translation>
    </message>
    <message>
        <source>surges</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>schnellt</translation>
    </message>
    <message>
        <source>floats</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>schwebt</translation>
    </message>
    <message>
        <source>sinks</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>sinkt ein</translation>
    </message>
    <message>
        <source>jolts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ruckt</translation>
    </message>
    <message>
        <source>Match the strip to the one before it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gleichen Sie den Strip an den vorigen an.</translation>
    </message>
    <message>
        <source>Blend Overlapping makes it a natural join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„Überlappend überblenden“ macht daraus einen natürlichen Anschluss.</translation>
    </message>
    <message>
        <source>Masked strips only fade. Take the masks off for a natural join.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Maskierte Strips blenden nur über. Entfernen Sie die Masken für einen natürlichen Anschluss.</translation>
    </message>
    <message>
        <source>The two motions are far apart. Put a clip between them: Bridge looks for one in the library.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die beiden Bewegungen liegen weit auseinander. Setzen Sie einen Clip dazwischen: „Brücke“ sucht einen in der Bibliothek.</translation>
    </message>
    <message>
        <source>These bones of &quot;%1&quot; are unbound on &quot;%2&quot;, so their motion is left out: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Diese Knochen von „%1“ sind auf „%2“ ungebunden, daher entfällt ihre Bewegung: %3</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lacks these morphs of &quot;%2&quot;, so they are left out: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ fehlen diese Morphs von „%2“, daher entfallen sie: %3</translation>
    </message>
    <message>
        <source>Read a BVH as Second Life does: in inches, and from its reference frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine BVH wie Second Life lesen: in Zoll und ab ihrem Referenzframe</translation>
    </message>
    <message>
        <source>Remove the characters that are not in the battle</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figuren entfernen, die nicht in der Schlacht sind</translation>
    </message>
    <message>
        <source>Give --show, --hide or --hold. The mesh&apos;s parts are: %1.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --show, --hide oder --hold an. Die Teile des Meshs sind: %1.</translation>
    </message>
    <message>
        <source>Of a prop or camera: about its X axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bei Requisite oder Kamera: um ihre X-Achse</translation>
    </message>
    <message>
        <source>Of a prop or camera: about its Z axis</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bei Requisite oder Kamera: um ihre Z-Achse</translation>
    </message>
    <message>
        <source>The things to keep in the hands; all else in the same hand is hidden</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was in den Händen bleibt; alles andere in derselben Hand wird verborgen</translation>
    </message>
    <message>
        <source>Only a strip with a clip can be cleaned up.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur ein Strip mit einem Clip lässt sich bereinigen.</translation>
    </message>
    <message>
        <source>%1: %2 degrees of noise; faults filled in: %3</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: %2 Grad Rauschen; behobene Fehler: %3</translation>
    </message>
    <message>
        <source>Clean Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereinigen</translation>
    </message>
    <message>
        <source>Take spikes and noise out of strips, as strongly as their noise calls for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Spitzen und Rauschen aus Strips entfernen, so stark, wie ihr Rauschen es verlangt</translation>
    </message>
    <message>
        <source>1 smooths as much as the measured noise calls for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>1 glättet so viel, wie das gemessene Rauschen verlangt</translation>
    </message>
    <message>
        <source>Only these bones, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur diese Knochen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Only these frames of the scene</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur diese Frames der Szene</translation>
    </message>
    <message>
        <source>Put a drifting floor level</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen driftenden Boden ebnen</translation>
    </message>
    <message>
        <source>Take the slip out of the feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Rutschen der Füße entfernen</translation>
    </message>
    <message>
        <source>Take Clean Up off the strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bereinigung von den Strips nehmen</translation>
    </message>
    <message>
        <source>Clean Up Selected Bones</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gewählte Knochen bereinigen</translation>
    </message>
    <message>
        <source>Clean Up Frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Frames bereinigen</translation>
    </message>
    <message>
        <source>Remove Clean Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereinigung entfernen</translation>
    </message>
    <message>
        <source>Give --of-clip or --of-character.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --of-clip oder --of-character an.</translation>
    </message>
    <message>
        <source>Set Colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Farbe setzen</translation>
    </message>
    <message>
        <source>Colour a clip&apos;s strips, or a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Strips eines Clips oder eine Figur färben</translation>
    </message>
    <message>
        <source>The character&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name der Figur</translation>
    </message>
    <message>
        <source>Such as #ff8800; without it, the default colour</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Etwa #ff8800; ohne Angabe die Standardfarbe</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls short of its pin by up to %2 cm, first on frame %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ verfehlt seinen Pin um bis zu %2 cm, zuerst in Frame %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no pin, look or attachment &quot;%2&quot;. There are: %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keinen Pin, Blick und keine Befestigung „%2“. Es gibt: %3.</translation>
    </message>
    <message>
        <source>Pick a hand or a foot first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie zuerst eine Hand oder einen Fuß.</translation>
    </message>
    <message>
        <source>No pin, look or attachment is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Pin, Blick und keine Befestigung ist gewählt.</translation>
    </message>
    <message>
        <source>The frames in which it holds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Frames, in denen es gilt</translation>
    </message>
    <message>
        <source>A place; on another object, an offset in the axes of its bone</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Ort; an einem anderen Objekt ein Versatz in den Achsen seines Knochens</translation>
    </message>
    <message>
        <source>The character, prop or camera that is its target</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur, Requisite oder Kamera, die das Ziel ist</translation>
    </message>
    <message>
        <source>The target&apos;s bone, by name or role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Knochen des Ziels, nach Name oder Rolle</translation>
    </message>
    <message>
        <source>How long it eases in and out, outside those frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie lange es außerhalb dieser Frames ein- und ausblendet</translation>
    </message>
    <message>
        <source>Pin</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anheften</translation>
    </message>
    <message>
        <source>Hold a hand or foot at a place, or on another object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Hand oder einen Fuß an einem Ort oder einem anderen Objekt halten</translation>
    </message>
    <message>
        <source>The hand or foot, by name or role</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Hand oder der Fuß, nach Name oder Rolle</translation>
    </message>
    <message>
        <source>Hold its rotation too</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch die Drehung halten</translation>
    </message>
    <message>
        <source>On another object, hold it from where it is on the first frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>An einem anderen Objekt dort halten, wo es im ersten Frame ist</translation>
    </message>
    <message>
        <source>Holds the picked hand or foot where it is, for a second from the playhead. Then drag its target.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hält die gewählte Hand oder den Fuß ab dem Abspielkopf eine Sekunde lang fest. Ziehen Sie dann das Ziel.</translation>
    </message>
    <message>
        <source>Look At</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anblicken</translation>
    </message>
    <message>
        <source>Turn the head, or a camera, to a place or to another object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Kopf oder eine Kamera zu einem Ort oder einem anderen Objekt drehen</translation>
    </message>
    <message>
        <source>Attach</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Befestigen</translation>
    </message>
    <message>
        <source>Make a prop go with a bone, and stay where it is let go</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Requisite mit einem Knochen mitgehen und dort bleiben lassen, wo sie losgelassen wird</translation>
    </message>
    <message>
        <source>Snap it to the bone&apos;s socket, or into the palm</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am Sockel des Knochens oder in der Handfläche einrasten</translation>
    </message>
    <message>
        <source>Follow</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Folgen</translation>
    </message>
    <message>
        <source>Make a camera travel over the floor with a character</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Kamera mit einer Figur über den Boden fahren lassen</translation>
    </message>
    <message>
        <source>Edit Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraint bearbeiten</translation>
    </message>
    <message>
        <source>Change or delete a pin, a look or an attachment</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Pin, einen Blick oder eine Befestigung ändern oder löschen</translation>
    </message>
    <message>
        <source>The ease before its frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Einblenden vor seinen Frames</translation>
    </message>
    <message>
        <source>The ease after its frames</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Ausblenden nach seinen Frames</translation>
    </message>
    <message>
        <source>The target&apos;s rotation about X, Y and Z</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Drehung des Ziels um X, Y und Z</translation>
    </message>
    <message>
        <source>Leave the target where it is, free of any object</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Ziel lassen, wo es ist, frei von jedem Objekt</translation>
    </message>
    <message>
        <source>Mute Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraint stummschalten</translation>
    </message>
    <message>
        <source>Unmute Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraint einschalten</translation>
    </message>
    <message>
        <source>Delete Constraint</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Constraint löschen</translation>
    </message>
    <message>
        <source>The strip&apos;s clip has no such event.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip des Strips hat kein solches Ereignis.</translation>
    </message>
    <message>
        <source>That would move %1 events to one frame. Pick one with --event and --at.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das würde %1 Ereignisse auf einen Frame legen. Wählen Sie eines mit --event und --at.</translation>
    </message>
    <message>
        <source>The playhead is not on the selected strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Abspielkopf steht nicht auf dem gewählten Strip.</translation>
    </message>
    <message>
        <source>There is no event at the playhead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Am Abspielkopf ist kein Ereignis.</translation>
    </message>
    <message>
        <source>Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignisse</translation>
    </message>
    <message>
        <source>Add Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignis hinzufügen</translation>
    </message>
    <message>
        <source>Add an event, for a game to react to, to a strip&apos;s clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dem Clip eines Strips ein Ereignis hinzufügen, auf das ein Spiel reagieren kann</translation>
    </message>
    <message>
        <source>Make Footsteps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Schritte erzeugen</translation>
    </message>
    <message>
        <source>Give strips&apos; clips an event wherever a foot lands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Clips von Strips überall ein Ereignis geben, wo ein Fuß aufsetzt</translation>
    </message>
    <message>
        <source>Edit Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignis bearbeiten</translation>
    </message>
    <message>
        <source>Move, rename or delete events of a strip&apos;s clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignisse des Clips eines Strips verschieben, umbenennen oder löschen</translation>
    </message>
    <message>
        <source>Only the events of this name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur die Ereignisse dieses Namens</translation>
    </message>
    <message>
        <source>Only the events at this frame of the clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur die Ereignisse in diesem Frame des Clips</translation>
    </message>
    <message>
        <source>Delete them</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sie löschen</translation>
    </message>
    <message>
        <source>Delete Event</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ereignis löschen</translation>
    </message>
    <message>
        <source>Delete All Events</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle Ereignisse löschen</translation>
    </message>
    <message>
        <source>%1: the name must end in one of %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Name muss auf eines von %2 enden.</translation>
    </message>
    <message>
        <source>What becomes of the figure&apos;s path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Was aus dem Weg der Figur wird</translation>
    </message>
    <message>
        <source>Whether that means its travel over the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob das ihre Fortbewegung über den Boden betrifft</translation>
    </message>
    <message>
        <source>Whether that means its turn</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob das ihre Drehung betrifft</translation>
    </message>
    <message>
        <source>Whether that means its height on stairs and in jumps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob das ihre Höhe auf Treppen und in Sprüngen betrifft</translation>
    </message>
    <message>
        <source>Whether it is a cycle, whose ends meet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob es ein Zyklus ist, dessen Enden sich treffen</translation>
    </message>
    <message>
        <source>Take</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Take</translation>
    </message>
    <message>
        <source>Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportliste</translation>
    </message>
    <message>
        <source>Add to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zur Exportliste hinzufügen</translation>
    </message>
    <message>
        <source>Add strips, clips or a range to the set of clips that a game gets</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips, Clips oder einen Bereich zu den Clips für ein Spiel hinzufügen</translation>
    </message>
    <message>
        <source>Names of clips, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namen von Clips, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Add Strips to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips zur Exportliste hinzufügen</translation>
    </message>
    <message>
        <source>Add Range to Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bereich zur Exportliste hinzufügen</translation>
    </message>
    <message>
        <source>Edit Export Row</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportzeile bearbeiten</translation>
    </message>
    <message>
        <source>Change, move or remove rows of the export list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zeilen der Exportliste ändern, verschieben oder entfernen</translation>
    </message>
    <message>
        <source>Names of rows, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namen von Zeilen, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Where in the list they go; 1 is the top</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wohin sie in der Liste kommen; 1 ist oben</translation>
    </message>
    <message>
        <source>Take them off the list</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sie von der Liste nehmen</translation>
    </message>
    <message>
        <source>Set Up Export List</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Exportliste einrichten</translation>
    </message>
    <message>
        <source>Say where and how the export list is written</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Festlegen, wohin und wie die Exportliste geschrieben wird</translation>
    </message>
    <message>
        <source>The file to write; its extension picks the format</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die zu schreibende Datei; ihre Endung bestimmt das Format</translation>
    </message>
    <message>
        <source>Whether each row gets a file of its own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob jede Zeile eine eigene Datei erhält</translation>
    </message>
    <message>
        <source>Whether the mesh is written</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob das Mesh geschrieben wird</translation>
    </message>
    <message>
        <source>The foot on whose landing every cycle starts</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Fuß, mit dessen Aufsetzen jeder Zyklus beginnt</translation>
    </message>
    <message>
        <source>Samples a second; 0 for the project&apos;s rate</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Samples pro Sekunde; 0 für die Rate des Projekts</translation>
    </message>
    <message>
        <source>This strip and the one before it are near enough to join with no bridge.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Strip und der vorige sind nah genug, um ohne Brücke anzuschließen.</translation>
    </message>
    <message>
        <source>The length of each join; by default the best for a natural one, and for a fade what it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Länge jedes Anschlusses; standardmäßig die beste für einen natürlichen, bei einer Blende die bisherige</translation>
    </message>
    <message>
        <source>The kind of join; by default each keeps its own</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Art des Anschlusses; standardmäßig behält jeder seine</translation>
    </message>
    <message>
        <source>Bridge</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Brücke</translation>
    </message>
    <message>
        <source>Put a clip of the library between a strip and a distant posture before it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Clip der Bibliothek zwischen einen Strip und eine weit entfernte Haltung davor setzen</translation>
    </message>
    <message>
        <source>The clip; by default the one that fits best</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip; standardmäßig der am besten passende</translation>
    </message>
    <message>
        <source>The weight of all morphs; --bones also takes the name of one, or of a part</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Gewicht aller Morphs; --bones nimmt auch den Namen eines Morphs oder Teils</translation>
    </message>
    <message>
        <source>--properties: &quot;%1&quot; is not location, rotation, scale, morph or visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--properties: „%1“ ist nicht location, rotation, scale, morph oder visibility</translation>
    </message>
    <message>
        <source>Only these of location, rotation, scale, morph and visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur diese von location, rotation, scale, morph und visibility</translation>
    </message>
    <message>
        <source>--set: the property in &quot;%1&quot; must be location, rotation, rotation_euler, scale, morph or visibility</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--set: Die Eigenschaft in „%1“ muss location, rotation, rotation_euler, scale, morph oder visibility sein</translation>
    </message>
    <message>
        <source>BONE.PROPERTY=V,V,V, NAME.morph=W or PART.visibility=0 or 1; a rotation is w,x,y,z. Give it once for each channel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>BONE.PROPERTY=V,V,V, NAME.morph=W oder PART.visibility=0 oder 1; eine Drehung ist w,x,y,z. Einmal je Kanal angeben</translation>
    </message>
    <message>
        <source>Also every other channel in which the pose differs</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auch jeden anderen Kanal, in dem die Pose abweicht</translation>
    </message>
    <message>
        <source>Plain fades of this length, in place of natural joins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfache Blenden dieser Länge statt natürlicher Anschlüsse</translation>
    </message>
    <message>
        <source>Pin planted feet all through the clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aufgesetzte Füße in den ganzen Clips festhalten</translation>
    </message>
    <message>
        <source>Trim the clips to where they agree best, as natural joins always do</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips dort trimmen, wo sie am besten passen, wie natürliche Anschlüsse es immer tun</translation>
    </message>
    <message>
        <source>Add no travel to gaits that play in place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gangarten auf der Stelle keine Fortbewegung hinzufügen</translation>
    </message>
    <message>
        <source>Lay clips on one track, with natural joins</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips mit natürlichen Anschlüssen auf eine Spur legen</translation>
    </message>
    <message>
        <source>Give --remove alone, or at least one setting.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie nur --remove oder mindestens eine Einstellung an.</translation>
    </message>
    <message>
        <source>Add, offset, trim, mute or remove a sound, or set its gain</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Ton hinzufügen, versetzen, trimmen, stummschalten, entfernen oder seine Verstärkung setzen</translation>
    </message>
    <message>
        <source>How much of its start is left out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viel vom Anfang entfällt</translation>
    </message>
    <message>
        <source>How much of its end is left out</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie viel vom Ende entfällt</translation>
    </message>
    <message>
        <source>Its gain, in decibels</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seine Verstärkung in Dezibel</translation>
    </message>
    <message>
        <source>--file needs --only, to say which clip is read from it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--file braucht --only, um zu sagen, welcher Clip daraus gelesen wird.</translation>
    </message>
    <message>
        <source>Reloaded %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 neu geladen</translation>
    </message>
    <message>
        <source>%1: there is no animation in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Sie enthält keine Animation.</translation>
    </message>
    <message>
        <source>Give --with or --file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --with oder --file an.</translation>
    </message>
    <message>
        <source>No clip of the project was read from a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip des Projekts wurde aus einer Datei gelesen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was not read from a file.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde nicht aus einer Datei gelesen.</translation>
    </message>
    <message>
        <source>Reload Sources</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Quellen neu laden</translation>
    </message>
    <message>
        <source>Read the clips&apos; changed files again, and keep the edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die geänderten Dateien der Clips erneut lesen und die Bearbeitungen behalten</translation>
    </message>
    <message>
        <source>Just this clip, whether its file has changed or not</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur dieser Clip, ob seine Datei geändert wurde oder nicht</translation>
    </message>
    <message>
        <source>The file to read that clip from, from now on</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Datei, aus der dieser Clip künftig gelesen wird</translation>
    </message>
    <message>
        <source>Read a glTF&apos;s buffers from outside its folder too</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Puffer einer glTF auch außerhalb ihres Ordners lesen</translation>
    </message>
    <message>
        <source>Relink Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip neu verknüpfen</translation>
    </message>
    <message>
        <source>Read the clip from another file, and keep the edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Clip aus einer anderen Datei lesen und die Bearbeitungen behalten</translation>
    </message>
    <message>
        <source>Replace Clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip ersetzen</translation>
    </message>
    <message>
        <source>Swap another take under a strip, and keep its edits</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen anderen Take unter einen Strip legen und dessen Bearbeitungen behalten</translation>
    </message>
    <message>
        <source>A clip of the project</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Clip des Projekts</translation>
    </message>
    <message>
        <source>Or a motion file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Oder eine Bewegungsdatei</translation>
    </message>
    <message>
        <source>Which of that file&apos;s takes; the first by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welcher Take dieser Datei; standardmäßig der erste</translation>
    </message>
    <message>
        <source>A camera cannot look at the place where it is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Kamera kann nicht auf den Ort blicken, an dem sie steht.</translation>
    </message>
    <message>
        <source>There is no shot &quot;%1&quot;. There are: %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keinen Shot „%1“. Es gibt: %2.</translation>
    </message>
    <message>
        <source>Select a camera first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wählen Sie zuerst eine Kamera.</translation>
    </message>
    <message>
        <source>No shot is selected.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Shot ist gewählt.</translation>
    </message>
    <message>
        <source>The strip is not paired.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip ist nicht gepaart.</translation>
    </message>
    <message>
        <source>A pair needs strips of two characters.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Paar braucht Strips von zwei Figuren.</translation>
    </message>
    <message>
        <source>Where it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wo es ist</translation>
    </message>
    <message>
        <source>The place that it looks at</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Ort, auf den sie blickt</translation>
    </message>
    <message>
        <source>The focal length, on a film that is 36 mm wide</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Brennweite, auf 36 mm breitem Film</translation>
    </message>
    <message>
        <source>The camera&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name der Kamera</translation>
    </message>
    <message>
        <source>Its first and last frame; it overwrites other shots there</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sein erster und letzter Frame; er überschreibt dort andere Shots</translation>
    </message>
    <message>
        <source>Add Prop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Requisite hinzufügen</translation>
    </message>
    <message>
        <source>Add a prop or a set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Requisite oder Kulisse hinzufügen</translation>
    </message>
    <message>
        <source>A glTF or FBX model</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein glTF- oder FBX-Modell</translation>
    </message>
    <message>
        <source>The model&apos;s unit, if its file is wrong: m, cm, mm, in, ft, or metres per unit</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Einheit des Modells, falls seine Datei falsch ist: m, cm, mm, in, ft oder Meter pro Einheit</translation>
    </message>
    <message>
        <source>Add Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera hinzufügen</translation>
    </message>
    <message>
        <source>Add a camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Kamera hinzufügen</translation>
    </message>
    <message>
        <source>Set Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera einstellen</translation>
    </message>
    <message>
        <source>Set the place, aim and lens that a camera has without keys</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ort, Blickziel und Objektiv setzen, die eine Kamera ohne Keys hat</translation>
    </message>
    <message>
        <source>Set Picture Shape</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bildformat setzen</translation>
    </message>
    <message>
        <source>Set the shape of the cameras&apos; picture</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Bildformat der Kameras setzen</translation>
    </message>
    <message>
        <source>Its width over its height</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Breite geteilt durch Höhe</translation>
    </message>
    <message>
        <source>Add Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot hinzufügen</translation>
    </message>
    <message>
        <source>See some frames through a camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einige Frames durch eine Kamera sehen</translation>
    </message>
    <message>
        <source>Cut to Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf Kamera schneiden</translation>
    </message>
    <message>
        <source>Starts a shot through the selected camera at the playhead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beginnt am Abspielkopf einen Shot durch die gewählte Kamera.</translation>
    </message>
    <message>
        <source>Edit Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot bearbeiten</translation>
    </message>
    <message>
        <source>Change or delete a shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Shot ändern oder löschen</translation>
    </message>
    <message>
        <source>Delete Shot</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Shot löschen</translation>
    </message>
    <message>
        <source>Pair Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips paaren</translation>
    </message>
    <message>
        <source>Make strips of two characters keep their timing and relative place</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips zweier Figuren ihr Timing und ihre Lage zueinander behalten lassen</translation>
    </message>
    <message>
        <source>The other character&apos;s name</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name der anderen Figur</translation>
    </message>
    <message>
        <source>The name of its strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Name ihres Strips</translation>
    </message>
    <message>
        <source>Dissolve their pair</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ihr Paar auflösen</translation>
    </message>
    <message>
        <source>Unpair Strips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips entpaaren</translation>
    </message>
    <message>
        <source>Move strips so that each joins the next</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Strips so verschieben, dass jeder an den nächsten anschließt</translation>
    </message>
    <message>
        <source>The length of each join; by default what suits it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Länge jedes Anschlusses; standardmäßig die passende</translation>
    </message>
    <message>
        <source>The kind of join; natural, or smooth if a length is given</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Art des Anschlusses; natürlich, oder weich, wenn eine Länge angegeben ist</translation>
    </message>
    <message>
        <source>Plain Fade</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einfache Blende</translation>
    </message>
    <message>
        <source>A tag is one word, and &quot;%1&quot; is not.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Schlagwort ist ein Wort, „%1“ aber nicht.</translation>
    </message>
    <message>
        <source>Tag Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips verschlagworten</translation>
    </message>
    <message>
        <source>Give clips words that the library&apos;s search finds</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips Wörter geben, die die Suche der Bibliothek findet</translation>
    </message>
    <message>
        <source>Tags to add, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Hinzuzufügende Schlagwörter, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Tags to take off, joined by commas</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Zu entfernende Schlagwörter, durch Kommas getrennt</translation>
    </message>
    <message>
        <source>Match by</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Abgleich nach</translation>
    </message>
    <message>
        <source>Whether Clean Up takes out spikes and noise</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Bereinigung Spitzen und Rauschen entfernt</translation>
    </message>
    <message>
        <source>Clean Up Strength</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Stärke der Bereinigung</translation>
    </message>
    <message>
        <source>Whether Clean Up puts a drifting floor level</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Bereinigung einen driftenden Boden ebnet</translation>
    </message>
    <message>
        <source>Level Floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Boden ebnen</translation>
    </message>
    <message>
        <source>Whether Clean Up takes the slip out of the feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Bereinigung das Rutschen der Füße entfernt</translation>
    </message>
    <message>
        <source>Plant Feet</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Füße aufsetzen</translation>
    </message>
    <message>
        <source>Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Anschluss</translation>
    </message>
    <message>
        <source>The kind of join into it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Art des Anschlusses an ihn</translation>
    </message>
    <message>
        <source>Kind of Join</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Art des Anschlusses</translation>
    </message>
    <message>
        <source>Ease</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein-/Ausblenden</translation>
    </message>
    <message>
        <source>How a transition gets from one pose to the other</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie ein Übergang von der einen Pose zur anderen kommt</translation>
    </message>
    <message>
        <source>The sound is %1 seconds long, and some of it must be left.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Ton ist %1 Sekunden lang, und etwas davon muss bleiben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; holds no cycle for &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ enthält keinen Zyklus für „%2“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; keeps its length, though its clip has another now: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ behält seine Länge, obwohl sein Clip jetzt eine andere hat: %2</translation>
    </message>
    <message>
        <source>%1: the take &quot;%2&quot; is no longer in it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Der Take „%2“ ist nicht mehr darin.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was merged from the old take. Unmerge it to play the new one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde aus dem alten Take vereint. Heben Sie das auf, um den neuen zu spielen.</translation>
    </message>
    <message>
        <source>%1 is gone, so its clips stay as they are.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fehlt, daher bleiben die Clips daraus unverändert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was made by a merge. Unmerge it, and replace the clip of a source.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ entstand durch Vereinen. Heben Sie das auf und ersetzen Sie den Clip einer Quelle.</translation>
    </message>
    <message>
        <source>Only a hand or a foot can be pinned, and &quot;%1&quot; is neither. Motion &gt; Bone Roles says which bones those are.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur eine Hand oder ein Fuß lässt sich anheften, und „%1“ ist keines davon. Bewegung &gt; Knochenrollen sagt, welche Knochen das sind.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot be pinned to a bone of its own limb.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ lässt sich nicht an einen Knochen der eigenen Gliedmaße heften.</translation>
    </message>
    <message>
        <source>Only a prop or a camera can be tilted or rolled.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur eine Requisite oder Kamera lässt sich neigen oder rollen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a camera.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist keine Kamera.</translation>
    </message>
    <message>
        <source>No track below &quot;%1&quot; says where the character is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keine Spur unter „%1“ sagt, wo die Figur ist.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is paired with a strip that cannot follow it: %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist mit einem Strip gepaart, der ihm nicht folgen kann: %2</translation>
    </message>
    <message>
        <source>Every clip is a take already. Remove the takes, or choose other frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jeder Clip ist bereits ein Take. Entfernen Sie die Takes oder wählen Sie andere Frames.</translation>
    </message>
    <message>
        <source>The time limit ended the battle before &quot;%1&quot; had won</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Zeitlimit beendete die Schlacht, bevor „%1“ gewonnen hatte</translation>
    </message>
    <message>
        <source>winning_team is &quot;%1&quot;, but the teams are %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>winning_team ist „%1“, die Teams sind aber %2</translation>
    </message>
    <message>
        <source>The battle needs more strips than the limit of %1. Lower time_limit or the sizes of the teams</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Schlacht braucht mehr Strips als die Grenze von %1. Verringern Sie time_limit oder die Teamgrößen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was moved to the side of the field</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wurde an den Rand des Feldes versetzt</translation>
    </message>
    <message>
        <source>No foot lands in these rows.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In diesen Zeilen setzt kein Fuß auf.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays frames %2 to %3 of a clip that runs from %4 to %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ spielt die Frames %2 bis %3 eines Clips, der von %4 bis %5 läuft.</translation>
    </message>
    <message>
        <source>%1 holds no shots. Export the cut list to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst keine Shots. Exportieren Sie die Schnittliste, um sie zu behalten.</translation>
    </message>
    <message>
        <source>%1 holds no sounds. A playblast has their mix.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst keine Töne. Ein Playblast enthält ihre Mischung.</translation>
    </message>
    <message>
        <source>%1 holds none of these: %2. Export glTF to keep them.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 fasst nichts hiervon: %2. Exportieren Sie glTF, um es zu behalten.</translation>
    </message>
    <message>
        <source>The %1 export holds no morph weights, so that of &quot;%2&quot; is lost, and any other that is keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der %1-Export fasst keine Morph-Gewichte, daher geht das von „%2“ verloren, wie jedes andere mit Keys.</translation>
    </message>
    <message>
        <source>The %1 export holds no visibility, so that of &quot;%2&quot; is lost, and any other that is keyed.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der %1-Export fasst keine Sichtbarkeit, daher geht die von „%2“ verloren, wie jede andere mit Keys.</translation>
    </message>
    <message>
        <source>The file is over %1 MiB, which Clipweave and many other programs do not open. A tolerance and compression make it much smaller.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Datei ist größer als %1 MiB, was Clipweave und viele andere Programme nicht öffnen. Toleranz und Kompression machen sie viel kleiner.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; has more items than the limit of %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: „%3“ hat mehr Einträge als die Grenze von %4.</translation>
    </message>
    <message>
        <source>a curve has its keys either listed or packed</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>die Keys einer Kurve sind entweder aufgelistet oder gepackt</translation>
    </message>
    <message>
        <source>%1 is not a kind of key</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist keine Art von Key</translation>
    </message>
    <message>
        <source>a bent strip must last some time</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>ein gebogener Strip muss eine Dauer haben</translation>
    </message>
    <message>
        <source>A path has from 1 to %1 points, not %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Pfad hat 1 bis %1 Punkte, nicht %2.</translation>
    </message>
    <message>
        <source>Point %1 of the path lies beyond the limit of %2 m.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt %1 des Pfads liegt jenseits der Grenze von %2 m.</translation>
    </message>
    <message>
        <source>Point %1 of the path: its time, and the waits up to it, must be from 0 to %2 s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt %1 des Pfads: Seine Zeit und die Wartezeiten bis dahin müssen 0 bis %2 s betragen.</translation>
    </message>
    <message>
        <source>Point %1 of the path has a facing that is no number.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkt %1 des Pfads hat eine Blickrichtung, die keine Zahl ist.</translation>
    </message>
    <message>
        <source>The path is %1 m long, and the limit is %2 m.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Pfad ist %1 m lang, die Grenze ist %2 m.</translation>
    </message>
    <message>
        <source>Any</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>Walk</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>Run</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Laufen</translation>
    </message>
    <message>
        <source>The figure glides for %1 s with no foot planted, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur gleitet %1 s ohne aufgesetzten Fuß; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>The figure gets from one posture to the other as no body could.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur kommt so von einer Haltung in die andere, wie es kein Körper könnte.</translation>
    </message>
    <message>
        <source>glides</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>gleitet</translation>
    </message>
    <message>
        <source>--path takes points such as 3,7 or 3,7,time=90,wait=30,face=180,gait=run, not &quot;%1&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>--path nimmt Punkte wie 3,7 oder 3,7,time=90,wait=30,face=180,gait=run, nicht „%1“.</translation>
    </message>
    <message>
        <source>Points as X,Z with spaces between. Each may add time=FRAME, wait=FRAMES, face=DEGREES or gait=run after a comma</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Punkte als X,Z, durch Leerzeichen getrennt. Jeder darf nach einem Komma time=FRAME, wait=FRAMES, face=GRAD oder gait=run ergänzen</translation>
    </message>
    <message>
        <source>The way to face on the last point, from +Z towards +X</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Blickrichtung am letzten Punkt, von +Z nach +X</translation>
    </message>
    <message>
        <source>How to get to the points that do not say</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie die Punkte ohne eigene Angabe erreicht werden</translation>
    </message>
    <message>
        <source>Added the clip &quot;%1&quot;</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clip „%1“ hinzugefügt</translation>
    </message>
    <message>
        <source>Add Clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Clips hinzufügen</translation>
    </message>
    <message>
        <source>Add a motion file&apos;s clips to the project, for add-strip to play</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips einer Bewegungsdatei zum Projekt hinzufügen, damit add-strip sie spielen kann</translation>
    </message>
    <message>
        <source>A motion file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Bewegungsdatei</translation>
    </message>
    <message>
        <source>The team that wins, with losses of its own; the dice decide by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Team, das mit eigenen Verlusten gewinnt; standardmäßig entscheiden die Würfel</translation>
    </message>
    <message>
        <source>Key Camera</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kamera keyen</translation>
    </message>
    <message>
        <source>Key a camera&apos;s place, aim and lens; what is not given, as it is</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ort, Blickziel und Objektiv einer Kamera keyen; was fehlt, bleibt wie es ist</translation>
    </message>
    <message>
        <source>Of a prop: 1 is its model&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bei einer Requisite: 1 ist die ihres Modells</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays a strip. Trim that to change its frames.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ spielt einen Strip. Trimmen Sie diesen, um die Frames zu ändern.</translation>
    </message>
    <message>
        <source>Give --strips, --clips or --frames; or the last two, for a part of each clip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Geben Sie --strips, --clips oder --frames an; oder die letzten beiden für einen Teil jedes Clips.</translation>
    </message>
    <message>
        <source>A range of the scene, or of each clip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Bereich der Szene oder jedes Clips</translation>
    </message>
    <message>
        <source>Add Footsteps to Every Row</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Jeder Zeile Schritte hinzufügen</translation>
    </message>
    <message>
        <source>Give the clips that rows of the export list play an event wherever a foot lands</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den Clips der Exportzeilen überall ein Ereignis geben, wo ein Fuß aufsetzt</translation>
    </message>
    <message>
        <source>Names of rows, joined by commas; all by default</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Namen von Zeilen, durch Kommas getrennt; standardmäßig alle</translation>
    </message>
    <message>
        <source>The program that an FBX is for</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Programm, für das eine FBX ist</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no path.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keinen Pfad.</translation>
    </message>
    <message>
        <source>There is no point %1. They count from 1 to %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Es gibt keinen Punkt %1. Sie zählen von 1 bis %2.</translation>
    </message>
    <message>
        <source>This path starts where the strip before it ends. Change that strip to move its first point.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Dieser Pfad beginnt, wo der Strip davor endet. Ändern Sie jenen Strip, um den ersten Punkt zu verschieben.</translation>
    </message>
    <message>
        <source>A path keeps at least one point. Delete its strip instead.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Pfad behält mindestens einen Punkt. Löschen Sie stattdessen seinen Strip.</translation>
    </message>
    <message>
        <source>The names of the clips to search; by default all that walk, run or stand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Namen der zu durchsuchenden Clips; standardmäßig alle, die gehen, laufen oder stehen</translation>
    </message>
    <message>
        <source>Which point, from 1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welcher Punkt, ab 1</translation>
    </message>
    <message>
        <source>Where it is. Its height only picks the storey of a set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wo er ist. Seine Höhe wählt nur das Stockwerk einer Kulisse</translation>
    </message>
    <message>
        <source>Travel</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Fortbewegung</translation>
    </message>
    <message>
        <source>Go from a stand through points on the floor to a stand, with the files&apos; steps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aus dem Stand durch Punkte am Boden bis zum Stand gehen, mit den Schritten der Dateien</translation>
    </message>
    <message>
        <source>Motion files to take the steps from; with none, the mannequin&apos;s</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bewegungsdateien mit den Schritten; ohne Angabe die der Gliederpuppe</translation>
    </message>
    <message>
        <source>Draw Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfad zeichnen</translation>
    </message>
    <message>
        <source>Add a meta that goes through points on the floor, with the clips&apos; steps</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Meta-Strip hinzufügen, der mit den Schritten der Clips durch Punkte am Boden führt</translation>
    </message>
    <message>
        <source>Its first frame; by default it joins the track&apos;s last strip</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Sein erster Frame; standardmäßig schließt er an den letzten Strip der Spur an</translation>
    </message>
    <message>
        <source>Bend Along Path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entlang Pfad biegen</translation>
    </message>
    <message>
        <source>Lay the motion of a travelling strip along points on the floor</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Bewegung eines sich fortbewegenden Strips entlang Punkten am Boden legen</translation>
    </message>
    <message>
        <source>Change Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfadpunkt ändern</translation>
    </message>
    <message>
        <source>Change a point of a path, and solve the steps near it again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Punkt eines Pfads ändern und die Schritte in seiner Nähe neu lösen</translation>
    </message>
    <message>
        <source>The frame on which it is reached</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Frame, in dem er erreicht wird</translation>
    </message>
    <message>
        <source>Take its time away</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seine Zeit entfernen</translation>
    </message>
    <message>
        <source>How to get to it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie er erreicht wird</translation>
    </message>
    <message>
        <source>The way to face on it, from +Z towards +X</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Blickrichtung dort, von +Z nach +X</translation>
    </message>
    <message>
        <source>Take its facing away</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Seine Blickrichtung entfernen</translation>
    </message>
    <message>
        <source>How long to stand on it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wie lange dort gestanden wird</translation>
    </message>
    <message>
        <source>Add Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfadpunkt hinzufügen</translation>
    </message>
    <message>
        <source>Add a point to a path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einem Pfad einen Punkt hinzufügen</translation>
    </message>
    <message>
        <source>The point that it comes before; by default it is the last</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Punkt, vor dem er liegt; standardmäßig ist er der letzte</translation>
    </message>
    <message>
        <source>Delete Path Point</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfadpunkt löschen</translation>
    </message>
    <message>
        <source>Take a point out of a path</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Einen Punkt aus einem Pfad nehmen</translation>
    </message>
    <message>
        <source>Solve Path Again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Pfad neu lösen</translation>
    </message>
    <message>
        <source>Search the whole of a path again, as after a change to the clips or the set</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Den ganzen Pfad neu suchen, etwa nach einer Änderung der Clips oder der Kulisse</translation>
    </message>
    <message>
        <source>Search all that walk, run or stand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Alle durchsuchen, die gehen, laufen oder stehen</translation>
    </message>
    <message>
        <source>Whether feet and hips follow the height of the props that stand still</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob Füße und Hüfte der Höhe der stillstehenden Requisiten folgen</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is %2 cm too far away to reach it.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist %2 cm zu weit weg, um sie zu erreichen.</translation>
    </message>
    <message>
        <source>The project has no prop.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Das Projekt hat keine Requisite.</translation>
    </message>
    <message>
        <source>Right</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Left</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Links</translation>
    </message>
    <message>
        <source>Pick Up</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aufheben</translation>
    </message>
    <message>
        <source>Let a character take a prop, from where it lies or from another&apos;s hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Eine Figur eine Requisite nehmen lassen, von ihrem Platz oder aus einer anderen Hand</translation>
    </message>
    <message>
        <source>The prop</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Requisite</translation>
    </message>
    <message>
        <source>Who takes it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wer sie nimmt</translation>
    </message>
    <message>
        <source>With which hand</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Mit welcher Hand</translation>
    </message>
    <message>
        <source>When the hand has it</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Wann die Hand sie hat</translation>
    </message>
    <message>
        <source>A retargeted strip, to correct the skeleton that its clip came from</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein übertragener Strip, um das Skelett zu korrigieren, von dem sein Clip stammt</translation>
    </message>
    <message>
        <source>Capture</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>%1. A pin on a prop has to start before its character picks the prop up.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1. Ein Pin an einer Requisite muss beginnen, bevor seine Figur sie aufhebt.</translation>
    </message>
    <message>
        <source>Only a prop can be resized.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Nur eine Requisite lässt sich skalieren.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a prop.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ ist keine Requisite.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no such arm. Motion &gt; Bone Roles says which bones it is.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat keinen solchen Arm. Bewegung &gt; Knochenrollen sagt, welche Knochen das sind.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has &quot;%2&quot; in that hand already.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ hat „%2“ bereits in dieser Hand.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is picked up on that frame already.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ wird in diesem Frame bereits aufgehoben.</translation>
    </message>
    <message>
        <source>The clip that was bent along this path is no longer in the project.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Clip, der entlang dieses Pfads gebogen wurde, ist nicht mehr im Projekt.</translation>
    </message>
    <message>
        <source>Along this path &quot;%1&quot; would last longer than the limit of %2 s.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Entlang dieses Pfads dauerte „%1“ länger als die Grenze von %2 s.</translation>
    </message>
    <message>
        <source>None of the clips walks or runs, so the mannequin&apos;s gaits are used.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Keiner der Clips geht oder läuft, daher werden die Gangarten der Gliederpuppe verwendet.</translation>
    </message>
    <message>
        <source>The figure stands still in none of the clips, so the mannequin&apos;s stand is used.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In keinem der Clips steht die Figur still, daher wird der Stand der Gliederpuppe verwendet.</translation>
    </message>
    <message>
        <source>No walk and stand could be fitted to &quot;%1&quot;. Check the roles of its hips and legs.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>An „%1“ ließen sich Gehen und Stehen nicht anpassen. Prüfen Sie die Rollen von Hüfte und Beinen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; cannot follow a path: it needs hips and two legs. Give its bones their roles first.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ kann keinem Pfad folgen: Dazu braucht es eine Hüfte und zwei Beine. Geben Sie den Knochen zuerst ihre Rollen.</translation>
    </message>
    <message>
        <source>The clips cannot reach point %1 on frame %2. The nearest that they can is frame %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips können Punkt %1 nicht in Frame %2 erreichen. Am nächsten kommt Frame %3.</translation>
    </message>
    <message>
        <source>A bent strip keeps its own pace, so its points take no time, wait or gait.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein gebogener Strip behält sein Tempo, daher haben seine Punkte keine Zeit, Wartezeit oder Gangart.</translation>
    </message>
    <message>
        <source>The first point is reached as the path starts. To set off later, give it a wait.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der erste Punkt wird mit dem Beginn des Pfads erreicht. Für einen späteren Aufbruch geben Sie ihm eine Wartezeit.</translation>
    </message>
    <message>
        <source>A point cannot be reached on frame %1: the path starts on frame %2.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Punkt kann nicht in Frame %1 erreicht werden: Der Pfad beginnt in Frame %2.</translation>
    </message>
    <message>
        <source>There is no room for a path on frame %1: &quot;%2&quot; plays until frame %3.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>In Frame %1 ist kein Platz für einen Pfad: „%2“ spielt bis Frame %3.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; plays a bent strip, so it searches no clips.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ spielt einen gebogenen Strip und durchsucht daher keine Clips.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; does not say where the figure goes. Choose a Replace strip.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ sagt nicht, wohin die Figur geht. Wählen Sie einen ersetzenden Strip.</translation>
    </message>
    <message>
        <source>The clips have too few steps to follow one another. Choose a longer walk, or a cycle.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips haben zu wenige Schritte, um aufeinander zu folgen. Wählen Sie einen längeren Gang oder einen Zyklus.</translation>
    </message>
    <message>
        <source>On the way to point %1 the floor rises or drops by %2 m, which is more than a step.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf dem Weg zu Punkt %1 steigt oder fällt der Boden um %2 m, also mehr als eine Stufe.</translation>
    </message>
    <message>
        <source>The clips have no run, so the figure walks.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips enthalten kein Laufen, daher geht die Figur.</translation>
    </message>
    <message>
        <source>The clips have no walk, so the figure runs.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Clips enthalten kein Gehen, daher läuft die Figur.</translation>
    </message>
    <message>
        <source>A path needs a clip that walks or runs, and one in which the figure stands.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Pfad braucht einen Clip, der geht oder läuft, und einen, in dem die Figur steht.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; goes nowhere, so it cannot be bent along a path.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ bewegt sich nicht fort und lässt sich daher nicht entlang eines Pfads biegen.</translation>
    </message>
    <message>
        <source>A strip is bent along two or more points that lie apart.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Strip wird entlang zweier oder mehr auseinanderliegender Punkte gebogen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; ends %2 m short of the last point. Make a loop of it to go further.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„%1“ endet %2 m vor dem letzten Punkt. Machen Sie eine Schleife daraus, um weiter zu kommen.</translation>
    </message>
    <message>
        <source>%1 could not be started. Set CLIPWEAVE_PYTHON to a Python that has the module clipweave.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ließ sich nicht starten. Setzen Sie CLIPWEAVE_PYTHON auf ein Python mit dem Modul clipweave.</translation>
    </message>
    <message>
        <source>%1 failed, and the project is unchanged. %2</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 ist fehlgeschlagen, das Projekt ist unverändert. %2</translation>
    </message>
    <message>
        <source>Whether it must face this way</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob die Figur hier so ausgerichtet sein muss</translation>
    </message>
    <message>
        <source>Whether it must be reached on this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ob er in diesem Frame erreicht werden muss</translation>
    </message>
    <message>
        <source>The battle has no fighters left. Generate it again</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Schlacht hat keine Kämpfer mehr. Erzeugen Sie sie neu</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; is nested deeper than the limit of %4.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: „%3“ ist tiefer verschachtelt als die Grenze von %4.</translation>
    </message>
    <message>
        <source>%1, line %2: &quot;%3&quot; has the number %4, beyond the limit of %5.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1, Zeile %2: „%3“ hat die Zahl %4, jenseits der Grenze von %5.</translation>
    </message>
    <message>
        <source>%1: there is no such folder.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1: Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>%1 no longer has the clip &quot;%2&quot;.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>%1 enthält den Clip „%2“ nicht mehr.</translation>
    </message>
    <message>
        <source>A folder of motion files to search for bridges, besides the project&apos;s clips</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Ordner mit Bewegungsdateien, der neben den Clips des Projekts nach Brücken durchsucht wird</translation>
    </message>
    <message>
        <source>The text of a recipe, in place of its file</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Text eines Rezepts, anstelle seiner Datei</translation>
    </message>
    <message>
        <source>No clip in the library leads from the one posture to the other. Add a folder that has one.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip der Bibliothek führt von der einen Haltung zur anderen. Fügen Sie einen Ordner hinzu, der einen enthält.</translation>
    </message>
    <message>
        <source>No clip in the library leads from the one posture to the other, but not all of it could be read. %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Kein Clip der Bibliothek führt von der einen Haltung zur anderen, aber sie konnte nicht ganz gelesen werden. %1</translation>
    </message>
    <message>
        <source>Which of the bridges that `joins` lists</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Welche der Brücken, die `joins` auflistet</translation>
    </message>
    <message>
        <source>Stand it on the floor, beside what is in its place on this frame</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Auf den Boden stellen, neben das, was in diesem Frame an seinem Platz steht</translation>
    </message>
    <message>
        <source>Edited strips that no longer fit the path went to the muted track &quot;Kept edits&quot;: %1</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Bearbeitete Strips, die nicht mehr zum Pfad passen, liegen auf der stummen Spur „Kept edits“: %1</translation>
    </message>
    <message>
        <source>The figure changes speed or course at %1 m/s², where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur ändert Tempo oder Richtung mit %1 m/s²; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>The figure hangs in the air for %1 s, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Die Figur hängt %1 s in der Luft; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>One leg passes through the other, or an arm through the body.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Ein Bein durchdringt das andere oder ein Arm den Körper.</translation>
    </message>
    <message>
        <source>limbs clash</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Glieder kollidieren</translation>
    </message>
    <message>
        <source>The body swivels on the floor by %1 cm, where %2 would pass for real.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Körper dreht sich am Boden um %1 cm; %2 wirkten noch echt.</translation>
    </message>
    <message>
        <source>The strip is moved or turned from its match. Set its offsets nearer to 0, or make the join longer.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>Der Strip ist gegenüber seiner Angleichung verschoben oder gedreht. Setzen Sie seine Versätze näher an 0, oder verlängern Sie den Anschluss.</translation>
    </message>
    <message>
        <source>Best Join looks for a better cut and length. If none is good, put a clip between the two that leads from the one to the other.</source>
        <translatorcomment>Machine-translated</translatorcomment>
        <translation>„Bester Anschluss“ sucht einen besseren Schnitt und eine bessere Länge. Ist keiner gut, setzen Sie einen Clip dazwischen, der vom einen zum anderen führt.</translation>
    </message>
</context>
</TS>
